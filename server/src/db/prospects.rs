//! What has to be asked of the database before two players are seated. A group asks for all its rematches in one query.

use std::collections::HashSet;

use sqlx::FromRow;

use super::{Flag, Outcome, Tx, any, args, blocks, games};
use crate::clock::DAY_MS;
use crate::ids::{GameId, PlayerId};
use crate::json::to_json;

/// What bears on a new game between two players.
#[derive(FromRow)]
pub struct Prospect {
    one_player: PlayerId,
    other_player: PlayerId,
    /// The id that has been set aside for their game, if one was wanted.
    id: Option<GameId>,
    /// The rated games that they have begun against each other in the last day.
    pub rated_games: i64,
    /// One has blocked the other.
    #[sqlx(try_from = "Flag")]
    is_blocked: bool,
    /// One of them has a row in `waits`.
    #[sqlx(try_from = "Flag")]
    pub has_waits: bool,
}

impl Prospect {
    fn is_of(&self, pair: [PlayerId; 2]) -> bool {
        pair.contains(&self.one_player) && pair.contains(&self.other_player)
    }
}

/// Two players, and whether they will need an id for a game.
pub type Pairing = ([PlayerId; 2], bool);

async fn read(tx: &mut Tx, pairings: &[Pairing]) -> Outcome<Vec<Prospect>> {
    macro_rules! select {
        ($id:literal, $pairs:literal) => {
            concat!(
                "SELECT one_player, other_player, ",
                $id,
                " AS id, (SELECT count(*) FROM games \
                 WHERE black = one_player AND white = other_player AND started > $2 AND rated = 1) + \
                 (SELECT count(*) FROM games \
                 WHERE black = other_player AND white = one_player AND started > $2 AND rated = 1) AS rated_games, ",
                any!(
                    "SELECT 1 FROM blocks WHERE player = one_player AND blocked = other_player \
                     OR player = other_player AND blocked = one_player"
                ),
                " AS is_blocked, ",
                any!("SELECT 1 FROM waits WHERE player IN (one_player, other_player)"),
                " AS has_waits FROM (SELECT CAST(value ->> 0 AS BIGINT) AS one_player, \
                 CAST(value ->> 1 AS BIGINT) AS other_player, CAST(value ->> 2 AS BIGINT) AS needs_id FROM ",
                $pairs,
                ") AS pairs"
            )
        };
    }
    let select = tx.pick(
        select!("(SELECT coalesce(max(id), 0) + 1 FROM games)", "json_each($1)"),
        select!("CASE WHEN needs_id = 1 THEN nextval('game_ids') END", "jsonb_array_elements($1::jsonb)"),
    );
    let rows: Vec<_> = pairings.iter().map(|&([one, other], needs_id)| (one, other, i64::from(needs_id))).collect();
    tx.rows(select, args![to_json(&rows), tx.now - DAY_MS]).await
}

/// Reads the prospects of pairs who may be about to be seated. They are forgotten at the transaction's next write.
pub async fn read_ahead(tx: &mut Tx, mut pairings: Vec<Pairing>) -> Outcome<()> {
    // A player's games have ids that rise, so an id is set aside only for players who are locked, and only one for each.
    let mut seen = HashSet::new();
    pairings.retain(|(pair, _)| pair.iter().all(|&player| tx.players.has(player) && seen.insert(player)));
    if !pairings.is_empty() {
        tx.prospects = read(tx, &pairings).await?;
    }
    Ok(())
}

/// Whether either has blocked the other.
pub async fn is_blocked(tx: &mut Tx, pair: [PlayerId; 2]) -> Outcome<bool> {
    match tx.prospects.iter().find(|prospect| prospect.is_of(pair)) {
        Some(prospect) => Ok(prospect.is_blocked),
        None => blocks::is_between(tx, pair[0], pair[1]).await,
    }
}

/// Gives the id for a new game, and what bears on it. Both players have to be held.
pub async fn take(tx: &mut Tx, pair: [PlayerId; 2]) -> Outcome<(GameId, Prospect)> {
    // Any other id that was set aside for one of them would now be too low.
    let is_theirs = |it: &mut Prospect| pair.contains(&it.one_player) || pair.contains(&it.other_player);
    let mut theirs: Vec<_> = tx.prospects.extract_if(.., is_theirs).collect();
    let mut prospect = match theirs.pop_if(|prospect| prospect.is_of(pair) && prospect.id.is_some()) {
        Some(prospect) => prospect,
        None => read(tx, &[(pair, true)]).await?.pop().ok_or(sqlx::Error::RowNotFound)?,
    };
    let mut id = prospect.id.ok_or(sqlx::Error::RowNotFound)?;
    // The query cannot see what this transaction has yet to save.
    prospect.rated_games += games::unsaved_rated_between(tx, pair, tx.now - DAY_MS);
    if let Some(latest) = games::latest_unsaved_id(tx).filter(|_| !tx.is_shared()) {
        id = id.max(GameId(latest.0 + 1));
    }
    Ok((id, prospect))
}
