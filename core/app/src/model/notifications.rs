//! Has the shell check for the player's turns in the background, for as long as they want that.

use super::Model;
use crate::api::Capability;
use crate::api::frame::Cue;
use crate::saved::{Change, Switch};
use crate::state::Order;
use crate::text::say;

impl Model {
    /// Follows every event. The shell is told at each start too, because a system can drop what was scheduled.
    pub(super) fn keep_turn_checks(&mut self) {
        let wanted = self.context.settings.notifications && self.context.can(Capability::Notifications);
        self.context.are_notifications_refused &= !wanted;
        if std::mem::replace(&mut self.is_checking_turns, wanted) != wanted {
            let channel = say!(self.context.language(), "slow-your-move");
            self.cues.push(Cue::CheckTurns { wanted, channel });
        }
    }

    /// The switch goes off, and says why.
    pub(super) fn notifications_refused(&mut self) {
        self.apply(None, Order::Change(Change::Switch(Switch::Notifications, false)));
        self.context.are_notifications_refused = true;
        self.cues.push(Cue::Announce { text: say!(self.context.language(), "switch-notifications-refused") });
    }
}
