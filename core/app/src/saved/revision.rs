//! Which changes a game, a study or a set of homework has had, so that two copies of it can be compared.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Format;
use crate::api::File;

/// A version vector: for each *writer* that has changed the file, when it last did.
///
/// A writer is one run of the app, and not a device, because a phone's own backup can copy a data folder to a second phone.
/// Each change is given a later time than any before it, whatever the clock says.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Revision(BTreeMap<u64, u64>);

/// The revision that each deleted file had, by its [shared name](File::shared).
pub(crate) type Deletions = BTreeMap<File, Revision>;

/// A format whose files can be changed on several devices.
pub(crate) trait Revised: Format + Serialize {
    fn revision(&mut self) -> &mut Revision;
}

/// A number below 2^40 that stands for some bytes. It is the same on every device.
pub(crate) fn fingerprint(bytes: impl AsRef<[u8]>) -> u64 {
    Sha256::digest(bytes)[..5].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

impl Revision {
    /// A file from before there were revisions counts as the work of a writer that only its contents name.
    pub fn default_to_contents(&mut self, contents: &[u8]) {
        if self.is_empty() {
            self.0.insert(fingerprint(contents), 0);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it has had every change that the other has.
    pub fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|(writer, time)| self.0.get(writer).is_some_and(|own| own >= time))
    }

    /// Whether it has had the other's latest change.
    pub fn covers_latest(&self, other: &Self) -> bool {
        let (time, writer) = other.latest();
        self.0.get(&writer).is_some_and(|&own| own >= time)
    }

    pub fn join(&mut self, other: &Self) {
        for (&writer, &time) in &other.0 {
            let own = self.0.entry(writer).or_default();
            *own = time.max(*own);
        }
    }

    /// The time of the latest change, and its writer.
    pub fn latest(&self) -> (u64, u64) {
        self.0.iter().map(|(&writer, &time)| (time, writer)).max().unwrap_or_default()
    }

    /// Notes a change, at this time or as soon after it as keeps the order.
    pub fn advance(&mut self, writer: u64, unix_ms: u64) {
        self.0.insert(writer, unix_ms.max(self.latest().0.saturating_add(1)));
    }
}
