//! The loops for WebAssembly.
//!
//! Browsers keep instructions in the order that they are written, and have fifteen registers for them. So these load a
//! vector only when it is needed, and keep few sums going at once. The larger ones are not inlined, which leaves them all
//! the registers.

#[allow(clippy::wildcard_imports, reason = "the file is nothing but these intrinsics")]
use std::arch::wasm32::*;

use bytemuck::must_cast;

use super::mixing::{Kit, Lanes, SHIFT, Sent, Voices};
use super::{
    Accumulator, CHANNELS, Dense, GROUP, HIDDEN, LANES, MIXED, Mixing, OWN_GAIN, PART, Row, Rows, SENT, Stones,
};
use crate::cell::{Cell, Cells, Grid};

/// A row as vectors, two for each part.
type Bytes = [v128; CHANNELS / 16];

pub fn select(flags: &Grid<u8>, wanted: u8) -> Cells {
    let absent = |flags: [u8; 16]| {
        u64::from(u8x16_bitmask(u8x16_eq(v128_and(must_cast(flags), u8x16_splat(wanted)), u8x16_splat(0))))
    };
    let mut words = [0; 4];
    for (word, &[a, b, c, d]) in words.iter_mut().zip(flags.0.as_chunks().0.as_chunks().0) {
        *word = !(absent(a) | absent(b) << 16 | absent(c) << 32 | absent(d) << 48);
    }
    Cells(words)
}

/// A bit for each of 64 cells whose patterns differ.
fn differing(one: &[[u16; 4]; 64], other: &[[u16; 4]; 64]) -> u64 {
    let eights = one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0).rev();
    !eights.fold(0, |same, (&one, &other)| {
        let (one, other): ([v128; 4], [v128; 4]) = (must_cast(one), must_cast(other));
        let two = |at: usize| i64x2_eq(one[at], other[at]);
        let four = |at: usize| u64::from(i32x4_bitmask(i32x4_shuffle::<0, 2, 4, 6>(two(at), two(at + 1))));
        same << 8 | four(2) << 4 | four(0)
    })
}

fn widen(bytes: v128) -> [v128; 2] {
    [i16x8_extend_low_i8x16(bytes), i16x8_extend_high_i8x16(bytes)]
}

/// Each byte times its weight.
fn scale(bytes: v128, weights: Lanes) -> [v128; 2] {
    let [low, high]: [v128; 2] = must_cast(weights);
    [i16x8_mul(u16x8_extend_low_u8x16(bytes), low), i16x8_mul(u16x8_extend_high_u8x16(bytes), high)]
}

fn narrow(numbers: v128) -> v128 {
    i16x8_shr(numbers, SHIFT as u32)
}

#[inline(never)]
pub fn refresh(accumulator: &mut Accumulator, rows: &Rows, mixing: &Mixing, patterns: &Grid<[u16; 4]>) {
    let mut totals: [v128; CHANNELS / 8] = must_cast(accumulator.totals);
    for quarter in 0..4 {
        let mut changed = differing(&patterns.0.as_chunks().0[quarter], &accumulator.patterns.0.as_chunks().0[quarter]);
        while changed != 0 {
            let cell = Cell(64 * quarter as u8 + changed.trailing_zeros() as u8);
            changed &= changed - 1;
            accumulator.patterns[cell] = patterns[cell];
            let lines = patterns[cell].map(|pattern| rows.get(pattern).0.as_chunks::<16>().0);
            let sum = |at: usize| {
                let two = |line: usize| i8x16_add_sat(must_cast(lines[line][at]), must_cast(lines[line + 1][at]));
                i8x16_add_sat(two(0), two(2))
            };
            let stored = accumulator.activations[cell].0.as_chunks_mut::<16>().0;
            let mut activate = |at: usize| {
                let new = i8x16_max(sum(at), i8x16_splat(0));
                let [low, high] = widen(i8x16_sub(new, must_cast(std::mem::replace(&mut stored[at], must_cast(new)))));
                totals[2 * at] = i16x8_add(totals[2 * at], low);
                totals[2 * at + 1] = i16x8_add(totals[2 * at + 1], high);
                new
            };
            let activations = [activate(0), activate(1), activate(2 * SENT), activate(2 * SENT + 1)];
            let sent = [activations[2 * SENT], activations[2 * SENT + 1]];
            let hears = |colour: usize| {
                let (from_itself, own) = (scale(sent[colour], mixing.neighbours[0]), widen(sum(2 * MIXED + colour)));
                let half =
                    |at: usize| i16x8_add(narrow(from_itself[at]), i16x8_mul(own[at], i16x8_splat(OWN_GAIN << SHIFT)));
                [half(0), half(1)]
            };
            accumulator.messages.set(cell, must_cast(sent), must_cast([hears(0), hears(1)]));
        }
    }
    accumulator.totals = must_cast(totals);
}

