//! The players connected to this node, and the news waiting for each.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use gomoku_protocol::Reply;
use tokio::sync::mpsc;

use crate::store::{Caller, Change, to_json};

/// A connection that falls this far behind is dropped, and catches up when it comes back.
const BACKLOG: usize = 32;

pub enum News {
    /// A message that is ready to send.
    Game(Utf8Bytes),
    /// The player's state has to be read again.
    Account,
    /// A newer connection has the account.
    Replaced,
    /// The client has to be asked for a sign of life.
    Probe,
}

#[derive(Default)]
pub struct Hub(Mutex<HashMap<i64, (i64, mpsc::Sender<News>)>>);

impl Hub {
    fn players(&self) -> MutexGuard<'_, HashMap<i64, (i64, mpsc::Sender<News>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn len(&self) -> u32 {
        self.players().len() as u32
    }

    /// The caller's news. It ends when the connection should.
    pub fn enter(&self, caller: &Caller) -> mpsc::Receiver<News> {
        let (sender, news) = mpsc::channel(BACKLOG);
        if let Some((_, older)) = self.players().insert(caller.player, (caller.connection, sender)) {
            let _ = older.try_send(News::Replaced);
        }
        news
    }

    pub fn leave(&self, caller: &Caller) {
        let mut players = self.players();
        if players.get(&caller.player).is_some_and(|(connection, _)| *connection == caller.connection) {
            players.remove(&caller.player);
        }
    }

    pub fn disconnect_all(&self) {
        self.players().clear();
    }

    pub fn probe_all(&self) {
        self.players().retain(|_, (_, sender)| sender.try_send(News::Probe).is_ok());
    }

    pub fn announce(&self, change: &Change) {
        match change {
            Change::Account(player) => self.tell(*player, News::Account),
            Change::Game(game) => {
                let text = Utf8Bytes::from(to_json(&Reply::Game(game.clone())));
                self.tell(game.black.id, News::Game(text.clone()));
                self.tell(game.white.id, News::Game(text));
            }
            Change::Anything => self.players().retain(|_, (_, sender)| sender.try_send(News::Account).is_ok()),
        }
    }

    fn tell(&self, player: i64, news: News) {
        let mut players = self.players();
        if players.get(&player).is_some_and(|(_, sender)| sender.try_send(news).is_err()) {
            players.remove(&player);
        }
    }
}
