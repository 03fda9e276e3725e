//! What any node does on each beat: deadlines, outages, and what dead nodes left behind.

use sqlx::{query, query_as, query_scalar};

use super::{Change, Outcome, Tx, from_json};
use crate::referee::Match;
use crate::settings::Terms;

/// A node that has not beaten for this long is gone.
const NODE_LIFE_MS: i64 = 5000;
/// Clients speak every five seconds. With no word from any for this long, the way to the service is down.
const SILENCE_MS: i64 = 12_000;
const INVITATION_LIFE_MS: i64 = 60 * 60 * 1000;
/// Deadlines judged in one beat, so that a crowd of them does not hold up moves.
const SWEEP: i64 = 100;

/// What a beat found.
pub struct Census {
    /// The players connected to other nodes.
    pub elsewhere: u32,
    pub was_outage: bool,
    /// No player can reach any node, so no deadline is being judged.
    pub is_cut_off: bool,
}

impl Tx {
    /// Has to come first in a transaction, so that no deadline is judged before an outage is noticed.
    /// `heard` is when this node last had a message from a client.
    pub async fn beat(&mut self, node: i64, online: u32, heard: i64, terms: Terms) -> Outcome<Census> {
        let now = self.now;
        // A node that has just died keeps its row for a while, but its players are back on another.
        let select = "SELECT coalesce(max(beat), 0), coalesce(max(heard), 0), \
                      CAST(coalesce(sum(CASE WHEN id <> $1 AND beat > $2 THEN online END), 0) AS BIGINT) FROM nodes";
        let select = query_as(select).bind(node).bind(now - 3 * Terms::BEAT_MS);
        let (latest, last_heard, elsewhere): (i64, i64, i64) = select.fetch_one(&mut *self.sql).await?;
        let was_cut_off = now - last_heard >= SILENCE_MS && self.has_several_games().await?;
        let is_cut_off = was_cut_off && now - heard >= SILENCE_MS;
        let was_outage = now - latest >= terms.outage_ms() || was_cut_off && !is_cut_off;
        if was_outage {
            self.change_games_due(i64::MAX, i64::MAX, |game| game.restart_turn(now)).await?;
        } else if !is_cut_off {
            self.change_games_due(now, SWEEP, |game| game.expire(now)).await?;
        }

        let upsert = "INSERT INTO nodes VALUES ($1, $2, $3, $4) \
                      ON CONFLICT (id) DO UPDATE SET beat = $2, online = $3, heard = $4";
        query(upsert).bind(node).bind(now).bind(i64::from(online)).bind(heard).execute(&mut *self.sql).await?;
        query("DELETE FROM nodes WHERE beat < $1").bind(now - NODE_LIFE_MS).execute(&mut *self.sql).await?;
        let delete = "DELETE FROM waits WHERE code IS NULL AND node NOT IN (SELECT id FROM nodes) \
                      OR code IS NOT NULL AND since < $1 RETURNING player";
        let stranded: Vec<i64> = query_scalar(delete).bind(now - INVITATION_LIFE_MS).fetch_all(&mut *self.sql).await?;
        self.changes.extend(stranded.into_iter().map(Change::Account));
        for notice in
            query_scalar::<_, String>("DELETE FROM notices RETURNING change").fetch_all(&mut *self.sql).await?
        {
            self.changes.push(from_json(&notice)?);
        }
        Ok(Census { elsewhere: elsewhere as u32, was_outage: was_outage && latest > 0, is_cut_off })
    }

    /// The two players of a lone game may simply both have left. Four or more at once are no accident.
    async fn has_several_games(&mut self) -> Outcome<bool> {
        Ok(query("SELECT id FROM games WHERE deadline IS NOT NULL LIMIT 2").fetch_all(&mut *self.sql).await?.len() == 2)
    }

    /// Moves this node's beat up to the present, after work that took long enough to look like an outage.
    pub async fn prolong_beat(&mut self, node: i64, elapsed_ms: i64) -> Outcome<()> {
        let update = query("UPDATE nodes SET beat = $2 WHERE id = $1").bind(node).bind(self.now + elapsed_ms);
        update.execute(&mut *self.sql).await?;
        Ok(())
    }

    async fn change_games_due(&mut self, by: i64, most: i64, change: impl Fn(&mut Match)) -> Outcome<()> {
        let select = query_scalar("SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT $2");
        for id in select.bind(by).bind(most).fetch_all(&mut *self.sql).await? {
            let apply = |game: &mut Match| {
                change(game);
                Ok(())
            };
            self.change_game(id, apply).await?;
        }
        Ok(())
    }
}
