//! The one engine that all the bots share, kept within a share of the processor.

use std::time::{Duration, Instant};

use gomoku_engine::{Engine, Options};

/// The most thinking time that can be saved up. It is also the longest that a bot can wait for the others.
const MOST_SAVED: Duration = Duration::from_millis(600);

/// Thinking time, which builds up at a fixed share of the time that passes.
struct Allowance {
    percent: u32,
    /// The moment at which all the thinking so far will have been paid for.
    paid_until: Instant,
}

impl Allowance {
    /// The time that has to pass to pay for some thinking.
    fn price(&self, thinking: Duration) -> Duration {
        thinking * 100 / self.percent
    }

    fn saved(&self, now: Instant) -> Duration {
        (now.saturating_duration_since(self.paid_until) * self.percent / 100).min(MOST_SAVED)
    }

    /// One search may take half of what is saved, which leaves something for the next bot.
    fn for_one_search(&self, now: Instant) -> Duration {
        self.saved(now) / 2
    }

    fn spend(&mut self, began: Instant, taken: Duration) {
        let earliest = began.checked_sub(self.price(MOST_SAVED)).unwrap_or(self.paid_until);
        self.paid_until = self.paid_until.max(earliest) + self.price(taken);
    }
}

/// When the bots are busy they think less deeply. None ever waits for its share, which could lose it a game on time.
pub struct Thinker {
    engine: Engine,
    allowance: Allowance,
}

impl Thinker {
    /// `percent` is of one core.
    pub fn new(percent: u8) -> Self {
        let allowance = Allowance { percent: percent.into(), paid_until: Instant::now() };
        Self { engine: Engine::with_options(Options::ONE_THREAD), allowance }
    }

    /// Runs a search, and tells it how long it may take, which is never more than `most`.
    pub fn think<T>(&mut self, most: Duration, search: impl FnOnce(&mut Engine, Duration) -> T) -> T {
        let began = Instant::now();
        let found = search(&mut self.engine, self.allowance.for_one_search(began).min(most));
        self.allowance.spend(began, began.elapsed());
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bots_that_always_want_to_think_take_their_share_and_no_more() {
        let start = Instant::now();
        let mut allowance = Allowance { percent: 25, paid_until: start };
        // An idle hour saves up no more than a moment does.
        let mut now = start + Duration::from_hours(1);
        let end = now + Duration::from_secs(100);
        let mut total = Duration::ZERO;
        while now < end {
            let taken = allowance.for_one_search(now);
            allowance.spend(now, taken);
            total += taken;
            now += taken + Duration::from_millis(10);
        }
        let share = Duration::from_secs(25);
        assert!(total > share && total <= share + MOST_SAVED, "{total:?}");
    }
}
