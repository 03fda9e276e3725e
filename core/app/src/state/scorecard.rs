//! How a player is getting on: their ratings, and where they are on the path. It follows their [`Learning`], and is never
//! stored.

use gomoku_coach::problems::{self, Kind};
use gomoku_engine::Level;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use crate::saved::{Learning, RatedResult};

/// The level at which an experienced player joins the path.
const EXPERIENCED_LEVEL: u8 = 7;
/// Where a newcomer's ratings start.
const NEWCOMER_RATING: u16 = 500;
/// Where an experienced player's ratings start.
const EXPERIENCED_RATING: u16 = 1600;

/// A Glicko rating, and how it got there.
#[derive(Debug, Clone)]
pub(crate) struct Rating {
    latest: GlickoRating,
    /// At the start, and after each result.
    pub history: Vec<u16>,
}

impl Default for Rating {
    fn default() -> Self {
        Self::starting_at(NEWCOMER_RATING)
    }
}

impl Rating {
    const LOWEST: f64 = 100.0;
    /// A learner's strength keeps changing, so the rating is never taken to be surer than this.
    const LEAST_DEVIATION: f64 = 80.0;

    fn starting_at(rating: u16) -> Self {
        Self { latest: GlickoRating { rating: rating.into(), deviation: 350.0 }, history: vec![rating] }
    }

    pub fn now(&self) -> u16 {
        self.history.last().copied().unwrap_or(NEWCOMER_RATING)
    }

    /// How many results it rests on.
    pub const fn count(&self) -> usize {
        self.history.len() - 1
    }

    /// What the latest result did to it.
    pub fn change(&self) -> i32 {
        self.history.last_chunk().map_or(0, |&[before, after]| i32::from(after) - i32::from(before))
    }

    /// Adds the results that come after those that it has.
    fn follow(&mut self, results: &[RatedResult]) {
        for &result in &results[self.count()..] {
            self.add(result);
        }
    }

    fn add(&mut self, (against, half_points): RatedResult) {
        let outcome = match half_points {
            0 => Outcomes::LOSS,
            1 => Outcomes::DRAW,
            _ => Outcomes::WIN,
        };
        let opponent = GlickoRating { rating: against.into(), deviation: Self::LEAST_DEVIATION };
        let (GlickoRating { rating, deviation }, _) = glicko(&self.latest, &opponent, &outcome, &GlickoConfig::new());
        self.latest =
            GlickoRating { rating: rating.max(Self::LOWEST), deviation: deviation.max(Self::LEAST_DEVIATION) };
        self.history.push(self.latest.rating.round() as u16);
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Scorecard {
    pub is_experienced: bool,
    pub games: Rating,
    pub problems: Rating,
    highest_beaten: Option<Level>,
    /// In the order of [`Kind::ALL`].
    solved: [usize; Kind::ALL.len()],
    /// How many solved problems there were when those were counted.
    solved_when_counted: usize,
}

impl Scorecard {
    pub fn of(learning: &Learning) -> Self {
        let is_experienced = learning.is_experienced == Some(true);
        let start = Rating::starting_at(if is_experienced { EXPERIENCED_RATING } else { NEWCOMER_RATING });
        let mut card = Self { is_experienced, games: start.clone(), problems: start, ..Self::default() };
        card.follow(learning);
        card
    }

    /// Catches up with the learning that it was made from, which has noted more entries since.
    pub fn follow(&mut self, learning: &Learning) {
        if self.is_experienced != (learning.is_experienced == Some(true)) {
            *self = Self::of(learning);
        }
        self.games.follow(&learning.game_results);
        self.problems.follow(&learning.problem_results);
        self.highest_beaten = learning.beaten.keys().next_back().copied();
        if std::mem::replace(&mut self.solved_when_counted, learning.solved.len()) != learning.solved.len() {
            self.solved.fill(0);
            for entry in problems::all().iter().filter(|entry| learning.solved.contains(&entry.id)) {
                self.solved[entry.kind as usize] += 1;
            }
        }
    }

    /// Under either rule set.
    pub const fn solved(&self, kind: Kind) -> usize {
        self.solved[kind as usize]
    }

    /// The level at which a player joins the path.
    pub fn first_level(is_experienced: bool) -> Level {
        Level::new(if is_experienced { EXPERIENCED_LEVEL } else { 1 }).expect("both are levels")
    }

    /// The levels of this player's path, from the lowest.
    pub fn levels(&self) -> impl Iterator<Item = Level> + use<> {
        let first = Self::first_level(self.is_experienced);
        Level::all().filter(move |&level| level >= first)
    }

    /// The lowest level of the path that is above all those beaten. There is none once the top one has been.
    pub fn next_level(&self) -> Option<Level> {
        self.levels().find(|&level| Some(level) > self.highest_beaten)
    }
}
