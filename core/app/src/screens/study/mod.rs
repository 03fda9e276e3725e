//! The study board: a record with its variations, to step through, add to and look into. Its moves, its notes, the
//! engine's lines and the explorer each have a pane. The other screens of the Study tab are here too.

mod analysis;
pub(crate) mod arrange;
pub(crate) mod collection;
pub(crate) mod collections;
mod cursor;
mod database;
mod explorer;
mod keeping;
pub(crate) mod library;
mod menu;
mod moves;
mod notes;
mod paging;
mod results;
mod summary;
mod view;
mod walking;
mod window;

use analysis::Analysis;
use cursor::Cursor;
use database::Database;
use explorer::Explorer;
use gomoku_records::{Ending, NodeId, Position, Record, Tree};
use gomoku_rules::{Move, Point, RuleSet};
use keeping::Saving;
use menu::MenuIntent;
use notes::CommentPart;
use results::LineResult;
use serde::{Deserialize, Serialize};
use window::WindowLine;

use crate::api::studies::{BoardRoute, ExplorerChoices, Source};
use crate::api::{self, BoardKey, Command, Finding, GameId, Route, StudyRoute, Task};
use crate::board::{Aim, Picture, Touch};
use crate::saved::{SavedStudy, Shelved};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Update};

#[derive(Debug, Clone, Serialize, Deserialize)]
enum Intent {
    Place(Point),
    Pass,
    Visit(NodeId),
    /// It is relative, so that quick taps all count.
    Step(isize),
    First,
    Last,
    Variation,
    Engine(bool),
    /// Shows the start of one of the engine's lines on the board.
    Preview(Vec<Move>),
    Explorer(bool),
    CommentPart(usize),
    Rule(RuleSet),
    /// States the result of the line that ends at a node, or takes it away.
    Result(NodeId, Option<Ending>),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Study {
    /// That of its file, or of the file that its first change will give it.
    id: GameId,
    source: Source,
    saved: SavedStudy,
    saving: Saving,
    rule: RuleSet,
    cursor: Cursor,
    aim: Aim,
    /// The moves that are listed. This and the next two follow the cursor.
    window: Vec<WindowLine>,
    comment_part: CommentPart,
    result: Option<LineResult>,
    /// The model holds text that has been typed in the pane of notes.
    has_typed: bool,
    /// `None` while the engine is off.
    analysis: Option<Analysis>,
    /// `None` while the explorer is off.
    explorer: Option<Explorer>,
    /// It is empty until the explorer is first turned on.
    database: Database,
    /// While its route is this one, it goes by the database's shorter route.
    database_route: Option<BoardRoute>,
}

impl Screen for Study {
    fn route(&self) -> Route {
        let route = self.board_route();
        if self.database_route.as_ref() == Some(&route) { StudyRoute::Database } else { StudyRoute::Board(route) }
            .into()
    }

    fn view(&self, context: &Context) -> View {
        self.board(context)
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        self.aim.hide();
        if let Some(intent) = command.intent::<Intent>() {
            self.press_on_board(intent, update);
        } else if let Some(intent) = command.intent::<MenuIntent>() {
            self.press_in_menu(intent, update);
        } else if let (Some(intent), Some(explorer)) = (command.intent(), &mut self.explorer) {
            explorer.press(intent, &self.database, update);
        }
    }

    fn typed(&mut self, field: &str, text: &str, update: &mut Update<'_>) {
        self.take_note(field, text, update);
        if let Some(explorer) = &mut self.explorer {
            explorer.read_filter(update);
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        let here = self.cursor.here();
        if here.is_open()
            && let Some(point) = self.aim.follow(touch, &here.board, update)
        {
            self.play(point.into(), update);
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        match key {
            BoardKey::Earlier => self.go(self.cursor.index().saturating_sub(1), update),
            BoardKey::Later => self.go(self.cursor.index() + 1, update),
            BoardKey::Explain => self.aim.ask(&self.cursor.here().game, update),
            _ => {
                if let Some(point) = self.aim.key(key) {
                    self.play(point.into(), update);
                }
            }
        }
    }

    /// Games and collections may have come or gone while another screen was over it.
    fn shown(&mut self, update: &mut Update<'_>) {
        if let Some(explorer) = &mut self.explorer {
            explorer.read_filter(update);
            self.database.refresh(update);
        }
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        self.flush(update);
        self.database.release(update);
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        if !is_seen {
            return self.forget_typing(update);
        }
        self.catch_up(update);
        self.aim.watch(&self.cursor.here().game, update);
        if let Some(explorer) = &mut self.explorer {
            explorer.keep_searching(&mut self.database, self.cursor.here(), update);
        }
    }

    fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        self.database.listed(ids, update);
    }

    fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        self.database.loaded(id, contents);
    }

    fn task(&self) -> Option<Task> {
        self.analysis.as_ref()?.task(self.cursor.here())
    }

    fn declined(&mut self, _: &mut Update<'_>) {
        self.analysis = None;
    }

    fn found(&mut self, finding: Finding, update: &mut Update<'_>) {
        let here = self.cursor.here();
        match (finding, &mut self.analysis, &mut self.explorer) {
            (Finding::Lines(lines), Some(analysis), _) => {
                analysis.take(lines);
                if analysis.task(here).is_none() {
                    update.announce(analysis.spoken(update.language(), here.game.to_move()));
                }
            }
            (Finding::Search(number, found), _, Some(explorer)) => {
                if let Some(found) = self.database.answered(number, found) {
                    explorer.take(found, &self.database, here);
                }
            }
            _ => {}
        }
    }
}

impl Study {
    /// A saved study, at the position where it opens.
    pub fn resume(id: GameId, saved: SavedStudy) -> Self {
        let node = opening_node(&saved.record.tree);
        Self::open(id, Source::Saved(id.number), saved, node)
    }

