//! The loops for arm64.

#[allow(clippy::wildcard_imports, reason = "the file is nothing but these intrinsics")]
use std::arch::aarch64::*;

use bytemuck::must_cast;

use super::mixing::{Kit, Lanes, SHIFT, Sent, Voices};
// NEON is part of the baseline here, so the compiler has widened this already.
pub use super::scalar::maximum;
use super::{
    Accumulator, CHANNELS, Dense, GROUP, HIDDEN, LANES, MIXED, Mixing, OWN_GAIN, PART, Row, Rows, SENT, Stones,
};
use crate::cell::{Cell, Cells, Grid};

/// A row as vectors, two for each part.
pub type Bytes = [int8x16_t; CHANNELS / 16];

/// One bit for each of 64 lanes that are all ones or all zeros.
#[target_feature(enable = "neon")]
fn bits(lanes: [uint8x16_t; 4]) -> u64 {
    let places: uint8x16_t = must_cast([0x8040_2010_0804_0201_u64; 2]);
    let placed = |part: usize| vandq_u8(lanes[part], places);
    let fours = vpaddq_u8(vpaddq_u8(placed(0), placed(1)), vpaddq_u8(placed(2), placed(3)));
    vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)))
}

#[target_feature(enable = "neon")]
pub fn select(flags: &Grid<u8>, wanted: u8) -> Cells {
    let mut cells = Cells::EMPTY;
    for (word, &flags) in cells.0.iter_mut().zip(flags.0.as_chunks::<64>().0) {
        *word = bits(must_cast::<_, [uint8x16_t; 4]>(flags).map(|part| vtstq_u8(part, vdupq_n_u8(wanted))));
    }
    cells
}

/// A lane of ones for each of 16 cells whose patterns differ.
#[target_feature(enable = "neon")]
fn differing(one: &[[u16; 4]; 16], other: &[[u16; 4]; 16]) -> uint8x16_t {
    let (one, other): ([uint8x16_t; 8], [uint8x16_t; 8]) = (must_cast(*one), must_cast(*other));
    let two = |at: usize| veorq_u8(one[at], other[at]);
    let four = |at: usize| vpmaxq_u8(two(at), two(at + 1));
    let sixteen = vpmaxq_u8(vpmaxq_u8(four(0), four(2)), vpmaxq_u8(four(4), four(6)));
    vtstq_u8(sixteen, sixteen)
}

#[target_feature(enable = "neon")]
fn widen(bytes: int8x16_t) -> [int16x8_t; 2] {
    [vmovl_s8(vget_low_s8(bytes)), vmovl_high_s8(bytes)]
}

/// Each byte times its weight.
#[target_feature(enable = "neon")]
fn scale(bytes: uint8x16_t, weights: Lanes) -> [int16x8_t; 2] {
    let [low, high]: [int16x8_t; 2] = must_cast(weights);
    [vmulq_s16(must_cast(vmovl_u8(vget_low_u8(bytes))), low), vmulq_s16(must_cast(vmovl_high_u8(bytes)), high)]
}

#[target_feature(enable = "neon")]
pub fn refresh(accumulator: &mut Accumulator, rows: &Rows, mixing: &Mixing, patterns: &Grid<[u16; 4]>) {
    let mut totals: [int16x8_t; CHANNELS / 8] = must_cast(accumulator.totals);
    for quarter in 0..4 {
        let (now, before) = (patterns.0.as_chunks().0, accumulator.patterns.0.as_chunks().0);
        let mut changed = bits([0, 1, 2, 3].map(|row| differing(&now[4 * quarter + row], &before[4 * quarter + row])));
        while changed != 0 {
            let cell = Cell(64 * quarter as u8 + changed.trailing_zeros() as u8);
            changed &= changed - 1;
            accumulator.patterns[cell] = patterns[cell];
            let [row, column, rising, falling]: [Bytes; 4] = patterns[cell].map(|line| must_cast(rows.get(line).0));
            let mut activations: Bytes = must_cast(accumulator.activations[cell].0);
            let sum = |at: usize| vqaddq_s8(vqaddq_s8(row[at], column[at]), vqaddq_s8(rising[at], falling[at]));
            for (at, old) in activations[..2 * MIXED].iter_mut().enumerate() {
                let new = vmaxq_s8(sum(at), vdupq_n_s8(0));
                let change = vsubq_s8(new, std::mem::replace(old, new));
                totals[2 * at] = vaddw_s8(totals[2 * at], vget_low_s8(change));
                totals[2 * at + 1] = vaddw_high_s8(totals[2 * at + 1], change);
            }
            accumulator.activations[cell].0 = must_cast(activations);
            let sent = [activations[2 * SENT], activations[2 * SENT + 1]];
            let hears = |colour: usize| {
                let (from_itself, own) =
                    (scale(must_cast(sent[colour]), mixing.neighbours[0]), widen(sum(2 * MIXED + colour)));
                let half = |at: usize| vsraq_n_s16::<SHIFT>(vmulq_n_s16(own[at], OWN_GAIN << SHIFT), from_itself[at]);
                [half(0), half(1)]
            };
            accumulator.messages.set(cell, must_cast(sent), must_cast([hears(0), hears(1)]));
        }
    }
    accumulator.totals = must_cast(totals);
}

