//! Who this run of the app is in the [`Revision`] of each file that it changes.

use std::collections::BTreeMap;

use super::Context;
use crate::api::File;
use crate::saved::{Revision, fingerprint};

#[derive(Debug, Default)]
pub(crate) struct Writers {
    /// It is random, and differs from run to run.
    salt: u64,
    files: BTreeMap<File, Writer>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Writer {
    /// How often a merge has changed the file. What is written after that does not follow on from what was written before,
    /// so it is another writer's work.
    merges: u64,
    /// The time in the last revision that this run gave the file.
    last_change: u64,
    /// When that was, by the device's clock.
    saved_at: u64,
}

impl Writers {
    pub const fn new(salt: u64) -> Self {
        Self { salt, files: BTreeMap::new() }
    }

    fn of(&self, file: File) -> Writer {
        self.files.get(&file).copied().unwrap_or_default()
    }

    pub fn note_save(&mut self, file: File, revision: &Revision, unix_ms: u64) {
        self.files.insert(file, Writer { last_change: revision.latest().0, saved_at: unix_ms, ..self.of(file) });
    }

    pub fn note_merge(&mut self, file: File) {
        self.files.entry(file).or_default().merges += 1;
    }

    pub fn saved_at(&self, file: File) -> u64 {
        self.of(file).saved_at
    }
}

impl Context {
    /// Notes a change to a file that had this revision when it was read. A file that is made again after a deletion
    /// follows on from what was deleted.
    pub fn revise(&self, file: File, revision: &mut Revision) {
        let Writer { merges, last_change, .. } = self.writers.of(file);
        if let Some(deleted) = self.learning.deletions.get(&file.shared()) {
            revision.join(deleted);
        }
        let writer = fingerprint(format!("{} {file} {merges}", self.writers.salt));
        revision.advance(writer, self.unix_ms.max(last_change.saturating_add(1)));
    }
}
