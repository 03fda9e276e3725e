//! The whole app as one model. [`Model::update`] takes an [`Event`] and returns [`Effect`]s, and
//! [`Model::view`] gives a [`Frame`] that is ready to draw. Nothing here does I/O, reads a clock or
//! starts a thread: `gomoku-runtime` does those, and reports back with events.
//!
//! Each folder uses only those before it in this list: `api`, `saved`, `online`, `text`, `jobs`, `state`, `board`,
//! `screens`, `model`.

mod api;
mod board;
mod jobs;
mod model;
mod online;
mod saved;
mod screens;
mod state;
mod text;

pub use api::frame::{self, Frame};
pub use api::{
    Action, BadBackup, BoardKey, Capability, Command, Device, DeviceKey, Effect, Event, File, Finding, GameFiles,
    GameId, Imported, Job, Network, Operation, PlayerId, Shelf, Stored, Task, Ticket, TouchPhase,
};
pub use model::{CheckStep, MAX_MESSAGE_BYTES, Model, TurnCheck, TurnNotice};
pub use online::{Due, Reconnector};
pub use screens::review::ReviewReport;

/// The largest record that [`Action::Import`] opens. A shell need read only one byte more than this.
pub const MAX_IMPORT_BYTES: usize = gomoku_records::MAX_BYTES;

/// Whether these bytes begin as a backup does. It may still be damaged.
pub fn is_backup(contents: &[u8]) -> bool {
    saved::Backup::is_in("", contents)
}

/// Whether [`Action::Restore`] would open these bytes, without starting the app.
///
/// # Errors
/// Why it would not, in the language that suits the device.
pub fn check_backup(contents: &[u8], device: &Device) -> Result<(), String> {
    saved::Backup::check(contents)
        .map_err(|cause| text::keeping::refusal(api::Language::best_for(&device.locales), cause))
}

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
