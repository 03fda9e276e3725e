//! What an organiser chooses before anybody has entered.

use std::ops::RangeInclusive;

use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

/// How players are paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    /// With someone on the same points, for a set number of rounds.
    Swiss,
    /// With everybody in turn.
    RoundRobin,
}

/// Where the games are played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// On real boards. The organiser enters the results.
    Boards,
    /// In the app. The server judges them.
    Online,
}

/// An event's settings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the other names say it all")]
pub struct Plan {
    pub name: String,
    pub system: System,
    pub venue: Venue,
    pub rule: RuleSet,
    pub procedure: Procedure,
    /// Without one, online games have the server's timed turns.
    pub clock: Option<TimeControl>,
    /// A round robin works this out when its first round is paired.
    pub rounds: u8,
    pub keeps_teams_apart: bool,
    /// How long an online player has to come, and then to make their first move.
    pub wait_seconds: u16,
    /// How far behind the public page shows a live game, so that nobody watching can help a player.
    pub delay_seconds: u16,
}

impl Plan {
    /// Those of a Swiss event.
    pub const ROUNDS: RangeInclusive<u8> = 1..=15;
    /// In characters, for an event's name or a player's.
    pub const LONGEST_NAME: usize = 40;
    /// In characters, for a school's or a team's name.
    pub const LONGEST_TEAM: usize = 100;
    /// Those of the largest event.
    pub const MOST_PLAYERS: usize = 500;
    const LONGEST_WAIT: u16 = 3600;

    /// Five rounds of Swiss on real boards.
    pub const fn new(name: String, rule: RuleSet) -> Self {
        Self {
            name,
            system: System::Swiss,
            venue: Venue::Boards,
            rule,
            procedure: Procedure::Free,
            clock: None,
            rounds: 5,
            keeps_teams_apart: false,
            wait_seconds: 300,
            delay_seconds: 300,
        }
    }

    /// A round robin has as many rounds as players, so it takes fewer.
    pub const fn most_players(&self) -> usize {
        match self.system {
            System::Swiss => Self::MOST_PLAYERS,
            System::RoundRobin => 30,
        }
    }

    /// Whether its numbers are within their limits, and its procedure is one for its rule set.
    pub fn is_sound(&self) -> bool {
        Self::ROUNDS.contains(&self.rounds)
            && (1..=Self::LONGEST_WAIT).contains(&self.wait_seconds)
            && self.delay_seconds <= Self::LONGEST_WAIT
            && self.procedure.rule().is_none_or(|rule| rule == self.rule)
    }
}
