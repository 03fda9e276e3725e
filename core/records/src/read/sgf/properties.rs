//! What each SGF property means for a record.

use std::borrow::Cow;
use std::mem;

use gomoku_rules::{Move, Point, RuleSet, Stone};

use super::scanner::{Name, Scanner};
use crate::error::quote;
use crate::read::{TOO_LARGE, check_size, names};
use crate::tree::{Annotation, Builder};
use crate::{Cause, Error, Info, Notes, Record, grid};

/// A game being read. A node without a move adds its notes to the node before, unless it starts a variation.
pub struct Game<'a> {
    pub builder: Builder,
    pub has_root: bool,
    pub starts_variation: bool,
    info: Info,
    /// Properties come in any order, so a node's are held until it ends.
    play: Option<(Stone, Move)>,
    notes: Notes,
    /// The fifth moves that were offered besides the one that was kept.
    other_fifths: Vec<Point>,
    /// How many more stones the file may set up.
    stones_left: &'a mut usize,
}

impl<'a> Game<'a> {
    pub fn new(stones_left: &'a mut usize) -> Self {
        let (info, notes, other_fifths) = Default::default();
        Self {
            builder: Builder::new(),
            has_root: false,
            starts_variation: false,
            info,
            play: None,
            notes,
            other_fifths,
            stones_left,
        }
    }

    pub fn take(&mut self, name: Name, value: Cow<str>, scanner: &Scanner) -> Result<(), Error> {
        match name.as_bytes() {
            b"B" => self.take_move(Stone::Black, &value)?,
            b"W" => self.take_move(Stone::White, &value)?,
            b"AB" => self.set_up(Some(Stone::Black), &value, scanner)?,
            b"AW" => self.set_up(Some(Stone::White), &value, scanner)?,
            b"AE" => self.set_up(None, &value, scanner)?,
            b"PL" => self.notes.to_move = colour(&value),
            b"SWAP" => self.notes.swapped = true,
            b"OFFER" => self.notes.offers.extend(point(&value)),
            b"RESULT" => self.notes.result = names::result(&value),
            b"5A" => self.other_fifths.extend(value.split([',', ' ']).filter_map(point)),
            b"C" | b"N" | b"GC" if !value.is_empty() => {
                if !self.notes.comment.is_empty() {
                    self.notes.comment.push('\n');
                }
                self.notes.comment += &value;
            }
            b"LB" => {
                self.notes.labels.extend(value.split_once(':').and_then(|(at, text)| Some((point(at)?, text.into()))));
            }
            b"TR" => self.mark(&value, "△"),
            b"SQ" => self.mark(&value, "□"),
            b"CR" => self.mark(&value, "○"),
            b"MA" => self.mark(&value, "×"),
            b"SZ" if !value.trim().is_empty() => {
                let (columns, rows) = value.split_once([':', 'x', 'X', '*']).unwrap_or((&value, &value));
                let size = columns.trim().parse().ok().zip(rows.trim().parse().ok());
                let (columns, rows) = size.ok_or_else(|| scanner.refuse(Cause::Unexpected(quote(&value))))?;
                check_size(columns, rows)?;
            }
            b"RU" => {
                self.info.rule = gomocup_rule(&value).or(names::rule(&value)).or(self.info.rule);
                self.info.procedure = names::procedure(&value).unwrap_or(self.info.procedure);
            }
            b"OPENING" => self.info.procedure = names::procedure(&value).unwrap_or(self.info.procedure),
            b"PLACED" => self.info.opening_stones = value.trim().parse().ok(),
            b"RE" => self.info.result = self.info.result.or(names::result(&value)),
            b"GN" => keep_first(&mut self.info.title, value),
            b"PB" => keep_first(&mut self.info.black, value),
            b"PW" => keep_first(&mut self.info.white, value),
            b"EV" => keep_first(&mut self.info.event, value),
            b"DT" => keep_first(&mut self.info.date, value),
            _ => {}
        }
        Ok(())
    }

