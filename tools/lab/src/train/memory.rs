//! The latest samples of a stream, from which batches are drawn.

use std::collections::VecDeque;

use fastrand::Rng;

use super::Sample;

pub struct Memory {
    samples: VecDeque<Sample>,
    room: usize,
}

impl Memory {
    pub const fn new(room: usize) -> Self {
        Self { samples: VecDeque::new(), room }
    }

    pub fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    pub fn extend(&mut self, fresh: Vec<Sample>) {
        self.samples.extend(fresh);
        self.samples.drain(..self.samples.len().saturating_sub(self.room));
    }

    /// It must not be empty.
    pub fn draw(&self, count: usize, rng: &mut Rng) -> Vec<&Sample> {
        (0..count).map(|_| &self.samples[rng.usize(..self.samples.len())]).collect()
    }
}
