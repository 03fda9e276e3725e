use serde::{Deserialize, Deserializer, Serialize, de};

/// How well the computer plays, from 1 (a beginner) to [`Level::COUNT`]. It is serialised as that number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Level(u8);

impl Level {
    /// The number of levels, and so the strongest.
    pub const COUNT: u8 = 10;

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

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Self::new(number).ok_or_else(|| de::Error::custom(format!("there is no level {number}")))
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
            2 => (0, 80, 50, 0, 0),
            3 => (19, 100, 80, 30, 200),
            4 => (57, 100, 96, 30, 200),
            5 => (86, 100, 100, 45, 150),
            6 => (100, 100, 100, 75, 110),
            7 => (100, 100, 100, 250, 70),
            8 => (100, 100, 100, 750, 50),
            9 => (100, 100, 100, 2500, 40),
            _ => (100, 100, 100, 1_000_000, 12),
        };
        Style { care, sees_plain, sees_subtle, nodes, variety, knows_book: self.0 >= 9 }
    }
}
