//! A tournament: its players, rounds and results, the pairing of a round, and the standings. No I/O, and no clock.
//! `docs/events.md` gives the rules to organisers.

mod event;
mod history;
mod pairing;
mod plan;
mod premise;
mod roster;
mod spelling;
mod spreadsheet;
mod standings;
mod steps;
mod tables;
mod typed_result;

pub use event::{Board, Correction, Entrant, Event, Number, Phase, Round, Score};
pub use history::{Appearance, Flaw};
pub use plan::{Plan, System, Venue};
pub use premise::Premise;
pub use roster::{BadRoster, ColumnUse, Doubt, Entry, Layout, Line, LineUse, Roster};
pub use spreadsheet::{as_text, spreadsheet};
pub use standings::{Halves, Quarters, Standing, TeamTotal};
pub use steps::{Objection, Step};
pub use tables::{BoardRow, Named, PageNumbers, ROWS_ON_A_PAGE, StandingRow, TablePage, Tables};
pub use typed_result::{BadResult, TypedResult};
