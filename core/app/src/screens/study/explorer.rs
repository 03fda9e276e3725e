//! The database on the study board: who has played the position in view, and what happened.

use gomoku_engine::book_moves;
use gomoku_records::{Filter, Hit, Record, Score, Tally};
use gomoku_rules::{Point, RuleSet};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::database::{Database, Found, Source};
use super::{Sheet, Study};
use crate::api::frame::{
    Alternative, BannerKind, Card, Control, Field, FieldKind, Glyph, Illustration, MarkKind, Page, PageRow,
    PageSection, Picker,
};
use crate::api::{self, Command, File, GameId};
use crate::board::Picture;
use crate::screens::parts::PageRange;
use crate::state::{Destination, Order, Question, Update};
use crate::text::{Language, narration, records, say};

/// More would bury the games, and crowd the board.
const MOVES_SHOWN: usize = 12;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Play(Point),
    /// With the place of its source.
    Open(usize, Hit),
    Page(usize),
    /// Turning it off clears it.
    Filter(bool),
    Rule(Option<RuleSet>),
    Result(Option<Score>),
    AskToDelete(GameId),
    Delete(GameId),
    // The buttons of fields.
    Player,
    Event,
    Years,
}

impl api::Intent for Intent {}

impl Study {
    /// An empty board, under its explorer.
    pub fn of_database(update: &mut Update<'_>) -> Self {
        let mut record = Record::default();
        record.info.rule = Some(update.settings.rule);
        Self { sheet: Sheet::Explorer, ..Self::scratch(record, 0, update) }
    }

    pub(super) fn explore(&mut self, update: &mut Update<'_>) {
        self.database.get_or_insert_with(|| Database::open(update));
        (self.sheet, self.shows_book) = (Sheet::Explorer, false);
    }

    pub(super) fn press_in_explorer(&mut self, command: &Command, update: &mut Update<'_>) {
        let (Some(intent), Some(database)) = (command.intent(), &mut self.database) else { return };
        match intent {
            Intent::Play(point) => {
                self.sheet = Sheet::Board;
                return self.play(point.into(), update);
            }
            Intent::Open(source, hit) => {
                return update
                    .open(database.record(source, hit).map(|record| Destination::ScratchStudy(record, hit.ply)));
            }
            Intent::AskToDelete(id) => {
                return update.ask(Question::delete(update.language(), "ask-delete-collection", Intent::Delete(id)));
            }
            Intent::Delete(id) => {
                update.order(Order::Delete(File::Collection(id)));
                database.forget(id);
            }
            Intent::Filter(on) => (database.shows_filter, database.filter) = (on, Filter::default()),
            Intent::Rule(rule) => database.filter.rule = rule,
            Intent::Result(result) => database.filter.result = result,
            _ => {}
        }
        database.page = if let Intent::Page(page) = intent { page } else { 0 };
        database.search(&self.here);
    }

    pub(super) fn submit_in_explorer(&mut self, command: &Command, text: &str) {
        let (Some(intent), Some(database)) = (command.intent(), &mut self.database) else { return };
        match intent {
            Intent::Player => text.trim().clone_into(&mut database.filter.player),
            Intent::Event => text.trim().clone_into(&mut database.filter.event),
            Intent::Years => {
                database.filter.years = years(text);
                database.are_years_wrong = database.filter.years.is_none() && !text.trim().is_empty();
            }
            _ => return,
        }
        database.page = 0;
        database.search(&self.here);
    }

    /// The engine's lines take its place while they are shown.
    fn found(&self) -> Option<&Found> {
        self.database.as_ref().filter(|_| self.analysis.is_none())?.found.as_ref()
    }

    pub(super) fn draw_database(&self, picture: &mut Picture<'_>) {
        let Some(found) = self.found() else { return };
        // Two kinds of number on one board would be mistaken for each other.
        picture.numbered_from.take_if(|_| !found.moves.is_empty());
        for (place, &(point, Tally { games, .. })) in found.moves.iter().take(MOVES_SHOWN).enumerate() {
            let count = if games < 1000 { games.to_string() } else { format!("{}k", (games / 1000).min(99)) };
            picture.mark(point, if place == 0 { MarkKind::Good } else { MarkKind::Plain }, count);
        }
    }

    pub(super) fn database_note(&self, language: Language) -> Option<String> {
        let tally = self.tally(language, self.found()?.all);
        Some(reading_note(self.database.as_ref()?, language).unwrap_or(tally))
    }

    fn tally(&self, language: Language, tally: Tally) -> String {
        let (side, games) = (self.here.game.to_move(), say!(language, "explorer-games", count = tally.games));
        let Some(percent) = tally.score(side) else { return games };
        let score = say!(language, "explorer-score", colour = narration::colour(language, side), percent = percent);
        say!(language, "two-facts", first = games, second = score)
    }

