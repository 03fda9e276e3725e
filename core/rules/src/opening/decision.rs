use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Error, Point};

/// One step of an opening procedure, written `h8`, `2`, `stay`, `swap`, `two` or `ten`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// A stone placed, a fifth move offered or an offer kept, according to the [`Stage`](crate::Stage).
    Point(Point),
    /// How many fifth moves Black will have to offer.
    Count(u8),
    /// Keep the colours.
    Stay,
    /// Change colours with the other player.
    Swap,
    /// Swap2: add a stone of each colour, and let the opener choose.
    AddTwo,
    /// Taraguchi-10: keep Black and offer ten fifth moves.
    OfferTen,
}

impl From<Point> for Decision {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Count(count) => count.fmt(f),
            Self::Stay => f.write_str("stay"),
            Self::Swap => f.write_str("swap"),
            Self::AddTwo => f.write_str("two"),
            Self::OfferTen => f.write_str("ten"),
        }
    }
}

impl FromStr for Decision {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word = [Self::Stay, Self::Swap, Self::AddTwo, Self::OfferTen].into_iter().find(|it| it.to_string() == text);
        word.or_else(|| text.parse().ok().map(Self::Count)).map_or_else(|| text.parse().map(Self::Point), Ok)
    }
}
