//! .pos: a count, then a byte for each move.

use gomoku_rules::SIZE;

use crate::tree::Builder;
use crate::{Cause, Error, Record, grid};

pub fn may_be(bytes: &[u8]) -> bool {
    matches!(bytes, [count @ 1..=225, moves @ ..] if moves.len() == usize::from(*count))
}

pub fn read(bytes: &[u8]) -> Result<Record, Error> {
    let mut builder = Builder::new();
    for &byte in bytes.iter().skip(1) {
        let point = grid::point(byte % SIZE, byte / SIZE);
        builder.play(point.ok_or_else(|| builder.refuse(Cause::OffBoard(format!("{byte:#04x}"))))?.into())?;
    }
    Ok(Record { tree: builder.finish(), ..Record::default() })
}
