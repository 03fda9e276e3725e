//! The study board: a record with its variations, to step through, add to and have the engine look at.

pub(crate) mod arrange;
mod book;
pub(crate) mod collection;
mod database;
mod explorer;
mod keeping;
pub(crate) mod library;
mod menu;
mod results;
mod view;
mod walking;

use database::Database;
use gomoku_coach::{Line, Standing};
use gomoku_records::{Ending, NodeId, Position, Record, Tree};
use gomoku_rules::{Move, Point, RuleSet};
use serde::{Deserialize, Serialize};

use crate::api::{self, BoardKey, Command, Finding, GameId, Route, StudyRoute, Task};
use crate::board::{Aim, Touch, Window};
use crate::saved::{Amendment, SavedGame, SavedStudy, Shelved};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Question, Step, Update};
use crate::text::records;

/// A quick look, then a longer one. The engine then rests, to spare the battery.
const PASSES: [u64; 3] = [30_000, 300_000, 1_500_000];
const LINES: usize = 3;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Place(Point),
    Pass,
    Show(usize),
    /// Relative, so that quick taps all count.
    Step(isize),
    /// To the next of the moves that could stand in this one's place.
    Variation,
    Engine(bool),
    Book(bool),
    PlayOn,
    Share,
    Menu,
    Rule(RuleSet),
    Comment,
    Describe(Fact),
    /// States the result of the line being followed, or changes one that was stated at the move in view.
    Result(Option<Ending>),
    Explore,
    AddToHomework,
    Review,
    Arrange,
    Promote,
    AskToPrune,
    Prune,
    AskToDelete,
    Delete,
}

impl api::Intent for Intent {}

/// What can be typed about a study as a whole.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Fact {
    Title,
    Black,
    White,
}

/// What is showing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sheet {
    Board,
    Menu,
    Explorer,
}

/// What the engine has made of the position so far.
#[derive(Debug, Default)]
struct Analysis {
    lines: Vec<Line>,
    passes: usize,
}

#[derive(Debug)]
pub(crate) struct Study {
    id: GameId,
    saved: SavedStudy,
    rule: RuleSet,
    /// The line being followed, from the root to its end, and the place in it.
    line: Vec<NodeId>,
    index: usize,
    here: Position,
    aim: Aim,
    /// `None` while the engine is off.
    analysis: Option<Analysis>,
    shows_book: bool,
    /// `None` until the explorer is first opened.
    database: Option<Database>,
    sheet: Sheet,
}

impl Screen for Study {
    fn route(&self) -> Route {
        StudyRoute::Saved(self.id.number).into()
    }

    fn view(&self, context: &Context) -> View {
        match (self.sheet, &self.database) {
            (Sheet::Menu, _) => View { leaf: 1, ..View::page(self.menu(context.language())) },
            (Sheet::Explorer, Some(database)) => {
                let key = format!("explorer{}", 1000 * database.page + self.index);
                View { leaf: 1, ..View::page(self.explorer(database, context.language())) }
            }
            _ => View { key_help: "keys-study", ..View::board(self.board(context)) },
        }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return self.press_in_explorer(command, update) };
        let language = update.language();
        self.aim.hide();
        self.sheet = match intent {
            Intent::Menu => Sheet::Menu,
            Intent::Rule(_)
            | Intent::Comment
            | Intent::Describe(_)
            | Intent::Result(_)
            | Intent::AskToPrune
            | Intent::AskToDelete => self.sheet,
            _ => Sheet::Board,
        };
        match intent {
            Intent::Place(point) => self.play(point.into(), update),
            Intent::Pass => self.play(Move::Pass, update),
            Intent::Show(index) if index != self.index => self.show(index, update),
            Intent::Step(by) => self.show(self.index.saturating_add_signed(by), update),
            Intent::Variation => self.show_next_variation(update),
            Intent::Engine(is_on) => self.analysis = is_on.then(Analysis::default),
            Intent::Book(is_on) => {
                self.shows_book = is_on;
                self.analysis.take_if(|_| is_on);
                self.database.take_if(|_| is_on);
                update.announce_status(self.status(language));
            }
            Intent::PlayOn if self.here.is_open() => {
                let game = self.here.game.clone();
                update.push(Destination::NewGame(SavedGame::from_position(update.now(), game, update.settings.level)));
            }
            Intent::Share => update.push(self.sharing()),
            Intent::Rule(rule) => {
                (self.rule, self.saved.record.info.rule) = (rule, Some(rule));
                self.go(self.index);
                self.changed(update);
            }
            Intent::Result(ending) => self.choose_result(ending, update),
            Intent::Review => update.push(Destination::ReviewLine(self.saved.record.clone(), self.end(), self.rule)),
            Intent::Arrange => {
                update.push(Destination::Arrange(self.rule, self.here.board.clone(), self.here.game.to_move()));
            }
            Intent::Explore => self.explore(update),
            Intent::AddToHomework if self.here.is_open() => {
                update.push(Destination::Checking(vec![self.here.game.clone()]));
            }
            Intent::Promote => self.change_lines(self.node(), Amendment::Promote, update),
            Intent::AskToPrune if self.index > 0 => {
                update.ask(Question::delete(language, "ask-delete-variation", Intent::Prune));
            }
            Intent::Prune => self.prune(update),
            Intent::AskToDelete => update.ask(Question::delete(language, "ask-delete-study", Intent::Delete)),
            Intent::Delete => {
                self.delete(update);
                update.go(Step::Pop);
            }
            _ => {}
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Comment) => {
                self.sheet = Sheet::Board;
                self.amend(self.node(), Amendment::Comment(text.trim().to_owned()), update);
            }
            Some(Intent::Describe(fact)) => {
                let info = &mut self.saved.record.info;
                let stored = match fact {
                    Fact::Title => &mut info.title,
                    Fact::Black => &mut info.black,
                    Fact::White => &mut info.white,
                };
                // A long one's field holds only its start, and saving that must not cut off the rest.
                if text != records::brief(stored) {
                    *stored = text.split_whitespace().collect::<Vec<_>>().join(" ");
                    self.changed(update);
                }
            }
            _ => self.submit_in_explorer(command, text),
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        if self.here.is_open()
            && self.sheet == Sheet::Board
            && let Some(point) = self.aim.follow(touch, &self.here.board, update)
        {
            self.play(point.into(), update);
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        match key {
            _ if self.sheet != Sheet::Board => {}
            BoardKey::Earlier => self.show(self.index.saturating_sub(1), update),
            BoardKey::Later => self.show(self.index + 1, update),
            BoardKey::Explain => self.aim.ask(&self.here.game, update),
            _ => self.aim.key(key).into_iter().for_each(|point| self.play(point.into(), update)),
        }
    }

