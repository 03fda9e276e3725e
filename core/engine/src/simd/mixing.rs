//! The layer in which cells hear of each other, channel by channel.
//!
//! A cell hears from its eight neighbours, and from the cells with which it shares a *window*: five in a row that hold
//! stones of one colour only. Every instruction set inlines these loops, and brings its own [`Kit`].

#![expect(clippy::inline_always, reason = "they have to be compiled with their caller's instruction set")]

use gomoku_rules::Stone;

use super::{Accumulator, LANES, MIXED, PART};
use crate::cell::{Cell, Cells, Grid};

/// The weight that passes a number on unchanged. Weights fit a byte.
pub const WEIGHT_ONE: f32 = 64.0;
/// The bias that adds 1 to an activation.
pub const BIAS_ONE: f32 = 512.0;
/// A cell's own rows count this many times over, so that they can outweigh many windows.
pub const OWN_GAIN: i16 = 2;
/// From one cell of a line to the next, in each direction.
pub const STEPS: [usize; 4] = [1, 15, 16, 17];

/// Room before and after the 256 cells, so that no neighbour or window needs a check.
pub const BEFORE: usize = 17;
/// The cells with that room.
pub const PADDED: usize = BEFORE + 256 + 4 * 17;
/// The most that some cells' activations add up to.
pub const LOUDEST: u8 = u8::MAX;
/// Messages are in eighths of an activation. A product with a weight is narrowed by this many bits to become one, and
/// a message by as many again to become an activation.
pub(super) const SHIFT: i32 = 3;

pub(super) type Lanes = [i16; LANES];
/// What a cell sends, by colour.
pub(super) type Sent = [[u8; LANES]; 2];

/// What one listener hears. These are references so that a machine with few registers can load one colour at a time.
pub(super) struct Voices<'a> {
    /// What the cells beside it sent.
    pub sides: [&'a Sent; 4],
    /// What the cells at its corners sent.
    pub corners: [&'a Sent; 4],
    /// From its windows, by colour. Listening takes it, and leaves zero.
    pub windows: &'a mut [Lanes; 2],
    /// From its own rows and itself, by colour.
    pub own: &'a [Lanes; 2],
}

/// The arithmetic of mixing, on whole vectors. The scalar one defines it.
pub(super) struct Kit<Nonzero, Add, Widen, Gather, Listen> {
    pub nonzero: Nonzero,
    pub add: Add,
    pub widen: Widen,
    /// From what a window's cells sent, and its weights, to a message.
    pub gather: Gather,
    /// Writes a listener's activations.
    pub listen: Listen,
}

/// The layer's weights, which both colours share.
#[derive(Clone, Default)]
#[repr(C, align(32))]
pub struct Mixing {
    /// For the cell itself, the four beside it, and the four at its corners.
    pub neighbours: [Lanes; 3],
    /// For the sum over a window that holds one stone, two, or more.
    pub windows: [Lanes; 3],
    /// Added for each such window.
    pub biases: [Lanes; 3],
}

impl Mixing {
    /// Every number, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        [&mut self.neighbours, &mut self.windows, &mut self.biases].into_iter().flatten().flatten()
    }
}

/// A byte for each cell, chosen so that the sum over a window counts both colours' stones.
#[derive(Clone)]
pub(crate) struct Stones([u8; PADDED]);

impl Stones {
    const BLACK: u8 = 1;
    const WHITE: u8 = 16;
    /// It counts as a stone of each colour, which spoils any window.
    const WALL: u8 = Self::BLACK + Self::WHITE;

    pub fn none() -> Self {
        let is_point = |at: usize| u8::try_from(at).is_ok_and(|cell| Cell(cell).point().is_some());
        Self(std::array::from_fn(|at| if is_point(at) { 0 } else { Self::WALL }))
    }

    pub fn set(&mut self, cell: Cell, stone: Option<Stone>) {
        self.0[usize::from(cell.0)] = stone.map_or(0, |stone| [Self::BLACK, Self::WHITE][stone as usize]);
    }

    /// Gives each cell that begins a window in one direction a code for [`Stones::read`], and the others zero.
    #[inline(always)]
    pub fn find_windows(&self, step: usize, codes: &mut Grid<u8>) {
        let from = |place: usize| &self.0[place * step..][..256];
        let places = [from(0), from(1), from(2), from(3), from(4)];
        for (at, code) in codes.0.iter_mut().enumerate() {
            let sum = places.iter().fold(0_u8, |sum, place| sum.wrapping_add(place[at]));
            *code = if (sum % Self::WHITE == 0) == (sum < Self::WHITE) { 0 } else { sum };
        }
    }

    /// From a window's code: its colour, and its place in [`Mixing::windows`].
    #[inline(always)]
    pub fn read(code: u8) -> (usize, usize) {
        let stones = code % Self::WHITE + code / Self::WHITE;
        (usize::from(code >= Self::WHITE), usize::from(stones.wrapping_sub(1).min(2)))
    }
}

