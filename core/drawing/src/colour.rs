//! Colours, and the few that recur.

use serde::{Deserialize, Serialize};

/// A colour in sRGB, as `0xAARRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(pub u32);

#[cfg(feature = "uniffi")]
uniffi::custom_newtype!(Colour, u32);

impl Colour {
    /// The brown of the lines and the coordinates.
    pub const INK: Self = Self(0xFF4A_3212);
    pub(crate) const PINE: Self = Self(0xFF0B_5A44);
    pub(crate) const VERMILION: Self = Self(0xFFC6_2814);
    pub(crate) const INDIGO: Self = Self(0xFF1F_5FB0);
    pub(crate) const PLUM: Self = Self(0xFF6B_2D8F);
    pub(crate) const CREAM: Self = Self(0xFFFF_F4E4);
    pub(crate) const WHITE: Self = Self(0xFFFF_FFFF);

    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        Self(((opacity * 255.0).round() as u32) << 24 | self.0 & 0x00FF_FFFF)
    }
}

/// A gradient's colour at some share of the way along it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Stop {
    pub share: f32,
    pub colour: Colour,
}

/// Stops from pairs of a share and `0xAARRGGBB`.
pub(crate) fn stops(pairs: &[(f32, u32)]) -> Vec<Stop> {
    pairs.iter().map(|&(share, colour)| Stop { share, colour: Colour(colour) }).collect()
}
