//! Changing a study, and saving it. A small one is written whole each time, and a large one as a list of its changes.

use gomoku_records::{NodeId, Record};

use super::Study;
use crate::api::File;
use crate::saved::{self, Amendment, Edit, SavedLibrary, SavedStudy};
use crate::state::{Order, Update};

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
        if self.saved.edits.is_none() && saved::needs_library(self.tree()) {
            update.save(File::Library(self.id), &SavedLibrary { tree: self.tree().clone() });
            self.saved.edits = Some(Vec::new());
        }
        let SavedStudy { started, ref record, guess, edits: Some(ref edits) } = self.saved else {
            return update.save(File::Study(self.id), &self.saved);
        };
        let outline = saved::outline(record, self.rule);
        update.save(File::Study(self.id), &SavedStudy { started, record: outline, guess, edits: Some(edits.clone()) });
    }

    pub(super) fn delete(&self, update: &mut Update<'_>) {
        update.order(Order::Delete(File::Study(self.id)));
        if self.saved.edits.is_some() {
            update.order(Order::Delete(File::Library(self.id)));
        }
    }
}
