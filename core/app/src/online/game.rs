//! Playing an online game: the player's moves, the server's snapshots and the clock.

use gomoku_protocol::{DrawStep, Rematch, Request, Snapshot};
use gomoku_rules::{Decision, Move, Stone};

use super::{Act, Arrival, Online, Output, RemarkText};
use crate::saved::{OnlineGame, SavedGame};

/// A clock with this little left is about to run out.
pub(crate) const WARNING_MS: u64 = 10_000;

impl OnlineGame {
    pub fn is_live(&self) -> bool {
        self.snapshot.ending.is_none()
    }

    pub fn is_won(&self) -> bool {
        self.snapshot.ending.is_some_and(|ending| ending.winner == Some(self.near))
    }

    /// How many moves the server has.
    pub fn ply(&self) -> usize {
        self.snapshot.contest.game().moves().len()
    }

    /// How many decisions of the opening procedure it has.
    pub fn made(&self) -> usize {
        self.snapshot.opening.decisions().len()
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
        if let Some(next) = self.pending.or(point).filter(|_| self.is_live()) {
            // It was checked when it was made.
            let _ = seen.change(|contest| contest.play(next));
        }
        seen
    }

    /// Whose clock is running. It stays the player's until the server has their move.
    pub fn on_clock(&self) -> Option<Stone> {
        self.is_live().then(|| self.snapshot.contest.decider())
    }

    pub fn may_move(&self) -> bool {
        self.on_clock() == Some(self.near) && !self.is_sending()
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

    /// Whether the opponent has offered a draw or a rematch.
    pub fn is_opponent_asking(&self) -> bool {
        let opponent = self.near.opponent();
        self.snapshot.draw_offer == Some(opponent) || self.snapshot.player(opponent).rematch == Rematch::Wanted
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

impl Online {
    /// The game on the board, until the player leaves its result.
    pub const fn game(&self) -> Option<&OnlineGame> {
        self.saved.game.as_ref()
    }

    /// Whether the server's last word was that a game goes on.
    pub fn is_playing(&self) -> bool {
        self.game().is_some_and(OnlineGame::is_live)
    }

    /// Whether the player has blocked their opponent in the game on the board.
    pub fn has_blocked_opponent(&self) -> bool {
        self.game().is_some_and(|game| self.blocked_in == Some(game.snapshot.id))
    }

    /// Whether the player has to resign in order to leave the board.
    pub fn holds_player(&self) -> bool {
        self.is_playing() && self.connection.is_ready()
    }

    /// Whether the game can still be going on. Without a connection, somebody has lost on time at most two turns after
    /// this one ends, so a server that never comes back keeps nobody from playing offline.
    pub fn may_be_playing(&self, now: u64) -> bool {
        let has_time = |game: &OnlineGame| {
            now < game.deadline.saturating_add(game.next_turn_ms(Stone::Black) + game.next_turn_ms(Stone::White))
        };
        self.holds_player() || self.is_playing() && self.game().is_some_and(has_time)
    }

    /// Follows a snapshot, unless it is older than the one in hand and not `is_trusted`.
    pub(super) fn take_snapshot(&mut self, snapshot: Snapshot, is_trusted: bool, arrival: Arrival) {
        let Some(near) = self.profile.as_ref().and_then(|profile| snapshot.colour_of(profile.id)) else { return };
        let is_new = Some(snapshot.id) > self.last_game;
        let deadline = arrival.unix_ms + u64::from(snapshot.left_ms);
        self.last_game = self.last_game.max(Some(snapshot.id));
        let was_waiting = is_new && self.waiting.take().is_some();
        self.saved.is_awaited &= !was_waiting;
        if is_new && snapshot.ending.is_none() {
            self.listed = None;
        }
        match &mut self.saved.game {
            Some(game)
                if game.snapshot.id == snapshot.id && !is_trusted && snapshot.version <= game.snapshot.version => {}
            Some(game) if game.snapshot.id == snapshot.id => {
                let before = Box::new(game.clone());
                game.snapshot = snapshot.into();
                game.near = near;
                game.deadline = deadline;
                if before.made() != game.made() || !game.is_live() {
                    game.deciding = None;
                }
                if before.snapshot.moves != game.snapshot.moves || !game.is_live() {
                    game.pending = None;
                }
                game.resigning &= game.is_live();
                self.outputs.extend(before.is_live().then_some(Output::ShowBoard));
                self.outputs.push(Output::Changed(before));
            }
            _ if snapshot.ending.is_none() && (is_new || is_trusted) => {
                self.saved.game = Some(OnlineGame {
                    file: arrival.free_id,
                    started: arrival.local_time,
                    near,
                    snapshot: snapshot.into(),
                    deadline,
                    pending: None,
                    deciding: None,
                    resigning: false,
                });
                self.remark = None;
                self.offered_at = None;
                self.warned_at = None;
                self.outputs.push(Output::Begun);
            }
            _ if was_waiting => self.remark(None, RemarkText::Problem("online-missed")),
            _ => {}
        }
    }

    /// Asks to be woken as the countdown changes, and warns once in each turn.
    pub fn keep_time(&mut self, now: u64) {
        let Some(game) = self.saved.game.as_ref().filter(|game| game.is_live() && !self.connection.is_hidden) else {
            return;
        };
        let left_ms = game.left_ms(now);
        self.outputs.push(Output::WakeAsSecondsChange { left_ms });
        let is_hurried = (1..=WARNING_MS).contains(&left_ms) && game.may_move() && self.connection.is_ready();
        if is_hurried && self.warned_at.replace(game.ply()) != Some(game.ply()) {
            self.outputs.push(Output::Hurry { left_ms });
        }
    }

    pub(super) fn act_in_game(&mut self, act: &Act) {
        let Some(current) = &mut self.saved.game else { return };
        let game = current.snapshot.id;
        let request = match *act {
            Act::Play(Move::Place(point)) if current.snapshot.contest.is_opening() => {
                let decide = Act::Decide(current.made(), point.into());
                return self.act_in_game(&decide);
            }
            Act::Decide(made, decision)
                if made == current.made() && current.may_move() && current.snapshot.opening.check(decision).is_ok() =>
            {
                current.deciding = Some(decision);
                self.remark = None;
                self.outputs.push(Output::Decided(decision));
                Request::Decide { game, made, decision }
            }
            // The move shows at once, and stays in the outbox and on disk until the server has it.
            Act::Play(next) if current.may_play(next) => {
                current.pending = Some(next);
                self.remark = None;
                self.outputs.push(Output::Played(next));
                Request::Move { game, ply: current.ply(), next }
            }
            Act::Resign if current.is_live() => {
                current.resigning = true;
                Request::Resign { game }
            }
            Act::Draw(step) => {
                let ply = current.as_seen().game().moves().len();
                self.offered_at = self.offered_at.max((step == DrawStep::Offer).then_some(ply));
                Request::Draw { game, ply, step }
            }
            Act::Rematch if !current.is_live() => Request::Rematch { game, wanted: true },
            // The opponent is told not to wait for a rematch.
            Act::LeaveResult if !current.is_live() => {
                self.saved.game = None;
                Request::Rematch { game, wanted: false }
            }
            Act::Report(complaint) => return self.ask_now(Request::Report { game, complaint }),
            Act::Block(blocked) => return self.ask_now(Request::Block { game, blocked }),
            _ => return,
        };
        self.outbox.push(request);
    }
}