    pub(super) fn explorer(&self, database: &Database, language: Language) -> Page {
        let title = say!(language, "explorer-title");
        let Some(found) = &database.found else {
            return Page::new(
                title,
                vec![PageSection::banner(say!(language, "record-busy"), String::new(), BannerKind::Busy)],
                Vec::new(),
            );
        };
        let position = PageRow::Figures {
            figures: vec![Illustration {
                diagram: self.picture().cropped(),
                title: narration::to_move(language, self.here.game.to_move()),
                caption: self.tally(language, found.all),
            }],
        };
        let games = found
            .games
            .iter()
            .filter_map(|&(source, hit)| Some(game_card(language, &database.record(source, hit)?, source, hit)));
        let mut sources: Vec<_> =
            database.sources.iter().filter_map(|source| collection_row(language, source)).collect();
        let own = say!(language, "explorer-games", count = database.own_count());
        sources.push(PageRow::Paragraph { text: say!(language, "database-own", games = own) });
        sources.push(PageRow::Paragraph { text: say!(language, "database-how") });
        let progress = reading_note(database, language).map(|headline| PageRow::Banner {
            headline,
            detail: String::new(),
            kind: BannerKind::Busy,
        });
        let sections = [
            PageSection::untitled(progress.into_iter().chain([position]).collect()),
            PageSection::titled(say!(language, "explorer-moves"), self.move_rows(found, language)),
            PageSection::untitled(filter_rows(database, language)),
            PageSection::titled(say!(language, "explorer-list"), games.collect()),
            PageSection::titled(say!(language, "database-collections"), sources),
        ];
        let footer = PageRange::new(database.page, found.all.games).footer(
            language,
            ["history-newer", "history-older"],
            Intent::Page,
        );
        Page::new(title, sections.into_iter().filter(|section| !section.rows.is_empty()).collect(), footer)
    }

    fn move_rows(&self, found: &Found, language: Language) -> Vec<PageRow> {
        let book = if self.here.is_open() { book_moves(&self.here.game) } else { Vec::new() };
        let row = |&(point, tally): &(Point, Tally)| {
            let mut card = Card::new(point.to_string(), self.tally(language, tally), Glyph::Play, Intent::Play(point));
            let in_book = book.iter().find(|next| next.point == point);
            card.details.extend(in_book.map(|&next| say!(language, "explorer-book", percent = self.percent(next))));
            card.into()
        };
        found.moves.iter().take(MOVES_SHOWN).map(row).collect()
    }
}

/// Like `2019`, or `2015-2019`.
fn years(text: &str) -> Option<(u16, u16)> {
    let text: String = text.nfkc().collect();
    let numbers = text.split(|sign: char| !sign.is_ascii_digit()).filter(|digits| !digits.is_empty());
    match numbers.map(|digits| digits.parse().ok().filter(|_| digits.len() == 4)).collect::<Option<Vec<u16>>>()?[..] {
        [year] => Some((year, year)),
        [one, other] => Some((one.min(other), one.max(other))),
        _ => None,
    }
}

fn game_card(language: Language, Record { info, tree }: &Record, source: usize, hit: Hit) -> PageRow {
    let facts = |facts: [String; 2]| facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ");
    let result = info.result.map(|ending| narration::result(language, ending.winner)).unwrap_or_default();
    let length = say!(language, "move-count", count = tree.len() - 1);
    let mut card =
        Card::new(records::players(language, info), facts([result, length]), Glyph::Study, Intent::Open(source, hit));
    let occasion = facts([&info.event, &info.date].map(|fact| records::brief(fact)));
    card.details.extend((!occasion.is_empty()).then_some(occasion));
    card.into()
}

/// While this is shown, the counts leave some of the player's own games out.
fn reading_note(database: &Database, language: Language) -> Option<String> {
    Some(say!(language, "database-reading", percent = database.own_percent()?))
}

fn collection_row(language: Language, source: &Source) -> Option<PageRow> {
    let id = source.id?;
    let games = say!(language, "explorer-games", count = source.games.count());
    let name = if source.name.is_empty() { say!(language, "database-pasted") } else { source.name.clone() };
    let repeats = source.is_repeat.iter().filter(|&&is_repeat| is_repeat).count();
    let mut card = Card::new(name, games, Glyph::Delete, Intent::AskToDelete(id));
    card.details.extend((repeats > 0).then(|| say!(language, "database-repeats", count = repeats)));
    Some(card.into())
}

fn filter_rows(database: &Database, language: Language) -> Vec<PageRow> {
    let [label, detail] = ["explorer-filter", "explorer-filter-detail"].map(|id| say!(language, id));
    let on = database.shows_filter;
    let switch = PageRow::toggle(label, detail, on, Intent::Filter(!on));
    let Filter { player, event, years, rule, result } = &database.filter;
    let field = |label, value, intent| {
        Field::single(
            say!(language, label),
            value,
            FieldKind::Words,
            Control::new(say!(language, "explorer-apply"), Glyph::Confirm, intent),
        )
    };
    let years = years.map(|(first, last)| if first == last { first.to_string() } else { format!("{first}-{last}") });
    let years = Field {
        remark: database.are_years_wrong.then(|| say!(language, "explorer-bad-years")),
        is_wrong: database.are_years_wrong,
        ..field("explorer-years", years.unwrap_or_default(), Intent::Years)
    };
    let rules = [
        (None, "explorer-any-rule"),
        (Some(RuleSet::ExactFive), "rule-exact-five-short"),
        (Some(RuleSet::Renju), "rule-renju-short"),
        (Some(RuleSet::Freestyle), "rule-freestyle-short"),
    ];
    let rules = rules.map(|(each, label)| Alternative::new(say!(language, label), each == *rule, Intent::Rule(each)));
    let results = [None, Some(Score::Black), Some(Score::Draw), Some(Score::White)].map(|each| {
        let label = each
            .map_or_else(|| say!(language, "explorer-any-result"), |score| narration::result(language, score.winner()));
        Alternative::new(label, each == *result, Intent::Result(each))
    });
    let fields = [
        field("explorer-player", player.clone(), Intent::Player),
        field("explorer-event", event.clone(), Intent::Event),
        years,
    ];
    let pickers = [PageRow::from(Picker::list(rules.into())), PageRow::from(Picker::chips(results.into()))];
    let parts = fields.map(|field| PageRow::Field { field }).into_iter().chain(pickers);
    [switch].into_iter().chain(parts.filter(|_| on)).collect()
}
