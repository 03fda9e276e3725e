//! The words of move text.

use std::borrow::Cow;

use gomoku_rules::{Move, Point, Stone};

use crate::Cause;
use crate::error::quote;

const SCORES: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "1:0", "0:1"];
const BLACK: [&str; 8] = ["black", "b", "黑", "黑棋", "黑方", "黑子", "執黑", "执黑"];
const WHITE: [&str; 8] = ["white", "w", "白", "白棋", "白方", "白子", "執白", "执白"];
const PASSES: [&str; 5] = ["pass", "停一手", "虛手", "虚手", "パス"];
const SWAPS: [&str; 3] = ["swap", "交換", "交换"];
const FILLERS: [&str; 10] = ["move", "moves", "第", "手", "步", "棋譜", "棋谱", "着法", "不交換", "不交换"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Move(Move),
    /// A letter and a number that name no point.
    OffBoard,
    Number(usize),
    /// A result like `1-0`.
    Score,
    /// The mover's colour, or in PlayOK a player's choice of one.
    Colour(Stone),
    /// PlayOK's `--`: a turn in which nothing happened.
    Slot,
    /// The players change colours.
    Swap,
    /// The size of a board, written like `15x15`.
    Size,
    Word,
}

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The offset of its first byte in the line.
    pub start: usize,
    pub in_brackets: bool,
}

impl Token<'_> {
    pub const fn point(&self) -> Option<Point> {
        if let Kind::Move(next) = self.kind { next.point() } else { None }
    }

    /// Whether it was meant as a move.
    pub const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::OffBoard)
    }

    /// Why an [`Kind::OffBoard`] token is refused, given whether the game uses column i.
    pub fn off_board(&self, uses_i: bool) -> Cause {
        let in_p = self.text.starts_with(['p', 'P']) && matches!(self.text[1..].parse(), Ok(1..=15));
        if in_p && !uses_i { Cause::SkipsColumnI } else { Cause::OffBoard(quote(self.text)) }
    }

    pub fn unexpected(&self) -> Cause {
        Cause::Unexpected(quote(self.text))
    }
}

/// The text with ASCII for full-width characters and dashes, and without invisible characters.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '‐'..='―' | '−' => Some('-'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ => Some(c),
    };
    text.chars().filter_map(narrow).collect()
}

/// The tokens of one [`plain`] line. Punctuation only separates them.
pub struct Tokens<'a> {
    line: &'a str,
    at: usize,
    /// The end of the run of moves, like `h8i9j10`, that is being taken apart.
    run_end: usize,
    brackets: usize,
}

impl<'a> Tokens<'a> {
    pub const fn new(line: &'a str) -> Self {
        Self { line, at: 0, run_end: 0, brackets: 0 }
    }

    fn take(&mut self, length: usize, kind: Kind) -> Token<'a> {
        let start = self.at;
        self.at += length;
        Token { kind, text: &self.line[start..self.at], start, in_brackets: self.brackets > 0 }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            if self.at < self.run_end {
                let (length, kind) = piece(&self.line[self.at..self.run_end])?;
                return Some(self.take(length, kind));
            }
            let rest = &self.line[self.at..];
            let first = rest.chars().next()?;
            if first == ' ' {
                self.at += 1;
                continue;
            }
            if !first.is_ascii_alphabetic()
                && let Some((length, kind)) = figures(rest)
            {
                return Some(self.take(length, kind));
            }
            let is_letter = |c: char| if first.is_ascii() { c.is_ascii_alphanumeric() } else { is_other_letter(c) };
            let word = rest.split(|c| !is_letter(c)).next()?;
            if word.is_empty() {
                match first {
                    '(' | '[' | '{' | '【' => self.brackets += 1,
                    ')' | ']' | '}' | '】' => self.brackets = self.brackets.saturating_sub(1),
                    _ => {}
                }
                self.at += first.len_utf8();
            } else if is_run(word) {
                self.run_end = self.at + word.len();
            } else {
                let among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
                let kind = if let Some(stone) = colour(word) {
                    Kind::Colour(stone)
                } else if among(&SWAPS) {
                    Kind::Swap
                } else if among(&PASSES) {
                    Kind::Move(Move::Pass)
                } else {
                    Kind::Word
                };
                let token = self.take(word.len(), kind);
                if !among(&FILLERS) {
                    return Some(token);
                }
            }
        }
    }
}

/// The score, the board's size or the empty slot with which a text starts, and its length.
fn figures(text: &str) -> Option<(usize, Kind)> {
    let stands_alone = |after: &str| !after.starts_with(|c: char| c.is_ascii_alphanumeric() || "-:".contains(c));
    if let Some(score) = SCORES.iter().find(|&score| text.strip_prefix(score).is_some_and(stands_alone)) {
        return Some((score.len(), Kind::Score));
    }
    if let Some(length) = size(text) {
        return Some((length, Kind::Size));
    }
    text.starts_with("--").then(|| (text.len() - text.trim_start_matches('-').len(), Kind::Slot))
}

pub fn colour(word: &str) -> Option<Stone> {
    let names = [(BLACK, Stone::Black), (WHITE, Stone::White)];
    names
        .into_iter()
        .find(|(words, _)| words.iter().any(|known| known.eq_ignore_ascii_case(word)))
        .map(|(_, stone)| stone)
}

/// A character that could not be decoded may have been part of a move, so it counts as a letter.
fn is_other_letter(c: char) -> bool {
    !c.is_ascii() && (c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
}

/// The length of the board size at the start of a text.
fn size(text: &str) -> Option<usize> {
    let side = text.get(..2).filter(|side| side.bytes().all(|byte| byte.is_ascii_digit()))?;
    let rest = text[2..].strip_prefix(['x', 'X', '×'])?.strip_prefix(side)?;
    let stands_alone = !rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    stands_alone.then_some(text.len() - rest.len())
}

/// Whether a word is all numbers and moves.
fn is_run(mut word: &str) -> bool {
    while let Some((length, _)) = piece(word) {
        word = &word[length..];
    }
    word.is_empty()
}

/// The number or move at the start of a word. Digits are taken greedily.
fn piece(word: &str) -> Option<(usize, Kind)> {
    let digits = |from: usize| word.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let first = word.bytes().next()?;
    if first.is_ascii_digit() {
        let length = digits(0);
        Some((length, Kind::Number(word[..length].parse().unwrap_or(usize::MAX))))
    } else if word.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("pass")) {
        Some((4, Kind::Move(Move::Pass)))
    } else if first.is_ascii_alphabetic() && digits(1) > 0 {
        let length = 1 + digits(1);
        let row = word[1..length].parse::<u8>().ok().and_then(|row| row.checked_sub(1));
        let point = row.and_then(|row| Point::new(first.to_ascii_lowercase() - b'a', row));
        Some((length, point.map_or(Kind::OffBoard, |point| Kind::Move(point.into()))))
    } else {
        None
    }
}
