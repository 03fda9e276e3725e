//! The rows of `waits` that are for quick matches.

use gomoku_protocol::Pool;
use gomoku_rules::RuleSet;
use sqlx::FromRow;

use super::standings::RuleName;
use super::waits::{Place, is_not_blocked};
use super::{Flag, Outcome, Tx, args};
use crate::ids::PlayerId;
use crate::json::to_json;

/// A player who is waiting for a quick match.
#[derive(Debug, Clone, Copy, FromRow)]
pub struct Seeker {
    pub player: PlayerId,
    #[sqlx(try_from = "RuleName")]
    pub rule: RuleSet,
    #[sqlx(try_from = "Flag")]
    pub is_fast: bool,
    pub rating: i64,
    pub since: i64,
    #[sqlx(flatten)]
    pub wishes: Wishes,
    #[sqlx(try_from = "Flag")]
    pub is_bot_offered: bool,
}

/// What a player has asked of their quick match.
#[derive(Debug, Clone, Copy, FromRow)]
pub struct Wishes {
    /// Strangers may not watch.
    #[sqlx(try_from = "Flag")]
    pub is_private: bool,
    /// A bot will do if nobody comes.
    #[sqlx(try_from = "Flag")]
    pub takes_bot: bool,
}

impl Seeker {
    pub const fn pool(&self) -> Pool {
        if self.is_fast { Pool::Fast } else { Pool::Standard }
    }
}

/// Nobody is paired with a player whose node has died.
macro_rules! seekers_where {
    ($($which:expr),+) => {
        concat!(
            "SELECT player, rule, CAST(CASE WHEN clock IS NULL THEN 0 ELSE 1 END AS BIGINT) AS is_fast, rating, since, \
             is_private, takes_bot, is_bot_offered FROM waits w \
             WHERE code IS NULL AND joining IS NULL AND node IN (SELECT id FROM nodes) AND ",
            $($which),+,
            " ORDER BY since, player LIMIT 500"
        )
    };
}

/// Those who have waited longest, in any pool.
pub async fn all(tx: &mut Tx) -> Outcome<Vec<Seeker>> {
    tx.rows(seekers_where!("true"), args![]).await
}

/// Those who want a rule set, and whom no block keeps from `player`. The player is among them if they are waiting for it.
pub async fn open_to(tx: &mut Tx, player: PlayerId, rule: RuleSet) -> Outcome<Vec<Seeker>> {
    tx.rows(seekers_where!("rule = $2 AND ", is_not_blocked!()), args![player, rule.to_string()]).await
}

pub async fn of(tx: &mut Tx, player: PlayerId) -> Outcome<Option<Seeker>> {
    tx.row(seekers_where!("player = $1"), args![player]).await
}

/// The player must have no other wait.
pub async fn add(tx: &mut Tx, seeker: &Seeker, place: Place) -> Outcome<()> {
    let insert = "INSERT INTO waits (player, rule, rated, since, node, connection, clock, opening, rating, is_private, \
                  takes_bot, is_bot_offered) VALUES ($1, $2, 1, $3, $4, $5, $6, $7, $8, $9, $10, $11)";
    let args = args![
        seeker.player,
        seeker.rule.to_string(),
        seeker.since,
        place.node,
        place.connection,
        seeker.pool().clock().as_ref().map(to_json),
        seeker.pool().procedure().as_ref().map(to_json),
        seeker.rating,
        Flag::new(seeker.wishes.is_private),
        Flag::new(seeker.wishes.takes_bot),
        Flag::new(seeker.is_bot_offered),
    ];
    tx.write(insert, args).await.map(drop)
}

pub async fn offer_bot(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("UPDATE waits SET is_bot_offered = 1 WHERE player = $1", args![player]).await.map(drop)
}
