//! Splits SGF into brackets, nodes and properties. It works on bytes, so that bad text cannot cost a move.

use std::borrow::Cow;

use super::charset::{Charset, Utf8};
use crate::error::quote;
use crate::{Cause, Error, Place};

/// How far ahead to look when deciding whether a `]` ends a value.
const LOOKAHEAD: usize = 256;

pub enum Token {
    Open,
    Close,
    Node,
    /// The capitals of a property's name. Its values are next.
    Property(Name),
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count. Longer names than this are private.
#[derive(Clone, Copy)]
pub struct Name([u8; 8], usize);

impl Name {
    fn of(letters: &[u8]) -> Self {
        let all_lower = !letters.iter().any(u8::is_ascii_uppercase);
        let mut name = Self([0; 8], 0);
        for (slot, letter) in name.0.iter_mut().zip(letters.iter().filter(|c| all_lower || !c.is_ascii_lowercase())) {
            *slot = letter.to_ascii_uppercase();
            name.1 += 1;
        }
        name
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0[..self.1]
    }
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    charset: &'static dyn Charset,
}

impl<'a> Scanner<'a> {
    pub const fn new(bytes: &'a [u8], at: usize, charset: &'static dyn Charset) -> Self {
        Self { bytes, at, charset }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    pub const fn at(&self) -> usize {
        self.at
    }

    pub fn skip(&mut self, count: usize) {
        self.at += count;
    }

    /// A fault at the scanner's place.
    pub fn refuse(&self, cause: Cause) -> Error {
        cause.at(Place::Byte(self.at))
    }

    pub fn unexpected(&self) -> Error {
        let rest = self.rest();
        self.refuse(Cause::Unexpected(quote(&self.charset.decode(&rest[..rest.len().min(LOOKAHEAD)]))))
    }

    pub fn token(&mut self) -> Result<Token, Error> {
        self.at += blanks(self.rest());
        let token = match self.rest().first() {
            None => return Err(self.refuse(Cause::Truncated)),
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => Token::Node,
            Some(_) => {
                let Some(length) = property(self.rest()) else {
                    let cut = self.rest().trim_ascii_end().iter().all(u8::is_ascii_uppercase);
                    return Err(if cut { self.refuse(Cause::Truncated) } else { self.unexpected() });
                };
                let name = Name::of(&self.rest()[..length]);
                self.at += length;
                return Ok(Token::Property(name));
            }
        };
        self.at += 1;
        Ok(token)
    }

    /// The next value of the current property, with its escapes undone.
    pub fn value(&mut self) -> Result<Option<Cow<'a, str>>, Error> {
        self.at += blanks(self.rest());
        let [b'[', rest @ ..] = self.rest() else { return Ok(None) };
        let plain = rest.iter().take_while(|&&byte| byte.is_ascii() && !b"]\\\r".contains(&byte)).count();
        if let [b']', after @ ..] = &rest[plain..]
            && may_follow_value(after)
        {
            self.at += plain + 2;
            return Ok(Some(String::from_utf8_lossy(&rest[..plain])));
        }
        let (text, length) = self.unescape(rest).ok_or_else(|| self.refuse(Cause::Truncated))?;
        self.at += length + 2;
        // Collections are made by joining files, whatever their encodings. Chinese in UTF-8 is hard to mistake.
        let is_utf8 = str::from_utf8(&text).is_ok_and(|text| text.chars().any(|c| c.len_utf8() == 3));
        let charset = if is_utf8 { &Utf8 } else { self.charset };
        Ok(Some(charset.decode(&text).into_owned().into()))
    }

    /// The bytes of a value, and how far off its closing bracket is.
    fn unescape(&self, value: &[u8]) -> Option<(Vec<u8>, usize)> {
        let mut text = Vec::new();
        // Some programs leave the brackets in a name like `[club]Lee` unescaped.
        let mut unclosed = 0_usize;
        let mut rest = value;
        loop {
            let (kept, skipped): (&[u8], _) = match *rest {
                [] | [b'\\'] => return None,
                [b']', ref after @ ..]
                    if may_follow_value(after) || !closes_again(after) && (unclosed == 0 || hides_move(&text)) =>
                {
                    return Some((text, value.len() - rest.len()));
                }
                [b'\\', b'\r', b'\n', ..] | [b'\\', b'\n', b'\r', ..] => (&[], 3),
                [b'\\', b'\r' | b'\n', ..] => (&[], 2),
                [b'\\', next, ..] if next.is_ascii() => (&rest[1..2], 2),
                [b'\\', ..] => (&[], 1),
                [lead, ..] if self.charset.is_lead(lead) => {
                    let (second, skipped) = second_byte(&rest[1..]);
                    text.push(lead);
                    (second, skipped + 1)
                }
                [byte, ..] => {
                    unclosed = (unclosed + usize::from(byte == b'[')).saturating_sub(usize::from(byte == b']'));
                    (&rest[..1], 1)
                }
            };
            text.extend_from_slice(kept);
            rest = &rest[skipped..];
        }
    }
}

/// The second byte of a double-byte character, and how many bytes it was written with. It may equal `]` or `\`. Some
/// programs escape it then and some do not, and some cut a label off in the middle of a character.
fn second_byte(rest: &[u8]) -> (&[u8], usize) {
    match rest {
        [] => (&[], 0),
        [b']', after @ ..] if surely_follows_value(after) => (&[], 0),
        [b'\\', b']', after @ ..] if !may_follow_value(after) => (b"]", 2),
        [b'\\', b'\\', b']', after @ ..] if !surely_follows_value(after) => (b"\\", 1),
        [b'\\', b'\\', ..] => (b"\\", 2),
        _ => (&rest[..1], 1),
    }
}

/// Whether another `]` comes before any `[`. No move can lie in between then, so it is all text.
fn closes_again(after: &[u8]) -> bool {
    after.iter().find(|byte| b"[]".contains(byte)) == Some(&b']')
}

fn hides_move(text: &[u8]) -> bool {
    text[text.len().saturating_sub(LOOKAHEAD)..].windows(3).any(|three| matches!(three, b";B[" | b";W["))
}

/// The length of the white space at the start, with the kinds that chat programs and editors slip in.
pub fn blanks(bytes: &[u8]) -> usize {
    let mut rest = bytes;
    loop {
        rest = match rest {
            [0..=b' ', rest @ ..]
            | [0xc2, 0xa0, rest @ ..]
            | [0xe3, 0x80, 0x80, rest @ ..]
            | [0xe2, 0x80, 0x80..=0x8f, rest @ ..]
            | [0xef, 0xbb, 0xbf, rest @ ..] => rest,
            _ => return bytes.len() - rest.len(),
        };
    }
}

/// The length of the property name at the start, if a value follows it.
pub fn property(bytes: &[u8]) -> Option<usize> {
    let length = bytes.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let after = &bytes[length..];
    ((bytes.first()?.is_ascii_alphabetic() || bytes.starts_with(b"5A")) && after.get(blanks(after)) == Some(&b'['))
        .then_some(length)
}

fn may_follow_value(after: &[u8]) -> bool {
    let after = &after[blanks(after)..];
    after.first().is_none_or(|byte| b"[;()".contains(byte)) || property(after).is_some()
}

fn surely_follows_value(after: &[u8]) -> bool {
    let gap = after.iter().take(LOOKAHEAD).take_while(|byte| byte.is_ascii_whitespace() || b";()".contains(byte));
    match &after[gap.count()..] {
        [] | [b'[', b'a'..=b'o', b'a'..=b'o', b':' | b']', ..] => true,
        next => next[0].is_ascii_uppercase() && property(next).is_some(),
    }
}
