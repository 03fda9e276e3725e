//! The app as a player meets it, with the disk and the computer played by the test.

mod computer;
mod harness;
mod languages;
mod online;
mod placing;
mod saving;
mod table;
mod wandering;
