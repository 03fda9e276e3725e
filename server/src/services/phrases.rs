//! The fixed phrases that stand in for chat.

use gomoku_protocol::{Phrase, Refusal};

use super::games;
use crate::db::{self, Outcome, Tx};
use crate::ids::{GameId, PlayerId};

/// A phrase that has been said in this game already does nothing, and nor does one across a block.
pub(super) async fn say(tx: &mut Tx, player: PlayerId, game: GameId, phrase: Phrase) -> Outcome<()> {
    if !Phrase::ALL.contains(&phrase) {
        return Err(Refusal::BadRequest.into());
    }
    let opponent = games::opponent(tx, player, game).await?.0;
    if db::blocks::is_between(tx, player, opponent).await? {
        return Ok(());
    }
    games::act(tx, player, game, |game, stone| {
        let said = &mut game.side_mut(stone).said;
        if !said.contains(&phrase) {
            said.push(phrase);
        }
        Ok(())
    })
    .await
}
