//! What one connection means to its account's events.

use std::sync::Arc;
use std::time::Instant;

use gomoku_protocol::State;

use crate::gate::{Origin, Pass};
use crate::node::Node;
use crate::reach::{Contact, IN_TOUCH};

/// One connection's part in its account's events.
pub(super) struct Attendee {
    /// The connection's place at its address, once it has signed in.
    pub pass: Option<Pass>,
    contact: Contact,
    /// The online events that have games to come for this player.
    expected_in: Vec<i64>,
}

impl Attendee {
    pub fn new() -> Self {
        let now = Instant::now();
        Self { pass: None, contact: Contact { since: now, until: now }, expected_in: Vec::new() }
    }

    /// Takes in the player's state. A hall full of an event's players shares one address, so they are counted apart.
    pub fn see(&mut self, state: &State, node: &Node, origin: Origin) {
        self.expected_in = state.events.iter().filter(|each| each.is_expected).map(|each| each.event).collect();
        if let Some(pass) = &mut self.pass
            && state.events.iter().any(|each| !each.is_organiser || each.is_expected)
        {
            pass.count_as_entrant();
            node.limits.note_entrant(origin, state.profile.id);
        }
    }

    /// Notes any frame from the client, which may show that a wait is over.
    pub fn hear(&mut self, node: &Arc<Node>, origin: Origin) {
        let now = Instant::now();
        if now - self.contact.until > IN_TOUCH {
            self.contact.since = now;
        }
        self.contact.until = now;
        for &event in &self.expected_in {
            if let Some(reachable) = node.attendance.add(event, self.contact, node.is_own_computer(origin)) {
                let node = node.clone();
                // The player's own request is not kept waiting, and a check that fails is made again.
                tokio::spawn(async move {
                    node.writer.submit(None, move |tx| Box::pin(tx.end_wait(event, reachable))).await
                });
            }
        }
    }
}
