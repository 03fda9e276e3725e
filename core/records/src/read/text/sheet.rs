//! One game of move text, as it is written down.

use std::mem;

use gomoku_rules::{Board, Move, Point, Procedure, RuleSet, Stone};

use super::account::{self, Account, Setting};
use super::tokens::{Kind, Token};
use super::{headings, other_games};
use crate::error::quote;
use crate::read::{check_size, names, refused};
use crate::tree::{Annotation, Builder};
use crate::{Cause, Error, Info, Place, Record};

/// PlayOK's numbers for Gomoku, without and with a choice of colours.
const GOMOKU: [&str; 2] = ["60", "61"];
const COLUMN_I: u8 = 8;

/// What the words `black` and `white` mean in a game. No colour is chosen before the third stone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Colours {
    Unseen,
    /// Each comes before its move.
    Movers,
    /// Each comes after its move.
    Moved,
    Choices,
}

#[expect(clippy::struct_excessive_bools, reason = "they are independent things that have been seen")]
pub struct Sheet {
    pub info: Info,
    pub first_point: Option<Point>,
    /// How many lines have had moves on them.
    pub lines: usize,
    /// It has tags, numbers or colours, which leave no doubt where it goes on.
    pub is_formal: bool,
    /// The closest that words have come to its moves.
    pub setting: Setting,
    /// It has a player's name or the game's type, so it is meant as a record.
    is_declared: bool,
    has_capitals: bool,
    /// Its moves are all run together.
    is_one_word: bool,
    /// Its numbers count pairs of moves.
    is_paired: bool,
    builder: Builder,
    /// The stones so far.
    points: Vec<Point>,
    /// How many stones of each colour have been listed as a set-up.
    listed: [usize; 2],
    /// Who makes the first move, and who is said to make the next.
    first: Option<Stone>,
    said: Option<Stone>,
    /// In PlayOK's renju the fifth move is offered, perhaps several times, and then written again as it is kept.
    fifths: Vec<Point>,
    /// The last thing was an empty slot.
    is_after_slot: bool,
    /// A colour has been chosen since the last move, whose slot will show who has which.
    has_chosen: bool,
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
            is_formal: false,
            setting: Setting::Bare,
            is_declared: false,
            has_capitals: false,
            is_one_word: false,
            is_paired: false,
            builder: Builder::new(),
            points: Vec::new(),
            listed: [0; 2],
            first: None,
            said: None,
            fifths: Vec::new(),
            is_after_slot: false,
            has_chosen: false,
            uses_i: false,
            colours: Colours::Unseen,
            extra_slots: 0,
            swapped: false,
        }
    }

    pub fn moves(&self) -> usize {
        self.builder.moves() + self.fifths.len()
    }

    /// The moves, and the stones that were set up.
    pub fn stones(&self) -> usize {
        self.moves() + self.listed[0] + self.listed[1]
    }

    pub fn is_empty(&self) -> bool {
        self.moves() == 0 && self.listed == [0; 2]
    }

    /// Whether none of some points is within two lines of a stone.
    pub fn is_far_from(&self, mut points: impl Iterator<Item = Point>) -> bool {
        points.all(|point| self.points.iter().all(|stone| stone.distance(point) > 2))
    }

    /// Whether the last move has made five or more in a row.
    pub fn ends_in_five(&self) -> bool {
        let Some(&last) = self.points.last().filter(|_| self.points.len() == self.moves()) else { return false };
        let mut board = Board::default();
        for &point in self.points.iter().rev().step_by(2) {
            board.set(point, Some(Stone::Black));
        }
        board.wins(RuleSet::Freestyle, Stone::Black, last)
    }

    /// Whether it is a game, in a text with this account. Colours, or names on lines of their own,
    /// say so. Otherwise the moves have to.
    pub fn is_game(&self, account: &Account) -> bool {
        let has_colours = self.listed != [0; 2] || self.colours != Colours::Unseen;
        let is_typed_as_moves = self.lines == 1 && !self.has_capitals;
        let setting = account.setting().max(self.setting);
        let is_something_else = self.is_one_word && account::is_name_or_hash(&self.points, self.has_capitals)
            || self.has_capitals && setting != Setting::Bare && account.are_seats(&self.points);
        self.setting == Setting::Bare && has_colours
            || self.setting != Setting::InSentence && (self.is_declared || self.listed.iter().all(|&count| count > 0))
            || !is_something_else && account::looks_like_play(&self.points, setting, is_typed_as_moves)
    }

    /// Whether the stones of one colour have been listed, and those of the other are still to come.
    pub fn awaits_list(&self) -> bool {
        self.moves() == 0 && (self.listed[0] == 0) != (self.listed[1] == 0)
    }

    pub fn set_up(&mut self, stone: Stone, points: &[Point]) -> Result<(), Cause> {
        for &point in points {
            if self.is_taken(point) {
                return Err(Cause::Occupied(point));
            }
            self.builder.set_up(point, Some(stone));
        }
        self.listed[stone as usize] += points.len();
        self.is_formal = true;
        Ok(())
    }

    pub fn is_taken(&self, point: Point) -> bool {
        self.builder.is_taken(point)
    }

    /// Takes a tag like `[Black "Lee"]`.
    pub fn tag(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let known = if matches!(value, "?" | "-") { String::new() } else { value.to_owned() };
        self.is_formal = true;
        self.is_declared |= matches!(name, "Black" | "White" | "GameType");
        headings::check_tag(name, value)?;
        match name {
            "ECO" | "FEN" => return Err(Cause::OtherGame("chess".to_owned())),
            "Site" if refused::names_pente_org(value) => return Err(refused::PENTE_ORG_BOARD),
            _ if refused::names_pente_org(name) => return Err(refused::PENTE_ORG_BOARD),
            "Black" => self.info.black = known,
            "White" => self.info.white = known,
            "Event" => self.info.event = known,
            "Date" => self.info.date = known,
            "Title" => self.info.title = known,
            "Rule" => {
                (self.info.rule, self.info.procedure) =
                    (names::rule(value), names::procedure(value).unwrap_or_default());
            }
            "Result" => self.info.result = names::result(value),
            "GameType" => {
                let mut fields = value.split(',').map(str::trim);
                if !fields.next().is_some_and(|number| GOMOKU.contains(&number)) {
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
        self.is_one_word =
            self.lines == 1 && tokens.windows(2).all(|pair| pair[0].start + pair[0].text.len() == pair[1].start);
        self.uses_i |= uses_i(tokens.iter().copied());
        self.has_capitals |= tokens.iter().any(|token| token.is_move() && token.text.starts_with(char::is_uppercase));
        for token in tokens {
            match token.kind {
                Kind::Move(next) => self.take_move(next)?,
                Kind::OffBoard => return Err(self.builder.refuse(token.off_board(self.uses_i))),
                Kind::Number(number) if self.is_next(number) => {
                    self.is_formal = true;
                    self.is_paired = number == 1 || number <= self.moves();
                    continue;
                }
                Kind::Colour(stone) => self.take_colour(stone)?,
                Kind::Swap => {
                    self.extra_slots += 1;
                    if self.moves() > 0 {
                        self.builder.annotate(Annotation::Swap);
                    }
                }
                Kind::Slot => self.extra_slots += 1,
                // A number out of sequence means that a move is missing, or that the moves are in columns.
                Kind::Number(_) | Kind::Score | Kind::Size | Kind::Word => {
                    return Err(token.unexpected().at(Place::Line(line)));
                }
            }
            self.is_after_slot = token.kind == Kind::Slot;
        }
        Ok(())
    }

    fn take_move(&mut self, next: Move) -> Result<(), Error> {
        if mem::take(&mut self.has_chosen) && self.swapped != (self.extra_slots % 2 == 1) {
            self.swapped ^= true;
            self.builder.annotate(Annotation::Swap);
        }
        match next.point().filter(|_| self.colours == Colours::Choices && self.builder.moves() == 4) {
            Some(kept) if self.fifths.contains(&kept) => {
                let offers = mem::take(&mut self.fifths);
                self.extra_slots += offers.len();
                self.play(next)?;
                for offer in offers {
                    self.builder.annotate(Annotation::Offer(offer));
                }
                (self.info.rule, self.info.procedure) = (Some(RuleSet::Renju), Procedure::Free);
            }
            Some(offer) if self.fifths.is_empty() || self.is_after_slot => self.fifths.push(offer),
            _ => {
                self.settle_fifths()?;
                self.play(next)?;
            }
        }
        Ok(())
    }

    /// None was kept, so they were moves like any others.
    fn settle_fifths(&mut self) -> Result<(), Error> {
        mem::take(&mut self.fifths).into_iter().try_for_each(|point| self.play(point.into()))
    }

    /// After a set-up, whoever is said to move does, or else the side with fewer stones.
    fn play(&mut self, next: Move) -> Result<(), Error> {
        let [black, white] = self.listed;
        let by_count = if black > white { Stone::White } else { Stone::Black };
        let said = self.said.take();
        let first = *self.first.get_or_insert(said.filter(|_| black > 0).unwrap_or(by_count));
        let stone = if self.builder.moves().is_multiple_of(2) { first } else { first.opponent() };
        if let Some(point) = next.point().filter(|_| said == Some(stone.opponent()) || self.awaits_list()) {
            return Err(self.builder.refuse(Cause::OutOfTurn(point)));
        }
        self.builder.descend(Some((stone, next)))?;
        self.first_point = self.first_point.or(next.point());
        self.points.extend(next.point());
        Ok(())
    }

    fn take_colour(&mut self, stone: Stone) -> Result<(), Error> {
        self.is_formal = true;
        self.settle_fifths()?;
        let has_moved = self.moves() > 0 && stone == Stone::after(self.moves() - 1);
        match (self.colours, self.moves()) {
            (Colours::Unseen, 1) | (Colours::Moved, _) if has_moved => self.colours = Colours::Moved,
            (Colours::Moved, moves) => {
                let cause = self.points.last().map_or(Cause::NoMoves, |&point| Cause::OutOfTurn(point));
                return Err(cause.at(Place::Move(moves)));
            }
            (Colours::Movers, _) | (_, ..3) => (self.colours, self.said) = (Colours::Movers, Some(stone)),
            (_, moves) => {
                self.extra_slots += 1;
                (self.colours, self.has_chosen) = (Colours::Choices, true);
                if matches!(moves, 3 | 5) {
                    self.info.procedure = Procedure::Swap2;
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

    pub fn finish(mut self) -> Result<Record, Error> {
        // One colour's list alone could as well be a game that the colour opens.
        if self.awaits_list() {
            return Err(Cause::Truncated.into());
        }
        self.settle_fifths()?;
        let has_only_moves = self.listed == [0; 2] && self.colours == Colours::Unseen && self.info.rule.is_none();
        if let Some(name) = other_games::name(&self.points, self.is_paired).filter(|_| has_only_moves) {
            return Err(Cause::OtherGame(name.to_owned()).into());
        }
        // PlayOK's names and results go by seat.
        if self.swapped {
            mem::swap(&mut self.info.black, &mut self.info.white);
            if let Some(ending) = &mut self.info.result {
                ending.winner = ending.winner.map(Stone::opponent);
            }
        }
        Ok(Record { info: self.info, tree: self.builder.finish() })
    }
}

pub fn uses_i<'a>(mut tokens: impl Iterator<Item = Token<'a>>) -> bool {
    tokens.any(|token| token.point().is_some_and(|point| point.column() == COLUMN_I))
}
