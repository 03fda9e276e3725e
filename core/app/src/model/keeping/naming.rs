//! Gives a player the same name on each of the devices that they sync.

use crate::api::Route;
use crate::model::Model;
use crate::saved::sync::Names;
use crate::saved::{Learnt, RosterChange};

impl Model {
    pub(super) fn names(&self) -> Names {
        let roster = &self.context.roster;
        let own = roster.get(roster.current).map(|player| player.name.clone()).unwrap_or_default();
        Names { own, logged: self.context.learning.name.clone() }
    }

    /// Call it once the log has all that the server has. A name that the player had here before they synced stays.
    pub(super) fn share_name(&mut self) {
        let last = self.context.sync.saved.as_ref().and_then(|saved| saved.names.clone());
        let now = self.names();
        let may_be_typing = || self.stack.routes().last() == Some(&Route::Players);
        if last.as_ref() == Some(&now) || !self.keeping.journal.is_idle() || may_be_typing() {
            return;
        }
        let is_new_here = last.as_ref().map_or(now.logged.is_none(), |last| last.own != now.own);
        let is_new_elsewhere = last.is_some_and(|last| last.logged.is_some() && last.logged != now.logged);
        if is_new_here && !now.own.is_empty() {
            self.learn(Learnt::Named(now.own));
        } else if let Some(name) =
            now.logged.filter(|name| *name != now.own && (is_new_elsewhere || now.own.is_empty()))
        {
            let roster = &self.context.roster;
            self.change_roster(RosterChange::Rename(roster.current, roster.free_name(&name)));
        }
        let names = self.names();
        self.change_sync(|saved| saved.names = Some(names));
    }
}
