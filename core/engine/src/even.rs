//! Openings from which neither colour has the better game. From the empty board Black has a head start, which decides
//! most games between strong players.

use fastrand::Rng;
use gomoku_rules::{Game, Point, RuleSet, Stone, Symmetry};

/// For the rule sets with no forbidden points. `docs/engine.md` says how both lists were chosen.
const WITHOUT_FORBIDDEN_POINTS: &[&str] = &[
    "h8 i9 f6 i10 i8",
    "h8 i9 f6 g10 h7",
    "h8 i9 f6",
    "e9 f11 d13",
    "g6 e5 f2",
    "e11 e13 b13",
    "d13 e11 c12",
    "c3 d3 c4",
    "n11 m8 n9",
    "e8 d9 b8",
    "f12 g11 c12",
    "c5 f5 d4",
    "f14 g13 h12",
    "l9 k10 n9",
    "l9 k9 n9",
    "g4 h5 h2",
    "i14 i12 h12",
];

const RENJU: &[&str] = &[
    "h8 h9 h10 i9 f8",
    "h8 h9 h10 g8 j8",
    "h8 h9 j10 i8 j8",
    "h8 h9 i9 i8 h6",
    "h8 h9 j9 j8 h6",
    "h8 h9 j9 j8 i12",
    "h8 h9 j8 g8 g9",
    "h8 h9 j8 g9 f8",
    "h8 h9 h7 h6 h10",
    "h8 h9 h6 i9 j6",
    "h8 h9 j6 i7 k8",
    "h8 i9 j10 i10 j9",
    "h8 i9 j10 h10 g11",
    "h8 i9 j10 g10 i8",
    "h8 i9 j9 j8 k8",
    "h8 i9 j8 i7 i5",
    "h8 i9 j7 j8 k6",
    "h8 i9 j7 j8 j9",
    "h8 i9 j6 g9 j9",
    "h8 i9 i6 g9 h9",
    "h8 i9 h7 h9 f9",
];

/// The stones of every even opening, in each way that it can be turned.
fn openings(rule: RuleSet) -> impl Iterator<Item = Vec<Point>> {
    let listed = if rule == RuleSet::Renju { RENJU } else { WITHOUT_FORBIDDEN_POINTS };
    listed.iter().flat_map(|moves| {
        let stones = moves.split(' ').map(|point| point.parse::<Point>().expect("the lists hold points"));
        Symmetry::all().map(move |symmetry| stones.clone().map(|stone| symmetry.apply(stone)).collect())
    })
}

/// One of the even openings, which `seed` chooses.
#[expect(clippy::missing_panics_doc, reason = "a test plays every opening")]
pub fn even_start(rule: RuleSet, seed: u64) -> Game {
    let stones = Rng::with_seed(seed).choice(openings(rule).collect::<Vec<_>>()).expect("the lists are not empty");
    let mut game = Game::new(rule);
    for stone in stones {
        game.play(stone.into()).expect("an opening is legal");
    }
    game
}

/// Whether the game so far is one of the even openings and nothing else.
pub fn is_even_start(game: &Game) -> bool {
    let played: Vec<_> = game.moves().iter().filter_map(|next| next.point()).collect();
    let is_from_empty_board = game.board().stones().count() == game.moves().len() && game.mover(0) == Stone::Black;
    is_from_empty_board && openings(game.rule()).any(|stones| stones == played)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::{Engine, Limits, Options, Score};

    #[test]
    fn the_network_finds_every_opening_even() {
        let mut engine = Engine::with_options(Options::ONE_THREAD);
        let limits = Limits { nodes: Some(20_000), ..Limits::default() };
        for (rule, listed) in [(RuleSet::ExactFive, WITHOUT_FORBIDDEN_POINTS), (RuleSet::Renju, RENJU)] {
            for moves in listed {
                let game = Game::parse(rule, moves).unwrap();
                let score = engine.analyse(&game, limits, &AtomicBool::new(false)).unwrap().score;
                assert!(matches!(score, Score::Estimate(-200..=200)), "{rule} {moves}: {score:?}");
            }
        }
    }

    #[test]
    fn an_opening_is_known_however_it_is_turned_but_not_once_it_has_been_played_on() {
        for (rule, seed) in [RuleSet::ExactFive, RuleSet::Freestyle, RuleSet::Renju].into_iter().cycle().zip(0..60) {
            let game = even_start(rule, seed);
            assert!(is_even_start(&game) && !is_even_start(&game.until(2)));
            assert!(!is_even_start(&game.followed_by("a1").unwrap()));
        }
    }
}
