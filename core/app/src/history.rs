//! The list of saved games. Only the page in view is read, however many there are.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::frame::{Card, Control, Glyph, Page, PageRow, PageSection};
use crate::model::{Route, Step};
use crate::picture::Picture;
use crate::replay::Replay;
use crate::saved::Record;
use crate::text::{Language, say};
use crate::{Effect, File, GameId, narration};

const PAGE: usize = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Intent {
    Open(GameId),
    Page(usize),
}

#[derive(Debug, Default)]
pub(crate) struct History {
    /// Newest first.
    ids: Vec<GameId>,
    page: usize,
    records: Vec<(GameId, Record)>,
}

impl History {
    pub fn listed(&mut self, mut ids: Vec<GameId>, context: &mut Context) {
        ids.sort_unstable_by(|a, b| b.cmp(a));
        self.ids = ids;
        self.turn_to(self.page, context);
    }

    pub fn loaded(&mut self, id: GameId, record: Option<Record>) {
        self.records.extend(record.map(|record| (id, record)));
    }

    pub fn update(&mut self, intent: Intent, context: &mut Context) -> Step {
        match intent {
            Intent::Open(id) => self.records.iter().find(|(at, _)| *at == id).map_or(Step::Stay, |(_, record)| {
                Step::Push(Route::Replay(Box::new(Replay::from_history(id, record.clone()))))
            }),
            Intent::Page(page) => {
                self.turn_to(page, context);
                Step::Stay
            }
        }
    }

    fn last_page(&self) -> usize {
        self.ids.len().saturating_sub(1) / PAGE
    }

    fn turn_to(&mut self, page: usize, context: &mut Context) {
        self.page = page.min(self.last_page());
        self.records.clear();
        context
            .effects
            .extend(self.ids.iter().skip(self.page * PAGE).take(PAGE).map(|&id| Effect::Load(File::Game(id))));
    }

    /// Each page is a screen of its own, and so starts at the top.
    pub fn key(&self) -> String {
        format!("history{}", self.page)
    }

    pub fn view(&self, language: Language) -> Page {
        let (first, total) = (self.page * PAGE, self.ids.len());
        let rows: Vec<_> = self.records.iter().map(|(id, record)| row(language, *id, record)).collect();
        let section = if rows.is_empty() {
            PageSection::untitled(vec![PageRow::Paragraph { text: say!(language, "history-empty") }])
        } else if total > PAGE {
            let last = total.min(first + PAGE);
            PageSection::titled(say!(language, "history-range", first = first + 1, last = last, total = total), rows)
        } else {
            PageSection::titled(say!(language, "history-count", total = rows.len()), rows)
        };
        let mut footer = Vec::new();
        if total > PAGE {
            let turn = |id, glyph, page| Control::new(say!(language, id), glyph, Intent::Page(page));
            footer.push(turn("history-newer", Glyph::Previous, self.page.saturating_sub(1)).only_if(self.page > 0));
            footer.push(turn("history-older", Glyph::Next, self.page + 1).only_if(self.page < self.last_page()));
        }
        Page { title: say!(language, "history-title"), sections: vec![section], pinned: None, footer }
    }
}

fn row(language: Language, id: GameId, record: &Record) -> PageRow {
    let title = match record.game.outcome() {
        Some(outcome) => narration::verdict(language, record, outcome),
        None => say!(language, "history-unfinished"),
    };
    let moves = say!(language, "move-count", count = record.game.moves().len());
    let when = say!(language, "two-facts", first = narration::date(language, record), second = moves);
    PageRow::Link {
        card: Card {
            title,
            details: vec![narration::matchup(language, record), when],
            glyph: Glyph::Review,
            thumbnail: Some(Picture::plain(&record.game).cropped()),
            command: Intent::Open(id).into(),
        },
    }
}
