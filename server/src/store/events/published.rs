//! An event as it is read: by its players and organisers, and by its public page. A node reads each version of an event
//! once, and works out its standings once, however many are looking.

use std::sync::Arc;
use std::time::Duration;

use gomoku_events::{Entrant, Entry, Event, Number, PageNumbers, Standing, TeamTotal};
use gomoku_protocol::{Desk, EventView, InviteCode, OwnBoard, OwnPart, Refusal, Reply};
use sqlx::{query_as, query_scalar};

use super::Stored;
use super::expiry::is_public;
use super::members::{self, Role};
use crate::referee::Match;
use crate::store::{Outcome, Store, Tx, parsed, unix_ms};

/// The most players, over all events, that are kept in memory.
const CACHED_PLAYERS: u64 = 20_000;

/// One version of an event.
pub struct Published {
    pub id: i64,
    pub version: i64,
    pub address: String,
    /// Without the names and teams of banned players.
    pub event: Event,
    pub standings: Vec<Standing>,
    teams: Vec<TeamTotal>,
    code: InviteCode,
    expires: Option<i64>,
}

/// By id.
pub(in crate::store) type Cache = moka::future::Cache<i64, Arc<Published>>;

pub(in crate::store) fn cache() -> Cache {
    let weight = |_: &i64, published: &Arc<Published>| published.event.entrants.len() as u32 + 1;
    Cache::builder().weigher(weight).max_capacity(CACHED_PLAYERS).time_to_idle(Duration::from_mins(1)).build()
}

impl Published {
    /// Whether its page is open.
    pub fn is_public(&self) -> bool {
        is_public(self.expires, unix_ms())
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

    fn view(&self, account: i64, role: Role, pages: Option<PageNumbers>) -> EventView {
        let Self { id, version, code, expires, ref event, .. } = *self;
        let own = event.number_of(account).or(role.follows).and_then(|number| self.own_part(number));
        let is_choosing = own.is_none() && !role.is_organiser && self.is_public();
        // An organiser has the whole event, and names are no more open to players than the page is.
        let pages = pages.filter(|_| !role.is_organiser && self.is_public());
        let reader = own.as_ref().map(|own| own.number);
        EventView {
            id,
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

impl Tx {
    async fn published(&mut self, id: i64, version: i64, cache: &Cache) -> Outcome<Arc<Published>> {
        if let Some(known) = cache.get(&id).await.filter(|known| known.version == version) {
            return Ok(known);
        }
        let select = query_as("SELECT address, code, expires, state FROM events WHERE id = $1").bind(id);
        let (address, code, expires, state): (String, String, _, String) = select.fetch_one(&mut *self.sql).await?;
        let mut event = Stored::read(id, &state)?.event;
        for banned in event.entrants.iter_mut().filter(|entrant| entrant.is_banned) {
            banned.name.clear();
            banned.team.clear();
        }
        let standings = event.standings();
        let teams = event.team_totals(&standings);
        let code = parsed(&code)?;
        let published = Arc::new(Published { id, version, address, event, standings, teams, code, expires });
        cache.insert(id, published.clone()).await;
        Ok(published)
    }
}

impl Store {
    /// With what the player is to it. It is refused to anybody who is not in it.
    pub async fn event_for(&self, player: i64, id: i64) -> Outcome<(Arc<Published>, Role)> {
        let cache = self.published.clone();
        self.read_from(&self.browsers, |tx| {
            Box::pin(async move {
                let role = tx.role(player, id).await?;
                let select = query_scalar("SELECT version FROM events WHERE id = $1").bind(id);
                let version = select.fetch_optional(&mut *tx.sql).await?.ok_or(Refusal::UnknownEvent)?;
                Ok((tx.published(id, version, &cache).await?, role))
            })
        })
        .await
    }

    pub async fn view_event(
        &self,
        player: i64,
        id: i64,
        known: Option<i64>,
        pages: Option<PageNumbers>,
    ) -> Outcome<Reply> {
        let (published, role) = self.event_for(player, id).await?;
        Ok(if known == Some(published.version) {
            Reply::Done
        } else {
            Reply::Event(published.view(player, role, pages).into())
        })
    }

    pub async fn event_at(&self, address: String) -> Outcome<Arc<Published>> {
        let cache = self.published.clone();
        self.read_from(&self.browsers, |tx| {
            Box::pin(async move {
                let select = query_as("SELECT id, version FROM events WHERE address = $1").bind(address);
                let (id, version) = select.fetch_optional(&mut *tx.sql).await?.ok_or(Refusal::UnknownEvent)?;
                tx.published(id, version, &cache).await
            })
        })
        .await
    }

    /// With the time by the database's clock.
    pub async fn watch(&self, games: Vec<i64>) -> Outcome<(Vec<Match>, i64)> {
        self.read_from(&self.browsers, |tx| {
            Box::pin(async move {
                let mut found = Vec::new();
                for id in games {
                    found.push(tx.game(id).await?.0);
                }
                Ok((found, tx.now))
            })
        })
        .await
    }
}
