//! Keeps each stated result with the line that it was stated for, and offers the choice of one.
//!
//! The record's own result is that of its main line. When a change gives the main line another end, that result becomes a
//! note on the old end, and a note on the new end becomes the record's result.

use gomoku_records::{Ending, NodeId};
use gomoku_rules::Stone;

use super::{Intent, Study};
use crate::api::frame::{Alternative, Control, Glyph, PageRow, Picker};
use crate::saved::Amendment;
use crate::state::Update;
use crate::text::{Language, narration, records, say};

/// The result that the form is about: that of the node in view if it has one that has been played past, or else that
/// of the end of the line.
#[derive(Debug, Clone, Copy)]
pub(super) struct LineResult {
    node: NodeId,
    stated: Option<Ending>,
    refereed: Option<Ending>,
}

impl Study {
    fn main_end(&self) -> NodeId {
        self.tree().end_of_line(NodeId::ROOT)
    }

    /// Adds, promotes or removes a move, and saves the study.
    pub(super) fn change_lines(&mut self, node: NodeId, change: Amendment, update: &mut Update<'_>) {
        let old_end = self.main_end();
        self.amend(node, change);
        let new_end = self.main_end();
        if new_end != old_end {
            if let Some(ending) = self.saved.record.info.result.take()
                && self.tree().contains(old_end)
            {
                self.state_result(old_end, Some(ending));
            }
            if let Some(ending) = self.saved.record.stated_result_at(new_end) {
                self.state_result(new_end, Some(ending));
            }
        }
        self.result = None;
        self.changed(update);
    }

    /// The referee goes through the whole line, so a step along it keeps what was found before.
    pub(super) fn find_result(&mut self) {
        let record = &self.saved.record;
        let is_stated_here = record.stated_result_at(self.cursor.node()).is_some();
        let index = if is_stated_here { self.cursor.index() } else { self.cursor.last_index() };
        let line = &self.cursor.line()[..=index];
        let node = line[index].node;
        if self.result.is_none_or(|known| known.node != node) {
            let nodes: Vec<NodeId> = line.iter().map(|stop| stop.node).collect();
            let refereed = record.refereed_result_along(&nodes, self.rule);
            self.result = Some(LineResult { node, stated: record.stated_result_at(node), refereed });
        }
    }

    /// The result that the record states for the position in view.
    pub(super) fn result_stated_here(&self) -> Option<Ending> {
        self.result.filter(|result| result.node == self.cursor.node())?.stated
    }

    /// Nothing can be stated for a line that the referee has decided.
    pub(super) fn choose_result(&mut self, node: NodeId, ending: Option<Ending>, update: &mut Update<'_>) {
        let Some(result) = self.result.filter(|result| result.node == node) else { return };
        if (ending.is_none() || result.refereed.is_none()) && ending != result.stated {
            self.state_result(node, ending);
            self.result = None;
            self.find_result();
            self.changed(update);
        }
    }

    /// States the result of the line that ends at a node, or takes it away.
    fn state_result(&mut self, end: NodeId, ending: Option<Ending>) {
        let mut note = ending;
        if end == self.main_end() {
            self.saved.record.info.result = note.take();
        }
        self.amend(end, Amendment::Result(note));
    }

    pub(super) fn result_rows(&self, language: Language) -> Vec<PageRow> {
        let has_moves = self.cursor.last_index() > 0;
        let Some(result) = self.result.filter(|result| has_moves || result.stated.is_some()) else { return Vec::new() };
        let Some(refereed) = result.refereed else {
            let label = if result.node == self.cursor.end().node { "study-line-result" } else { "study-move-result" };
            return vec![result_picker(language, result).labelled(say!(language, label)).into()];
        };
        let mut rows = vec![PageRow::Paragraph { text: records::stated_result(language, refereed) }];
        // A file may say otherwise, as when a five went unnoticed.
        if result.stated.is_some_and(|stated| stated.winner != refereed.winner) {
            let remove =
                Control::new(say!(language, "study-remove-result"), Glyph::Delete, Intent::Result(result.node, None));
            rows.push(PageRow::Buttons { controls: vec![remove] });
        }
        rows
    }
}

fn result_picker(language: Language, LineResult { node, stated, .. }: LineResult) -> Picker {
    let mut alternatives =
        vec![Alternative::new(say!(language, "study-no-result"), stated.is_none(), Intent::Result(node, None))];
    for winner in [Some(Stone::Black), None, Some(Stone::White)] {
        // Choosing the same winner again keeps how the game was won.
        let same = stated.filter(|ending| ending.winner == winner);
        let choose = Intent::Result(node, Some(same.unwrap_or(Ending { winner, by: None })));
        alternatives.push(Alternative::new(narration::result(language, winner), same.is_some(), choose));
    }
    Picker::chips(alternatives)
}
