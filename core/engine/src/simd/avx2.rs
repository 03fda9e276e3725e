//! The loops for x86-64.

#[allow(clippy::wildcard_imports, reason = "the file is nothing but these intrinsics")]
use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::mixing::{Kit, Lanes, SHIFT, Sent, Voices};
use super::{
    Accumulator, CHANNELS, Dense, GROUP, HIDDEN, LANES, MIXED, Mixing, OWN_GAIN, PART, Row, Rows, SENT, Stones,
};
use crate::cell::{Cell, Cells, Grid};

/// A row as vectors, one for each part.
type Bytes = [__m256i; CHANNELS / 32];

#[target_feature(enable = "avx2")]
pub fn select(flags: &Grid<u8>, wanted: u8) -> Cells {
    let wanted = _mm256_set1_epi8(wanted as i8);
    let mut words = [0_u32; 8];
    for (word, &flags) in words.iter_mut().zip(flags.0.as_chunks::<32>().0) {
        let absent = _mm256_cmpeq_epi8(_mm256_and_si256(must_cast(flags), wanted), _mm256_setzero_si256());
        *word = !_mm256_movemask_epi8(absent) as u32;
    }
    Cells(must_cast(words))
}

#[target_feature(enable = "avx2,bmi1")]
pub fn refresh(accumulator: &mut Accumulator, rows: &Rows, mixing: &Mixing, patterns: &Grid<[u16; 4]>) {
    let mut totals: [__m256i; CHANNELS / 16] = must_cast(accumulator.totals);
    for first in [0, 64, 128, 192] {
        let mut same = 0;
        for four in 0..16 {
            let load = |grid: &Grid<[u16; 4]>| must_cast(grid.0.as_chunks::<4>().0[first / 4 + four]);
            let equal = _mm256_cmpeq_epi64(load(patterns), load(&accumulator.patterns));
            same |= (_mm256_movemask_pd(_mm256_castsi256_pd(equal)) as u64) << (4 * four);
        }
        let mut changed = !same;
        while changed != 0 {
            let cell = Cell(first as u8 + changed.trailing_zeros() as u8);
            changed &= changed - 1;
            accumulator.patterns[cell] = patterns[cell];
            let row = |direction: usize| -> Bytes { must_cast(rows.get(patterns[cell][direction]).0) };
            let sum = |part: usize| {
                let straight = _mm256_adds_epi8(row(0)[part], row(1)[part]);
                _mm256_adds_epi8(straight, _mm256_adds_epi8(row(2)[part], row(3)[part]))
            };
            let activate = |part: usize| _mm256_max_epi8(sum(part), _mm256_setzero_si256());
            let (activations, own) = ([activate(0), activate(SENT)], sum(MIXED));
            for (part, new) in activations.into_iter().enumerate() {
                let old = std::mem::replace(accumulator.activations[cell].part(part), must_cast(new));
                let [low, high] = widen(_mm256_sub_epi8(new, must_cast(old)));
                totals[2 * part] = _mm256_add_epi16(totals[2 * part], low);
                totals[2 * part + 1] = _mm256_add_epi16(totals[2 * part + 1], high);
            }
            let (sent, own) = (widen(activations[SENT]), widen(own));
            let hears = |colour: usize| {
                let from_itself = _mm256_mullo_epi16(sent[colour], must_cast(mixing.neighbours[0]));
                let from_rows = _mm256_mullo_epi16(own[colour], _mm256_set1_epi16(OWN_GAIN << SHIFT));
                _mm256_add_epi16(_mm256_srai_epi16::<SHIFT>(from_itself), from_rows)
            };
            accumulator.messages.set(cell, must_cast(activations[SENT]), must_cast([hears(0), hears(1)]));
        }
    }
    accumulator.totals = must_cast(totals);
}

#[target_feature(enable = "avx2")]
fn widen(bytes: __m256i) -> [__m256i; 2] {
    [_mm256_cvtepi8_epi16(_mm256_castsi256_si128(bytes)), _mm256_cvtepi8_epi16(_mm256_extracti128_si256::<1>(bytes))]
}