    /// One that is saved at once.
    pub fn new(record: Record, update: &mut Update<'_>) -> Self {
        let mut study = Self::resume(update.new_id(), SavedStudy::new(update.now(), record));
        study.save(update);
        study
    }

    /// One that has no file until it is changed, shown after some moves of its main line.
    pub fn scratch(record: Record, plies: usize, update: &mut Update<'_>) -> Self {
        let main_line = record.tree.path(record.tree.end_of_line(NodeId::ROOT));
        let node = main_line[plies.min(main_line.len() - 1)];
        Self::open(update.new_id(), Source::carrying(&record), SavedStudy::new(update.now(), record), node)
    }

    /// The one at a route. If the position there has been deleted, it shows the last one on the way.
    pub fn at(route: &BoardRoute, saved: SavedStudy, update: &mut Update<'_>) -> Self {
        let id = if let Source::Saved(number) = route.source { update.own_id(number) } else { update.new_id() };
        let tree = &saved.record.tree;
        let node = route.at.as_ref().and_then(|at| at.follow(tree).pop()).unwrap_or_else(|| opening_node(tree));
        let mut study = Self::open(id, route.source.clone(), saved, node);
        study.analysis = route.has_engine.then(Analysis::default);
        study.explorer = route.explorer.map(Explorer::new);
        study
    }

    /// An empty board with its explorer on.
    pub fn of_database(update: &mut Update<'_>) -> Self {
        let mut record = Record::default();
        record.info.rule = Some(update.settings.rule);
        let mut study = Self::scratch(record, 0, update);
        study.explorer = Some(Explorer::new(ExplorerChoices::default()));
        study.database_route = Some(study.board_route());
        study
    }

    fn open(id: GameId, source: Source, saved: SavedStudy, node: NodeId) -> Self {
        let rule = saved.rule();
        let mut study = Self {
            id,
            source,
            cursor: Cursor::new(&saved.record.tree, rule, node),
            saved,
            saving: Saving::default(),
            rule,
            aim: Aim::default(),
            window: Vec::new(),
            comment_part: CommentPart::default(),
            result: None,
            has_typed: false,
            analysis: None,
            explorer: None,
            database: Database::default(),
            database_route: None,
        };
        study.arrive();
        study
    }

    fn board_route(&self) -> BoardRoute {
        BoardRoute {
            source: self.source.clone(),
            at: (self.tree().len() > 1).then(|| self.cursor.address(self.cursor.index())),
            has_engine: self.analysis.is_some(),
            explorer: self.explorer.as_ref().map(|explorer| explorer.choices),
        }
    }

    fn press_on_board(&mut self, intent: Intent, update: &mut Update<'_>) {
        match intent {
            Intent::Place(point) => self.play(point.into(), update),
            Intent::Pass => self.play(Move::Pass, update),
            Intent::Visit(node) if node != self.cursor.node() => self.visit(node, update),
            Intent::Visit(_) => {}
            Intent::Step(by) => self.go(self.cursor.index().saturating_add_signed(by), update),
            Intent::First => self.go(0, update),
            Intent::Last => self.go(self.cursor.last_index(), update),
            Intent::Variation => self.walk(Cursor::next_variation, update),
            Intent::Engine(is_on) => {
                self.analysis = is_on.then(Analysis::default);
                if is_on {
                    update.show_pane(analysis::PANE);
                }
            }
            Intent::Preview(moves) => {
                if let Some(analysis) = &mut self.analysis {
                    analysis.toggle_preview(moves);
                }
            }
            Intent::Explorer(is_on) => {
                explorer::clear_filter_fields(update);
                update.show_pane(explorer::PANE);
                self.explorer = is_on.then(|| Explorer::new(ExplorerChoices::default()));
                if is_on {
                    self.database.refresh(update);
                }
            }
            Intent::CommentPart(number) => {
                self.forget_typing(update);
                self.show_comment_part(number);
            }
            Intent::Rule(rule) => self.change_rule(rule, update),
            Intent::Result(node, ending) => self.choose_result(node, ending, update),
        }
    }

    fn change_rule(&mut self, rule: RuleSet, update: &mut Update<'_>) {
        self.rule = rule;
        self.saved.record.info.rule = Some(rule);
        self.result = None;
        self.changed(update);
        let node = self.cursor.node();
        self.cursor = Cursor::new(self.tree(), rule, self.cursor.end().node);
        self.visit(node, update);
    }
}

/// A game opens at its end, and anything with variations at its start.
fn opening_node(tree: &Tree) -> NodeId {
    let end = tree.end_of_line(NodeId::ROOT);
    if tree.path(end).len() == tree.len() { end } else { NodeId::ROOT }
}

/// A route with its record in hand, which then need not be read from a file or from the route.
fn with_record(route: StudyRoute, study: SavedStudy) -> Destination {
    Destination::Loaded(route.into(), Box::new(Shelved::Study(study)))
}

/// The numbered stones of a position in a record.
fn picture(here: &Position) -> Picture<'_> {
    Picture { board: &here.board, moves: &here.moves, fouls: here.fouls.clone(), ..Picture::numbered(&here.game) }
}