pub fn mix(accumulator: &mut Accumulator, mixing: &Mixing, stones: &Stones, listeners: Cells) {
    let add = |one: Lanes, other: Lanes| {
        let (one, other): ([v128; 2], [v128; 2]) = (must_cast(one), must_cast(other));
        must_cast([i16x8_add(one[0], other[0]), i16x8_add(one[1], other[1])])
    };
    let widen = |bytes: [i8; PART]| {
        let [black, white]: [v128; 2] = must_cast(bytes);
        must_cast([widen(black), widen(white)])
    };
    let sum = |a, b, c, d| u8x16_add_sat(u8x16_add_sat(a, b), u8x16_add_sat(c, d));
    let gather = |five: [[u8; LANES]; 5], weights: Lanes| {
        let [a, b, c, d, last]: [v128; 5] = must_cast(five);
        let [low, high] = scale(u8x16_add_sat(sum(a, b, c, d), last), weights);
        must_cast([narrow(low), narrow(high)])
    };
    let [_, beside, corner] = mixing.neighbours;
    let listen = |Voices { sides, corners, windows, own }: Voices, activations: &mut [i8; PART]| {
        let activations = activations.as_chunks_mut::<LANES>().0;
        let mut activate = |colour: usize| {
            let rest: [v128; 2] = must_cast(add(std::mem::take(&mut windows[colour]), own[colour]));
            let from = |[a, b, c, d]: [&Sent; 4], weights| {
                let [a, b, c, d] = must_cast([a[colour], b[colour], c[colour], d[colour]]);
                scale(sum(a, b, c, d), weights)
            };
            let (sides, corners) = (from(sides, beside), from(corners, corner));
            let heard = |at: usize| narrow(i16x8_add(narrow(i16x8_add_sat(sides[at], corners[at])), rest[at]));
            activations[colour] = must_cast(i8x16_max(i8x16_narrow_i16x8(heard(0), heard(1)), i8x16_splat(0)));
        };
        activate(0);
        activate(1);
    };
    let nonzero = |grid: &_| select(grid, u8::MAX);
    Kit { nonzero, add, widen, gather, listen }.mix(accumulator, mixing, stones, listeners);
}

#[inline(never)]
pub fn apply<const PAIRS: usize>(layer: &Dense<PAIRS>, input: &[[i16; 2]; PAIRS]) -> [i32; HIDDEN] {
    const HALF: usize = HIDDEN / 2;
    let half = |half: usize| {
        let mut sums: [v128; HALF / 4] = must_cast(layer.bias.as_chunks::<HALF>().0[half]);
        for (weights, &input) in layer.weights.iter().zip(input) {
            let weights: [v128; HALF / 4] = must_cast(weights.as_chunks::<HALF>().0[half]);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(weights, i32x4_splat(must_cast(input))));
            }
        }
        sums
    };
    must_cast([half(0), half(1)])
}

#[inline(never)]
pub fn dots(activations: &Grid<Row>, weights: &Row, cells: &[[Cell; GROUP]], dots: &mut [[i32; GROUP]]) {
    // Two bytes are multiplied as one number, which counts the odd byte 256 times with the even byte's weight. Its own
    // weight takes that back, and fits in sixteen bits because no weight is below -127.
    let weights = must_cast::<_, Bytes>(weights.0)
        .map(|part| [i16x8_shr(i16x8_shl(part, 8), 8), i16x8_sub(i16x8_shr(part, 8), i16x8_shl(part, 8))]);
    let partial = |cell: Cell| {
        let mut sums = i32x4_splat(0);
        for (part, [even, odd]) in must_cast::<_, Bytes>(activations[cell].0).into_iter().zip(weights) {
            let evens = i32x4_dot_i16x8(part, even);
            sums = i32x4_add(sums, i32x4_add(evens, i32x4_dot_i16x8(u16x8_shr(part, 8), odd)));
        }
        sums
    };
    let fours = dots.as_flattened_mut().as_chunks_mut::<4>().0.iter_mut().zip(cells.as_flattened().as_chunks::<4>().0);
    for (dots, &[a, b, c, d]) in fours {
        // Transposing while adding leaves each cell's sum in its own lane.
        let two = |a, b| i32x4_add(i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
        let (first, last) = (two(partial(a), partial(b)), two(partial(c), partial(d)));
        *dots = must_cast(i32x4_add(i64x2_shuffle::<0, 2>(first, last), i64x2_shuffle::<1, 3>(first, last)));
    }
}

pub fn maximum(numbers: &[[i32; GROUP]]) -> i32 {
    let most = numbers.iter().fold(i32x4_splat(i32::MIN), |most, &group| {
        let [low, high]: [v128; 2] = must_cast(group);
        i32x4_max(most, i32x4_max(low, high))
    });
    must_cast::<_, [i32; 4]>(most).into_iter().fold(i32::MIN, i32::max)
}
