//! The gradient of the loss, carried back through the network's integer layers.
//!
//! Those layers run on the engine's own code, and gradients pass straight through the rounding, so training makes up
//! for it. Errors here are for each unit of an activation's byte.

use gomoku_engine::training::{
    ACTIVATION_ONE, BEFORE, CHANNELS, Head, LANES, LOUDEST, MIXED, Mixing, Network, OWN_GAIN, PADDED, PART, PATTERNS,
    SENT, Trace, WEIGHT_ONE,
};
use rayon::prelude::*;

use super::arithmetic::{add, add_products, add_scaled, floats};
use super::heads::{Channels, Errors, Pass};
use super::sample::Sample;

type Lanes = [f32; LANES];
type Part = [f32; PART];

/// The gradient of a row, aligned because adding to these is most of the trainer's work.
#[derive(Clone)]
#[repr(align(64))]
pub struct Row(pub Channels);

/// Summed over samples, in the shape of a network.
pub struct Gradient {
    /// By rule set, then by pattern.
    pub rows: [Vec<Row>; 2],
    /// For the neighbours, the windows and the biases of a [`Mixing`].
    pub mixing: [[Lanes; 3]; 3],
    /// By rule set, then by side to move.
    pub heads: Box<[[Head; 2]; 2]>,
    trace: Trace,
    cells: Box<Cells>,
}

/// Numbers for each cell of one sample.
#[repr(align(64))]
struct Cells {
    sent: [Part; PADDED],
    /// The error of what a cell has sent, as far as it comes from those who heard it.
    of_sent: [Part; PADDED],
    of_received: [Part; PADDED],
}

impl Default for Gradient {
    #[expect(clippy::large_stack_arrays, reason = "once for each thread")]
    fn default() -> Self {
        let zeros = [[0.0; PART]; PADDED];
        Self {
            rows: [(); 2].map(|()| vec![Row([0.0; CHANNELS]); PATTERNS]),
            mixing: Default::default(),
            heads: Box::default(),
            trace: Trace::default(),
            cells: Box::new(Cells { sent: zeros, of_sent: zeros, of_received: zeros }),
        }
    }
}

/// Clears the errors of activations that are clipped, at either end.
#[inline]
fn clip<const N: usize>(errors: &mut [f32; N], activations: &[i8; N]) {
    for at in 0..N {
        errors[at] *= f32::from(u8::from(activations[at].wrapping_add(1) > 1));
    }
}

fn colour(part: &Part, colour: usize) -> &Lanes {
    &part.as_chunks().0[colour]
}

impl Gradient {
    /// Adds one sample's gradient.
    pub fn learn(&mut self, network: &Network, sample: &Sample) {
        let (rule, side) = (sample.situation.diagram.rule, sample.situation.diagram.side);
        let head = network.head(rule, side);
        self.trace.follow(network, &sample.situation);
        let of_head = &mut self.heads[rule as usize][side as usize];
        let errors = Pass::new(head, &self.trace, sample).learn(head, &self.trace, sample, of_head);

        self.begin_mixing(&errors);
        self.through_neighbours(&network.mixing);
        self.through_windows(&network.mixing);
        for &cell in &self.trace.empty {
            let at = BEFORE + usize::from(cell);
            let mut of_cell = errors.totals;
            add_scaled(&mut of_cell, &errors.weights, errors.scores[usize::from(cell)]);
            add(&mut of_cell.as_chunks_mut().0[SENT], &self.cells.of_sent[at]);
            clip(&mut of_cell, self.trace.activations(cell));
            of_cell.as_chunks_mut().0[MIXED] = floats(&self.cells.of_received[at], OWN_GAIN.into());
            for pattern in self.trace.patterns(cell) {
                add(&mut self.rows[rule as usize][usize::from(pattern)].0, &of_cell);
            }
        }
    }

