//! The notes of a tree as they are read, packed in one buffer. A library labels nearly every one of millions of moves, and
//! a [`Notes`] for each would take ten times the memory.

use std::io::{self, BufRead, Write};
use std::iter::successors;

use gomoku_rules::{Point, Stone};

use super::{NodeId, Notes};
use crate::{By, Ending};

/// One addition to a node's [`Notes`].
#[derive(Clone, Copy)]
pub enum Annotation<'a> {
    /// A paragraph of the comment.
    Comment(&'a str),
    Label(Point, &'a str),
    SetUp(Point, Option<Stone>),
    ToMove(Stone),
    Swap,
    Offer(Point),
    Result(Ending),
}

// The first byte of a packed annotation. That of a label, the commonest, is its point's index. Files store these.
const COMMENT: u8 = 240;
const ADD_BLACK: u8 = 241;
const ADD_WHITE: u8 = 242;
const TAKE_OFF: u8 = 243;
const BLACK_TO_MOVE: u8 = 244;
const WHITE_TO_MOVE: u8 = 245;
const SWAP: u8 = 246;
const OFFER: u8 = 247;
const RESULT: u8 = 248;
/// Ends a text: UTF-8 never has this byte.
pub(super) const END: u8 = 255;

/// A result is packed as its place here.
const ENDINGS: [Ending; 7] = [
    Ending::DRAW,
    Ending::won_by(Stone::Black),
    Ending::won_by(Stone::White),
    Ending { winner: Some(Stone::Black), by: Some(By::Resignation) },
    Ending { winner: Some(Stone::White), by: Some(By::Resignation) },
    Ending { winner: Some(Stone::Black), by: Some(By::Time) },
    Ending { winner: Some(Stone::White), by: Some(By::Time) },
];

pub(super) fn next_byte(bytes: &mut impl BufRead) -> io::Result<u8> {
    let mut byte = [0];
    bytes.read_exact(&mut byte).map(|()| byte[0])
}

impl<'a> Annotation<'a> {
    pub(super) fn add_to(self, notes: &mut Notes) {
        match self {
            Self::Comment(text) => {
                if !notes.comment.is_empty() {
                    notes.comment.push('\n');
                }
                notes.comment.push_str(text);
            }
            Self::Label(point, text) => notes.labels.push((point, text.to_owned())),
            Self::SetUp(point, stone) => notes.setup.push((point, stone)),
            Self::ToMove(stone) => notes.to_move = Some(stone),
            Self::Swap => notes.swapped = true,
            Self::Offer(point) => notes.offers.push(point),
            Self::Result(ending) => notes.result = Some(ending),
        }
    }

    /// Those that add up to some notes.
    pub(super) fn all_of(notes: &'a Notes) -> impl Iterator<Item = Self> {
        let Notes { comment, labels, setup, to_move, swapped, offers, result } = notes;
        let comment = (!comment.is_empty()).then_some(Self::Comment(comment));
        let labels = labels.iter().map(|(point, text)| Self::Label(*point, text));
        let setup = setup.iter().map(|&(point, stone)| Self::SetUp(point, stone));
        let flags =
            to_move.map(Self::ToMove).into_iter().chain(swapped.then_some(Self::Swap)).chain(result.map(Self::Result));
        labels.chain(comment).chain(setup).chain(flags).chain(offers.iter().copied().map(Self::Offer))
    }

    /// The next one in a stream, by way of `packed`, or `None` at an [`END`].
    pub(super) fn read(stream: &mut impl BufRead, packed: &'a mut Vec<u8>) -> io::Result<Option<Self>> {
        packed.clear();
        packed.push(next_byte(stream)?);
        match (packed[0], Self::length(packed)) {
            (END, _) => return Ok(None),
            (_, Some(1)) => {}
            (_, Some(_)) => packed.push(next_byte(stream)?),
            (_, None) => _ = stream.read_until(END, packed)?,
        }
        Self::unpack(packed).map(Some).ok_or_else(|| io::ErrorKind::InvalidData.into())
    }

    pub(super) fn write(self, out: &mut impl Write) -> io::Result<()> {
        let index = |point: Point| point.index() as u8;
        let mut with_text =
            |first, text: &str| [&[first], text.as_bytes(), &[END]].iter().try_for_each(|it| out.write_all(it));
        match self {
            Self::Comment(text) => with_text(COMMENT, text),
            Self::Label(point, text) => with_text(index(point), text),
            Self::SetUp(point, Some(Stone::Black)) => out.write_all(&[ADD_BLACK, index(point)]),
            Self::SetUp(point, Some(Stone::White)) => out.write_all(&[ADD_WHITE, index(point)]),
            Self::SetUp(point, None) => out.write_all(&[TAKE_OFF, index(point)]),
            Self::ToMove(Stone::Black) => out.write_all(&[BLACK_TO_MOVE]),
            Self::ToMove(Stone::White) => out.write_all(&[WHITE_TO_MOVE]),
            Self::Swap => out.write_all(&[SWAP]),
            Self::Offer(point) => out.write_all(&[OFFER, index(point)]),
            Self::Result(ending) => {
                // Only a draw with a way of winning is not listed, and it is a draw.
                let place = ENDINGS.iter().position(|&listed| listed == ending).unwrap_or(0);
                out.write_all(&[RESULT, place as u8])
            }
        }
    }

    fn pack(self, bytes: &mut Vec<u8>) {
        self.write(bytes).expect("a vector takes anything");
    }

    /// The length of the annotation with which `bytes` start, unless it is a text that goes on past them.
    fn length(bytes: &[u8]) -> Option<usize> {
        match *bytes.first()? {
            ADD_BLACK | ADD_WHITE | TAKE_OFF | OFFER | RESULT => Some(2),
            BLACK_TO_MOVE | WHITE_TO_MOVE | SWAP => Some(1),
            _ => bytes.iter().position(|&byte| byte == END).map(|end| end + 1),
        }
    }

    /// The annotation with which `bytes` start, unless its point is off the board.
    fn unpack(bytes: &'a [u8]) -> Option<Self> {
        let point = |at: usize| Point::from_index(bytes[at].into());
        let text = || bytes[1..].utf8_chunks().next().map_or("", |until_end| until_end.valid());
        Some(match bytes[0] {
            COMMENT => Self::Comment(text()),
            ADD_BLACK => Self::SetUp(point(1)?, Some(Stone::Black)),
            ADD_WHITE => Self::SetUp(point(1)?, Some(Stone::White)),
            TAKE_OFF => Self::SetUp(point(1)?, None),
            BLACK_TO_MOVE => Self::ToMove(Stone::Black),
            WHITE_TO_MOVE => Self::ToMove(Stone::White),
            SWAP => Self::Swap,
            OFFER => Self::Offer(point(1)?),
            RESULT => Self::Result(*ENDINGS.get(usize::from(bytes[1]))?),
            _ => Self::Label(point(0)?, text()),
        })
    }
}

/// Annotations that come in order share an entry until they have this many bytes.
const RUN_BYTES: usize = 64;

/// Whose an annotation is, and where it starts.
type Entry = (NodeId, u32);

/// Most annotations come in the order of their nodes, and then need no [`Entry`] each, which would outweigh a short comment.
#[derive(Debug, Clone, Default)]
pub struct Annotations {
    /// Each annotation after a byte that says how far its node is from the one before.
    in_order: Vec<u8>,
    /// Places in `in_order` to start from.
    runs: Vec<Entry>,
    /// The last node in `in_order`.
    last: u32,
    /// Annotations for nodes that had been passed, which is how a library labels its moves.
    late: Vec<u8>,
    late_entries: Vec<Entry>,
}

impl Annotations {
    pub fn push(&mut self, node: NodeId, annotation: Annotation<'_>) {
        let Some(gap) = node.0.checked_sub(self.last) else {
            self.late_entries.push((node, self.late.len() as u32));
            return annotation.pack(&mut self.late);
        };
        let has_room = self.runs.last().is_some_and(|&(_, start)| self.in_order.len() < start as usize + RUN_BYTES);
        let gap = u8::try_from(gap).ok().filter(|_| has_room).unwrap_or_else(|| {
            self.runs.push((node, self.in_order.len() as u32));
            0
        });
        self.last = node.0;
        self.in_order.push(gap);
        annotation.pack(&mut self.in_order);
    }

    /// Makes room for the notes in a stream of this length. If the system refuses, the lists grow as they are filled.
    pub fn reserve(&mut self, stream_bytes: usize) {
        // Two bytes of GBK become three of UTF-8.
        let text_bytes = stream_bytes + stream_bytes / 2;
        let _ = self.in_order.try_reserve_exact(text_bytes);
        let _ = self.runs.try_reserve_exact(text_bytes / RUN_BYTES);
        let _ = self.late.try_reserve_exact(stream_bytes);
        // A move with a label takes at least six bytes of a library.
        let _ = self.late_entries.try_reserve_exact(stream_bytes / 6);
    }

    pub fn shrink_to_fit(&mut self) {
        self.in_order.shrink_to_fit();
        self.runs.shrink_to_fit();
        self.late.shrink_to_fit();
        self.late_entries.shrink_to_fit();
    }

    pub const fn bytes(&self) -> usize {
        self.in_order.len() + self.late.len()
    }

    /// Makes them ready for [`Annotations::between`], and gives the last node that has any.
    pub fn sort(&mut self) -> Option<NodeId> {
        self.late_entries.sort_unstable();
        (!self.runs.is_empty()).then_some(NodeId(self.last))
    }

    /// Those of the nodes numbered from `first` up to, but not including, `end`. A node's come in the order of writing.
    pub fn between(&self, first: u32, end: u32) -> impl Iterator<Item = (NodeId, Annotation<'_>)> {
        let late = &self.late_entries[self.late_entries.partition_point(|(node, _)| node.0 < first)..];
        let late = late.iter().take_while(move |(node, _)| node.0 < end);
        let runs = self.runs.partition_point(|(node, _)| node.0 < first).saturating_sub(1)..self.runs.len();
        let in_order = runs.flat_map(|run| self.run(run)).skip_while(move |(node, _)| node.0 < first);
        let in_order = in_order.take_while(move |(node, _)| node.0 < end);
        let packed = in_order.chain(late.map(|&(node, start)| (node, &self.late[start as usize..])));
        packed.map(|(node, bytes)| (node, Annotation::unpack(bytes).expect("an annotation was packed here")))
    }

    /// Its annotations, still packed. Only the last can be long, and that one is never measured.
    fn run(&self, place: usize) -> impl Iterator<Item = (NodeId, &[u8])> {
        let (first, start) = self.runs[place];
        let end = self.runs.get(place + 1).map_or(self.in_order.len(), |&(_, next)| next as usize);
        let bytes = &self.in_order[start as usize..end];
        let starts = successors(Some((first, 0)), move |&(node, at): &(NodeId, usize)| {
            let next = at + 1 + Annotation::length(&bytes[at + 1..bytes.len().min(RUN_BYTES + 1)])?;
            Some((NodeId(node.0 + u32::from(*bytes.get(next)?)), next))
        });
        starts.map(|(node, at)| (node, &bytes[at + 1..]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_node_gets_its_own_jots_back_in_order_however_they_came() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut annotations, mut expected, mut node) = (Annotations::default(), vec![Notes::default(); 40_000], 0_u32);
        for _ in 0..3000 {
            node += [0, 1, 1, 1, 2, rng.u32(..20) / 19 * rng.u32(250..260)][rng.usize(..6)];
            let owner = node.saturating_sub(rng.u32(..5) / 4 * rng.u32(..30));
            let (text, point) = ("好a".repeat(rng.usize(..4).pow(3)), Point::from_index(rng.usize(..225)).unwrap());
            let choices = [
                Annotation::Comment(&text),
                Annotation::Label(point, &text),
                Annotation::SetUp(point, None),
                Annotation::Offer(point),
                Annotation::Swap,
            ];
            let annotation = choices[rng.usize(..choices.len())];
            annotations.push(NodeId(owner), annotation);
            annotation.add_to(&mut expected[owner as usize]);
        }
        assert_eq!(
            annotations.sort().map(|last| last.0 as usize),
            expected.iter().rposition(|notes| !notes.is_empty())
        );
        for (node, expected) in (0..=node).zip(expected) {
            let mut notes = Notes::default();
            annotations.between(node, node + 1).for_each(|(_, annotation)| annotation.add_to(&mut notes));
            assert_eq!(notes, expected, "{node}");
        }
    }
}
