//! The explorer: what the database and the opening book have for the position in view.

mod filter;
mod tables;

use filter::YEARS;
use gomoku_coach::Standing;
use gomoku_engine::book_moves;
use gomoku_records::{CollectionKey, Filter, Found, Hit, Position, Score, Search, Tally};
use gomoku_rules::{Point, RuleSet, Stone, Symmetry};
use serde::{Deserialize, Serialize};
use tables::ListedGame;

pub(super) use self::filter::clear_filter_fields;
use super::analysis::percent;
use super::database::Database;
use crate::api::frame::{BannerKind, Card, Glyph, MarkKind, PageRow, PageSection, Pane};
use crate::api::studies::ExplorerChoices;
use crate::api::{self, Route, StudyRoute};
use crate::board::Picture;
use crate::state::{Context, Destination, Update};
use crate::text::{Language, narration, say};

pub(super) const PANE: &str = "explorer";

/// More would bury the games, and crowd the board.
const MOVES_SHOWN: usize = 12;
const GAMES_A_PAGE: usize = 15;
const COLLECTIONS_NAMED: usize = 3;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum ExplorerIntent {
    Open(CollectionKey, Hit),
    Page(usize),
    /// Turning it off clears it.
    Filter(bool),
    Rule(Option<RuleSet>),
    Result(Option<Score>),
}

impl api::Intent for ExplorerIntent {}

/// A move that the database or the book has.
#[derive(Debug)]
struct NextMove {
    point: Point,
    tally: Tally,
    /// The mover's chances by the book.
    book: Option<String>,
}

/// What the latest search to finish has found.
#[derive(Debug)]
struct Results {
    side: Stone,
    all: Tally,
    moves: Vec<NextMove>,
    games: Vec<ListedGame>,
    /// The position has changed since. They stay in view so that the pane does not blink, but lead nowhere.
    is_stale: bool,
}

#[derive(Debug)]
pub(super) struct Explorer {
    pub choices: ExplorerChoices,
    filter: Filter,
    /// What has been typed for the years means nothing.
    are_years_wrong: bool,
    needs_search: bool,
    results: Option<Results>,
}

impl Explorer {
    pub fn new(choices: ExplorerChoices) -> Self {
        Self { choices, filter: Filter::default(), are_years_wrong: false, needs_search: true, results: None }
    }

    /// The board has come to another position.
    pub const fn arrive(&mut self) {
        self.turn_to(0);
        if let Some(results) = &mut self.results {
            results.is_stale = true;
        }
    }

    const fn turn_to(&mut self, page: usize) {
        self.choices.page = page;
        self.needs_search = true;
    }

    pub fn press(&mut self, intent: ExplorerIntent, database: &Database, update: &mut Update<'_>) {
        match intent {
            ExplorerIntent::Open(key, hit) => {
                return update.open(database.record(key, hit).map(|record| Destination::ScratchStudy(record, hit.ply)));
            }
            ExplorerIntent::Page(page) => return self.turn_to(page),
            ExplorerIntent::Filter(is_filtered) => {
                clear_filter_fields(update);
                self.choices = ExplorerChoices { is_filtered, ..ExplorerChoices::default() };
                self.filter = Filter::default();
                self.are_years_wrong = false;
            }
            ExplorerIntent::Rule(rule) if self.choices.is_filtered => self.choices.rule = rule,
            ExplorerIntent::Result(result) if self.choices.is_filtered => self.choices.result = result,
            ExplorerIntent::Rule(_) | ExplorerIntent::Result(_) => return,
        }
        self.turn_to(0);
    }

    /// Applies what the fields of the filter hold.
    pub fn read_filter(&mut self, context: &Context) {
        if !self.choices.is_filtered {
            return;
        }
        let filter = filter::typed(context);
        self.are_years_wrong = filter.years.is_none() && context.typed(YEARS).is_some_and(|it| !it.trim().is_empty());
        if filter != self.filter {
            self.filter = filter;
            // Before anything has been found, this is text that a restart has brought back along with the page.
            self.turn_to(if self.results.is_some() { 0 } else { self.choices.page });
        }
    }

    /// Starts a search if the position, the filter, the page or the games have changed since the last.
    pub fn keep_searching(&mut self, database: &mut Database, here: &Position, update: &mut Update<'_>) {
        if !database.is_ready() || !self.needs_search && !database.has_changed() {
            return;
        }
        self.needs_search = false;
        let first = self.choices.page * GAMES_A_PAGE;
        let search = Search {
            stones: here.board.stones().collect(),
            is_whites_turn: here.game.to_move() == Stone::White,
            filter: Filter { rule: self.choices.rule, result: self.choices.result, ..self.filter.clone() },
            listed: first..first + GAMES_A_PAGE,
            ..Search::default()
        };
        database.search(search, update);
    }