    /// Moves the rows' gradients from `others` to this one, on all threads.
    pub fn gather_rows(&mut self, others: &mut [Self]) {
        const SHARE: usize = 256;
        for (rule, sums) in self.rows.iter_mut().enumerate() {
            let mut shares: Vec<_> = sums.chunks_mut(SHARE).map(|sums| (sums, Vec::new())).collect();
            for other in &mut *others {
                shares.iter_mut().zip(other.rows[rule].chunks_mut(SHARE)).for_each(|(share, rows)| share.1.push(rows));
            }
            shares.into_par_iter().for_each(|(sums, terms)| {
                for rows in terms {
                    for (sum, row) in sums.iter_mut().zip(rows) {
                        add(&mut sum.0, &std::mem::replace(&mut row.0, [0.0; CHANNELS]));
                    }
                }
            });
        }
    }

    /// Lays out what each cell sent, and the error of what it received.
    fn begin_mixing(&mut self, errors: &Errors) {
        let Cells { sent, of_received, .. } = &mut *self.cells;
        for cell in 0..240 {
            sent[BEFORE + usize::from(cell)] = floats(&self.trace.activations(cell).as_chunks().0[SENT], 1.0);
            of_received[BEFORE + usize::from(cell)] = [0.0; PART];
        }
        for &cell in &self.trace.listeners {
            let mut error: Part = errors.totals.as_chunks().0[MIXED];
            add_scaled(&mut error, &errors.weights.as_chunks().0[MIXED], errors.scores[usize::from(cell)]);
            clip(&mut error, &self.trace.activations(cell).as_chunks().0[MIXED]);
            of_received[BEFORE + usize::from(cell)] = error;
        }
    }

    /// Being a neighbour is mutual, so errors spread back with the same weights.
    fn through_neighbours(&mut self, mixing: &Mixing) {
        let Cells { sent, of_sent, of_received } = &mut *self.cells;
        for (kind, weights) in mixing.neighbours.iter().enumerate() {
            let weights: Part = std::array::from_fn(|at| f32::from(weights[at % LANES]) / WEIGHT_ONE);
            let mut of_weights = [0.0; PART];
            for &cell in &self.trace.empty {
                let at = BEFORE + usize::from(cell);
                let mut errors = [0.0; PART];
                if kind == 0 {
                    (errors, of_sent[at]) = (of_received[at], errors);
                } else {
                    for step in if kind == 1 { [1, 16] } else { [15, 17] } {
                        add(&mut errors, &of_received[at - step]);
                        add(&mut errors, &of_received[at + step]);
                    }
                }
                add_products(&mut of_sent[at], &errors, &weights);
                add_products(&mut of_weights, &errors, &sent[at]);
            }
            add(&mut self.mixing[0][kind], colour(&of_weights, 0));
            add(&mut self.mixing[0][kind], colour(&of_weights, 1));
        }
    }

    fn through_windows(&mut self, mixing: &Mixing) {
        let Cells { sent, of_sent, of_received } = &mut *self.cells;
        let weights = mixing.windows.map(|weights| floats(&weights, 1.0 / WEIGHT_ONE));
        for window in &self.trace.windows {
            let (owner, kind) = (usize::from(window.colour), usize::from(window.kind));
            let cells =
                [0, 1, 2, 3, 4].map(|place| BEFORE + usize::from(window.first) + place * usize::from(window.step));
            let (mut sum, mut error) = ([0.0; LANES], [0.0; LANES]);
            for at in cells {
                add(&mut sum, colour(&sent[at], owner));
                add(&mut error, colour(&of_received[at], owner));
            }
            add_scaled(&mut self.mixing[2][kind], &error, ACTIVATION_ONE);
            for lane in 0..LANES {
                self.mixing[1][kind][lane] += error[lane] * sum[lane].min(LOUDEST.into());
                error[lane] *= f32::from(u8::from(sum[lane] <= LOUDEST.into()));
            }
            for at in cells {
                add_products(&mut of_sent[at].as_chunks_mut().0[owner], &error, &weights[kind]);
            }
        }
    }
}
