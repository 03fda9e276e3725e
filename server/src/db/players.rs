//! The table `players`. A transaction keeps the players that it has locked in memory, with their standings.

use gomoku_protocol::Refusal;
use sqlx::{FromRow, Row};

use super::games::slow_games_of_player;
use super::save::LaterRow;
use super::standings::Standing;
use super::{Failure, Flag, Lock, Outcome, Tx, any, args};
use crate::ids::{GameId, PlayerId};
use crate::json::to_json;

/// An account. What playing changes is saved at the commit, after [`edit`]. The rest has queries of its own.
#[derive(Clone, FromRow)]
pub struct Player {
    pub id: PlayerId,
    /// It is empty once the account has been deleted.
    pub name: String,
    /// Its first device. Any others are in the table `devices`.
    pub secret_hash: Option<String>,
    #[sqlx(rename = "banned", try_from = "Flag")]
    pub is_banned: bool,
    #[sqlx(try_from = "Flag")]
    pub is_bot: bool,
    /// An operator chose the name, and the player cannot change it before this time.
    pub name_fixed_until: i64,
    #[sqlx(flatten)]
    pub play: Play,
    #[sqlx(skip)]
    pub standings: Vec<Standing>,
}

/// What playing has done to an account.
#[derive(Clone, FromRow)]
pub struct Play {
    /// They may play on a closed server.
    #[sqlx(rename = "admitted", try_from = "Flag")]
    pub is_admitted: bool,
    /// Their latest live game.
    pub last_game: Option<GameId>,
    pub last_slow_game: Option<GameId>,
    /// 1 for Black, -1 for White, and 0 before the first game.
    pub last_colour: i64,
    /// Their games as Black less their games as White.
    pub colour_balance: i64,
    pub real_games: i64,
    /// The quick matches that they have left early since their last real game.
    pub walkouts: i64,
    /// When the latest of those was.
    pub walked_out: i64,
}

impl Player {
    pub const fn is_deleted(&self) -> bool {
        self.name.is_empty()
    }
}

async fn read_many(tx: &mut Tx, ids: &[PlayerId]) -> Outcome<Vec<Player>> {
    macro_rules! players_where {
        ($which:literal) => {
            concat!("SELECT * FROM players LEFT JOIN standings ON player = id WHERE ", $which, " ORDER BY id, rule")
        };
    }
    let select = tx.pick(
        players_where!("id IN (SELECT value FROM json_each($1))"),
        players_where!("id = ANY (translate($1, '[]', '{}')::bigint[])"),
    );
    let mut players: Vec<Player> = Vec::new();
    for row in tx.raw_rows(select, args![to_json(&ids)]).await? {
        let id = row.try_get("id")?;
        let mut player = match players.pop_if(|last| last.id == id) {
            Some(player) => player,
            None => Player::from_row(&row)?,
        };
        if row.try_get::<Option<PlayerId>, _>("player")?.is_some() {
            player.standings.push(Standing::from_row(&row)?);
        }
        players.push(player);
    }
    Ok(players)
}

/// Reads a player without locking them.
pub async fn read(tx: &mut Tx, id: PlayerId) -> Outcome<Player> {
    match tx.players.get(id) {
        Some(held) => Ok(held.clone()),
        None => Ok(read_many(tx, &[id]).await?.pop().ok_or(Refusal::UnknownAccount)?),
    }
}

/// Locks and reads those of the players that no other node has.
pub async fn hold_available(tx: &mut Tx, ids: &[PlayerId]) -> Outcome<()> {
    let mut ids: Vec<_> = ids.iter().copied().filter(|&id| !tx.players.has(id)).collect();
    let locks: Vec<_> = ids.iter().copied().map(Lock::player).collect();
    tx.try_locks(&locks).await?;
    ids.retain(|&id| tx.has_lock(Lock::player(id)));
    if !ids.is_empty() {
        for player in read_many(tx, &ids).await? {
            tx.players.add(player.id, player);
        }
    }
    Ok(())
}

/// Locks and reads all of the players.
pub async fn hold(tx: &mut Tx, ids: &[PlayerId]) -> Outcome<()> {
    if ids.iter().all(|&id| tx.players.has(id)) {
        return Ok(());
    }
    if !tx.has_request_written()
        && let Some(wanted) = &mut tx.wanted_players
    {
        wanted.extend(ids);
        return Err(Failure::Deferred);
    }
    hold_available(tx, ids).await?;
    if ids.iter().all(|&id| tx.has_lock(Lock::player(id))) { Ok(()) } else { Err(Failure::Busy) }
}

