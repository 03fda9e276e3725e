//! One-off effects, numbered so that a skipped or repeated frame neither loses nor replays one.

use crate::frame::{Cue, NumberedCue};

/// A shell that falls further behind than this would only be making stale noises.
const KEPT: usize = 32;

#[derive(Debug, Default)]
pub(crate) struct Cues(Vec<NumberedCue>);

impl Cues {
    pub fn push(&mut self, cue: Cue) {
        let number = self.0.last().map_or(1, |last| last.number + 1);
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        self.0.push(NumberedCue { number, cue });
    }

    pub fn recent(&self) -> Vec<NumberedCue> {
        self.0.clone()
    }
}
