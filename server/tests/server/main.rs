//! The real server, as a process on loopback.
#![cfg(unix)]

/// Runs each test on SQLite and on PostgreSQL.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::database::Database::sqlite()); })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::database::Database::postgres()); })*
        }
    };
}

mod accounts;
mod app;
mod client;
mod crashes;
mod database;
mod faults;
mod games;
mod limits;
mod online;
mod process;
mod web;
