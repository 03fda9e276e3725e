//! Packs the player's saved games for the database. Reading one replays it through the referee, which is the slow part.

use gomoku_records::Collector;

use crate::api::{Finding, GameFiles};
use crate::saved::{self, SavedGame};
use crate::text::records;

pub(super) fn collect(files: &GameFiles) -> Finding {
    let mut collector = Collector::default();
    let mut unreadable = Vec::new();
    for (&id, text) in files.ids.iter().zip(&files.contents) {
        match saved::decode::<SavedGame>(text.as_bytes()) {
            Ok(saved) if saved.game().outcome().is_some() => {
                // One that was played on from a set-up has no way to its positions from the empty board.
                let _ = collector.add(&records::exported(files.language, &saved));
            }
            Ok(_) => {}
            Err(_) => unreadable.push(id),
        }
    }
    Finding::Collect { games: collector.finish(), unreadable }
}