#[target_feature(enable = "avx2,bmi1")]
pub fn mix(accumulator: &mut Accumulator, mixing: &Mixing, stones: &Stones, listeners: Cells) {
    let add = |one: Lanes, other: Lanes| must_cast(_mm256_add_epi16(must_cast(one), must_cast(other)));
    let widen = |bytes: [i8; PART]| must_cast(widen(must_cast(bytes)));
    let gather = |five: [[u8; LANES]; 5], weights: Lanes| {
        let [a, b, c, d, last]: [__m128i; 5] = must_cast(five);
        let sum = _mm_adds_epu8(_mm_adds_epu8(_mm_adds_epu8(a, b), _mm_adds_epu8(c, d)), last);
        must_cast(_mm256_srai_epi16::<SHIFT>(_mm256_mullo_epi16(_mm256_cvtepu8_epi16(sum), must_cast(weights))))
    };
    // Bytes are unpacked and packed within each colour's half. So in between, one vector has the first eight lanes of
    // both colours, and another the last eight.
    let [_, beside, corner] = &mixing.neighbours;
    let pairs: [[i8; 2]; LANES] = std::array::from_fn(|lane| [beside[lane] as i8, corner[lane] as i8]);
    let weights = must_cast::<_, [__m128i; 2]>(pairs).map(|eight| _mm256_broadcastsi128_si256(eight));
    let listen = |Voices { sides, corners, windows, own }: Voices, activations: &mut [i8; PART]| {
        let two = |&one: &Sent, &other: &Sent| _mm256_adds_epu8(must_cast(one), must_cast(other));
        let sum = |[a, b, c, d]: [&Sent; 4]| _mm256_adds_epu8(two(a, b), two(c, d));
        let (sides, corners) = (sum(sides), sum(corners));
        let windows = std::mem::take(windows);
        let [black, white] = must_cast([add(windows[0], own[0]), add(windows[1], own[1])]);
        let heard = |pairs, weights, rest| {
            let around = _mm256_srai_epi16::<SHIFT>(_mm256_maddubs_epi16(pairs, weights));
            _mm256_srai_epi16::<SHIFT>(_mm256_add_epi16(around, rest))
        };
        let first =
            heard(_mm256_unpacklo_epi8(sides, corners), weights[0], _mm256_permute2x128_si256::<0x20>(black, white));
        let last =
            heard(_mm256_unpackhi_epi8(sides, corners), weights[1], _mm256_permute2x128_si256::<0x31>(black, white));
        *activations = must_cast(_mm256_max_epi8(_mm256_packs_epi16(first, last), _mm256_setzero_si256()));
    };
    let nonzero = |grid: &_| select(grid, u8::MAX);
    Kit { nonzero, add, widen, gather, listen }.mix(accumulator, mixing, stones, listeners);
}

#[target_feature(enable = "avx2")]
pub fn apply<const PAIRS: usize>(layer: &Dense<PAIRS>, input: &[[i16; 2]; PAIRS]) -> [i32; HIDDEN] {
    let mut sums: [__m256i; HIDDEN / 8] = must_cast(layer.bias);
    for (&weights, &input) in layer.weights.iter().zip(input) {
        for (sum, weights) in sums.iter_mut().zip(must_cast::<_, [__m256i; HIDDEN / 8]>(weights)) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, _mm256_set1_epi32(must_cast(input))));
        }
    }
    must_cast(sums)
}

#[target_feature(enable = "avx2")]
pub fn dots(activations: &Grid<Row>, weights: &Row, cells: &[[Cell; GROUP]], dots: &mut [[i32; GROUP]]) {
    let weights: Bytes = must_cast(weights.0);
    for (dots, cells) in dots.iter_mut().zip(cells) {
        let mut sums = [_mm256_setzero_si256(); GROUP];
        for (sum, &cell) in sums.iter_mut().zip(cells) {
            for (part, weights) in must_cast::<_, Bytes>(activations[cell].0).into_iter().zip(weights) {
                // Activations are at most 127, so a pair of products cannot saturate.
                let pairs = _mm256_maddubs_epi16(part, weights);
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
            }
        }
        // Transposing while adding leaves each cell's sum in its own lane.
        let two = |a, b| _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
        let four = |a, b| _mm256_add_epi32(_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
        let first = four(two(sums[0], sums[1]), two(sums[2], sums[3]));
        let last = four(two(sums[4], sums[5]), two(sums[6], sums[7]));
        let crossed = _mm256_permute2x128_si256::<0x21>(first, last);
        *dots = must_cast(_mm256_add_epi32(crossed, _mm256_blend_epi32::<0xf0>(first, last)));
    }
}

#[target_feature(enable = "avx2")]
pub fn maximum(numbers: &[[i32; GROUP]]) -> i32 {
    let eight = numbers.iter().fold(_mm256_set1_epi32(i32::MIN), |most, &next| _mm256_max_epi32(most, must_cast(next)));
    let four = _mm_max_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
    let two = _mm_max_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
    _mm_cvtsi128_si32(_mm_max_epi32(two, _mm_shuffle_epi32::<1>(two)))
}
