//! The table `members`, which has the accounts that are in each event or run it. A row is changed only with its event
//! locked.

use gomoku_events::Number;
use gomoku_protocol::Involvement;
use sqlx::FromRow;

use super::{Flag, Outcome, Tx, args};
use crate::ids::{EventId, PlayerId};
use crate::json::to_json;

/// What an account is to an event.
#[derive(Clone, Copy)]
pub struct Role {
    pub is_organiser: bool,
    /// The listed player whom they have said that they are.
    pub follows: Option<Number>,
}

/// What an event needs of one account.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Duty {
    /// They have online games to come.
    pub is_expected: bool,
    /// The round whose game is waiting for them.
    pub called: Option<usize>,
}

pub async fn role(tx: &mut Tx, player: PlayerId, event: EventId) -> Outcome<Option<Role>> {
    let select = "SELECT is_organiser, follows FROM members WHERE player = $1 AND event = $2";
    let row: Option<(Flag, Option<i64>)> = tx.row(select, args![player, event]).await?;
    Ok(row.map(|(is_organiser, follows)| Role {
        is_organiser: is_organiser.into(),
        follows: follows.map(|number| number as Number),
    }))
}

#[derive(FromRow)]
struct InvolvementRow {
    event: i64,
    name: String,
    #[sqlx(try_from = "Flag")]
    is_organiser: bool,
    #[sqlx(try_from = "Flag")]
    is_expected: bool,
    called: Option<i64>,
    #[sqlx(try_from = "Flag")]
    has_come: bool,
    expires: Option<i64>,
}

/// A player's events. Those that are calling them come first.
pub async fn involvements(tx: &mut Tx, player: PlayerId, limit: i64) -> Outcome<Vec<Involvement>> {
    let select = "SELECT event, name, is_organiser, is_expected, called, has_come, expires FROM members \
                  JOIN events ON id = event WHERE player = $1 ORDER BY called IS NULL, made DESC LIMIT $2";
    let rows: Vec<InvolvementRow> = tx.rows(select, args![player, limit]).await?;
    let involvements = rows.into_iter().map(|row| Involvement {
        event: row.event,
        name: row.name,
        is_organiser: row.is_organiser,
        is_expected: row.is_expected,
        call: row.called.filter(|_| !row.has_come).map(|round| round as usize),
        expires: row.expires.filter(|_| row.is_organiser),
    });
    Ok(involvements.collect())
}

pub async fn events_of(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<EventId>> {
    tx.values("SELECT event FROM members WHERE player = $1", args![player]).await
}

pub async fn count_organised_by(tx: &mut Tx, player: PlayerId) -> Outcome<i64> {
    tx.count("SELECT count(*) FROM members WHERE player = $1 AND is_organiser = 1", args![player]).await
}

pub async fn organisers(tx: &mut Tx, event: EventId) -> Outcome<Vec<PlayerId>> {
    tx.values("SELECT player FROM members WHERE event = $1 AND is_organiser = 1", args![event]).await
}

/// Those who have come to the round, and are waiting for their opponents.
pub async fn present(tx: &mut Tx, event: EventId) -> Outcome<Vec<PlayerId>> {
    tx.values("SELECT player FROM members WHERE event = $1 AND has_come = 1", args![event]).await
}

pub async fn banned(tx: &mut Tx, event: EventId) -> Outcome<Vec<PlayerId>> {
    let select = "SELECT player FROM members JOIN players ON id = player WHERE event = $1 AND banned <> 0";
    tx.values(select, args![event]).await
}

/// Does nothing for an account that is a member already.
pub async fn add(tx: &mut Tx, player: PlayerId, event: EventId) -> Outcome<()> {
    let insert = "INSERT INTO members (player, event) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    tx.write(insert, args![player, event]).await.map(drop)
}

/// Gives all of the players one duty, and makes them members if they are not.
pub async fn assign(tx: &mut Tx, event: EventId, players: &[PlayerId], duty: Duty) -> Outcome<()> {
    macro_rules! assign_to {
        ($players:literal) => {
            concat!(
                "INSERT INTO members (player, event, is_expected, called) SELECT CAST(value AS BIGINT), $2, $3, $4 FROM ",
                $players,
                " WHERE true ON CONFLICT (player, event) DO UPDATE SET is_expected = $3, called = $4, has_come = 0"
            )
        };
    }
    let upsert = tx.pick(assign_to!("json_each($1)"), assign_to!("json_array_elements_text($1::json)"));
    let called = duty.called.map(|round| round as i64);
    tx.write(upsert, args![to_json(&players), event, Flag::new(duty.is_expected), called]).await.map(drop)
}

/// Makes the account a member if it is not.
pub async fn set_organiser(tx: &mut Tx, player: PlayerId, event: EventId, is_organiser: bool) -> Outcome<()> {
    let upsert = "INSERT INTO members (player, event, is_organiser) VALUES ($1, $2, $3) \
                  ON CONFLICT (player, event) DO UPDATE SET is_organiser = $3";
    tx.write(upsert, args![player, event, Flag::new(is_organiser)]).await.map(drop)
}

pub async fn set_has_come(tx: &mut Tx, player: PlayerId, event: EventId, has_come: bool) -> Outcome<()> {
    let update = "UPDATE members SET has_come = $3 WHERE player = $1 AND event = $2";
    tx.write(update, args![player, event, Flag::new(has_come)]).await.map(drop)
}

pub async fn set_follows(tx: &mut Tx, player: PlayerId, event: EventId, number: Option<Number>) -> Outcome<()> {
    let update = "UPDATE members SET follows = $3 WHERE player = $1 AND event = $2";
    tx.write(update, args![player, event, number.map(i64::from)]).await.map(drop)
}

pub async fn name_in_games(tx: &mut Tx, player: PlayerId, event: EventId) -> Outcome<Option<String>> {
    let select = "SELECT name_in_games FROM members WHERE player = $1 AND event = $2";
    Ok(tx.value::<Option<String>>(select, args![player, event]).await?.flatten())
}

pub async fn set_name_in_games(tx: &mut Tx, player: PlayerId, event: EventId, name: Option<String>) -> Outcome<()> {
    let update = "UPDATE members SET name_in_games = $3 WHERE player = $1 AND event = $2";
    tx.write(update, args![player, event, name]).await.map(drop)
}

pub async fn clear_names_in_games(tx: &mut Tx, event: EventId) -> Outcome<()> {
    tx.write("UPDATE members SET name_in_games = NULL WHERE event = $1", args![event]).await.map(drop)
}

pub async fn remove(tx: &mut Tx, player: PlayerId, event: EventId) -> Outcome<()> {
    tx.write("DELETE FROM members WHERE player = $1 AND event = $2", args![player, event]).await.map(drop)
}

/// Gives who they were.
pub async fn remove_all_in(tx: &mut Tx, event: EventId) -> Outcome<Vec<PlayerId>> {
    tx.write_returning("DELETE FROM members WHERE event = $1 RETURNING player", args![event]).await
}

pub async fn remove_from_all(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM members WHERE player = $1", args![player]).await.map(drop)
}
