//! The leaderboards. No request reads more than a bounded number of rows, however many players there are.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gomoku_protocol::{Leaderboard, Order, Ranked};
use gomoku_rules::RuleSet;
use sqlx::{FromRow, query_as, query_scalar};

use super::standings::StandingRow;
use super::{Outcome, Store, Tx};

/// The rows of a leaderboard.
const LEADERS: i64 = 50;
/// Places are counted one by one this far down. A lower one comes from a [`Tally`].
const COUNTED: i64 = 10_000;

/// How many players have each score, as it was a few minutes ago. A score is the two columns that a board is ordered by.
type Tally = Arc<[(i64, i64, i64)]>;

#[derive(Default)]
pub(super) struct Tallies(Mutex<HashMap<(RuleSet, Order), Tally>>);

impl Tallies {
    fn lock(&self) -> MutexGuard<'_, HashMap<(RuleSet, Order), Tally>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A row of `standings`, with whose it is.
#[derive(FromRow)]
struct LeaderRow {
    player: i64,
    name: String,
    #[sqlx(flatten)]
    record: StandingRow,
}

impl LeaderRow {
    fn ranked(self, rank: i64) -> sqlx::Result<Ranked> {
        Ok(Ranked { rank: rank as u32, player: self.player, name: self.name, standing: self.record.standing()? })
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

impl Store {
    /// Of two equal records, the older account comes first.
    pub async fn leaderboard(&self, rule: RuleSet, order: Order, viewer: Option<i64>) -> Outcome<Leaderboard> {
        let read = self.read_from(&self.browsers, |tx| Box::pin(tx.leaderboard(rule, order, viewer)));
        let (mut board, far_down) = read.await?;
        if let Some((own, score)) = board.own.as_mut().zip(far_down) {
            let known = self.tallies.lock().get(&(rule, order)).cloned();
            let tally = match known {
                Some(tally) => tally,
                None => self.tally(rule, order).await?,
            };
            let ahead: i64 = tally.iter().filter(|&&(first, second, _)| (first, second) > score).map(|row| row.2).sum();
            own.rank = ahead.max(COUNTED) as u32 + 1;
        }
        Ok(board)
    }

    async fn tally(&self, rule: RuleSet, order: Order) -> sqlx::Result<Tally> {
        let mut sql = self.browsers.lease().await?;
        let select = query_as(queries(order).tally).bind(rule.to_string());
        let tally = Tally::from(super::with_timeout(select.fetch_all(&mut *sql)).await?);
        sql.give_back();
        self.tallies.lock().insert((rule, order), tally.clone());
        Ok(tally)
    }

    /// Reads every listed standing, so it is for a background task.
    pub async fn refresh_tallies(&self) -> sqlx::Result<()> {
        for rule in RuleSet::ALL {
            self.tally(rule, Order::Rating).await?;
            self.tally(rule, Order::Streak).await?;
        }
        Ok(())
    }
}

impl Tx {
    /// With the viewer's score, if they are too far down for their place to have been counted.
    async fn leaderboard(
        &mut self,
        rule: RuleSet,
        order: Order,
        viewer: Option<i64>,
    ) -> Outcome<(Leaderboard, Option<(i64, i64)>)> {
        let (name, queries) = (rule.to_string(), queries(order));
        let rows: Vec<LeaderRow> =
            query_as(queries.leaders).bind(&name).bind(LEADERS).fetch_all(&mut *self.sql).await?;
        let rows: Vec<_> =
            rows.into_iter().zip(1..).map(|(row, rank)| row.ranked(rank)).collect::<sqlx::Result<_>>()?;
        let own = rows.iter().find(|row| Some(row.player) == viewer).cloned();
        let mut board = Leaderboard { rule, order, rows, own };
        let Some(viewer) = viewer.filter(|_| board.own.is_none()) else { return Ok((board, None)) };
        let select = query_as(leader_rows!("AND player = $2")).bind(&name).bind(viewer);
        let Some::<LeaderRow>(own) = select.fetch_optional(&mut *self.sql).await? else { return Ok((board, None)) };

        let (record, ahead) = (&own.record, query_scalar(queries.ahead).bind(&name));
        let (score, ahead) = match order {
            Order::Rating => ((record.tier, record.rating().into()), ahead.bind(record.tier).bind(record.rating)),
            Order::Streak => ((record.streak, record.best_streak), ahead.bind(record.streak).bind(record.best_streak)),
        };
        let ahead: i64 = ahead.bind(viewer).bind(COUNTED).fetch_one(&mut *self.sql).await?;
        board.own = Some(own.ranked(ahead + 1)?);
        Ok((board, (ahead >= COUNTED).then_some(score)))
    }
}