/// Until [`stop_gathering`], a request that needs a player who is not held is [`Failure::Deferred`].
pub fn start_gathering(tx: &mut Tx) {
    tx.wanted_players = Some(Vec::new());
}

/// Gives the players that the deferred requests need.
pub fn stop_gathering(tx: &mut Tx) -> Vec<PlayerId> {
    tx.wanted_players.take().unwrap_or_default()
}

/// Locks a player, and lends them.
pub async fn get(tx: &mut Tx, id: PlayerId) -> Outcome<&Player> {
    hold(tx, &[id]).await?;
    Ok(tx.players.get(id).ok_or(Refusal::UnknownAccount)?)
}

pub(super) async fn edit_whole(tx: &mut Tx, id: PlayerId) -> Outcome<&mut Player> {
    hold(tx, &[id]).await?;
    Ok(tx.players.edit(id).ok_or(Refusal::UnknownAccount)?)
}

/// Locks a player, and lends the part of them that is saved at the commit.
pub async fn edit(tx: &mut Tx, id: PlayerId) -> Outcome<&mut Play> {
    Ok(&mut edit_whole(tx, id).await?.play)
}

pub(super) fn rows_to_save(tx: &Tx) -> Vec<LaterRow> {
    const UPDATE: &str = "UPDATE players SET admitted = CAST(value ->> 1 AS BIGINT), \
                          last_game = CAST(value ->> 2 AS BIGINT), last_slow_game = CAST(value ->> 3 AS BIGINT), \
                          last_colour = CAST(value ->> 4 AS BIGINT), colour_balance = CAST(value ->> 5 AS BIGINT), \
                          real_games = CAST(value ->> 6 AS BIGINT), walkouts = CAST(value ->> 7 AS BIGINT), \
                          walked_out = CAST(value ->> 8 AS BIGINT) \
                          FROM {rows} WHERE players.id = CAST(value ->> 0 AS BIGINT)";
    let mut rows = Vec::new();
    for (id, Player { play, standings, .. }) in tx.players.changed() {
        let row = (
            id,
            i64::from(play.is_admitted),
            play.last_game,
            play.last_slow_game,
            play.last_colour,
            play.colour_balance,
            play.real_games,
            play.walkouts,
            play.walked_out,
        );
        rows.push(LaterRow::new(UPDATE, row));
        rows.extend(standings.iter().filter_map(|standing| standing.row_to_save(id)));
    }
    rows
}

/// What else there is to read about a player, so that no query is spent on finding nothing.
#[derive(FromRow)]
#[expect(clippy::struct_excessive_bools, reason = "each stands for a query of its own")]
pub struct Overview {
    /// How many players they have blocked.
    pub blocked: i64,
    /// How many devices they have beside the first.
    pub more_devices: i64,
    #[sqlx(try_from = "Flag")]
    pub has_recovery_code: bool,
    #[sqlx(try_from = "Flag")]
    pub is_waiting: bool,
    #[sqlx(try_from = "Flag")]
    pub has_events: bool,
    #[sqlx(try_from = "Flag")]
    pub has_live_challenges: bool,
    #[sqlx(try_from = "Flag")]
    pub has_slow_games: bool,
    #[sqlx(try_from = "Flag")]
    pub has_rematch_offers: bool,
    /// As a host, or as a challenged friend.
    #[sqlx(try_from = "Flag")]
    pub has_slow_invitations: bool,
}

pub async fn overview(tx: &mut Tx, id: PlayerId) -> Outcome<Overview> {
    let select = concat!(
        "SELECT (SELECT count(*) FROM blocks WHERE player = $1) AS blocked, \
         (SELECT count(*) FROM devices WHERE player = $1) AS more_devices, ",
        any!("SELECT 1 FROM players WHERE id = $1 AND recovery_hash IS NOT NULL"),
        " AS has_recovery_code, ",
        any!("SELECT 1 FROM waits WHERE player = $1"),
        " AS is_waiting, ",
        any!("SELECT 1 FROM members WHERE player = $1"),
        " AS has_events, ",
        any!("SELECT 1 FROM waits WHERE friend = $1"),
        " AS has_live_challenges, ",
        any!(slow_games_of_player!()),
        " AS has_slow_games, ",
        any!("SELECT 1 FROM games WHERE asked = $1"),
        " AS has_rematch_offers, ",
        any!(
            "SELECT 1 FROM slow_invitations WHERE host = $1 AND is_open = 1 \
             UNION ALL SELECT 1 FROM slow_invitations WHERE friend = $1 AND is_open = 1"
        ),
        " AS has_slow_invitations"
    );
    tx.only_row(select, args![id]).await
}

