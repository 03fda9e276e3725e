//! Games in the database. Every change to one goes through [`Tx::change_game`].
//!
//! A transaction reads the games that it will need in one query, and writes them back in another.

use gomoku_protocol::{Refusal, Snapshot};
use gomoku_rules::Stone;
use sqlx::{FromRow, query, query_as};

use super::{Change, Failure, Outcome, Tx, to_json};
use crate::referee::Match;

/// A game that a transaction has locked.
pub(super) struct Held {
    game: Match,
    names: [String; 2],
    is_changed: bool,
}

/// A row of `games`, with its players' names. In an event, those are the event's names for them.
#[derive(FromRow)]
struct GameRow {
    id: i64,
    /// Whoever opened, as `white` is the other, whatever colours they came to have.
    black: i64,
    white: i64,
    /// As bytes, so that damage to one row cannot fail a query for many.
    state: Vec<u8>,
    black_name: String,
    white_name: String,
}

/// The name of the player in a column. An event's game has none for a banned player, even once the event has gone.
macro_rules! name_of {
    ($seat:literal) => {
        concat!(
            "(SELECT CASE WHEN g.event IS NOT NULL AND p.banned <> 0 THEN '' ELSE coalesce(\
             (SELECT name_in_games FROM members m WHERE m.player = p.id AND m.event = g.event), p.name) END \
             FROM players p WHERE p.id = ",
            $seat,
            ")"
        )
    };
}

macro_rules! select_games {
    ($state:literal, $which:literal) => {
        concat!(
            "SELECT g.id, black, white, ",
            $state,
            " AS state, ",
            name_of!("black"),
            " AS black_name, ",
            name_of!("white"),
            " AS white_name FROM games g WHERE ",
            $which
        )
    };
}

impl GameRow {
    fn read(&self) -> Result<Match, String> {
        let game: Match = serde_json::from_slice(&self.state).map_err(|cause| cause.to_string())?;
        let is_its_own = (game.id, game.players()) == (self.id, [self.black, self.white]);
        is_its_own.then_some(game).ok_or_else(|| "it is another game's".to_owned())
    }

    fn into_held(self, game: Option<Match>) -> Held {
        Held {
            is_changed: game.is_none(),
            game: game.unwrap_or_else(|| Match::unreadable(self.id, [self.black, self.white])),
            names: [self.black_name, self.white_name],
        }
    }
}

impl Tx {
    /// A game and the names of its players, without locking it.
    pub(super) async fn game(&mut self, id: i64) -> Outcome<(Match, [String; 2])> {
        if let Some(held) = self.games.get(&id) {
            return Ok((held.game.clone(), held.names.clone()));
        }
        let select = self.kind.pick(
            select_games!("CAST(state AS BLOB)", "g.id = $1"),
            select_games!("convert_to(state, 'UTF8')", "g.id = $1"),
        );
        let row: GameRow =
            query_as(select).bind(id).fetch_optional(&mut *self.sql).await?.ok_or(Refusal::NotYourGame)?;
        let game = row.read().ok();
        let held = row.into_held(game);
        Ok((held.game, held.names))
    }

    pub(super) async fn snapshot(&mut self, id: i64) -> Outcome<Snapshot> {
        let (game, names) = self.game(id).await?;
        Ok(game.snapshot(&names, self.now))
    }

    /// Locks and reads those of the games that no other node has. One that cannot be read is set aside, and is void.
    pub async fn hold_games(&mut self, ids: impl IntoIterator<Item = i64>) -> sqlx::Result<()> {
        let ids: Vec<_> = ids.into_iter().filter(|id| !self.games.contains_key(id)).collect();
        if ids.is_empty() {
            return Ok(());
        }
        let select = self.kind.pick(
            select_games!("CAST(state AS BLOB)", "g.id IN (SELECT value FROM json_each($1))"),
            select_games!(
                "convert_to(state, 'UTF8')",
                "g.id = ANY (translate($1, '[]', '{}')::bigint[]) FOR NO KEY UPDATE OF g SKIP LOCKED"
            ),
        );
        for row in query_as::<_, GameRow>(select).bind(to_json(&ids)).fetch_all(&mut *self.sql).await? {
            let (id, game) = (row.id, row.read());
            if let Err(cause) = &game {
                tracing::error!(game = id, cause, "a game cannot be read: it is void, and kept in unreadable_games");
                let keep = query("INSERT INTO unreadable_games SELECT id, state FROM games WHERE id = $1");
                keep.bind(id).execute(&mut *self.sql).await?;
            }
            let held = row.into_held(game.ok());
            if held.is_changed {
                self.changes.push(Change::Game(held.game.snapshot(&held.names, self.now).into()));
            }
            self.games.insert(id, held);
        }
        Ok(())
    }

