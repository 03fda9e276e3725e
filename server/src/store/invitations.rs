//! Invitations. Sending the link takes its host out of the app, so the game starts only when both players are there.
//!
//! The host's row of `waits` has the invitation's `code`, and a guest's row has it in `joining`. A row has a `connection`
//! only while its player is there.

use gomoku_protocol::{InviteCode, Meeting, Refusal, Reply, Waiting};
use sqlx::{query, query_scalar};

use super::pairing::Offer;
use super::{Caller, Change, Failure, Outcome, Tx, random};
use crate::settings::Terms;

/// A node that has died leaves its players' connections behind.
macro_rules! is_there {
    () => {
        "connection IS NOT NULL AND node IN (SELECT id FROM nodes)"
    };
}

impl Tx {
    /// `wanted` has no code yet. Asking again for the same invitation keeps its code.
    pub(super) async fn host(&mut self, caller: &Caller, wanted: Waiting, terms: Terms) -> Outcome<()> {
        if wanted.procedure.is_some_and(|procedure| procedure.rule() != Some(wanted.rule)) {
            return Err(Refusal::BadRequest.into());
        }
        let own = self.waiting(caller.player).await?.filter(|old| !old.is_guest());
        let same = own.filter(|old| Waiting { code: None, meeting: None, ..old.clone() } == wanted);
        let code = match same.and_then(|old| old.code) {
            Some(code) => code,
            None => self.fresh_code().await?,
        };
        self.wait(caller, &Waiting { code: Some(code), ..wanted }).await?;
        self.start_if_both_there(code, terms).await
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

    async fn host_of(&mut self, code: InviteCode) -> Outcome<Option<i64>> {
        let select = query_scalar("SELECT player FROM waits WHERE code = $1").bind(code.to_string());
        Ok(select.fetch_optional(&mut *self.sql).await?)
    }

    /// Locks the host of an invitation, and gives them with its terms.
    async fn hold_invitation(&mut self, code: InviteCode) -> Outcome<Option<(i64, Waiting)>> {
        let Some(host) = self.host_of(code).await? else { return Ok(None) };
        self.lock(&[host]).await?;
        // Somebody else may have taken it up before the lock was had.
        let invitation = self.waiting(host).await?.filter(|now| now.code == Some(code));
        Ok(invitation.map(|invitation| (host, invitation)))
    }

    /// Takes up an invitation, or enters the event that has this code.
    pub(super) async fn join(&mut self, caller: &Caller, code: InviteCode, terms: Terms) -> Outcome<Reply> {
        let Some((host, invitation)) = self.hold_invitation(code).await? else {
            let event = self.event_with(code).await?.ok_or(Refusal::UnknownCode)?;
            return self.enter_event(caller.player, event).await;
        };
        if host == caller.player {
            return Err(Refusal::OwnInvitation.into());
        }
        // A player is not told that they have been blocked.
        if self.either_has_blocked(caller.player, host).await? {
            return Err(Refusal::UnknownCode.into());
        }
        let meeting = Some(Meeting { is_guest: true, is_friend_here: false });
        self.wait(caller, &Waiting { meeting, ..invitation }).await?;
        self.start_if_both_there(code, terms).await?;
        Ok(Reply::Done)
    }

    /// The caller has connected, with the app on their screen.
    pub async fn come_back(&mut self, caller: &Caller, terms: Terms) -> Outcome<()> {
        self.lock(&[caller.player]).await?;
        let Some(code) = self.waiting(caller.player).await?.and_then(|waiting| waiting.code) else { return Ok(()) };
        let update = query("UPDATE waits SET node = $2, connection = $3 WHERE player = $1").bind(caller.player);
        update.bind(caller.node).bind(caller.connection).execute(&mut *self.sql).await?;
        self.start_if_both_there(code, terms).await
    }

    /// The caller has left the app, or their connection has closed or fallen silent. A newer connection of theirs is not affected.
    pub async fn step_away(&mut self, caller: &Caller) -> Outcome<()> {
        self.lock(&[caller.player]).await?;
        let Some(code) = self.waiting(caller.player).await?.and_then(|waiting| waiting.code) else { return Ok(()) };
        let update = query("UPDATE waits SET connection = NULL WHERE player = $1 AND connection = $2");
        update.bind(caller.player).bind(caller.connection).execute(&mut *self.sql).await?;
        self.tell_of_invitation(code).await
    }

    /// Of several guests who are there, the game goes to the one who came first.
    async fn start_if_both_there(&mut self, code: InviteCode, terms: Terms) -> Outcome<()> {
        let Some((host, invitation)) = self.hold_invitation(code).await? else { return Ok(()) };
        let select = concat!(
            "SELECT player FROM waits w WHERE joining = $1 AND ",
            is_there!(),
            " AND EXISTS (SELECT 1 FROM waits WHERE code = $1 AND ",
            is_there!(),
            ") AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player = $2 AND b.blocked = w.player) \
             AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player = w.player AND b.blocked = $2) \
             ORDER BY since, player LIMIT 1"
        );
        let first_guest = || query_scalar(select).bind(code.to_string()).bind(host);
        let Some(guest) = first_guest().fetch_optional(&mut *self.sql).await? else {
            return self.tell_of_invitation(code).await;
        };
        self.lock(&[guest]).await?;
        if first_guest().fetch_optional(&mut *self.sql).await? != Some(guest) {
            return Err(Failure::Busy);
        }
        let Waiting { rule, rated, clock, procedure, .. } = invitation;
        let offer = Offer { clock, procedure: procedure.unwrap_or_default(), ..Offer::plain(rule, rated) };
        self.start_game([guest, host], offer, terms).await.map(drop)
    }

    /// Has the host and the guests of an invitation hear who is there now.
    pub(super) async fn tell_of_invitation(&mut self, code: InviteCode) -> Outcome<()> {
        let select = "SELECT player FROM waits WHERE code = $1 UNION ALL SELECT player FROM waits WHERE joining = $1";
        let players: Vec<i64> = query_scalar(select).bind(code.to_string()).fetch_all(&mut *self.sql).await?;
        self.changes.extend(players.into_iter().map(Change::Account));
        Ok(())
    }

    /// How the other side of an invitation stands. A host has none until a guest has come.
    pub(super) async fn meeting(&mut self, code: InviteCode, is_guest: bool) -> Outcome<Option<Meeting>> {
        macro_rules! friends {
            ($column:literal) => {
                concat!(
                    "SELECT CAST(CASE WHEN ",
                    is_there!(),
                    " THEN 1 ELSE 0 END AS BIGINT) FROM waits WHERE ",
                    $column,
                    " = $1"
                )
            };
        }
        let select = query_scalar(if is_guest { friends!("code") } else { friends!("joining") });
        let friends: Vec<i64> = select.bind(code.to_string()).fetch_all(&mut *self.sql).await?;
        Ok((is_guest || !friends.is_empty()).then(|| Meeting { is_guest, is_friend_here: friends.contains(&1) }))
    }
}
