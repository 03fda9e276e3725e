use std::fmt;

use gomoku_rules::{Point, PositionKey, Stone};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Problem;

const DIGITS: usize = 12;

/// Twelve hexadecimal digits that name a problem however it is turned and wherever it stands in the set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    /// Saved progress is keyed by this, so it can never change. That rules out the standard hasher.
    pub(super) fn of(problem: &Problem) -> Self {
        let letter = |stone| if stone == Stone::Black { b'X' } else { b'O' };
        let (key, _) = PositionKey::new(problem.rule, problem.stones(), problem.to_move);
        let cells = Point::all().map(|point| key.get(point).map_or(b'.', letter));
        let task = format!("{} {} ", problem.rule, problem.kind);
        let bytes = task.bytes().chain([letter(problem.to_move)]).chain(cells);
        let fnv =
            bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        Self((fnv ^ fnv >> (4 * DIGITS)) % (1 << (4 * DIGITS)))
    }

    /// The inverse of [`fmt::Display`].
    pub(super) fn parse(text: &str) -> Option<Self> {
        let is_written_so =
            text.len() == DIGITS && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        u64::from_str_radix(text, 16).ok().filter(|_| is_written_so).map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$x}", self.0)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(IdVisitor)
    }
}

/// Reads an id without copying its text, because a teacher's file can hold millions.
struct IdVisitor;

impl de::Visitor<'_> for IdVisitor {
    type Value = Id;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a problem's id")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Id, E> {
        Id::parse(text).ok_or_else(|| E::custom(format_args!("\"{text}\" is not a problem's id")))
    }
}