/// By cell, then by colour.
#[derive(Clone)]
#[cfg_attr(test, derive(Debug, PartialEq))]
#[repr(C, align(64))]
pub(crate) struct Messages {
    /// From windows. A listener's is zero between positions, and the others' mean nothing.
    received: [[Lanes; 2]; PADDED],
    sent: [Sent; PADDED.next_multiple_of(2)],
    /// What a cell hears from its own four rows, and from itself.
    own: Grid<[Lanes; 2]>,
    /// Room for [`Stones::find_windows`].
    codes: Grid<u8>,
    /// The cells whose mixed activations may not be zero.
    listeners: Cells,
}

impl Default for Messages {
    #[expect(clippy::large_stack_arrays, reason = "22 KB, once for a search")]
    fn default() -> Self {
        let (received, sent) = ([[[0; LANES]; 2]; PADDED], [[[0; LANES]; 2]; _]);
        Self { received, sent, own: Grid::filled([[0; LANES]; 2]), codes: Grid::filled(0), listeners: Cells::EMPTY }
    }
}

impl Messages {
    /// Notes what a cell's new rows come to.
    #[inline(always)]
    pub(super) fn set(&mut self, cell: Cell, sent: Sent, own: [Lanes; 2]) {
        self.sent[BEFORE + usize::from(cell.0)] = sent;
        self.own[cell] = own;
    }
}

impl<Nonzero, Add, Widen, Gather, Listen> Kit<Nonzero, Add, Widen, Gather, Listen>
where
    Nonzero: Fn(&Grid<u8>) -> Cells,
    Add: Fn(Lanes, Lanes) -> Lanes,
    Widen: Fn([i8; PART]) -> [Lanes; 2],
    Gather: Fn([[u8; LANES]; 5], Lanes) -> Lanes,
    Listen: Fn(Voices, &mut [i8; PART]),
{
    /// Works out the mixed activations of `listeners`, and makes all others zero.
    #[inline(always)]
    pub fn mix(&self, accumulator: &mut Accumulator, mixing: &Mixing, stones: &Stones, listeners: Cells) {
        let Accumulator { activations, totals, messages, .. } = accumulator;
        let before = std::mem::replace(&mut messages.listeners, listeners);
        ((before - listeners) | (listeners - before)).each(|cell| {
            *activations[cell].part(MIXED) = [0; PART];
            messages.received[BEFORE + usize::from(cell.0)] = [[0; LANES]; 2];
        });
        self.hear_windows::<{ STEPS[0] }>(messages, mixing, stones);
        self.hear_windows::<{ STEPS[1] }>(messages, mixing, stones);
        self.hear_windows::<{ STEPS[2] }>(messages, mixing, stones);
        self.hear_windows::<{ STEPS[3] }>(messages, mixing, stones);

        let add = |one: [Lanes; 2], other: [Lanes; 2]| [(self.add)(one[0], other[0]), (self.add)(one[1], other[1])];
        let mut sums = [[0; LANES]; 2];
        listeners.each(
            #[inline(always)]
            |cell| {
                let (at, sent) = (BEFORE + usize::from(cell.0), &messages.sent);
                let sides = [&sent[at - 1], &sent[at + 1], &sent[at - 16], &sent[at + 16]];
                let corners = [&sent[at - 15], &sent[at + 15], &sent[at - 17], &sent[at + 17]];
                let voices = Voices { sides, corners, windows: &mut messages.received[at], own: &messages.own[cell] };
                let bytes = activations[cell].part(MIXED);
                (self.listen)(voices, bytes);
                sums = add(sums, (self.widen)(*bytes));
            },
        );
        totals.as_chunks_mut::<PART>().0[MIXED] = bytemuck::must_cast(sums);
    }

    /// Each window in one direction adds up what its cells sent, and gives the result back to them all.
    #[inline(always)]
    fn hear_windows<const STEP: usize>(&self, messages: &mut Messages, mixing: &Mixing, stones: &Stones) {
        let (Self { nonzero, add, gather, .. }, Messages { sent, received, codes, .. }) = (self, messages);
        let (sent, received) = (sent.as_flattened(), received.as_flattened_mut());
        stones.find_windows(STEP, codes);
        nonzero(codes).each(
            #[inline(always)]
            |first| {
                let (colour, kind) = Stones::read(codes[first]);
                // From the window's first cell on, with the two colours taking turns.
                let from = 2 * (BEFORE + usize::from(first.0)) + colour;
                let (sent, received) = (&sent[from..], &mut received[from..]);
                let five = [sent[0], sent[2 * STEP], sent[4 * STEP], sent[6 * STEP], sent[8 * STEP]];
                let message = add(gather(five, mixing.windows[kind]), mixing.biases[kind]);
                for place in 0..5 {
                    received[2 * STEP * place] = add(received[2 * STEP * place], message);
                }
            },
        );
    }
}
