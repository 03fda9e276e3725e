//! Opening procedures as state machines.

mod decision;
mod named;
mod twins;

pub use decision::Decision;
pub use named::NamedOpening;

use std::ops::RangeInclusive;

use crate::{Error, Game, Point, Procedure, SIZE, Stone};

const ANYWHERE: u8 = SIZE / 2;

/// What an [`Opening`] is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// A [`Decision::Point`] for the next stone, whatever its colour.
    Place {
        /// How many lines from h8 it may be: 0 for h8 itself, and 7 for anywhere.
        reach: u8,
    },
    /// A [`Decision::Count`].
    Count,
    /// [`Decision::Stay`] or [`Decision::Swap`].
    Choose {
        /// A third way, where there is one.
        or_else: Option<Decision>,
    },
    /// A [`Decision::Point`] to offer as the fifth move.
    Offer,
    /// A [`Decision::Point`] among the offers, to keep.
    Pick,
    /// Nothing: ordinary play has begun.
    Done,
}

/// An opening procedure, part of the way through or finished.
///
/// Players are named by the colour that they hold at the moment. The opener starts with Black.
///
/// ```
/// use gomoku_rules::{Decision, Opening, Procedure, Stage, Stone};
///
/// let mut opening = Opening::parse(Procedure::Swap2, "h8 h9 j10")?;
/// assert_eq!(opening.decider(), Some(Stone::White));
/// opening.decide(Decision::Swap)?;
/// assert_eq!((opening.stage(), opening.swaps()), (Stage::Done, &[3][..]));
/// # Ok::<(), gomoku_rules::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opening {
    procedure: Procedure,
    decisions: Vec<Decision>,
    stones: Vec<Point>,
    offers: Vec<Point>,
    wanted: u8,
    swaps: Vec<usize>,
    stage: Stage,
    decider: Stone,
}

impl Default for Opening {
    fn default() -> Self {
        Self::new(Procedure::Free)
    }
}

impl Opening {
    /// The numbers of fifth moves that the opener may name under the Chinese procedure.
    pub const COUNTS: RangeInclusive<u8> = 2..=5;

    /// An empty board.
    pub fn new(procedure: Procedure) -> Self {
        let stage = match procedure {
            Procedure::Free => Stage::Done,
            Procedure::Chinese2013 | Procedure::Taraguchi10 => Stage::Place { reach: 0 },
            Procedure::Swap2 => Stage::Place { reach: ANYWHERE },
        };
        let (decisions, stones, offers, swaps) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        Self { procedure, decisions, stones, offers, wanted: 0, swaps, stage, decider: Stone::Black }
    }

    /// Makes decisions written like `h8 h9 i9 2 swap`.
    ///
    /// # Errors
    /// [`Error::BadMove`] names the first that cannot be read or made.
    pub fn parse(procedure: Procedure, decisions: &str) -> Result<Self, Error> {
        let mut opening = Self::new(procedure);
        for (text, number) in decisions.split_whitespace().zip(1..) {
            let made = text.parse().and_then(|decision| opening.decide(decision));
            made.map_err(|cause| Error::BadMove { number, text: text.to_owned(), cause: Box::new(cause) })?;
        }
        Ok(opening)
    }

    /// A procedure with its first stones given, as many as fit it, and no swap between them.
    pub fn starting_with(procedure: Procedure, stones: impl IntoIterator<Item = Point>) -> Self {
        let mut opening = Self::new(procedure);
        for stone in stones {
            if matches!(opening.stage, Stage::Choose { .. }) {
                opening.apply(Decision::Stay);
            }
            if !matches!(opening.stage, Stage::Place { .. }) || opening.decide(stone.into()).is_err() {
                break;
            }
        }
        opening
    }

    /// The procedure being followed.
    pub const fn procedure(&self) -> Procedure {
        self.procedure
    }

    /// What has to be decided next.
    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// The colour of the player who has to decide, until the procedure is over.
    pub fn decider(&self) -> Option<Stone> {
        (self.stage != Stage::Done).then_some(self.decider)
    }

