//! Changes who is playing, and whose files are in use.

use super::Model;
use crate::api::{File, GameId, Operation, PlayerId, Shelf};
use crate::saved::{Change, RosterChange, Settings};
use crate::state::Order;

impl Model {
    pub(super) fn change_roster(&mut self, change: RosterChange) {
        // Closing a screen may save something, which has to go to the player who is leaving.
        if change.is_switch_from(self.context.roster.current) {
            self.close_down_to(0);
            self.save_online_files();
            self.stop_sync_work();
        }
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
                self.delete_files_of(gone, before.account_of(gone));
            }
        }
        if self.context.roster.current != before.current {
            self.saved_membership = self.context.online.change_account();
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
        let account = self.context.roster.account();
        self.context.current = None;
        self.context.online.connection.account = account;
        self.load_first(File::Online(account));
        self.open_player();
    }

    fn delete_files_of(&mut self, player: PlayerId, account: PlayerId) {
        self.forget_player(player);
        for file in [File::Sync, File::Summary, File::Progress, File::Coach] {
            self.storage.delete(file(player));
        }
        for file in [File::Online, File::SlowGames, File::RunningEvent] {
            self.storage.delete(file(account));
        }
        self.removed_players.insert(player);
        for shelf in Shelf::ALL {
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
