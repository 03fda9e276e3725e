//! Long lists, a page at a time.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::api::frame::{Control, Glyph, PageRow, Paging, Role};
use crate::api::{Command, GameId, Shelf};
use crate::state::{Order, Update};
use crate::text::{Language, say};

pub(crate) const PAGE: usize = 25;

/// One page of a list.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct PageRange {
    pub number: usize,
    total: usize,
}

impl PageRange {
    /// The page with this number, or the last.
    pub fn new(number: usize, total: usize) -> Self {
        Self { number: number.min(total.saturating_sub(1) / PAGE), total }
    }

    pub fn range(self) -> Range<usize> {
        self.number * PAGE..self.total.min((self.number + 1) * PAGE)
    }

    /// The row that says which page this is and leads to its neighbours, unless there is only one. `labels` are the ids
    /// of the messages for the page before and the page after.
    pub fn paging<C: Into<Command>>(
        self,
        language: Language,
        labels: [&str; 2],
        turn: impl Fn(usize) -> C,
    ) -> Option<PageRow> {
        if self.total <= PAGE {
            return None;
        }
        let Range { start, end } = self.range();
        let control =
            |label, glyph, number| Control::new(say!(language, label), glyph, turn(number)).with_role(Role::Step);
        let paging = Paging {
            text: say!(language, "rows-range", first = start + 1, last = end, total = self.total),
            previous: control(labels[0], Glyph::Previous, self.number.saturating_sub(1)).only_if(start > 0),
            next: control(labels[1], Glyph::Next, self.number + 1).only_if(end < self.total),
        };
        Some(PageRow::Paging { paging })
    }
}

/// Saved files, newest first. Only the page in view is read, however many there are.
#[derive(Debug)]
pub(crate) struct Pager<T> {
    shelf: Shelf,
    /// `None` until storage has listed them.
    ids: Option<Vec<GameId>>,
    pub page: PageRange,
    /// The files of this page that storage has answered for. One that could not be read has nothing.
    answers: BTreeMap<GameId, Option<T>>,
}

impl<T> Pager<T> {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, ids: None, page: PageRange::default(), answers: BTreeMap::new() }
    }

    /// One that opens at this page, or at the last if there are fewer.
    pub fn at_page(shelf: Shelf, number: usize) -> Self {
        Self { page: PageRange { number, total: 0 }, ..Self::new(shelf) }
    }

    /// Forgets what was read, so that nobody opens an old copy of a file that has changed since, and asks again.
    pub fn refresh(&mut self, update: &mut Update<'_>) {
        self.ids = None;
        self.answers.clear();
        update.order(Order::List(self.shelf));
    }

    pub fn listed(&mut self, mut ids: Vec<GameId>, update: &mut Update<'_>) {
        ids.sort_unstable_by(|a, b| b.cmp(a));
        self.ids = Some(ids);
        self.turn_to(self.page.number, update);
    }

    pub fn turn_to(&mut self, number: usize, update: &mut Update<'_>) {
        let Some(ids) = &self.ids else { return };
        self.page = PageRange::new(number, ids.len());
        self.answers.clear();
        for &id in self.on_page() {
            update.order(Order::Load(self.shelf.file(id)));
        }
    }

    /// An answer for a page that has been turned is dropped.
    pub fn loaded(&mut self, id: GameId, item: Option<T>) {
        if self.on_page().contains(&id) {
            self.answers.insert(id, item);
        }
    }

    fn on_page(&self) -> &[GameId] {
        self.ids.as_ref().map_or(&[], |ids| &ids[self.page.range()])
    }

    /// Whether the whole page has come.
    pub fn is_complete(&self) -> bool {
        self.ids.is_some() && self.answers.len() == self.on_page().len()
    }

    /// Nothing until the whole page has come, so that no row moves under a finger.
    pub fn items(&self) -> impl Iterator<Item = (GameId, &T)> {
        self.answers.iter().rev().filter(|_| self.is_complete()).filter_map(|(&id, item)| Some((id, item.as_ref()?)))
    }

    pub fn get(&self, id: GameId) -> Option<&T> {
        self.answers.get(&id)?.as_ref()
    }
}
