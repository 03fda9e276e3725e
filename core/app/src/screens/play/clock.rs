//! The game's clock, which runs only while the game is in view.

use std::time::Duration;

use gomoku_rules::Stone;

use super::Play;
use crate::api::frame::Countdown;
use crate::online::WARNING_MS;
use crate::state::{Order, Update};
use crate::text::{Language, narration};

/// A running clock is charged every second. A longer gap is the device asleep, or its time being set.
const LONGEST_GAP_MS: u64 = 3000;

impl Play {
    /// Charges whoever has the turn for the time since the last event.
    pub(super) fn charge_clock(&mut self, update: &mut Update<'_>) {
        let Some(until) = &mut self.charged_until else { return };
        let taken = update.unix_ms.saturating_sub(*until).min(LONGEST_GAP_MS);
        *until = update.unix_ms;
        let Some(clock) = self.saved.contest.clock().filter(|_| self.game().outcome().is_none()) else { return };
        let before = clock.left(self.saved.contest.decider()).as_millis() as u64;
        let left = before.saturating_sub(taken);
        self.saved.change(|contest| contest.charge(Duration::from_millis(taken)));
        if self.game().outcome().is_some() {
            return self.changed(None, update);
        }
        if left.div_ceil(1000) != before.div_ceil(1000) {
            self.save(update);
        }
        if left <= WARNING_MS && WARNING_MS < before && self.is_human_turn() {
            update.hurry(left);
        }
    }

    pub(super) fn keep_time(&mut self, is_seen: bool, update: &mut Update<'_>) {
        match self.saved.contest.clock().filter(|_| is_seen && self.has_begun && self.is_live()) {
            Some(clock) => {
                if self.charged_until.is_none() {
                    self.charged_until = Some(update.unix_ms);
                    self.save(update);
                }
                update.count_down((clock.left(self.saved.contest.decider()).as_millis() as u64).max(1));
            }
            None => self.stop_clock(update),
        }
    }

    pub(super) fn stop_clock(&mut self, update: &mut Update<'_>) {
        if self.charged_until.take().is_some() {
            self.save(update);
        }
    }

    /// The app can be stopped without warning. So a running clock is saved as it will be when its second next changes, and
    /// no number of restarts gains any time.
    pub(super) fn save(&self, update: &mut Update<'_>) {
        let mut saved = self.saved.clone();
        if let Some(clock) = saved.contest.clock().filter(|_| self.charged_until.is_some() && self.is_live()) {
            let left = clock.left(saved.contest.decider()).as_millis() as u64;
            // The last millisecond is left, so that the game ends where the player can see it.
            let coming = ((left.max(1) - 1) % 1000 + 1).min(left.saturating_sub(1));
            saved.change(|contest| contest.charge(Duration::from_millis(coming)));
        }
        update.order(Order::SaveGame(self.id, saved));
    }

    pub(super) fn countdown(&self, language: Language, stone: Stone) -> Option<Countdown> {
        let clock = self.saved.contest.clock()?;
        let [left, full] = [clock.left(stone), clock.control().initial()].map(|time| time.as_millis() as u64);
        Some(narration::countdown(language, left, full, self.is_live() && stone == self.saved.contest.decider()))
    }
}
