//! The player's sets of homework. A teacher may have hundreds, so they are read only when a screen needs them.

use crate::saved::Homework;

#[derive(Debug, Default)]
pub(crate) struct HomeworkShelf {
    /// In the order in which they came.
    sets: Vec<Homework>,
    /// Until this is true, some may be missing.
    pub is_read: bool,
}

impl HomeworkShelf {
    pub fn all(&self) -> &[Homework] {
        &self.sets
    }

    pub fn get(&self, id: u64) -> Option<&Homework> {
        self.sets.iter().find(|homework| homework.set.id == id)
    }

    pub fn remove(&mut self, id: u64) -> Option<Homework> {
        self.sets.extract_if(.., |homework| homework.set.id == id).next()
    }

    /// It takes the place of any earlier copy.
    pub fn put(&mut self, homework: Homework) {
        self.remove(homework.set.id);
        let order = |each: &Homework| (each.received, each.set.id);
        let place = self.sets.partition_point(|earlier| order(earlier) < order(&homework));
        self.sets.insert(place, homework);
    }
}
