//! Finished games: a player's list of them, and the tokens by which anyone who is given one can replay it.

use gomoku_protocol::{PastGame, PastGames, Reason, Refusal, ServerKey, Snapshot};
use sha2::{Digest, Sha256};
use sqlx::{query_as, query_scalar};

use super::{Outcome, Store, Tx};

/// The games on one page.
const PAGE: usize = 20;

/// Ids are easy to guess, so a token has the server's seal too. It covers the start as well, because ids are given out
/// again after a restore.
fn token(key: &ServerKey, game: i64, started: i64) -> String {
    format!("{game}-{}", key.seal(&format!("game {game} {started}")))
}

impl Store {
    pub async fn past_games(&self, player: i64, before: Option<i64>, key: &ServerKey) -> Outcome<PastGames> {
        let mut page = self.read_from(&self.browsers, |tx| Box::pin(tx.past_games(player, before))).await?;
        page.games.iter_mut().for_each(|past| past.token = token(key, past.game.id, past.started));
        Ok(page)
    }

    /// Refuses a wrong token, and a game that is not there to be replayed, alike.
    pub async fn past_game(&self, shown: &str, key: &ServerKey) -> Outcome<PastGame> {
        let id = shown.split_once('-').and_then(|(id, _)| id.parse().ok()).ok_or(Refusal::UnknownCode)?;
        let found = self.read_from(&self.browsers, |tx| Box::pin(tx.past_game(id))).await?;
        let found = found.map(|past| PastGame { token: token(key, id, past.started), ..past });
        // Hashes are compared, so that the time taken says nothing of the token.
        Ok(found.filter(|past| Sha256::digest(&past.token) == Sha256::digest(shown)).ok_or(Refusal::UnknownCode)?)
    }
}

impl Tx {
    async fn past_games(&mut self, player: i64, before: Option<i64>) -> Outcome<PastGames> {
        // No text of a player's can match the pattern, because JSON escapes its quotation marks.
        let select = r#"SELECT game FROM seats JOIN games g ON g.id = game
                        WHERE player = $1 AND game < $2 AND deadline IS NULL AND state NOT LIKE '%"reason":"void"%'
                        ORDER BY game DESC LIMIT $3"#;
        let select = query_scalar(select).bind(player).bind(before.unwrap_or(i64::MAX)).bind(PAGE as i64 + 1);
        let ids: Vec<i64> = select.fetch_all(&mut *self.sql).await?;
        let mut games = Vec::new();
        for &id in ids.iter().take(PAGE) {
            games.extend(self.past_game(id).await?);
        }
        Ok(PastGames { games, older: (ids.len() > PAGE).then(|| ids[PAGE - 1]) })
    }

    /// Without its token. Nothing for a game that is live or void.
    async fn past_game(&mut self, id: i64) -> Outcome<Option<PastGame>> {
        let select = query_as("SELECT started FROM games WHERE id = $1").bind(id);
        let Some((started,)) = select.fetch_optional(&mut *self.sql).await? else { return Ok(None) };
        let mut game = self.snapshot(id).await?;
        self.hide_closed_events_names(&mut game).await?;
        let has_result = game.ending.is_some_and(|ending| ending.reason != Reason::Void);
        Ok(has_result.then(|| PastGame { started, token: String::new(), game }))
    }

    /// An event's names for its players are erased only some minutes after its page closes.
    async fn hide_closed_events_names(&mut self, game: &mut Snapshot) -> Outcome<()> {
        let Some(event) = game.event else { return Ok(()) };
        let select =
            "SELECT p.name FROM players p, events e WHERE p.id = $1 AND banned = 0 AND e.id = $2 AND expires <= $3";
        for player in [&mut game.black, &mut game.white] {
            let select = query_scalar(select).bind(player.id).bind(event.id).bind(self.now);
            if let Some(account_name) = select.fetch_optional(&mut *self.sql).await? {
                player.name = account_name;
            }
        }
        Ok(())
    }
}
