//! How much of their past a backup and a database have in common.

use anyhow::{Result, anyhow, ensure};
use sha2::{Digest, Sha256};

use crate::db::history::{Events, Fork, History};
use crate::db::{self, Database, Location};
use crate::ids::{EventId, PlayerId};
use crate::json::to_json;

/// The part of their past that a backup and a database share.
pub struct Overlap {
    /// Up to this id, an id is the same account in both.
    pub last_player: PlayerId,
    /// Both once had every event that was made up to this time.
    pub last_event: i64,
    /// The database knows all that the backup knows, so where the two differ it has the later word.
    pub is_later: bool,
    /// No restore since the two parted has lost a decision.
    pub is_complete: bool,
}

/// The error tells the operator why nothing can be carried over.
pub async fn read(location: &Location) -> Result<History> {
    if let Location::Sqlite(file) = location {
        ensure!(file.exists(), "there was no database to replace");
    }
    let unreadable =
        |cause: anyhow::Error| anyhow!("the database that it replaced is unreadable ({})", cause.root_cause());
    let database = Database::new(location);
    let format = database.known_format().await;
    database.close().await;
    let format = format.map_err(unreadable)?;
    ensure!(format > 0, "there was no database to replace");
    db::history::read(location, format).await.map_err(|cause| unreadable(cause.into()))
}

impl History {
    pub fn last_player(&self) -> PlayerId {
        self.players.keys().next_back().copied().unwrap_or_default()
    }

    /// When the latest event was made.
    pub fn last_event(&self) -> i64 {
        self.events.iter().flat_map(|events| events.by_id.values()).map(|event| event.made).max().unwrap_or(0)
    }

    /// The same for two databases that agree on every ban, account and code.
    pub fn digest(&self) -> String {
        let mut hash = Sha256::new();
        for player in self.players.values() {
            hash.update(to_json(&(player.id, player.banned, &player.secret_hash, &player.recovery_hash)));
            hash.update(player.more_devices.concat());
        }
        for event in self.events.iter().flat_map(|events| events.by_id.values()) {
            hash.update(to_json(&(event.id, &event.organiser_code)));
        }
        hex::encode(hash.finalize())
    }

    /// The restores that this has been through and `other` has not.
    fn forks_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Fork> {
        self.forks.iter().filter(|fork| other.forks.iter().all(|known| known.made != fork.made))
    }

    /// What this database shares with a backup. The error is worded as for [`read`].
    pub fn overlap_with(&self, backup: &Self) -> Result<Overlap> {
        let has_same_key = self.key.is_some() && self.key == backup.key;
        let has_same_start = self.first_game_started.is_some() && self.first_game_started == backup.first_game_started;
        ensure!(has_same_key || has_same_start, "the database that it replaced was another server's, or a new one");

        let mut forks: Vec<_> = self.forks_from(backup).collect();
        if forks.is_empty() {
            let lacks_games = self.last_game.is_some() && self.last_game < backup.last_game;
            let is_older = lacks_games || self.last_player() < backup.last_player();
            ensure!(!is_older, "the database that it replaced was older than the backup");
        }
        forks.extend(backup.forks_from(self));
        let digest = Some(backup.digest());
        Ok(Overlap {
            last_player: forks
                .iter()
                .map(|fork| fork.last_player.unwrap_or_default())
                .min()
                .unwrap_or(PlayerId(i64::MAX)),
            last_event: forks.iter().map(|fork| fork.last_event.unwrap_or(0)).min().unwrap_or(i64::MAX),
            is_later: forks.iter().all(|fork| fork.was_complete == Some(1) || fork.digest == digest),
            is_complete: forks.iter().all(|fork| fork.was_complete == Some(1)),
        })
    }
}

impl Events {
    /// Deleting an event removes its members too. A row that has gone without them was lost, and should come back.
    pub fn has_no_trace_of(&self, event: EventId) -> bool {
        !self.by_id.contains_key(&event) && !self.organisers.contains_key(&event)
    }
}
