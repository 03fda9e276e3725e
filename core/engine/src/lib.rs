//! The computer player: a search, a solver for forced wins, an opening book and thirteen levels.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use gomoku_engine::{Engine, Level};
//! use gomoku_rules::{Game, RuleSet};
//!
//! let game = Game::parse(RuleSet::ExactFive, "h8 g8 i8 a1 j8 a3 k8")?;
//! let level = Level::new(5).expect("there are thirteen");
//! let block = Engine::new().choose(&game, level, 0, &AtomicBool::new(false));
//! assert_eq!(block, Some("l8".parse()?));
//! # Ok::<(), gomoku_rules::Error>(())
//! ```

pub mod bench;
mod board;
mod book;
mod cell;
mod engine;
mod even;
mod impulse;
mod level;
mod net;
mod opening;
mod pattern;
mod search;
mod simd;
mod solver;
pub mod training;

pub use book::{BookMove, book_moves};
pub use engine::{Analysis, Engine, Options, Score};
pub use even::{even_start, is_even_start};
pub use level::Level;
pub use net::network_assets;
pub use search::Limits;
pub use solver::{ByFours, Means, WinningMoves};
