//! Watching somebody else's game.

use gomoku_protocol::{Request, Watched};

use super::{Online, Output};
use crate::saved::Confirmed;

#[derive(Debug, Default)]
pub(crate) enum Watching {
    #[default]
    Off,
    /// The server has yet to answer.
    Asked,
    NothingToWatch,
    Game(Box<WatchedGame>),
}

#[derive(Debug)]
pub(crate) struct WatchedGame {
    pub snapshot: Confirmed,
    /// How many moves the server is holding back.
    pub behind: usize,
    /// When this turn ends by the device's clock, in milliseconds since 1970.
    pub deadline: u64,
}

impl Online {
    /// After a lost connection the board stays until the server has sent it again.
    pub(super) fn watch_game(&mut self, game: Option<i64>) {
        if !matches!(&self.watching, Watching::Game(watched) if Some(watched.snapshot.id) == game) {
            self.watching = Watching::Asked;
        }
        self.outbox.push(Request::Watch { game });
    }

    pub(super) fn stop_watching(&mut self) {
        self.watching = Watching::Off;
        if self.connection.is_ready() {
            self.outbox.push(Request::Unwatch);
        }
    }

    /// A game that has ended meanwhile cannot be watched again, but its result stays.
    pub(super) fn watch_refused(&mut self) {
        match &self.watching {
            Watching::Game(watched) if watched.snapshot.ending.is_some() => {}
            Watching::Off => {}
            _ => self.watching = Watching::NothingToWatch,
        }
    }

    pub(super) fn take_watched(&mut self, Watched { game, behind }: Watched, now: u64) {
        match &self.watching {
            Watching::Off => return,
            Watching::Game(held) if held.snapshot.id == game.id && held.snapshot.version > game.version => return,
            Watching::Game(held) if held.snapshot.id == game.id && held.snapshot.moves != game.moves => {
                self.outputs.push(Output::WatchedMove);
            }
            _ => {}
        }
        let deadline = now + u64::from(game.left_ms);
        self.watching = Watching::Game(Box::new(WatchedGame { snapshot: game.into(), behind, deadline }));
    }
}
