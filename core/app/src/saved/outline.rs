//! Which studies are too large to write at every change, and what their own files keep of them.

use gomoku_records::{NodeId, Position, Record, Tree};
use gomoku_rules::RuleSet;

/// The most nodes, and bytes of notes, that are written at every change.
const MOST_NODES_REWRITTEN: usize = 20_000;
const MOST_NOTES_REWRITTEN: usize = 500_000;

/// Whether a study's moves go into a [`SavedLibrary`](super::SavedLibrary).
pub(crate) fn needs_library(tree: &Tree) -> bool {
    tree.len() > MOST_NODES_REWRITTEN || tree.bytes_of_notes() > MOST_NOTES_REWRITTEN
}

/// A record's facts and its main line, which are enough to list it.
pub(crate) fn outline(record: &Record, rule: RuleSet) -> Record {
    let end = Position::at(&record.tree, record.tree.end_of_line(NodeId::ROOT), rule);
    Record { info: record.info.clone(), tree: Tree::from(&end.game) }
}
