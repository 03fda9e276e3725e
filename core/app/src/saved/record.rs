use chrono::{DateTime, FixedOffset};
use gomoku_engine::Level;
use gomoku_rules::{Board, Clock, Game, Opening, Outcome, Point, Procedure, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use super::{Format, level_number};

/// A game and who played it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub started: DateTime<FixedOffset>,
    #[serde(flatten, with = "move_list")]
    pub game: Game,
    /// Its stones are the game's first moves, and all of them until it is over.
    #[serde(flatten, with = "decision_list")]
    pub opening: Opening,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// How many moves were on the board before play began, where that was not the empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given: Option<usize>,
    pub opponent: Opponent,
    /// What an online opponent was called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The colour of the player on the near side: "You", or Player 1. A swap changes it.
    pub near: Stone,
    /// The earlier games in this run of rematches.
    pub earlier: Score,
}

impl Format for Record {
    const VERSION: u32 = 1;

    fn flaw(&self) -> Option<&'static str> {
        let (opened, moves) = (self.opening.game(), self.game.moves());
        let is_complete = self.opening.decider().is_none() || moves.len() == opened.moves().len();
        let begun = self.game.until(opened.moves().len());
        let fits = is_complete
            && (begun.rule(), begun.board(), begun.to_move()) == (opened.rule(), opened.board(), opened.to_move());
        (!fits && self.opening.procedure() != Procedure::Free).then_some("the opening does not match the moves")
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Opponent {
    Computer {
        #[serde(with = "level_number")]
        level: Level,
        /// Colours change at each rematch.
        alternate: bool,
    },
    Friend,
    Online,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub near: u32,
    pub far: u32,
}

impl Record {
    /// A game with a free opening, no clock and no history.
    pub fn new(started: DateTime<FixedOffset>, game: Game, opponent: Opponent, near: Stone) -> Self {
        let (opening, earlier) = (Opening::default(), Score::default());
        Self { started, game, opening, clock: None, given: None, opponent, name: None, near, earlier }
    }

    /// The near player's colour before any swap.
    pub fn first_colour(&self) -> Stone {
        self.opening.swaps().iter().fold(self.near, |stone, _| stone.opponent())
    }

    /// The running score, this game included. Deriving it lets undo take a point back.
    pub fn score(&self) -> Score {
        let winner = self.game.outcome().and_then(Outcome::winner);
        Score {
            near: self.earlier.near.saturating_add(u32::from(winner == Some(self.near))),
            far: self.earlier.far.saturating_add(u32::from(winner == Some(self.near.opponent()))),
        }
    }

    /// The computer's level, if it plays this colour.
    pub fn computer_playing(&self, stone: Stone) -> Option<Level> {
        match self.opponent {
            Opponent::Computer { level, .. } if stone != self.near => Some(level),
            _ => None,
        }
    }
}

/// A [`Game`] is stored as its moves, and goes through the referee again when it is read.
mod move_list {
    use serde::{Deserializer, Serializer, de};

    use super::{Board, Deserialize, Game, Outcome, Point, RuleSet, Serialize, Stone};

    #[derive(Default, Serialize, Deserialize)]
    struct MoveList {
        rule: RuleSet,
        #[serde(skip_serializing_if = "Option::is_none")]
        setup: Option<Setup>,
        moves: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        resigned: Option<Stone>,
        #[serde(skip_serializing_if = "Option::is_none")]
        out_of_time: Option<Stone>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        agreed_draw: bool,
    }

    #[derive(Serialize, Deserialize)]
    struct Setup {
        black: Vec<Point>,
        white: Vec<Point>,
        to_move: Stone,
    }

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = MoveList { rule: game.rule(), moves: game.to_string(), ..MoveList::default() };
        let (start, to_move) = (game.until(0), game.mover(0));
        if *start.board() != Board::default() || to_move != Stone::Black {
            let of = |stone| Point::all().filter(|&point| start.board().get(point) == Some(stone)).collect();
            list.setup = Some(Setup { black: of(Stone::Black), white: of(Stone::White), to_move });
        }
        match game.outcome() {
            Some(Outcome::Resignation { winner }) => list.resigned = Some(winner.opponent()),
            Some(Outcome::Time { winner }) => list.out_of_time = Some(winner.opponent()),
            Some(Outcome::Agreement) => list.agreed_draw = true,
            _ => {}
        }
        list.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let list = MoveList::deserialize(deserializer)?;
        let (mut board, mut first) = (Board::default(), Stone::Black);
        if let Some(Setup { black, white, to_move }) = list.setup {
            for (points, stone) in [(black, Stone::Black), (white, Stone::White)] {
                for point in points {
                    board.set(point, Some(stone));
                }
            }
            first = to_move;
        }
        let game = Game::from_board(list.rule, board, first).and_then(|start| start.followed_by(&list.moves));
        let mut game = game.map_err(de::Error::custom)?;
        let ended = match (list.resigned, list.out_of_time, list.agreed_draw) {
            (Some(loser), ..) => game.resign(loser),
            (_, Some(loser), _) => game.lose_on_time(loser),
            (.., true) => game.agree_draw(),
            _ => Ok(()),
        };
        ended.map_err(de::Error::custom)?;
        Ok(game)
    }
}

/// An [`Opening`] is stored as its decisions, and a free one not at all.
mod decision_list {
    use serde::{Deserializer, Serializer, de};

    use super::{Deserialize, Opening, Procedure, Serialize};

    #[derive(Serialize, Deserialize)]
    struct DecisionList {
        #[serde(skip_serializing_if = "Option::is_none")]
        procedure: Option<Procedure>,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        decisions: String,
    }

    pub fn serialize<S: Serializer>(opening: &Opening, serializer: S) -> Result<S::Ok, S::Error> {
        let decisions = opening.decisions().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let procedure = Some(opening.procedure()).filter(|&procedure| procedure != Procedure::Free);
        DecisionList { procedure, decisions }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Opening, D::Error> {
        let list = DecisionList::deserialize(deserializer)?;
        Opening::parse(list.procedure.unwrap_or_default(), &list.decisions).map_err(de::Error::custom)
    }
}
