//! The two players at an online board, whether it is the player's own or one that they are watching.

use gomoku_protocol::{Player, Snapshot};
use gomoku_rules::Stone;

use crate::api::frame::Countdown;
use crate::text::{Language, narration, say, slow};

/// Their rating, and what the result did to it. A bot's says that it is one.
pub(super) fn detail(language: Language, player: &Player) -> String {
    match player.rating_change {
        _ if player.bot => say!(language, "bot-rating", rating = player.rating),
        Some(change) => format!("{} ({})", player.rating.saturating_add(change), narration::signed(change)),
        None => player.rating.to_string(),
    }
}

/// A player's clock. `running_ms` is what is left of the turn, if it is theirs.
pub(super) fn clock(language: Language, snapshot: &Snapshot, stone: Stone, running_ms: Option<u64>) -> Countdown {
    let turn_ms = u64::from(snapshot.turn_ms);
    let full_ms = snapshot.clock.map_or(turn_ms, |clock| clock.control().initial().as_millis() as u64);
    let resting_ms = snapshot.clock.map_or(turn_ms, |clock| clock.left(stone).as_millis() as u64);
    let countdown = if snapshot.is_slow() { slow::countdown } else { narration::countdown };
    countdown(language, running_ms.unwrap_or(resting_ms), full_ms, running_ms.is_some())
}
