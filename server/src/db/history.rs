//! What a restore reads of a backup, and of the database that it replaces. Either may be of any format, and the second
//! may be damaged.

use std::collections::{BTreeMap, BTreeSet};

use sqlx::{AnyConnection, Connection, FromRow, query_as, query_scalar};

use super::{Flag, Location, Outcome, Tx, args};
use crate::ids::{EventId, GameId, PlayerId};

/// Columns that the first format lacks have defaults.
#[derive(FromRow)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub secret_hash: Option<String>,
    pub recovery_hash: Option<String>,
    pub banned: i64,
    #[sqlx(default)]
    pub name_fixed_until: i64,
    #[sqlx(default)]
    pub admitted: Option<i64>,
    /// Its devices beside the first, in order.
    #[sqlx(skip)]
    pub more_devices: Vec<String>,
}

impl Player {
    pub const fn is_deleted(&self) -> bool {
        self.name.is_empty()
    }

    pub const fn is_banned(&self) -> bool {
        self.banned != 0
    }

    pub fn devices(&self) -> impl Iterator<Item = &String> {
        self.secret_hash.iter().chain(&self.more_devices)
    }
}

#[derive(FromRow)]
pub struct Event {
    pub id: EventId,
    pub name: String,
    pub made: i64,
    pub organiser_code: String,
}

#[derive(Default)]
pub struct Events {
    pub by_id: BTreeMap<EventId, Event>,
    /// Every event that has any member, with its organisers.
    pub organisers: BTreeMap<EventId, Vec<PlayerId>>,
}

/// A row of `restores`. `migrations/3-restores.sql` describes it.
#[derive(FromRow)]
pub struct Fork {
    pub made: i64,
    #[sqlx(default)]
    pub last_player: Option<PlayerId>,
    #[sqlx(default)]
    pub last_event: Option<i64>,
    #[sqlx(default)]
    pub was_complete: Option<i64>,
    #[sqlx(default)]
    pub digest: Option<String>,
}

pub struct History {
    pub players: BTreeMap<PlayerId, Player>,
    /// `None` if they cannot be read.
    pub events: Option<Events>,
    /// The server's key, which the first format lacks.
    pub key: Option<String>,
    /// When the first game began. It tells one server from another where there is no key.
    pub first_game_started: Option<i64>,
    pub last_game: Option<GameId>,
    pub forks: Vec<Fork>,
    /// Each pair of friends, the lower id first. `None` if they cannot be read.
    pub friendships: Option<BTreeSet<(PlayerId, PlayerId)>>,
    /// Each player with one whom they have blocked. `None` if they cannot be read.
    pub blocks: Option<BTreeSet<(PlayerId, PlayerId)>>,
    /// The players who have turned sync off. `None` if they cannot be read.
    pub stopped_syncing: Option<Vec<PlayerId>>,
    /// The players' devices beside their first could not be read.
    pub lacks_devices: bool,
}

pub async fn read(location: &Location, format: i64) -> sqlx::Result<History> {
    let mut connection = location.connect().await?;
    let history = read_tables(&mut connection, format).await;
    connection.close().await?;
    history
}

/// Only the players and the restores are indispensable. The damage that led to this restore may be anywhere.
async fn read_tables(sql: &mut AnyConnection, format: i64) -> sqlx::Result<History> {
    let players: Vec<Player> = query_as("SELECT * FROM players").fetch_all(&mut *sql).await?;
    let first_game = query_scalar("SELECT started FROM games ORDER BY id LIMIT 1");
    let last_game = query_scalar("SELECT id FROM games ORDER BY id DESC LIMIT 1");
    let mut history = History {
        players: players.into_iter().map(|player| (player.id, player)).collect(),
        events: Some(Events::default()),
        key: None,
        first_game_started: first_game.fetch_one(&mut *sql).await.ok(),
        last_game: last_game.fetch_one(&mut *sql).await.ok(),
        forks: Vec::new(),
        friendships: Some(BTreeSet::new()),
        blocks: query_as("SELECT player, blocked FROM blocks").fetch_all(&mut *sql).await.ok().map(BTreeSet::from_iter),
        stopped_syncing: Some(Vec::new()),
        lacks_devices: false,
    };
    if format > 1 {
        history.events = read_events(sql).await.ok();
        history.key = query_scalar("SELECT seed FROM identity").fetch_one(&mut *sql).await.ok();
        history.forks = query_as("SELECT * FROM restores").fetch_all(&mut *sql).await?;
    }
    if format > 2 {
        let stopped = query_scalar("SELECT player FROM sync_accounts WHERE head IS NULL");
        history.stopped_syncing = stopped.fetch_all(&mut *sql).await.ok();
        let select = query_as("SELECT player, friend FROM friendships WHERE status = 'friends' AND player < friend");
        history.friendships = select.fetch_all(&mut *sql).await.ok().map(BTreeSet::from_iter);
        let select = query_as("SELECT player, secret_hash FROM devices ORDER BY secret_hash");
        let devices: Option<Vec<(PlayerId, String)>> = select.fetch_all(&mut *sql).await.ok();
        history.lacks_devices = devices.is_none();
        for (owner, device) in devices.into_iter().flatten() {
            if let Some(player) = history.players.get_mut(&owner) {
                player.more_devices.push(device);
            }
        }
    }
    Ok(history)
}

async fn read_events(sql: &mut AnyConnection) -> sqlx::Result<Events> {
    let select = query_as("SELECT id, name, made, organiser_code FROM events");
    let events: Vec<Event> = select.fetch_all(&mut *sql).await?;
    let select = query_as("SELECT event, player, is_organiser FROM members");
    let members: Vec<(EventId, PlayerId, Flag)> = select.fetch_all(&mut *sql).await?;
    let mut organisers: BTreeMap<EventId, Vec<PlayerId>> = BTreeMap::new();
    for (event, player, is_organiser) in members {
        let its_organisers = organisers.entry(event).or_default();
        if is_organiser.into() {
            its_organisers.push(player);
        }
    }
    Ok(Events { by_id: events.into_iter().map(|event| (event.id, event)).collect(), organisers })
}

pub async fn add_fork(tx: &mut Tx, fork: Fork) -> Outcome<()> {
    let insert =
        "INSERT INTO restores (made, last_player, last_event, digest, was_complete) VALUES ($1, $2, $3, $4, $5)";
    tx.write(insert, args![fork.made, fork.last_player, fork.last_event, fork.digest, fork.was_complete])
        .await
        .map(drop)
}

pub async fn was_restored_since(tx: &mut Tx, time: i64) -> Outcome<bool> {
    tx.exists("SELECT made FROM restores WHERE made > $1", args![time]).await
}

/// Adds a banned account that a backup lacks, under the same id if that is free. It has no devices yet. This is for a
/// SQLite file that no node is using.
pub async fn add_banned(tx: &mut Tx, player: &Player) -> Outcome<PlayerId> {
    let insert = "INSERT INTO players (id, name, banned) \
                  SELECT CASE WHEN $1 IN (SELECT id FROM players) THEN (SELECT max(id) + 1 FROM players) ELSE $1 END, \
                  $2, 1 RETURNING id";
    Ok(tx.write_returning(insert, args![player.id, &player.name]).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
}
