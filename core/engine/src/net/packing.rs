//! The network as a browser downloads it: one rule set at a time, and only what a search reads.
//!
//! A search gives the same result with it as with the whole file, at a third of the size. Many patterns look the same to
//! one colour, so each distinct half of a row is sent once. A head's weights are sent as the whole numbers that the search
//! rounds them to.

use std::collections::HashMap;
use std::sync::OnceLock;

use gomoku_rules::{RuleSet, Stone};

use super::weights::weights_for;
use super::whole::{HIDDEN_WEIGHT_ONE, WEIGHT_ONE};
use super::{Head, Network};
use crate::pattern::PATTERNS;
use crate::simd::{CHANNELS, LANES};

/// For each set of weights, the name of its asset and a rule set that uses it.
const ASSETS: [(&str, RuleSet); 2] = [("network-five.bin", RuleSet::ExactFive), ("network-renju.bin", RuleSet::Renju)];
const COLOURS: [Stone; 2] = [Stone::Black, Stone::White];
/// Stands for a half that is written out here. Any other number counts, from 1, the halves that have been.
const NEW_HALF: u16 = 0;

/// One colour's channels of a row.
type Half = [i8; CHANNELS / 2];

/// The name and the contents of each asset that has a part of the shipped network.
pub fn network_assets() -> impl Iterator<Item = (&'static str, Vec<u8>)> {
    ASSETS.into_iter().map(|(name, rule)| (name, pack(&Network::shipped(), rule)))
}

/// The shipped weights for one rule set, from their asset.
pub(crate) fn fetched_network(rule: RuleSet) -> &'static Network {
    static FETCHED: [OnceLock<Network>; ASSETS.len()] = [const { OnceLock::new() }; _];
    let (name, _) = ASSETS[weights_for(rule)];
    FETCHED[weights_for(rule)].get_or_init(|| unpack(&gomoku_assets::fetch(name), rule).expect("the asset is whole"))
}

/// Where in a row a colour has the channel that is at this place in its [`Half`].
const fn channel(colour: Stone, place: usize) -> usize {
    (2 * (place / LANES) + colour as usize) * LANES + place % LANES
}

/// The weights that the search rounds, each with the whole number that stands for 1.
fn rounded_numbers(head: &mut Head) -> impl Iterator<Item = (&mut f32, f32)> {
    let first = head.hidden.weights.as_flattened_mut().iter_mut().map(|weight| (weight, HIDDEN_WEIGHT_ONE));
    let later = [
        head.deeper.weights.as_flattened_mut(),
        head.value.weights.as_flattened_mut(),
        head.order.weights.as_flattened_mut(),
    ];
    first.chain(later.into_iter().flatten().map(|weight| (weight, WEIGHT_ONE)))
}

/// The rest of a head, which is sent exactly.
fn exact_numbers(head: &mut Head) -> impl Iterator<Item = &mut f32> {
    let Head { hidden, deeper, value, order, bearings } = head;
    [&mut hidden.bias[..], &mut deeper.bias, &mut value.bias, &mut order.bias, bearings.as_flattened_mut()]
        .into_iter()
        .flatten()
}

/// All the low bytes and then all the high ones, which compress better apart.
fn byte_planes(numbers: &[u16]) -> impl Iterator<Item = u8> {
    (0..2).flat_map(move |plane| numbers.iter().map(move |number| number.to_le_bytes()[plane]))
}

/// Takes `count` numbers that were written as [`byte_planes`].
fn take_planes(bytes: &mut &[u8], count: usize) -> Option<Vec<u16>> {
    let (low, high) = bytes.split_off(..2 * count)?.split_at(count);
    Some(low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high])).collect())
}

fn take<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[u8; COUNT]> {
    bytes.split_off(..COUNT)?.try_into().ok()
}

