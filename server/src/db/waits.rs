//! The table `waits`, in which a player has at most one row: for a quick match, or for an invitation to a live game.
//!
//! The host's row has the invitation's `code`, and a guest's row has it in `joining`. Either has a `connection` only
//! while its player is there.

use gomoku_protocol::{InviteCode, Meeting, Person, Waiting};
use gomoku_rules::RuleSet;
use sqlx::FromRow;

use super::standings::RuleName;
use super::{Flag, Outcome, Tx, args, from_json, parsed};
use crate::ids::{ConnectionId, NodeId, PlayerId};
use crate::json::to_json;
use crate::topics::Change;

/// Where a waiting player is connected.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub node: NodeId,
    pub connection: ConnectionId,
}

#[derive(FromRow)]
struct WaitRow {
    #[sqlx(try_from = "RuleName")]
    rule: RuleSet,
    #[sqlx(try_from = "Flag")]
    rated: bool,
    code: Option<String>,
    joining: Option<String>,
    clock: Option<String>,
    opening: Option<String>,
    friend: Option<PlayerId>,
    friend_name: Option<String>,
    #[sqlx(try_from = "Flag")]
    is_bot_offered: bool,
}

/// A node that has died leaves its players' connections behind.
macro_rules! is_there {
    () => {
        "connection IS NOT NULL AND node IN (SELECT id FROM nodes)"
    };
}

/// Neither the player of the row `w` nor player `$1` has blocked the other.
macro_rules! is_not_blocked {
    () => {
        "NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player = $1 AND b.blocked = w.player) \
         AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player = w.player AND b.blocked = $1)"
    };
}
pub(super) use is_not_blocked;

/// Quick matches on nodes that are gone, invitations made before `$1`, and guests whose invitation has gone.
macro_rules! stranded {
    ($rest:literal) => {
        concat!(
            "SELECT player FROM waits WHERE code IS NULL AND joining IS NULL AND node NOT IN (SELECT id FROM nodes) ",
            $rest,
            " UNION ALL SELECT player FROM waits WHERE code IS NOT NULL AND since < $1 ",
            $rest,
            " UNION ALL SELECT player FROM waits w WHERE joining IS NOT NULL \
             AND NOT EXISTS (SELECT 1 FROM waits WHERE code = w.joining) ",
            $rest
        )
    };
}
pub(super) use stranded;

/// A player's wait, as they are shown it.
pub async fn of(tx: &mut Tx, player: PlayerId) -> Outcome<Option<Waiting>> {
    let select = "SELECT *, (SELECT name FROM players WHERE id = friend) AS friend_name FROM waits WHERE player = $1";
    let row: Option<WaitRow> = tx.row(select, args![player]).await?;
    let Some(row) = row else { return Ok(None) };
    let code = row.code.as_deref().or(row.joining.as_deref()).map(parsed).transpose()?;
    Ok(Some(Waiting {
        rated: row.rated,
        code,
        clock: row.clock.as_deref().map(from_json).transpose()?,
        procedure: row.opening.as_deref().map(from_json).transpose()?,
        meeting: match code {
            Some(code) => meeting(tx, code, row.joining.is_some()).await?,
            None => None,
        },
        friend: row.friend.zip(row.friend_name).map(|(id, name)| Person { id: id.0, name }),
        bot_offered: row.is_bot_offered,
        ..Waiting::quick_match(row.rule)
    }))
}

/// How the other side of an invitation stands. A host has no meeting until a guest has come.
async fn meeting(tx: &mut Tx, code: InviteCode, is_guest: bool) -> Outcome<Option<Meeting>> {
    macro_rules! presence_where {
        ($which:literal) => {
            concat!("SELECT CAST(CASE WHEN ", is_there!(), " THEN 1 ELSE 0 END AS BIGINT) FROM waits WHERE ", $which)
        };
    }
    let select = if is_guest { presence_where!("code = $1") } else { presence_where!("joining = $1") };
    let others: Vec<i64> = tx.values(select, args![code.to_string()]).await?;
    Ok((is_guest || !others.is_empty()).then(|| Meeting { is_guest, is_friend_here: others.contains(&1) }))
}

/// Adds the wait of a host or a guest, who must have no other.
pub async fn add(tx: &mut Tx, player: PlayerId, place: Place, waiting: &Waiting) -> Outcome<()> {
    let code = waiting.code.map(String::from);
    let insert = "INSERT INTO waits (player, rule, rated, since, code, joining, node, connection, clock, opening, friend) \
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)";
    let args = args![
        player,
        waiting.rule.to_string(),
        Flag::new(waiting.rated),
        tx.now,
        code.clone().filter(|_| !waiting.is_guest()),
        code.filter(|_| waiting.is_guest()),
        place.node,
        place.connection,
        waiting.clock.as_ref().map(to_json),
        waiting.procedure.as_ref().map(to_json),
        waiting.friend.as_ref().map(|friend| friend.id),
    ];
    tx.write(insert, args).await.map(drop)
}

