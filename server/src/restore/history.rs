//! What a database remembers of its accounts and events, and how much of that two databases have in common.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, Connection, FromRow, query_as, query_scalar};

use crate::store::{Location, Store, to_json};

/// Columns that the first format lacks have defaults.
#[derive(FromRow)]
pub struct Player {
    pub id: i64,
    pub name: String,
    pub secret_hash: Option<String>,
    pub recovery_hash: Option<String>,
    pub banned: i64,
    #[sqlx(default)]
    pub name_fixed_until: i64,
    #[sqlx(default)]
    pub admitted: Option<i64>,
}

impl Player {
    pub const fn is_deleted(&self) -> bool {
        self.name.is_empty()
    }

    pub const fn is_banned(&self) -> bool {
        self.banned != 0
    }
}

#[derive(FromRow)]
pub struct Event {
    pub id: i64,
    pub name: String,
    pub made: i64,
    pub organiser_code: String,
}

#[derive(Default)]
pub struct Events {
    pub by_id: BTreeMap<i64, Event>,
    /// Every event that has any member, with its organisers.
    pub organisers: BTreeMap<i64, Vec<i64>>,
}

/// A row of `restores`. `migrations/3-restores.sql` describes it.
#[derive(FromRow)]
struct Fork {
    made: i64,
    #[sqlx(default)]
    last_player: Option<i64>,
    #[sqlx(default)]
    last_event: Option<i64>,
    #[sqlx(default)]
    was_complete: Option<i64>,
    #[sqlx(default)]
    digest: Option<String>,
}

pub struct History {
    pub players: BTreeMap<i64, Player>,
    /// `None` if they cannot be read.
    pub events: Option<Events>,
    /// The server's key, which the first format lacks.
    key: Option<String>,
    /// When the first game began. It tells one server from another where there is no key.
    first_game_started: Option<i64>,
    last_game: Option<i64>,
    forks: Vec<Fork>,
}

/// The part of their past that a backup and a database share.
pub struct Overlap {
    /// Up to this id, an id is the same account in both.
    pub last_player: i64,
    /// Both once had every event that was made up to this time.
    pub last_event: i64,
    /// The database knows all that the backup knows, so where the two differ it has the later word.
    pub is_later: bool,
    /// No restore since the two parted has lost a decision.
    pub is_complete: bool,
}

impl History {
    /// The error tells the operator why nothing can be carried over.
    pub async fn read(location: &Location) -> Result<Self> {
        if let Location::Sqlite(file) = location {
            ensure!(file.exists(), "there was no database to replace");
        }
        let unreadable =
            |cause: anyhow::Error| anyhow!("the database that it replaced is unreadable ({})", cause.root_cause());
        let store = Store::new(location);
        let format = store.known_format().await;
        store.close().await;
        let format = format.map_err(unreadable)?;
        ensure!(format > 0, "there was no database to replace");
        let mut connection = location.connect().await?;
        let history = Self::read_tables(&mut connection, format).await;
        connection.close().await?;
        history.map_err(|cause| unreadable(cause.into()))
    }

    /// Only the players and the restores are indispensable. The damage that led to this restore may be anywhere.
    async fn read_tables(sql: &mut AnyConnection, format: i64) -> sqlx::Result<Self> {
        let players: Vec<Player> = query_as("SELECT * FROM players").fetch_all(&mut *sql).await?;
        let first_game = query_scalar("SELECT started FROM games ORDER BY id LIMIT 1");
        let last_game = query_scalar("SELECT id FROM games ORDER BY id DESC LIMIT 1");
        let mut history = Self {
            players: players.into_iter().map(|player| (player.id, player)).collect(),
            events: Some(Events::default()),
            key: None,
            first_game_started: first_game.fetch_one(&mut *sql).await.ok(),
            last_game: last_game.fetch_one(&mut *sql).await.ok(),
            forks: Vec::new(),
        };
        if format > 1 {
            history.events = Events::read(sql).await.ok();
            history.key = query_scalar("SELECT seed FROM identity").fetch_one(&mut *sql).await.ok();
            history.forks = query_as("SELECT * FROM restores").fetch_all(&mut *sql).await?;
        }
        Ok(history)
    }

    pub fn last_player(&self) -> i64 {
        self.players.keys().next_back().copied().unwrap_or(0)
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

    /// What this database shares with a backup. The error is worded as for [`History::read`].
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
            last_player: forks.iter().map(|fork| fork.last_player.unwrap_or(0)).min().unwrap_or(i64::MAX),
            last_event: forks.iter().map(|fork| fork.last_event.unwrap_or(0)).min().unwrap_or(i64::MAX),
            is_later: forks.iter().all(|fork| fork.was_complete == Some(1) || fork.digest == digest),
            is_complete: forks.iter().all(|fork| fork.was_complete == Some(1)),
        })
    }
}

impl Events {
    async fn read(sql: &mut AnyConnection) -> sqlx::Result<Self> {
        let select = query_as("SELECT id, name, made, organiser_code FROM events");
        let events: Vec<Event> = select.fetch_all(&mut *sql).await?;
        let select = query_as("SELECT event, player, is_organiser FROM members");
        let members: Vec<(i64, i64, i64)> = select.fetch_all(&mut *sql).await?;
        let mut organisers: BTreeMap<i64, Vec<i64>> = BTreeMap::new();
        for (event, player, is_organiser) in members {
            organisers.entry(event).or_default().extend((is_organiser != 0).then_some(player));
        }
        Ok(Self { by_id: events.into_iter().map(|event| (event.id, event)).collect(), organisers })
    }

    /// Deleting an event removes its members too. A row that has gone without them was lost, and should come back.
    pub fn has_no_trace_of(&self, event: i64) -> bool {
        !self.by_id.contains_key(&event) && !self.organisers.contains_key(&event)
    }
}
