//! What a teacher knows, as facts about positions. `gomoku-app` puts them into words.

pub mod lessons;
pub mod problems;
mod threats;

pub use threats::{live_shapes, made_by};
