//! Setting up a position, stone by stone. It is the start of a study, which is saved at each change, so leaving or
//! reloading loses nothing. Editing it later changes that same study, and keeps its moves and its notes.

use gomoku_records::{Info, NodeId, Record, Tree, TreeAddress};
use gomoku_rules::{Board, Game, POINTS, Point, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use crate::api::frame::{
    Alternative, BoardScreen, Control, Crosshair, Glyph, Occasion, PageSection, Pane, Panel, Picker, Role, Status, Tone,
};
use crate::api::studies::{BoardRoute, Source};
use crate::api::{self, BoardKey, Command, File, Route, StudyRoute};
use crate::board::{Aim, Picture, Touch, Window};
use crate::saved::SavedStudy;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Question, Step, Update};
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

#[derive(Debug)]
pub(crate) struct Arranging {
    source: Source,
    /// A new one gets its date when it is first saved.
    study: SavedStudy,
    rule: RuleSet,
    board: Board,
    first: Stone,
    /// The colour that a tap puts down.
    brush: Stone,
    /// For each point, whether a move of the study needs it to be empty.
    is_needed: [bool; POINTS],
    /// The point of the last tap, if a move needs it.
    refused: Option<Point>,
    /// It has taken the place of its study's board.
    is_editing: bool,
    aim: Aim,
}

impl Screen for Arranging {
    fn route(&self) -> Route {
        StudyRoute::Arranging { source: self.source.clone(), brush: self.brush, is_editing: self.is_editing }.into()
    }

