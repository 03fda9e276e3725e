//! Games in which a small tree search improves on a network's verdicts, so that the network can learn from them.

mod table;
mod tree;
mod verdict;

pub use table::{Lesson, Table};
pub use verdict::Verdict;
