//! Formats that are recognised only so that they are refused by name, and never taken for another.

use super::psq::is_separator;
use crate::Cause;

pub const GOMOTUR_BOARD: Cause = Cause::BoardSize { columns: 20, rows: 20 };
pub const PENTE_ORG_BOARD: Cause = Cause::BoardSize { columns: 19, rows: 19 };

const LZ4_FRAME: &[u8] = b"\x04\x22\x4d\x18";
/// A frame's header alone is longer than a .pos file that starts with the same bytes.
const LZ4_HEADER: usize = 7;
/// Gomotur's two names, and a title or so above them.
const MOST_NAME_LINES: usize = 6;

/// Whether it is Rapfi's or Yixin-Board's .db: an LZ4 frame, or a count and then a key of a rule, a size and stones.
pub fn is_position_database(bytes: &[u8]) -> bool {
    if bytes.starts_with(LZ4_FRAME) {
        return bytes.len() >= LZ4_HEADER;
    }
    let Some((count, mut records)) = bytes.split_first_chunk() else { return false };
    // A key may be empty.
    while let [0, 0, rest @ ..] = records {
        records = rest;
    }
    let &[key_length, 0 | 1, 0..=2, width, height, ..] = records else { return false };
    let is_size = matches!((width, height), (0, 0) | (5..=32, 5..=32));
    (1..=bytes.len()).contains(&(u32::from_le_bytes(*count) as usize)) && key_length % 2 == 1 && is_size
}

/// Whether it is Gomotur's .rec: two names, and then `x,y,milliseconds` on each line.
pub fn is_gomotur(text: &str) -> bool {
    let fields = |line| str::split(line, is_separator).filter(|field| !field.is_empty());
    let is_move = |line| match fields(line).take(4).map(str::parse::<u32>).collect::<Vec<_>>()[..] {
        [Ok(x), Ok(y)] | [Ok(x), Ok(y), Ok(_)] => x.max(y) <= 20,
        _ => false,
    };
    let is_status = |line| fields(line).all(|field| field.parse::<i32>().is_ok());
    let lines = text.lines().filter(|line| !line.trim_start_matches(is_separator).is_empty());
    let names = lines.clone().take(MOST_NAME_LINES + 1).position(is_move);
    names.is_some_and(|names| names >= 2 && lines.skip(names).all(is_status))
}

/// Whether a tag or a line shows that its game is from Pente.org, whose letters skip I and would name other points here.
pub fn names_pente_org(text: &str) -> bool {
    let has = |sign: &[u8]| text.as_bytes().windows(sign.len()).any(|window| window.eq_ignore_ascii_case(sign));
    has(b"pente.org") || has(b"Player 1 Name")
}
