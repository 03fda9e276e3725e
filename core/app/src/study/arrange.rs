//! Setting up a position, stone by stone.

use gomoku_records::{NodeId, Record};
use gomoku_rules::{Board, Game, Point, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use super::{Study, share};
use crate::aim::Aim;
use crate::context::Context;
use crate::frame::{BoardScreen, Control, Crosshair, Glyph, Occasion, Panel, Status, Tone};
use crate::geometry::{Position, Window};
use crate::picture::Picture;
use crate::route::{Route, Step};
use crate::text::{Language, say};
use crate::{BoardKey, TouchPhase, narration};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Intent {
    Toggle(Point),
    Brush(Stone),
    First(Stone),
    Clear,
    Done,
}

#[derive(Debug)]
pub(crate) struct Arranging {
    rule: RuleSet,
    board: Board,
    /// The colour that a tap puts down.
    brush: Stone,
    first: Stone,
    aim: Aim,
}

impl Arranging {
    pub(super) fn open(rule: RuleSet, board: Board, first: Stone) -> Step {
        Step::Push(Route::Arrange(Box::new(Self { rule, board, brush: Stone::Black, first, aim: Aim::default() })))
    }

    fn game(&self) -> Option<Game> {
        Game::from_board(self.rule, self.board.clone(), self.first).ok()
    }

    pub fn update(&mut self, intent: Intent, context: &mut Context) -> Step {
        match intent {
            Intent::Toggle(point) => self.toggle(point, context),
            Intent::Brush(stone) => self.brush = stone,
            Intent::First(stone) => self.first = stone,
            Intent::Clear => self.board = Board::default(),
            Intent::Done => {
                let Some(game) = self.game() else { return Step::Stay };
                let mut record = Record { tree: share::tree_of(&game), ..Record::default() };
                record.info.rule = Some(self.rule);
                let study = Study::new(record, context);
                if study.tree().notes(NodeId::ROOT).is_some() {
                    study.keep(context);
                }
                return Step::Swap(Route::Study(study));
            }
        }
        Step::Stay
    }

    fn toggle(&mut self, point: Point, context: &mut Context) {
        self.board.set(point, self.board.get(point).is_none().then_some(self.brush));
        context.sound(Occasion::Stone);
    }

    pub fn touch(&mut self, phase: TouchPhase, at: Option<Position>, context: &mut Context) {
        self.aim.follow_freely(phase, at, context).into_iter().for_each(|point| self.toggle(point, context));
    }

    pub fn key(&mut self, key: BoardKey, context: &mut Context) {
        self.aim.key(key).into_iter().for_each(|point| self.toggle(point, context));
    }

    pub fn view(&self, language: Language) -> BoardScreen {
        let (game, colour) = (self.game(), |stone| narration::colour(language, stone));
        let count = |stone| self.board.stones().filter(|&(_, each)| each == stone).count();
        let counts = say!(language, "arrange-counts", black = count(Stone::Black), white = count(Stone::White));
        let (detail, tone) =
            if game.is_some() { ("arrange-how", Tone::Plain) } else { ("arrange-two-winners", Tone::Warning) };
        let status = Status {
            note: Some(say!(language, "two-facts", first = counts, second = narration::to_move(language, self.first))),
            ..Status::new(say!(language, "arrange-placing", colour = colour(self.brush)), say!(language, detail), tone)
        };
        let (brush, first) = (self.brush.opponent(), self.first.opponent());
        let controls = vec![
            Control::new(say!(language, "arrange-brush", colour = colour(brush)), Glyph::Edit, Intent::Brush(brush)),
            Control::new(say!(language, "arrange-first", colour = colour(first)), Glyph::Swap, Intent::First(first)),
            Control::new(say!(language, "arrange-clear"), Glyph::Delete, Intent::Clear),
        ];
        let done = Control::new(say!(language, "puzzle-done"), Glyph::Confirm, Intent::Done).only_if(game.is_some());
        let game = game.unwrap_or_else(|| Game::new(self.rule));
        let picture = Picture { board: &self.board, ..Picture::plain(&game) };
        let (title, panel) = (say!(language, "study-arrange"), Panel::new(status, controls, Some(done)));
        let crosshair = self.aim.shown().map(|point| Crosshair {
            spot: Window::PLAYING.spot(point),
            stone: self.board.get(point).is_none().then_some(self.brush),
        });
        let screen = picture.screen_with(language, title, panel, |point| Some(Intent::Toggle(point).into()));
        BoardScreen { crosshair, takes_keys: true, ..screen }
    }
}
