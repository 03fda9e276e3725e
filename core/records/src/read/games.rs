//! Where each reader puts its games, and what it has had to leave out.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::{Cause, Error, Place, Record};

/// The most games in one input.
pub const MAX_GAMES: usize = 200_000;
/// How many omissions have their causes kept.
const NAMED: usize = 100;

/// What a file has that could not be read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Omissions {
    /// How many whole games.
    pub games: usize,
    /// How many variations of a library, each with all that follows it.
    pub variations: usize,
    /// The causes of the first hundred.
    pub causes: Vec<Error>,
}

impl Omissions {
    /// Notes the game with this number, counted from 1.
    pub fn add_game(&mut self, number: usize, error: Error) {
        self.games += 1;
        self.name(Error { game: Some(number), ..error });
    }

    /// Takes in what a later step has left out of the same file.
    pub fn merge(&mut self, later: Self) {
        (self.games, self.variations) = (self.games + later.games, self.variations + later.variations);
        self.causes.extend(later.causes);
        self.causes.sort_by_key(|error| error.game);
        self.causes.truncate(NAMED);
    }

    pub(super) fn add_variation(&mut self, error: Error) {
        self.variations += 1;
        self.name(error);
    }

    fn name(&mut self, error: Error) {
        if self.causes.len() < NAMED {
            self.causes.push(error);
        }
    }
}

pub struct Games<'a> {
    take: &'a mut dyn FnMut(usize, Record),
    /// Good or bad.
    seen: usize,
    /// One of them has had a move or a note.
    pub has_content: bool,
    pub left_out: Omissions,
    pub progress: Progress<'a>,
    /// The offset up to which lines have been counted, and the line feeds and carriage returns before it.
    counted: (usize, [usize; 2]),
}

impl<'a> Games<'a> {
    pub fn new(take: &'a mut dyn FnMut(usize, Record)) -> Self {
        let (left_out, progress) = Default::default();
        Self { take, seen: 0, has_content: false, left_out, progress, counted: (0, [0; 2]) }
    }

    pub const fn kept(&self) -> usize {
        self.seen - self.left_out.games
    }

    /// Fails only where nothing more of the file should be read.
    pub fn add(&mut self, game: Result<Record, Error>) -> Result<(), Error> {
        self.seen += 1;
        match game {
            _ if self.seen > MAX_GAMES => return Err(Cause::TooManyGames { limit: MAX_GAMES }.into()),
            Ok(record) => {
                self.has_content |= !record.tree.is_blank();
                (self.take)(self.seen, record);
            }
            Err(error) if matches!(error.cause, Cause::TooLarge { .. } | Cause::UnclearGames) => {
                return Err(Error { game: Some(self.seen).filter(|&game| game > 1), ..error });
            }
            Err(error) => self.left_out.add_game(self.seen, error),
        }
        Ok(())
    }

    /// Turns the offset of a fault in `text` into its line. Counting goes on from the last fault, so many cost no more.
    pub fn placed(&mut self, error: Error, text: &[u8]) -> Error {
        let Some(Place::Byte(at)) = error.place.filter(|_| self.left_out.causes.len() < NAMED) else { return error };
        let (from, [feeds, returns]) = if at < self.counted.0 { (0, [0; 2]) } else { self.counted };
        let count = |end: u8| text[from..at].split(|&byte| byte == end).count() - 1;
        let ends = [feeds + count(b'\n'), returns + count(b'\r')];
        self.counted = (at, ends);
        Error { place: Some(Place::Line(1 + ends[0].max(ends[1]))), ..error }
    }

    /// With no game to show for it, the first fault is the file's. A lone game goes unnumbered.
    pub fn finish(mut self) -> Result<Omissions, Error> {
        if self.kept() > 0 {
            return Ok(self.left_out);
        }
        let first = self.left_out.causes.drain(..).next().unwrap_or(Cause::NoMoves.into());
        Err(Error { game: first.game.filter(|_| self.seen > 1), ..first })
    }
}
