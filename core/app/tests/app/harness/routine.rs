//! Answers what the app asks a server of its own accord, so that a test scripts only the requests that it is about.

use std::collections::VecDeque;

use gomoku_app::{Effect, Event, Network};
use gomoku_protocol::{Friends, Lobby, Reply, Request};

pub struct Routine {
    pub friends: Friends,
    pub lobby: Lobby,
    /// Every request on this connection that has no answer yet. A server answers them in order.
    unanswered: VecDeque<Request>,
}

impl Default for Routine {
    fn default() -> Self {
        let lobby = Lobby { online: 2, ..Lobby::default() };
        Self { friends: Friends::default(), lobby, unanswered: VecDeque::new() }
    }
}

impl Routine {
    pub(super) fn hear(&mut self, event: &Event) {
        match event {
            Event::Network(Network::Received(reply)) if reply.is_news() => {}
            Event::Network(Network::Received(_)) => drop(self.unanswered.pop_front()),
            Event::Network(_) => self.unanswered.clear(),
            _ => {}
        }
    }

    /// Whether the effect is one that it answers, which the test then never sees.
    pub(super) fn takes(&mut self, effect: &Effect) -> bool {
        match effect {
            Effect::Send(request) => self.unanswered.push_back(request.clone()),
            Effect::Connect(_) | Effect::Disconnect => self.unanswered.clear(),
            _ => {}
        }
        matches!(effect, Effect::Send(Request::Friends | Request::Lobby))
    }

    /// The answer that is due, if it is one of its own.
    pub(super) fn answer(&self) -> Option<Event> {
        let reply = match self.unanswered.front()? {
            Request::Friends => Reply::Friends(self.friends.clone()),
            Request::Lobby => Reply::Lobby(self.lobby.clone()),
            _ => return None,
        };
        Some(Event::Network(Network::Received(reply)))
    }
}