    fn take_move(&mut self, stone: Stone, value: &str) -> Result<(), Error> {
        let next = match value.trim() {
            "" | "tt" | "TT" | "pass" => Some(Move::Pass),
            letters => point(letters).map(Move::Place),
        };
        // A second move in a node is a missing semicolon, unless it only repeats the first.
        if self.play.is_some() && self.play != next.map(|next| (stone, next)) {
            self.end_node()?;
        }
        self.play = Some((stone, next.ok_or_else(|| self.builder.refuse(Cause::OffBoard(quote(value))))?));
        Ok(())
    }

    fn set_up(&mut self, stone: Option<Stone>, value: &str, scanner: &Scanner) -> Result<(), Error> {
        for point in points(value).ok_or_else(|| scanner.refuse(Cause::OffBoard(quote(value))))? {
            *self.stones_left = self.stones_left.checked_sub(1).ok_or_else(|| scanner.refuse(TOO_LARGE))?;
            self.notes.setup.push((point, stone));
        }
        Ok(())
    }

    fn mark(&mut self, value: &str, sign: &str) {
        self.notes.labels.extend(point(value).map(|point| (point, sign.to_owned())));
    }

    pub fn end_node(&mut self) -> Result<(), Error> {
        let (play, notes) = (self.play.take(), mem::take(&mut self.notes));
        // Stones set up beside a move were there before it.
        let before_move = !notes.setup.is_empty() || play.is_none() && notes != Notes::default();
        if before_move && mem::take(&mut self.starts_variation) {
            self.builder.descend(None)?;
        }
        notes.setup.iter().for_each(|&(point, stone)| self.builder.set_up(point, stone));
        if play.is_some() {
            self.builder.descend(play)?;
            self.starts_variation = false;
            if let Some((_, Move::Place(kept))) =
                play.filter(|_| self.builder.moves() == 5 && !self.other_fifths.is_empty())
            {
                let others = self.other_fifths.drain(..).filter(|&other| other != kept);
                [kept].into_iter().chain(others).for_each(|offer| self.builder.annotate(Annotation::Offer(offer)));
            }
        } else if let Some(stone) = notes.to_move {
            self.builder.annotate(Annotation::ToMove(stone));
        }
        if notes.swapped {
            self.builder.annotate(Annotation::Swap);
        }
        if let Some(ending) = notes.result {
            self.builder.annotate(Annotation::Result(ending));
        }
        notes.offers.iter().for_each(|&offer| self.builder.annotate(Annotation::Offer(offer)));
        self.builder.comment(&notes.comment);
        notes.labels.iter().for_each(|(point, text)| self.builder.annotate(Annotation::Label(*point, text)));
        Ok(())
    }

    pub fn finish(self) -> Record {
        Record { info: self.info, tree: self.builder.finish() }
    }
}

fn gomocup_rule(number: &str) -> Option<RuleSet> {
    match number.trim() {
        "0" => Some(RuleSet::Freestyle),
        "1" => Some(RuleSet::ExactFive),
        "4" => Some(RuleSet::Renju),
        _ => None,
    }
}

fn keep_first(field: &mut String, value: Cow<str>) {
    if field.is_empty() && !value.trim().is_empty() {
        *field = value.into_owned();
    }
}

fn colour(value: &str) -> Option<Stone> {
    match value.trim() {
        "B" | "b" | "1" => Some(Stone::Black),
        "W" | "w" | "2" => Some(Stone::White),
        _ => None,
    }
}

fn point(letters: &str) -> Option<Point> {
    let &[x, y] = letters.trim().as_bytes() else { return None };
    grid::point(x.to_ascii_lowercase().checked_sub(b'a')?, y.to_ascii_lowercase().checked_sub(b'a')?)
}

/// No point, one point, or a rectangle given by two corners.
fn points(value: &str) -> Option<impl Iterator<Item = Point> + use<>> {
    let (columns, rows) = if value.trim().is_empty() {
        (0..0, 0..0)
    } else {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (point(from)?, point(to)?);
        let between = |a: u8, b: u8| a.min(b)..a.max(b) + 1;
        (between(from.column(), to.column()), between(from.row(), to.row()))
    };
    Some(rows.flat_map(move |row| columns.clone().filter_map(move |column| Point::new(column, row))))
}
