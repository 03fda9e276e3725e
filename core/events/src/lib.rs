//! A tournament: its players, rounds and results, the pairing of a round, and the standings. No I/O, and no clock.
//! `docs/events.md` gives the rules to organisers.

mod event;
mod history;
mod pairing;
mod plan;
mod premise;
mod roster;
mod spreadsheet;
mod standings;
mod steps;

pub use event::{Board, Correction, Entrant, Event, Number, Phase, Round, Score};
pub use history::{Appearance, Flaw};
pub use plan::{Plan, System, Venue};
pub use premise::Premise;
pub use roster::{BadRoster, Entry, Roster, read_roster};
pub use spreadsheet::{as_text, spreadsheet};
pub use standings::{Halves, Quarters, Standing, TeamTotal};
pub use steps::{Objection, Step};
