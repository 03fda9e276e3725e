use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// How well the computer plays, from 1 (a beginner) to [`Level::COUNT`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What each level is serialised as, the weakest first. A level keeps its id when others are added below it, so a saved
/// game or result always names the same opponent.
const IDS: [u8; Level::COUNT as usize] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 10];

impl Level {
    /// The number of levels, and so the strongest.
    pub const COUNT: u8 = 13;

    /// The level with a number from 1 to [`Level::COUNT`].
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::COUNT { Some(Self(number)) } else { None }
    }

    /// The inverse of [`Level::new`].
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(IDS[usize::from(self.0 - 1)])
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = u8::deserialize(deserializer)?;
        let level = Self::all().zip(IDS).find_map(|(level, its_id)| (its_id == id).then_some(level));
        level.ok_or_else(|| de::Error::custom(format!("there is no level {id}")))
    }
}

/// How a level plays.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// The percentage of moves that it searches for. It plays the others on impulse.
    pub care: u8,
    /// On impulse, the percentage of unbroken threes in a row or column that it sees.
    pub sees_plain: u8,
    /// And of threes that are diagonal or broken.
    pub sees_subtle: u8,
    pub nodes: u64,
    /// See [`Limits::variety`](crate::Limits::variety).
    pub variety: u16,
    pub knows_book: bool,
}

impl Level {
    /// Spaced by the matches of `gomoku-lab levels`.
    pub(crate) const fn style(self) -> Style {
        let (care, sees_plain, sees_subtle, nodes, variety) = match self.0 {
            1 => (0, 42, 12, 0, 0),
            2 => (0, 78, 48, 0, 0),
            3 => (19, 100, 80, 30, 200),
            4 => (56, 100, 96, 30, 200),
            5 => (83, 100, 100, 42, 160),
            6 => (97, 100, 100, 65, 120),
            7 => (100, 100, 100, 185, 75),
            8 => (100, 100, 100, 640, 50),
            9 => (100, 100, 100, 2500, 40),
            10 => (100, 100, 100, 7000, 30),
            11 => (100, 100, 100, 24_000, 24),
            12 => (100, 100, 100, 95_000, 18),
            _ => (100, 100, 100, 1_000_000, 12),
        };
        Style { care, sees_plain, sees_subtle, nodes, variety, knows_book: self.0 >= 9 }
    }
}
