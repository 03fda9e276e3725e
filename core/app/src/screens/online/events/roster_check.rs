//! What would come of each line of a pasted list, if it were added to an event.

use std::collections::hash_map;

use gomoku_events::{Entry, Event, Layout, LineUse, Number, Roster};
use gomoku_protocol::{BadEntry, tidy_entry};
use rustc_hash::FxHashMap;

#[derive(Debug, Clone, Copy)]
pub(super) enum Verdict {
    Heading,
    LeftOut,
    Player,
    /// It would be added, since two players can have one name.
    Repeat(Earlier),
    /// Nobody can be added while it is on the list.
    Unfit(BadEntry),
}

/// Where a name and a school have come up before.
#[derive(Debug, Clone, Copy)]
pub(super) enum Earlier {
    Line(u64),
    Player(Number),
}

#[derive(Debug)]
pub(super) struct RosterCheck {
    /// One for each of the roster's lines.
    pub verdicts: Vec<Verdict>,
    /// The players to add.
    pub entries: Vec<Entry>,
    /// The lines that are unfit, by their numbers, each with its reason.
    pub unfit: Vec<(u64, BadEntry)>,
    /// The numbers of the lines that repeat a player.
    pub repeats: Vec<u64>,
    /// How many players the event had.
    pub entrants: usize,
}

impl RosterCheck {
    pub fn new(roster: &Roster, layout: &Layout, event: &Event) -> Self {
        let entered =
            event.numbered().map(|(number, entrant)| (entrant.entry().spelling_key(), Earlier::Player(number)));
        let mut seen: FxHashMap<_, _> = entered.collect();
        let mut check = Self {
            verdicts: Vec::new(),
            entries: Vec::new(),
            unfit: Vec::new(),
            repeats: Vec::new(),
            entrants: event.entrants.len(),
        };
        for line in &roster.lines {
            let verdict = match roster.use_of(line, layout) {
                LineUse::Heading => Verdict::Heading,
                LineUse::LeftOut => Verdict::LeftOut,
                LineUse::Player => check.take(line.number, &roster.entry(line, layout), &mut seen),
            };
            check.verdicts.push(verdict);
        }
        check
    }

    fn take(&mut self, line: u64, entry: &Entry, seen: &mut FxHashMap<[String; 2], Earlier>) -> Verdict {
        let entry = match tidy_entry(entry) {
            Ok(entry) => entry,
            Err(bad) => {
                self.unfit.push((line, bad));
                return Verdict::Unfit(bad);
            }
        };
        let key = entry.spelling_key();
        self.entries.push(entry);
        match seen.entry(key) {
            hash_map::Entry::Occupied(earlier) => {
                self.repeats.push(line);
                Verdict::Repeat(*earlier.get())
            }
            hash_map::Entry::Vacant(place) => {
                place.insert(Earlier::Line(line));
                Verdict::Player
            }
        }
    }
}
