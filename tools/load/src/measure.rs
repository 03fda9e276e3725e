//! When moves are timed, and what the times come to.

use std::ops::Range;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::Instant;

/// The stretch of time that is measured. It opens once everybody has arrived.
#[derive(Clone, Default)]
pub struct Window(Arc<OnceLock<Range<Instant>>>);

impl Window {
    pub fn open(&self, length: Duration) {
        self.0.get_or_init(|| Instant::now()..Instant::now() + length);
    }

    pub fn is_open(&self) -> bool {
        self.0.get().is_some_and(|window| window.contains(&Instant::now()))
    }

    pub fn is_over(&self) -> bool {
        self.0.get().is_some_and(|window| Instant::now() >= window.end)
    }
}

/// What some games came to.
#[derive(Default)]
pub struct Tally {
    /// For each move, the time from its being sent to the opponent's having it.
    pub times: Vec<Duration>,
    pub reconnections: u32,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        self.times.extend(&other.times);
        self.reconnections += other.reconnections;
    }

    /// Like `600 moves, 10 a second: median 1.2ms, p99 9.8ms, worst 12.0ms`.
    pub fn summary(&mut self, seconds: u64) -> Result<String> {
        ensure!(!self.times.is_empty(), "no move fell in the time measured");
        self.times.sort_unstable();
        let moves = self.times.len();
        let [median, p99, worst] = [50, 99, 100].map(|percent| self.times[(moves * percent).div_ceil(100) - 1]);
        let rate = moves as u64 / seconds;
        Ok(format!("{moves} moves, {rate} a second: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_has_the_rate_and_the_percentiles() {
        let mut tally = Tally { times: (1..=200).rev().map(Duration::from_millis).collect(), reconnections: 0 };
        assert_eq!(tally.summary(4).unwrap(), "200 moves, 50 a second: median 100.0ms, p99 198.0ms, worst 200.0ms");
        assert!(Tally::default().summary(4).is_err());
    }
}
