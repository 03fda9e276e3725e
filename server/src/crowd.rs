//! Who is about, remembered for a moment so that any number of clients can ask.

use std::time::{Duration, Instant};

use gomoku_protocol::Lobby;
use tokio::sync::Mutex;

use crate::db::{Database, Outcome};
use crate::services::quick_match;

const FRESH_FOR: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Crowd(Mutex<Option<(Instant, Lobby)>>);

impl Crowd {
    /// Those who ask while the database is being read wait for that answer.
    pub async fn read(&self, db: &Database) -> Outcome<Lobby> {
        let mut last = self.0.lock().await;
        if let Some((_, lobby)) = last.as_ref().filter(|(time, _)| time.elapsed() < FRESH_FOR) {
            return Ok(lobby.clone());
        }
        let lobby = db.read(|tx| Box::pin(quick_match::who_is_about(tx))).await?;
        *last = Some((Instant::now(), lobby.clone()));
        Ok(lobby)
    }
}
