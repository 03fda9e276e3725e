use std::array::from_fn;

use fastrand::Rng;
use gomoku_rules::{POINTS, Point, RuleSet, Stone};

use super::*;
use crate::net::Network;
use crate::pattern::PATTERNS;

/// The tests compare two different things only if there is a vector path to run.
fn vectors() -> Simd {
    let simd = Simd::detect();
    assert_ne!(simd, Simd::SCALAR, "this processor has neither AVX2 nor NEON, so the vector code cannot be tested");
    simd
}

#[test]
fn select_and_maximum_match_the_scalar_twin() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let (flags, wanted) = (Grid(from_fn(|_| rng.u8(..) & rng.u8(..))), rng.u8(..) & rng.u8(..));
        assert_eq!(vectors().select(&flags, wanted), Simd::SCALAR.select(&flags, wanted));
        let numbers: Vec<_> = (0..rng.usize(..5)).map(|_| from_fn(|_| rng.i32(..))).collect();
        assert_eq!(vectors().maximum(&numbers), Simd::SCALAR.maximum(&numbers));
    }
}

#[test]
fn the_first_layers_match_the_scalar_twin_even_when_they_saturate() {
    let mut rng = Rng::with_seed(2);
    let mut network = Network::default();
    (0..PATTERNS).for_each(|pattern| *network.row_mut(RuleSet::Renju, pattern) = from_fn(|_| rng.i8(..)));
    network.mixing.numbers().for_each(|number| *number = (rng.i8(-127..) >> rng.u8(..4)).into());
    let mut stones = Stones::none();
    let rows = network.rows(RuleSet::Renju);
    let (mut fast, mut plain) = (Accumulator::default(), Accumulator::default());
    let mut patterns = plain.patterns.clone();
    for _ in 0..200 {
        for _ in 0..rng.usize(..60) {
            patterns[Cell(rng.u8(..))][rng.usize(..4)] = rng.u16(..=PATTERNS as u16);
        }
        vectors().refresh(&mut fast, rows, &network.mixing, &patterns);
        Simd::SCALAR.refresh(&mut plain, rows, &network.mixing, &patterns);
        let point = Point::from_index(rng.usize(..POINTS)).unwrap();
        stones.set(point.into(), rng.choice([Some(Stone::Black), Some(Stone::White), None, None]).unwrap());
        let listeners = Cells(from_fn(|_| rng.u64(..)));
        vectors().mix(&mut fast, &network.mixing, &stones, listeners);
        Simd::SCALAR.mix(&mut plain, &network.mixing, &stones, listeners);
        assert_eq!(fast, plain);

        let weights = Row(from_fn(|_| rng.i8(-127..=127)));
        let cells: [_; 3] = from_fn(|_| from_fn(|_| Cell(rng.u8(..))));
        let [fast_dots, plain_dots] = [vectors(), Simd::SCALAR].map(|simd| {
            let mut dots = [[0; GROUP]; 3];
            simd.dots(&plain.activations, &weights, &cells, &mut dots);
            dots
        });
        assert_eq!(fast_dots, plain_dots);
    }
}

/// Older phones lack the dot-product instruction, so a processor that has it tests both ways.
#[cfg(target_arch = "aarch64")]
#[test]
fn dot_products_are_the_same_with_and_without_the_instruction() {
    assert_eq!(vectors().0, Kind::NeonDot, "NOT RUN: this processor has no dot-product instruction");
    let mut rng = Rng::with_seed(4);
    for _ in 0..50 {
        let activations = Grid(from_fn(|_| Row(from_fn(|_| rng.i8(0..)))));
        let weights = Row(from_fn(|_| rng.i8(-127..=127)));
        let cells: [_; 3] = from_fn(|_| from_fn(|_| Cell(rng.u8(..))));
        let [with, without] = [Kind::NeonDot, Kind::Neon].map(|kind| {
            let mut dots = [[0; GROUP]; 3];
            Simd(kind).dots(&activations, &weights, &cells, &mut dots);
            dots
        });
        assert_eq!(with, without);
    }
}

#[test]
fn dense_layers_match_the_scalar_twin_even_when_they_wrap() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let layer: Dense<5> =
            Dense { weights: from_fn(|_| from_fn(|_| [rng.i16(..), rng.i16(..)])), bias: from_fn(|_| rng.i32(..)) };
        let input = from_fn(|_| [rng.i16(..), rng.i16(..)]);
        assert_eq!(vectors().apply(&layer, &input), Simd::SCALAR.apply(&layer, &input));
    }
}
