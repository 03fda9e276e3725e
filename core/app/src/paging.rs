//! Long lists, a page at a time.

use std::ops::Range;

use crate::context::Context;
use crate::frame::{Control, Glyph, PageRow, PageSection};
use crate::text::{Language, say};
use crate::{Command, Effect, GameId, Shelf};

const PAGE: usize = 25;

/// One page of a list.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Leaf {
    pub number: usize,
    total: usize,
}

impl Leaf {
    /// The page with this number, or the last.
    pub fn new(number: usize, total: usize) -> Self {
        Self { number: number.min(total.saturating_sub(1) / PAGE), total }
    }

    pub fn range(self) -> Range<usize> {
        self.number * PAGE..self.total.min((self.number + 1) * PAGE)
    }

    pub fn section(self, language: Language, rows: Vec<PageRow>) -> PageSection {
        let (Range { start, end }, total) = (self.range(), self.total);
        let title = if total > PAGE {
            say!(language, "history-range", first = start + 1, last = end, total = total)
        } else {
            say!(language, "history-count", total = rows.len())
        };
        PageSection::titled(title, rows)
    }

    /// The ways to the pages before and after, under these labels.
    pub fn footer<C: Into<Command>>(self, language: Language, labels: [&str; 2], turn: fn(usize) -> C) -> Vec<Control> {
        let control = |label, glyph, number| Control::new(say!(language, label), glyph, turn(number));
        let controls = [
            control(labels[0], Glyph::Previous, self.number.saturating_sub(1)).only_if(self.number > 0),
            control(labels[1], Glyph::Next, self.number + 1).only_if(self.range().end < self.total),
        ];
        if self.total > PAGE { controls.into() } else { Vec::new() }
    }
}

/// Saved files, newest first. Only the page in view is read, however many there are.
#[derive(Debug)]
pub(crate) struct Pager<T> {
    shelf: Shelf,
    ids: Vec<GameId>,
    pub leaf: Leaf,
    pub items: Vec<(GameId, T)>,
}

impl<T> Pager<T> {
    pub fn new(shelf: Shelf) -> Self {
        Self { shelf, ids: Vec::new(), leaf: Leaf::default(), items: Vec::new() }
    }

    pub fn listed(&mut self, mut ids: Vec<GameId>, context: &mut Context) {
        ids.sort_unstable_by(|a, b| b.cmp(a));
        self.ids = ids;
        self.turn_to(self.leaf.number, context);
    }

    pub fn loaded(&mut self, id: GameId, item: Option<T>) {
        self.items.extend(item.map(|item| (id, item)));
    }

    pub fn get(&self, id: GameId) -> Option<&T> {
        self.items.iter().find_map(|(at, item)| (*at == id).then_some(item))
    }

    pub fn turn_to(&mut self, page: usize, context: &mut Context) {
        self.leaf = Leaf::new(page, self.ids.len());
        self.items.clear();
        context.effects.extend(self.ids[self.leaf.range()].iter().map(|&id| Effect::Load(self.shelf.file(id))));
    }
}
