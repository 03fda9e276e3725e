//! Telling a client when an event changes. It is told once for each time that it asks, so it sets its own pace.

use gomoku_protocol::Reply;

use super::Session;
use super::wire::End;
use crate::ids::EventId;
use crate::topics::Topic;

impl Session {
    /// This comes before the event is read, so no change falls between the two.
    pub(super) fn follow_event(&mut self, event: EventId) {
        self.stop_following();
        self.followed_event = Some(event);
        self.node.hub.subscribe(self.caller.place.connection, Topic::Event(event));
    }

    fn stop_following(&mut self) -> Option<EventId> {
        let event = self.followed_event.take()?;
        self.node.hub.unsubscribe(self.caller.place.connection, Topic::Event(event));
        Some(event)
    }

    pub(super) async fn tell_of_event(&mut self) -> Result<(), End> {
        let Some(event) = self.stop_following() else { return Ok(()) };
        self.wire.reply(&Reply::EventChanged { event: event.0 }).await
    }
}
