//! The table `slow_invitations`.

use gomoku_protocol::{Invitation, InviteCode, Person};
use gomoku_rules::RuleSet;
use sqlx::FromRow;

use super::standings::RuleName;
use super::{Flag, Outcome, Tx, args, from_json, parsed};
use crate::ids::PlayerId;
use crate::json::to_json;

pub struct SlowInvitation {
    pub host: PlayerId,
    pub host_name: String,
    /// It has not been taken up or withdrawn, and has not lapsed.
    pub is_open: bool,
    /// Whoever took it up.
    pub guest: Option<PlayerId>,
    /// What its host is shown.
    pub terms: Invitation,
}

#[derive(FromRow)]
struct InvitationRow {
    code: String,
    host: PlayerId,
    host_name: String,
    ticket: Option<String>,
    friend: Option<PlayerId>,
    friend_name: Option<String>,
    #[sqlx(try_from = "RuleName")]
    rule: RuleSet,
    #[sqlx(try_from = "Flag")]
    rated: bool,
    clock: String,
    opening: Option<String>,
    expires: i64,
    #[sqlx(try_from = "Flag")]
    is_open: bool,
    guest: Option<PlayerId>,
}

impl InvitationRow {
    fn read(self, now: i64) -> sqlx::Result<SlowInvitation> {
        let terms = Invitation {
            code: parsed(&self.code)?,
            rule: self.rule,
            rated: self.rated,
            clock: Some(from_json(&self.clock)?),
            procedure: self.opening.as_deref().map(from_json).transpose()?,
            expires: self.expires,
            ticket: self.ticket.as_deref().map(parsed).transpose()?,
            friend: self.friend.zip(self.friend_name).map(|(id, name)| Person { id: id.0, name }),
        };
        let is_open = self.is_open && now < self.expires;
        Ok(SlowInvitation { host: self.host, host_name: self.host_name, is_open, guest: self.guest, terms })
    }
}

macro_rules! invitations_where {
    ($which:literal) => {
        concat!(
            "SELECT *, (SELECT name FROM players WHERE id = host) AS host_name, \
             (SELECT name FROM players WHERE id = friend) AS friend_name FROM slow_invitations WHERE ",
            $which,
            " ORDER BY expires, code"
        )
    };
}

fn read_all(rows: Vec<InvitationRow>, now: i64) -> Outcome<Vec<SlowInvitation>> {
    Ok(rows.into_iter().map(|row| row.read(now)).collect::<sqlx::Result<_>>()?)
}

/// It may be closed.
pub async fn with_code(tx: &mut Tx, code: InviteCode) -> Outcome<Option<SlowInvitation>> {
    Ok(read_all(tx.rows(invitations_where!("code = $1"), args![code.to_string()]).await?, tx.now)?.pop())
}

/// The open ones that a player has made, the oldest first.
pub async fn made_by(tx: &mut Tx, host: PlayerId) -> Outcome<Vec<SlowInvitation>> {
    let select = invitations_where!("host = $1 AND is_open = 1 AND expires > $2");
    read_all(tx.rows(select, args![host, tx.now]).await?, tx.now)
}

/// The open challenges to a player, the oldest first.
pub async fn made_for(tx: &mut Tx, friend: PlayerId) -> Outcome<Vec<SlowInvitation>> {
    let select = invitations_where!("friend = $1 AND is_open = 1 AND expires > $2");
    read_all(tx.rows(select, args![friend, tx.now]).await?, tx.now)
}

pub async fn has_used_ticket(tx: &mut Tx, host: PlayerId, ticket: u64) -> Outcome<bool> {
    let select = "SELECT code FROM slow_invitations WHERE host = $1 AND ticket = $2";
    tx.exists(select, args![host, ticket.to_string()]).await
}

/// Counts the closed ones too.
pub async fn count_kept(tx: &mut Tx, host: PlayerId) -> Outcome<i64> {
    tx.count("SELECT count(*) FROM slow_invitations WHERE host = $1", args![host]).await
}

pub async fn add(tx: &mut Tx, host: PlayerId, terms: &Invitation) -> Outcome<()> {
    let insert = "INSERT INTO slow_invitations (code, host, ticket, friend, rule, rated, clock, opening, expires) \
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
    let args = args![
        terms.code.to_string(),
        host,
        terms.ticket.map(|ticket| ticket.to_string()),
        terms.friend.as_ref().map(|friend| friend.id),
        terms.rule.to_string(),
        Flag::new(terms.rated),
        to_json(&terms.clock),
        terms.procedure.as_ref().map(to_json),
        terms.expires,
    ];
    tx.write(insert, args).await.map(drop)
}

/// With the guest who has taken it up, or with none if it is withdrawn or has lapsed.
pub async fn close(tx: &mut Tx, code: InviteCode, guest: Option<PlayerId>) -> Outcome<()> {
    let update = "UPDATE slow_invitations SET is_open = 0, guest = $2 WHERE code = $1";
    tx.write(update, args![code.to_string(), guest]).await.map(drop)
}

pub async fn remove_all_by(tx: &mut Tx, host: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM slow_invitations WHERE host = $1", args![host]).await.map(drop)
}

/// Removes some of those that lapsed before a time, and says whether there were any.
pub async fn remove_old(tx: &mut Tx, time: i64) -> Outcome<bool> {
    macro_rules! remove {
        ($locking:literal) => {
            concat!(
                "DELETE FROM slow_invitations WHERE code IN (SELECT code FROM slow_invitations WHERE expires < $1 \
                 ORDER BY expires LIMIT 200 ",
                $locking,
                ")"
            )
        };
    }
    Ok(tx.write(tx.pick(remove!(""), remove!("FOR UPDATE SKIP LOCKED")), args![time]).await? > 0)
}
