//! The table `standings` in the order of each leaderboard.

use gomoku_protocol::Order;
use gomoku_rules::RuleSet;
use sqlx::FromRow;

use super::standings::Standing;
use super::{Outcome, Tx, args};
use crate::ids::PlayerId;

/// The two columns that a leaderboard is ordered by, rounded.
pub type Score = (i64, i64);

/// A standing, with whose it is.
#[derive(FromRow)]
pub struct Leader {
    pub player: PlayerId,
    pub name: String,
    #[sqlx(flatten)]
    pub standing: Standing,
}

impl Leader {
    pub fn score(&self, order: Order) -> Score {
        match order {
            Order::Rating => (self.standing.tier, self.standing.rounded_rating().into()),
            Order::Streak => (self.standing.streak, self.standing.best_streak),
        }
    }
}

/// The queries for one order. Each takes the rule set as `$1`.
struct Queries {
    leaders: &'static str,
    /// Counts those ahead of the score (`$2`, `$3`) and the player `$4`, but stops early if there are over `$5`.
    ahead: &'static str,
    tally: &'static str,
}

macro_rules! listed {
    ($columns:expr, $($rest:expr),*) => {
        concat!("SELECT ", $columns, " FROM standings WHERE rule = $1 AND tier <> 0 ", $($rest),*)
    };
}

macro_rules! leader_rows {
    ($($rest:expr),*) => {
        listed!("*, (SELECT name FROM players WHERE id = player) AS name", $($rest),*)
    };
}

macro_rules! count {
    ($($condition:expr),*) => {
        concat!("(SELECT count(*) FROM (", listed!("1", "AND ", $($condition),*), " LIMIT $5) AS found)")
    };
}

macro_rules! ordered_by {
    ($first:literal, $second:literal) => {
        Queries {
            leaders: leader_rows!("ORDER BY ", $first, " DESC, ", $second, " DESC, player LIMIT $2"),
            ahead: concat!(
                "SELECT ",
                count!($first, " > $2"),
                " + ",
                count!($first, " = $2 AND ", $second, " > $3"),
                " + ",
                count!($first, " = $2 AND ", $second, " = $3 AND player < $4")
            ),
            tally: listed!(concat!($first, ", CAST(round(", $second, ") AS BIGINT), count(*)"), "GROUP BY 1, 2"),
        }
    };
}

const fn queries(order: Order) -> Queries {
    match order {
        Order::Rating => ordered_by!("tier", "rating"),
        Order::Streak => ordered_by!("streak", "best_streak"),
    }
}

/// Of two equal records, the older account comes first.
pub async fn leaders(tx: &mut Tx, rule: RuleSet, order: Order, limit: i64) -> Outcome<Vec<Leader>> {
    tx.rows(queries(order).leaders, args![rule.to_string(), limit]).await
}

pub async fn row_of(tx: &mut Tx, rule: RuleSet, player: PlayerId) -> Outcome<Option<Leader>> {
    tx.row(leader_rows!("AND player = $2"), args![rule.to_string(), player]).await
}

/// The count is exact only if it is below `limit`.
pub async fn count_ahead_of(tx: &mut Tx, leader: &Leader, order: Order, limit: i64) -> Outcome<i64> {
    let Leader { player, standing, .. } = leader;
    let rule = standing.rule.to_string();
    let args = match order {
        Order::Rating => args![rule, standing.tier, standing.rating, *player, limit],
        Order::Streak => args![rule, standing.streak, standing.best_streak, *player, limit],
    };
    tx.count(queries(order).ahead, args).await
}

/// How many players have each score. It reads every listed standing.
pub async fn tally(tx: &mut Tx, rule: RuleSet, order: Order) -> Outcome<Vec<(Score, i64)>> {
    let rows: Vec<(i64, i64, i64)> = tx.rows(queries(order).tally, args![rule.to_string()]).await?;
    Ok(rows.into_iter().map(|(first, second, count)| ((first, second), count)).collect())
}
