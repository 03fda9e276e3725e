//! Move text as people type it, with links and PlayOK's records among it: where each game starts and ends.

mod line;
mod link;
mod sheet;
mod tokens;

use std::mem;

use gomoku_rules::{Point, Stone};

use self::line::{Line, Moves, Prose};
use self::sheet::Sheet;
pub use self::tokens::plain;
use self::tokens::{Kind, Tokens};
use super::{add_game, names};
use crate::error::quote;
use crate::tree::Builder;
use crate::{Cause, Error, Place, Record};

/// The fewest moves on a line that make it a game of its own, when it starts on a stone of the game above.
const GAME_ON_A_LINE: usize = 3;
const TITLE_LENGTH: usize = 120;

pub fn read(text: &str) -> Result<Vec<Record>, Error> {
    let mut reader = Reader { games: Vec::new(), sheet: Sheet::new(), gap: Gap::default(), empty_link: None };
    for (line, number) in plain(text).lines().zip(1..) {
        reader.line(line, number).map_err(|error| error.after_games(reader.games.len()))?;
    }
    // A point that the game has not reached may be its next move.
    if let Some(doubt) = reader.gap.doubt.take()
        && reader.sheet.moves() > 0
        && !doubt.point.is_some_and(|point| reader.sheet.is_taken(point))
    {
        return Err(doubt.error.after_games(reader.games.len()));
    }
    reader.end_game()?;
    match reader.empty_link {
        _ if !reader.games.is_empty() => Ok(reader.games),
        Some(line) => Err(Cause::LinkWithoutMoves.at(Place::Line(line))),
        None if reader.gap.has_tags => Err(Cause::NoMoves.into()),
        None => Err(reader
            .gap
            .doubt
            .filter(|doubt| doubt.point.is_none())
            .map_or(Cause::Unrecognised.into(), |doubt| doubt.error)),
    }
}

/// Plays a list that holds nothing but moves.
pub fn play_all(moves: &str, first: Stone, builder: &mut Builder) -> Result<(), Error> {
    for token in Tokens::new(moves) {
        let stone = if builder.moves().is_multiple_of(2) { first } else { first.opponent() };
        match token.kind {
            Kind::Move(next) => builder.descend(Some((stone, next)))?,
            Kind::OffBoard => return Err(builder.refuse(token.off_board(sheet::uses_i(Tokens::new(moves))))),
            _ => return Err(builder.refuse(token.unexpected())),
        }
    }
    Ok(())
}

struct Reader {
    games: Vec<Record>,
    sheet: Sheet,
    gap: Gap,
    /// The line of a link that had no moves.
    empty_link: Option<usize>,
}

/// What has come since the last move.
#[derive(Default)]
struct Gap {
    has_blank: bool,
    has_result: bool,
    has_tags: bool,
    /// The first line of prose, and its number.
    prose: Option<(String, usize)>,
    doubt: Option<Doubt>,
}

/// Something in prose that may have been meant as a move.
struct Doubt {
    point: Option<Point>,
    /// Groups and rooms are named in capitals, so anything else could be a game's first move.
    could_open: bool,
    error: Error,
}

impl Reader {
    fn line(&mut self, whole: &str, number: usize) -> Result<(), Error> {
        let mut line = self.tags(whole)?;
        let is_tagged = line.len() < whole.len();
        while let Some(span) = link::find(line) {
            self.words(&line[..span.start], number)?;
            self.link(&line[span.clone()], number)?;
            line = &line[span.end..];
        }
        if is_tagged && line.is_empty() { Ok(()) } else { self.words(line, number) }
    }

