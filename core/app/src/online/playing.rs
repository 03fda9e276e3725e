//! Playing online games: the player's moves, the server's snapshots and the live game's clock.

use gomoku_protocol::{Complaint, DrawStep, Introduction, Phrase, Request, Snapshot};
use gomoku_rules::{Decision, Move, Stone};
use serde::{Deserialize, Serialize};

use super::{Arrival, Online, Output, RemarkText, WARNING_MS};
use crate::api::{self, GameId};
use crate::saved::OnlineGame;

/// One of the player's games.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum WhichGame {
    /// There is only one, and a rematch takes its place.
    Live,
    /// By its id on the server.
    Slow(i64),
}

impl WhichGame {
    pub fn of(snapshot: &Snapshot) -> Self {
        if snapshot.is_slow() { Self::Slow(snapshot.id) } else { Self::Live }
    }
}

/// What a player can do in a game. The screen that offers it says which game that is.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum GameAct {
    Play(Move),
    /// Names how many decisions came before, so that a double tap does not make two.
    Decide(usize, Decision),
    Resign,
    Draw(DrawStep),
    Rematch,
    Say(Phrase),
    /// Asks the opponent to be the player's friend, or accepts them.
    AddFriend,
    /// The player has the board in front of them.
    Open,
    LeaveResult,
    Report(Complaint),
    Block(bool),
}

impl api::Intent for GameAct {}

impl Online {
    /// The live game, until the player leaves its result.
    pub const fn live_game(&self) -> Option<&OnlineGame> {
        self.saved.game.as_ref()
    }

    pub fn game(&self, which: WhichGame) -> Option<&OnlineGame> {
        match which {
            WhichGame::Live => self.live_game(),
            WhichGame::Slow(id) => self.slow.get(id),
        }
    }

    fn game_mut(&mut self, which: WhichGame) -> Option<&mut OnlineGame> {
        match which {
            WhichGame::Live => self.saved.game.as_mut(),
            WhichGame::Slow(id) => self.slow.get_mut(id),
        }
    }

    pub(super) fn game_by_id(&mut self, id: i64) -> Option<&mut OnlineGame> {
        self.saved.game.as_mut().filter(|game| game.snapshot.id == id).or_else(|| self.slow.get_mut(id))
    }

    /// The greatest number that any of the games has for its file in the history.
    pub fn latest_file_number(&self) -> u64 {
        self.slow.games().iter().chain(self.live_game()).map(|game| game.file.number).max().unwrap_or(0)
    }

    /// Whether the server's last word was that a live game goes on.
    pub fn is_playing(&self) -> bool {
        self.live_game().is_some_and(OnlineGame::is_in_play)
    }

    /// Whether the player has to resign in order to leave the board.
    pub fn holds_player(&self) -> bool {
        self.is_playing() && self.connection.is_ready()
    }

    /// Whether the live game can still be going on. Without a connection, somebody has lost on time at most two turns
    /// after this one ends, so a server that never comes back keeps nobody from playing offline.
    pub fn may_be_playing(&self, now: u64) -> bool {
        self.holds_player() || self.live_game().is_some_and(|game| game.may_go_on(now))
    }

    /// Follows a snapshot, unless it is older than the one in hand and not `is_trusted`.
    pub(super) fn take_snapshot(&mut self, snapshot: Snapshot, is_trusted: bool, arrival: Arrival) {
        let Some(near) = self.profile.as_ref().and_then(|profile| snapshot.colour_of(profile.id)) else { return };
        let which = WhichGame::of(&snapshot);
        let Some(held) = self.game(which).filter(|game| game.snapshot.id == snapshot.id) else {
            return match which {
                WhichGame::Live => self.take_new_live_game(snapshot, near, is_trusted, arrival),
                WhichGame::Slow(_) => self.take_new_slow_game(snapshot, near, arrival),
            };
        };
        let is_news = is_trusted || snapshot.version > held.snapshot.version;
        if which == WhichGame::Live {
            self.last_game = self.last_game.max(Some(snapshot.id));
        }
        if is_news && let Some(game) = self.game_mut(which) {
            let deadline = arrival.unix_ms + u64::from(snapshot.left_ms);
            let before = game.follow(snapshot, near, deadline);
            if game.opponent().said.len() > before.opponent().said.len() {
                self.remark.take_if(|remark| matches!(remark.text, RemarkText::Said(_)));
            }
            if which == WhichGame::Live && before.is_in_play() {
                self.outputs.push(Output::ShowBoard);
            }
            self.outputs.push(Output::Changed(before.into()));
        }
    }

    fn take_new_live_game(&mut self, snapshot: Snapshot, near: Stone, is_trusted: bool, arrival: Arrival) {
        let is_new = Some(snapshot.id) > self.last_game;
        self.last_game = self.last_game.max(Some(snapshot.id));
        let was_waiting = is_new && self.waiting.take().is_some();
        self.saved.is_awaited &= !was_waiting;
        if snapshot.ending.is_none() && (is_new || is_trusted) {
            self.listed.take_if(|_| is_new);
            self.saved.game = Some(self.new_game(snapshot, near, arrival));
            self.remark = None;
            self.warned_at = None;
            self.outputs.push(Output::Begun);
        } else if was_waiting {
            self.remark(None, RemarkText::Problem("online-missed"));
        }
    }

