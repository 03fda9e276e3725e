//! The review of a game: its story, a chart of who stood better, and the moves that changed it.

mod chart;
pub(crate) mod moment;
mod report;
mod words;

use chrono::{DateTime, FixedOffset};
use gomoku_coach::{Review, TurningPoint, Weakness};
use gomoku_records::{NodeId, Position, Record};
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::api::frame::{BannerKind, Card, Control, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Command, Finding, GameRoute, Route, Task};
use crate::saved::{Learnt, Opponent, Reviewed, SavedGame};
use crate::screens::{Screen, View, parts};
use crate::state::{Back, Context, Destination, Order, Sides, Update};
use crate::text::{Language, narration, say};

pub use report::ReviewReport;

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    /// A turning point, by its place among them.
    Show(usize),
    ShowAll,
    /// On the chart, after this many moves.
    PointAt(usize),
    /// The lesson if true, and otherwise the problems.
    Remedy(bool),
}

impl api::Intent for Intent {}

#[derive(Debug, Clone)]
pub(crate) struct Reviewing {
    review: Review,
    /// The moves of the record before the game under review, which count in its numbers.
    earlier: usize,
    /// Whether the lesser turning points are listed too.
    shows_all: bool,
    /// How many moves the board under the chart shows, where that is not all of them.
    cursor: Option<usize>,
    /// When the game began, unless it is a record's.
    started: Option<DateTime<FixedOffset>>,
    sides: Sides,
}

impl Screen for Reviewing {
    fn route(&self) -> Route {
        GameRoute::History.into()
    }

    fn view(&self, context: &Context) -> View {
        let mut page = self.page(context.language());
        if self.sides.own_colour.is_some() && self.review.is_finished() {
            page.sections.extend(parts::remedy_section(context, Intent::Remedy));
        }
        View::page(page)
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent().filter(|_| self.review.is_finished()) {
            Some(Intent::Show(index)) => {
                let review = self.review.clone();
                update.push(Destination::TurningPoint { review, earlier: self.earlier, index, sides: self.sides });
            }
            Some(Intent::ShowAll) => self.shows_all = true,
            Some(Intent::PointAt(shown)) => self.cursor = Some(shown.min(self.review.game().moves().len())),
            Some(Intent::Remedy(is_lesson)) => update.open(parts::remedy(update, is_lesson)),
            None => {}
        }
    }

    fn task(&self) -> Option<Task> {
        (!self.review.is_finished()).then(|| Task::Review(self.review.clone()))
    }

    fn found(&mut self, finding: Finding, update: &mut Update<'_>) {
        let Finding::Review(review) = finding else { return };
        self.review = *review;
        if !self.review.is_finished() {
            return;
        }
        let (game, turns) = (self.review.game(), self.review.turning_points());
        self.cursor = turns.iter().find(|turn| turn.rank == 0).map(|turn| turn.ply + 1);
        update.announce(words::story(update.language(), &self.review, self.earlier));
        if let Some(started) = self.started
            && let Some(colour) = self.sides.own_colour
        {
            let own = turns.iter().filter(|turn| game.mover(turn.ply) == colour);
            let mistakes = own.map(|turn| Weakness::of(&turn.fault)).collect();
            update.order(Order::Learn(Learnt::Reviewed(Reviewed { started, mistakes })));
        }
    }
}

impl Reviewing {
    pub fn of_game(saved: &SavedGame) -> Self {
        let given = saved.contest.opening().stones().len().max(saved.given.unwrap_or(0));
        // On one screen, either player may be the one whose progress is kept.
        let own_colour = (saved.opponent != Opponent::Friend).then_some(saved.near);
        let sides = Sides { own_colour, computer: saved.computer_playing(saved.near.opponent()) };
        Self { started: Some(saved.started), sides, ..Self::new(Review::new(saved.game().clone(), given), 0) }
    }

    pub fn of_line(record: &Record, end: NodeId, rule: RuleSet) -> Self {
        let (earlier, game) = Position::at(&record.tree, end, rule).main_game();
        Self::new(Review::new(game, record.info.stones_given().saturating_sub(earlier)), earlier)
    }

    fn new(review: Review, earlier: usize) -> Self {
        Self { review, earlier, shows_all: false, cursor: None, started: None, sides: Sides::default() }
    }

    fn page(&self, language: Language) -> Page {
        let (review, title) = (&self.review, say!(language, "review-title"));
        let length = review.game().moves().len();
        if !review.is_finished() {
            let detail = match review.progress() {
                done if done < length => say!(language, "review-progress", done = done, total = length),
                _ => say!(language, "review-checking"),
            };
            let banner = PageSection::banner(say!(language, "review-busy"), detail, BannerKind::Busy);
            let cancel = Control::new(say!(language, "wait-cancel"), Glyph::Close, Back);
            return Page::new(title, vec![banner], vec![cancel]);
        }
        let moves = match self.earlier {
            0 => say!(language, "move-count", count = length),
            earlier => say!(language, "review-range", first = earlier + 1, last = earlier + length),
        };
        let rule = narration::rule(language, review.game().rule());
        let story = PageRow::Paragraph { text: words::story(language, review, self.earlier) };
        let opening =
            [story].into_iter().chain((length > 0).then(|| self.chart(language)).into_iter().flatten()).collect();
        let mut sections =
            vec![PageSection::titled(say!(language, "two-facts", first = rule, second = moves), opening)];

        let [key, lesser] = [true, false].map(|is_key| {
            let turns = review.turning_points().iter().enumerate().filter(|(_, turn)| turn.is_key() == is_key);
            turns.map(|(index, turn)| self.card(language, index, turn)).collect::<Vec<_>>()
        });
        if !key.is_empty() {
            sections.push(PageSection::titled(say!(language, "review-key", count = key.len()), key));
        }
        let more = say!(language, "review-more", count = lesser.len());
        sections.extend((!lesser.is_empty()).then(|| {
            if self.shows_all {
                PageSection::titled(more, lesser)
            } else {
                PageSection::untitled(vec![Card::new(more, String::new(), Glyph::More, Intent::ShowAll).into()])
            }
        }));
        Page::new(title, sections, Vec::new())
    }

    fn card(&self, language: Language, index: usize, turn: &TurningPoint) -> PageRow {
        let game = self.review.game();
        let card = Card {
            details: vec![words::fault(language, game, turn), words::better(language, turn)],
            thumbnail: Some(moment::picture(&game.until(turn.ply), game, turn).cropped()),
            ..Card::new(
                words::heading(language, game, turn, self.earlier),
                String::new(),
                Glyph::Chart,
                Intent::Show(index),
            )
        };
        card.into()
    }
}
