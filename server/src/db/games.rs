//! The tables `games` and `seats`. A transaction reads the games that it will need in one query, and keeps them in
//! memory until it commits.

use gomoku_protocol::{Refusal, Snapshot};
use sqlx::FromRow;

use super::save::LaterRow;
use super::{Failure, Outcome, Tx, args};
use crate::ids::{GameId, PlayerId};
use crate::json::to_json;
use crate::referee::Match;
use crate::topics::Change;

/// A game, with the names of [`Match::players`]. In an event, those are the event's names for them.
#[derive(Clone)]
pub struct NamedGame {
    pub game: Match,
    pub names: [String; 2],
}

impl NamedGame {
    pub fn snapshot(&self, now: i64) -> Snapshot {
        self.game.snapshot(&self.names, now)
    }
}

#[derive(Clone)]
pub(super) struct HeldGame {
    named: NamedGame,
    /// It has no row yet.
    is_new: bool,
    /// Its row says that it is rated.
    was_rated: bool,
}

#[derive(FromRow)]
struct GameRow {
    id: GameId,
    /// Whoever opened, as `white` is the other, whatever colours they came to have.
    black: PlayerId,
    white: PlayerId,
    /// It is read as bytes, so that damage to one row cannot fail a query for many.
    state: Vec<u8>,
    black_name: String,
    white_name: String,
}

/// The name of the player in a column. An event's game has none for a banned player, even once the event has gone.
macro_rules! name_of {
    ($seat:literal) => {
        concat!(
            "(SELECT CASE WHEN g.event IS NULL THEN p.name WHEN p.banned <> 0 THEN '' ELSE coalesce(\
             (SELECT name_in_games FROM members m WHERE m.player = p.id AND m.event = g.event), p.name) END \
             FROM players p WHERE p.id = ",
            $seat,
            ")"
        )
    };
}

macro_rules! select_games {
    ($state:literal, $($which:expr),+) => {
        concat!(
            "SELECT g.id, black, white, ", $state, " AS state, ", name_of!("black"), " AS black_name, ",
            name_of!("white"), " AS white_name FROM games g WHERE ", $($which),+
        )
    };
}

/// The query in a transaction's dialect for the games that meet a condition.
macro_rules! games_where {
    ($tx:expr, $($which:expr),+) => {
        $tx.pick(select_games!("CAST(state AS BLOB)", $($which),+), select_games!("convert_to(state, 'UTF8')", $($which),+))
    };
}

/// The ids of the slow games that player `$1` has in play.
macro_rules! slow_games_of_player {
    () => {
        "SELECT id FROM games WHERE black = $1 AND due IS NOT NULL \
         UNION ALL SELECT id FROM games WHERE white = $1 AND due IS NOT NULL"
    };
}
pub(super) use slow_games_of_player;

impl GameRow {
    /// A void game stands in for one that cannot be read, and comes with the reason.
    fn read(self) -> (NamedGame, Option<String>) {
        let players = [self.black, self.white];
        let (game, damage) = match serde_json::from_slice::<Match>(&self.state) {
            Ok(game) if game.id == self.id && game.players() == players => (game, None),
            Ok(_) => (Match::unreadable(self.id, players), Some("it is another game's".to_owned())),
            Err(cause) => (Match::unreadable(self.id, players), Some(cause.to_string())),
        };
        (NamedGame { game, names: [self.black_name, self.white_name] }, damage)
    }
}

/// Reads a game without locking it.
pub async fn read(tx: &mut Tx, id: GameId) -> Outcome<NamedGame> {
    if let Some(held) = tx.games.get(id) {
        return Ok(held.named.clone());
    }
    let row: Option<GameRow> = tx.row(games_where!(tx, "g.id = $1"), args![id]).await?;
    Ok(row.ok_or(Refusal::NotYourGame)?.read().0)
}

/// Locks a game, and lends it.
pub async fn get(tx: &mut Tx, id: GameId) -> Outcome<&NamedGame> {
    hold(tx, &[id]).await?;
    match tx.games.get(id) {
        Some(held) => Ok(&held.named),
        None if tx.busy_games.contains(&id) => Err(Failure::Busy),
        None => Err(Refusal::NotYourGame.into()),
    }
}

/// The game, if this transaction has locked it.
pub fn if_held(tx: &Tx, id: GameId) -> Option<&Match> {
    tx.games.get(id).map(|held| &held.named.game)
}

