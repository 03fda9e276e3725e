//! A phone's check for the slow games in which it is the player's move. It needs no [`Runtime`](crate::Runtime), and may
//! run beside one, because it only reads the app's files.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;
use gomoku_app::{CheckStep, Device, DeviceKey, Network, TurnCheck, TurnNotice};
use tokio::time::timeout;

use crate::dial::{dial, receive, send};
use crate::{store, unix_ms};

/// iOS gives a check 30 seconds.
const PATIENCE: Duration = Duration::from_secs(20);
/// The ids of the notices that were due at the last check, one on a line. Losing it only repeats a notification.
const TOLD_FILE: &str = "notified.txt";

/// How the phone's notifications have to change.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TurnNews {
    /// Those that the player has not been given yet.
    pub show: Vec<TurnNotice>,
    /// The ids of those that no longer hold.
    pub withdraw: Vec<String>,
}

/// Asks each player's server, and blocks for up to 20 seconds. Nothing changes if notifications have not been asked for, or
/// if no server can be reached and trusted.
pub fn check_turns(data_dir: &Path, device: &Device, key: &DeviceKey) -> TurnNews {
    let checks = TurnCheck::all(|file| store::read(data_dir, file).ok().flatten(), device, key, unix_ms());
    let Ok(executor) = tokio::runtime::Builder::new_current_thread().enable_all().build() else {
        return TurnNews::default();
    };
    let ask = async |check| timeout(PATIENCE, converse(check)).await.ok().flatten();
    let answers = executor.block_on(join_all(checks.into_iter().map(ask)));
    // A name lookup cannot be cancelled, and is not worth waiting for.
    executor.shutdown_background();
    if answers.iter().all(Option::is_none) {
        return TurnNews::default();
    }
    let is_whole = answers.iter().all(Option::is_some);
    compare_with_last_check(&data_dir.join(TOLD_FILE), answers.into_iter().flatten().flatten().collect(), is_whole)
}

async fn converse(mut check: TurnCheck) -> Option<Vec<TurnNotice>> {
    let (mut socket, mut news) = dial(check.server(), webpki_roots::TLS_SERVER_ROOTS).await.ok()?;
    loop {
        match check.hear(news) {
            CheckStep::Send(request) => send(&mut socket, &request).await.ok()?,
            CheckStep::Wait => {}
            CheckStep::Done(notices) => return Some(notices),
            CheckStep::Failed => return None,
        }
        news = Network::Received(receive(&mut socket).await.ok()??);
    }
}

/// Unless every server has answered, it is not known which notices no longer hold.
fn compare_with_last_check(told_file: &Path, mut due: Vec<TurnNotice>, is_whole: bool) -> TurnNews {
    let told = fs::read_to_string(told_file).unwrap_or_default();
    let mut due_ids: BTreeSet<&str> = due.iter().map(|notice| notice.id.as_str()).collect();
    due_ids.extend(told.lines().filter(|_| !is_whole));
    let withdraw = told.lines().filter(|id| !due_ids.contains(id)).map(String::from).collect();
    // On a full disk it is better to tell the player twice than not at all.
    let _ = fs::write(told_file, Vec::from_iter(due_ids).join("\n"));
    due.retain(|notice| !told.lines().any(|id| id == notice.id));
    TurnNews { show: due, withdraw }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notices(ids: &[&str]) -> Vec<TurnNotice> {
        let blank = TurnNotice { id: String::new(), title: String::new(), body: String::new(), route: String::new() };
        ids.iter().map(|&id| TurnNotice { id: id.to_owned(), ..blank.clone() }).collect()
    }

    #[test]
    fn a_turn_is_told_once_and_withdrawn_when_it_has_passed() {
        let dir = tempfile::tempdir().unwrap();
        let check = |ids| compare_with_last_check(&dir.path().join(TOLD_FILE), notices(ids), true);
        assert_eq!(check(&["8-1", "9-4"]), TurnNews { show: notices(&["8-1", "9-4"]), withdraw: Vec::new() });
        assert_eq!(check(&["8-1", "9-4"]), TurnNews::default());
        assert_eq!(check(&["8-13", "9-4"]), TurnNews { show: notices(&["8-13"]), withdraw: vec!["8-1".to_owned()] });
    }
}
