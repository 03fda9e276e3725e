//! What the operator's commands, and the deletion of an account, do to events.

use gomoku_events::{Event, Number, Objection, Step};
use gomoku_protocol::Name;

use super::members;
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::{EventId, PlayerId};
use crate::topics::Change;

/// Its games go on, and stay in their players' lists under their accounts' names.
pub async fn delete(tx: &mut Tx, id: EventId) -> Outcome<()> {
    db::events::lock(tx, id).await?;
    tx.announce(Change::Event(id));
    for player in db::members::remove_all_in(tx, id).await? {
        tx.announce(Change::Account(player));
    }
    db::events::remove(tx, id).await
}

/// Changes an account's entry in each event that it has entered. A name that an organiser listed is not the account's,
/// even if the account follows it.
async fn change_entries(
    tx: &mut Tx,
    player: PlayerId,
    change: impl Fn(&mut Event, Number) -> Result<(), Objection>,
) -> Outcome<()> {
    for id in db::members::events_of(tx, player).await? {
        let apply = |event: &mut Event| match event.number_of(player.0) {
            Some(number) => Ok(change(event, number)?),
            None => Ok(()),
        };
        match super::change(tx, id, apply).await {
            Ok(()) => members::name_in_games(tx, player, id).await?,
            // The event cannot be read.
            Err(Failure::Refused(_)) => {}
            failure => return failure,
        }
    }
    Ok(())
}

pub async fn ban_entrant(tx: &mut Tx, player: PlayerId, is_banned: bool) -> Outcome<()> {
    change_entries(tx, player, |event, number| event.ban(number, is_banned)).await
}

pub async fn rename_entrant(tx: &mut Tx, player: PlayerId, name: &Name) -> Outcome<()> {
    let rename = |event: &mut Event, number: Number| {
        name.as_str().clone_into(&mut event.entrants[usize::from(number) - 1].name);
        Ok(())
    };
    change_entries(tx, player, rename).await
}

/// For an account that is being deleted. Its results stay, under no name.
pub async fn erase_entrant(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    let erase = |event: &mut Event, number: Number| {
        if event.active().any(|active| active == number) {
            event.take(Step::Withdraw { player: number, is_out: true }, 0)?;
        }
        let entrant = &mut event.entrants[usize::from(number) - 1];
        entrant.name.clear();
        entrant.team.clear();
        entrant.account = None;
        Ok(())
    };
    change_entries(tx, player, erase).await?;
    db::members::remove_from_all(tx, player).await
}
