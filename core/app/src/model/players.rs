//! Changes who is playing, and whose files are in use.

use super::Model;
use crate::api::{File, GameId, Operation, PlayerId, Shelf};
use crate::saved::{Change, Learnt, Progress, RosterChange, Settings};
use crate::state::Order;

impl Model {
    pub(super) fn change_roster(&mut self, change: RosterChange) {
        let before = self.context.roster.clone();
        let choice = (self.context.settings.rule, self.context.settings.level);
        self.storage.change(File::Players, &mut self.context.roster, |roster| {
            roster.apply(change);
            if roster.current != before.current
                && let Some(leaving) = roster.get_mut(before.current)
            {
                leaving.last_choice = Some(choice);
            }
        });
        for gone in before.players.iter().map(|player| player.id) {
            if self.context.roster.get(gone).is_none() {
                self.delete_files_of(gone);
            }
        }
        if self.context.roster.current != before.current {
            self.close_down_to(0);
            self.restore_last_choice();
            self.load_player();
        }
    }

    /// Gives the player who takes over the rule set and the opponent that they last chose. One who has chosen none keeps
    /// the device's, unless those were an experienced player's.
    fn restore_last_choice(&mut self) {
        let roster = &self.context.roster;
        let defaults = Settings::default();
        let fallback = self.context.scorecard.is_experienced.then_some((defaults.rule, defaults.level));
        if let Some((rule, level)) = roster.get(roster.current).and_then(|player| player.last_choice).or(fallback) {
            self.apply(None, Order::Change(Change::Rule(rule)));
            self.apply(None, Order::Change(Change::Level(level)));
        }
    }

    /// Nothing is shown, and no action is taken, until their files have come.
    pub(super) fn load_player(&mut self) {
        let player = self.context.roster.current;
        self.context.current = None;
        self.load_first(File::Progress(player));
        self.load_first(File::Coach(player));
    }

    /// Moves the results in an old progress file to the player's log. The log is saved first, so a kill loses none.
    pub(super) fn move_old_results(&mut self) {
        let results = self.context.progress.old_results();
        if !results.is_empty() {
            self.learn(Learnt::PlayedEarlier(results));
            let file = File::Progress(self.context.roster.current);
            self.storage.change(file, &mut self.context.progress, Progress::forget_old_results);
        }
    }

    fn delete_files_of(&mut self, player: PlayerId) {
        self.storage.delete(File::Progress(player));
        self.storage.delete(File::Coach(player));
        self.removed_players.insert(player);
        for shelf in [Shelf::Games, Shelf::Studies, Shelf::Collections] {
            self.storage.read(None, Operation::List(shelf));
        }
    }

    /// Deletes whichever of these belong to a player who has just been removed.
    pub(super) fn clear_shelf(&mut self, kind: Shelf, ids: Vec<GameId>) {
        for id in ids.into_iter().filter(|id| self.removed_players.contains(&id.owner)) {
            if kind == Shelf::Studies {
                self.storage.delete(File::Library(id));
            }
            self.storage.delete(kind.file(id));
        }
    }
}
