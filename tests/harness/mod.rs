//! What the tests start and drive the product with. Most of it needs signals, a pseudo-terminal or `sh`.

#[cfg(unix)]
pub mod app;
#[cfg(unix)]
pub mod client;
#[cfg(unix)]
pub mod conversation;
#[cfg(unix)]
pub mod database;
#[cfg(unix)]
pub mod frozen;
#[cfg(unix)]
pub mod markdown;
#[cfg(unix)]
pub mod pebble;
pub mod programs;
#[cfg(unix)]
pub mod server;
#[cfg(unix)]
pub mod shell;
#[cfg(unix)]
pub mod terminal;
