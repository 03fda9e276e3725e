//! What one connection means to its account's events.

use std::sync::Arc;

use gomoku_protocol::State;

use crate::gate::{Origin, Pass};
use crate::ids::{EventId, PlayerId};
use crate::node::Node;
use crate::reach::Stretch;
use crate::services::events;

pub(super) struct Attendee {
    /// The connection's place at its address.
    pass: Pass,
    /// The online events that have games to come for this player.
    expected_in: Vec<EventId>,
}

impl Attendee {
    pub const fn new(pass: Pass) -> Self {
        Self { pass, expected_in: Vec::new() }
    }

    /// Takes in the player's state. A hall full of an event's players shares one address, so they are counted apart.
    pub fn see(&mut self, state: &State, node: &Node, origin: Origin) {
        self.expected_in =
            state.events.iter().filter(|each| each.is_expected).map(|each| EventId(each.event)).collect();
        if state.events.iter().any(|each| !each.is_organiser || each.is_expected) {
            self.pass.count_as_entrant();
            node.limits.note_entrant(origin, PlayerId(state.profile.id));
        }
    }

    /// Notes that the player is still in touch, which may show that a wait is over.
    pub fn hear(&self, node: &Arc<Node>, stretch: Stretch) {
        for &event in &self.expected_in {
            if let Some(reachable) = node.attendance.add(event, stretch) {
                let node = node.clone();
                // The player's own request is not kept waiting, and a check that fails is made again.
                tokio::spawn(async move {
                    node.writer.submit(None, move |tx| Box::pin(events::end_wait(tx, event, reachable))).await
                });
            }
        }
    }
}
