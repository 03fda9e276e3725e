//! Changing a game. Every change goes through [`change`], so that its result and its news always follow.

use gomoku_protocol::{DrawStep, Refusal, Snapshot};
use gomoku_rules::Stone;

use super::results;
use crate::db::games::NamedGame;
use crate::db::{self, Outcome, Tx};
use crate::ids::{GameId, PlayerId};
use crate::reach::Resumed;
use crate::referee::Match;
use crate::topics::Change;

/// Applies `apply`. If that ends the game, ratings and streaks follow in the same transaction.
pub(super) async fn change(
    tx: &mut Tx,
    id: GameId,
    apply: impl FnOnce(&mut Match) -> Result<(), Refusal>,
) -> Outcome<()> {
    let before = db::games::get(tx, id).await?;
    let mut game = before.game.clone();
    apply(&mut game)?;
    if game == before.game {
        return Ok(());
    }
    let names = before.names.clone();
    let has_ended = before.game.ending.is_none() && game.ending.is_some();
    let has_new_profiles = has_ended && Box::pin(results::settle(tx, &mut game)).await?;
    game.version += 1;
    let after = NamedGame { game, names };
    tx.announce(Change::Game(after.snapshot(tx.now).into()));
    if has_new_profiles {
        for player in after.game.players() {
            tx.announce(Change::Account(player));
        }
    }
    db::games::put(tx, after);
    Ok(())
}

/// Like [`change`], for a change that cannot be refused.
pub async fn adjust(tx: &mut Tx, id: GameId, apply: impl FnOnce(&mut Match)) -> Outcome<()> {
    change(tx, id, |game| {
        apply(game);
        Ok(())
    })
    .await
}

/// Lets a player act in a game of theirs.
pub(super) async fn act(
    tx: &mut Tx,
    player: PlayerId,
    id: GameId,
    action: impl FnOnce(&mut Match, Stone) -> Result<(), Refusal>,
) -> Outcome<()> {
    change(tx, id, |game| {
        let stone = game.colour_of(player)?;
        action(game, stone)
    })
    .await
}

pub(super) async fn resign(tx: &mut Tx, player: PlayerId, id: GameId) -> Outcome<()> {
    act(tx, player, id, |game, stone| {
        game.resign(stone);
        Ok(())
    })
    .await
}

pub(super) async fn draw(tx: &mut Tx, player: PlayerId, id: GameId, ply: usize, step: DrawStep) -> Outcome<()> {
    act(tx, player, id, |game, stone| {
        game.draw(stone, ply, step);
        Ok(())
    })
    .await
}

/// A player has spoken about a game, which shows that they can reach the server. So if its turn has run out, it ends
/// before anything else is done, and stays ended even though their request is then refused.
pub async fn expire_own(tx: &mut Tx, player: PlayerId, id: GameId, resumed: Resumed) -> Outcome<()> {
    let now = tx.now;
    let Some(game) = db::games::if_held(tx, id) else { return Ok(()) };
    if !game.is_overdue(now) || game.colour_of(player).is_err() {
        return Ok(());
    }
    if game.is_slow() {
        check_slow_turn(tx, id, resumed).await?;
    } else {
        adjust(tx, id, |game| game.expire(now)).await?;
    }
    tx.begin_request();
    Ok(())
}

/// Doing it twice is harmless.
pub async fn check_slow_turn(tx: &mut Tx, id: GameId, resumed: Resumed) -> Outcome<()> {
    let now = tx.now;
    adjust(tx, id, |game| game.check_slow_turn(now, resumed)).await
}

/// Whether a player, who has to be locked, has a live game in play.
pub(super) async fn is_playing_live(tx: &mut Tx, player: PlayerId) -> Outcome<bool> {
    let Some(id) = db::players::get(tx, player).await?.play.last_game else { return Ok(false) };
    Ok(db::games::read(tx, id).await?.game.ending.is_none())
}

/// The other player in a game, and their name.
pub(super) async fn opponent(tx: &mut Tx, player: PlayerId, id: GameId) -> Outcome<(PlayerId, String)> {
    let NamedGame { game, names } = db::games::read(tx, id).await?;
    let other = game.colour_of(player)?.opponent();
    Ok((game.side(other).player, names[game.seat(other)].clone()))
}

/// One of a player's own games. Only reads.
pub async fn own_snapshot(tx: &mut Tx, player: PlayerId, id: GameId) -> Outcome<Snapshot> {
    let named = db::games::read(tx, id).await?;
    named.game.colour_of(player)?;
    Ok(named.snapshot(tx.now))
}
