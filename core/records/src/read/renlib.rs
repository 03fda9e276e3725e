//! RenLib libraries: a tree of two-byte nodes, depth first.

use std::borrow::Cow;

use encoding_rs::Encoding;
use gomoku_rules::{Move, RuleSet};

use super::{Omissions, Progress, encoding};
use crate::tree::{Annotation, Builder, MAX_DEPTH};
use crate::{Cause, Error, Info, Place, Record, grid};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const NO_CHILD: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const EXTENDED: u8 = 0x01;
/// In the second byte of the extension.
const LABEL: u8 = 0x01;

/// Parts a comment's heading from the rest.
const HEADING_END: char = '\u{8}';

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// The oldest libraries have no header, and start at the centre.
pub fn may_be_old(bytes: &[u8]) -> bool {
    bytes.first() == Some(&CENTRE) && bytes.contains(&0)
}

pub fn read(bytes: &[u8], left_out: &mut Omissions, progress: &mut Progress) -> Result<Record, Error> {
    let first = if has_header(bytes) { HEADER } else { 0 };
    if bytes.len() == first {
        return Err(Cause::NoMoves.into());
    }
    let mut nodes = Nodes { bytes, at: first };
    let encoding = code_page(nodes.clone());
    let mut builder = Builder::with_room_for(bytes.len());
    // The depths at which a sibling is still to come.
    let mut waiting = Vec::new();
    let mut in_main_line = true;
    // Merging libraries leaves a few variations that play on a stone, which must not cost the million others. While
    // one is passed over, this is how many siblings were waiting at its start.
    let mut unplayable = None;
    loop {
        let at = nodes.at;
        progress.reach(at, bytes.len())?;
        let node = nodes.next().ok_or(Cause::Truncated.at(Place::Byte(bytes.len())))?;
        if node.flags & HAS_SIBLING != 0 {
            if waiting.len() > MAX_DEPTH {
                return Err(Cause::TooDeep { limit: MAX_DEPTH }.at(Place::Byte(at)));
            }
            waiting.push(builder.depth());
        }
        let next = node.next_move().map_err(|cause| cause.at(Place::Byte(at)))?;
        if let Some(point) = next.point().filter(|&point| builder.is_taken(point))
            && !(in_main_line || node.is_only_label() || unplayable.is_some())
        {
            unplayable = Some(waiting.len());
            left_out.add_variation(Cause::Occupied(point).at(Place::Byte(at)));
        }
        if unplayable.is_none() {
            node.add_to(&mut builder, next, at == first, encoding)?;
        }
        if node.flags & NO_CHILD != 0 {
            in_main_line = false;
            unplayable.take_if(|before| *before == waiting.len());
            let Some(depth) = waiting.pop() else { break };
            builder.climb_to(depth);
        }
    }
    // File transfers pad with zeros or Ctrl-Z. Anything else is moves that the flags have lost.
    if let Some(extra) = bytes[nodes.at..].iter().position(|byte| !b"\0\x1a\r\n".contains(byte)) {
        let at = nodes.at + extra;
        return Err(Cause::Unexpected(format!("{:#04x}", bytes[at])).at(Place::Byte(at)));
    }
    // RenLib is a renju program.
    Ok(Record { info: Info { rule: Some(RuleSet::Renju), ..Info::default() }, tree: builder.finish() })
}

/// One label is too short to tell an encoding by, so many are judged together.
fn code_page(nodes: Nodes) -> &'static Encoding {
    let mut sample = Vec::new();
    for node in nodes {
        let comment = if node.flags & OLD_COMMENT == 0 { node.comment } else { &[] };
        for text in [comment, node.label].into_iter().filter(|text| !text.is_ascii()) {
            sample.extend_from_slice(text);
            sample.push(b'\n');
        }
        if sample.len() > encoding::SAMPLE {
            break;
        }
    }
    encoding::choose(&sample, None)
}

struct Node<'a> {
    position: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl Node<'_> {
    fn next_move(&self) -> Result<Move, Cause> {
        if self.position == 0 {
            return Ok(Move::Pass);
        }
        let point = (self.position & 0x0f).checked_sub(1).and_then(|x| grid::point(x, self.position >> 4));
        point.map(Move::Place).ok_or_else(|| Cause::OffBoard(format!("{:#04x}", self.position)))
    }

    const fn is_only_label(&self) -> bool {
        self.flags & (NO_MOVE | NO_CHILD) == NO_MOVE | NO_CHILD
    }

    fn add_to(
        &self,
        builder: &mut Builder,
        next: Move,
        is_first: bool,
        encoding: &'static Encoding,
    ) -> Result<(), Error> {
        // A label is seen before its move is played, so it belongs to the parent's position.
        if let (Move::Place(point), [_, ..]) = (next, self.label) {
            builder.annotate(Annotation::Label(point, &encoding::decode(self.label, encoding)));
        }
        let is_root = is_first && next == Move::Pass;
        if !is_root && !self.is_only_label() {
            builder.play(next)?;
        }
        if !self.comment.is_empty() {
            let is_old = self.flags & OLD_COMMENT != 0;
            let text = if is_old { seven_bit(self.comment) } else { encoding::decode(self.comment, encoding) };
            builder.comment(text.replace(HEADING_END, "\n").trim());
        }
        Ok(())
    }
}

/// Old comments are in the Swedish variant of ASCII.
fn seven_bit(bytes: &[u8]) -> Cow<'static, str> {
    let letter = |byte: &u8| match byte & 0x7f {
        b'[' => 'Ä',
        b'\\' => 'Ö',
        b']' => 'Å',
        b'{' => 'ä',
        b'|' => 'ö',
        b'}' => 'å',
        ascii => char::from(ascii),
    };
    bytes.iter().map(letter).filter(|c| !"\0\r".contains(*c)).collect()
}

/// Ends where the bytes run out, even in the middle of a node.
#[derive(Clone)]
struct Nodes<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Nodes<'a> {
    fn pair(&mut self) -> Option<[u8; 2]> {
        let pair = *self.bytes.get(self.at..)?.first_chunk()?;
        self.at += 2;
        Some(pair)
    }

    /// Text up to and including its last byte, which may be followed by one of padding.
    fn text(&mut self, is_last: impl Fn(u8) -> bool) -> Option<&'a [u8]> {
        let rest = &self.bytes[self.at..];
        let length = rest.iter().position(|&byte| is_last(byte))? + 1;
        self.at += length.next_multiple_of(2).min(rest.len());
        Some(rest[..length].strip_suffix(&[0]).unwrap_or(&rest[..length]))
    }
}

impl<'a> Iterator for Nodes<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let [position, flags] = self.pair()?;
        let has_label = flags & EXTENDED != 0 && self.pair()?[1] & LABEL != 0;
        let comment = if flags & OLD_COMMENT != 0 {
            // RenLib ends these by setting the top bit of the last letter.
            self.text(|byte| byte == 0 || !byte.is_ascii())?
        } else if flags & COMMENT != 0 {
            self.text(|byte| byte == 0)?
        } else {
            &[]
        };
        let label = if has_label { self.text(|byte| byte == 0)? } else { &[] };
        Some(Node { position, flags, comment, label })
    }
}
