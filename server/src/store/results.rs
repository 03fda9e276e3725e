//! What the end of a game does to its players. `docs/online.md` gives these rules to players.

use gomoku_protocol::{Reason, Uncounted};
use gomoku_rules::Stone;
use sqlx::{query, query_scalar};

use super::{Outcome, Tx};
use crate::referee::Match;

impl Tx {
    /// Says whether anybody's standing has changed.
    pub(super) async fn settle(&mut self, game: &mut Match) -> Outcome<bool> {
        self.lock(&game.players()).await?;
        self.report_to_event(game).await?;
        let is_real = game.is_real(self.now);
        if let Some(quitter) = game.quitter.filter(|_| game.beginning.is_quick_match && !is_real) {
            let update = query("UPDATE players SET walkouts = walkouts + 1, walked_out = $2 WHERE id = $1");
            update.bind(game.side(quitter).player).bind(self.now).execute(&mut *self.sql).await?;
        }
        let Some(ending) = game.ending.filter(|ending| ending.reason != Reason::Void) else { return Ok(false) };

        let mut is_established = [false; 2];
        for stone in [Stone::Black, Stone::White] {
            // With a procedure, it is the opening that alternates.
            let colour: i64 = if game.seat(stone) == 0 { 1 } else { -1 };
            let update = "UPDATE players SET last_colour = $2, colour_balance = colour_balance + $2, \
                          real_games = real_games + $3, walkouts = walkouts * (1 - $3) WHERE id = $1 RETURNING real_games";
            let update = query_scalar(update).bind(game.side(stone).player).bind(colour).bind(i64::from(is_real));
            let real_games: i64 = update.fetch_one(&mut *self.sql).await?;
            is_established[stone as usize] =
                real_games - i64::from(is_real) >= game.beginning.thresholds.newcomer_games.into();
        }
        if !game.rated {
            return Ok(false);
        }
        let counts;
        (counts, game.uncounted) = who_is_rated(ending.winner, is_real, is_established);
        if counts != [false; 2] {
            self.rate(game, counts).await?;
        }
        Ok(counts != [false; 2])
    }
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
