//! Waiting for an opponent, and quick matches.

use gomoku_protocol::Waiting;
use gomoku_rules::RuleSet;
use sqlx::{FromRow, query, query_as, query_scalar};

use super::pairing::Offer;
use super::{Caller, Change, Failure, Outcome, Tx, from_json, parsed, to_json, topic};
use crate::settings::Terms;

/// The part of a row of `waits` that a player sees.
#[derive(FromRow)]
struct WaitRow {
    rule: String,
    rated: i64,
    code: Option<String>,
    joining: Option<String>,
    clock: Option<String>,
    opening: Option<String>,
}

impl Tx {
    pub(super) async fn waiting(&mut self, player: i64) -> Outcome<Option<Waiting>> {
        let select = query_as("SELECT rule, rated, code, joining, clock, opening FROM waits WHERE player = $1");
        let row: Option<WaitRow> = select.bind(player).fetch_optional(&mut *self.sql).await?;
        let Some(row) = row else { return Ok(None) };
        let code = row.code.as_deref().or(row.joining.as_deref()).map(parsed).transpose()?;
        Ok(Some(Waiting {
            rule: parsed(&row.rule)?,
            rated: row.rated != 0,
            code,
            clock: row.clock.as_deref().map(from_json).transpose()?,
            procedure: row.opening.as_deref().map(from_json).transpose()?,
            meeting: match code {
                Some(code) => self.meeting(code, row.joining.is_some()).await?,
                None => None,
            },
            friend: None,
            bot_offered: false,
        }))
    }

    /// Whether a request for a game still stands. If so, the player has left their last one behind.
    pub(super) async fn is_looking(&mut self, player: i64, after: Option<i64>) -> Outcome<bool> {
        let last_game = self.last_game(player).await?;
        if last_game != after {
            return Ok(false);
        }
        if let Some(game) = last_game {
            self.decline_rematch(player, game).await?;
        }
        Ok(true)
    }

    /// Pairs the caller with whoever has waited longest, or else has them wait.
    pub(super) async fn seek(&mut self, caller: &Caller, rule: RuleSet, terms: Terms) -> Outcome<()> {
        // Or two who came at once would both wait.
        self.lock(&[topic("quick match", &rule.to_string())]).await?;
        let select = "SELECT player FROM waits w WHERE code IS NULL AND joining IS NULL AND rule = $2 AND player <> $1 \
                      AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player = $1 AND b.blocked = w.player) \
                      AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player = w.player AND b.blocked = $1) \
                      ORDER BY since, player LIMIT 1";
        let longest = || query_scalar(select).bind(caller.player).bind(rule.to_string());
        let Some(opponent) = longest().fetch_optional(&mut *self.sql).await? else {
            return self.wait(caller, &Waiting::quick_match(rule)).await;
        };
        self.lock(&[opponent]).await?;
        if longest().fetch_optional(&mut *self.sql).await? != Some(opponent) {
            return Err(Failure::Busy);
        }
        let offer = Offer { is_quick_match: true, ..Offer::plain(rule, true) };
        self.start_game([caller.player, opponent], offer, terms).await.map(drop)
    }

    /// Takes the place of any other wait of the caller's.
    pub(super) async fn wait(&mut self, caller: &Caller, waiting: &Waiting) -> Outcome<()> {
        self.cancel(caller.player).await?;
        let code = waiting.code.map(String::from);
        let (code, joining) = if waiting.is_guest() { (None, code) } else { (code, None) };
        let insert = "INSERT INTO waits (player, rule, rated, since, code, joining, node, connection, clock, opening) \
                      VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
        query(insert)
            .bind(caller.player)
            .bind(waiting.rule.to_string())
            .bind(i64::from(waiting.rated))
            .bind(self.now)
            .bind(code)
            .bind(joining)
            .bind(caller.node)
            .bind(caller.connection)
            .bind(waiting.clock.as_ref().map(to_json))
            .bind(waiting.procedure.as_ref().map(to_json))
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }

    pub(super) async fn cancel(&mut self, player: i64) -> Outcome<()> {
        let delete = query_scalar("DELETE FROM waits WHERE player = $1 RETURNING joining").bind(player);
        let joining: Option<String> = delete.fetch_optional(&mut *self.sql).await?.flatten();
        if let Some(code) = joining {
            self.tell_of_invitation(parsed(&code)?).await?;
        }
        self.changes.push(Change::Account(player));
        Ok(())
    }

    /// A connection has closed. Its quick match goes with it, but not one that a newer connection asked for.
    pub async fn hang_up(&mut self, caller: &Caller) -> Outcome<()> {
        self.lock(&[caller.player]).await?;
        let delete =
            query("DELETE FROM waits WHERE player = $1 AND connection = $2 AND code IS NULL AND joining IS NULL");
        if delete.bind(caller.player).bind(caller.connection).execute(&mut *self.sql).await?.rows_affected() > 0 {
            self.changes.push(Change::Account(caller.player));
        }
        self.step_away(caller).await
    }
}
