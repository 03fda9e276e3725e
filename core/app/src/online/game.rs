//! One online game, live or slow: whose turn it is, its clock, and what the player has yet to hear back about.

use gomoku_protocol::{Phrase, Player, Rematch, Request, Snapshot};
use gomoku_rules::{Decision, Move, Stone};

use crate::saved::{OnlineGame, SavedGame};

/// A clock with this little left is about to run out.
pub(crate) const WARNING_MS: u64 = 10_000;

impl OnlineGame {
    pub fn is_in_play(&self) -> bool {
        self.snapshot.ending.is_none()
    }

    pub fn opponent(&self) -> &Player {
        self.snapshot.player(self.near.opponent())
    }

    /// The opponent's latest phrase, until the player next moves.
    pub fn fresh_phrase(&self) -> Option<Phrase> {
        self.opponent().said.get(self.phrases_answered..)?.last().copied()
    }

    pub fn is_won(&self) -> bool {
        self.snapshot.ending.is_some_and(|ending| ending.winner == Some(self.near))
    }

    pub fn is_lost(&self) -> bool {
        self.snapshot.ending.is_some_and(|ending| ending.winner == Some(self.near.opponent()))
    }

    /// Whether it would have no result if it ended now, because one player has yet to do anything. An event needs one.
    pub fn would_end_void(&self) -> bool {
        !self.as_seen().contest.have_both_played() && self.snapshot.event.is_none()
    }

    /// How many moves the server has.
    pub fn ply(&self) -> usize {
        self.snapshot.contest.game().moves().len()
    }

    /// How many decisions of the opening procedure it has.
    pub fn made(&self) -> usize {
        self.snapshot.opening.decisions().len()
    }

    /// Its moves and decisions together, which no two turns share. A swap passes the turn without a move.
    pub fn steps(&self) -> usize {
        self.ply() + self.made()
    }

    /// Whether the player has done something that the server has yet to confirm.
    pub const fn is_sending(&self) -> bool {
        self.pending.is_some() || self.deciding.is_some() || self.resigning
    }

    /// The game as the player sees it, with their pending move.
    pub fn as_seen(&self) -> SavedGame {
        let mut seen = self.snapshot.seen_by(self.near, self.started);
        // A choice of colour shows only once it is confirmed, because the seats change with it.
        let point = if let Some(Decision::Point(point)) = self.deciding { Some(point.into()) } else { None };
        if let Some(next) = self.pending.or(point).filter(|_| self.is_in_play()) {
            // It was checked when it was made.
            let _ = seen.change(|contest| contest.play(next));
        }
        seen
    }

    /// Whose clock is running. It stays the player's until the server has their move.
    pub fn on_clock(&self) -> Option<Stone> {
        self.is_in_play().then(|| self.snapshot.contest.decider())
    }

    pub fn may_move(&self) -> bool {
        self.on_clock() == Some(self.near) && !self.is_sending()
    }

    /// Whether it waits for the player's move, or for their device to send one.
    pub fn needs_player(&self) -> bool {
        self.may_move() || self.is_sending()
    }

    pub fn may_play(&self, next: Move) -> bool {
        self.may_move() && self.snapshot.contest.check(next).is_ok()
    }

    pub fn left_ms(&self, now: u64) -> u64 {
        self.deadline.saturating_sub(now).min(self.snapshot.turn_ms.into())
    }

    /// What a player will have at the start of their next turn.
    pub fn next_turn_ms(&self, stone: Stone) -> u64 {
        self.snapshot.clock.map_or(self.snapshot.turn_ms.into(), |clock| clock.left(stone).as_millis() as u64)
    }

    /// Whether it can still be in play, for all that the device knows. Two turns after this one, somebody has lost on time.
    pub fn may_go_on(&self, now: u64) -> bool {
        let two_turns_ms = self.next_turn_ms(Stone::Black) + self.next_turn_ms(Stone::White);
        self.is_in_play() && now < self.deadline.saturating_add(two_turns_ms)
    }

    pub fn awaits_answer_to_rematch(&self) -> bool {
        self.opponent().rematch == Rematch::Wanted && self.snapshot.player(self.near).rematch == Rematch::Undecided
    }

    /// Whether the opponent has offered a draw or a rematch.
    pub fn is_opponent_asking(&self) -> bool {
        let opponent = self.near.opponent();
        self.snapshot.draw_offer == Some(opponent) || self.snapshot.player(opponent).rematch == Rematch::Wanted
    }

    /// Takes a later snapshot, and drops whatever that confirms or makes pointless. Gives the game as it was.
    pub(super) fn follow(&mut self, snapshot: Snapshot, near: Stone, deadline: u64) -> Self {
        let before = self.clone();
        self.snapshot = snapshot.into();
        self.near = near;
        self.deadline = deadline;
        if before.made() != self.made() || !self.is_in_play() {
            self.deciding = None;
        }
        if before.snapshot.moves != self.snapshot.moves || !self.is_in_play() {
            self.pending = None;
        }
        self.resigning &= self.is_in_play();
        before
    }

    pub(super) fn unacknowledged(&self) -> impl Iterator<Item = Request> {
        let game = self.snapshot.id;
        let resignation = self.resigning.then_some(Request::Resign { game });
        let decision = self.deciding.map(|decision| Request::Decide { game, made: self.made(), decision });
        self.pending
            .map(|next| Request::Move { game, ply: self.ply(), next })
            .into_iter()
            .chain(decision)
            .chain(resignation)
    }
}
