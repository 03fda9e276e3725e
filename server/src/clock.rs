//! Times, which are milliseconds since 1970.

use std::time::SystemTime;

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// The time by this computer's clock. Services never ask it: they use their transaction's time.
pub fn unix_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64
}