    fn back(&mut self, update: &mut Update<'_>) {
        if std::mem::replace(&mut self.sheet, Sheet::Board) == Sheet::Board {
            update.go(Step::Pop);
        }
    }

    /// It asks storage only now, because answers go to screens that are open.
    fn shown(&mut self, update: &mut Update<'_>) {
        if self.sheet == Sheet::Explorer {
            self.explore(update);
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        if is_seen {
            self.aim.watch(&self.here.game, update);
        }
    }

    fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        if let Some(database) = &mut self.database {
            database.listed(&ids, update);
            database.search(&self.here);
        }
    }

    fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        if let Some(database) = &mut self.database {
            database.loaded(id, contents);
            database.search(&self.here);
        }
    }

    fn task(&self) -> Option<Task> {
        let nodes = *PASSES.get(self.analysis.as_ref().filter(|_| self.here.is_open())?.passes)?;
        Some(Task::Lines { game: self.here.game.clone(), count: LINES, nodes })
    }

    fn found(&mut self, finding: Finding, update: &mut Update<'_>) {
        let (Finding::Lines(lines), Some(analysis)) = (finding, &mut self.analysis) else { return };
        let is_proved = lines.first().is_none_or(|best| matches!(best.standing, Standing::Won(_)));
        *analysis = Analysis { lines, passes: if is_proved { PASSES.len() } else { analysis.passes + 1 } };
        if self.task().is_none() {
            self.engine_note(update.language()).into_iter().for_each(|note| update.announce(note));
        }
    }
}

/// How far along its main line a record opens: a game at its end, and anything with variations at its start.
fn opening_index(tree: &Tree) -> usize {
    let length = tree.path(tree.end_of_line(NodeId::ROOT)).len();
    if length == tree.len() { length - 1 } else { 0 }
}

impl Study {
    pub fn resume(id: GameId, saved: SavedStudy) -> Self {
        let rule = saved.rule();
        let tree = &saved.record.tree;
        let line = tree.path(tree.end_of_line(NodeId::ROOT));
        let index = opening_index(tree);
        let here = Position::at(tree, line[index], rule);
        let aim = Aim::default();
        Self {
            id,
            saved,
            rule,
            line,
            index,
            here,
            aim,
            analysis: None,
            shows_book: false,
            database: None,
            sheet: Sheet::Board,
        }
    }

    /// One that is saved at once.
    pub fn new(record: Record, update: &mut Update<'_>) -> Self {
        let mut study = Self::resume(update.new_id(), SavedStudy::new(update.now(), record));
        study.save(update);
        study
    }

    /// One that has no file until it is changed, shown after some of its moves.
    pub fn scratch(record: Record, plies: usize, update: &mut Update<'_>) -> Self {
        let mut study = Self::resume(update.new_id(), SavedStudy::new(update.now(), record));
        study.go(plies);
        study
    }

    fn sharing(&self) -> Destination {
        let study = self.saved.clone();
        let diagram = self.picture().diagram(Window::PLAYING).into();
        Destination::Share { study, shown: self.node(), end: self.end(), diagram }
    }
}
