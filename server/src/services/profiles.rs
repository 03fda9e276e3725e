//! A player's record, which only they and their friends can ask for. All of this only reads.

use gomoku_protocol::{PlayerProfile, RatingHistory, RatingPoint, Refusal};

use crate::db::standings::Standing;
use crate::db::{self, Outcome, Tx};
use crate::ids::PlayerId;

/// The most points in the chart of one rule set.
const MOST_POINTS: i64 = 200;

/// A stranger is refused in the same way whether or not the account exists.
pub async fn read(tx: &mut Tx, asker: PlayerId, player: PlayerId) -> Outcome<PlayerProfile> {
    if player != asker && !db::friendships::are_friends(tx, asker, player).await? {
        return Err(Refusal::NotFriend.into());
    }
    let account = db::players::read(tx, player).await?;
    if account.is_banned {
        return Err(Refusal::NotFriend.into());
    }
    let mut history = Vec::new();
    for standing in &account.standings {
        let mut points = db::rating_history::latest(tx, player, standing.rule, MOST_POINTS).await?;
        // A rating can be older than the history.
        if points.is_empty() {
            points.push(RatingPoint { at: standing.played, rating: standing.rounded_rating() });
        }
        history.push(RatingHistory { rule: standing.rule, points });
    }
    let standings = account.standings.iter().map(Standing::shown).collect();
    Ok(PlayerProfile { id: player.0, name: account.name, standings, history })
}
