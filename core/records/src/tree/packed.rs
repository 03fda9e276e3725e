//! A tree as a short text, in which the app saves a library and passes any tree between workers. It is written and read as
//! a stream, because the largest tree alone fills most of the memory that reading a record may take.
//!
//! The text is Base64 of a zlib stream. That holds the nodes depth first: each has a byte of flags, then its move if it has
//! one, then any [`Annotation`]s with an [`END`] after the last. Files store it, so it is a format.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use base64::engine::general_purpose::STANDARD;
use base64::read::DecoderReader;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use gomoku_rules::{Move, POINTS, Point, Stone};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::annotations::{END, next_byte};
use super::{Annotation, Builder, NodeId, Tree};

const HAS_CHILD: u8 = 1;
const HAS_SIBLING: u8 = 2;
const HAS_MOVE: u8 = 4;
const IS_WHITE: u8 = 8;
const HAS_NOTES: u8 = 16;
/// A point's code is its index.
const PASS: u8 = POINTS as u8;
const LONG_TEXT: usize = 100_000;
/// The most of a stream for which room is made in advance. The largest library that can be imported fits.
const MOST_MEASURED: u64 = 80 << 20;

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&fmt::from_fn(|text| write(self, Text(text)).map_err(|_| fmt::Error)))
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Uncopied<'a>(#[serde(borrow)] Cow<'a, str>);

        let Uncopied(text) = Uncopied::deserialize(deserializer)?;
        unpack(&text).map_err(|cause| de::Error::custom(format!("its moves cannot be unpacked: {cause}")))
    }
}

/// A long text is measured first, so that its tree is built in one place.
fn unpack(text: &str) -> io::Result<Tree> {
    let stream = || BufReader::new(ZlibDecoder::new(DecoderReader::new(text.as_bytes(), &STANDARD)));
    let builder = if text.len() > LONG_TEXT {
        let length = io::copy(&mut stream().take(MOST_MEASURED), &mut io::sink())?;
        Builder::with_room_for(length as usize)
    } else {
        Builder::new()
    };
    read(&mut stream(), builder)
}

/// Takes bytes that are ASCII.
struct Text<W>(W);

impl<W: fmt::Write> Write for Text<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_str(str::from_utf8(bytes).map_err(io::Error::other)?).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write(tree: &Tree, text: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(ZlibEncoder::new(EncoderWriter::new(text, &STANDARD), Compression::fast()));
    let mut waiting = vec![NodeId::ROOT];
    while let Some(id) = waiting.pop() {
        let (sibling, child, play, notes) = (tree.next_sibling(id), tree.first_child(id), tree.play(id), tree.peek(id));
        let flags = [
            (HAS_CHILD, child.is_some()),
            (HAS_SIBLING, sibling.is_some()),
            (HAS_MOVE, play.is_some()),
            (IS_WHITE, matches!(play, Some((Stone::White, _)))),
            (HAS_NOTES, notes.is_some()),
        ];
        out.write_all(&[flags.into_iter().map(|(flag, is_on)| flag * u8::from(is_on)).sum()])?;
        out.write_all(play.map(|(_, next)| next.point().map_or(PASS, |point| point.index() as u8)).as_slice())?;
        if let Some(notes) = notes {
            Annotation::all_of(&notes).try_for_each(|annotation| annotation.write(&mut out))?;
            out.write_all(&[END])?;
        }
        waiting.extend(sibling);
        waiting.extend(child);
    }
    out.into_inner()?.finish()?.finish().map(drop)
}

fn read(bytes: &mut impl BufRead, mut builder: Builder) -> io::Result<Tree> {
    let mut annotation = Vec::new();
    // The depths of the nodes that are owed another child.
    let mut unfinished = Vec::new();
    let mut flags = next_byte(bytes)?;
    loop {
        while flags & HAS_NOTES != 0
            && let Some(annotation) = Annotation::read(bytes, &mut annotation)?
        {
            match annotation {
                Annotation::SetUp(point, stone) => builder.set_up(point, stone),
                annotation => builder.annotate(annotation),
            }
        }
        if flags & HAS_CHILD == 0 {
            let Some(depth) = unfinished.pop() else { break };
            builder.climb_to(depth);
        }
        flags = next_byte(bytes)?;
        unfinished.extend((flags & HAS_SIBLING != 0).then(|| builder.depth()));
        let stone = if flags & IS_WHITE == 0 { Stone::Black } else { Stone::White };
        let code = (flags & HAS_MOVE != 0).then(|| next_byte(bytes)).transpose()?;
        let next = code.map(|code| Point::from_index(code.into()).map_or(Move::Pass, Move::Place));
        builder.descend(next.map(|next| (stone, next))).map_err(io::Error::other)?;
    }
    // Reading to the end checks the stream's sum.
    if bytes.fill_buf()?.is_empty() { Ok(builder.finish()) } else { Err(io::ErrorKind::InvalidData.into()) }
}
