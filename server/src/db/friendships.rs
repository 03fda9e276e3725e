//! The tables `friendships` and `friend_codes`.

use gomoku_protocol::{Friend, FriendCode, Person};
use sqlx::FromRow;

use super::presences::{live_game_of_p, presence_of_p};
use super::{Flag, Outcome, Tx, any, args, parsed};
use crate::ids::PlayerId;

/// Where one player stands towards another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// They have asked to be friends.
    Asked,
    /// They were turned down or removed, and cannot ask again.
    Declined,
    Friends,
}

impl Status {
    const fn word(self) -> &'static str {
        match self {
            Self::Asked => "asked",
            Self::Declined => "declined",
            Self::Friends => "friends",
        }
    }
}

/// One player's results against another.
#[derive(Debug, Clone, Copy, Default)]
pub struct Score {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

impl Score {
    pub const fn plus(self, more: Self) -> Self {
        Self { wins: self.wins + more.wins, losses: self.losses + more.losses, draws: self.draws + more.draws }
    }
}

pub async fn status(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<Option<Status>> {
    let select = "SELECT status FROM friendships WHERE player = $1 AND friend = $2";
    let word: Option<String> = tx.value(select, args![player, other]).await?;
    Ok([Status::Asked, Status::Declined, Status::Friends].into_iter().find(|it| word.as_deref() == Some(it.word())))
}

pub async fn are_friends(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<bool> {
    Ok(status(tx, player, other).await? == Some(Status::Friends))
}

pub async fn put(tx: &mut Tx, player: PlayerId, other: PlayerId, status: Status, score: Score) -> Outcome<()> {
    let upsert = "INSERT INTO friendships VALUES ($1, $2, $3, $4, $5, $6) \
                  ON CONFLICT (player, friend) DO UPDATE SET status = $3, wins = $4, losses = $5, draws = $6";
    tx.write(upsert, args![player, other, status.word(), score.wins, score.losses, score.draws]).await.map(drop)
}

/// Removes only the row of `player`.
pub async fn remove(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM friendships WHERE player = $1 AND friend = $2", args![player, other]).await.map(drop)
}

/// A player's friends, and the others in their open requests.
pub async fn all_with(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<PlayerId>> {
    let select = "SELECT friend FROM friendships WHERE player = $1 AND status <> 'declined' \
                  UNION ALL SELECT player FROM friendships WHERE friend = $1 AND status = 'asked'";
    tx.values(select, args![player]).await
}

pub async fn remove_all_with(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM friendships WHERE player = $1 OR friend = $1", args![player]).await.map(drop)
}

/// Counts a player's friends, and those whom they have asked, leaving one out.
pub async fn count_beside(tx: &mut Tx, player: PlayerId, other: PlayerId) -> Outcome<i64> {
    let select = "SELECT count(*) FROM friendships WHERE player = $1 AND friend <> $2 AND status <> 'declined'";
    tx.count(select, args![player, other]).await
}

pub async fn has_any(tx: &mut Tx, player: PlayerId) -> Outcome<bool> {
    tx.exists("SELECT friend FROM friendships WHERE player = $1 AND status = 'friends' LIMIT 1", args![player]).await
}

/// Adds to a player's score at the commit, if the other is their friend.
pub fn add_to_score(tx: &mut Tx, player: PlayerId, other: PlayerId, score: Score) {
    // Several slow games of one pair can end together.
    let update = "UPDATE friendships SET wins = wins + won, losses = losses + lost, draws = draws + drawn \
                  FROM (SELECT CAST(value ->> 0 AS BIGINT) AS one, CAST(value ->> 1 AS BIGINT) AS other, \
                  sum(CAST(value ->> 2 AS BIGINT)) AS won, sum(CAST(value ->> 3 AS BIGINT)) AS lost, \
                  sum(CAST(value ->> 4 AS BIGINT)) AS drawn FROM {rows} GROUP BY 1, 2) AS results \
                  WHERE player = one AND friend = other AND status = 'friends'";
    tx.write_later(update, (player, other, score.wins, score.losses, score.draws));
}

#[derive(FromRow)]
struct FriendRow {
    id: i64,
    name: String,
    #[sqlx(try_from = "Flag")]
    online: bool,
    playing: Option<i64>,
    wins: i64,
    losses: i64,
    draws: i64,
}

/// A player's friends, in no order. Banned ones are left out, and come back if the ban is lifted.
pub async fn friends_of(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<Friend>> {
    let select = concat!(
        "SELECT p.id, p.name, wins, losses, draws, ",
        any!(presence_of_p!()),
        " AS online, (",
        live_game_of_p!(),
        " AND g.event IS NULL) AS playing FROM friendships f JOIN players p ON p.id = f.friend \
         WHERE f.player = $1 AND status = 'friends' AND banned = 0"
    );
    let rows: Vec<FriendRow> = tx.rows(select, args![player]).await?;
    let friends = rows.into_iter().map(|row| Friend {
        id: row.id,
        name: row.name,
        online: row.online,
        playing: row.playing,
        wins: row.wins as u32,
        losses: row.losses as u32,
        draws: row.draws as u32,
    });
    Ok(friends.collect())
}

async fn people(tx: &mut Tx, select: &'static str, player: PlayerId) -> Outcome<Vec<Person>> {
    let rows: Vec<(i64, String)> = tx.rows(select, args![player]).await?;
    Ok(rows.into_iter().map(|(id, name)| Person { id, name }).collect())
}

/// Some of those who are waiting for a player's answer.
pub async fn asking(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<Person>> {
    let select = "SELECT p.id, p.name FROM friendships f JOIN players p ON p.id = f.player \
                  WHERE f.friend = $1 AND status = 'asked' AND banned = 0 ORDER BY p.id LIMIT 50";
    people(tx, select, player).await
}

/// Those whose answer a player is waiting for.
pub async fn asked_by(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<Person>> {
    let select = "SELECT p.id, p.name FROM friendships f JOIN players p ON p.id = f.friend \
                  WHERE f.player = $1 AND status = 'asked' AND banned = 0 ORDER BY p.id";
    people(tx, select, player).await
}

/// A code of the player's that lasts beyond a time.
pub async fn code_lasting(tx: &mut Tx, player: PlayerId, time: i64) -> Outcome<Option<FriendCode>> {
    let select = "SELECT code FROM friend_codes WHERE player = $1 AND expires > $2";
    let code: Option<String> = tx.value(select, args![player, time]).await?;
    Ok(code.as_deref().map(parsed).transpose()?)
}

pub async fn owner_of(tx: &mut Tx, code: FriendCode) -> Outcome<Option<PlayerId>> {
    tx.value("SELECT player FROM friend_codes WHERE code = $1 AND expires > $2", args![code.to_string(), tx.now]).await
}

/// It also clears away the player's codes that have lapsed.
pub async fn add_code(tx: &mut Tx, player: PlayerId, code: FriendCode, expires: i64) -> Outcome<()> {
    tx.write("DELETE FROM friend_codes WHERE player = $1 AND expires <= $2", args![player, tx.now]).await?;
    tx.write("INSERT INTO friend_codes VALUES ($1, $2, $3)", args![player, code.to_string(), expires]).await.map(drop)
}

pub async fn remove_codes(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM friend_codes WHERE player = $1", args![player]).await.map(drop)
}

pub async fn remove_all_codes(tx: &mut Tx) -> Outcome<()> {
    tx.write("DELETE FROM friend_codes", args![]).await.map(drop)
}
