//! What the end of a game does to its players. `docs/online.md` gives these rules to players.

use gomoku_protocol::{Reason, Uncounted};
use gomoku_rules::Stone;

use super::{events, friends, ratings, seating};
use crate::db::{self, Outcome, Tx};
use crate::referee::Match;

/// Says whether anybody's profile has changed. Unless the game is an event's, it sends the database no query of its own.
pub(super) async fn settle(tx: &mut Tx, game: &mut Match) -> Outcome<bool> {
    let now = tx.now;
    db::players::hold(tx, &game.players()).await?;
    events::record_result(tx, game).await?;
    let is_real = game.is_real(now);
    if let Some(quitter) = game.quitter.filter(|_| game.beginning.is_quick_match && !is_real) {
        let play = db::players::edit(tx, game.side(quitter).player).await?;
        play.walkouts += 1;
        play.walked_out = now;
    }
    let Some(ending) = game.ending.filter(|ending| ending.reason != Reason::Void) else { return Ok(false) };

    if !game.is_slow() {
        seating::count_colours(tx, game.players()).await?;
    }
    if game.has_bot() {
        return Ok(false);
    }
    friends::count_result(tx, game);
    let mut is_established = [false; 2];
    for stone in [Stone::Black, Stone::White] {
        let play = db::players::edit(tx, game.side(stone).player).await?;
        is_established[stone as usize] = play.real_games >= game.beginning.thresholds.newcomer_games.into();
        if is_real {
            play.real_games += 1;
            play.walkouts = 0;
        }
    }
    let has_newcomer_advanced = is_real && is_established.contains(&false);
    if !game.rated {
        return Ok(has_newcomer_advanced);
    }
    let (counts, uncounted) = who_is_rated(ending.winner, is_real, is_established);
    game.uncounted = uncounted;
    ratings::rate(tx, game, counts).await?;
    Ok(has_newcomer_advanced || counts.contains(&true))
}

/// Whether a result counts for Black and for White, and if not for both, why.
///
/// Nothing can be gained from a newcomer or from a short game, so throw-away accounts are no use. But an established
/// player's loss always counts, or they could resign early to escape one.
fn who_is_rated(winner: Option<Stone>, is_real: bool, is_established: [bool; 2]) -> ([bool; 2], Option<Uncounted>) {
    let sides = [Stone::Black, Stone::White];
    if sides.into_iter().any(|stone| Some(stone) != winner && !is_established[stone as usize]) {
        ([false; 2], Some(Uncounted::Newcomer))
    } else if is_real {
        ([true; 2], None)
    } else {
        (sides.map(|stone| winner == Some(stone.opponent())), Some(Uncounted::TooShort))
    }
}
