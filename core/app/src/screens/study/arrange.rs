//! Setting up a position, stone by stone. It is saved as a study at each change, so leaving or reloading loses nothing.

use gomoku_records::{NodeId, Record, Tree};
use gomoku_rules::{Board, Game, Point, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use crate::api::frame::{BoardScreen, Control, Crosshair, Glyph, Occasion, Panel, Status, Tone};
use crate::api::{self, BoardKey, Command, File, GameId, Route, StudyRoute};
use crate::board::{Aim, Picture, Touch, Window};
use crate::saved::{SavedStudy, Shelved};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, Question, Step, Update};
use crate::text::{Language, narration, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Toggle(Point),
    Brush(Stone),
    First(Stone),
    AskToClear,
    Clear,
    Done,
}

impl api::Intent for Intent {}

/// Where the study that keeps the position stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Keeping {
    /// It is from before a reload, and has yet to be asked for.
    ToLoad,
    Loading,
    /// It has no file.
    Unsaved,
    Saved,
}

#[derive(Debug)]
pub(crate) struct Arranging {
    /// That of the study. It is in the view's key, which is all that a reload remembers.
    id: Option<GameId>,
    keeping: Keeping,
    rule: RuleSet,
    board: Board,
    /// The colour that a tap puts down.
    brush: Stone,
    first: Stone,
    aim: Aim,
}

impl Screen for Arranging {
    fn route(&self) -> Route {
        StudyRoute::Arranging(self.id.unwrap_or_default().number).into()
    }

    fn view(&self, context: &Context) -> View {
        View::board(self.board_screen(context.language()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            _ if self.keeping == Keeping::Loading => {}
            Some(Intent::Toggle(point)) => self.toggle(point, update),
            Some(Intent::Brush(stone)) => self.brush = stone,
            Some(Intent::First(stone)) => {
                self.first = stone;
                self.save(update);
            }
            Some(Intent::AskToClear) => {
                let language = update.language();
                let accept = ("arrange-clear", Glyph::Delete, Intent::Clear.into());
                let title = say!(language, "ask-clear-board");
                update.ask(Question::new(title, say!(language, "ask-clear-board-detail"), accept, "ask-keep-stones"));
            }
            Some(Intent::Clear) => {
                self.board = Board::default();
                self.save(update);
            }
            Some(Intent::Done) if self.game().is_some() => {
                let study = match self.save(update) {
                    Some((id, study)) => Destination::ResumeStudy(id, study),
                    None => Destination::ScratchStudy(self.record(), 0),
                };
                update.go(Step::Swap(study));
            }
            Some(Intent::Done) | None => {}
        }
    }

    /// It asks storage only now, because answers go to screens that are open.
    fn shown(&mut self, update: &mut Update<'_>) {
        let id = *self.id.get_or_insert_with(|| update.new_id());
        if self.keeping == Keeping::ToLoad {
            self.keeping = Keeping::Loading;
            update.order(Order::Load(File::Study(id)));
        }
    }

    fn loaded(&mut self, _: GameId, contents: Option<Shelved>) {
        self.keeping = Keeping::Unsaved;
        let Some(Shelved::Study(study @ SavedStudy { edits: None, .. })) = contents else { return };
        self.rule = study.rule();
        self.board = study.record.tree.board(NodeId::ROOT);
        self.first = study.record.tree.to_move(NodeId::ROOT);
        if study.record == self.record() {
            self.keeping = Keeping::Saved;
        } else {
            // The study has been worked on since, so changes go into a new one.
            self.id = None;
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        self.aim.follow_freely(touch, update).into_iter().for_each(|point| self.toggle(point, update));
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        self.aim.key(key).into_iter().for_each(|point| self.toggle(point, update));
    }
}

impl Arranging {
    pub fn new(rule: RuleSet, board: Board, first: Stone) -> Self {
        Self { id: None, keeping: Keeping::Unsaved, rule, board, brush: Stone::Black, first, aim: Aim::default() }
    }

    /// The position that was being set up before a reload. `number` is the one in that view's key.
    pub fn reopened(number: u64, context: &Context) -> Self {
        let id = Some(GameId { owner: context.roster.current, number });
        Self { id, keeping: Keeping::ToLoad, ..Self::new(context.settings.rule, Board::default(), Stone::Black) }
    }

    fn has_stones(&self) -> bool {
        self.board.stones().next().is_some()
    }

    /// The position as it stands, even while both sides have five.
    fn record(&self) -> Record {
        let mut record = Record::default();
        record.info.rule = Some(self.rule);
        if self.has_stones() || self.first != Stone::Black {
            record.tree = Tree::set_up(&self.board, self.first);
        }
        record
    }

    /// Gives the study that it has saved. An empty board leaves none.
    fn save(&mut self, update: &mut Update<'_>) -> Option<(GameId, SavedStudy)> {
        let id = *self.id.get_or_insert_with(|| update.new_id());
        if !self.has_stones() {
            if self.keeping == Keeping::Saved {
                update.order(Order::Delete(File::Study(id)));
            }
            self.keeping = Keeping::Unsaved;
            return None;
        }
        let study = SavedStudy::new(update.now(), self.record());
        update.save(File::Study(id), &study);
        self.keeping = Keeping::Saved;
        Some((id, study))
    }

    fn game(&self) -> Option<Game> {
        Game::from_board(self.rule, self.board.clone(), self.first).ok()
    }

    fn toggle(&mut self, point: Point, update: &mut Update<'_>) {
        if self.keeping == Keeping::Loading {
            return;
        }
        self.board.set(point, self.board.get(point).is_none().then_some(self.brush));
        self.save(update);
        update.sound(Occasion::Stone);
    }

    fn board_screen(&self, language: Language) -> BoardScreen {
        let game = self.game();
        let colour = |stone| narration::colour(language, stone);
        let count = |stone| self.board.stones().filter(|&(_, each)| each == stone).count();
        let counts = say!(language, "arrange-counts", black = count(Stone::Black), white = count(Stone::White));
        let (detail, tone) =
            if game.is_some() { ("arrange-how", Tone::Plain) } else { ("arrange-two-winners", Tone::Warning) };
        let status = Status {
            note: Some(say!(language, "two-facts", first = counts, second = narration::to_move(language, self.first))),
            ..Status::new(say!(language, "arrange-placing", colour = colour(self.brush)), say!(language, detail), tone)
        };
        let brush = self.brush.opponent();
        let first = self.first.opponent();
        let controls = vec![
            Control::new(
                say!(language, "arrange-brush", stone = if brush == Stone::Black { "black" } else { "white" }),
                Glyph::Edit,
                Intent::Brush(brush),
            ),
            Control::new(say!(language, "arrange-first", colour = colour(first)), Glyph::Swap, Intent::First(first)),
            Control::new(say!(language, "arrange-clear"), Glyph::Delete, Intent::AskToClear).only_if(self.has_stones()),
        ];
        let done = Control::new(say!(language, "puzzle-done"), Glyph::Confirm, Intent::Done).only_if(game.is_some());
        let game = game.unwrap_or_else(|| Game::new(self.rule));
        let picture = Picture { board: &self.board, ..Picture::plain(&game) };
        let title = say!(language, "study-arrange");
        let panel = Panel::new(status, controls, Some(done));
        let crosshair = self.aim.shown().map(|point| Crosshair {
            spot: Window::PLAYING.spot(point),
            stone: self.board.get(point).is_none().then_some(self.brush),
        });
        let screen = picture.screen_with(language, title, panel, |point| Some(Intent::Toggle(point).into()));
        BoardScreen { crosshair, takes_keys: true, ..screen }
    }
}
