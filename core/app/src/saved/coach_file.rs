//! The one file in which releases 0.1.0 and 0.2.0 kept all of a player's progress and homework. It is turned into pages of
//! the log, and a file for each set.
//!
//! Those depend on nothing but its contents. So an upgrade that is interrupted, or made on two copies of a folder, gives
//! the same files again, and they merge into one.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use gomoku_coach::problems::Id;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Attempt, Entry, Format, Homework, Learnt, LogPage, Played, encode, fingerprint};
use crate::api::{File, GameId, PlayerId};

/// Each part is left unread at first, so that one which is damaged costs only itself.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct CoachFile {
    is_experienced: Part,
    exercises: Part,
    solved: Part,
    attempts: Part,
    games: Part,
    reviews: Part,
    dailies: Part,
    opened_dailies: Part,
    hinted: Part,
    revealed: Part,
    listed_rule: Part,
    saved: Part,
    homework: Part,
    deleted_homework: Part,
    /// Versions 1 and 2 had the day on which each problem was last missed, in place of `attempts`.
    missed: Part,
    /// Versions 1 and 2 had the last day whose problem was solved, in place of `dailies`.
    daily: Part,
}

type Part = Option<Box<RawValue>>;

impl Format for CoachFile {
    const VERSION: u32 = 4;
}

/// What an old file becomes.
#[derive(Debug, Default)]
pub(crate) struct Converted {
    /// Each with its text.
    pub files: Vec<(File, String)>,
    /// How many of its items made no sense.
    pub damaged: usize,
}

impl Converted {
    fn one<T: DeserializeOwned>(&mut self, part: Option<&RawValue>) -> Option<T> {
        serde_json::from_str(part?.get()).inspect_err(|_| self.damaged += 1).ok()
    }

    fn list<T: DeserializeOwned>(&mut self, part: Option<&RawValue>) -> Vec<T> {
        let items: Vec<Box<RawValue>> = self.one(part).unwrap_or_default();
        items.iter().filter_map(|item| self.one(Some(item))).collect()
    }

    /// The pairs of an object, in which a key is read as the text that it is.
    fn pairs<K: DeserializeOwned, V: DeserializeOwned>(&mut self, part: Option<&RawValue>) -> Vec<(K, V)> {
        let items: BTreeMap<String, Box<RawValue>> = self.one(part).unwrap_or_default();
        let pair = |(key, value): (String, Box<RawValue>)| {
            let key = serde_json::value::to_raw_value(&key).ok()?;
            Some((self.one(Some(&key))?, self.one(Some(&value))?))
        };
        items.into_iter().filter_map(pair).collect()
    }

    /// The events get times from `first` on, which keep their order and put them before any entry that is made now.
    fn add_pages(&mut self, owner: PlayerId, first: u64, events: impl IntoIterator<Item = Learnt>) {
        let (sound, damaged): (Vec<_>, Vec<_>) = events.into_iter().partition(Learnt::is_sound);
        self.damaged += damaged.len();
        let entry = |(event, at): (Learnt, u64)| Entry {
            at,
            id: fingerprint(serde_json::to_vec(&event).unwrap_or_default()),
            event,
        };
        let entries: Vec<Entry> = sound.into_iter().zip(first..).map(entry).collect();
        for some in entries.chunks(LogPage::FULL) {
            let mut page = LogPage::default();
            for entry in some {
                page.add(entry);
            }
            let text = page.text();
            self.files.push((File::Log(GameId { owner, number: fingerprint(&text) }), text));
        }
    }
}

/// The times that each long list begins at. They are apart, so that two copies of a file that have each grown since still
/// give the same entries for what they share.
const EARLIER_GAMES_AT: u64 = 1;
const GAMES_AT: u64 = 1_000_000_000;
const ATTEMPTS_AT: u64 = 2_000_000_000;
const THE_REST_AT: u64 = 3_000_000_000;

impl CoachFile {
    /// `earlier` are the results that version 1 of the progress file held.
    pub fn convert(self, owner: PlayerId, mut earlier: Vec<Played>) -> Converted {
        let mut out = Converted::default();
        let games: Vec<Played> = out.list(self.games.as_deref());
        earlier.retain(|result| games.iter().all(|logged| logged.game != result.game));
        out.add_pages(owner, EARLIER_GAMES_AT, earlier.into_iter().map(Learnt::Played));
        out.add_pages(owner, GAMES_AT, games.into_iter().map(Learnt::Played));

        let mut attempts = out.list(self.attempts.as_deref());
        let missed: Vec<(Id, NaiveDate)> = out.pairs(self.missed.as_deref());
        attempts.extend(missed.into_iter().map(|(problem, day)| Attempt { problem, day, clean: false, rating: None }));
        out.add_pages(owner, ATTEMPTS_AT, attempts.into_iter().map(Learnt::Attempt));

        let mut events = self.other_events(&mut out);
        for homework in out.list::<Homework>(self.homework.as_deref()) {
            if homework.flaw().is_some() {
                out.damaged += 1;
                continue;
            }
            events.extend((!homework.is_own && !events.contains(&Learnt::BecamePupil)).then_some(Learnt::BecamePupil));
            out.files.push((File::Homework(GameId { owner, number: homework.set.id }), encode(&homework)));
        }
        out.add_pages(owner, THE_REST_AT, events);
        out
    }

    fn other_events(&self, out: &mut Converted) -> Vec<Learnt> {
        let mut events = Vec::from_iter(out.one(self.is_experienced.as_deref()).map(Learnt::Experience));
        events.extend(out.one(self.listed_rule.as_deref()).map(Learnt::ListedRule));
        events.extend(out.list(self.exercises.as_deref()).into_iter().map(Learnt::Exercise));
        events.extend(out.list(self.solved.as_deref()).into_iter().map(Learnt::Solved));
        events.extend(out.list(self.reviews.as_deref()).into_iter().map(Learnt::Reviewed));
        events.extend(out.list(self.saved.as_deref()).into_iter().map(Learnt::Saved));
        events.extend(out.list(self.dailies.as_deref()).into_iter().map(Learnt::SolvedDaily));
        events.extend(out.one(self.daily.as_deref()).map(Learnt::SolvedDaily));
        events.extend(
            out.pairs(self.opened_dailies.as_deref()).into_iter().map(|(day, id)| Learnt::OpenedDaily(day, id)),
        );
        events.extend(out.pairs(self.hinted.as_deref()).into_iter().map(|(id, day)| Learnt::Hinted(id, day)));
        events.extend(out.pairs(self.revealed.as_deref()).into_iter().map(|(id, day)| Learnt::Revealed(id, day)));
        let put_away: BTreeMap<u64, u64> = out.one(self.deleted_homework.as_deref()).unwrap_or_default();
        events.extend(put_away.into_iter().map(|(set, received)| Learnt::PutAwayHomework { set, received }));
        events
    }
}
