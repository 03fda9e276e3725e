//! A player's ratings, and how they have moved.

use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

/// A player's record under one rule set.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Standing {
    pub rule: RuleSet,
    /// Glicko-2, rounded.
    pub rating: i32,
    /// The rating has too few games behind it to be trusted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub streak: u32,
    pub best_streak: u32,
}

/// A player's record, as they and their friends see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerProfile {
    /// Their account.
    pub id: i64,
    /// Their name.
    pub name: String,
    /// One for each rule set that they have a counted game under.
    pub standings: Vec<Standing>,
    /// How each of those ratings has moved.
    pub history: Vec<RatingHistory>,
}

/// A player's ratings under one rule set.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingHistory {
    /// The rule set.
    pub rule: RuleSet,
    /// One for each of their latest counted games, the oldest first.
    pub points: Vec<RatingPoint>,
}

/// A rating after a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingPoint {
    /// When the game ended, in milliseconds since 1970.
    pub at: i64,
    /// The rating that it left.
    pub rating: i32,
}
