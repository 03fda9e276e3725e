//! What a teacher knows, as facts about positions. `gomoku-app` puts them into words.

mod threats;

pub use threats::{live_shapes, made_by};
