//! What has been taken out of a set or its results, so that merging it with another device's copy does not put that back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// How often each thing has been taken out or put back. It is out while that is odd.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Removals(BTreeMap<String, u32>);

impl Removals {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_out(&self, thing: &str) -> bool {
        self.0.get(thing).is_some_and(|turns| turns % 2 == 1)
    }

    pub fn set_out(&mut self, thing: String, is_out: bool) {
        if self.is_out(&thing) != is_out {
            let turns = self.0.entry(thing).or_default();
            *turns = turns.saturating_add(1);
        }
    }

    pub fn join(&mut self, other: Self) {
        for (thing, turns) in other.0 {
            let own = self.0.entry(thing).or_default();
            *own = turns.max(*own);
        }
    }
}
