//! Guest accounts: reading, moving and deleting them.

use gomoku_protocol::{Profile, RecoveryCode, Refusal, State};
use sha2::{Digest, Sha256};
use sqlx::{FromRow, query, query_as, query_scalar};

use super::{Caller, Change, Failure, Outcome, Tx, random};

/// Leaving this many quick matches early costs nothing.
const FREE_WALKOUTS: i64 = 2;
/// The next costs this wait, which then doubles five times.
const WALKOUT_WAIT_MS: i64 = 30_000;

/// The part of a row of `players` that decides what its owner may do.
#[derive(FromRow)]
pub(super) struct Account {
    name: String,
    banned: i64,
    pub admitted: i64,
    last_game: Option<i64>,
    pub name_fixed_until: i64,
    walkouts: i64,
    walked_out: i64,
}

impl Account {
    pub fn must_sit_out(&self, now: i64) -> bool {
        let costly = self.walkouts - FREE_WALKOUTS;
        costly > 0 && (0..WALKOUT_WAIT_MS << (costly - 1).min(5)).contains(&(now - self.walked_out))
    }
}

/// A code is long and random, so it needs no salt and no stretching.
fn hash(code: RecoveryCode) -> String {
    hex::encode(Sha256::digest(code.to_string()))
}

impl Tx {
    /// The caller's account, if it is still theirs to use.
    pub(super) async fn authorise(&mut self, caller: &Caller) -> Outcome<Account> {
        let select = query_as("SELECT * FROM players WHERE id = $1 AND secret_hash = $2");
        let account = select.bind(caller.player).bind(&caller.secret_hash).fetch_optional(&mut *self.sql).await?;
        let account: Account = account.ok_or(Refusal::UnknownAccount)?;
        if account.banned == 0 { Ok(account) } else { Err(Refusal::Banned.into()) }
    }

    /// All that a client needs to carry on from where it was. Only reads.
    pub async fn state(&mut self, caller: &Caller, online: u32) -> Outcome<State> {
        let (id, account) = (caller.player, self.authorise(caller).await?);
        let game = match account.last_game {
            Some(game) => Some(self.snapshot(game).await?),
            None => None,
        };
        let blocked = query_scalar("SELECT count(*) FROM blocks WHERE player = $1").bind(id);
        let blocked: i64 = blocked.fetch_one(&mut *self.sql).await?;
        let profile = Profile {
            id,
            name: account.name,
            standings: self.standings(id).await?,
            blocked: blocked as u32,
            ..Profile::default()
        };
        let mut has_blocked_opponent = false;
        if let Some(game) = game.as_ref().filter(|_| blocked > 0) {
            let select = query("SELECT player FROM blocks WHERE player = $1 AND blocked IN ($2, $3)").bind(id);
            let select = select.bind(game.black.id).bind(game.white.id);
            has_blocked_opponent = select.fetch_optional(&mut *self.sql).await?.is_some();
        }
        Ok(State {
            profile,
            online,
            waiting: self.waiting(id).await?,
            game,
            has_blocked_opponent,
            events: self.involvements(id).await?,
            ..State::default()
        })
    }

    pub(super) async fn last_game(&mut self, player: i64) -> Outcome<Option<i64>> {
        let last = query_scalar("SELECT last_game FROM players WHERE id = $1").bind(player);
        Ok(last.fetch_one(&mut *self.sql).await?)
    }

    pub(super) async fn new_recovery_code(&mut self, player: i64) -> Outcome<RecoveryCode> {
        let code = RecoveryCode::from_random(random());
        let update = query("UPDATE players SET recovery_hash = $2 WHERE id = $1");
        update.bind(player).bind(hash(code)).execute(&mut *self.sql).await?;
        Ok(code)
    }

    /// Locks the account that has a recovery code, and says whether it is banned.
    pub async fn holder(&mut self, code: RecoveryCode) -> Outcome<(i64, bool)> {
        let holder = || query_as("SELECT id, banned FROM players WHERE recovery_hash = $1").bind(hash(code));
        let (player, banned): (i64, i64) =
            holder().fetch_optional(&mut *self.sql).await?.ok_or(Refusal::UnknownCode)?;
        self.lock(&[player]).await?;
        let is_unchanged = holder().fetch_optional(&mut *self.sql).await? == Some((player, banned));
        if is_unchanged { Ok((player, banned != 0)) } else { Err(Failure::Busy) }
    }

    /// The code stays good, so that a request whose answer was lost can be sent again.
    pub(super) async fn recover(&mut self, caller: &Caller, code: RecoveryCode) -> Outcome<()> {
        match self.holder(code).await? {
            (_, true) => Err(Refusal::UnknownCode.into()),
            (player, _) if player == caller.player => Ok(()),
            (player, _) => {
                let last_game = self.last_game(caller.player).await?;
                self.ensure_free(last_game).await?;
                self.delete_account(caller.player).await?;
                let update = query("UPDATE players SET secret_hash = $2 WHERE id = $1");
                update.bind(player).bind(&caller.secret_hash).execute(&mut *self.sql).await?;
                self.changes.push(Change::Account(player));
                Ok(())
            }
        }
    }

    /// Leaves only the moves of their games, under no name. A ban stays too, with the reports that led to it.
    pub async fn delete_account(&mut self, player: i64) -> Outcome<()> {
        self.withdraw(player).await?;
        self.leave_events(player).await?;
        for statement in [
            "DELETE FROM standings WHERE player = $1",
            "DELETE FROM seats WHERE player = $1",
            "DELETE FROM blocks WHERE player = $1 OR blocked = $1",
            "DELETE FROM reports WHERE reporter = $1",
            "DELETE FROM reports WHERE reported = $1 AND (SELECT banned FROM players WHERE id = $1) = 0",
            "UPDATE players SET name = '', name_key = '', recovery_hash = NULL, last_game = NULL, \
             secret_hash = CASE WHEN banned <> 0 THEN secret_hash END WHERE id = $1",
        ] {
            query(statement).bind(player).execute(&mut *self.sql).await?;
        }
        Ok(())
    }

    /// Takes a player out of any wait, game or rematch.
    pub(super) async fn withdraw(&mut self, player: i64) -> Outcome<()> {
        self.lock(&[player]).await?;
        self.cancel(player).await?;
        if let Some(game) = self.last_game(player).await? {
            self.resign(player, game).await?;
            self.decline_rematch(player, game).await?;
        }
        Ok(())
    }
}
