//! What all the tasks of one server process share.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use gomoku_protocol::Address;

use crate::hub::Hub;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::settings::{Settings, Terms};
use crate::store::Store;
use crate::writer::Writer;

pub struct Node {
    /// New for each run.
    pub id: i64,
    /// Where players reach it.
    pub address: Address,
    pub terms: Terms,
    pub settings: Settings,
    pub store: Store,
    pub writer: Writer,
    pub hub: Hub,
    pub limits: Limits,
    pub metrics: Metrics,
    /// The last beat, and the players on other nodes then.
    beat: Mutex<Option<(Instant, u32)>>,
}

impl Node {
    pub fn new(settings: Settings, address: Address, store: Store, writer: Writer) -> Self {
        Self {
            id: fastrand::i64(..),
            address,
            terms: settings.terms(),
            limits: Limits::new(&settings),
            settings,
            store,
            writer,
            hub: Hub::default(),
            metrics: Metrics::default(),
            beat: Mutex::default(),
        }
    }

    fn beat(&self) -> Option<(Instant, u32)> {
        *self.beat.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note_beat(&self, elsewhere: u32) {
        *self.beat.lock().unwrap_or_else(PoisonError::into_inner) = Some((Instant::now(), elsewhere));
    }

    /// The players on all nodes.
    pub fn online(&self) -> u32 {
        self.hub.len() + self.beat().map_or(0, |(_, elsewhere)| elsewhere)
    }

    /// Whether the database has taken a write lately.
    pub fn is_healthy(&self) -> bool {
        self.beat().is_some_and(|(at, _)| at.elapsed() < Duration::from_secs(5))
    }
}
