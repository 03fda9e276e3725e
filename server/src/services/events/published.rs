//! An event as it is read: by its players and organisers, and by its public page. A node reads each version of an event
//! once, and works out its standings once, however many are looking.

use std::sync::Arc;
use std::time::Duration;

use gomoku_events::{Entrant, Entry, Event, Number, PageNumbers, Standing, TeamTotal};
use gomoku_protocol::{Desk, EventView, InviteCode, OwnBoard, OwnPart, Refusal};
use moka::future::Cache;

use super::expiry::is_public;
use super::members;
use crate::db::events::Page;
use crate::db::members::Role;
use crate::db::{self, Database, Outcome, Tx};
use crate::ids::{EventId, GameId, PlayerId};
use crate::referee::Match;

/// The most players, over all events, that are kept in memory.
const CACHED_PLAYERS: u64 = 20_000;

/// One version of an event.
pub struct Published {
    pub id: EventId,
    pub version: i64,
    pub address: String,
    /// Without the names and teams of banned players.
    pub event: Event,
    pub standings: Vec<Standing>,
    teams: Vec<TeamTotal>,
    code: InviteCode,
    expires: Option<i64>,
}

impl Published {
    /// Whether its page is open at a time.
    pub fn is_public(&self, now: i64) -> bool {
        is_public(self.expires, now)
    }

    fn entry(&self, number: Number) -> Option<Entry> {
        self.event.entrant(number).map(Entrant::entry)
    }

    fn own_board(&self, player: Number) -> Option<OwnBoard> {
        let latest = self.event.present_boards().map(|(number, board)| (self.event.rounds.len(), number, board));
        let (round, number, board) =
            self.event.open_boards().chain(latest).find(|(_, _, board)| board.seats(player))?;
        Some(OwnBoard {
            round,
            number,
            opponent: board.players().find(|&other| other != player).and_then(|opponent| self.entry(opponent)),
            opens: board.first == player,
            result: board.result,
        })
    }

    fn own_part(&self, number: Number) -> Option<OwnPart> {
        let entrant = self.event.entrant(number)?;
        let standing = self.standings.iter().find(|row| row.player == number);
        Some(OwnPart {
            number,
            entry: entrant.entry(),
            is_listed: entrant.account.is_none(),
            is_out: entrant.is_out,
            has_been_paired: self.event.has_been_paired(number),
            place: (standing.map_or(self.standings.len(), |row| row.place), self.standings.len()),
            points: standing.map(|row| row.points).unwrap_or_default(),
            board: self.own_board(number),
        })
    }

    pub fn view(&self, account: PlayerId, role: Role, pages: Option<PageNumbers>, now: i64) -> EventView {
        let Self { id, version, code, expires, ref event, .. } = *self;
        let own = event.number_of(account.0).or(role.follows).and_then(|number| self.own_part(number));
        let is_choosing = own.is_none() && !role.is_organiser && self.is_public(now);
        // An organiser has the whole event, and names are no more open to players than the page is.
        let pages = pages.filter(|_| !role.is_organiser && self.is_public(now));
        let reader = own.as_ref().map(|own| own.number);
        EventView {
            id: id.0,
            version,
            address: self.address.clone(),
            plan: event.plan.clone(),
            phase: event.phase(),
            round: event.rounds.len(),
            own,
            listed: if is_choosing { members::listed(event).collect() } else { Vec::new() },
            tables: pages.map(|pages| event.tables(&self.standings, &self.teams, pages, reader)),
            desk: role.is_organiser.then(|| Desk { event: event.clone(), code, expires }),
        }
    }
}

/// The latest version that this node has read of each event.
#[derive(Clone)]
pub struct PublishedEvents(Cache<EventId, Arc<Published>>);

impl Default for PublishedEvents {
    fn default() -> Self {
        let weight = |_: &EventId, published: &Arc<Published>| published.event.entrants.len() as u32 + 1;
        Self(Cache::builder().weigher(weight).max_capacity(CACHED_PLAYERS).time_to_idle(Duration::from_mins(1)).build())
    }
}

impl PublishedEvents {
    /// Gives what the player is to the event too. It is refused to anybody who is not in it.
    pub async fn for_member(&self, db: &Database, player: PlayerId, id: EventId) -> Outcome<(Arc<Published>, Role)> {
        let cache = self.clone();
        db.browse(|tx| {
            Box::pin(async move {
                let role = members::role(tx, player, id).await?;
                let version = db::events::version(tx, id).await?.ok_or(Refusal::UnknownEvent)?;
                Ok((cache.at_version(tx, id, version).await?, role))
            })
        })
        .await
    }

    pub async fn at_address(&self, db: &Database, address: String) -> Outcome<Arc<Published>> {
        let cache = self.clone();
        db.browse(|tx| {
            Box::pin(async move {
                let (id, version) = db::events::at_address(tx, &address).await?.ok_or(Refusal::UnknownEvent)?;
                cache.at_version(tx, id, version).await
            })
        })
        .await
    }

    async fn at_version(&self, tx: &mut Tx, id: EventId, version: i64) -> Outcome<Arc<Published>> {
        if let Some(known) = self.0.get(&id).await.filter(|known| known.version == version) {
            return Ok(known);
        }
        let Page { address, code, expires, mut event } = db::events::read(tx, id).await?;
        for banned in event.entrants.iter_mut().filter(|entrant| entrant.is_banned) {
            banned.name.clear();
            banned.team.clear();
        }
        let standings = event.standings();
        let teams = event.team_totals(&standings);
        let published = Arc::new(Published { id, version, address, event, standings, teams, code, expires });
        self.0.insert(id, published.clone()).await;
        Ok(published)
    }
}

/// Some of an event's games, with the time by the database's clock.
pub async fn read_games(db: &Database, ids: Vec<GameId>) -> Outcome<(Vec<Match>, i64)> {
    db.browse(|tx| {
        Box::pin(async move {
            let mut games = Vec::new();
            for id in ids {
                games.push(db::games::read(tx, id).await?.game);
            }
            Ok((games, tx.now))
        })
    })
    .await
}
