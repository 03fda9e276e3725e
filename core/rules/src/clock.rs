//! Game clocks. They are told how much time has passed, and never look for themselves.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Stone;

/// How much time the players get.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum TimeControl {
    /// The same for every turn, with nothing carried over.
    Turn {
        /// For each turn.
        seconds: u16,
    },
    /// A main time for the whole game.
    Game {
        /// To begin with.
        minutes: u16,
        /// Seconds added after each turn.
        increment: u16,
    },
    /// Whole days for every turn, with nothing carried over.
    Days {
        /// For each turn. More than [`TimeControl::MOST_DAYS`] count as that many.
        days: u8,
    },
}

impl TimeControl {
    /// The longest turn of a slow game.
    pub const MOST_DAYS: u8 = 7;

    /// The online game's 90 seconds, then the main times that tournaments use.
    pub const PRESETS: [Self; 5] = [
        Self::Turn { seconds: 90 },
        Self::Game { minutes: 15, increment: 5 },
        Self::Game { minutes: 30, increment: 5 },
        Self::Game { minutes: 60, increment: 0 },
        Self::Game { minutes: 90, increment: 30 },
    ];

    /// What each player starts with.
    pub const fn initial(self) -> Duration {
        match self {
            Self::Turn { seconds } => Duration::from_secs(seconds as u64),
            Self::Game { minutes, .. } => Duration::from_mins(minutes as u64),
            Self::Days { days } if days > Self::MOST_DAYS => Self::Days { days: Self::MOST_DAYS }.initial(),
            Self::Days { days } => Duration::from_hours(24 * days as u64),
        }
    }

    /// Whether a game with this clock is played over days.
    pub const fn is_slow(self) -> bool {
        matches!(self, Self::Days { .. })
    }
}

/// The time that each colour has left.
///
/// ```
/// use std::time::Duration;
///
/// use gomoku_rules::{Clock, Stone, TimeControl};
///
/// let mut clock = Clock::new(TimeControl::Game { minutes: 15, increment: 5 });
/// clock.spend(Stone::Black, Duration::from_secs(20));
/// clock.end_turn(Stone::Black);
/// assert_eq!(clock.left(Stone::Black), Duration::from_secs(885));
///
/// let mut slow = Clock::new(TimeControl::Days { days: 3 });
/// slow.spend(Stone::Black, Duration::from_hours(50));
/// slow.end_turn(Stone::Black);
/// assert_eq!(slow.left(Stone::Black), Duration::from_hours(72));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// Black's, then White's.
    left_ms: [u32; 2],
}

impl Clock {
    /// Both players with their whole time.
    pub const fn new(control: TimeControl) -> Self {
        Self { control, left_ms: [control.initial().as_millis() as u32; 2] }
    }

    /// What it was set to.
    pub const fn control(&self) -> TimeControl {
        self.control
    }

    /// A player with none left has lost.
    pub const fn left(&self, stone: Stone) -> Duration {
        Duration::from_millis(self.left_ms[stone as usize] as u64)
    }

    /// Charges a player for time taken.
    pub fn spend(&mut self, stone: Stone, taken: Duration) {
        self.left_ms[stone as usize] = self.left(stone).saturating_sub(taken).as_millis() as u32;
    }

    /// A player has finished a turn. One whose time had run out gets nothing back.
    pub const fn end_turn(&mut self, stone: Stone) {
        let left = &mut self.left_ms[stone as usize];
        match self.control {
            _ if *left == 0 => {}
            TimeControl::Turn { .. } | TimeControl::Days { .. } => *left = self.control.initial().as_millis() as u32,
            TimeControl::Game { increment, .. } => *left = left.saturating_add(increment as u32 * 1000),
        }
    }

    /// A player's turn has been taken back, and its increment with it. Main time that was used stays used.
    pub fn take_back(&mut self, stone: Stone) {
        let left = &mut self.left_ms[stone as usize];
        match self.control {
            TimeControl::Turn { .. } | TimeControl::Days { .. } => *self = Self::new(self.control),
            TimeControl::Game { increment, .. } => {
                *left = left.saturating_sub(u32::from(increment) * 1000).max(1000).min(*left);
            }
        }
    }

    /// The players have changed colours, and each keeps their own time.
    pub const fn swap(&mut self) {
        self.left_ms.swap(0, 1);
    }

    /// The most that one decision should take, if a player is never to run short.
    pub fn allowance(&self, stone: Stone) -> Duration {
        let left = self.left(stone);
        match self.control {
            // Ten offers make one turn.
            TimeControl::Turn { .. } | TimeControl::Days { .. } => left / 12,
            TimeControl::Game { increment, .. } => {
                (left / 30 + Duration::from_secs(increment.into()) / 2).min(left / 4)
            }
        }
    }
}
