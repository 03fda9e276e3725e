//! Ratings and streaks.

use gomoku_rules::{RuleSet, Stone};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::clock::DAY_MS;
use crate::db::standings::Standing;
use crate::db::{self, Outcome, Tx};
use crate::ids::PlayerId;
use crate::referee::Match;

/// A rating grows less certain with each whole period of this length without a game.
const PERIOD_MS: i64 = 7 * DAY_MS;

/// A newcomer's standing, if the player has no counted game under this rule set.
pub(super) async fn standing(tx: &mut Tx, player: PlayerId, rule: RuleSet) -> Outcome<Standing> {
    let known = db::players::get(tx, player).await?.standings.iter().find(|standing| standing.rule == rule).cloned();
    Ok(known.unwrap_or_else(|| {
        let mut standing = Standing::default();
        standing.rule = rule;
        set_glicko(&mut standing, Glicko2Rating::new(), tx.now);
        standing
    }))
}

fn glicko_at(standing: &Standing, now: i64) -> Glicko2Rating {
    let Standing { rating, deviation, volatility, played, .. } = *standing;
    let glicko = Glicko2Rating { rating, deviation, volatility };
    (0..(now - played) / PERIOD_MS).fold(glicko, |glicko, _| decay_deviation(&glicko))
}

const fn set_glicko(standing: &mut Standing, glicko: Glicko2Rating, now: i64) {
    standing.rating = glicko.rating;
    standing.deviation = glicko.deviation;
    standing.volatility = glicko.volatility;
    standing.played = now;
}

fn count_result(standing: &mut Standing, stone: Stone, winner: Option<Stone>) {
    if winner == Some(stone) {
        standing.wins += 1;
        standing.streak += 1;
        standing.best_streak = standing.best_streak.max(standing.streak);
    } else if winner.is_some() {
        standing.losses += 1;
        standing.streak = 0;
    } else {
        standing.draws += 1;
    }
}

/// Counts a game that has just ended, for Black and for White as `counts` says.
pub(super) async fn rate(tx: &mut Tx, game: &mut Match, counts: [bool; 2]) -> Outcome<()> {
    let now = tx.now;
    let winner = game.ending.and_then(|ending| ending.winner);
    let black = standing(tx, game.side(Stone::Black).player, game.rule()).await?;
    let white = standing(tx, game.side(Stone::White).player, game.rule()).await?;
    let for_black = match winner {
        Some(Stone::Black) => Outcomes::WIN,
        Some(Stone::White) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let rated = glicko2(&glicko_at(&black, now), &glicko_at(&white, now), &for_black, &Glicko2Config::new());
    for (stone, mut standing, glicko) in [(Stone::Black, black, rated.0), (Stone::White, white, rated.1)] {
        if counts[stone as usize] {
            let before = standing.rounded_rating();
            set_glicko(&mut standing, glicko, now);
            count_result(&mut standing, stone, winner);
            game.side_mut(stone).rating_change = Some(standing.rounded_rating() - before);
            let player = game.side(stone).player;
            db::rating_history::add(tx, player, game.rule(), game.id, standing.rounded_rating());
            db::standings::put(tx, player, standing).await?;
        }
    }
    Ok(())
}
