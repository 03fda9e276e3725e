//! The player's finished games on the server.

use gomoku_protocol::{PastGame, PastGames};
use serde::{Deserialize, Serialize};

use super::once::OncePerConnection;
use super::tables;
use crate::api::frame::{
    Cell, ColumnKind, Control, DataColumn, DataRow, DataTable, Glyph, Page, PageRow, PageSection, Paging, Priority,
    Role,
};
use crate::api::{self, Command, OnlineRoute, Route};
use crate::online::Act;
use crate::saved::Confirmed;
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Update};
use crate::text::{narration, say, social};

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    /// By its id on the server.
    Replay(i64),
    /// To the page of games before this one, or to the first page.
    TurnTo(Option<i64>),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct PastGamesPage {
    before: Option<i64>,
    /// The pages that the player has come through, since the server counts only backwards.
    newer_pages: Vec<Option<i64>>,
    request: OncePerConnection,
}

impl PastGamesPage {
    pub fn new(before: Option<i64>) -> Self {
        Self { before, newer_pages: Vec::new(), request: OncePerConnection::default() }
    }

    /// Once they have come.
    fn games<'a>(&self, context: &'a Context) -> Option<&'a PastGames> {
        let (before, games) = context.online.past_games.as_ref()?;
        (*before == self.before).then_some(games)
    }

    fn rows(&self, page: &PastGames, context: &Context) -> Vec<PageRow> {
        let language = context.language();
        let columns = vec![
            tables::words(language, "column-opponent"),
            tables::centred(language, "column-result"),
            tables::figures(language, "column-rating", Priority::Roomy),
            DataColumn::new(say!(language, "setup-rules"), ColumnKind::Fit, Priority::Wide),
            tables::words(language, "column-date"),
        ];
        let rows: Vec<_> = page.games.iter().filter_map(|past| game_row(past, context)).collect();
        let mut rows = vec![if rows.is_empty() {
            let headline = say!(language, "history-empty");
            PageRow::Empty { glyph: Glyph::History, headline, detail: say!(language, "past-games-empty") }
        } else {
            DataTable { label: say!(language, "past-games-title"), columns, rows }.into()
        }];
        if self.before.is_some() || page.older.is_some() {
            let turn = |label, glyph, before| {
                Control::new(say!(language, label), glyph, Intent::TurnTo(before)).with_role(Role::Step)
            };
            let newer = self.newer_pages.last().copied().flatten();
            let paging = Paging {
                text: page.games.first().map(|past| date(past, context)).unwrap_or_default(),
                previous: turn("rows-previous", Glyph::Previous, newer).only_if(self.before.is_some()),
                next: turn("rows-next", Glyph::Next, page.older).only_if(page.older.is_some()),
            };
            rows.push(PageRow::Paging { paging });
        }
        rows
    }

    fn replay(&self, id: i64, context: &Context) -> Option<Destination> {
        let past = self.games(context)?.games.iter().find(|past| past.game.id == id)?;
        let near = past.game.colour_of(context.online.profile.as_ref()?.id)?;
        let saved = Confirmed::from(past.game.clone()).seen_by(near, context.local_time(past.started.unsigned_abs()));
        Some(Destination::PastGame(saved, format!("{}/game/{}", context.online.server()?, past.token)))
    }
}

impl Screen for PastGamesPage {
    fn route(&self) -> Route {
        OnlineRoute::PastGames(self.before).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut page = Page { is_prose: true, ..Page::new(say!(language, "past-games-title"), Vec::new(), Vec::new()) };
        if let Some(profile) = &context.online.profile {
            page.subtitle.clone_from(&profile.name);
        }
        page.sections.extend(self.games(context).map(|games| PageSection::untitled(self.rows(games, context))));
        View { leaf: self.before.unwrap_or(0) as usize, ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Replay(id)) => update.open(self.replay(id, update)),
            Some(Intent::TurnTo(before)) if before != self.before => {
                let is_newer = before.is_none() || self.newer_pages.last() == Some(&before);
                if is_newer {
                    self.newer_pages.pop();
                } else {
                    self.newer_pages.push(self.before);
                }
                self.before = before;
                self.request.ask_again();
            }
            _ => {}
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        self.request.ask(is_seen, Act::PastGames(self.before), update);
    }
}

fn game_row(past: &PastGame, context: &Context) -> Option<DataRow> {
    let language = context.language();
    let game = &past.game;
    let near = game.colour_of(context.online.profile.as_ref()?.id)?;
    let result = match game.ending?.winner {
        None => "result-drawn",
        Some(winner) if winner == near => "own-won",
        Some(_) => "own-lost",
    };
    let cells = vec![
        Cell::Piece { stone: near.opponent(), text: social::name(language, game.player(near.opponent())) },
        Cell::text(say!(language, result)),
        Cell::text(game.player(near).rating_change.map(narration::signed).unwrap_or_default()),
        Cell::text(narration::rule(language, game.rule)),
        Cell::text(date(past, context)),
    ];
    Some(DataRow { command: Some(Intent::Replay(game.id).into()), ..DataRow::new(format!("game {}", game.id), cells) })
}

fn date(past: &PastGame, context: &Context) -> String {
    narration::date(context.language(), context.local_time(past.started.unsigned_abs()))
}
