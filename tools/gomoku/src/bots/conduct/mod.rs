//! What a bot does in a game, and how long it waits first. There is no I/O here.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fastrand::Rng;
use gomoku_engine::{Limits, Score};
use gomoku_protocol::{DrawStep, Rematch, Request, Snapshot};
use gomoku_rules::{Contest, Game, Stone};

use super::strength::level_for;
use super::thinker::Thinker;

/// The pause before an answer to an offer, and the least before a move.
const GLANCE_MS: u32 = 600;
/// A bot takes at most this fraction of its time for a pause, and as much again for a search.
const PARTS_OF_TIME_LEFT: u32 = 10;
/// Before this many moves there is too much play left to agree a draw.
const MOVES_BEFORE_A_DRAW: usize = 30;
/// With a better score than this, which is about a 60% chance, a bot plays on.
const WORTH_PLAYING_ON: i16 = 80;
const NODES_FOR_A_DRAW: u64 = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Play,
    AnswerDraw,
    AcceptRematch,
}

/// What the bot who is `player` has to do next in a game, and how long from now.
pub fn next_duty(game: &Snapshot, player: i64) -> Option<(Duty, Duration)> {
    let stone = game.colour_of(player)?;
    let (duty, pause_ms) = if game.ending.is_some() {
        let is_asked = game.player(stone.opponent()).rematch == Rematch::Wanted;
        (is_asked && game.player(stone).rematch == Rematch::Undecided).then_some((Duty::AcceptRematch, GLANCE_MS))?
    } else if game.draw_offer == Some(stone.opponent()) {
        (Duty::AnswerDraw, GLANCE_MS.min(game.left_ms / PARTS_OF_TIME_LEFT))
    } else {
        let contest = game.contest();
        (contest.decider() == stone).then(|| (Duty::Play, pause_before_move(game, &contest)))?
    };
    Some((duty, Duration::from_millis(pause_ms.into())))
}

/// Chance that depends only on the game and how far it has got. So news in the middle of a turn does not change the pause.
fn chance(game: &Snapshot, contest: &Contest) -> Rng {
    let steps = contest.game().moves().len() + contest.opening().decisions().len();
    Rng::with_seed(((game.id as u64) << 16) + steps as u64)
}

/// A person plays the first stones and forced moves at once, and now and then stops to think.
fn pause_before_move(game: &Snapshot, contest: &Contest) -> u32 {
    let mut rng = chance(game, contest);
    let is_easy = contest.game().moves().len() < 3 || is_five_to_be_had(contest.game());
    let thought_ms = match rng.u8(..8) {
        _ if is_easy => rng.u32(GLANCE_MS..1500),
        0 => rng.u32(4000..9000),
        _ => rng.u32(1200..4000),
    };
    let taken_ms = game.turn_ms.saturating_sub(game.left_ms);
    thought_ms.saturating_sub(taken_ms).max(GLANCE_MS).min(game.left_ms / PARTS_OF_TIME_LEFT)
}

fn is_five_to_be_had(game: &Game) -> bool {
    [Stone::Black, Stone::White]
        .into_iter()
        .any(|stone| game.board().winning_points(game.rule(), stone).next().is_some())
}

/// The request that does a duty.
pub fn request_for(duty: Duty, game: &Snapshot, player: i64, thinker: &mut Thinker) -> Option<Request> {
    let stone = game.colour_of(player)?;
    let contest = game.contest();
    let ply = contest.game().moves().len();
    let most = Duration::from_millis((game.left_ms / PARTS_OF_TIME_LEFT).into());
    let never_stop = AtomicBool::new(false);
    let mut rng = chance(game, &contest);
    let seed = rng.u64(..);
    let level = level_for(game.player(stone).rating, &mut rng);
    match duty {
        Duty::AcceptRematch => Some(Request::Rematch { game: game.id, wanted: true }),
        Duty::AnswerDraw => {
            let found = thinker.think(most, |engine, time| {
                let limits = Limits { nodes: Some(NODES_FOR_A_DRAW), time: Some(time), ..Limits::default() };
                engine.analyse(contest.game(), limits, &never_stop)
            })?;
            let is_content = ply >= MOVES_BEFORE_A_DRAW && !is_ahead(found.score, contest.decider() == stone);
            let step = if is_content { DrawStep::Accept } else { DrawStep::Decline };
            Some(Request::Draw { game: game.id, ply, step })
        }
        Duty::Play if contest.is_opening() => {
            let opening = contest.opening();
            let decision =
                thinker.think(most, |engine, time| engine.decide(opening, level, seed, time, &never_stop))?;
            Some(Request::Decide { game: game.id, made: opening.decisions().len(), decision })
        }
        Duty::Play => {
            let next = thinker
                .think(most, |engine, time| engine.choose_within(contest.game(), level, seed, time, &never_stop))?;
            Some(Request::Move { game: game.id, ply, next })
        }
    }
}

/// Whether the bot stands better, given the score for the side to move.
const fn is_ahead(score: Score, is_own_move: bool) -> bool {
    match score {
        Score::Win(_) => is_own_move,
        Score::Loss(_) => !is_own_move,
        Score::Estimate(score) if is_own_move => score > WORTH_PLAYING_ON,
        Score::Estimate(score) => score < -WORTH_PLAYING_ON,
    }
}

#[cfg(test)]
mod tests;
