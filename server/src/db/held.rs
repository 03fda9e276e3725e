//! The records of one kind that a transaction has locked and keeps in memory.

use std::collections::BTreeMap;

#[derive(Clone)]
struct Entry<V> {
    value: V,
    is_changed: bool,
}

/// It remembers what each change replaced, so that a refused request can be undone.
pub(super) struct Held<K, V> {
    entries: BTreeMap<K, Entry<V>>,
    /// What the present request has replaced, the earliest first.
    replaced: Vec<(K, Option<Entry<V>>)>,
}

impl<K, V> Default for Held<K, V> {
    fn default() -> Self {
        Self { entries: BTreeMap::new(), replaced: Vec::new() }
    }
}

impl<K: Copy + Ord, V: Clone> Held<K, V> {
    pub fn has(&self, key: K) -> bool {
        self.entries.contains_key(&key)
    }

    pub fn get(&self, key: K) -> Option<&V> {
        self.entries.get(&key).map(|entry| &entry.value)
    }

    /// Adds a record as the database has it.
    pub fn add(&mut self, key: K, value: V) {
        self.replaced.push((key, self.entries.insert(key, Entry { value, is_changed: false })));
    }

    /// Adds or replaces a record, which then has to be saved.
    pub fn put(&mut self, key: K, value: V) {
        self.replaced.push((key, self.entries.insert(key, Entry { value, is_changed: true })));
    }

    /// Lends a record out to be changed.
    pub fn edit(&mut self, key: K) -> Option<&mut V> {
        let entry = self.entries.get_mut(&key)?;
        if self.replaced.iter().all(|(replaced, _)| *replaced != key) {
            self.replaced.push((key, Some(entry.clone())));
        }
        entry.is_changed = true;
        Some(&mut entry.value)
    }

    pub fn remove(&mut self, key: K) {
        self.replaced.push((key, self.entries.remove(&key)));
    }

    pub fn changed(&self) -> impl Iterator<Item = (K, &V)> {
        self.entries.iter().filter(|(_, entry)| entry.is_changed).map(|(key, entry)| (*key, &entry.value))
    }

    /// Puts the changes so far beyond the reach of [`Held::undo`].
    pub fn keep(&mut self) {
        self.replaced.clear();
    }

    pub fn undo(&mut self) {
        while let Some((key, before)) = self.replaced.pop() {
            match before {
                Some(entry) => self.entries.insert(key, entry),
                None => self.entries.remove(&key),
            };
        }
    }
}