#[target_feature(enable = "neon")]
pub fn mix(accumulator: &mut Accumulator, mixing: &Mixing, stones: &Stones, listeners: Cells) {
    let add = |one: Lanes, other: Lanes| {
        let (one, other): ([int16x8_t; 2], [int16x8_t; 2]) = (must_cast(one), must_cast(other));
        must_cast([vaddq_s16(one[0], other[0]), vaddq_s16(one[1], other[1])])
    };
    let widen = |bytes: [i8; PART]| {
        let [black, white]: [int8x16_t; 2] = must_cast(bytes);
        must_cast([widen(black), widen(white)])
    };
    let sum = |a, b, c, d| vqaddq_u8(vqaddq_u8(a, b), vqaddq_u8(c, d));
    let gather = |five: [[u8; LANES]; 5], weights: Lanes| {
        let [a, b, c, d, last]: [uint8x16_t; 5] = must_cast(five);
        let [low, high] = scale(vqaddq_u8(sum(a, b, c, d), last), weights);
        must_cast([vshrq_n_s16::<SHIFT>(low), vshrq_n_s16::<SHIFT>(high)])
    };
    let [_, beside, corner] = mixing.neighbours;
    let listen = |Voices { sides, corners, windows, own }: Voices, activations: &mut [i8; PART]| {
        let windows = std::mem::take(windows);
        let activate = |colour: usize| {
            let from = |[a, b, c, d]: [&Sent; 4], weights| {
                let [a, b, c, d] = must_cast([a[colour], b[colour], c[colour], d[colour]]);
                scale(sum(a, b, c, d), weights)
            };
            let (sides, corners) = (from(sides, beside), from(corners, corner));
            let rest: [int16x8_t; 2] = must_cast(add(windows[colour], own[colour]));
            let heard = |at: usize| vsraq_n_s16::<SHIFT>(rest[at], vqaddq_s16(sides[at], corners[at]));
            vmaxq_s8(vqshrn_high_n_s16::<SHIFT>(vqshrn_n_s16::<SHIFT>(heard(0)), heard(1)), vdupq_n_s8(0))
        };
        *activations = must_cast([activate(0), activate(1)]);
    };
    let nonzero = |grid: &_| select(grid, u8::MAX);
    Kit { nonzero, add, widen, gather, listen }.mix(accumulator, mixing, stones, listeners);
}

#[target_feature(enable = "neon")]
pub fn apply<const PAIRS: usize>(layer: &Dense<PAIRS>, input: &[[i16; 2]; PAIRS]) -> [i32; HIDDEN] {
    // The two products for an output are kept apart until the end.
    let mut halves = [[vdupq_n_s32(0); 2]; HIDDEN / 4];
    for (&weights, &input) in layer.weights.iter().zip(input) {
        let input: int16x8_t = must_cast(vdupq_n_s32(must_cast(input)));
        for ([low, high], weights) in halves.iter_mut().zip(must_cast::<_, [int16x8_t; HIDDEN / 4]>(weights)) {
            *low = vmlal_s16(*low, vget_low_s16(weights), vget_low_s16(input));
            *high = vmlal_high_s16(*high, weights, input);
        }
    }
    let mut sums: [int32x4_t; HIDDEN / 4] = must_cast(layer.bias);
    for (sum, [low, high]) in sums.iter_mut().zip(halves) {
        *sum = vaddq_s32(*sum, vpaddq_s32(low, high));
    }
    must_cast(sums)
}

#[target_feature(enable = "neon")]
pub fn dots(activations: &Grid<Row>, weights: &Row, cells: &[[Cell; GROUP]], dots: &mut [[i32; GROUP]]) {
    let weights: Bytes = must_cast(weights.0);
    for (dot, &cell) in dots.as_flattened_mut().iter_mut().zip(cells.as_flattened()) {
        let mut sums = vdupq_n_s32(0);
        for (part, weights) in must_cast::<_, Bytes>(activations[cell].0).into_iter().zip(weights) {
            // Activations are at most 127, so a pair of products fits 16 bits.
            sums = vpadalq_s16(sums, vmlal_high_s8(vmull_s8(vget_low_s8(part), vget_low_s8(weights)), part, weights));
        }
        *dot = vaddvq_s32(sums);
    }
}
