//! One turning point on the board, where the better line and the game's own can each be stepped through.

use gomoku_coach::{Fault, Promise, Review, TurningPoint};
use gomoku_rules::{Game, Move};
use serde::{Deserialize, Serialize};

use super::words;
use crate::api::frame::{BoardScreen, Control, Glyph, MarkKind, Panel, RowKind, Status, Tone};
use crate::api::{self, BoardKey, Command, GameRoute, Route};
use crate::board::Picture;
use crate::saved::{Learnt, SavedGame};
use crate::screens::parts::Stepper;
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, Sides, Update};
use crate::text::{Language, narration, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    /// Another turning point, by its place among them.
    Show(usize),
    /// A number of moves into the line.
    Go(usize),
    Step(isize),
    /// To the better line if true, and otherwise to the game's.
    Follow(bool),
    TryAgain,
    Save,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Moment {
    review: Review,
    /// The moves of the record before the game under review, which count in its numbers.
    earlier: usize,
    index: usize,
    sides: Sides,
    follows_better: bool,
    /// How many moves of the line are on the board.
    shown: usize,
}

impl Screen for Moment {
    fn route(&self) -> Route {
        GameRoute::History.into()
    }

    fn view(&self, context: &Context) -> View {
        View { key_help: "keys-replay", ..View::board(self.board(context)) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Show(index)) if index < self.review.turning_points().len() => {
                (self.index, self.follows_better) = (index, true);
                self.go(0, update);
            }
            Some(Intent::Go(shown)) => self.go(shown, update),
            Some(Intent::Step(by)) => self.go(self.shown.saturating_add_signed(by), update),
            Some(Intent::Follow(better)) => {
                self.follows_better = better;
                self.go(1, update);
            }
            Some(Intent::TryAgain) => {
                let game = self.review.game().until(self.turn().ply);
                let level = self.sides.computer.unwrap_or(update.settings.level);
                let near = self.sides.own_colour.unwrap_or(game.to_move());
                let saved = SavedGame { near, ..SavedGame::from_position(update.now(), game, level) };
                update.push(Destination::NewGame(saved));
            }
            Some(Intent::Save) if self.is_saved(update) == Some(false) => {
                self.review
                    .problem(self.turn())
                    .into_iter()
                    .for_each(|it| update.order(Order::Learn(Learnt::Saved(it))));
                update.announce(say!(update.language(), "review-saved"));
            }
            _ => {}
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        self.go(key.along(self.shown, self.line().len()), update);
    }
}

/// The position before the move, with the move, what it overlooked, and the better move.
pub(super) fn picture<'a>(before: &'a Game, game: &Game, turn: &TurningPoint) -> Picture<'a> {
    let mut picture = Picture::plain(before);
    let played = game.moves()[turn.ply].point();
    match &turn.fault {
        Fault::MissedFive(shape)
        | Fault::MissedFour(shape)
        | Fault::LeftThree(shape)
        | Fault::MissedOpenFour(shape)
        | Fault::SlowWin(shape) => {
            picture.line(RowKind::Noted, std::slice::from_ref(shape));
        }
        Fault::DeadLine(shape) => picture.line(RowKind::Void, std::slice::from_ref(shape)),
        Fault::Foul(_) => {
            played
                .and_then(|at| before.board().foul(at))
                .into_iter()
                .for_each(|foul| picture.line(RowKind::Foul, &foul.shapes));
        }
        Fault::MissedWin { .. } | Fault::UnclearWin | Fault::AllowedWin { .. } | Fault::Slip => {}
    }
    if let Some(better) = turn.better.moves[0].point().filter(|_| turn.promise != Promise::NoDefenceFound) {
        picture.mark(better, MarkKind::Good, "1");
    }
    if let Some(played) = played {
        picture.mark(played, MarkKind::Bad, "?");
    }
    picture
}

impl Moment {
    pub fn new(review: Review, earlier: usize, index: usize, sides: Sides) -> Option<Self> {
        (index < review.turning_points().len()).then_some(Self {
            review,
            earlier,
            index,
            sides,
            follows_better: true,
            shown: 0,
        })
    }

    fn turn(&self) -> &TurningPoint {
        &self.review.turning_points()[self.index]
    }

    fn line(&self) -> &[Move] {
        if self.follows_better { &self.turn().better.moves } else { &self.review.game().moves()[self.turn().ply..] }
    }

    /// The game as it is on the board.
    fn position(&self) -> Game {
        let mut position = self.review.game().until(self.turn().ply);
        for &next in &self.line()[..self.shown] {
            position.play(next).expect("both lines have been played out before");
        }
        position
    }

    fn go(&mut self, shown: usize, update: &mut Update<'_>) {
        self.shown = shown.min(self.line().len());
        update.announce_status(self.status(update.language(), &self.position()));
    }

    /// `None` if it would make no problem.
    fn is_saved(&self, context: &Context) -> Option<bool> {
        let id = self.review.problem(self.turn())?.id();
        Some(context.learning.saved.iter().any(|saved| saved.id() == id))
    }

    fn status(&self, language: Language, position: &Game) -> Status {
        let (game, turn) = (self.review.game(), self.turn());
        let (fault, better) = (words::fault(language, game, turn), words::better(language, turn));
        let (headline, note, detail) = if self.shown == 0 {
            (words::heading(language, game, turn, self.earlier), fault, better)
        } else {
            let last_move = narration::last_move(language, position).unwrap_or_default();
            (self.place(language), if self.follows_better { better } else { fault }, last_move)
        };
        Status { note: Some(note), ..Status::new(headline, detail, Tone::Plain) }
    }

    /// Which line this is, and how far along it.
    fn place(&self, language: Language) -> String {
        let id = if self.follows_better { "review-better-place" } else { "review-played-place" };
        say!(language, id, number = self.shown, total = self.line().len())
    }

    fn board(&self, context: &Context) -> BoardScreen {
        let (language, turn, length) = (context.language(), self.turn(), self.line().len());
        let total = self.review.turning_points().len();
        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        let is_saved = self.is_saved(context);
        let (label, glyph) =
            if is_saved == Some(true) { ("review-saved", Glyph::Confirm) } else { ("review-save", Glyph::Bookmark) };
        let other_line = if self.follows_better { "review-played" } else { "review-better" };
        let stepper = Stepper { shown: self.shown, length };
        let [previous, next] = stepper.controls(language, Intent::Step);
        let controls = vec![
            control(other_line, Glyph::Swap, Intent::Follow(!self.follows_better)),
            previous,
            next,
            control(label, glyph, Intent::Save).only_if(is_saved == Some(false)),
        ];
        let timeline = Some(stepper.timeline(self.place(language), Intent::Go));
        let position = self.position();
        let try_again = Some(control("review-try-again", Glyph::Play, Intent::TryAgain));
        let panel = Panel { timeline, ..Panel::new(self.status(language, &position), controls, try_again) };
        let tools = vec![
            control("review-earlier", Glyph::First, Intent::Show(self.index.saturating_sub(1))).only_if(self.index > 0),
            control("review-later", Glyph::Last, Intent::Show(self.index + 1)).only_if(self.index + 1 < total),
        ];
        let picture = if self.shown == 0 {
            picture(&position, self.review.game(), turn)
        } else {
            Picture { numbered_from: Some(turn.ply), ..Picture::plain(&position) }
        };
        let title = say!(language, "review-moment", number = self.index + 1, total = total);
        BoardScreen { tools, takes_keys: true, ..picture.screen(language, title, panel) }
    }
}
