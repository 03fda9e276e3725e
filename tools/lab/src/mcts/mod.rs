//! Games in which a small Monte Carlo tree search (MCTS) improves on a network's verdicts, which makes examples for the
//! network to learn from.

mod table;
mod tree;
mod verdict;

pub use table::{Example, Table};
pub use verdict::Verdict;
