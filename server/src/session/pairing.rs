//! Pairing a round. It can take a good part of a second, so it is done beside the transactions and not within one.

use gomoku_events::{Event, Objection, Premise, Round};
use gomoku_protocol::{Refusal, Reply};
use tokio::sync::Semaphore;

use crate::ids::EventId;
use crate::node::Node;
use crate::services::events;
use crate::services::login::Caller;
use crate::writer::{Unavailable, Verdict, verdict};

/// How often to start again because the event has changed meanwhile.
const TRIES: usize = 5;
/// One at a time, which leaves the other processors to the games.
static TURN: Semaphore = Semaphore::const_new(1);

pub async fn pair(
    node: &Node,
    caller: &Caller,
    id: EventId,
    ticket: u64,
    round: usize,
    seen: Option<Premise>,
) -> Verdict<Reply> {
    let _turn = TURN.acquire().await;
    for _ in 0..TRIES {
        let published = match verdict(node.events.for_member(&node.db, caller.player, id).await)? {
            Ok((published, role)) if role.is_organiser => published,
            Ok(_) => return Ok(Err(Refusal::NotOrganiser)),
            Err(reason) => return Ok(Err(reason)),
        };
        if seen.is_none() && round <= published.event.rounds.len() {
            return Ok(Ok(Reply::Done));
        }
        let version = published.version;
        let seen = seen.clone();
        let pairing = tokio::task::spawn_blocking(move || draft(&published.event, round, seen));
        let draft = pairing.await.map_err(|_| Unavailable)?;
        // Even an objection goes to the database, where the ticket may show that this request has been carried out.
        let caller = caller.clone();
        let proposal = node.writer.submit(None, move |tx| {
            Box::pin(async move { events::propose(tx, &caller, id, ticket, version, draft).await })
        });
        match proposal.await? {
            Ok(false) => {}
            done => return Ok(done.map(|_| Reply::Done)),
        }
    }
    Ok(Err(Objection::OutOfDate.into()))
}

fn draft(event: &Event, round: usize, seen: Option<Premise>) -> Result<Round, Objection> {
    if round <= event.rounds.len() || seen.is_some_and(|seen| seen != event.draft_premise()) {
        Err(Objection::ChangedMeanwhile)
    } else if round > event.rounds.len() + 1 {
        Err(Objection::OutOfDate)
    } else {
        event.pair()
    }
}