/// Locks and reads those of the games that no other node has. One that cannot be read is set aside, and is void.
pub async fn hold(tx: &mut Tx, ids: &[GameId]) -> Outcome<()> {
    let mut ids: Vec<_> = ids.iter().copied().filter(|id| !tx.games.has(*id) && !tx.busy_games.contains(id)).collect();
    if ids.is_empty() {
        return Ok(());
    }
    let select = tx.pick(
        select_games!("CAST(state AS BLOB)", "g.id IN (SELECT value FROM json_each($1))"),
        select_games!(
            "convert_to(state, 'UTF8')",
            "g.id = ANY (translate($1, '[]', '{}')::bigint[]) FOR NO KEY UPDATE OF g SKIP LOCKED"
        ),
    );
    for row in tx.rows::<GameRow>(select, args![to_json(&ids)]).await? {
        let id = row.id;
        let (named, damage) = row.read();
        let held = HeldGame { is_new: false, was_rated: named.game.rated, named };
        if let Some(cause) = damage {
            tracing::error!(game = id.0, cause, "a game cannot be read: it is void, and kept in unreadable_games");
            tx.write("INSERT INTO unreadable_games SELECT id, state FROM games WHERE id = $1", args![id]).await?;
            tx.announce(Change::Game(held.named.snapshot(tx.now).into()));
            tx.games.put(id, held);
        } else {
            tx.games.add(id, held);
        }
    }
    ids.retain(|&id| !tx.games.has(id));
    if tx.is_shared() && !ids.is_empty() {
        let select = "SELECT id FROM games WHERE id = ANY (translate($1, '[]', '{}')::bigint[])";
        let busy: Vec<GameId> = tx.values(select, args![to_json(&ids)]).await?;
        tx.busy_games.extend(busy);
    }
    Ok(())
}

/// Replaces a game that is held.
pub fn put(tx: &mut Tx, named: NamedGame) {
    let id = named.game.id;
    let held = tx.games.get(id).expect("a game is held before it is changed");
    tx.games.put(id, HeldGame { named, is_new: held.is_new, was_rated: held.was_rated });
}

/// Adds a game whose id came from [`super::prospects::take`].
pub fn add(tx: &mut Tx, named: NamedGame) {
    let id = named.game.id;
    for player in named.game.players() {
        let insert = "INSERT INTO seats SELECT CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT) FROM {rows}";
        tx.write_later(insert, (player, id));
    }
    tx.games.put(id, HeldGame { named, is_new: true, was_rated: false });
}

/// Games that have changed come before new ones, so that nobody is ever seen to have two live games.
pub(super) fn rows_to_save(tx: &Tx) -> Vec<LaterRow> {
    const UPDATE: &str = "UPDATE games SET rated = CAST(value ->> 1 AS BIGINT), deadline = CAST(value ->> 2 AS BIGINT), \
                          due = CAST(value ->> 3 AS BIGINT), state = value ->> 4, \
                          asked = CAST(value ->> 5 AS BIGINT) FROM {rows} WHERE games.id = CAST(value ->> 0 AS BIGINT)";
    const INSERT: &str = "INSERT INTO games (id, rated, deadline, due, state, black, white, started, event, \
                          public_rating) \
                          SELECT CAST(value ->> 0 AS BIGINT), CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT), \
                          CAST(value ->> 3 AS BIGINT), value ->> 4, CAST(value ->> 5 AS BIGINT), \
                          CAST(value ->> 6 AS BIGINT), CAST(value ->> 7 AS BIGINT), CAST(value ->> 8 AS BIGINT), \
                          CAST(value ->> 9 AS BIGINT) FROM {rows}";
    let mut updates = Vec::new();
    let mut inserts = Vec::new();
    for (id, held) in tx.games.changed() {
        let game = &held.named.game;
        let rated = i64::from(game.rated);
        let deadline = game.deadline().filter(|_| !game.is_slow());
        let due = game.deadline().filter(|_| game.is_slow());
        if held.is_new {
            let [black, white] = game.players();
            let event = game.fixture.as_ref().map(|fixture| fixture.place.id);
            let row = (
                id,
                rated,
                deadline,
                due,
                to_json(game),
                black,
                white,
                game.beginning.started,
                event,
                game.public_rating(),
            );
            inserts.push(LaterRow::new(INSERT, row));
        } else {
            updates
                .push(LaterRow::new(UPDATE, (id, rated, deadline, due, to_json(game), game.asked_for_slow_rematch())));
        }
    }
    updates.append(&mut inserts);
    updates
}

/// The greatest id among the games that this transaction has begun.
pub(super) fn latest_unsaved_id(tx: &Tx) -> Option<GameId> {
    tx.games.changed().filter(|(_, held)| held.is_new).map(|(id, _)| id).max()
}

