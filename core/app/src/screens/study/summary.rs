//! A record as a tile in a list.

use gomoku_records::{Info, NodeId, Position, Record};
use gomoku_rules::RuleSet;

use crate::api::Command;
use crate::api::frame::{Card, Diagram, Glyph};
use crate::board::Picture;
use crate::text::{Language, narration, records, say};

/// All that the tile needs. It is worked out once, because the referee has to go through the main line.
#[derive(Debug)]
pub(super) struct Summary {
    pub info: Info,
    rule: RuleSet,
    moves: usize,
    /// The end of the main line.
    thumbnail: Diagram,
}

impl Summary {
    pub fn new(record: &Record, rule: RuleSet) -> Self {
        let end = Position::at(&record.tree, record.tree.end_of_line(NodeId::ROOT), rule);
        let thumbnail = Picture { board: &end.board, ..Picture::plain(&end.game) }.cropped();
        Self { info: record.info.clone(), rule, moves: end.moves.len(), thumbnail }
    }

    /// `when` is its date, which may be empty.
    pub fn card(&self, language: Language, when: String, open: impl Into<Command>) -> Card {
        let moves = say!(language, "move-count", count = self.moves);
        let about = say!(language, "two-facts", first = narration::rule(language, self.rule), second = moves);
        let mut card = Card::new(records::title(language, &self.info), when, Glyph::Study, open);
        card.details.insert(0, about);
        let names = [&self.info.title, &self.info.event].map(|name| records::brief(name));
        card.details.extend(names.into_iter().find(|name| !name.is_empty() && *name != card.title));
        Card { thumbnail: Some(self.thumbnail.clone()), ..card }
    }
}
