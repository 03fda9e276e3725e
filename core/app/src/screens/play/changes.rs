//! The ways that the game changes, and what follows each: saving, sounds and announcements.

use gomoku_engine::Level;
use gomoku_rules::{Contest, Decision, Error, Move, Stone};

use super::{Aside, Play};
use crate::api::frame::Tone;
use crate::board::opening_refusal;
use crate::saved::{Change, Learnt, Opponent, SavedGame, Score};
use crate::state::{Context, Destination, Order, Step, Update};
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
                    update.announce(reason.clone());
                    self.aside = Some(Aside::Refused(reason));
                }
            }
        }
    }

    pub(super) fn play(&mut self, next: Move, is_human: bool, update: &mut Update<'_>) {
        if self.saved.change(|contest| contest.play(next)).is_ok() {
            update.moved(is_human, next != Move::Pass);
            // One tap on the path opens such a game, and the computer answers before the player has chosen to stay.
            let is_only_a_look = !self.has_begun && !is_human && self.began_even;
            if is_only_a_look && self.saved.contest.clock().is_none() {
                update.announce_move(Some(self.last_event(update)), self.game());
            } else {
                self.moved(update);
            }
        }
    }

    pub(super) fn decide(&mut self, decision: Decision, update: &mut Update<'_>) {
        if self.saved.change(|contest| contest.decide(decision)).is_ok() {
            update.moved(false, matches!(decision, Decision::Point(_)));
            self.moved(update);
        }
    }

    fn moved(&mut self, update: &mut Update<'_>) {
        self.changed(Some(self.last_event(update)), update);
    }

    /// The last move or decision in words, with what the player has to do next.
    fn last_event(&self, context: &Context) -> String {
        let language = context.language();
        let event = self.guide().last_decision(language).or_else(|| narration::last_move(language, self.game()));
        let next = self.is_human_turn().then(|| self.guide().instruction(language)).flatten();
        narration::spoken([event, next, self.shapes_in_words(context)])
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

    pub(super) fn decline_draw(&mut self, by: Stone, update: &mut Update<'_>) {
        self.aside = Some(Aside::DrawDeclined(by));
        update.announce(self.draw_declined(update.language(), by));
    }

    pub(super) fn rematch(&self, update: &mut Update<'_>) {
        update.order(Order::SaveGame(self.id, SavedGame { rematch_waits: true, ..self.saved.clone() }));
        update.go(Step::Swap(Destination::NewGame(self.saved.rematch(update.now()))));
    }

    /// Begins a new run of games, against another level.
    pub(super) fn try_level(&self, new_level: Level, update: &mut Update<'_>) {
        let mut next = SavedGame { earlier: Score::default(), ..self.saved.rematch(update.now()) };
        if let Opponent::Computer { level, .. } = &mut next.opponent {
            *level = new_level;
        }
        update.order(Order::Change(Change::Level(new_level)));
        update.go(Step::Swap(Destination::NewGame(next)));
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
        if let Some(played) = self.played() {
            update.order(Order::Learn(Learnt::Played(played)));
        }
        let is_win = result.tone == Tone::Won;
        update.game_over(event, result, is_win);
        update.order(Order::WithdrawQuestion);
        self.aim.hide();
    }
}
