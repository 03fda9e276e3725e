//! Asking the server for what a screen shows.

use crate::online::Act;
use crate::state::{Order, Update};

/// Asks each time that the screen comes into view, and on each new connection while it is there.
#[derive(Debug, Default)]
pub(super) struct OncePerConnection {
    has_asked: bool,
}

impl OncePerConnection {
    /// Call it after every event.
    pub fn ask(&mut self, is_seen: bool, act: Act, update: &mut Update<'_>) {
        let can_ask = is_seen && update.online.connection.is_ready();
        if can_ask && !self.has_asked {
            update.order(Order::Online(act));
        }
        self.has_asked = can_ask;
    }

    /// The screen now shows something else.
    pub const fn ask_again(&mut self) {
        self.has_asked = false;
    }
}
