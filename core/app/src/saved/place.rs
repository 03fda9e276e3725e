//! Where the player was, for an app that is killed or a page that is reloaded.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Format;
use crate::api::PlayerId;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedPlace {
    /// When it last changed, in milliseconds since 1970.
    pub changed: u64,
    pub player: PlayerId,
    /// From the Play tab up to the screen that was showing.
    pub screens: Vec<OpenScreen>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenScreen {
    /// As text, so that a route which a later version drops costs only itself.
    pub route: String,
    /// The id of the pane that the player chose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pane: Option<String>,
    /// The text of each field that has been typed in, by its id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub typed: BTreeMap<String, String>,
}

impl Format for SavedPlace {
    const VERSION: u32 = 1;
}
