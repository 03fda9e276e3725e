//! What an organiser can do to an event.

use serde::{Deserialize, Serialize};

use crate::{Correction, Entrant, Entry, Event, Flaw, Number, Phase, Plan, Score, System};

/// So that the record of them stays small.
const MOST_CORRECTIONS: usize = 1000;

/// One change. Rounds and boards are counted from 1. A step names its round, so one that is late does no harm.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Step {
    /// Adds players who have no account.
    Add { entries: Vec<Entry> },
    /// Changes a player's name and team.
    Describe { player: Number, entry: Entry },
    /// Takes a player out of the rounds to come, or puts them back.
    Withdraw { player: Number, is_out: bool },
    /// Has two players of the draft change places.
    Exchange { round: usize, players: [Number; 2] },
    /// Makes the draft the round that is being played.
    Start { round: usize },
    /// Enters a result, or corrects one.
    Result { round: usize, board: usize, score: Score },
    /// Clears a board's result. Online, its game is played again.
    Reopen { round: usize, board: usize },
    /// Shortens or lengthens a Swiss event.
    SetRounds { rounds: u8 },
}

/// Why a step cannot be taken. Nothing has then changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Objection {
    #[error("the event has no room for more players")]
    EventFull,
    #[error("the event is over")]
    EventOver,
    #[error("the round still has games without a result")]
    RoundUnfinished,
    #[error("a round needs two players")]
    TooFewPlayers,
    #[error("the event has changed, and that no longer fits it")]
    OutOfDate,
    #[error("somebody else has changed that since you saw it")]
    ChangedMeanwhile,
    #[error("the server's operator has banned that player")]
    PlayerBanned,
}

impl Event {
    /// How many more players it can take. Once a round robin has begun, only its bye can be taken.
    pub fn room(&self) -> usize {
        match self.plan.system {
            System::RoundRobin if !self.rounds.is_empty() => self.table_places().contains(&None).into(),
            _ => self.plan.most_players().saturating_sub(self.entrants.len()),
        }
    }

    /// Adds players, all or none.
    ///
    /// # Errors
    /// If it is over, or has no room for them.
    pub fn enter(&mut self, entries: Vec<Entry>, account: Option<i64>) -> Result<(), Objection> {
        if self.phase() == Phase::Finished {
            return Err(Objection::EventOver);
        }
        if entries.len() > self.room() {
            return Err(Objection::EventFull);
        }
        self.entrants.extend(entries.into_iter().map(|Entry { name, team }| Entrant {
            name,
            team,
            account,
            is_out: false,
            is_banned: false,
        }));
        Ok(())
    }

    /// Takes a step at a time given in milliseconds since 1970.
    ///
    /// # Errors
    /// The reason that it cannot be taken.
    pub fn take(&mut self, step: Step, now: i64) -> Result<(), Objection> {
        match step {
            Step::Add { entries } => self.enter(entries, None)?,
            Step::Describe { player, entry } => {
                let entrant = self.entrant_mut(player)?;
                entrant.name = entry.name;
                entrant.team = entry.team;
            }
            Step::Withdraw { player, is_out } => self.withdraw(player, is_out)?,
            Step::Exchange { round, players } => self.exchange(round, players)?,
            Step::Start { round } if round <= self.rounds.len() => {}
            Step::Start { round } => {
                let is_sound = !self.flaws().into_iter().any(Flaw::stops_start);
                let is_next = round == self.rounds.len() + 1 && self.phase() == Phase::Drafted && is_sound;
                self.rounds.push(self.draft.take_if(|_| is_next).ok_or(Objection::OutOfDate)?);
                self.paired_on = None;
            }
            Step::Result { round, board, score } => self.record(round, board, Some(score), now)?,
            Step::Reopen { round, board } => self.record(round, board, None, now)?,
            Step::SetRounds { rounds } => {
                let fits = Plan::ROUNDS.contains(&rounds) && self.rounds.len() <= rounds.into();
                if !fits || self.plan.system != System::Swiss {
                    return Err(Objection::OutOfDate);
                }
                self.plan.rounds = rounds;
                self.draft.take_if(|_| self.rounds.len() == rounds.into());
            }
        }
        Ok(())
    }

    /// A banned player is withdrawn. Lifting the ban shows their name again, and lets an organiser put them back.
    ///
    /// # Errors
    /// If there is no such player.
    pub fn ban(&mut self, player: Number, is_banned: bool) -> Result<(), Objection> {
        let was_banned = self.entrant(player).ok_or(Objection::OutOfDate)?.is_banned;
        if is_banned && !was_banned {
            self.withdraw(player, true)?;
        }
        self.entrants[usize::from(player) - 1].is_banned = is_banned;
        Ok(())
    }

    /// A player whom an organiser may change.
    fn entrant_mut(&mut self, number: Number) -> Result<&mut Entrant, Objection> {
        let index = usize::from(number).checked_sub(1);
        let entrant = index.and_then(|index| self.entrants.get_mut(index)).ok_or(Objection::OutOfDate)?;
        if entrant.is_banned { Err(Objection::PlayerBanned) } else { Ok(entrant) }
    }

    fn withdraw(&mut self, player: Number, is_out: bool) -> Result<(), Objection> {
        let is_table_set = self.plan.system == System::RoundRobin && !self.rounds.is_empty();
        if !is_out && is_table_set && self.room() == 0 && !self.table_places().contains(&Some(player)) {
            return Err(Objection::EventFull);
        }
        let was_out = std::mem::replace(&mut self.entrant_mut(player)?.is_out, is_out);
        // A round robin's draft has its forfeits written in, and nothing of the organiser's own.
        self.draft.take_if(|_| was_out != is_out && self.plan.system == System::RoundRobin);
        Ok(())
    }

    fn exchange(&mut self, round: usize, [one, other]: [Number; 2]) -> Result<(), Objection> {
        // In a round robin, any other exchange would make two players meet twice.
        let fits = |draft: &&mut crate::Round| match self.plan.system {
            System::Swiss => draft.iter().any(|board| board.seats(one) || board.seats(other)),
            System::RoundRobin => {
                draft.iter().any(|board| board.seats(one) && board.seats(other) && board.result.is_none())
            }
        };
        let is_sound = round == self.rounds.len() + 1 && self.entrant(one).and(self.entrant(other)).is_some();
        let draft = self.draft.as_mut().filter(|draft| is_sound && fits(draft)).ok_or(Objection::OutOfDate)?;
        for seat in draft.iter_mut().flat_map(|board| [&mut board.first].into_iter().chain(&mut board.second)) {
            *seat = [(one, other), (other, one)].into_iter().find(|swap| swap.0 == *seat).map_or(*seat, |swap| swap.1);
        }
        Ok(())
    }

    fn record(&mut self, round: usize, board: usize, to: Option<Score>, at: i64) -> Result<(), Objection> {
        // A round robin's pairings do not depend on results.
        let is_paired_on_results = self.draft.is_some() && self.plan.system == System::Swiss;
        let results_before = is_paired_on_results.then(|| self.results_digest());
        let pairing = self.board_mut(round, board).filter(|it| it.second.is_some()).ok_or(Objection::OutOfDate)?;
        let from = std::mem::replace(&mut pairing.result, to);
        if to.is_none() {
            pairing.game = None;
        }
        if let Some(from) = from.filter(|&from| Some(from) != to) {
            self.corrections.push(Correction { round, board, from, to, at });
            self.corrections.drain(..self.corrections.len().saturating_sub(MOST_CORRECTIONS));
        }
        self.paired_on = self.paired_on.or(results_before);
        Ok(())
    }
}
