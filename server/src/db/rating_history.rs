//! The table `rating_history`, which has a player's rating after each counted game.

use gomoku_protocol::RatingPoint;
use gomoku_rules::RuleSet;

use super::{Outcome, Tx, args};
use crate::ids::{GameId, PlayerId};

/// The row is written at the commit, unless the account has been deleted by then. A deletion resigns its games first.
pub fn add(tx: &mut Tx, player: PlayerId, rule: RuleSet, game: GameId, rating: i32) {
    let insert = "INSERT INTO rating_history SELECT CAST(value ->> 0 AS BIGINT), value ->> 1, \
                  CAST(value ->> 2 AS BIGINT), CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT) FROM {rows} \
                  WHERE EXISTS (SELECT 1 FROM players p WHERE p.id = CAST(value ->> 0 AS BIGINT) AND p.name <> '')";
    tx.write_later(insert, (player, rule.to_string(), tx.now, game, rating));
}

/// The latest points, the oldest of them first.
pub async fn latest(tx: &mut Tx, player: PlayerId, rule: RuleSet, limit: i64) -> Outcome<Vec<RatingPoint>> {
    let select = "SELECT ended, rating FROM rating_history WHERE player = $1 AND rule = $2 \
                  ORDER BY ended DESC, game DESC LIMIT $3";
    let rows: Vec<(i64, i64)> = tx.rows(select, args![player, rule.to_string(), limit]).await?;
    Ok(rows.into_iter().rev().map(|(at, rating)| RatingPoint { at, rating: rating as i32 }).collect())
}

pub async fn remove_all(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM rating_history WHERE player = $1", args![player]).await.map(drop)
}