    /// Takes the tags at the start of a line, and gives back the rest.
    fn tags<'a>(&mut self, mut line: &'a str) -> Result<&'a str, Error> {
        while let Some((name, value, rest)) = tag(line) {
            self.end_game()?;
            self.sheet.tag(name, value)?;
            self.gap = Gap { has_tags: true, ..Gap::default() };
            line = rest;
        }
        Ok(line)
    }

    fn link(&mut self, link: &str, number: usize) -> Result<(), Error> {
        if let Some(record) = link::packed_record(link).map_err(|cause| cause.at(Place::Line(number)))? {
            self.end_game()?;
            for line in record.lines() {
                let rest = self.tags(line)?;
                self.words(rest, number)?;
            }
            self.end_game()?;
        } else if let Some(tree) = link::read(link)? {
            self.end_game()?;
            self.gap = Gap::default();
            add_game(&mut self.games, Record { tree, ..Record::default() })?;
        } else {
            self.empty_link = Some(number);
        }
        Ok(())
    }

    fn words(&mut self, text: &str, number: usize) -> Result<(), Error> {
        let placed =
            |cause: Cause| if cause == Cause::Unrecognised { cause.into() } else { cause.at(Place::Line(number)) };
        match line::classify(text).map_err(placed)? {
            Line::Blank => self.gap.has_blank = true,
            Line::Prose(prose) => self.prose(&prose, number),
            Line::Moves(moves) if moves.count() == 0 && self.sheet.moves() == 0 => {}
            Line::Moves(moves) => self.moves(&moves, number)?,
        }
        Ok(())
    }

    fn prose(&mut self, prose: &Prose, number: usize) {
        if let Some(result) = names::result(prose.text).filter(|_| self.sheet.moves() > 0 && prose.doubt.is_none()) {
            self.sheet.info.result = Some(result);
            self.gap.has_result = true;
            return;
        }
        self.gap.prose.get_or_insert_with(|| (title(prose.text), number));
        if let Some(token) = prose.doubt {
            let point = token.point();
            let could_open = point == Some(Point::CENTRE) || token.text.starts_with(|c: char| c.is_ascii_lowercase());
            let error = Cause::Unexpected(quote(prose.text)).at(Place::Line(number));
            self.gap.doubt.get_or_insert(Doubt { point, could_open, error });
        }
    }

    fn moves(&mut self, moves: &Moves, number: usize) -> Result<(), Error> {
        let mut gap = mem::take(&mut self.gap);
        if !moves.heading.is_empty() {
            gap.prose.get_or_insert_with(|| (title(moves.heading), number));
        }
        if self.starts_game(moves, &gap) {
            self.end_game()?;
        }
        if self.sheet.moves() == 0 {
            if let Some(doubt) = gap.doubt.filter(|doubt| doubt.could_open && doubt.point != moves.first_point()) {
                return Err(doubt.error);
            }
            self.sheet.info.title = gap.prose.map(|(title, _)| title).unwrap_or_default();
        } else if let Some((text, line)) = gap.prose.filter(|_| moves.first_number().is_none() && moves.count() > 0) {
            // Without a number, nothing shows whether the words were a remark, a title or a move gone wrong.
            return Err(Cause::Unexpected(quote(&text)).at(Place::Line(line)));
        }
        self.sheet.write(&moves.tokens, number)?;
        self.sheet.info.result = moves.result.or(self.sheet.info.result);
        self.gap.has_result = moves.result.is_some();
        Ok(())
    }

    /// A line carries on the game above it, unless something shows that it cannot.
    fn starts_game(&self, moves: &Moves, gap: &Gap) -> bool {
        if let Some(number) = moves.first_number() {
            return number == 1;
        }
        let opens_alike = moves.first_point().is_some() && moves.first_point() == self.sheet.first_point;
        let is_set_apart = gap.has_blank || gap.prose.is_some();
        let is_whole = moves.count() >= GAME_ON_A_LINE && self.sheet.moves() >= GAME_ON_A_LINE;
        moves.count() > 0 && gap.has_result || is_whole && opens_alike && (is_set_apart || self.sheet.lines == 1)
    }

    fn end_game(&mut self) -> Result<(), Error> {
        if self.sheet.moves() == 0 {
            return Ok(());
        }
        add_game(&mut self.games, mem::replace(&mut self.sheet, Sheet::new()).finish())
    }
}

fn title(text: &str) -> String {
    text.trim_start_matches(['#', ' ']).chars().take(TITLE_LENGTH).collect()
}

/// The name and value of a tag like `[Black "Lee"]` at the start of a line, and what follows it.
fn tag(line: &str) -> Option<(&str, &str, &str)> {
    let rest = line.trim_start().strip_prefix('[')?;
    let (name, rest) = rest.split_once(' ').filter(|(name, _)| name.bytes().all(|byte| byte.is_ascii_alphabetic()))?;
    let (value, rest) = rest.trim_start().strip_prefix('"')?.split_once("\"]")?;
    Some((name, value, rest))
}