pub async fn add(tx: &mut Tx, name: &str, name_key: &str, device: &str, is_admitted: bool) -> Outcome<PlayerId> {
    let insert = tx.pick(
        "INSERT INTO players (id, name, name_key, secret_hash, admitted) \
         SELECT coalesce(max(id), 0) + 1, $1, $2, $3, $4 FROM players RETURNING id",
        "INSERT INTO players (id, name, name_key, secret_hash, admitted) \
         VALUES (nextval('player_ids'), $1, $2, $3, $4) RETURNING id",
    );
    let mut ids = tx.write_returning(insert, args![name, name_key, device, Flag::new(is_admitted)]).await?;
    Ok(ids.pop().ok_or(sqlx::Error::RowNotFound)?)
}

/// For an account that has just been added.
pub async fn mark_as_bot(tx: &mut Tx, id: PlayerId) -> Outcome<()> {
    tx.write("UPDATE players SET is_bot = 1 WHERE id = $1", args![id]).await.map(drop)
}

/// The players whose names look alike, and so have this key.
pub async fn with_name_key(tx: &mut Tx, key: &str) -> Outcome<Vec<PlayerId>> {
    tx.values("SELECT id FROM players WHERE name_key = $1 LIMIT 1000", args![key]).await
}

/// Some of the names that are older than the keys.
pub async fn without_name_key(tx: &mut Tx) -> Outcome<Vec<(PlayerId, String)>> {
    tx.rows("SELECT id, name FROM players WHERE name_key IS NULL LIMIT 1000", args![]).await
}

pub async fn fill_in_name_key(tx: &mut Tx, id: PlayerId, key: &str) -> Outcome<()> {
    tx.write("UPDATE players SET name_key = $2 WHERE id = $1 AND name_key IS NULL", args![id, key]).await.map(drop)
}

pub async fn set_name(tx: &mut Tx, id: PlayerId, name: &str, key: &str) -> Outcome<()> {
    name.clone_into(&mut edit_whole(tx, id).await?.name);
    tx.write("UPDATE players SET name = $2, name_key = $3 WHERE id = $1", args![id, name, key]).await.map(drop)
}

pub async fn fix_name_until(tx: &mut Tx, id: PlayerId, time: i64) -> Outcome<()> {
    edit_whole(tx, id).await?.name_fixed_until = time;
    tx.write("UPDATE players SET name_fixed_until = $2 WHERE id = $1", args![id, time]).await.map(drop)
}

pub async fn set_banned(tx: &mut Tx, id: PlayerId, is_banned: bool) -> Outcome<()> {
    edit_whole(tx, id).await?.is_banned = is_banned;
    tx.write("UPDATE players SET banned = $2 WHERE id = $1", args![id, Flag::new(is_banned)]).await.map(drop)
}

pub async fn set_recovery_hash(tx: &mut Tx, id: PlayerId, hash: Option<&str>) -> Outcome<()> {
    tx.write("UPDATE players SET recovery_hash = $2 WHERE id = $1", args![id, hash]).await.map(drop)
}

pub async fn with_recovery_hash(tx: &mut Tx, hash: &str) -> Outcome<Option<PlayerId>> {
    tx.value("SELECT id FROM players WHERE recovery_hash = $1", args![hash]).await
}

/// An account, as the operator sees it.
#[derive(FromRow)]
pub struct Listed {
    pub id: PlayerId,
    pub name: String,
    #[sqlx(rename = "banned", try_from = "Flag")]
    pub is_banned: bool,
    #[sqlx(rename = "admitted", try_from = "Flag")]
    pub is_admitted: bool,
}

/// The oldest account first. Bots are left out.
pub async fn list(tx: &mut Tx) -> Outcome<Vec<Listed>> {
    tx.rows(
        "SELECT id, name, banned, admitted FROM players WHERE secret_hash IS NOT NULL AND is_bot = 0 ORDER BY id",
        args![],
    )
    .await
}

pub async fn is_listed(tx: &mut Tx, id: PlayerId) -> Outcome<bool> {
    tx.exists("SELECT id FROM players WHERE id = $1 AND secret_hash IS NOT NULL AND is_bot = 0", args![id]).await
}

pub async fn are_any(tx: &mut Tx) -> Outcome<bool> {
    tx.exists("SELECT id FROM players LIMIT 1", args![]).await
}