    /// Everything decided so far.
    pub fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    /// The stones on the board, which are the game's first moves.
    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// The stones as a game.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.procedure.rule().unwrap_or_default());
        for &stone in &self.stones {
            // Five stones on different points can neither win nor foul.
            let _ = game.play(stone.into());
        }
        game
    }

    /// The fifth moves offered so far, including the one that was kept.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// How many fifth moves have to be offered, or 0 while that is not settled.
    pub const fn wanted(&self) -> u8 {
        self.wanted
    }

    /// For each time that the players changed colours, how many stones were on the board.
    pub fn swaps(&self) -> &[usize] {
        &self.swaps
    }

    /// How often the turn has passed from one player to the other.
    pub(crate) fn turns_taken(&self) -> usize {
        // A swap gives the player who is deciding the other colour.
        let is_opener_s_turn = |at: &Self| (at.decider == Stone::Black) == at.swaps.len().is_multiple_of(2);
        let mut replay = Self::new(self.procedure);
        let mut turns = 0;
        for &decision in &self.decisions {
            let was_opener_s_turn = is_opener_s_turn(&replay);
            replay.apply(decision);
            turns += usize::from(is_opener_s_turn(&replay) != was_opener_s_turn);
        }
        turns
    }

    /// Whether two points make the same shape with the stones: a reflection or rotation that maps the
    /// stones onto stones of their own colour, wherever its centre lies, maps one point onto the other.
    pub fn is_same_shape(&self, one: Point, other: Point) -> bool {
        twins::are_twins(&self.stones, one, other)
    }

    /// Whether [`Opening::decide`] would accept a decision.
    ///
    /// # Errors
    /// The reason that it would be refused.
    pub fn check(&self, decision: Decision) -> Result<(), Error> {
        match (self.stage, decision) {
            (Stage::Place { .. } | Stage::Offer, Decision::Point(point)) if self.stones.contains(&point) => {
                Err(Error::Occupied(point))
            }
            (Stage::Place { reach }, Decision::Point(point)) if point.distance(Point::CENTRE) > reach => {
                Err(Error::OutsideZone { point, side: 2 * reach + 1 })
            }
            (Stage::Offer, Decision::Point(point)) => {
                let twin = self.offers.iter().find(|&&offer| self.is_same_shape(offer, point));
                twin.map_or(Ok(()), |&offer| Err(Error::SameShape { point, offer }))
            }
            (Stage::Pick, Decision::Point(point)) if !self.offers.contains(&point) => Err(Error::NotOffered(point)),
            (Stage::Place { .. } | Stage::Pick, Decision::Point(_))
            | (Stage::Choose { .. }, Decision::Stay | Decision::Swap) => Ok(()),
            (Stage::Count, Decision::Count(count)) if Self::COUNTS.contains(&count) => Ok(()),
            (Stage::Choose { or_else }, _) if or_else == Some(decision) => Ok(()),
            _ => Err(Error::OutOfProcedure),
        }
    }

    /// Makes a decision for [`Opening::decider`].
    ///
    /// # Errors
    /// As [`Opening::check`]; the opening is then unchanged.
    pub fn decide(&mut self, decision: Decision) -> Result<(), Error> {
        self.check(decision).map(|()| self.apply(decision))
    }

    fn apply(&mut self, decision: Decision) {
        match decision {
            Decision::Point(point) if self.stage == Stage::Offer => self.offers.push(point),
            Decision::Point(point) => self.stones.push(point),
            Decision::Count(count) => self.wanted = count,
            Decision::OfferTen => self.wanted = 10,
            Decision::Swap => self.swaps.push(self.stones.len()),
            Decision::Stay | Decision::AddTwo => {}
        }
        self.decisions.push(decision);
        (self.stage, self.decider) = self.after(decision);
    }

    /// The stage that follows a decision, which has been recorded, and whose it is.
    fn after(&self, decision: Decision) -> (Stage, Stone) {
        use Procedure::{Chinese2013, Swap2, Taraguchi10};
        use Stone::{Black, White};

        let (stones, next) = (self.stones.len(), Stone::after(self.stones.len()));
        let (place, choose) = (|reach| Stage::Place { reach }, |or_else| Stage::Choose { or_else });
        match (self.procedure, stones, decision) {
            (_, 4, _) if self.offers.len() < self.wanted.into() => (Stage::Offer, Black),
            (_, 4, _) if self.wanted > 0 => (Stage::Pick, White),
            (Chinese2013, 1 | 2, _) => (place(stones as u8), Black),
            (Chinese2013, 3, Decision::Point(_)) => (Stage::Count, Black),
            (Chinese2013, 3, Decision::Count(_)) => (choose(None), White),
            (Chinese2013, 3, _) | (Swap2, 3, Decision::AddTwo) | (Swap2, 4, _) => (place(ANYWHERE), White),
            (Taraguchi10, 4, Decision::Point(_)) => (choose(Some(Decision::OfferTen)), Black),
            (Taraguchi10, _, Decision::Point(_)) if self.wanted == 0 => (choose(None), next),
            (Taraguchi10, ..=4, _) => (place(stones as u8), next),
            (Swap2, 1 | 2, _) => (place(ANYWHERE), Black),
            (Swap2, 3, Decision::Point(_)) => (choose(Some(Decision::AddTwo)), White),
            (Swap2, 5, Decision::Point(_)) => (choose(None), Black),
            _ => (Stage::Done, next),
        }
    }

    /// Takes back the last decision, if there was one.
    pub fn undo(&mut self) -> Option<Decision> {
        let last = self.decisions.pop()?;
        let earlier = std::mem::replace(self, Self::new(self.procedure)).decisions;
        for decision in earlier {
            self.apply(decision);
        }
        Some(last)
    }
}
