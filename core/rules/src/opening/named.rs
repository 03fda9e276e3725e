use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Game, Point, Stone, Symmetry};

/// The third stones of D1 to D13, after h8 h9, and of I1 to I13, after h8 i9.
const THIRD: [[&str; 13]; 2] = [
    ["h10", "i10", "j10", "i9", "j9", "i8", "j8", "h7", "i7", "j7", "h6", "i6", "j6"],
    ["j10", "j9", "j8", "j7", "j6", "i8", "i7", "i6", "h7", "h6", "g7", "g6", "f6"],
];

/// One of the 26 ways to place the first three stones round the centre, written `D1` to `I13`.
///
/// ```
/// use gomoku_rules::{Game, NamedOpening, RuleSet};
///
/// let game = Game::parse(RuleSet::Renju, "h8 g8 g7 a1")?;
/// assert_eq!(NamedOpening::of(&game).map(|opening| opening.to_string()).as_deref(), Some("D4"));
/// # Ok::<(), gomoku_rules::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NamedOpening(u8);

impl NamedOpening {
    /// The 13 direct openings, then the 13 indirect.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..26).map(Self)
    }

    /// The one that a game began with, in any orientation.
    pub fn of(game: &Game) -> Option<Self> {
        let [first, second, third] = game.moves().first_chunk()?.map(crate::Move::point);
        let played = [first?, second?, third?];
        let is_whole = || game.board().stones().count() == game.moves().iter().filter_map(|next| next.point()).count();
        if played[0] != Point::CENTRE || game.mover(0) != Stone::Black || !is_whole() {
            return None;
        }
        Self::all().find(|opening| {
            let stones = opening.stones();
            Symmetry::all().any(|symmetry| stones.map(|stone| symmetry.apply(stone)) == played)
        })
    }

    /// Whether White's stone is beside Black's first, as opposed to diagonally next to it.
    pub const fn is_direct(self) -> bool {
        self.0 < 13
    }

    /// Its three stones, in the usual orientation.
    pub fn stones(self) -> [Point; 3] {
        let (family, number) = (usize::from(self.0 / 13), usize::from(self.0 % 13));
        ["h8", ["h9", "i9"][family], THIRD[family][number]].map(|name| name.parse().unwrap_or(Point::CENTRE))
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_direct() { 'D' } else { 'I' }, self.0 % 13 + 1)
    }
}

impl Serialize for NamedOpening {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for NamedOpening {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        let found = Self::all().find(|opening| opening.to_string() == code);
        found.ok_or_else(|| de::Error::custom(format!("there is no opening {code}")))
    }
}