    fn view(&self, context: &Context) -> View {
        View::board(self.board_screen(context.language()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        self.refused = None;
        match command.intent() {
            Some(Intent::Toggle(point)) => self.toggle(point, update),
            Some(Intent::Brush(stone)) => self.brush = stone,
            Some(Intent::First(stone)) if stone != self.first => {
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
            Some(Intent::Done) if self.game().is_some() => self.open_study(update),
            _ => {}
        }
    }

    fn back(&mut self, update: &mut Update<'_>) {
        if self.is_editing {
            self.open_study(update);
        } else {
            update.go(Step::Pop);
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        if let Some(point) = self.aim.follow_freely(touch, update) {
            self.toggle(point, update);
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        if let Some(point) = self.aim.key(key) {
            self.toggle(point, update);
        }
    }
}

impl Arranging {
    /// Begins a new study from these stones.
    pub fn new(rule: RuleSet, board: Board, first: Stone) -> Self {
        let mut record = Record { info: Info { rule: Some(rule), ..Info::default() }, tree: Tree::default() };
        set_up(&mut record.tree, &board, first);
        let source = Source::carrying(&record);
        Self {
            board,
            ..Self::of_study(source, SavedStudy::new(chrono::DateTime::default(), record), Stone::Black, false)
        }
    }

    /// Changes the stones that a study starts from.
    pub fn of_study(source: Source, study: SavedStudy, brush: Stone, is_editing: bool) -> Self {
        let tree = &study.record.tree;
        let board = tree.board(NodeId::ROOT);
        let mut is_needed = [false; POINTS];
        let mut waiting = vec![NodeId::ROOT];
        while let Some(node) = waiting.pop() {
            if let Some(point) = tree.play(node).and_then(|(_, play)| play.point()) {
                is_needed[point.index()] = true;
            }
            waiting.extend(tree.children(node));
        }
        let first = tree.to_move(NodeId::ROOT);
        let rule = study.rule();
        Self { source, study, rule, board, first, brush, is_needed, refused: None, is_editing, aim: Aim::default() }
    }

    fn has_stones(&self) -> bool {
        self.board.stones().next().is_some()
    }

    /// An empty board with nothing else to keep leaves no file.
    fn save(&mut self, update: &mut Update<'_>) {
        let record = &mut self.study.record;
        set_up(&mut record.tree, &self.board, self.first);
        let is_worthless = self.board.stones().next().is_none()
            && record.tree.len() == 1
            && !record.tree.has_comment(NodeId::ROOT)
            && record.info == Info { rule: record.info.rule, ..Info::default() };
        let saved_id = if let Source::Saved(number) = self.source { Some(update.own_id(number)) } else { None };
        if is_worthless {
            self.source = Source::carrying(record);
            if let Some(id) = saved_id {
                update.order(Order::Delete(File::Study(id), std::mem::take(&mut self.study.revision)));
            }
            return;
        }
        let id = saved_id.unwrap_or_else(|| {
            self.study.started = update.now();
            update.new_id()
        });
        self.source = Source::Saved(id.number);
        self.study.guess = self.study.record.info.rule.is_none().then_some(self.rule);
        update.save_revised(File::Study(id), &mut self.study);
    }

    fn open_study(&mut self, update: &mut Update<'_>) {
        if !self.is_editing {
            self.save(update);
        }
        if !matches!(self.source, Source::Saved(_)) {
            self.study.started = update.now();
        }
        let route = BoardRoute { at: Some(TreeAddress::default()), ..BoardRoute::new(self.source.clone()) };
        update.go(Step::Swap(super::with_record(StudyRoute::Board(route), self.study.clone())));
    }

    /// There is none while both sides have five.
    fn game(&self) -> Option<Game> {
        Game::from_board(self.rule, self.board.clone(), self.first).ok()
    }

    fn toggle(&mut self, point: Point, update: &mut Update<'_>) {
        let is_empty = self.board.get(point).is_none();
        self.refused = (is_empty && self.is_needed[point.index()]).then_some(point);
        if self.refused.is_some() {
            return update.announce_status(self.status(update.language(), true));
        }
        self.board.set(point, is_empty.then_some(self.brush));
        self.save(update);
        update.sound(Occasion::Stone);
    }

    fn status(&self, language: Language, is_playable: bool) -> Status {
        let count = |stone| self.board.stones().filter(|&(_, each)| each == stone).count();
        let counts = say!(language, "arrange-counts", black = count(Stone::Black), white = count(Stone::White));
        match self.refused {
            Some(point) => {
                Status::new(counts, say!(language, "arrange-needed", point = point.to_string()), Tone::Warning)
            }
            None if is_playable => Status::new(counts, say!(language, "arrange-how"), Tone::Plain),
            None => Status::new(counts, say!(language, "arrange-two-winners"), Tone::Warning),
        }
    }

    fn choices(&self, language: Language) -> Pane {
        let colours = [(Stone::Black, "arrange-black"), (Stone::White, "arrange-white")];
        let brushes = colours.map(|(stone, label)| Alternative {
            stones: vec![stone],
            ..Alternative::new(say!(language, label), stone == self.brush, Intent::Brush(stone))
        });
        let turns = colours.map(|(stone, _)| {
            Alternative::new(narration::to_move(language, stone), stone == self.first, Intent::First(stone))
        });
        let rows = vec![
            Picker::chips(brushes.into()).labelled(say!(language, "arrange-stones")).into(),
            Picker::chips(turns.into()).labelled(say!(language, "arrange-turn")).into(),
        ];
        Pane::new("choices", say!(language, "study-arrange"), vec![PageSection::untitled(rows)])
    }

    fn board_screen(&self, language: Language) -> BoardScreen {
        let game = self.game();
        let clear = Control::new(say!(language, "arrange-clear"), Glyph::Delete, Intent::AskToClear);
        let done = Control::new(say!(language, "arrange-done"), Glyph::Confirm, Intent::Done);
        let panel = Panel::new(
            self.status(language, game.is_some()),
            vec![clear.with_role(Role::Destructive).only_if(self.has_stones())],
            Some(done.only_if(game.is_some())),
        );
        let game = game.unwrap_or_else(|| Game::new(self.rule));
        let picture = Picture { board: &self.board, ..Picture::plain(&game) };
        let crosshair = self.aim.shown().map(|point| Crosshair {
            spot: Window::PLAYING.spot(point),
            stone: self.board.get(point).is_none().then_some(self.brush),
        });
        let title = say!(language, "study-arrange");
        let screen = picture.screen_with(language, title, panel, |point| Some(Intent::Toggle(point).into()));
        BoardScreen { crosshair, takes_keys: true, panes: vec![self.choices(language)], ..screen }
    }
}

/// Replaces the stones that a tree starts from, and leaves its other notes.
fn set_up(tree: &mut Tree, board: &Board, first: Stone) {
    let is_usual = board.stones().next().is_none() && first == Stone::Black;
    let arranged = if is_usual { Tree::default() } else { Tree::set_up(board, first) };
    let arranged = arranged.notes(NodeId::ROOT).cloned().unwrap_or_default();
    let notes = tree.notes_mut(NodeId::ROOT);
    notes.setup = arranged.setup;
    notes.to_move = arranged.to_move;
}
