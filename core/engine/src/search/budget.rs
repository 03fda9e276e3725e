//! When a search has to end.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

/// What a search may spend. The default has no limit, and so runs until it is stopped or sure.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Limits {
    /// Stones placed, over all threads. The search by threats counts the work that takes as long.
    pub nodes: Option<u64>,
    /// Iterations, each a ply deeper than the last.
    pub depth: Option<u8>,
    /// The longest that it may take.
    pub time: Option<Duration>,
    /// Whether to answer well within the limits when no move comes near the best. It is for playing, and not for proofs.
    pub brisk: bool,
    /// Whether to answer as soon as every move but one is proved to lose.
    pub thrifty: bool,
    /// Whether to keep to one thread, on which a search that is limited by nodes is repeatable.
    pub alone: bool,
    /// Each move's score gets a random bonus of up to this much, so that games differ.
    pub variety: u16,
    /// Chooses those bonuses.
    pub seed: u64,
}

impl Limits {
    /// About how many nodes there is room for, taking a slow phone's speed for any limit on time.
    pub(crate) fn rough_nodes(self) -> u64 {
        let in_time = self.time.map(|time| (time.as_micros() / 2).try_into().unwrap_or(u64::MAX));
        self.nodes.into_iter().chain(in_time).min().unwrap_or(u64::MAX)
    }
}

/// The limits of one search and what its threads have spent.
pub(crate) struct Budget<'a> {
    pub limits: Limits,
    started: Instant,
    nodes: AtomicU64,
    stop: &'a AtomicBool,
    finished: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        Self { limits, started: Instant::now(), nodes: AtomicU64::new(0), stop, finished: AtomicBool::new(false) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// What is left of the limits.
    pub fn remainder(&self) -> Limits {
        let nodes = self.limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes()));
        Limits { nodes, time: self.limits.time.map(|time| time.saturating_sub(self.started.elapsed())), ..self.limits }
    }

    /// Tells the other threads to stop.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// Records some work, and says how many more nodes may pass before the next call, if any.
    pub fn spend(&self, nodes: u64) -> Option<u64> {
        const BETWEEN_CHECKS: u64 = 256;
        let spent = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        let left = self.limits.nodes.unwrap_or(u64::MAX).saturating_sub(spent);
        let is_late = self.limits.time.is_some_and(|time| self.started.elapsed() >= time);
        let is_over = left == 0 || is_late || self.stop.load(Relaxed) || self.finished.load(Relaxed);
        (!is_over).then_some(left.min(BETWEEN_CHECKS))
    }

    /// Whether to start no more iterations. `rivalry` is the share of the work so far that went to the other moves
    /// which are not proved to lose. Clearly worse moves are dismissed cheaply, so a small share means a clear choice.
    pub fn is_enough(&self, rivalry: f64, is_forced: bool) -> bool {
        // In recorded games these saved two fifths of the nodes, and the moves were no worse.
        const LEAST_SHARE: f64 = 0.1;
        const SHARE_FOR_RIVALS: f64 = 4.0;
        let share = LEAST_SHARE + SHARE_FOR_RIVALS * rivalry;
        let has_had_nodes = self.limits.nodes.is_some_and(|nodes| self.nodes() as f64 >= share * nodes as f64);
        let has_had_time = self.limits.time.is_some_and(|time| self.started.elapsed().div_duration_f64(time) >= share);
        self.limits.brisk && (has_had_nodes || has_had_time) || self.limits.thrifty && is_forced
    }
}

/// One thread's count of nodes, which it reports to the budget only now and then.
pub(crate) struct Meter<'a> {
    budget: &'a Budget<'a>,
    total: u64,
    reported: u64,
    report_at: u64,
    is_spent: bool,
}

impl<'a> Meter<'a> {
    pub const fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, total: 0, reported: 0, report_at: 0, is_spent: false }
    }

    pub const fn add(&mut self, nodes: u64) {
        self.total += nodes;
    }

    pub const fn total(&self) -> u64 {
        self.total
    }

    /// Whether the search has to end.
    pub fn is_spent(&mut self) -> bool {
        if self.total >= self.report_at {
            self.report();
        }
        self.is_spent
    }

    pub fn report(&mut self) {
        let allowance = self.budget.spend(self.total - self.reported);
        self.reported = self.total;
        self.report_at = self.total + allowance.unwrap_or(0);
        self.is_spent = allowance.is_none();
    }
}
