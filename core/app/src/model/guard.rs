//! The guard against a second tap. A tap means what was on the screen when the finger came down, so one on a control
//! that had only just appeared, or changed its meaning, does nothing.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::api::frame::{Frame, Role, Target};
use crate::api::{Command, TouchPhase};

/// The two halves of a double tap come within this time, and nobody reads a new control and taps it any sooner.
const SETTLING_MS: u64 = 350;

#[derive(Debug, Default)]
pub(super) struct Guard {
    /// When each control of the latest frame came to be what it is, by a hash of what it is.
    appeared: FxHashMap<u64, u64>,
    /// The same times, by the commands that those controls send.
    commands: FxHashMap<Command, u64>,
    /// A hash of which screen, question or menu is on top, and when that last changed.
    top: (u64, u64),
    latest_tap_ms: Option<u64>,
    /// The finger that is on the board came down too soon.
    is_ignoring_touch: bool,
}

impl Guard {
    /// Takes note of a frame that is about to be shown.
    pub fn watch(&mut self, frame: &Frame, now_ms: u64) {
        let prompt = frame.prompt.as_ref().map(|prompt| prompt.id);
        let top = FxBuildHasher.hash_one((&frame.place.key, prompt, frame.menu.is_some()));
        if top != self.top.0 {
            self.top = (top, now_ms);
        }
        let earlier = std::mem::take(&mut self.appeared);
        self.commands.clear();
        for target in frame.targets() {
            let is_tab = frame.tabs.iter().any(|tab| tab.control.id == target.id);
            // The tab bar stays as it is from one tab to the next.
            let identity = identity(&target, if is_tab { 0 } else { top });
            let appeared = earlier.get(&identity).copied().unwrap_or(now_ms);
            self.appeared.insert(identity, appeared);
            if let Some(command) = target.command {
                let latest = self.commands.entry(command.clone()).or_insert(appeared);
                *latest = appeared.max(*latest);
            }
        }
    }

    /// Whether a tap that ends now was meant for the control that sends this command.
    pub fn admits_tap(&mut self, command: &Command, held_ms: u32, now_ms: u64) -> bool {
        self.latest_tap_ms = Some(now_ms);
        self.commands.get(command).is_some_and(|&appeared| had_settled(appeared, held_ms, now_ms))
    }

    /// Whether a touch was meant for the board, and not for a control that a tap has just taken from over it.
    pub fn admits_touch(&mut self, phase: TouchPhase, now_ms: u64) -> bool {
        match phase {
            TouchPhase::Hover => return true,
            TouchPhase::Down => {
                let is_recent = |time: u64| !had_settled(time, 0, now_ms);
                self.is_ignoring_touch = is_recent(self.top.1) && self.latest_tap_ms.is_some_and(is_recent);
            }
            TouchPhase::Drag | TouchPhase::Up | TouchPhase::Cancel => {}
        }
        !self.is_ignoring_touch
    }
}

/// Stepping, and placing a stone that has just been previewed, stay instant: those controls remain the same ones
/// whatever they send.
fn identity(target: &Target<'_>, top: u64) -> u64 {
    let is_steady = matches!(target.role, Role::Step | Role::Confirm);
    let meaning = (!is_steady).then_some((target.label, target.command));
    FxBuildHasher.hash_one((top, target.id, meaning))
}

/// Whether something had been there long enough when the finger came down. If it appeared in the future, the device's
/// clock has been put back, which must not lock the screen.
const fn had_settled(appeared_ms: u64, held_ms: u32, now_ms: u64) -> bool {
    now_ms >= appeared_ms + SETTLING_MS + held_ms as u64 || now_ms < appeared_ms
}
