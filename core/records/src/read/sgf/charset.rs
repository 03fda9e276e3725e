//! How the bytes of SGF's values become text.

use std::borrow::Cow;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8};

use crate::read::encoding;

/// An encoding, as the scanner uses it.
pub trait Charset {
    /// Gives text with `\n` at the end of its lines. Bytes that mean nothing become U+FFFD.
    fn decode<'a>(&'static self, bytes: &'a [u8]) -> Cow<'a, str>;

    /// Whether a byte starts a character whose second byte may look like ASCII.
    fn is_lead(&'static self, byte: u8) -> bool;
}

/// UTF-8 alone. A program that reads only its own files does without the tables of every other [`Encoding`], which are
/// an eighth of the browser's first download.
pub struct Utf8;

impl Charset for Utf8 {
    fn decode<'a>(&'static self, bytes: &'a [u8]) -> Cow<'a, str> {
        encoding::with_line_feeds(String::from_utf8_lossy(bytes))
    }

    fn is_lead(&'static self, _: u8) -> bool {
        false
    }
}

impl Charset for Encoding {
    fn decode<'a>(&'static self, bytes: &'a [u8]) -> Cow<'a, str> {
        encoding::decode(bytes, self)
    }

    /// A single-byte encoding is only ever a guess, so it gets the same care as a double-byte one.
    fn is_lead(&'static self, byte: u8) -> bool {
        let is_katakana = self == SHIFT_JIS && (0xa1..=0xdf).contains(&byte);
        byte > 0x80 && self != UTF_8 && !is_katakana
    }
}
