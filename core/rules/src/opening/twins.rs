//! Fifth moves that are the same shape.

use crate::{Point, Stone, Symmetry};

type Vector = [i32; 2];

fn vector(point: Point) -> Vector {
    [point.column().into(), point.row().into()]
}

/// A map of the stones onto themselves keeps their centre of mass where it is. So each of the board's eight
/// symmetries is tried with the one shift that brings that centre back.
pub(super) fn are_twins(stones: &[Point], one: Point, other: Point) -> bool {
    let count = stones.len().max(1) as i32;
    Symmetry::all().any(|symmetry| {
        let drift = |axis: usize| {
            stones.iter().map(|&stone| vector(stone)[axis] - vector(symmetry.apply(stone))[axis]).sum::<i32>()
        };
        let shift = [drift(0) / count, drift(1) / count];
        let takes = |from: Point, to: Point| {
            let turned = vector(symmetry.apply(from));
            [turned[0] + shift[0], turned[1] + shift[1]] == vector(to)
        };
        let coloured = || stones.iter().enumerate().map(|(ply, &stone)| (Stone::after(ply), stone));
        takes(one, other)
            && coloured().all(|(colour, from)| coloured().any(|(like, to)| like == colour && takes(from, to)))
    })
}
