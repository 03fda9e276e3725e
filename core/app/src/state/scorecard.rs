//! How a player is getting on: their ratings, the levels beaten, and the problems that are to come back. It is all worked
//! out from their [`Learning`], and never stored.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};
use gomoku_coach::problems::{self, Id, Kind};
use gomoku_engine::Level;
use gomoku_rules::Stone;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use crate::api::GameId;
use crate::saved::{Attempt, Learning, Played};

/// They are not any federation's ratings. `docs/path.md` says how they are spaced.
const LEVEL_RATINGS: [u16; Level::COUNT as usize] =
    [300, 570, 830, 1110, 1410, 1640, 1840, 2000, 2160, 2320, 2480, 2640, 2800];
/// What the top level counted as in results that have no rating of their own. The others' ratings are as they were then.
const FORMER_TOP_RATING: u16 = 2320;
/// What the first move is taken to be worth.
const BLACKS_EDGE: i16 = 60;
/// The days until a missed problem comes back: after the miss, and after each time that it is then solved.
const INTERVALS: [u64; 4] = [1, 3, 7, 21];

/// The level at which an experienced player joins the path.
const EXPERIENCED_LEVEL: u8 = 7;
/// Where a newcomer's ratings start.
const NEWCOMER_RATING: u16 = 500;
/// Where an experienced player's ratings start.
const EXPERIENCED_RATING: u16 = 1600;

pub(crate) fn level_rating(level: Level) -> u16 {
    LEVEL_RATINGS[usize::from(level.number() - 1)]
}

/// What an opponent with this rating counts as for a player of this colour, given who had a head start.
pub(crate) fn allowing_for_first_move(rating: u16, colour: Stone, head_start: Option<Stone>) -> u16 {
    let edge = head_start.map_or(0, |ahead| if ahead == colour { BLACKS_EDGE } else { -BLACKS_EDGE });
    rating.saturating_add_signed(-edge)
}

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

    fn add(&mut self, against: f64, outcome: Outcomes) {
        let opponent = GlickoRating { rating: against, deviation: Self::LEAST_DEVIATION };
        let (GlickoRating { rating, deviation }, _) = glicko(&self.latest, &opponent, &outcome, &GlickoConfig::new());
        self.latest =
            GlickoRating { rating: rating.max(Self::LOWEST), deviation: deviation.max(Self::LEAST_DEVIATION) };
        self.history.push(self.latest.rating.round() as u16);
    }
}

/// When a missed problem comes back.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Return {
    pub day: NaiveDate,
    /// How often it has been solved on coming back.
    successes: usize,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Scorecard {
    pub is_experienced: bool,
    pub games: Rating,
    pub problems: Rating,
    /// Each level that has been beaten, with the game that first did it.
    pub beaten: BTreeMap<Level, GameId>,
    /// The problems that have been solved or missed.
    pub tried: BTreeSet<Id>,
    pub returns: BTreeMap<Id, Return>,
    /// In the order of [`Kind::ALL`].
    solved: [usize; Kind::ALL.len()],
}

impl Scorecard {
    pub fn of(learning: &Learning) -> Self {
        let is_experienced = learning.is_experienced == Some(true);
        let start = Rating::starting_at(if is_experienced { EXPERIENCED_RATING } else { NEWCOMER_RATING });
        let tried = learning.solved.clone();
        let mut card = Self { is_experienced, games: start.clone(), problems: start, tried, ..Self::default() };
        for played in &learning.games {
            card.add_game(played);
        }
        for attempt in &learning.attempts {
            card.add_attempt(attempt);
        }
        if !learning.solved.is_empty() {
            for entry in problems::all().iter().filter(|entry| learning.solved.contains(&entry.id)) {
                card.solved[entry.kind as usize] += 1;
            }
        }
        card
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
        let highest = self.beaten.keys().next_back().copied();
        self.levels().find(|&level| Some(level) > highest)
    }

    pub fn is_due(&self, problem: Id, today: NaiveDate) -> bool {
        self.returns.get(&problem).is_some_and(|next| next.day <= today)
    }

    fn add_game(&mut self, played: &Played) {
        if played.won == Some(true) && !played.had_head_start {
            self.beaten.entry(played.level).or_insert(played.game);
        }
        if !played.aided {
            let unrecorded = level_rating(played.level).min(FORMER_TOP_RATING);
            let against =
                played.rating.unwrap_or(allowing_for_first_move(unrecorded, played.colour, Some(Stone::Black)));
            self.games.add(against.into(), played.won.map_or(Outcomes::DRAW, outcome));
        }
    }

    fn add_attempt(&mut self, &Attempt { problem, day, clean, rating }: &Attempt) {
        self.tried.insert(problem);
        if let Some(rating) = rating {
            self.problems.add(rating.into(), outcome(clean));
        }
        let successes = match self.returns.get(&problem) {
            _ if !clean => 0,
            Some(next) if next.day <= day => next.successes + 1,
            // Solving it again before its day proves little.
            _ => return,
        };
        match INTERVALS.get(successes).and_then(|&days| day.checked_add_days(Days::new(days))) {
            Some(day) => self.returns.insert(problem, Return { day, successes }),
            None => self.returns.remove(&problem),
        };
    }
}

const fn outcome(won: bool) -> Outcomes {
    if won { Outcomes::WIN } else { Outcomes::LOSS }
}
