//! A whole game, as the server holds it.

use gomoku_events::Score;
use gomoku_rules::{Clock, Contest, Game, Opening, RuleSet, Stone};
use serde::{Deserialize, Serialize};

/// A game at one moment. It replaces any earlier snapshot of the same game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Later games have greater ids.
    pub id: i64,
    /// Goes up with each change.
    pub version: i64,
    /// When it began, in milliseconds since 1970. A server before 0.3.0 does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<u64>,
    /// The rule set.
    pub rule: RuleSet,
    /// Whether it counts for ratings and streaks.
    pub rated: bool,
    /// Who has Black, for now: an opening procedure may change the colours.
    pub black: Player,
    /// Who has White.
    pub white: Player,
    /// Like `h8 i9 pass`.
    pub moves: String,
    /// Written as `procedure` and `decisions`, unless it is free.
    #[serde(flatten)]
    pub opening: Opening,
    /// Its place in an event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<EventBoard>,
    /// The length of this turn. With a main clock, it is the time that the player had when the turn began.
    pub turn_ms: u32,
    /// What was left of this turn when the snapshot was sent; 0 once the game is over.
    pub left_ms: u32,
    /// The time that has been added to this turn because the server could not be reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_back_ms: Option<u32>,
    /// The main clock, as it stood when this turn began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Stone>,
    /// The result, once there is one.
    pub ending: Option<Ending>,
    /// Why a game that was meant to count does not count for both players. Between two newcomers it is known from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uncounted: Option<Uncounted>,
}

/// Where in an event a game belongs. The round and the board are counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct EventBoard {
    pub id: i64,
    pub round: usize,
    pub board: usize,
    /// The result that an organiser entered while the game was in play, which ended it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Score>,
}

/// Why a result did not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Uncounted {
    /// The loser, or either player of a draw, has had too few real games. It counted for neither.
    Newcomer,
    /// It was not a real game. It counted only for a loser.
    TooShort,
    /// A reason from a later version.
    #[serde(other)]
    Other,
}

impl Snapshot {
    /// The game, put through the referee. That refuses only what a faulty server could send, which is then left out.
    pub fn contest(&self) -> Contest {
        let mut game = Game::parse(self.rule, &self.moves).unwrap_or_else(|_| Game::new(self.rule));
        let _ = match self.ending.map(|ending| (ending.reason, ending.winner)) {
            Some((Reason::Time, Some(winner))) => game.lose_on_time(winner.opponent()),
            Some((Reason::Resignation, Some(winner))) => game.resign(winner.opponent()),
            Some((Reason::Agreement, _)) => game.agree_draw(),
            _ => Ok(()),
        };
        Contest::resume(game.clone(), self.opening.clone(), None).unwrap_or_else(|_| game.into())
    }

    /// Whether it is played over days.
    pub fn is_slow(&self) -> bool {
        self.clock.is_some_and(|clock| clock.control().is_slow())
    }

    /// Who plays a colour.
    pub const fn player(&self, stone: Stone) -> &Player {
        match stone {
            Stone::Black => &self.black,
            Stone::White => &self.white,
        }
    }

    /// The colour that a player has.
    pub fn colour_of(&self, player: i64) -> Option<Stone> {
        [Stone::Black, Stone::White].into_iter().find(|&stone| self.player(stone).id == player)
    }
}

/// One side of a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Their account.
    pub id: i64,
    /// Their name; empty if the account has been deleted or, in an event's game, banned.
    pub name: String,
    /// Their rating when the game began.
    pub rating: i32,
    /// What the result did to it, if it counted.
    pub rating_change: Option<i32>,
    /// What they have said to another game.
    pub rematch: Rematch,
    /// The seat is one of the operator's bots.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// The phrases that they have said in this game, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub said: Vec<Phrase>,
}

/// All that one player can say to another. Each can be said once in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
    /// A phrase from a later version, which is not shown and cannot be said.
    #[serde(other)]
    Other,
}

impl Phrase {
    /// Those that can be said, in the order that a game calls for them.
    pub const ALL: [Self; 6] = [Self::Hello, Self::GoodLuck, Self::NiceMove, Self::Oops, Self::Thanks, Self::GoodGame];
}

/// Somebody else's game, as a watcher is shown it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watched {
    /// A player whom the watcher may not know of has an id of 0 and an empty name.
    pub game: Snapshot,
    /// How many of the latest moves are held back. Unless this is 0, the game's times mean nothing.
    pub behind: usize,
}

/// Where a player stands on a rematch.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rematch {
    #[default]
    Undecided,
    Wanted,
    Declined,
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` for a draw or a void game.
    pub winner: Option<Stone>,
    /// Why.
    pub reason: Reason,
}

/// Why a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// A winning row.
    Five,
    /// Black played a forbidden move.
    Forbidden,
    /// The loser's turn ran out.
    Time,
    /// The loser gave up.
    Resignation,
    /// The players agreed a draw.
    Agreement,
    /// No point is left.
    FullBoard,
    /// Both passed in turn.
    TwoPasses,
    /// It ended before both sides had placed a stone, and counts for nothing.
    Void,
}
