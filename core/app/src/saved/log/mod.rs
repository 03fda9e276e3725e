//! A player's log: all that they have done, as entries that are only ever added. Merging two logs is their union.

mod entry;
mod page;
mod played;

pub(crate) use entry::{Attempt, Entry, Learnt, Reviewed, Stamp};
pub(crate) use page::LogPage;
pub(crate) use played::{Played, allowing_for_first_move, level_rating};
