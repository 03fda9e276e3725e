//! What the player has typed in the fields of the open screens.

use std::collections::BTreeMap;

#[derive(Debug)]
struct Draft {
    text: String,
    /// That of the screen which has the field.
    depth: u32,
    may_be_saved: bool,
}

/// By the id of each field. A text lasts until its screen clears it or closes.
#[derive(Debug, Default)]
pub(crate) struct Drafts(BTreeMap<String, Draft>);

impl Drafts {
    pub fn get(&self, field: &str) -> Option<&str> {
        self.0.get(field).map(|draft| draft.text.as_str())
    }

    pub fn set(&mut self, field: String, text: String, depth: u32, may_be_saved: bool) {
        self.0.insert(field, Draft { text, depth, may_be_saved });
    }

    pub fn clear(&mut self, field: &str) {
        self.0.remove(field);
    }

    /// Forgets those of the screen at this depth, and of all above it.
    pub fn clear_from(&mut self, depth: u32) {
        self.0.retain(|_, draft| draft.depth < depth);
    }

    /// Those of the screen at this depth that may be written to a file.
    pub fn to_save(&self, depth: u32) -> BTreeMap<String, String> {
        let drafts = self.0.iter().filter(|(_, draft)| draft.depth == depth && draft.may_be_saved);
        drafts.map(|(field, draft)| (field.clone(), draft.text.clone())).collect()
    }
}
