//! Finished games: a player's list of them, and the tokens by which anyone who is given one can replay it.

use gomoku_protocol::{PastGame, PastGames, Reason, Refusal, ServerKey, Snapshot};
use sha2::{Digest, Sha256};

use crate::db::{self, Database, Outcome, Tx};
use crate::ids::{EventId, GameId, PlayerId};

/// The games on one page.
const PAGE: usize = 20;

/// Ids are easy to guess, so a token has the server's seal too. It covers the start as well, because ids are given out
/// again after a restore.
fn token(key: &ServerKey, past: &PastGame) -> String {
    let game = past.game.id;
    format!("{game}-{}", key.seal(&format!("game {game} {}", past.started)))
}

pub async fn past_games(
    db: &Database,
    player: PlayerId,
    before: Option<GameId>,
    key: &ServerKey,
) -> Outcome<PastGames> {
    let mut page = db.browse(|tx| Box::pin(read_page(tx, player, before))).await?;
    for past in &mut page.games {
        past.token = token(key, past);
    }
    Ok(page)
}

/// Refuses a wrong token, and a game that is not there to be replayed, alike.
pub async fn past_game(db: &Database, shown: &str, key: &ServerKey) -> Outcome<PastGame> {
    let id = shown.split_once('-').and_then(|(id, _)| id.parse().ok()).ok_or(Refusal::UnknownCode)?;
    let mut past = db.browse(|tx| Box::pin(read_game(tx, GameId(id)))).await?.ok_or(Refusal::UnknownCode)?;
    past.token = token(key, &past);
    // Hashes are compared, so that the time taken says nothing of the token.
    if Sha256::digest(&past.token) == Sha256::digest(shown) { Ok(past) } else { Err(Refusal::UnknownCode.into()) }
}

async fn read_page(tx: &mut Tx, player: PlayerId, before: Option<GameId>) -> Outcome<PastGames> {
    let ids = db::games::past_ids(tx, player, before.unwrap_or(GameId(i64::MAX)), PAGE as i64 + 1).await?;
    let mut games = Vec::new();
    for &id in ids.iter().take(PAGE) {
        games.extend(read_game(tx, id).await?);
    }
    Ok(PastGames { games, older: (ids.len() > PAGE).then(|| ids[PAGE - 1].0) })
}

/// It has no token yet. There is nothing for a game that is in play or void.
async fn read_game(tx: &mut Tx, id: GameId) -> Outcome<Option<PastGame>> {
    let Some(started) = db::games::started(tx, id).await? else { return Ok(None) };
    let mut game = db::games::read(tx, id).await?.snapshot(tx.now);
    hide_closed_events_names(tx, &mut game).await?;
    let has_result = game.ending.is_some_and(|ending| ending.reason != Reason::Void);
    Ok(has_result.then(|| PastGame { started, token: String::new(), game }))
}

/// An event's names for its players are erased only some minutes after its page closes.
async fn hide_closed_events_names(tx: &mut Tx, game: &mut Snapshot) -> Outcome<()> {
    let Some(event) = game.event else { return Ok(()) };
    if db::events::has_closed_its_page(tx, EventId(event.id)).await? {
        for seat in [&mut game.black, &mut game.white] {
            let account = db::players::read(tx, PlayerId(seat.id)).await?;
            if !account.is_banned {
                seat.name = account.name;
            }
        }
    }
    Ok(())
}
