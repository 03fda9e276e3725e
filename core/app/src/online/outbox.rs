//! The requests that the server has not answered. It answers in order, and each may be sent twice.

use std::collections::VecDeque;

use gomoku_protocol::Request;

#[derive(Debug, Default)]
pub(crate) struct Outbox {
    /// Oldest first.
    requests: VecDeque<Request>,
    /// How many of them have gone on the present connection.
    sent: usize,
    last_ticket: u64,
}

impl Outbox {
    pub fn iter(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter()
    }

    pub fn contains(&self, request: &Request) -> bool {
        self.requests.contains(request)
    }

    pub fn is_empty(&self) -> bool {
        self.requests.is_empty()
    }

    pub(super) fn push(&mut self, request: Request) {
        // A second tap while the first is unanswered. Only the last, or A, B, A would end as B.
        if self.requests.back() != Some(&request) {
            self.requests.push_back(request);
        }
    }

    pub(super) fn extend(&mut self, requests: impl IntoIterator<Item = Request>) {
        for request in requests {
            self.push(request);
        }
    }

    /// For a question whose answer would be the same as that of one already asked.
    pub(super) fn push_once(&mut self, request: Request) {
        if !self.contains(&request) {
            self.requests.push_back(request);
        }
    }

    /// A number that makes sending a request twice harmless. It is made from the time, so that no later run uses it again.
    pub(super) fn ticket(&mut self, now: u64) -> u64 {
        self.last_ticket = (self.last_ticket + 1).max(now * 1000);
        self.last_ticket
    }

    /// Takes back a request that the last run left unanswered, with its ticket.
    pub(super) fn restore(&mut self, request: Request, ticket: u64) {
        self.last_ticket = self.last_ticket.max(ticket);
        self.push(request);
    }

    pub(super) fn take_unsent(&mut self) -> Vec<Request> {
        let unsent = self.requests.range(self.sent..).cloned().collect();
        self.sent = self.requests.len();
        unsent
    }

    /// Takes out the request that the server has just answered.
    pub(super) fn answered(&mut self) -> Option<Request> {
        self.sent = self.sent.checked_sub(1)?;
        self.requests.pop_front()
    }

    /// Gives up some requests, and has the rest sent again. Call it only between one connection and the next.
    pub(super) fn withdraw(&mut self, is_unwanted: impl Fn(&Request) -> bool) {
        self.requests.retain(|request| !is_unwanted(request));
        self.sent = 0;
    }
}