/// A number for each half of each row, the new halves, the mixing weights, and the two heads.
fn pack(network: &Network, rule: RuleSet) -> Vec<u8> {
    let mut known: HashMap<Half, u16> = HashMap::new();
    let mut numbers = Vec::new();
    let mut halves = Vec::new();
    for pattern in 0..PATTERNS {
        for colour in COLOURS {
            let half: Half = std::array::from_fn(|place| network.row(rule, pattern)[channel(colour, place)]);
            if let Some(&number) = known.get(&half) {
                numbers.push(number);
            } else {
                numbers.push(NEW_HALF);
                halves.extend(half.map(i8::cast_unsigned));
                known.insert(half, known.len() as u16 + 1);
            }
        }
    }
    let mut bytes: Vec<u8> = byte_planes(&numbers).chain(halves).collect();
    bytes.extend(network.mixing.clone().numbers().flat_map(|number| number.to_le_bytes()));
    for side in COLOURS {
        let mut head = network.head(rule, side).clone();
        let rounded: Vec<u16> =
            rounded_numbers(&mut head).map(|(weight, one)| ((*weight * one).round() as i16).cast_unsigned()).collect();
        bytes.extend(byte_planes(&rounded));
        bytes.extend(exact_numbers(&mut head).flat_map(|number| number.to_le_bytes()));
    }
    bytes
}

/// A network that knows only this rule set, or `None` if the bytes are not what [`pack`] gives.
fn unpack(mut bytes: &[u8], rule: RuleSet) -> Option<Network> {
    let mut network = Network::default();
    let mut known: Vec<Half> = Vec::new();
    for (at, number) in take_planes(&mut bytes, 2 * PATTERNS)?.into_iter().enumerate() {
        let half = if number == NEW_HALF {
            known.push(take(&mut bytes)?.map(u8::cast_signed));
            known.last()?
        } else {
            known.get(usize::from(number) - 1)?
        };
        let row = network.row_mut(rule, at / 2);
        for (place, &weight) in half.iter().enumerate() {
            row[channel(COLOURS[at % 2], place)] = weight;
        }
    }
    for number in network.mixing.numbers() {
        *number = i16::from_le_bytes(take(&mut bytes)?);
    }
    for side in COLOURS {
        let head = network.head_mut(rule, side);
        let rounded = take_planes(&mut bytes, rounded_numbers(head).count())?;
        for ((weight, one), whole) in rounded_numbers(head).zip(rounded) {
            *weight = f32::from(whole.cast_signed()) / one;
        }
        for number in exact_numbers(head) {
            *number = f32::from_le_bytes(take(&mut bytes)?);
        }
    }
    bytes.is_empty().then_some(network)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::{Engine, Limits, Options, bench};

    #[test]
    fn a_search_is_the_same_with_the_packed_network() {
        let limits = Limits { nodes: Some(2000), ..Limits::default() };
        let options = Options { table_bytes: 1 << 20, ..Options::ONE_THREAD };
        for (index, (_, rule)) in ASSETS.into_iter().enumerate() {
            assert_eq!(weights_for(rule), index);
            let unpacked = Arc::new(unpack(&pack(&Network::shipped(), rule), rule).unwrap());
            let games: Vec<_> = bench::games().filter(|game| game.rule() == rule).collect();
            assert!(!games.is_empty());
            for game in games {
                let analyse =
                    |network| Engine::with_network(options, network).analyse(&game, limits, &AtomicBool::new(false));
                assert_eq!(analyse(unpacked.clone()), analyse(Network::shipped()));
            }
        }
    }

    #[test]
    fn a_packed_network_of_the_wrong_length_is_refused() {
        let mut bytes = pack(&Network::shipped(), RuleSet::Renju);
        assert!(unpack(&bytes[..bytes.len() - 1], RuleSet::Renju).is_none());
        assert!(unpack(&[], RuleSet::Renju).is_none());
        bytes.push(0);
        assert!(unpack(&bytes, RuleSet::Renju).is_none());
    }
}
