//! The network's numbers, and the file that holds them.

use std::sync::{Arc, LazyLock, OnceLock};

use gomoku_rules::{RuleSet, Stone};

use super::whole::WholeHead;
use super::{BEARINGS, HIDDEN};
use crate::pattern::PATTERNS;
use crate::simd::{CHANNELS, Mixing, Rows};

/// The last byte is the version of the format.
const MAGIC: &[u8; 8] = b"GMKNET\0\x03";

/// A dense layer.
#[derive(Clone)]
#[repr(C, align(32))]
pub struct Layer<const IN: usize, const OUT: usize> {
    /// By input, then by output.
    pub weights: [[f32; OUT]; IN],
    /// By output.
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Default for Layer<IN, OUT> {
    fn default() -> Self {
        Self { weights: [[0.0; OUT]; IN], bias: [0.0; OUT] }
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.bias)
    }
}

/// The layers for one side to move. In each part, the mover's channels come first.
#[derive(Clone, Default)]
pub struct Head {
    /// From the totals to the hidden units.
    pub hidden: Layer<CHANNELS, HIDDEN>,
    /// From the hidden units to as many more, which are added to them for the value.
    pub deeper: Layer<HIDDEN, HIDDEN>,
    /// To the logarithm of the odds of winning, and its *spread*: how far from that a search is likely to end up.
    pub value: Layer<HIDDEN, 2>,
    /// From the hidden units to the weight of each channel in a move's ordering score.
    pub order: Layer<HIDDEN, CHANNELS>,
    /// Added to an ordering score for the move's bearing from the last move and the one before.
    pub bearings: [[f32; BEARINGS]; 2],
}

impl Head {
    /// Every number, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = self.hidden.numbers().chain(self.deeper.numbers()).chain(self.value.numbers());
        layers.chain(self.order.numbers()).chain(self.bearings.as_flattened_mut())
    }
}

/// Why some bytes are not a network.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    /// They are something else, or another version.
    #[error("not a network file of version {}", MAGIC[7])]
    Format,
    /// They are cut short or run on.
    #[error("the network file has the wrong length")]
    Length,
}

/// Which of the two sets of weights plays under a rule set. Freestyle has none of its own: it differs from `exact-five`
/// only in rows of six, and the search sees those for itself.
pub(super) const fn weights_for(rule: RuleSet) -> usize {
    matches!(rule, RuleSet::Renju) as usize
}

/// Weights for every rule set. The default is all zeros: it knows nothing.
#[derive(Clone)]
pub struct Network {
    rows: [Rows; 2],
    /// How cells hear of each other.
    pub mixing: Mixing,
    /// By rule set, then by side to move.
    heads: Vec<Head>,
    /// The same, made when a search first needs them.
    whole_heads: [OnceLock<Box<WholeHead>>; 4],
}

impl Default for Network {
    fn default() -> Self {
        let (rows, mixing, whole_heads) = Default::default();
        Self { rows, mixing, heads: vec![Head::default(); 4], whole_heads }
    }
}

impl Network {
    /// The weights that the engine ships with.
    ///
    /// # Panics
    /// If the program was built with a damaged `network.bin`.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(include_bytes!("../../network.bin")).expect("the shipped network is whole"))
        });
        SHIPPED.clone()
    }

    #[inline]
    pub(crate) fn rows(&self, rule: RuleSet) -> &Rows {
        &self.rows[weights_for(rule)]
    }

    /// The layers used when `side` is to move.
    pub fn head(&self, rule: RuleSet, side: Stone) -> &Head {
        &self.heads[2 * weights_for(rule) + side as usize]
    }

    pub(super) fn whole_head(&self, rule: RuleSet, side: Stone) -> &WholeHead {
        self.whole_heads[2 * weights_for(rule) + side as usize]
            .get_or_init(|| WholeHead::new(self.head(rule, side), side).into())
    }

    /// The row of a pattern. In each part, Black's channels come first.
    pub fn row(&self, rule: RuleSet, pattern: usize) -> &[i8; CHANNELS] {
        &self.rows(rule).0[..PATTERNS][pattern].0
    }

    /// As [`Network::row`], to change it.
    pub fn row_mut(&mut self, rule: RuleSet, pattern: usize) -> &mut [i8; CHANNELS] {
        &mut self.rows[weights_for(rule)].0[..PATTERNS][pattern].0
    }

    /// As [`Network::head`], to change it.
    pub fn head_mut(&mut self, rule: RuleSet, side: Stone) -> &mut Head {
        self.whole_heads = Default::default();
        &mut self.heads[2 * weights_for(rule) + side as usize]
    }

    /// The file: a signature, the rows, the mixing weights and the heads, all little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(self.rows.iter().flat_map(|rows| &rows.0[..PATTERNS]).flat_map(|row| row.0.map(|n| n as u8)));
        bytes.extend(self.mixing.clone().numbers().flat_map(|number| number.to_le_bytes()));
        bytes.extend(self.heads.clone().iter_mut().flat_map(Head::numbers).flat_map(|number| number.to_le_bytes()));
        bytes
    }

    /// The inverse of [`Network::to_bytes`].
    ///
    /// # Errors
    /// If the bytes are not a whole network of this version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let body = bytes.strip_prefix(MAGIC).ok_or(BadWeights::Format)?;
        let (rows, rest) = body.split_at_checked(2 * PATTERNS * CHANNELS).ok_or(BadWeights::Length)?;
        let (mixing, heads) = rest.split_at_checked(size_of::<Mixing>()).ok_or(BadWeights::Length)?;
        let mut network = Self::default();
        if heads.len() != 4 * network.heads.iter_mut().flat_map(Head::numbers).count() {
            return Err(BadWeights::Length);
        }
        for (row, &bytes) in network.rows.iter_mut().flat_map(|rows| &mut rows.0[..PATTERNS]).zip(rows.as_chunks().0) {
            row.0 = bytemuck::must_cast::<[u8; CHANNELS], _>(bytes);
        }
        for (number, &bytes) in network.mixing.numbers().zip(mixing.as_chunks().0) {
            *number = i16::from_le_bytes(bytes);
        }
        for (number, &bytes) in network.heads.iter_mut().flat_map(Head::numbers).zip(heads.as_chunks().0) {
            *number = f32::from_le_bytes(bytes);
        }
        Ok(network)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_round_trips_and_damage_is_named() {
        let bytes = include_bytes!("../../network.bin");
        assert!(Network::shipped().to_bytes() == bytes);
        assert!(bytes.len() < 2_000_000);
        assert_eq!(Network::from_bytes(&bytes[..bytes.len() - 1]).err(), Some(BadWeights::Length));
        assert_eq!(Network::from_bytes(&bytes[..100]).err(), Some(BadWeights::Length));
        assert_eq!(Network::from_bytes(b"GMKNET\0\x01").err(), Some(BadWeights::Format));
    }
}
