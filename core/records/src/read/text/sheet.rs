//! One game of move text, as it is written down.

use std::mem;

use gomoku_rules::{Point, Procedure, Stone};

use super::tokens::{Kind, Token};
use crate::error::quote;
use crate::read::{check_size, names};
use crate::tree::Builder;
use crate::{Cause, Error, Info, Place, Record};

/// PlayOK's number for Gomoku.
const GOMOKU: &str = "61";
const COLUMN_I: u8 = 8;

/// What the words `black` and `white` mean in a game. No colour is chosen before the third stone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Colours {
    Unseen,
    Movers,
    Choices,
}

pub struct Sheet {
    pub info: Info,
    pub first_point: Option<Point>,
    /// How many lines have had moves on them.
    pub lines: usize,
    builder: Builder,
    uses_i: bool,
    colours: Colours,
    /// PlayOK gives its two seats a slot each in turn, to fill with a move, a choice of colour or nothing.
    extra_slots: usize,
    /// The first seat holds White.
    swapped: bool,
}

impl Sheet {
    pub fn new() -> Self {
        Self {
            info: Info::default(),
            first_point: None,
            lines: 0,
            builder: Builder::new(),
            uses_i: false,
            colours: Colours::Unseen,
            extra_slots: 0,
            swapped: false,
        }
    }

    pub fn moves(&self) -> usize {
        self.builder.moves()
    }

    pub fn is_taken(&self, point: Point) -> bool {
        self.builder.is_taken(point)
    }

    /// Takes a tag like `[Black "Lee"]`.
    pub fn tag(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let known = if matches!(value, "?" | "-") { String::new() } else { value.to_owned() };
        match name {
            "Black" => self.info.black = known,
            "White" => self.info.white = known,
            "Event" => self.info.event = known,
            "Date" => self.info.date = known,
            "Result" => self.info.result = names::result(value),
            "GameType" => {
                let mut fields = value.split(',').map(str::trim);
                if fields.next() != Some(GOMOKU) {
                    return Err(Cause::OtherGame(quote(&format!("GameType {value}"))));
                }
                if let Some(size) = fields.next().and_then(|size| size.parse().ok()) {
                    check_size(size, size)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn write(&mut self, tokens: &[Token], line: usize) -> Result<(), Error> {
        self.lines += 1;
        self.uses_i |= uses_i(tokens.iter().copied());
        for token in tokens {
            match token.kind {
                Kind::Move(next) => {
                    if self.colours == Colours::Choices && self.swapped != (self.extra_slots % 2 == 1) {
                        self.swapped ^= true;
                        self.builder.notes().swapped = true;
                    }
                    self.builder.play(next)?;
                    self.first_point = self.first_point.or(next.point());
                }
                Kind::OffBoard => return Err(self.builder.refuse(token.off_board(self.uses_i))),
                Kind::Number(number) if self.is_next(number) => {}
                Kind::Colour if self.colours == Colours::Movers || self.moves() < 3 => self.colours = Colours::Movers,
                Kind::Colour => {
                    self.extra_slots += 1;
                    self.colours = Colours::Choices;
                    if matches!(self.moves(), 3 | 5) {
                        self.info.procedure = Procedure::Swap2;
                    }
                }
                Kind::Swap => {
                    self.extra_slots += 1;
                    self.builder.notes().swapped = self.moves() > 0;
                }
                Kind::Slot => self.extra_slots += 1,
                // A number out of sequence means that a move is missing, or that the moves are in columns.
                Kind::Number(_) | Kind::Score | Kind::Size(_) | Kind::Word => {
                    return Err(token.unexpected().at(Place::Line(line)));
                }
            }
        }
        Ok(())
    }

    /// Numbers count moves, or pairs of moves, or pairs of slots.
    fn is_next(&self, number: usize) -> bool {
        let pair = |before: usize| before.is_multiple_of(2) && number == before / 2 + 1;
        number == self.moves() + 1 || pair(self.moves()) || pair(self.moves() + self.extra_slots)
    }

    pub fn finish(mut self) -> Record {
        // PlayOK's names and results go by seat.
        if self.swapped {
            mem::swap(&mut self.info.black, &mut self.info.white);
            if let Some(ending) = &mut self.info.result {
                ending.winner = ending.winner.map(Stone::opponent);
            }
        }
        Record { info: self.info, tree: self.builder.finish() }
    }
}

pub fn uses_i<'a>(mut tokens: impl Iterator<Item = Token<'a>>) -> bool {
    tokens.any(|token| token.point().is_some_and(|point| point.column() == COLUMN_I))
}
