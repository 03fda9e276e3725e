//! The review of a game: a board, and beside it a chart, the moments that changed the game, and its moves.

mod board;
mod chart;
mod panes;
mod report;
mod words;

use gomoku_coach::{Promise, Review, Standing, TurningPoint, Weakness};
use gomoku_records::{NodeId, Position, Record};
use gomoku_rules::{Game, Move, RuleSet, Stone};
pub use report::ReviewReport;
use serde::{Deserialize, Serialize};
use words::Narrator;

use crate::api::{self, BoardKey, Branch, Command, Finding, GameRoute, GameSource, ReviewPlace, Route, Task};
use crate::saved::{Learnt, Opponent, Reviewed, SavedGame, WrittenGame};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Destination, Order, Update};
use crate::text::{Language, narration, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    /// To the game after this many moves.
    Show(usize),
    /// To a line of the turning point that ends this many moves of the game, and so many moves into that line.
    Follow(usize, Branch, usize),
    /// Along the game, or along the line that is being followed.
    Step(isize),
    EarlierMoment,
    LaterMoment,
    TryAgain,
    /// Saves the turning point that ends this many moves as a problem.
    Save(usize),
    /// The lesson if true, and otherwise the problems.
    Remedy(bool),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Reviewing {
    source: GameSource,
    saved: SavedGame,
    /// How many moves of a record came before the game, which count in its numbers.
    moves_before: usize,
    review: Review,
    /// Who stood better in the last positions of the game, as far back as the review has looked.
    standings: Vec<Standing>,
    place: ReviewPlace,
}

/// A line that leaves the game at a turning point.
struct Variation<'a> {
    branch: Branch,
    /// How many of the game's moves come before it.
    start: usize,
    moves: &'a [Move],
}

impl<'a> Variation<'a> {
    /// Nothing, if the review has no such line to offer.
    fn of(turn: &'a TurningPoint, branch: Branch) -> Option<Self> {
        let (start, moves) = match branch {
            Branch::Better if turn.promise == Promise::NoDefenceFound => return None,
            Branch::Better => (turn.ply, &turn.better.moves),
            Branch::Refutation => (turn.ply + 1, &turn.loses_to),
        };
        (!moves.is_empty()).then_some(Self { branch, start, moves })
    }
}

impl Screen for Reviewing {
    fn route(&self) -> Route {
        GameRoute::Review(self.source.clone(), self.place).into()
    }

