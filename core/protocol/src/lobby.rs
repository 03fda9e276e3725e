//! The pools of quick matches, and who is about.

use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

/// The kind of game that a quick match is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pool {
    /// The server's timed turns and a free opening, under any rule set.
    #[default]
    Standard,
    /// Three minutes and two seconds a move, with Swap2.
    Fast,
}

impl Pool {
    /// Both pools.
    pub const ALL: [Self; 2] = [Self::Standard, Self::Fast];

    /// The main clock of its games.
    pub const fn clock(self) -> Option<TimeControl> {
        match self {
            Self::Standard => None,
            Self::Fast => Some(TimeControl::Game { minutes: 3, increment: 2 }),
        }
    }

    /// The opening procedure of its games.
    pub const fn procedure(self) -> Option<Procedure> {
        match self {
            Self::Standard => None,
            Self::Fast => Some(Procedure::Swap2),
        }
    }

    /// Whether its games can be played under a rule set.
    pub fn allows(self, rule: RuleSet) -> bool {
        self.procedure().is_none_or(|procedure| procedure.rule() == Some(rule))
    }

    /// Whether it is the pool of a `seek` that names none.
    pub fn is_standard(&self) -> bool {
        *self == Self::Standard
    }
}

/// Who is about. Bots are not counted.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// The people who are connected.
    pub online: u32,
    /// The people who are in a live game.
    pub playing: u32,
    /// The pools in which somebody is waiting.
    pub seeking: Vec<Seeking>,
    /// A bot is free to play.
    pub bots: bool,
    /// A game that anybody may watch is in play.
    pub can_watch: bool,
}

/// The people who are waiting for one kind of quick match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Seeking {
    pub rule: RuleSet,
    pub pool: Pool,
    pub players: u32,
}
