//! Keeps each stated result with the line that it was stated for.
//!
//! The record's own result is that of its main line. When a change gives the main line another end, that result becomes a
//! note on the old end, and a note on the new end becomes the record's result.

use gomoku_records::{Ending, NodeId};

use super::Study;
use crate::saved::Amendment;
use crate::state::Update;

impl Study {
    pub(super) fn main_end(&self) -> NodeId {
        self.tree().end_of_line(NodeId::ROOT)
    }

    /// Adds, promotes or removes a move.
    pub(super) fn change_lines(&mut self, node: NodeId, change: Amendment, update: &mut Update<'_>) {
        let old_end = self.main_end();
        self.amend(node, change, update);
        let new_end = self.main_end();
        if new_end == old_end {
            return;
        }
        if let Some(ending) = self.saved.record.info.result.take() {
            if self.tree().contains(old_end) {
                self.state_result(old_end, Some(ending), update);
            } else {
                self.changed(update);
            }
        }
        if let Some(ending) = self.saved.record.stated_result_at(new_end) {
            self.state_result(new_end, Some(ending), update);
        }
    }

    /// The node whose result the menu offers: the one in view if it has a result that has been played past, or else the
    /// end of the line.
    pub(super) fn result_node(&self) -> NodeId {
        if self.saved.record.stated_result_at(self.node()).is_some() { self.node() } else { self.end() }
    }

    /// Takes the menu's choice. Nothing can be stated for a line that the referee has decided.
    pub(super) fn choose_result(&mut self, ending: Option<Ending>, update: &mut Update<'_>) {
        let record = &self.saved.record;
        let node = self.result_node();
        let is_allowed = ending.is_none() || record.refereed_result_at(node, self.rule).is_none();
        if is_allowed && ending != record.stated_result_at(node) {
            self.state_result(node, ending, update);
        }
    }

    /// States the result of the line that ends at a node, or takes it away.
    fn state_result(&mut self, end: NodeId, ending: Option<Ending>, update: &mut Update<'_>) {
        let mut note = ending;
        if end == self.main_end() {
            self.saved.record.info.result = note.take();
        }
        self.amend(end, Amendment::Result(note), update);
    }
}