    fn view(&self, context: &Context) -> View {
        View { key_help: "keys-replay", ..View::board(self.board(context)) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        match intent {
            Intent::Show(shown) => self.go(shown, None, update),
            Intent::Follow(shown, branch, count) => self.go(shown, Some((branch, count)), update),
            Intent::Step(by) => self.go_along(|place, _| place.saturating_add_signed(by), update),
            Intent::EarlierMoment => self.go(self.earlier_moment().unwrap_or(self.moves_shown()), None, update),
            Intent::LaterMoment => self.go(self.later_moment().unwrap_or(self.moves_shown()), None, update),
            Intent::TryAgain => self.try_again(update),
            Intent::Save(shown) if shown == self.moves_shown() => self.save_problem(update),
            Intent::Save(_) => {}
            Intent::Remedy(is_lesson) => update.open(parts::remedy(update, is_lesson)),
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        self.go_along(|place, length| key.along(place, length), update);
    }

    fn task(&self) -> Option<Task> {
        (!self.review.is_finished()).then(|| Task::Review(self.review.clone()))
    }

    fn found(&mut self, finding: Finding, update: &mut Update<'_>) {
        let Finding::Review(review) = finding else { return };
        self.review = *review;
        self.standings = self.review.standings();
        if !self.review.is_finished() {
            return;
        }
        // A player who has begun to look through the game is left where they are.
        if self.place.shown.is_none() {
            self.place.shown = self.moments().iter().find(|turn| turn.rank == 0).map(|turn| turn.ply + 1);
        }
        update.announce(self.narrator(update.language()).story());
        // Anybody can write a game into an address. Of those with no file, only one from the server is the player's own.
        let was_played = matches!(self.source, GameSource::File(_))
            || self.saved.opponent == Opponent::Online && self.saved.started <= update.now();
        if let Some(colour) = self.saved.own_colour().filter(|_| was_played) {
            let own = self.moments().iter().filter(|turn| self.game().mover(turn.ply) == colour);
            let mistakes = own.map(|turn| Weakness::of(&turn.fault)).collect();
            update.order(Order::Learn(Learnt::Reviewed(Reviewed { started: self.saved.started, mistakes })));
        }
    }
}

impl Reviewing {
    pub fn new(source: GameSource, WrittenGame { saved, moves_before, .. }: WrittenGame, place: ReviewPlace) -> Self {
        let given = saved.contest.opening().stones().len().max(saved.given.unwrap_or(0));
        let review = Review::new(saved.game().clone(), given);
        Self { source, saved, moves_before, review, standings: Vec::new(), place }
    }

    /// The review of the line of a record that ends at a node. Neither side is the player's own.
    pub fn of_line(record: &Record, end: NodeId, rule: RuleSet) -> Self {
        let (moves_before, game) = Position::at(&record.tree, end, rule).main_game();
        let given = record.info.stones_given().saturating_sub(moves_before);
        let saved = SavedGame::new(chrono::DateTime::default(), game.into(), Opponent::Friend, Stone::Black);
        let saved = SavedGame { given: Some(given).filter(|&given| given > 0), ..saved };
        let written = WrittenGame { saved, moves_before, link: None };
        Self::new(GameSource::Written(written.words()), written, ReviewPlace::default())
    }

    const fn narrator(&self, language: Language) -> Narrator<'_> {
        Narrator { language, saved: &self.saved, review: &self.review, moves_before: self.moves_before }
    }

    const fn game(&self) -> &Game {
        self.review.game()
    }

    fn length(&self) -> usize {
        self.game().moves().len()
    }

    /// How many of the game's moves the player has come through.
    fn moves_shown(&self) -> usize {
        self.place.shown.unwrap_or(usize::MAX).min(self.length())
    }

    fn moments(&self) -> &[TurningPoint] {
        self.review.turning_points()
    }

    /// The turning point that ends this many moves.
    fn moment_at(&self, shown: usize) -> Option<&TurningPoint> {
        self.moments().iter().find(|turn| turn.ply + 1 == shown)
    }

    fn moment(&self) -> Option<&TurningPoint> {
        self.moment_at(self.moves_shown())
    }

    fn earlier_moment(&self) -> Option<usize> {
        self.moments().iter().map(|turn| turn.ply + 1).rfind(|&shown| shown < self.moves_shown())
    }

    fn later_moment(&self) -> Option<usize> {
        self.moments().iter().map(|turn| turn.ply + 1).find(|&shown| shown > self.moves_shown())
    }

    /// The line that is being followed, and how many of its moves are on the board.
    fn followed(&self) -> Option<(Variation<'_>, usize)> {
        let (branch, count) = self.place.branch.filter(|&(_, count)| count > 0)?;
        let variation = Variation::of(self.moment()?, branch)?;
        let count = count.min(variation.moves.len());
        Some((variation, count))
    }

    /// The stones on the board. A turning point is shown as it was just before its move.
    fn position(&self) -> Game {
        let Some((variation, count)) = self.followed() else {
            return self.game().until(self.moment().map_or(self.moves_shown(), |turn| turn.ply));
        };
        let mut position = self.game().until(variation.start).unfinished();
        for &next in &variation.moves[..count] {
            position.play(next).expect("the review has played its lines out");
        }
        position
    }

    fn go(&mut self, shown: usize, branch: Option<(Branch, usize)>, update: &mut Update<'_>) {
        self.place = ReviewPlace { shown: Some(shown.min(self.length())), branch };
        self.place.branch = self.followed().map(|(variation, count)| (variation.branch, count));
        let language = update.language();
        let status = self.status(language, &self.position());
        let moment = self.moment().filter(|_| self.place.branch.is_none());
        let fault = moment.map(|turn| self.narrator(language).fault(turn));
        update.announce(narration::spoken([Some(status.headline), fault, Some(status.detail)]));
    }

    /// `step` is given the place in the game, or in the line that is being followed, and the length of that.
    fn go_along(&mut self, step: impl Fn(usize, usize) -> usize, update: &mut Update<'_>) {
        match self.followed() {
            Some((variation, count)) => {
                let branch = (variation.branch, step(count, variation.moves.len()));
                self.go(self.moves_shown(), Some(branch), update);
            }
            None => self.go(step(self.moves_shown(), self.length()), None, update),
        }
    }

    /// In a game of their own the player keeps their colour, and a computer opponent keeps its level.
    fn try_again(&self, update: &mut Update<'_>) {
        let game = self.position().unfinished();
        if game.outcome().is_some() {
            return;
        }
        let level = self.saved.computer_playing(self.saved.near.opponent()).unwrap_or(update.settings.level);
        let near = self.saved.own_colour().unwrap_or(game.to_move());
        update.push(Destination::NewGame(SavedGame { near, ..SavedGame::from_position(update.now(), game, level) }));
    }

    /// Whether the turning point on the board is among the player's problems. It is nothing if it would make none.
    fn is_problem_saved(&self, context: &Context) -> Option<bool> {
        let id = self.review.problem(self.moment()?)?.id();
        Some(context.learning.saved.iter().any(|saved| saved.id() == id))
    }

    fn save_problem(&self, update: &mut Update<'_>) {
        if self.is_problem_saved(update) == Some(false)
            && let Some(problem) = self.moment().and_then(|turn| self.review.problem(turn))
        {
            update.order(Order::Learn(Learnt::Saved(problem)));
            update.announce(say!(update.language(), "review-saved"));
        }
    }
}