/// What this transaction will add to the number of rated games that two players have begun since a time.
pub(super) fn unsaved_rated_between(tx: &Tx, pair: [PlayerId; 2], since: i64) -> i64 {
    let mut added = 0;
    for (_, held) in tx.games.changed() {
        let game = &held.named.game;
        if pair.iter().all(|player| game.players().contains(player)) && game.beginning.started > since {
            added += i64::from(game.rated) - i64::from(held.was_rated);
        }
    }
    added
}

/// The ids of a player's slow games that are in play, as this transaction has left them.
pub async fn slow_ids(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<GameId>> {
    let mut ids: Vec<GameId> = tx.values(slow_games_of_player!(), args![player]).await?;
    for (id, held) in tx.games.changed() {
        let game = &held.named.game;
        ids.retain(|&other| other != id);
        if game.is_slow() && game.ending.is_none() && game.players().contains(&player) {
            ids.push(id);
        }
    }
    Ok(ids)
}

/// A player's slow games that are in play, the oldest first. It is for a transaction that only reads.
pub async fn read_slow(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<NamedGame>> {
    let select = games_where!(tx, "g.id IN (", slow_games_of_player!(), ") ORDER BY g.id");
    let games = tx.rows::<GameRow>(select, args![player]).await?.into_iter().map(|row| row.read().0);
    Ok(games.filter(|named| named.game.ending.is_none()).collect())
}

/// The latest of a player's finished slow games in which they have been offered a rematch, and have not answered.
pub async fn read_with_rematch_offered(tx: &mut Tx, player: PlayerId, limit: i64) -> Outcome<Vec<NamedGame>> {
    let select = games_where!(tx, "g.asked = $1 ORDER BY g.id DESC LIMIT $2");
    Ok(tx.rows::<GameRow>(select, args![player, limit]).await?.into_iter().map(|row| row.read().0).collect())
}

/// Every live game that is in play.
pub async fn live_ids(tx: &mut Tx) -> Outcome<Vec<GameId>> {
    tx.values("SELECT id FROM games WHERE deadline IS NOT NULL", args![]).await
}

pub async fn count_live(tx: &mut Tx) -> Outcome<i64> {
    tx.count("SELECT count(*) FROM games WHERE deadline IS NOT NULL", args![]).await
}

/// The best of the games in play that strangers may watch, the best first.
pub async fn best_public_ids(tx: &mut Tx, limit: i64) -> Outcome<Vec<GameId>> {
    let select = "SELECT id FROM games WHERE public_rating IS NOT NULL AND deadline IS NOT NULL \
                  ORDER BY public_rating DESC LIMIT $1";
    tx.values(select, args![limit]).await
}

/// The games against `other` among a player's latest, if they had finished before this transaction.
pub async fn finished_between(tx: &mut Tx, player: PlayerId, other: PlayerId, latest: i64) -> Outcome<Vec<Match>> {
    let select = games_where!(
        tx,
        "g.id IN (SELECT game FROM seats WHERE player = $1 ORDER BY game DESC LIMIT $3) \
         AND $2 IN (black, white) AND deadline IS NULL AND due IS NULL"
    );
    let rows: Vec<GameRow> = tx.rows(select, args![player, other, latest]).await?;
    Ok(rows.into_iter().map(|row| row.read().0.game).collect())
}

/// Some of the live games whose turns have run out, each with its deadline.
pub async fn overdue_live(tx: &mut Tx, limit: i64) -> Outcome<Vec<(GameId, i64)>> {
    tx.rows("SELECT id, deadline FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT $2", args![tx.now, limit])
        .await
}

/// Some of the slow games whose turns run out by a time.
pub async fn slow_due_by(tx: &mut Tx, time: i64, limit: i64) -> Outcome<Vec<GameId>> {
    tx.values("SELECT id FROM games WHERE due <= $1 ORDER BY due LIMIT $2", args![time, limit]).await
}

/// A player's finished games that are not void, the latest first.
pub async fn past_ids(tx: &mut Tx, player: PlayerId, before: GameId, limit: i64) -> Outcome<Vec<GameId>> {
    // No text of a player's can match the pattern, because JSON escapes its quotation marks.
    let select = r#"SELECT game FROM seats JOIN games g ON g.id = game
                    WHERE player = $1 AND game < $2 AND deadline IS NULL AND due IS NULL
                    AND state NOT LIKE '%"reason":"void"%' ORDER BY game DESC LIMIT $3"#;
    tx.values(select, args![player, before, limit]).await
}

pub async fn started(tx: &mut Tx, id: GameId) -> Outcome<Option<i64>> {
    tx.value("SELECT started FROM games WHERE id = $1", args![id]).await
}

/// Takes a deleted player's games off their list. The games themselves stay, for their opponents.
pub async fn unseat(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM seats WHERE player = $1", args![player]).await.map(drop)
}
