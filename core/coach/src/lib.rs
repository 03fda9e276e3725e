//! What a teacher knows, as facts about positions. `gomoku-app` puts them into words.

pub mod lessons;
pub mod path;
pub mod problems;

mod fours;
mod hint;
mod lines;
mod review;
mod ruling;
mod standing;
mod threats;
mod weakness;

pub use fours::{fewest_fours, is_unanswerable};
pub use hint::{Hint, Reason, hint, stones_behind};
pub use lines::{Line, best_lines};
pub use review::{Fault, Promise, Review, TurningPoint};
pub use ruling::{FalseShape, Flaw, Ruling, ruling};
pub use standing::Standing;
pub use threats::{live_shapes, made_by};
pub use weakness::Weakness;
