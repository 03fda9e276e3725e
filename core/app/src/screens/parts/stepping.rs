//! Stepping through a line of moves.

use crate::api::Command;
use crate::api::frame::{Control, Glyph, Role, Timeline};
use crate::text::{Language, say};

/// A place in a line of `length` moves.
#[derive(Clone, Copy)]
pub(crate) struct Stepper {
    pub shown: usize,
    pub length: usize,
}

impl Stepper {
    pub fn timeline<C: Into<Command>>(self, label: String, go: fn(usize) -> C) -> Timeline {
        Timeline {
            label,
            position: self.shown as u32,
            stops: (0..=self.length).map(|shown| go(shown).into()).collect(),
        }
    }

    /// One move back, and one forward. `step` is relative, so that quick taps all count.
    pub fn controls<C: Into<Command>>(self, language: Language, step: fn(isize) -> C) -> [Control; 2] {
        [
            Control::new(say!(language, "replay-previous"), Glyph::Previous, step(-1)).only_if(self.shown > 0),
            Control::new(say!(language, "replay-next"), Glyph::Next, step(1)).only_if(self.shown < self.length),
        ]
        .map(|control| control.with_role(Role::Step))
    }
}
