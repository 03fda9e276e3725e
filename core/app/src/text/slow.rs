//! Slow games in words. Their time is rounded down, so that nobody counts on time that they do not have.

use super::{Language, say};
use crate::api::frame::Countdown;
use crate::online::Online;

pub(crate) const MINUTE_MS: u64 = 60_000;
const HOUR_MS: u64 = 60 * MINUTE_MS;
const DAY_MS: u64 = 24 * HOUR_MS;
/// A slow game's clock with this little left is about to run out.
const URGENT_MS: u64 = 6 * HOUR_MS;

/// Like `2 days left`. Hours are counted up to two days, because `1 day` could then be nearly twice that.
pub(crate) fn time_left(language: Language, left_ms: u64) -> String {
    if left_ms >= 2 * DAY_MS {
        say!(language, "slow-days-left", count = left_ms / DAY_MS)
    } else if left_ms >= HOUR_MS {
        say!(language, "slow-hours-left", count = left_ms / HOUR_MS)
    } else {
        say!(language, "slow-minutes-left", count = left_ms / MINUTE_MS)
    }
}

/// A clock that started at `full_ms`.
pub(crate) fn countdown(language: Language, left_ms: u64, full_ms: u64, is_running: bool) -> Countdown {
    let days = left_ms / DAY_MS;
    let hours = left_ms % DAY_MS / HOUR_MS;
    let text = if days > 0 {
        say!(language, "slow-clock-days", days = days, hours = hours)
    } else {
        say!(language, "slow-clock-hours", hours = hours, minutes = left_ms % HOUR_MS / MINUTE_MS)
    };
    Countdown {
        text,
        spoken: time_left(language, left_ms),
        share: (left_ms as f32 / full_ms.max(1) as f32).min(1.0),
        is_urgent: is_running && left_ms <= URGENT_MS,
    }
}

/// The most pressing thing about the player's slow games, in a few words.
pub(crate) fn summary(language: Language, online: &Online) -> String {
    let waiting = online.slow.waiting_for_player().len();
    let in_play = online.slow.games().iter().filter(|game| game.is_in_play()).count();
    if online.slow.is_sending() && !online.connection.is_ready() {
        say!(language, "slow-unsent")
    } else if waiting > 0 {
        say!(language, "slow-your-move-in", count = waiting)
    } else if in_play > 0 {
        say!(language, "slow-in-play", count = in_play)
    } else if online.slow.invitations().is_empty() {
        say!(language, "slow-about")
    } else {
        say!(language, "invite-still-open")
    }
}
