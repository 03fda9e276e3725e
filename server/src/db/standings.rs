//! The table `standings`, which has each player's rating and streak under each rule set.

use gomoku_rules::RuleSet;
use sqlx::FromRow;

use super::players::edit_whole;
use super::save::LaterRow;
use super::{Outcome, Tx, args};
use crate::ids::PlayerId;

/// A rating is provisional until it has this many games behind it.
const SETTLED_GAMES: i64 = 10;

#[derive(Clone, Default, FromRow)]
pub struct Standing {
    #[sqlx(try_from = "RuleName")]
    pub rule: RuleSet,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    pub streak: i64,
    pub best_streak: i64,
    /// When their latest counted game ended.
    pub played: i64,
    /// 2 for a settled rating, 1 for a provisional one, and 0 for a player who is not on the leaderboards.
    pub(super) tier: i64,
    #[sqlx(skip)]
    is_changed: bool,
}

/// A column that names a rule set.
#[derive(sqlx::Type)]
#[sqlx(transparent, no_pg_array)]
pub(super) struct RuleName(String);

impl TryFrom<RuleName> for RuleSet {
    type Error = <Self as std::str::FromStr>::Err;

    fn try_from(name: RuleName) -> Result<Self, Self::Error> {
        name.0.parse()
    }
}

impl Standing {
    pub const fn rounded_rating(&self) -> i32 {
        self.rating.round() as i32
    }

    const fn is_provisional(&self) -> bool {
        self.wins + self.losses + self.draws < SETTLED_GAMES
    }

    const fn set_listed(&mut self, is_listed: bool) {
        self.tier = match (is_listed, self.is_provisional()) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => 2,
        };
    }

    /// The part that players are shown.
    pub const fn shown(&self) -> gomoku_protocol::Standing {
        gomoku_protocol::Standing {
            rule: self.rule,
            rating: self.rounded_rating(),
            provisional: self.is_provisional(),
            wins: self.wins as u32,
            losses: self.losses as u32,
            draws: self.draws as u32,
            streak: self.streak as u32,
            best_streak: self.best_streak as u32,
        }
    }

    pub(super) fn row_to_save(&self, player: PlayerId) -> Option<LaterRow> {
        const UPSERT: &str = "INSERT INTO standings SELECT CAST(value ->> 0 AS BIGINT), value ->> 1, \
             CAST(value ->> 2 AS DOUBLE PRECISION), CAST(value ->> 3 AS DOUBLE PRECISION), \
             CAST(value ->> 4 AS DOUBLE PRECISION), CAST(value ->> 5 AS BIGINT), CAST(value ->> 6 AS BIGINT), \
             CAST(value ->> 7 AS BIGINT), CAST(value ->> 8 AS BIGINT), CAST(value ->> 9 AS BIGINT), \
             CAST(value ->> 10 AS BIGINT), CAST(value ->> 11 AS BIGINT) FROM {rows} WHERE true \
             ON CONFLICT (player, rule) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation, \
             volatility = excluded.volatility, wins = excluded.wins, losses = excluded.losses, draws = excluded.draws, \
             streak = excluded.streak, best_streak = excluded.best_streak, played = excluded.played, tier = excluded.tier";
        let Self { rating, deviation, volatility, wins, losses, draws, streak, best_streak, played, tier, .. } = *self;
        let rule = self.rule.to_string();
        let row = (player, rule, rating, deviation, volatility, wins, losses, draws, streak, best_streak, played, tier);
        self.is_changed.then(|| LaterRow::new(UPSERT, row))
    }
}

/// Replaces a player's standing under its rule set, and puts it on the leaderboards.
pub async fn put(tx: &mut Tx, player: PlayerId, mut standing: Standing) -> Outcome<()> {
    let player = edit_whole(tx, player).await?;
    standing.set_listed(!player.is_banned);
    standing.is_changed = true;
    player.standings.retain(|other| other.rule != standing.rule);
    player.standings.push(standing);
    Ok(())
}

/// Puts a player on the leaderboards, or takes them off.
pub async fn set_listed(tx: &mut Tx, player: PlayerId, is_listed: bool) -> Outcome<()> {
    for standing in &mut edit_whole(tx, player).await?.standings {
        standing.set_listed(is_listed);
        standing.is_changed = true;
    }
    Ok(())
}

pub async fn delete_all(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    edit_whole(tx, player).await?.standings.clear();
    tx.write("DELETE FROM standings WHERE player = $1", args![player]).await.map(drop)
}

/// Takes some players off the leaderboards, without whom the others have gone on playing for `inactive_ms`. Says whether
/// there were any.
pub async fn unlist_inactive(tx: &mut Tx, inactive_ms: i64) -> Outcome<bool> {
    macro_rules! unlist {
        ($locking:literal) => {
            concat!(
                "UPDATE standings SET tier = 0 WHERE (player, rule) IN (SELECT player, rule FROM standings \
                 WHERE tier <> 0 AND played < (SELECT max(played) FROM standings WHERE tier <> 0 AND played <= $1) - $2 \
                 LIMIT 200 ",
                $locking,
                ")"
            )
        };
    }
    let update = tx.pick(unlist!(""), unlist!("FOR UPDATE SKIP LOCKED"));
    Ok(tx.write(update, args![tx.now, inactive_ms]).await? > 0)
}
