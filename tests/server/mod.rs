//! The real server, as a process on loopback.

/// Runs each test on SQLite and on PostgreSQL.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::harness::database::Database::sqlite()); })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::harness::database::Database::postgres()); })*
        }
    };
}

mod accounts;
mod backups;
mod boards;
mod bots;
mod clocks;
mod club_network;
mod connections;
mod crashes;
mod events;
mod fair_play;
mod faults;
mod friends;
mod games;
mod identity;
mod invitations;
mod isolation;
mod limits;
mod online;
mod online_events;
mod online_friends;
pub mod past_games;
mod pebble;
mod pools;
mod postgres_failover;
mod postgres_nodes;
mod slow_games;
mod sync;
mod watching;
mod web;
