//! Where the player is on the path, and where each stage of it leads.

use chrono::NaiveDate;
use gomoku_coach::path::{Stage, rung, starts_even};
use gomoku_coach::{Weakness, lessons};
use gomoku_engine::{Level, even_start};
use gomoku_rules::{Game, RuleSet, Stone};

use super::{Context, Destination, Order, ProblemSet, Scorecard, Update};
use crate::api::LearningRoute;
use crate::saved::{Change, Colour, Learnt, Opponent, SavedGame};

impl Update<'_> {
    /// Saves the player's answer to "new or experienced", and chooses the rule set and the opponent that suit it. A
    /// newcomer's choices are left alone, unless they had said that they were experienced.
    pub fn set_experience(&mut self, is_experienced: bool) {
        if self.learning.is_experienced == Some(is_experienced) {
            return;
        }
        if is_experienced != self.scorecard.is_experienced {
            self.order(Order::Change(Change::Rule(if is_experienced { RuleSet::Renju } else { RuleSet::default() })));
            self.order(Order::Change(Change::Level(Scorecard::first_level(is_experienced))));
        }
        self.order(Order::Learn(Learnt::Experience(is_experienced)));
    }
}

impl Context {
    /// Whether to ask the player if they are new or experienced. Somebody who has already played is not asked.
    pub fn is_experience_unknown(&self) -> bool {
        let has_played = self.progress.current.is_some() || self.progress.last_colour.is_some();
        self.learning.is_experienced.is_none() && !self.learning.has_progress() && !has_played
    }

    pub fn is_done(&self, stage: Stage) -> bool {
        match stage {
            Stage::Lesson(lesson) => {
                lessons::all()[lesson].exercises().all(|exercise| self.learning.exercises.contains(exercise.prompt))
            }
            Stage::Problems(kind, count) => self.scorecard.solved(kind) >= count,
            Stage::Game(level) => self.learning.beaten.contains_key(&level),
        }
    }

    /// The first thing left to do above the highest level beaten. Nothing once the top level has been.
    pub fn next_stage(&self) -> Option<Stage> {
        let level = self.scorecard.next_level()?;
        // A newcomer plays first, and is offered the lesson only if that goes badly.
        let is_new = self.learning.games.is_empty();
        rung(level).find(|&stage| !self.is_done(stage) && (!is_new || stage == Stage::Game(level)))
    }

    pub fn destination_of(&self, stage: Stage) -> Option<Destination> {
        match stage {
            Stage::Lesson(lesson) => Some(Destination::at(LearningRoute::Lesson(lesson))),
            Stage::Problems(kind, count) => ProblemSet::Stage(kind, count).destination(self),
            Stage::Game(level) => Some(Destination::NewGame(self.path_game(level, self.settings.rule))),
        }
    }

    /// A new game against an opponent on the path.
    pub fn path_game(&self, level: Level, rule: RuleSet) -> SavedGame {
        let start = if starts_even(level) { even_start(rule, self.unix_ms) } else { Game::new(rule) };
        let given = starts_even(level).then(|| start.moves().len());
        SavedGame { given, ..SavedGame::new(self.now(), start.into(), self.computer(level), self.next_colour()) }
    }

    /// Where "next" leads. Beyond the top of the ladder there are always problems.
    pub fn next_destination(&self) -> Option<Destination> {
        self.next_stage().map_or_else(|| ProblemSet::Rated.destination(self), |stage| self.destination_of(stage))
    }

    pub fn computer(&self, level: Level) -> Opponent {
        Opponent::Computer { level, alternate: self.settings.colour == Colour::Alternate }
    }

    /// The player's colour in their next game against the computer.
    pub fn next_colour(&self) -> Stone {
        match self.settings.colour {
            Colour::Black => Stone::Black,
            Colour::White => Stone::White,
            Colour::Alternate => self.progress.last_colour.map_or(Stone::Black, Stone::opponent),
        }
    }

    /// The mistake to work on, and how often it was made in the games last reviewed.
    pub fn weakness(&self) -> Option<(Weakness, usize)> {
        let mistakes: Vec<_> = self.learning.reviews.iter().flat_map(|review| &review.mistakes).copied().collect();
        Weakness::commonest(&mistakes, self.scorecard.next_level().or_else(|| Level::all().last())?)
    }

    /// The days in a row whose problem was solved. Today's does not break the run until it is over.
    pub fn streak(&self) -> usize {
        let today = self.today();
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let days = days.skip(usize::from(!self.learning.dailies.contains(&today)));
        days.take_while(|day| self.learning.dailies.contains(day)).count()
    }
}
