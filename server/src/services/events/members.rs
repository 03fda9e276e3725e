//! The accounts in an event: entering and leaving it, and what each has to do.

use std::collections::BTreeMap;

use gomoku_events::{Entry, Event, Number, Objection, Phase, Venue};
use gomoku_protocol::{Refusal, Reply};

use super::expiry::is_public;
use crate::db::members::{Duty, Role};
use crate::db::{self, Outcome, Tx};
use crate::ids::{EventId, PlayerId};
use crate::topics::Change;

pub(super) fn duties(event: &Event) -> BTreeMap<PlayerId, Duty> {
    let is_on = event.plan.venue == Venue::Online && event.phase() != Phase::Finished;
    let boards = if is_on { event.boards_to_call() } else { Vec::new() };
    let called: BTreeMap<Number, usize> =
        boards.into_iter().flat_map(|(round, _, board)| board.players().map(move |player| (player, round))).collect();
    let duty = |number, is_out: bool| Duty { is_expected: is_on && !is_out, called: called.get(&number).copied() };
    event
        .numbered()
        .filter_map(|(number, entrant)| Some((PlayerId(entrant.account?), duty(number, entrant.is_out))))
        .collect()
}

/// On real boards, the players whom an organiser has entered.
pub(super) fn listed(event: &Event) -> impl Iterator<Item = (Number, Entry)> {
    let listed = event.numbered().filter(|(_, entrant)| entrant.account.is_none() && !entrant.name.is_empty());
    listed.map(|(number, entrant)| (number, entrant.entry()))
}

/// Refuses somebody who has nothing to do with the event, as if it were not there.
pub(super) async fn role(tx: &mut Tx, player: PlayerId, id: EventId) -> Outcome<Role> {
    Ok(db::members::role(tx, player, id).await?.ok_or(Refusal::UnknownEvent)?)
}

/// For a player who has the event's code. Where an organiser has listed the players, this one is most likely among
/// them, and is asked which they are. Entering again changes nothing.
pub async fn enter(tx: &mut Tx, player: PlayerId, id: EventId) -> Outcome<Reply> {
    if listed(super::get(tx, id).await?).next().is_none() {
        enter_by_account(tx, player, id).await?;
    } else {
        ensure_public(tx, id).await?;
        db::members::add(tx, player, id).await?;
        tx.announce(Change::Account(player));
    }
    Ok(Reply::Entered { event: id.0 })
}

/// Enters a player under their account's name, which they can then change.
pub(super) async fn enter_by_account(tx: &mut Tx, player: PlayerId, id: EventId) -> Outcome<()> {
    if super::get(tx, id).await?.number_of(player.0).is_some() {
        return Ok(());
    }
    let entries = vec![Entry { name: db::players::get(tx, player).await?.name.clone(), team: String::new() }];
    super::change(tx, id, |event| Ok(event.enter(entries, Some(player.0))?)).await
}

/// The list of names is no more open to players than the page is.
async fn ensure_public(tx: &mut Tx, id: EventId) -> Outcome<()> {
    let expires = db::events::get(tx, id).await?.expires;
    if is_public(expires, tx.now) { Ok(()) } else { Err(Objection::EventOver.into()) }
}

pub(super) async fn follow_listed(tx: &mut Tx, player: PlayerId, id: EventId, number: Option<Number>) -> Outcome<()> {
    ensure_public(tx, id).await?;
    let event = super::get(tx, id).await?;
    if number.is_some_and(|number| listed(event).all(|(listed, _)| listed != number)) {
        return Err(Objection::OutOfDate.into());
    }
    db::members::set_follows(tx, player, id, number).await?;
    super::touch(tx, id).await
}

/// Has the event's games call a player what the event now does, unless its page has closed.
pub(super) async fn name_in_games(tx: &mut Tx, player: PlayerId, id: EventId) -> Outcome<()> {
    let now = tx.now;
    let held = db::events::get(tx, id).await?;
    let event = &held.stored.event;
    let entrant = event.number_of(player.0).and_then(|number| event.entrant(number));
    let name = entrant.filter(|_| is_public(held.expires, now)).map(|entrant| entrant.name.clone());
    db::members::set_name_in_games(tx, player, id, name).await
}
