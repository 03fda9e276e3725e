//! Homework that has been pasted or opened, on its way to a player.

use crate::saved::Assignment;

#[derive(Debug, Clone)]
pub(crate) struct Delivery {
    /// The sets for the player to do. There are none if only results came.
    pub sets: Vec<Assignment>,
    /// The id of the set whose page opens afterwards.
    pub shown: u64,
    pub refused: Vec<RefusedLink>,
}

impl Delivery {
    /// For sets that were kept in a file. Nothing, if there are none or any is damaged.
    pub fn of(sets: &[Assignment]) -> Option<Self> {
        let shown = sets.last()?.id;
        sets.iter().all(Assignment::is_sound).then(|| Self { sets: sets.to_vec(), shown, refused: Vec::new() })
    }
}

/// A link that could not be used, although others that came with it could.
#[derive(Debug, Clone)]
pub(crate) struct RefusedLink {
    /// Its place among the links, from 1.
    pub number: usize,
    /// The pupil's name, the set's title or the words before the link. It is empty if none could be read.
    pub name: String,
    /// The id of the message that says why.
    pub cause: &'static str,
}