    pub(super) fn new_game(&self, snapshot: Snapshot, near: Stone, arrival: Arrival) -> OnlineGame {
        // Each of the player's devices files the game under the same number, so that sync does not list it twice. Its id
        // keeps it apart from any that began in the same second.
        let shared_number = snapshot.started.map(|started| started / 1000 * 1000 + snapshot.id.unsigned_abs() % 1000);
        // One message can bring many games.
        let number = shared_number.unwrap_or_else(|| arrival.free_id.number.max(self.latest_file_number() + 1));
        OnlineGame {
            file: GameId { number, ..arrival.free_id },
            started: arrival.local_time,
            near,
            deadline: arrival.unix_ms + u64::from(snapshot.left_ms),
            snapshot: snapshot.into(),
            pending: None,
            deciding: None,
            resigning: false,
            offered_at: None,
            phrases_answered: 0,
            opened_at: None,
            has_blocked_opponent: false,
        }
    }

    /// The server does not have this game, as after a restored backup.
    pub(super) fn lose_game(&mut self, id: i64) {
        self.slow.remove(id);
        if self.saved.game.take_if(|game| game.snapshot.id == id).is_some() {
            self.outputs.push(Output::ShowLobby);
        }
    }

    /// Asks to be woken as the live game's countdown changes, and warns once in each turn.
    pub fn keep_time(&mut self, now: u64) {
        let Some(game) = self.saved.game.as_ref().filter(|game| game.is_in_play() && !self.connection.is_hidden) else {
            return;
        };
        let left_ms = game.left_ms(now);
        self.outputs.push(Output::WakeAsSecondsChange { left_ms });
        let is_hurried = (1..=WARNING_MS).contains(&left_ms) && game.may_move() && self.connection.is_ready();
        if is_hurried && self.warned_at.replace(game.ply()) != Some(game.ply()) {
            self.outputs.push(Output::Hurry { left_ms });
        }
    }

    pub(super) fn act_in_game(&mut self, which: WhichGame, act: GameAct, now: u64) {
        let Some(current) = self.game_mut(which) else { return };
        let game = current.snapshot.id;
        let request = match act {
            GameAct::Play(Move::Place(point)) if current.snapshot.contest.is_opening() => {
                let decide = GameAct::Decide(current.made(), point.into());
                return self.act_in_game(which, decide, now);
            }
            GameAct::Decide(made, decision)
                if made == current.made() && current.may_move() && current.snapshot.opening.check(decision).is_ok() =>
            {
                current.deciding = Some(decision);
                current.phrases_answered = current.opponent().said.len();
                self.remark = None;
                self.outputs.push(Output::Decided(decision));
                Request::Decide { game, made, decision }
            }
            // The move shows at once, and stays in the outbox and on disk until the server has it.
            GameAct::Play(next) if current.may_play(next) => {
                let ply = current.ply();
                current.pending = Some(next);
                current.phrases_answered = current.opponent().said.len();
                self.remark = None;
                self.outputs.push(Output::Played(which, next));
                Request::Move { game, ply, next }
            }
            GameAct::Resign if current.is_in_play() => {
                current.resigning = true;
                Request::Resign { game }
            }
            GameAct::Draw(step) => {
                let ply = current.as_seen().game().moves().len();
                current.offered_at = current.offered_at.max((step == DrawStep::Offer).then_some(ply));
                Request::Draw { game, ply, step }
            }
            GameAct::Rematch if !current.is_in_play() => {
                if which != WhichGame::Live {
                    self.slow.expect_game();
                    self.listen_for_a_week(now);
                }
                Request::Rematch { game, wanted: true }
            }
            GameAct::Open => {
                current.opened_at = Some(current.steps());
                return;
            }
            GameAct::LeaveResult if !current.is_in_play() => return self.leave_result(which),
            GameAct::Say(phrase) => return self.ask_now(Request::Say { game, phrase }),
            GameAct::AddFriend => return self.ask_now(Request::AddFriend { by: Introduction::Game(game) }),
            GameAct::Report(complaint) => return self.ask_now(Request::Report { game, complaint }),
            GameAct::Block(blocked) => return self.ask_now(Request::Block { game, blocked }),
            _ => return,
        };
        self.outbox.push(request);
    }

    /// A live opponent is told not to wait for a rematch. One who has days is told only if they have asked.
    fn leave_result(&mut self, which: WhichGame) {
        let declined = match which {
            WhichGame::Live => self.saved.game.take(),
            WhichGame::Slow(id) => self.slow.remove(id).filter(OnlineGame::awaits_answer_to_rematch),
        };
        self.outbox.extend(declined.map(|game| Request::Rematch { game: game.snapshot.id, wanted: false }));
    }
}
