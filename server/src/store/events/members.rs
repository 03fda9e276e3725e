//! The accounts in an event: entering and leaving it, and what each has to do.

use std::collections::BTreeMap;

use gomoku_events::{Entry, Event, Number, Objection, Phase, Venue};
use gomoku_protocol::{Involvement, Refusal, Reply};
use sqlx::{FromRow, query, query_as, query_scalar};

use super::expiry::is_public;
use crate::store::{Change, Outcome, Tx};

/// The events that a player's state lists.
const LISTED: i64 = 40;

/// What an event needs of one account.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Duty {
    is_expected: bool,
    /// The round whose game is waiting for them.
    pub called: Option<usize>,
}

pub(super) fn duties(event: &Event) -> BTreeMap<i64, Duty> {
    let is_on = event.plan.venue == Venue::Online && event.phase() != Phase::Finished;
    let boards = if is_on { event.boards_to_call() } else { Vec::new() };
    let called: BTreeMap<Number, usize> =
        boards.into_iter().flat_map(|(round, _, board)| board.players().map(move |player| (player, round))).collect();
    let duty = |number, is_out: bool| Duty { is_expected: is_on && !is_out, called: called.get(&number).copied() };
    event.numbered().filter_map(|(number, entrant)| Some((entrant.account?, duty(number, entrant.is_out)))).collect()
}

/// On real boards, the players whom an organiser has entered.
pub(super) fn listed(event: &Event) -> impl Iterator<Item = (Number, Entry)> {
    let listed = event.numbered().filter(|(_, entrant)| entrant.account.is_none() && !entrant.name.is_empty());
    listed.map(|(number, entrant)| (number, entrant.entry()))
}

/// What an account is to an event.
#[derive(Clone, Copy)]
pub struct Role {
    pub is_organiser: bool,
    /// The listed player whom they have said that they are.
    pub follows: Option<Number>,
}

#[derive(FromRow)]
struct InvolvementRow {
    event: i64,
    name: String,
    is_organiser: i64,
    is_expected: i64,
    called: Option<i64>,
    has_come: i64,
    expires: Option<i64>,
}

impl From<InvolvementRow> for Involvement {
    fn from(row: InvolvementRow) -> Self {
        Self {
            event: row.event,
            name: row.name,
            is_organiser: row.is_organiser != 0,
            is_expected: row.is_expected != 0,
            call: row.called.filter(|_| row.has_come == 0).map(|round| round as usize),
            expires: row.expires.filter(|_| row.is_organiser != 0),
        }
    }
}

impl Tx {
    pub(super) async fn assign(&mut self, event: i64, duties: &[(&i64, &Duty)]) -> Outcome<()> {
        // A whole round's calls are alike, and go in one statement.
        let mut groups: BTreeMap<_, Vec<i64>> = BTreeMap::new();
        for &(&player, duty) in duties {
            groups.entry((duty.is_expected, duty.called)).or_default().push(player);
            self.changes.push(Change::Account(player));
        }
        macro_rules! assign_to {
            ($players:literal) => {
                concat!(
                    "INSERT INTO members (player, event, is_expected, called) SELECT CAST(value AS BIGINT), $2, $3, $4 FROM ",
                    $players,
                    " WHERE true ON CONFLICT (player, event) DO UPDATE SET is_expected = $3, called = $4, has_come = 0"
                )
            };
        }
        let upsert = self.kind.pick(assign_to!("json_each($1)"), assign_to!("json_array_elements_text($1::json)"));
        for ((is_expected, called), players) in groups {
            let upsert = query(upsert).bind(crate::store::to_json(&players)).bind(event).bind(i64::from(is_expected));
            upsert.bind(called.map(|round| round as i64)).execute(&mut *self.sql).await?;
        }
        Ok(())
    }

