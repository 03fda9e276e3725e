//! The one loop that is quicker with arm64's dot-product instruction, which most phones since 2019 have.
//!
//! The dense layers gain nothing from it, because their numbers are wider than its bytes.

use std::arch::aarch64::{int8x16_t, int32x4_t, vdupq_n_s32, vpaddq_s32};
use std::arch::asm;

use bytemuck::must_cast;

use super::neon::Bytes;
use super::{GROUP, Row};
use crate::cell::{Cell, Grid};

/// Adds to each sum the products of four pairs of bytes. Stable Rust has no intrinsic for it.
#[target_feature(enable = "dotprod")]
fn add_products(mut sums: int32x4_t, one: int8x16_t, other: int8x16_t) -> int32x4_t {
    // SAFETY: it uses only these registers, and the processor has the instruction.
    unsafe {
        asm!(
            "sdot {sums:v}.4s, {one:v}.16b, {other:v}.16b",
            sums = inout(vreg) sums,
            one = in(vreg) one,
            other = in(vreg) other,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}

#[target_feature(enable = "dotprod")]
pub fn dots(activations: &Grid<Row>, weights: &Row, cells: &[[Cell; GROUP]], dots: &mut [[i32; GROUP]]) {
    let weights: Bytes = must_cast(weights.0);
    let partial_sums = |cell: Cell| {
        let mut sums = vdupq_n_s32(0);
        for (part, weights) in must_cast::<_, Bytes>(activations[cell].0).into_iter().zip(weights) {
            sums = add_products(sums, part, weights);
        }
        sums
    };
    let two = |one: Cell, other: Cell| vpaddq_s32(partial_sums(one), partial_sums(other));
    let fours = dots.as_flattened_mut().as_chunks_mut::<4>().0;
    for (four, cells) in fours.iter_mut().zip(cells.as_flattened().as_chunks::<4>().0) {
        *four = must_cast(vpaddq_s32(two(cells[0], cells[1]), two(cells[2], cells[3])));
    }
}
