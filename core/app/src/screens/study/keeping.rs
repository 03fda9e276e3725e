//! Changing a study, and saving it. A small one is written whole each time, and a large one as a list of its changes.

use gomoku_records::{NodeId, Record};

use super::Study;
use crate::api::File;
use crate::api::studies::Source;
use crate::saved::{self, Amendment, Edit, SavedLibrary, SavedStudy};
use crate::state::{Order, Update};

/// A longer file is not written at every key, but at most once in each [`TYPING_INTERVAL_MS`].
const MOST_BYTES_A_KEY: usize = 8 * 1024;
const TYPING_INTERVAL_MS: u64 = 2000;

/// Whether the file lags behind what has been typed.
#[derive(Debug, Default)]
pub(super) struct Saving {
    is_behind: bool,
    /// Typing causes no save before this time.
    rests_until_ms: u64,
}

impl Study {
    /// Changes the tree, and leaves the saving to the caller.
    pub(super) fn amend(&mut self, node: NodeId, change: Amendment) {
        let SavedStudy { record: Record { tree, .. }, edits, .. } = &mut self.saved;
        let edit = Edit::new(tree, node, change);
        edit.apply(tree);
        if let Some(edits) = edits {
            edits.pop_if(|last| edit.replaces(last));
            edits.push(edit);
        }
    }

    /// A rule set that was guessed from the moves is remembered now, or new moves could change it on reopening.
    pub fn changed(&mut self, update: &mut Update<'_>) {
        self.saved.guess = self.is_rule_guessed().then_some(self.rule);
        self.save(update);
    }

    /// The study has been changed by a key, and more are likely to follow. [`Self::catch_up`] saves it.
    pub(super) const fn changed_by_typing(&mut self) {
        self.saving.is_behind = true;
    }

    /// Saves what has been typed, or asks to be woken when that is due.
    pub(super) fn catch_up(&mut self, update: &mut Update<'_>) {
        match self.saving.rests_until_ms.checked_sub(update.unix_ms) {
            Some(wait @ 1..=TYPING_INTERVAL_MS) if self.saving.is_behind => update.order(Order::WakeIn(wait)),
            _ => self.flush(update),
        }
    }

    /// Saves what has been typed, at once.
    pub(super) fn flush(&mut self, update: &mut Update<'_>) {
        if self.saving.is_behind {
            self.changed(update);
        }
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
        let file = File::Study(self.id);
        let length = if self.saved.edits.is_some() {
            let mut outline =
                SavedStudy { record: saved::outline(&self.saved.record, self.rule), ..self.saved.clone() };
            update.save_revised(file, &mut outline)
        } else {
            update.save_revised(file, &mut self.saved)
        };
        let rest_ms = if length > MOST_BYTES_A_KEY { TYPING_INTERVAL_MS } else { 0 };
        self.saving = Saving { is_behind: false, rests_until_ms: update.unix_ms + rest_ms };
        self.source = Source::Saved(self.id.number);
    }

    pub(super) fn delete(&mut self, update: &mut Update<'_>) {
        self.saving = Saving::default();
        update.order(Order::Delete(File::Study(self.id), self.saved.revision.clone()));
    }
}
