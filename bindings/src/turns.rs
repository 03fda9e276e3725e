//! The check that a phone makes in the background.

use gomoku_app::{Device, DeviceKey, TurnNotice};

/// How the phone's notifications have to change.
#[derive(uniffi::Record)]
pub struct TurnNews {
    /// Those to post.
    pub show: Vec<TurnNotice>,
    /// The ids of those to take away.
    pub withdraw: Vec<String>,
}

/// Asks each player's server in which slow games it is their move. It blocks for up to 20 seconds, and needs no `Core`.
#[uniffi::export]
pub fn check_turns(data_dir: &str, device: &Device, key: &DeviceKey) -> TurnNews {
    let gomoku_runtime::TurnNews { show, withdraw } = gomoku_runtime::check_turns(data_dir.as_ref(), device, key);
    TurnNews { show, withdraw }
}
