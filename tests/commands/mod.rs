//! The commands, as a user runs them.

mod backup;
mod convert;
mod engine;
mod find;
mod judge;
mod lab;
#[cfg(unix)]
mod load;
mod mine;
mod pbrain;
mod problems;
mod review;
#[cfg(unix)]
mod terminal;
