//! The one object that the Kotlin and Swift shells talk to, and the functions that they draw with.

mod drawing;
mod turns;

use gomoku_app::{Action, Capability, Device, Frame};
use gomoku_runtime::{Config, Runtime};

uniffi::setup_scaffolding!();

/// Why a call failed.
#[derive(Debug, thiserror::Error, uniffi::Error)]
#[uniffi(flat_error)]
pub enum CoreError {
    /// The system would not give the core its threads, or the core has been shut down.
    #[error(transparent)]
    Unavailable(#[from] gomoku_runtime::Error),
}

/// The most bytes of a file that are worth reading for `Action::Import`: one more than a record may have.
#[uniffi::export]
pub fn import_limit() -> u32 {
    gomoku_app::MAX_IMPORT_BYTES as u32 + 1
}

/// The running app. Keep one for the life of the process.
#[derive(uniffi::Object)]
pub struct Core(Runtime);

#[uniffi::export]
impl Core {
    /// Starts the app on its own threads, keeping its files in `data_dir`.
    ///
    /// # Errors
    /// If a thread cannot be started. Trouble with files is shown in frames instead.
    #[uniffi::constructor]
    pub fn new(data_dir: String, device: Device) -> Result<Self, CoreError> {
        Ok(Self(Runtime::start(Config::new(data_dir.into(), Capability::PHONE, device))?))
    }

    /// Queues an action without blocking. Gives the `handled` count of the first frame to reflect it.
    ///
    /// # Errors
    /// After `shutdown`.
    pub fn dispatch(&self, action: Action) -> Result<u64, CoreError> {
        Ok(self.0.dispatch(action)?)
    }

    /// Waits for a frame newer than the last one given, and gives the newest. Nothing after `shutdown`.
    pub async fn next_frame(&self) -> Option<Frame> {
        self.0.next_frame().await
    }

    /// The server that was last dialled, like `https://gomoku.example.org`. Nothing until the player goes online.
    pub fn dialled_server(&self) -> Option<String> {
        self.0.dialled_server()
    }

    /// Finishes the queued actions, stops the threads and ends any wait for a frame.
    pub fn shutdown(&self) {
        self.0.shutdown();
    }
}
