use chrono::{DateTime, FixedOffset};
use gomoku_engine::Level;
use gomoku_rules::{Game, Outcome, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use super::{Format, level_number};

/// A game and who played it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub started: DateTime<FixedOffset>,
    #[serde(flatten, with = "move_list")]
    pub game: Game,
    pub opponent: Opponent,
    /// What an online opponent was called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The colour of the player on the near side: "You", or Player 1.
    pub near: Stone,
    /// The earlier games in this run of rematches.
    pub earlier: Score,
}

impl Format for Record {
    const VERSION: u32 = 1;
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

    use super::{Deserialize, Game, Outcome, RuleSet, Serialize, Stone};

    #[derive(Default, Serialize, Deserialize)]
    struct MoveList {
        rule: RuleSet,
        moves: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        resigned: Option<Stone>,
        #[serde(skip_serializing_if = "Option::is_none")]
        out_of_time: Option<Stone>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        agreed_draw: bool,
    }

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = MoveList { rule: game.rule(), moves: game.to_string(), ..MoveList::default() };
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
        let mut game = Game::parse(list.rule, &list.moves).map_err(de::Error::custom)?;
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
