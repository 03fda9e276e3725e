//! Slow games, of which a player has many at once. They are kept on the device, to be played with no connection.

use gomoku_protocol::{Invitation, Request, Snapshot};
use gomoku_rules::Stone;

use super::{Arrival, Online, Output};
use crate::saved::{OnlineGame, SlowGames};

#[derive(Debug, Default)]
pub(crate) struct Slow {
    saved: SlowGames,
    /// It has changed since it was last written.
    is_file_stale: bool,
    /// The latest game to begin since the player asked for one.
    just_begun: Option<i64>,
}

impl Slow {
    pub const fn file(&self) -> &SlowGames {
        &self.saved
    }

    /// Whether the file has to be written. Asking settles that.
    pub const fn take_staleness(&mut self) -> bool {
        std::mem::replace(&mut self.is_file_stale, false)
    }

    /// Those in play, and those whose result the player has yet to see.
    pub fn games(&self) -> &[OnlineGame] {
        &self.saved.games
    }

    pub fn invitations(&self) -> &[Invitation] {
        &self.saved.invitations
    }

    pub fn is_empty(&self) -> bool {
        self.games().is_empty() && self.invitations().is_empty()
    }

    pub fn get(&self, id: i64) -> Option<&OnlineGame> {
        self.games().iter().find(|game| game.snapshot.id == id)
    }

    /// The games that pass a test, the one whose turn ends soonest first.
    pub fn by_urgency(&self, is_wanted: impl Fn(&OnlineGame) -> bool) -> Vec<&OnlineGame> {
        let mut games: Vec<_> = self.games().iter().filter(|game| is_wanted(game)).collect();
        games.sort_by_key(|game| (game.deadline, game.snapshot.id));
        games
    }

    /// The games in which it is the player's move, the most urgent first.
    pub fn waiting_for_player(&self) -> Vec<&OnlineGame> {
        self.by_urgency(OnlineGame::may_move)
    }

    /// Whether the player has done something in one of them that the server has yet to confirm.
    pub fn is_sending(&self) -> bool {
        self.games().iter().any(OnlineGame::is_sending)
    }

    pub(super) fn get_mut(&mut self, id: i64) -> Option<&mut OnlineGame> {
        let game = self.saved.games.iter_mut().find(|game| game.snapshot.id == id)?;
        self.is_file_stale = true;
        Some(game)
    }

    pub(super) fn remove(&mut self, id: i64) -> Option<OnlineGame> {
        let game = self.saved.games.extract_if(.., |game| game.snapshot.id == id).next()?;
        self.is_file_stale = true;
        Some(game)
    }

    pub(super) fn set_invitations(&mut self, invitations: Vec<Invitation>) {
        self.is_file_stale |= invitations != self.saved.invitations;
        self.saved.invitations = invitations;
    }

    /// The player is asking for something that may begin a game at once.
    pub(super) const fn expect_game(&mut self) {
        self.just_begun = None;
    }

    pub(super) fn forget(&mut self) {
        self.is_file_stale |= !self.is_empty();
        self.saved = SlowGames::default();
    }
}

impl Online {
    /// Takes up where the last run left off.
    pub fn resume_slow_games(&mut self, saved: SlowGames) {
        self.outbox.extend(saved.games.iter().flat_map(OnlineGame::unacknowledged));
        self.slow.saved = saved;
    }

    /// Takes in the games that the server has in play. One that is missing has ended, and the server is asked how.
    pub(super) fn take_slow_games(&mut self, snapshots: Vec<Snapshot>, is_greeting: bool, arrival: Arrival) {
        for held in self.slow.games() {
            let game = held.snapshot.id;
            // While the app was closed, the opponent may have answered a result with a phrase or a rematch.
            let may_have_changed = held.is_in_play() || is_greeting;
            if may_have_changed && snapshots.iter().all(|snapshot| snapshot.id != game) {
                self.outbox.push_once(Request::GetGame { game });
            }
        }
        for snapshot in snapshots {
            self.take_snapshot(snapshot, is_greeting, arrival);
        }
    }

    /// One that is over already is worth showing only if the opponent wants a rematch.
    pub(super) fn take_new_slow_game(&mut self, snapshot: Snapshot, near: Stone, arrival: Arrival) {
        let game = self.new_game(snapshot, near, arrival);
        let is_declined = self.outbox.contains(&Request::Rematch { game: game.snapshot.id, wanted: false });
        if game.is_in_play() {
            self.slow.just_begun = Some(game.snapshot.id);
        } else if is_declined || !game.awaits_answer_to_rematch() {
            return;
        }
        self.slow.saved.games.push(game);
        self.slow.is_file_stale = true;
    }

    /// Shows the slow game that the player's request has begun. Gives whether there is one.
    pub(super) fn show_slow_game_just_begun(&mut self) -> bool {
        let begun = self.slow.just_begun.take();
        self.outputs.extend(begun.map(Output::ShowSlowGame));
        begun.is_some()
    }
}
