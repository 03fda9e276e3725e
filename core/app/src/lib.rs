//! The whole app as one model. [`Model::update`] takes an [`Event`] and returns [`Effect`]s, and
//! [`Model::view`] gives a [`Frame`] that is ready to draw. Nothing here does I/O, reads a clock or
//! starts a thread: `gomoku-runtime` does those, and reports back with events.

mod action;
mod aim;
mod context;
mod crash;
mod cues;
mod event;
pub mod frame;
mod geometry;
mod guide;
mod history;
mod home;
mod model;
mod narration;
mod online;
mod picture;
mod placing;
mod preferences;
mod question;
mod replay;
mod saved;
mod setup;
mod table;
mod text;

pub use action::{Action, BoardKey, Command, Device, DeviceKey, TouchPhase};
pub use event::{Effect, Event, File, GameId, Network, Search, Shell};
pub use frame::Frame;
pub use model::Model;

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