/// Who else a wait that has been removed concerned.
#[derive(FromRow)]
struct RemovedRow {
    joining: Option<String>,
    friend: Option<PlayerId>,
}

/// Removes the waits of one or two players, and has any friend whom one had challenged hear of it. Gives the codes of the
/// invitations that they were guests of.
pub async fn remove(tx: &mut Tx, one: PlayerId, other: Option<PlayerId>) -> Outcome<Vec<InviteCode>> {
    tx.prepare_to_write().await?;
    let delete = "DELETE FROM waits WHERE player IN ($1, $2) RETURNING joining, friend";
    let mut codes = Vec::new();
    for row in tx.rows::<RemovedRow>(delete, args![one, other]).await? {
        if let Some(code) = row.joining {
            codes.push(parsed(&code)?);
        }
        if let Some(friend) = row.friend {
            tx.announce(Change::Account(friend));
        }
    }
    Ok(codes)
}

/// The hosts who have challenged a player to a live game, each with their name and when they did.
pub async fn challengers_of(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<(PlayerId, String, i64)>> {
    let select = "SELECT player, name, since FROM waits JOIN players p ON p.id = player \
                  WHERE friend = $1 AND code IS NOT NULL ORDER BY since, player";
    tx.rows(select, args![player]).await
}

/// Removes a quick match that this connection asked for, and says whether there was one.
pub async fn remove_quick_match(tx: &mut Tx, player: PlayerId, connection: ConnectionId) -> Outcome<bool> {
    let delete = "DELETE FROM waits WHERE player = $1 AND connection = $2 AND code IS NULL AND joining IS NULL";
    Ok(tx.write(delete, args![player, connection]).await? > 0)
}

pub async fn remove_all(tx: &mut Tx) -> Outcome<()> {
    tx.write("DELETE FROM waits", args![]).await.map(drop)
}

pub async fn host_of(tx: &mut Tx, code: InviteCode) -> Outcome<Option<PlayerId>> {
    tx.value("SELECT player FROM waits WHERE code = $1", args![code.to_string()]).await
}

/// The host and the guests of an invitation.
pub async fn parties_to(tx: &mut Tx, code: InviteCode) -> Outcome<Vec<PlayerId>> {
    let select = "SELECT player FROM waits WHERE code = $1 UNION ALL SELECT player FROM waits WHERE joining = $1";
    tx.values(select, args![code.to_string()]).await
}

/// Of the guests who are there, the one who came first. There is none unless the host is there too.
pub async fn first_guest(tx: &mut Tx, host: PlayerId, code: InviteCode) -> Outcome<Option<PlayerId>> {
    let select = concat!(
        "SELECT player FROM waits w WHERE joining = $2 AND ",
        is_there!(),
        " AND EXISTS (SELECT 1 FROM waits WHERE code = $2 AND ",
        is_there!(),
        ") AND ",
        is_not_blocked!(),
        " ORDER BY since, player LIMIT 1"
    );
    tx.value(select, args![host, code.to_string()]).await
}

pub async fn mark_there(tx: &mut Tx, player: PlayerId, place: Place) -> Outcome<()> {
    let update = "UPDATE waits SET node = $2, connection = $3 WHERE player = $1";
    tx.write(update, args![player, place.node, place.connection]).await.map(drop)
}

/// Does nothing if the player is there by another connection.
pub async fn mark_away(tx: &mut Tx, player: PlayerId, connection: ConnectionId) -> Outcome<()> {
    let update = "UPDATE waits SET connection = NULL WHERE player = $1 AND connection = $2";
    tx.write(update, args![player, connection]).await.map(drop)
}

/// Some of the players whose waits can lead nowhere. An invitation made before `oldest` has lapsed.
pub async fn some_stranded(tx: &mut Tx, oldest: i64, limit: i64) -> Outcome<Vec<PlayerId>> {
    tx.values(concat!(stranded!(""), "LIMIT $2"), args![oldest, limit]).await
}

pub async fn is_stranded(tx: &mut Tx, oldest: i64, player: PlayerId) -> Outcome<bool> {
    tx.exists(stranded!("AND player = $2"), args![oldest, player]).await
}

/// Marks all who wait on a node as no longer there, by giving them an id that no node has.
pub async fn strand_all_on(tx: &mut Tx, node: NodeId) -> Outcome<()> {
    tx.write("UPDATE waits SET node = 0 WHERE node = $1", args![node]).await.map(drop)
}
