//! The leading players under each rule set.

use gomoku_events::TablePage;
use gomoku_protocol::{Leaderboard, Order, Ranked};
use serde::{Deserialize, Serialize};

use super::once::OncePerConnection;
use super::{pickers, tables};
use crate::api::frame::{Alternative, Cell, DataRow, DataTable, Glyph, Page, PageRow, PageSection, Picker, Priority};
use crate::api::{self, Command, OnlineRoute, Ranking, Route};
use crate::online::Act;
use crate::screens::{Screen, View};
use crate::state::{Context, Update};
use crate::text::online::rating;
use crate::text::say;

#[derive(Debug, Serialize, Deserialize)]
struct Show(Ranking);

impl api::Intent for Show {}

#[derive(Debug)]
pub(crate) struct LeaderboardPage {
    chosen: Option<Ranking>,
    request: OncePerConnection,
}

impl LeaderboardPage {
    pub fn new(chosen: Option<Ranking>) -> Self {
        Self { chosen, request: OncePerConnection::default() }
    }

    fn ranking(&self, context: &Context) -> Ranking {
        self.chosen.unwrap_or(Ranking { rule: context.settings.rule, order: Order::Rating, page: 0 })
    }
}

impl Screen for LeaderboardPage {
    fn route(&self) -> Route {
        OnlineRoute::Leaderboard(self.chosen).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let ranking = self.ranking(context);
        let order = |order, label| {
            Alternative::new(say!(language, label), order == ranking.order, Show(Ranking { order, page: 0, ..ranking }))
        };
        let orders =
            Picker::chips(vec![order(Order::Rating, "rank-by-rating"), order(Order::Streak, "rank-by-streak")]);
        let choices = vec![
            pickers::rules(language, ranking.rule, |rule| Show(Ranking { rule, page: 0, ..ranking })),
            orders.labelled(say!(language, "rank-order")).into(),
        ];
        let mut sections = vec![PageSection::untitled(choices)];
        let is_wanted = |board: &&Leaderboard| board.rule == ranking.rule && board.order == ranking.order;
        if let Some(board) = context.online.leaderboard.as_ref().filter(is_wanted) {
            sections.push(PageSection::untitled(rows(board, ranking, context)));
            sections.push(PageSection::untitled(vec![PageRow::Paragraph { text: say!(language, "rank-explained") }]));
        }
        let page = Page { is_prose: true, ..Page::new(say!(language, "rank-title"), sections, Vec::new()) };
        View { leaf: ranking.page, ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(Show(ranking)) = command.intent() {
            let before = self.ranking(update);
            if before.rule != ranking.rule || before.order != ranking.order {
                self.request.ask_again();
            }
            self.chosen = Some(ranking);
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        let Ranking { rule, order, .. } = self.ranking(update);
        self.request.ask(is_seen, Act::Rank(rule, order), update);
    }
}

fn rows(board: &Leaderboard, ranking: Ranking, context: &Context) -> Vec<PageRow> {
    let language = context.language();
    if board.rows.is_empty() {
        let headline = say!(language, "rank-empty-title");
        return vec![PageRow::Empty { glyph: Glyph::Leaderboard, headline, detail: say!(language, "rank-empty") }];
    }
    let own_id = context.online.profile.as_ref().map(|profile| profile.id);
    let own_index = board.rows.iter().position(|ranked| Some(ranked.player) == own_id);
    let mut page = TablePage::of(&board.rows, ranking.page, own_index, |_, ranked| row(ranked, own_id));
    if own_index.is_none() {
        page.rows.extend(board.own.as_ref().map(|own| row(own, own_id)).or_else(|| unranked_row(context)));
    }
    let priority_of = |order| if board.order == order { Priority::Always } else { Priority::Roomy };
    let columns = vec![
        tables::figures(language, "column-place", Priority::Always),
        tables::words(language, "entry-name"),
        tables::figures(language, "column-rating", priority_of(Order::Rating)),
        tables::figures(language, "column-streak", priority_of(Order::Streak)),
        tables::figures(language, "column-best", Priority::Wide),
        tables::figures(language, "column-wins", Priority::Wide),
        tables::figures(language, "column-losses", Priority::Wide),
    ];
    let table = DataTable { label: say!(language, "rank-title"), columns, rows: std::mem::take(&mut page.rows) };
    tables::paged(language, table, &page, |page| Show(Ranking { page, ..ranking }))
}

fn row(ranked: &Ranked, own_id: Option<i64>) -> DataRow {
    let record = &ranked.standing;
    let mut cells = vec![Cell::text(ranked.rank.to_string()), Cell::text(&ranked.name), Cell::text(rating(record))];
    let counts = [record.streak, record.best_streak, record.wins, record.losses];
    cells.extend(counts.map(|count| Cell::text(count.to_string())));
    DataRow { highlighted: Some(ranked.player) == own_id, ..DataRow::new(format!("player {}", ranked.player), cells) }
}

fn unranked_row(context: &Context) -> Option<DataRow> {
    let profile = context.online.profile.as_ref()?;
    let name = Cell::Text { text: profile.name.clone(), detail: say!(context.language(), "rank-none") };
    let mut cells = vec![Cell::text("–"), name];
    cells.extend([""; 5].map(Cell::text));
    Some(DataRow { highlighted: true, ..DataRow::new(format!("player {}", profile.id), cells) })
}