    /// Those that are calling the player come first.
    pub(in crate::store) async fn involvements(&mut self, player: i64) -> Outcome<Vec<Involvement>> {
        let select = "SELECT event, name, is_organiser, is_expected, called, has_come, expires FROM members \
                      JOIN events ON id = event WHERE player = $1 ORDER BY called IS NULL, made DESC LIMIT $2";
        let rows: Vec<InvolvementRow> = query_as(select).bind(player).bind(LISTED).fetch_all(&mut *self.sql).await?;
        Ok(rows.into_iter().map(Involvement::from).collect())
    }

    /// Refuses somebody who has nothing to do with the event, as if it were not there.
    pub(super) async fn role(&mut self, player: i64, event: i64) -> Outcome<Role> {
        let select = query_as("SELECT is_organiser, follows FROM members WHERE player = $1 AND event = $2");
        let row: Option<(i64, Option<i64>)> = select.bind(player).bind(event).fetch_optional(&mut *self.sql).await?;
        let (is_organiser, follows) = row.ok_or(Refusal::UnknownEvent)?;
        Ok(Role { is_organiser: is_organiser != 0, follows: follows.map(|number| number as Number) })
    }

    /// Refuses as [`Tx::role`] does.
    pub(super) async fn is_organiser(&mut self, player: i64, event: i64) -> Outcome<bool> {
        Ok(self.role(player, event).await?.is_organiser)
    }

    /// For a player who has the event's code. Where an organiser has listed the players, this one is most likely among
    /// them, and is asked which they are. Entering again changes nothing.
    pub(in crate::store) async fn enter_event(&mut self, player: i64, event: i64) -> Outcome<Reply> {
        if listed(&self.hold_event(event).await?.stored.event).next().is_none() {
            self.enter_by_account(player, event).await?;
        } else {
            self.ensure_public(event).await?;
            let insert = query("INSERT INTO members (player, event) VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(player).bind(event).execute(&mut *self.sql).await?;
            self.changes.push(Change::Account(player));
        }
        Ok(Reply::Entered { event })
    }

    /// Under their account's name, which they can then change.
    pub(super) async fn enter_by_account(&mut self, player: i64, event: i64) -> Outcome<()> {
        if self.hold_event(event).await?.stored.event.number_of(player).is_some() {
            return Ok(());
        }
        let select = query_scalar("SELECT name FROM players WHERE id = $1").bind(player);
        let entries = vec![Entry { name: select.fetch_one(&mut *self.sql).await?, team: String::new() }];
        self.change_event(event, |event| Ok(event.enter(entries, Some(player))?)).await
    }

    /// The list of names is no more open to players than the page is.
    async fn ensure_public(&mut self, event: i64) -> Outcome<()> {
        let expires = self.hold_event(event).await?.expires;
        if is_public(expires, self.now) { Ok(()) } else { Err(Objection::EventOver.into()) }
    }

    pub(super) async fn follow_listed(&mut self, player: i64, event: i64, number: Option<Number>) -> Outcome<()> {
        self.ensure_public(event).await?;
        let stored = &self.hold_event(event).await?.stored;
        if number.is_some_and(|number| listed(&stored.event).all(|(listed, _)| listed != number)) {
            return Err(Objection::OutOfDate.into());
        }
        let update = query("UPDATE members SET follows = $3 WHERE player = $1 AND event = $2").bind(player);
        update.bind(event).bind(number.map(i64::from)).execute(&mut *self.sql).await?;
        self.touch_event(event).await
    }

    /// Has the event's games call a player what the event now does, unless its page has closed.
    pub(super) async fn name_in_games(&mut self, player: i64, id: i64) -> Outcome<()> {
        let now = self.now;
        let held = self.hold_event(id).await?;
        let event = &held.stored.event;
        let entrant = event.number_of(player).and_then(|number| event.entrant(number));
        let name = entrant.filter(|_| is_public(held.expires, now)).map(|entrant| entrant.name.clone());
        let update = query("UPDATE members SET name_in_games = $3 WHERE player = $1 AND event = $2").bind(player);
        update.bind(id).bind(name).execute(&mut *self.sql).await?;
        Ok(())
    }
}
