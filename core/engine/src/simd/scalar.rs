//! The plain versions, which define what the others must compute.

use bytemuck::must_cast;

use super::mixing::{Kit, Lanes, SHIFT, Sent, Voices};
use super::{Accumulator, Dense, GROUP, HIDDEN, LANES, MIXED, Mixing, OWN_GAIN, PART, Row, Rows, SENT, Stones};
use crate::cell::{Cell, Cells, Grid};

pub fn select(flags: &Grid<u8>, wanted: u8) -> Cells {
    (0..=u8::MAX).map(Cell).filter(|&cell| flags[cell] & wanted != 0).collect()
}

pub fn refresh(accumulator: &mut Accumulator, rows: &Rows, mixing: &Mixing, patterns: &Grid<[u16; 4]>) {
    for cell in (0..=u8::MAX).map(Cell) {
        if accumulator.patterns[cell] != patterns[cell] {
            accumulator.patterns[cell] = patterns[cell];
            let row = |direction: usize| rows.get(patterns[cell][direction]).0;
            let two = |first: usize| both(row(first), row(first + 1), i8::saturating_add);
            let sums = both(two(0), two(2), i8::saturating_add);
            let activations = &mut accumulator.activations[cell].0[..MIXED * PART];
            for ((total, old), sum) in accumulator.totals.iter_mut().zip(activations).zip(sums) {
                *total += i16::from(sum.max(0) - std::mem::replace(old, sum.max(0)));
            }
            let parts = sums.as_chunks::<PART>().0;
            let sent = both(parts[SENT], [0; PART], i8::max);
            let weights: [i16; PART] = must_cast([mixing.neighbours[0]; 2]);
            let from_itself = both(sent, weights, |sent, weight| (i16::from(sent) * weight) >> SHIFT);
            let own = both(from_itself, parts[MIXED], |heard, sum| heard + i16::from(sum) * (OWN_GAIN << SHIFT));
            accumulator.messages.set(cell, must_cast(sent), must_cast(own));
        }
    }
}

/// Works on whole arrays, a step at a time, which lets the compiler use whatever vectors it may assume.
#[inline]
fn both<A: Copy, B: Copy, C: Copy + Default, const N: usize>(
    one: [A; N],
    other: [B; N],
    join: impl Fn(A, B) -> C,
) -> [C; N] {
    let mut joined = [C::default(); N];
    for at in 0..N {
        joined[at] = join(one[at], other[at]);
    }
    joined
}

#[inline]
fn sum<const N: usize>([a, b, c, d]: [[u8; N]; 4]) -> [u8; N] {
    both(both(a, b, u8::saturating_add), both(c, d, u8::saturating_add), u8::saturating_add)
}

pub fn mix(accumulator: &mut Accumulator, mixing: &Mixing, stones: &Stones, listeners: Cells) {
    let add = |one: Lanes, other: Lanes| both(one, other, i16::wrapping_add);
    let widen = |bytes: [i8; PART]| must_cast(both(bytes, bytes, |byte, _| i16::from(byte)));
    let scale = |sum: u8, weight: i16| i16::from(sum) * weight;
    let gather = |[a, b, c, d, last]: [[u8; LANES]; 5], weights: Lanes| {
        both(both(sum([a, b, c, d]), last, u8::saturating_add), weights, |sum, weight| scale(sum, weight) >> SHIFT)
    };
    let [_, beside, corner] = mixing.neighbours.map(|weights| must_cast::<_, [i16; PART]>([weights; 2]));
    let listen = |Voices { sides, corners, windows, own }: Voices, activations: &mut [i8; PART]| {
        let from = |[&a, &b, &c, &d]: [&Sent; 4], weights| both(sum::<PART>(must_cast([a, b, c, d])), weights, scale);
        let around = both(from(sides, beside), from(corners, corner), i16::saturating_add);
        let rest = both(must_cast(std::mem::take(windows)), must_cast(*own), i16::wrapping_add);
        *activations =
            both(around, rest, |around, rest| ((around >> SHIFT).wrapping_add(rest) >> SHIFT).clamp(0, 127) as i8);
    };
    let nonzero = |grid: &_| select(grid, u8::MAX);
    Kit { nonzero, add, widen, gather, listen }.mix(accumulator, mixing, stones, listeners);
}

pub fn apply<const PAIRS: usize>(layer: &Dense<PAIRS>, input: &[[i16; 2]; PAIRS]) -> [i32; HIDDEN] {
    let mut sums = layer.bias;
    for (weights, input) in layer.weights.iter().zip(input) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            let product = |at: usize| i32::from(weights[at]) * i32::from(input[at]);
            *sum = sum.wrapping_add(product(0)).wrapping_add(product(1));
        }
    }
    sums
}

pub fn dots(activations: &Grid<Row>, weights: &Row, cells: &[[Cell; GROUP]], dots: &mut [[i32; GROUP]]) {
    for (dot, &cell) in dots.as_flattened_mut().iter_mut().zip(cells.as_flattened()) {
        *dot = activations[cell].0.iter().zip(&weights.0).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
    }
}

pub fn maximum(numbers: &[[i32; GROUP]]) -> i32 {
    numbers.as_flattened().iter().copied().fold(i32::MIN, i32::max)
}
