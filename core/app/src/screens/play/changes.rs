//! The ways that the game changes, and what follows each: saving, sounds and announcements.

use gomoku_rules::{Clock, Contest, Decision, Error, Move, Outcome};

use super::{Aside, Play};
use crate::board::opening_refusal;
use crate::saved::{Learnt, Opponent, SavedGame, Score};
use crate::state::{Destination, Order, Step, Update};
use crate::text::{narration, say};

impl Play {
    pub(super) fn play_by_button(&mut self, next: Move, update: &mut Update<'_>) {
        self.aim.hide();
        self.play_for_human(next, update);
    }

    pub(super) fn play_for_human(&mut self, next: Move, update: &mut Update<'_>) {
        match self.saved.contest.check(next) {
            _ if !self.is_human_turn() => {}
            Ok(()) => self.play(next, true, update),
            Err(error) => {
                if let Some(reason) = opening_refusal(update.language(), &error) {
                    update.announce(reason);
                    self.aside = Some(Aside::Refused(error));
                }
            }
        }
    }

    pub(super) fn play(&mut self, next: Move, is_human: bool, update: &mut Update<'_>) {
        if self.saved.change(|contest| contest.play(next)).is_ok() {
            update.moved(is_human, next != Move::Pass);
            self.moved(update);
        }
    }

    pub(super) fn decide(&mut self, decision: Decision, update: &mut Update<'_>) {
        if self.saved.change(|contest| contest.decide(decision)).is_ok() {
            update.moved(false, matches!(decision, Decision::Point(_)));
            self.moved(update);
        }
    }

    fn moved(&mut self, update: &mut Update<'_>) {
        let language = update.language();
        let event = self.guide().last_decision(language).or_else(|| narration::last_move(language, self.game()));
        let next = self.is_human_turn().then(|| self.guide().instruction(language)).flatten();
        self.changed(Some(narration::spoken([event, next])), update);
    }

    pub(super) fn end(&mut self, end: impl FnOnce(&mut Contest) -> Result<(), Error>, update: &mut Update<'_>) {
        if self.saved.change(end).is_ok() {
            self.changed(None, update);
        }
    }

    pub(super) fn undo(&mut self, update: &mut Update<'_>) {
        let Some(earlier) = self.saved.taken_back() else { return };
        self.saved = earlier;
        self.aim.hide();
        let event = say!(update.language(), "table-undone", number = self.game().moves().len() + 1);
        self.changed(Some(event), update);
    }

    /// The same start, procedure and clock again.
    pub(super) fn rematch(&self, opponent: Opponent, earlier: Score, update: &mut Update<'_>) {
        let SavedGame { given, strict, contest: last, .. } = &self.saved;
        let near = match opponent {
            Opponent::Computer { alternate: false, .. } => self.saved.first_colour(),
            _ => self.saved.first_colour().opponent(),
        };
        let start = self.game().unfinished().until(given.unwrap_or(0));
        let clock = last.clock().map(|clock| Clock::new(clock.control()));
        let next = Contest::begin(start, last.opening().procedure(), clock);
        let saved =
            SavedGame { given: *given, strict: *strict, earlier, ..SavedGame::new(update.now(), next, opponent, near) };
        update.go(Step::Swap(Destination::NewGame(saved)));
    }

    /// Everything that follows any change to the game. `event` is what has just happened, in words.
    pub(super) fn changed(&mut self, event: Option<String>, update: &mut Update<'_>) {
        self.has_begun = true;
        self.aside = None;
        self.has_offered_draw = false;
        self.saved.paused &= self.game().outcome().is_none();
        self.save(update);
        let Some(result) = narration::ending(update.language(), &self.saved, self.game()) else {
            return update.announce_move(event, self.game());
        };
        self.played().into_iter().for_each(|played| update.order(Order::Learn(Learnt::Played(played))));
        let winner = self.game().outcome().and_then(Outcome::winner);
        update.game_over(event, result, winner.is_some_and(|winner| self.saved.computer_playing(winner).is_none()));
        update.order(Order::WithdrawQuestion);
        self.aim.hide();
    }
}
