//! The leaderboards. No request reads more than a bounded number of rows, however many players there are.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gomoku_protocol::{Leaderboard, Order, Ranked};
use gomoku_rules::RuleSet;

use crate::db::leaderboards::{Leader, Score};
use crate::db::{self, Database, Outcome, Tx};
use crate::ids::PlayerId;

/// The rows of a leaderboard.
const LEADERS: i64 = 50;
/// Places are counted one by one this far down. A lower one comes from a [`Tally`].
const COUNTED: i64 = 10_000;

/// How many players have each score, as it was a few minutes ago.
type Tally = Arc<[(Score, i64)]>;

#[derive(Default)]
pub struct Leaderboards {
    tallies: Mutex<HashMap<(RuleSet, Order), Tally>>,
}

impl Leaderboards {
    fn tallies(&self) -> MutexGuard<'_, HashMap<(RuleSet, Order), Tally>> {
        self.tallies.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn read(
        &self,
        db: &Database,
        rule: RuleSet,
        order: Order,
        viewer: Option<PlayerId>,
    ) -> Outcome<Leaderboard> {
        let (mut board, far_down) = db.browse(|tx| Box::pin(read_rows(tx, rule, order, viewer))).await?;
        if let Some((own, own_score)) = board.own.as_mut().zip(far_down) {
            let known = self.tallies().get(&(rule, order)).cloned();
            let tally = match known {
                Some(tally) => tally,
                None => self.count(db, rule, order).await?,
            };
            let ahead: i64 = tally.iter().filter(|(score, _)| *score > own_score).map(|(_, players)| players).sum();
            own.rank = ahead.max(COUNTED) as u32 + 1;
        }
        Ok(board)
    }

    async fn count(&self, db: &Database, rule: RuleSet, order: Order) -> Outcome<Tally> {
        let tally = Tally::from(db.browse(|tx| Box::pin(db::leaderboards::tally(tx, rule, order))).await?);
        self.tallies().insert((rule, order), tally.clone());
        Ok(tally)
    }

    /// Reads every listed standing, so it is for a background task.
    pub async fn refresh(&self, db: &Database) -> Outcome<()> {
        for rule in RuleSet::ALL {
            self.count(db, rule, Order::Rating).await?;
            self.count(db, rule, Order::Streak).await?;
        }
        Ok(())
    }
}

fn ranked(leader: Leader, rank: i64) -> Ranked {
    Ranked { rank: rank as u32, player: leader.player.0, name: leader.name, standing: leader.standing.shown() }
}

/// Gives the viewer's score too, if they are too far down for their place to have been counted.
async fn read_rows(
    tx: &mut Tx,
    rule: RuleSet,
    order: Order,
    viewer: Option<PlayerId>,
) -> Outcome<(Leaderboard, Option<Score>)> {
    let leaders = db::leaderboards::leaders(tx, rule, order, LEADERS).await?;
    let rows: Vec<_> = leaders.into_iter().zip(1..).map(|(leader, rank)| ranked(leader, rank)).collect();
    let own = rows.iter().find(|row| Some(PlayerId(row.player)) == viewer).cloned();
    let mut board = Leaderboard { rule, order, rows, own };
    let Some(viewer) = viewer.filter(|_| board.own.is_none()) else { return Ok((board, None)) };
    let Some(own) = db::leaderboards::row_of(tx, rule, viewer).await? else { return Ok((board, None)) };
    let ahead = db::leaderboards::count_ahead_of(tx, &own, order, COUNTED).await?;
    let far_down = (ahead >= COUNTED).then(|| own.score(order));
    board.own = Some(ranked(own, ahead + 1));
    Ok((board, far_down))
}
