//! What is written beside the moves, and where a tree keeps it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use gomoku_rules::{Point, Stone};

use super::NodeId;
use super::annotations::{Annotation, Annotations};
use crate::Ending;

/// How many nodes have their notes unpacked together.
const PAGE: u32 = 256;

/// What a record says at one node. All of it describes the position after the node's move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Notes {
    /// Free text, with `\n` between lines.
    pub comment: String,
    /// Text shown on points.
    pub labels: Vec<(Point, String)>,
    /// Stones put down or taken off, in order, after the node's move.
    pub setup: Vec<(Point, Option<Stone>)>,
    /// Whose turn it is, where the record says so.
    pub to_move: Option<Stone>,
    /// The players changed colours after this move.
    pub swapped: bool,
    /// On a fifth move: every point that was offered.
    pub offers: Vec<Point>,
    /// The stated result of a line that ends here. That of the main line is in the record's [`Info`](crate::Info).
    pub result: Option<Ending>,
}

impl Notes {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

type Page = BTreeMap<NodeId, Box<Notes>>;

/// The notes of a whole tree. A page that has been unpacked supersedes the annotations of its nodes.
#[derive(Debug, Clone, Default)]
pub struct Notebook {
    annotations: Annotations,
    pages: Vec<OnceLock<Page>>,
}

impl Notebook {
    /// Of a tree that has just been read.
    pub fn new(mut annotations: Annotations) -> Self {
        let pages = annotations.sort().map_or(0, |last| page_of(last) + 1);
        Self { annotations, pages: vec![OnceLock::new(); pages] }
    }

    pub const fn bytes_read(&self) -> usize {
        self.annotations.bytes()
    }

    pub fn get(&self, id: NodeId) -> Option<&Notes> {
        let page = self.pages.get(page_of(id))?.get_or_init(|| unpack(&self.annotations, page_of(id)));
        page.get(&id).map(Box::as_ref).filter(|notes| !notes.is_empty())
    }

    /// As [`Notebook::get`], but leaves the page packed, for callers that visit every node.
    pub fn peek(&self, id: NodeId) -> Option<Cow<'_, Notes>> {
        if self.pages.get(page_of(id))?.get().is_some() {
            return self.get(id).map(Cow::Borrowed);
        }
        let mut notes = Notes::default();
        self.annotations.between(id.0, id.0 + 1).for_each(|(_, annotation)| annotation.add_to(&mut notes));
        (!notes.is_empty()).then_some(Cow::Owned(notes))
    }

    pub fn has_comment(&self, id: NodeId) -> bool {
        if self.pages.get(page_of(id)).is_none_or(|page| page.get().is_some()) {
            return self.get(id).is_some_and(|notes| !notes.comment.is_empty());
        }
        let mut annotations = self.annotations.between(id.0, id.0 + 1);
        annotations.any(|(_, annotation)| matches!(annotation, Annotation::Comment(text) if !text.is_empty()))
    }

    pub fn get_mut(&mut self, id: NodeId) -> &mut Notes {
        self.pages.resize_with(self.pages.len().max(page_of(id) + 1), OnceLock::new);
        let page = &mut self.pages[page_of(id)];
        page.get_or_init(|| unpack(&self.annotations, page_of(id)));
        page.get_mut().expect("the page has just been unpacked").entry(id).or_default()
    }
}

fn unpack(annotations: &Annotations, page: usize) -> Page {
    let first = page as u32 * PAGE;
    let mut notes = Page::new();
    for (node, annotation) in annotations.between(first, first + PAGE) {
        annotation.add_to(notes.entry(node).or_default());
    }
    notes
}

const fn page_of(id: NodeId) -> usize {
    (id.0 / PAGE) as usize
}
