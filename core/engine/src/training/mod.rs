//! What a trainer needs to know of the network and the search. Players need none of this.

mod survey;

use gomoku_rules::Point;

pub use survey::{Diagram, Oracle, Planes, Sandbox, Situation, Standing};

use crate::cell::{Cell, Grid};
use crate::net::bearing;
pub use crate::net::{
    ACTIVATION_ONE, BEARINGS, BadWeights, HIDDEN, Head, Layer, Network, ORDER_LIMIT, SCORE_SCALE, TOTAL_SCALE,
    mover_first,
};
use crate::pattern;
pub use crate::pattern::PATTERNS;
pub use crate::search::{Knob, Tuning};
use crate::simd::{Accumulator, Simd, Stones};
pub use crate::simd::{
    BEFORE, BIAS_ONE, CHANNELS, LANES, LOUDEST, MIXED, Mixing, OWN_GAIN, PADDED, PART, SENT, STEPS, WEIGHT_ONE,
};

/// A line pattern, described so that similar ones can share what is learnt.
pub struct Pattern {
    /// Black's stones on the eleven cells around the point, which is bit 5 and counts as one.
    pub own: u32,
    /// The empty cells that Black can still use.
    pub empty: u32,
    /// The same pattern with the colours exchanged.
    pub exchanged: u16,
}

/// Every pattern, in the order of the network's rows.
pub fn patterns() -> impl Iterator<Item = Pattern> {
    pattern::catalogue().map(|(span, exchanged)| Pattern { own: span.own, empty: span.empty, exchanged })
}

/// A point's number in a [`Trace`]: 16 to a row.
pub fn cell(point: Point) -> u8 {
    Cell::from(point).0
}

/// Five cells in a row that hold stones of one colour only.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// The lowest of its cells.
    pub first: u8,
    /// One of [`STEPS`].
    pub step: u8,
    /// 0 for Black and 1 for White.
    pub colour: u8,
    /// Its place in [`Mixing::windows`].
    pub kind: u8,
}

/// The network's integer layers on one position, as the engine itself computes them. Cells are numbered as by [`cell`].
#[derive(Default)]
pub struct Trace {
    accumulator: Box<Accumulator>,
    /// The empty cells.
    pub empty: Vec<u8>,
    /// Those of them that hear from others.
    pub listeners: Vec<u8>,
    /// The moves to order, with how each lies from the last move and from the one before.
    pub candidates: Vec<(u8, [u8; 2])>,
    /// The windows that carry messages.
    pub windows: Vec<Window>,
}

impl Trace {
    /// Replaces everything with what `network` makes of `situation`.
    pub fn follow(&mut self, network: &Network, situation: &Situation) {
        let (simd, Situation { diagram, candidates }) = (Simd::detect(), situation);
        let (position, recent) = (diagram.position(), diagram.recent);
        // The rows may have changed since the last position, so no cell may count as up to date.
        self.accumulator.patterns = Grid::filled([u16::MAX; 4]);
        simd.refresh(&mut self.accumulator, network.rows(diagram.rule), &network.mixing, position.patterns());
        simd.mix(&mut self.accumulator, &network.mixing, position.stones(), position.near());

        self.empty.clear();
        self.empty.extend(position.empty().map(|cell| cell.0));
        self.listeners.clear();
        self.listeners.extend(position.near().map(|cell| cell.0));
        self.candidates.clear();
        self.candidates.extend(candidates.map(|cell| (cell.0, recent.map(|from| bearing(from, cell) as u8))));
        self.windows.clear();
        let mut codes = Grid::filled(0);
        for step in STEPS {
            position.stones().find_windows(step, &mut codes);
            self.windows.extend(simd.select(&codes, u8::MAX).map(|first| {
                let (colour, kind) = Stones::read(codes[first]);
                Window { first: first.0, step: step as u8, colour: colour as u8, kind: kind as u8 }
            }));
        }
    }

    /// A cell's row, column and diagonals.
    #[inline]
    pub fn patterns(&self, cell: u8) -> [u16; 4] {
        self.accumulator.patterns[Cell(cell)]
    }

    /// A cell's activations, which are all zero unless it is empty.
    #[inline]
    pub fn activations(&self, cell: u8) -> &[i8; CHANNELS] {
        &self.accumulator.activations[Cell(cell)].0
    }

    /// The sum of every cell's activations.
    pub fn totals(&self) -> [i16; CHANNELS] {
        self.accumulator.totals
    }
}
