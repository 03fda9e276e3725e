//! Changing a study, and saving it. A small one is written whole each time, and a large one as a list of its changes.

use gomoku_records::{NodeId, Position, Record, Tree};

use super::Study;
use crate::api::File;
use crate::saved::{Amendment, Edit, SavedLibrary, SavedStudy};
use crate::state::{Order, Update};

/// The most nodes, and bytes of notes, that are written at every change.
const MOST_NODES_REWRITTEN: usize = 20_000;
const MOST_NOTES_REWRITTEN: usize = 500_000;

impl Study {
    pub(super) fn amend(&mut self, node: NodeId, change: Amendment, update: &mut Update<'_>) {
        let SavedStudy { record: Record { tree, .. }, edits, .. } = &mut self.saved;
        let edit = Edit::new(tree, node, change);
        edit.apply(tree);
        if let Some(edits) = edits {
            edits.push(edit);
        }
        self.changed(update);
    }

    /// A rule set that was guessed from the moves is remembered now, or new moves could change it on reopening.
    pub(super) fn changed(&mut self, update: &mut Update<'_>) {
        self.saved.guess = self.is_rule_guessed().then_some(self.rule);
        self.save(update);
    }

    pub(super) fn is_rule_guessed(&self) -> bool {
        let info = &self.saved.record.info;
        info.rule.or(info.procedure.rule()).is_none()
    }

    pub(super) fn save(&mut self, update: &mut Update<'_>) {
        let is_large = self.tree().len() > MOST_NODES_REWRITTEN || self.tree().bytes_of_notes() > MOST_NOTES_REWRITTEN;
        if self.saved.edits.is_none() && is_large {
            update.save(File::Library(self.id), &SavedLibrary { tree: self.tree().clone() });
            self.saved.edits = Some(Vec::new());
        }
        let SavedStudy { started, ref record, guess, edits: Some(ref edits) } = self.saved else {
            return update.save(File::Study(self.id), &self.saved);
        };
        let end = Position::at(&record.tree, record.tree.end_of_line(NodeId::ROOT), self.rule);
        let outline = Record { info: record.info.clone(), tree: Tree::from(&end.game) };
        update.save(File::Study(self.id), &SavedStudy { started, record: outline, guess, edits: Some(edits.clone()) });
    }

    pub(super) fn delete(&self, update: &mut Update<'_>) {
        update.order(Order::Delete(File::Study(self.id)));
        if self.saved.edits.is_some() {
            update.order(Order::Delete(File::Library(self.id)));
        }
    }
}
