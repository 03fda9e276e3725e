//! The hot loops, once for each instruction set. All versions give identical results.

#![allow(unsafe_code, reason = "vector instructions are reached only after the processor is asked")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod dotprod;
mod mixing;
#[cfg(target_arch = "aarch64")]
mod neon;
mod operands;
mod scalar;
#[cfg(test)]
mod tests;
#[cfg(target_feature = "simd128")]
mod wasm;

pub(crate) use mixing::Stones;
pub use mixing::{BEFORE, BIAS_ONE, LOUDEST, Mixing, OWN_GAIN, PADDED, STEPS, WEIGHT_ONE};
pub(crate) use operands::{Accumulator, Dense, GROUP, Row, Rows};
pub use operands::{CHANNELS, HIDDEN, LANES, MIXED, PART, SENT};

use crate::cell::{Cell, Cells, Grid};

/// An instruction set that this processor has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Simd(Kind);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    /// NEON, and the dot-product instruction.
    #[cfg(target_arch = "aarch64")]
    NeonDot,
    #[cfg(target_feature = "simd128")]
    Wasm,
}

macro_rules! dispatch {
    ($simd:ident.$kernel:ident($($argument:expr),*)) => {
        match $simd.0 {
            Kind::Scalar => scalar::$kernel($($argument),*),
            // SAFETY: only `detect` makes this kind, having found the features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::$kernel($($argument),*) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            #[allow(unused_unsafe, reason = "some of the kernels are the scalar ones")]
            Kind::Neon | Kind::NeonDot => unsafe { neon::$kernel($($argument),*) },
            #[cfg(target_feature = "simd128")]
            Kind::Wasm => wasm::$kernel($($argument),*),
        }
    };
}

impl Simd {
    pub const SCALAR: Self = Self(Kind::Scalar);

    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") {
            return Self(Kind::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            let has_dot_product = std::arch::is_aarch64_feature_detected!("dotprod");
            return Self(if has_dot_product { Kind::NeonDot } else { Kind::Neon });
        }
        // A browser without these instructions refuses the whole module, so there is nothing to ask.
        #[cfg(target_feature = "simd128")]
        return Self(Kind::Wasm);
        #[cfg(not(target_feature = "simd128"))]
        Self::SCALAR
    }

    pub const fn name(self) -> &'static str {
        match self.0 {
            Kind::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => "AVX2",
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => "NEON",
            #[cfg(target_arch = "aarch64")]
            Kind::NeonDot => "NEON with dot products",
            #[cfg(target_feature = "simd128")]
            Kind::Wasm => "SIMD128",
        }
    }

    /// The cells whose flags include any of `wanted`.
    pub fn select(self, flags: &Grid<u8>, wanted: u8) -> Cells {
        dispatch!(self.select(flags, wanted))
    }

    /// Brings an accumulator up to date with the cells whose patterns have changed.
    pub fn refresh(self, accumulator: &mut Accumulator, rows: &Rows, mixing: &Mixing, patterns: &Grid<[u16; 4]>) {
        dispatch!(self.refresh(accumulator, rows, mixing, patterns));
    }

    /// Completes a refreshed accumulator with what `listeners` hear from other cells.
    pub fn mix(self, accumulator: &mut Accumulator, mixing: &Mixing, stones: &Stones, listeners: Cells) {
        dispatch!(self.mix(accumulator, mixing, stones, listeners));
    }

    /// A dense layer, before its activation.
    pub fn apply<const PAIRS: usize>(self, layer: &Dense<PAIRS>, input: &[[i16; 2]; PAIRS]) -> [i32; HIDDEN] {
        dispatch!(self.apply(layer, input))
    }

    /// The dot product of each cell's activations with `weights`.
    pub fn dots(self, activations: &Grid<Row>, weights: &Row, cells: &[[Cell; GROUP]], dots: &mut [[i32; GROUP]]) {
        #[cfg(target_arch = "aarch64")]
        if self.0 == Kind::NeonDot {
            // SAFETY: only `detect` makes this kind, having found the feature.
            return unsafe { dotprod::dots(activations, weights, cells, dots) };
        }
        dispatch!(self.dots(activations, weights, cells, dots));
    }

    /// The greatest number, or `i32::MIN` if there is none.
    pub fn maximum(self, numbers: &[[i32; GROUP]]) -> i32 {
        dispatch!(self.maximum(numbers))
    }
}

/// Starts loading some memory into the cache, where the processor has a way to ask.
pub(crate) fn prefetch<T>(place: &T) {
    let address = std::ptr::from_ref(place).cast::<i8>();
    // SAFETY: a hint, for an address that is valid anyway. Every x86-64 has SSE.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address);
    }
    // SAFETY: as above; the instruction changes no register and no memory.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}
