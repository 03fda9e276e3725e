//! Who may watch which game. All of this only reads.

use gomoku_protocol::Refusal;

use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::{GameId, PlayerId};
use crate::referee::Match;

/// How far down the best games a watcher is taken, past their own and those of players whom a block keeps from them.
const GAMES_TRIED: i64 = 8;

/// Leave to watch one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Admission {
    pub game: GameId,
    /// The players whose names and ids the watcher may see.
    pub known: Vec<PlayerId>,
}

/// Admits a watcher to a live game in play, or with `None` to the best that they may see. Every refusal is the same, so
/// that it says nothing of the game.
pub async fn admit(tx: &mut Tx, watcher: PlayerId, game: Option<GameId>) -> Outcome<Admission> {
    let candidates = match game {
        Some(game) => vec![game],
        None => db::games::best_public_ids(tx, GAMES_TRIED).await?,
    };
    for id in candidates {
        let game = match db::games::read(tx, id).await {
            Err(Failure::Refused(_)) => continue,
            read => read?.game,
        };
        let known = known_players(tx, watcher, &game).await?;
        if game.ending.is_none() && !known.is_empty() {
            return Ok(Admission { game: id, known });
        }
    }
    Err(Refusal::NothingToWatch.into())
}

/// The players of a game whom a watcher may know of. With none, they may not watch it.
async fn known_players(tx: &mut Tx, watcher: PlayerId, game: &Match) -> Outcome<Vec<PlayerId>> {
    let mut known = Vec::new();
    if game.is_slow() || game.fixture.is_some() {
        return Ok(known);
    }
    for player in game.players() {
        if player == watcher || db::blocks::is_between(tx, watcher, player).await? {
            return Ok(Vec::new());
        }
        if game.public_rating().is_some() || db::friendships::are_friends(tx, watcher, player).await? {
            known.push(player);
        }
    }
    Ok(known)
}
