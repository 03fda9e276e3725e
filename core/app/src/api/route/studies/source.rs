//! How a route says which record it is about. One that has no file is carried in the route itself.

use std::fmt;
use std::sync::Arc;

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use gomoku_records::{NodeId, Record, Tree};
use gomoku_rules::{Game, Move, RuleSet};

/// The most characters of records that one route carries.
const MOST_CARRIED: usize = 8000;

/// Base64 in the characters that a route may have.
const CODEC: GeneralPurpose = match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.") {
    Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
    Err(_) => panic!("the alphabet has 64 different characters"),
};

/// Where the record of a study comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Source {
    /// `/study/12`: the file with this number.
    Saved(u64),
    /// `/board/renju/h8-i9`: nothing but a rule set and some moves, which may be none.
    Moves(RuleSet, Arc<[Move]>),
    /// `/record/…`: a small record, as SGF.
    Record(Carried),
    /// `/unsaved`: a record that is too large to carry. The route does not bring it back.
    Memory,
}

/// Any text, as one part of a route.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Carried(Arc<str>);

impl Carried {
    /// It begins with a letter of its own, because an empty text would leave no part.
    pub fn new(text: &str) -> Self {
        Self(format!("t{}", CODEC.encode(text)).into())
    }

    /// Gives nothing if the records are too large.
    pub fn records(records: &[Record]) -> Option<Vec<Self>> {
        let mut room = MOST_CARRIED;
        let carry = |record: &Record| {
            if record.tree.len() + record.tree.bytes_of_notes() > room {
                return None;
            }
            let carried = Self::new(&record.sgf().to_string());
            room = room.checked_sub(carried.0.len())?;
            Some(carried)
        };
        records.iter().map(carry).collect()
    }

    pub(super) fn parse(part: &str) -> Option<Self> {
        let carried = Self(part.into());
        (part.len() <= MOST_CARRIED && carried.text().is_some()).then_some(carried)
    }

    pub fn text(&self) -> Option<String> {
        String::from_utf8(CODEC.decode(self.0.strip_prefix('t')?).ok()?).ok()
    }

    pub fn record(&self) -> Option<Record> {
        gomoku_records::read_own_sgf(&self.text()?).ok()
    }
}

impl fmt::Display for Carried {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Source {
    pub fn empty_board(rule: RuleSet) -> Self {
        Self::Moves(rule, Arc::default())
    }

    /// The shortest way to carry a record that has no file.
    pub fn carrying(record: &Record) -> Self {
        let Some(carried) = Carried::records(std::slice::from_ref(record)).and_then(|mut all| all.pop()) else {
            return Self::Memory;
        };
        let tree = &record.tree;
        let main_line = tree.path(tree.end_of_line(NodeId::ROOT));
        let moves = main_line.into_iter().filter_map(|node| Some(tree.play(node)?.1)).collect();
        let plain = Self::Moves(record.info.rule.unwrap_or_default(), moves);
        if plain.record().as_ref() == Some(record) { plain } else { Self::Record(carried) }
    }

    /// The record that it carries, unless it carries none or a wrong one.
    pub fn record(&self) -> Option<Record> {
        match self {
            Self::Saved(_) | Self::Memory => None,
            Self::Record(carried) => carried.record(),
            Self::Moves(rule, moves) => {
                let mut game = Game::new(*rule);
                for &next in moves.iter() {
                    game.play(next).ok()?;
                }
                let mut record = Record { tree: Tree::from(&game), ..Record::default() };
                record.info.rule = Some(*rule);
                Some(record)
            }
        }
    }

    /// Reads the first parts of a route, and gives the rest.
    pub(super) fn parse<'a, 'b>(parts: &'a [&'b str]) -> Option<(Self, &'a [&'b str])> {
        Some(match parts {
            ["study", number, rest @ ..] => (Self::Saved(number.parse().ok()?), rest),
            ["record", carried, rest @ ..] => (Self::Record(Carried::parse(carried)?), rest),
            ["unsaved", rest @ ..] => (Self::Memory, rest),
            ["board", rule, rest @ ..] => {
                let rule = rule.parse().ok()?;
                let moves = rest.first().and_then(|moves| moves.split('-').map(|each| each.parse().ok()).collect());
                match moves {
                    Some(moves) => (Self::Moves(rule, moves), &rest[1..]),
                    None => (Self::empty_board(rule), rest),
                }
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Saved(number) => write!(f, "/study/{number}"),
            Self::Record(carried) => write!(f, "/record/{carried}"),
            Self::Memory => f.write_str("/unsaved"),
            Self::Moves(rule, moves) => {
                write!(f, "/board/{rule}")?;
                for (index, next) in moves.iter().enumerate() {
                    write!(f, "{}{next}", if index == 0 { '/' } else { '-' })?;
                }
                Ok(())
            }
        }
    }
}