    /// Writes the games that have changed.
    pub(super) async fn save_games(&mut self) -> sqlx::Result<()> {
        let changed =
            self.games.values_mut().filter_map(|held| std::mem::take(&mut held.is_changed).then_some(&held.game));
        let rows: Vec<_> =
            changed.map(|game| (game.id, i64::from(game.rated), game.deadline(), to_json(game))).collect();
        if !rows.is_empty() {
            macro_rules! update_from {
                ($rows:literal) => {
                    concat!(
                        "UPDATE games SET rated = CAST(value ->> 1 AS BIGINT), deadline = CAST(value ->> 2 AS BIGINT), \
                         state = value ->> 3 FROM ",
                        $rows,
                        " WHERE games.id = CAST(value ->> 0 AS BIGINT)"
                    )
                };
            }
            let update = self.kind.pick(update_from!("json_each($1)"), update_from!("jsonb_array_elements($1::jsonb)"));
            query(update).bind(to_json(&rows)).execute(&mut *self.sql).await?;
        }
        Ok(())
    }

    /// Applies `change`. If that ends the game, ratings and streaks follow in the same transaction.
    pub(super) async fn change_game(
        &mut self,
        id: i64,
        change: impl FnOnce(&mut Match) -> Result<(), Refusal>,
    ) -> Outcome<Match> {
        self.hold_games([id]).await?;
        let (before, names) = self.game(id).await?;
        if !self.games.contains_key(&id) {
            return Err(Failure::Busy);
        }
        let mut game = before.clone();
        change(&mut game)?;
        if game != before {
            let has_ended = before.ending.is_none() && game.ending.is_some();
            let has_new_standings = has_ended && self.settle(&mut game).await?;
            game.version += 1;
            self.changes.push(Change::Game(game.snapshot(&names, self.now).into()));
            if has_new_standings {
                self.changes.extend(game.players().map(Change::Account));
            }
            self.games.insert(id, Held { game: game.clone(), names, is_changed: true });
        }
        Ok(game)
    }

    /// Like [`Tx::change_game`], for a change that cannot be refused.
    pub async fn adjust_game(&mut self, id: i64, change: impl FnOnce(&mut Match, i64)) -> Outcome<()> {
        let now = self.now;
        let apply = |game: &mut Match| {
            change(game, now);
            Ok(())
        };
        self.change_game(id, apply).await.map(drop)
    }

    /// A player has spoken about a game, which shows that they can reach the server. So if its turn has run out, it ends
    /// before anything else is done.
    pub async fn expire_own_game(&mut self, player: i64, id: i64) -> Outcome<()> {
        let is_due = |held: &Held| held.game.is_overdue(self.now) && held.game.colour_of(player).is_ok();
        if self.games.get(&id).is_some_and(is_due) {
            self.adjust_game(id, Match::expire).await?;
        }
        Ok(())
    }

    /// Lets a player act in a game of theirs.
    pub(super) async fn act(
        &mut self,
        player: i64,
        id: i64,
        action: impl FnOnce(&mut Match, Stone) -> Result<(), Refusal>,
    ) -> Outcome<Match> {
        self.change_game(id, |game| {
            let stone = game.colour_of(player)?;
            action(game, stone)
        })
        .await
    }

    pub(super) async fn resign(&mut self, player: i64, id: i64) -> Outcome<()> {
        let resign = |game: &mut Match, stone| {
            game.resign(stone);
            Ok(())
        };
        self.act(player, id, resign).await.map(drop)
    }

    pub(super) async fn ensure_free(&mut self, last_game: Option<i64>) -> Outcome<()> {
        match last_game {
            Some(id) if self.game(id).await?.0.ending.is_none() => Err(Refusal::InGame.into()),
            _ => Ok(()),
        }
    }

    /// The other player in a game, and their name.
    pub(super) async fn opponent(&mut self, player: i64, id: i64) -> Outcome<(i64, String)> {
        let (game, names) = self.game(id).await?;
        let other = game.colour_of(player)?.opponent();
        Ok((game.side(other).player, names[game.seat(other)].clone()))
    }
}
