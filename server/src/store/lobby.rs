//! Waiting for an opponent, and finding one.

use gomoku_protocol::{InviteCode, Refusal, Reply, Waiting};
use gomoku_rules::RuleSet;
use sqlx::{FromRow, query, query_as, query_scalar};

use super::pairing::Offer;
use super::{Caller, Change, Failure, Outcome, Tx, from_json, parsed, random, to_json, topic};
use crate::settings::Terms;

/// The part of a row of `waits` that a player sees.
#[derive(FromRow)]
struct WaitRow {
    rule: String,
    rated: i64,
    code: Option<String>,
    clock: Option<String>,
    opening: Option<String>,
}

impl WaitRow {
    fn read(self) -> sqlx::Result<Waiting> {
        Ok(Waiting {
            rule: parsed(&self.rule)?,
            rated: self.rated != 0,
            code: self.code.as_deref().map(parsed).transpose()?,
            clock: self.clock.as_deref().map(from_json).transpose()?,
            procedure: self.opening.as_deref().map(from_json).transpose()?,
        })
    }
}

impl Tx {
    pub(super) async fn waiting(&mut self, player: i64) -> Outcome<Option<Waiting>> {
        let select = query_as("SELECT rule, rated, code, clock, opening FROM waits WHERE player = $1").bind(player);
        Ok(select.fetch_optional(&mut *self.sql).await?.map(WaitRow::read).transpose()?)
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
        let select = "SELECT player FROM waits w WHERE code IS NULL AND rule = $2 AND player <> $1 \
                      AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player = $1 AND b.blocked = w.player) \
                      AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player = w.player AND b.blocked = $1) \
                      ORDER BY since, player LIMIT 1";
        let longest = || query_scalar(select).bind(caller.player).bind(rule.to_string());
        let Some(opponent) = longest().fetch_optional(&mut *self.sql).await? else {
            return self.wait(caller, &Waiting { rule, rated: true, code: None, clock: None, procedure: None }).await;
        };
        self.lock(&[opponent]).await?;
        if longest().fetch_optional(&mut *self.sql).await? != Some(opponent) {
            return Err(Failure::Busy);
        }
        let offer = Offer { is_quick_match: true, ..Offer::plain(rule, true) };
        self.start_game([caller.player, opponent], offer, terms).await.map(drop)
    }

    /// `wanted` has no code yet. Asking again for the same invitation keeps its code.
    pub(super) async fn host(&mut self, caller: &Caller, wanted: Waiting) -> Outcome<()> {
        if wanted.procedure.is_some_and(|procedure| procedure.rule() != Some(wanted.rule)) {
            return Err(Refusal::BadRequest.into());
        }
        let same = self.waiting(caller.player).await?.filter(|old| Waiting { code: None, ..old.clone() } == wanted);
        let code = match same.and_then(|old| old.code) {
            Some(code) => code,
            None => self.fresh_code().await?,
        };
        self.wait(caller, &Waiting { code: Some(code), ..wanted }).await
    }

    /// One that no invitation and no event has.
    pub(super) async fn fresh_code(&mut self) -> Outcome<InviteCode> {
        loop {
            let code = InviteCode::from_random(random());
            if self.host_of(code).await?.is_none() && self.event_with(code).await?.is_none() {
                return Ok(code);
            }
        }
    }

    async fn wait(&mut self, caller: &Caller, waiting: &Waiting) -> Outcome<()> {
        self.cancel(caller.player).await?;
        let insert = query("INSERT INTO waits (player, rule, rated, since, code, node, connection, clock, opening) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)").bind(caller.player);
        let insert = insert.bind(waiting.rule.to_string()).bind(i64::from(waiting.rated)).bind(self.now);
        let insert = insert.bind(waiting.code.map(String::from)).bind(caller.node).bind(caller.connection);
        let insert = insert.bind(waiting.clock.as_ref().map(to_json)).bind(waiting.procedure.as_ref().map(to_json));
        insert.execute(&mut *self.sql).await?;
        Ok(())
    }

    async fn host_of(&mut self, code: InviteCode) -> Outcome<Option<i64>> {
        let select = query_scalar("SELECT player FROM waits WHERE code = $1").bind(code.to_string());
        Ok(select.fetch_optional(&mut *self.sql).await?)
    }

    pub(super) async fn join(&mut self, player: i64, code: InviteCode, terms: Terms) -> Outcome<Reply> {
        let Some(host) = self.host_of(code).await? else {
            let event = self.event_with(code).await?.ok_or(Refusal::UnknownCode)?;
            return self.enter_event(player, event).await;
        };
        self.lock(&[host]).await?;
        // Somebody else may have taken it up before the lock was had.
        let invitation = self.waiting(host).await?.filter(|now| now.code == Some(code));
        let Waiting { rule, rated, clock, procedure, .. } = invitation.ok_or(Refusal::UnknownCode)?;
        if host == player {
            return Err(Refusal::OwnInvitation.into());
        }
        // A player is not told that they have been blocked.
        if self.either_has_blocked(player, host).await? {
            return Err(Refusal::UnknownCode.into());
        }
        let offer = Offer { clock, procedure: procedure.unwrap_or_default(), ..Offer::plain(rule, rated) };
        self.start_game([player, host], offer, terms).await.map(|_| Reply::Done)
    }

    pub(super) async fn cancel(&mut self, player: i64) -> Outcome<()> {
        query("DELETE FROM waits WHERE player = $1").bind(player).execute(&mut *self.sql).await?;
        self.changes.push(Change::Account(player));
        Ok(())
    }

    /// A connection has closed. Its quick match goes with it, but not one that a newer connection asked for.
    pub async fn hang_up(&mut self, caller: &Caller) -> Outcome<()> {
        self.lock(&[caller.player]).await?;
        let delete = query("DELETE FROM waits WHERE player = $1 AND connection = $2 AND code IS NULL");
        if delete.bind(caller.player).bind(caller.connection).execute(&mut *self.sql).await?.rows_affected() > 0 {
            self.changes.push(Change::Account(caller.player));
        }
        Ok(())
    }
}
