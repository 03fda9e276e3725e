//! The shapes behind the text of marks. All are flat and smaller than a stone, so that none is taken for one, and each
//! kind has its own outline, so that colour is not all that tells them apart.

use std::f32::consts::TAU;

use gomoku_rules::Stone;

use crate::colour::Colour;
use crate::diagram::MarkKind;
use crate::step::{Coord, Step};
use crate::stone::contrast;

/// The width of a badge's rim, in pitches.
const RIM: f32 = 0.04;
/// How many dashes go round a proposed move.
const DASHES: u8 = 8;

/// The steps of a badge, and the colour of the text that goes on it.
pub(crate) fn badge(kind: MarkKind, centre: Coord, pitch: f32) -> (Vec<Step>, Colour) {
    let place = Place { centre, pitch };
    match kind {
        MarkKind::Good => (place.square(Colour::PINE, Colour::CREAM, 0.39), Colour::WHITE),
        MarkKind::Bad => (place.square(Colour::VERMILION, Colour::CREAM, 0.12), Colour::WHITE),
        MarkKind::Plain => (place.square(Colour::CREAM, Colour::INK, 0.12), Colour::INK),
        MarkKind::Black => (place.proposal(Colour(0xFF3A_3C42)), contrast(Stone::Black)),
        MarkKind::White => (place.proposal(Colour::WHITE), contrast(Stone::White)),
        MarkKind::Variation => (place.polygon(4, 0.5, Colour::INDIGO), Colour::WHITE),
        MarkKind::Engine => (place.polygon(6, 0.48, Colour::PLUM), Colour::WHITE),
    }
}

/// Where a badge goes. The lengths that its methods take are in pitches.
#[derive(Clone, Copy)]
struct Place {
    centre: Coord,
    pitch: f32,
}

impl Place {
    /// The place that is `turn` of the way round a circle.
    fn around(self, turn: f32, radius: f32) -> Coord {
        let (sine, cosine) = (turn * TAU).sin_cos();
        self.centre.moved(cosine * radius * self.pitch, sine * radius * self.pitch)
    }

    fn square(self, paper: Colour, rim: Colour, rounding: f32) -> Vec<Step> {
        let half = 0.39 * self.pitch;
        let from = self.centre.moved(-half, -half);
        let to = self.centre.moved(half, half);
        let paint = |colour, outline| Step::Rectangle { from, to, rounding: rounding * self.pitch, colour, outline };
        vec![paint(paper, None), paint(rim, Some(RIM * self.pitch))]
    }

    fn polygon(self, sides: u8, radius: f32, paper: Colour) -> Vec<Step> {
        let paint = |radius, colour| {
            let corners = (0..sides).map(|corner| self.around(f32::from(corner) / f32::from(sides), radius));
            Step::Polygon { corners: corners.collect(), colour }
        };
        vec![paint(radius, Colour::CREAM), paint(radius - RIM, paper)]
    }

    /// A small disc of the mover's colour, inside the dashed outline of the stone that would go there.
    fn proposal(self, colour: Colour) -> Vec<Step> {
        let mut steps = vec![Step::disc(self.centre, 0.31 * self.pitch, colour)];
        for dash in 0..DASHES {
            let end = |share: f32| self.around((f32::from(dash) + share) / f32::from(DASHES), 0.43);
            steps.push(Step::line(end(0.2), end(0.8), 0.07 * self.pitch, Colour::INDIGO));
        }
        steps
    }
}
