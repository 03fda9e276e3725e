//! How this node is doing.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::reach::Resumed;

/// A node whose last beat is older than this has lost its database.
const HEALTHY: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Health(Mutex<Signs>);

#[derive(Default)]
pub struct Signs {
    pub beat: Option<Instant>,
    /// The players on other nodes at that beat.
    pub elsewhere: u32,
    /// It cannot hear the other nodes.
    pub is_deaf: bool,
    pub is_stopping: bool,
    /// At that beat, players seemed unable to reach the service, so the clocks stood still.
    pub is_cut_off: bool,
    /// When the service was last back from an outage.
    pub resumed: Resumed,
}

impl Health {
    pub fn lock(&self) -> MutexGuard<'_, Signs> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// When the service was last back from an outage, or `None` if it seems to be in one.
    pub fn served_since(&self) -> Option<Resumed> {
        let signs = self.lock();
        (!signs.is_cut_off).then_some(signs.resumed)
    }

    /// Whether players here can count on hearing of every change.
    pub fn is_healthy(&self) -> bool {
        let signs = self.lock();
        !signs.is_deaf && !signs.is_stopping && signs.beat.is_some_and(|at| at.elapsed() < HEALTHY)
    }
}
