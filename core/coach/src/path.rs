//! The way from a first game to a club player's: each of the levels, after the lessons and problems that it calls for.

use gomoku_engine::Level;

use crate::lessons;
use crate::problems::Kind;

/// One thing to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Do the exercises of the lesson at this place in [`lessons::all`].
    Lesson(usize),
    /// Have solved this many problems of a kind.
    Problems(Kind, usize),
    /// Beat a level.
    Game(Level),
}

/// Whether the path's games against this level begin from an even opening. Against the beginners' levels below, the first
/// move decides little, and they begin on the empty board.
pub const fn starts_even(level: Level) -> bool {
    level.number() >= 7
}

/// What leads up to `level`, and then the game itself.
pub fn rung(level: Level) -> impl Iterator<Item = Stage> {
    let (lessons, problems): (&[&str], &[(Kind, usize)]) = match level.number() {
        1 => (&["basics"], &[]),
        2 => (&["shapes"], &[(Kind::WinNow, 3)]),
        3 => (&["checklist"], &[(Kind::OnlyDefence, 3)]),
        4 => (&["tempo", "mistakes"], &[(Kind::DoubleThreat, 4)]),
        5 => (&["twos"], &[(Kind::DoubleThreat, 10)]),
        6 => (&["fours", "counter"], &[(Kind::Fours, 5), (Kind::OnlyDefence, 10)]),
        7 => (&["threats"], &[(Kind::Threats, 5)]),
        8 => (&["exact", "tournament"], &[(Kind::Forbidden, 5)]),
        9 => (&["trap", "quiet"], &[(Kind::Trap, 5)]),
        10 => (&["openings"], &[(Kind::Fours, 12)]),
        11 => (&[], &[(Kind::Threats, 12)]),
        12 => (&[], &[(Kind::Trap, 12)]),
        _ => (&[], &[(Kind::Fours, 20), (Kind::Threats, 20)]),
    };
    let lessons = lessons.iter().map(|name| Stage::Lesson(lessons::place_of(name)));
    lessons.chain(problems.iter().map(|&(kind, count)| Stage::Problems(kind, count))).chain([Stage::Game(level)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_has_every_lesson_once_and_every_kind_of_problem() {
        let stages: Vec<_> = Level::all().flat_map(rung).collect();
        for lesson in 0..lessons::all().len() {
            assert_eq!(stages.iter().filter(|&&stage| stage == Stage::Lesson(lesson)).count(), 1, "lesson {lesson}");
        }
        for kind in Kind::ALL {
            assert!(stages.iter().any(|stage| matches!(stage, Stage::Problems(each, _) if *each == kind)), "{kind}");
        }
    }
}