    pub fn take(&mut self, found: Found, database: &Database, here: &Position) {
        if self.needs_search {
            return;
        }
        if found.games.is_empty() && self.choices.page > 0 {
            return self.turn_to(0);
        }
        let listed = |(place, hit): (usize, Hit)| ListedGame::new(&database.sources.get(place)?.games, hit);
        self.results = Some(Results {
            side: here.game.to_move(),
            all: found.all,
            moves: next_moves(&found.moves, here),
            games: found.games.into_iter().filter_map(listed).collect(),
            is_stale: false,
        });
    }

    /// Marks each move with its number of games, or with the book's chances where no game goes on from here.
    pub fn mark(&self, picture: &mut Picture<'_>) {
        let Some(results) = self.results.as_ref().filter(|it| !it.is_stale && !it.moves.is_empty()) else { return };
        // Two kinds of number on one board would be mistaken for each other.
        picture.numbered_from = None;
        let has_games = results.moves[0].tally.games > 0;
        for (place, next) in results.moves.iter().enumerate() {
            let text = match next.tally.games {
                0 if has_games => break,
                0 => next.book.clone().unwrap_or_default(),
                games @ ..1000 => games.to_string(),
                games => format!("{}k", (games / 1000).min(99)),
            };
            picture.mark(next.point, if place == 0 { MarkKind::Good } else { MarkKind::Plain }, text);
        }
    }

    fn summary(&self, language: Language) -> String {
        let Some(results) = self.results.as_ref().filter(|results| !results.is_stale) else {
            return say!(language, "explorer-searching");
        };
        let games = say!(language, "explorer-games", count = results.all.games);
        match results.all.score(results.side) {
            Some(percent) => {
                let colour = narration::colour(language, results.side);
                let score = say!(language, "explorer-score", colour = colour, percent = percent);
                say!(language, "two-facts", first = games, second = score)
            }
            None if results.all.games == 0 && results.moves.is_empty() => say!(language, "explorer-nothing"),
            None => games,
        }
    }
}

/// The database's moves, and then the book's others.
fn next_moves(played: &[(Point, Tally)], here: &Position) -> Vec<NextMove> {
    let side = here.game.to_move();
    let mut moves: Vec<NextMove> = played.iter().map(|&(point, tally)| NextMove { point, tally, book: None }).collect();
    let board = &here.board;
    let keeps_position =
        |symmetry: &Symmetry| board.stones().all(|(point, stone)| board.get(symmetry.apply(point)) == Some(stone));
    let symmetries: Vec<Symmetry> = Symmetry::ALL.into_iter().filter(keeps_position).collect();
    for in_book in if here.is_open() { book_moves(&here.game) } else { Vec::new() } {
        let point = in_book.point;
        let book = Some(percent(Standing::of(gomoku_engine::Score::Estimate(in_book.score), side), side));
        // Of moves that the position's symmetry makes alike, the database gives the one with the highest index.
        let stands_for_its_twins = symmetries.iter().all(|symmetry| symmetry.apply(point).index() <= point.index());
        if let Some(known) = moves.iter_mut().find(|known| known.point == point) {
            known.book = book;
        } else if stands_for_its_twins {
            moves.push(NextMove { point, tally: Tally::default(), book });
        }
    }
    moves.truncate(MOVES_SHOWN);
    moves
}

pub(super) fn pane(language: Language, explorer: Option<&Explorer>, database: &Database) -> Pane {
    let is_on = explorer.is_some();
    let detail = explorer.map_or_else(|| say!(language, "explorer-detail"), |explorer| explorer.summary(language));
    let switch = PageRow::toggle(say!(language, "explorer-open"), detail, is_on, super::Intent::Explorer(!is_on));
    let mut sections = vec![PageSection::untitled(vec![switch])];
    if let Some(explorer) = explorer {
        if let Some(results) = explorer.results.as_ref().filter(|results| !results.moves.is_empty()) {
            sections[0].rows.push(tables::moves(language, results).into());
        }
        if let Some(percent) = database.own_percent() {
            let headline = say!(language, "database-reading", percent = percent);
            sections.push(PageSection::banner(headline, String::new(), BannerKind::Busy));
        }
        sections.push(filter::section(language, explorer));
        if let Some(results) = explorer.results.as_ref().filter(|results| !results.games.is_empty()) {
            sections.push(tables::games(language, results, explorer.choices.page));
        }
        sections.push(PageSection::untitled(vec![collections_card(language, database).into()]));
    }
    let pane = Pane::new(PANE, say!(language, "explorer-title"), sections);
    Pane { weight: if is_on { 4 } else { 2 }, selected: is_on, ..pane }
}

fn collections_card(language: Language, database: &Database) -> Card {
    let mut names: Vec<String> = database.collections().take(COLLECTIONS_NAMED).map(|it| it.name(language)).collect();
    if database.collections().nth(COLLECTIONS_NAMED).is_some() {
        names.push("…".to_owned());
    }
    let detail = if names.is_empty() { say!(language, "database-how") } else { names.join(" · ") };
    Card::new(say!(language, "database-collections"), detail, Glyph::File, Route::from(StudyRoute::Collections(0)))
}
