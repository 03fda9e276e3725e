//! A review in the lessons' terms, and from the player's own side. "Forced win" and "lost anyway" are said only of a proof.
//!
//! A message's argument has a capital, like `$Player`, where the name begins a sentence.

use gomoku_coach::{Fault, Promise, Review, Standing, TurningPoint};
use gomoku_rules::Stone;

use crate::saved::SavedGame;
use crate::text::{Language, advice, narration, say};

/// What follows a turning point's move wherever it is written.
pub(super) const fn sign(turn: &TurningPoint) -> &'static str {
    match turn.fault {
        Fault::UnclearWin | Fault::SlowWin(_) => "?!",
        Fault::DeadLine(_) | Fault::Slip => "?",
        Fault::MissedFive(_)
        | Fault::MissedFour(_)
        | Fault::LeftThree(_)
        | Fault::Foul(_)
        | Fault::MissedOpenFour(_)
        | Fault::MissedWin { .. }
        | Fault::AllowedWin { .. } => "??",
    }
}

pub(super) struct Narrator<'a> {
    pub language: Language,
    pub saved: &'a SavedGame,
    pub review: &'a Review,
    /// How many moves of a record came before the game, which count in its numbers.
    pub moves_before: usize,
}

impl Narrator<'_> {
    /// A player's name at the start of a sentence.
    pub fn name(&self, stone: Stone) -> String {
        narration::side(self.language, self.saved, stone, self.saved.own_colour())
    }

    /// A player's name later in a sentence.
    pub fn name_within(&self, stone: Stone) -> String {
        if self.saved.own_colour() == Some(stone) { say!(self.language, "review-you") } else { self.name(stone) }
    }

    fn mover(&self, turn: &TurningPoint) -> Stone {
        self.review.game().mover(turn.ply)
    }

    const fn number(&self, turn: &TurningPoint) -> usize {
        self.moves_before + turn.ply + 1
    }

    /// The rule set, and which moves are reviewed.
    pub fn facts(&self) -> String {
        let game = self.review.game();
        let length = game.moves().len();
        let moves = match self.moves_before {
            0 => say!(self.language, "move-count", count = length),
            before => say!(self.language, "review-range", first = before + 1, last = before + length),
        };
        say!(self.language, "two-facts", first = narration::rule(self.language, game.rule()), second = moves)
    }

    pub fn standing(&self, standing: Standing) -> String {
        let own = self.saved.own_colour();
        match standing {
            Standing::Won(winner) if own == Some(winner) => say!(self.language, "review-own-won"),
            Standing::Won(winner) => say!(self.language, "review-won", Player = self.name(winner)),
            Standing::Estimate(_) => {
                let percent = (100.0 * standing.chances(own.unwrap_or(Stone::Black))).round();
                let id = if own.is_some() { "review-own-chances" } else { "review-chances" };
                say!(self.language, id, percent = percent)
            }
        }
    }

    /// The game in a sentence.
    pub fn story(&self) -> String {
        let Some(turn) = self.review.turning_points().iter().find(|turn| turn.rank == 0) else {
            return say!(self.language, "review-clean");
        };
        let side = self.mover(turn);
        let had_win = || self.review.standings()[..=turn.ply].contains(&Standing::Won(side));
        let id = match self.review.decisive() {
            Some(_) if had_win() => "story-reversed",
            Some(_) => "story-decided",
            None => "story-swing",
        };
        say!(
            self.language,
            id,
            number = self.number(turn),
            Player = self.name(side),
            player = self.name_within(side),
            other = self.name_within(side.opponent()),
            name = self.kind(turn)
        )
    }

    pub fn heading(&self, turn: &TurningPoint) -> String {
        let player = self.name(self.mover(turn));
        say!(self.language, "turning-heading", number = self.number(turn), Player = player, name = self.kind(turn))
    }

    fn kind(&self, turn: &TurningPoint) -> String {
        let id = match &turn.fault {
            Fault::MissedFour(shape) | Fault::LeftThree(shape) if advice::is_diagonal(shape) => "turning-diagonal",
            Fault::MissedFive(_) => "turning-missed-five",
            Fault::MissedFour(_) => "turning-missed-four",
            Fault::LeftThree(_) => "turning-left-three",
            Fault::Foul(_) => "turning-foul",
            Fault::MissedOpenFour(_) | Fault::MissedWin { .. } => "turning-missed-win",
            Fault::UnclearWin => "turning-unclear-win",
            Fault::SlowWin(_) => "turning-slow-win",
            Fault::AllowedWin { .. } => "turning-allowed-win",
            Fault::DeadLine(_) => "turning-dead-line",
            Fault::Slip => "turning-slip",
        };
        say!(self.language, id)
    }

    /// What was wrong with a move, for a screen that shows on its board how the move loses.
    pub fn fault(&self, turn: &TurningPoint) -> String {
        let fault = self.oversight(turn);
        if also_loses(turn) { say!(self.language, "fault-loses-too", fault = fault) } else { fault }
    }

    /// What was wrong with a move, for a printout, which has to spell out how the move loses.
    pub fn fault_in_full(&self, turn: &TurningPoint) -> String {
        let fault = self.oversight(turn);
        if !also_loses(turn) {
            return fault;
        }
        say!(self.language, "fault-also-loses", fault = fault, line = narration::moves(self.language, &turn.loses_to))
    }

    fn oversight(&self, turn: &TurningPoint) -> String {
        let language = self.language;
        let point = narration::moves(language, &self.review.game().moves()[turn.ply..=turn.ply]);
        let (id, shape) = match &turn.fault {
            Fault::MissedFive(four) => ("fault-missed-five", Some(four)),
            Fault::MissedFour(four) => ("fault-missed-four", Some(four)),
            Fault::LeftThree(three) => ("fault-left-three", Some(three)),
            Fault::MissedOpenFour(three) => ("fault-missed-open-four", Some(three)),
            Fault::DeadLine(line) => ("fault-dead-line", Some(line)),
            Fault::MissedWin { by_fours: true } => ("fault-missed-fours", None),
            Fault::MissedWin { by_fours: false } => ("fault-missed-threats", None),
            Fault::AllowedWin { by_fours: true } => ("fault-allowed-fours", None),
            Fault::AllowedWin { by_fours: false } => ("fault-allowed-threats", None),
            Fault::UnclearWin => ("fault-unclear-win", None),
            Fault::SlowWin(shape) => ("fault-slow-win", Some(shape)),
            Fault::Slip => ("fault-slip", None),
            Fault::Foul(kind) => {
                return say!(language, "fault-foul", point = point, foul = narration::foul(language, *kind));
            }
        };
        let side = self.mover(turn);
        say!(
            language,
            id,
            Player = self.name(side),
            player = self.name_within(side),
            Other = self.name(side.opponent()),
            other = self.name_within(side.opponent()),
            point = point,
            shape = shape.map(|shape| advice::a_shape(language, shape)).unwrap_or_default(),
            span = shape.map(|shape| advice::span(&shape.stones)).unwrap_or_default()
        )
    }

    pub fn better(&self, turn: &TurningPoint) -> String {
        let id = match turn.promise {
            Promise::Wins if matches!(turn.fault, Fault::MissedFive(_)) => "better-five",
            Promise::Wins => "better-wins",
            Promise::Holds => "better-holds",
            Promise::MayHold => "better-may-hold",
            Promise::Improves => "better-improves",
            Promise::NoDefenceFound => "better-none",
            Promise::LostAnyway => "better-longer",
        };
        say!(self.language, id, point = narration::moves(self.language, &turn.better.moves[..1]))
    }
}

/// Nobody needs telling that a four which is left unblocked loses.
fn also_loses(turn: &TurningPoint) -> bool {
    !turn.loses_to.is_empty() && !matches!(turn.fault, Fault::MissedFour(_))
}
