//! The people who share a device, in words.

use super::{Language, say};
use crate::saved::Player;

pub(crate) fn player_name(language: Language, player: &Player) -> String {
    if player.name.is_empty() { say!(language, "player-number", number = 1) } else { player.name.clone() }
}
