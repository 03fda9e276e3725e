//! The results that a teacher has been handed for one set, at one character a mark.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::BuildHasher;

use gomoku_coach::problems::Id;
use rustc_hash::FxBuildHasher;
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Mark, Removals, Results};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(crate) struct MarkBook {
    /// The columns: every problem that a pupil has had a mark for, even one that has since left the set.
    problems: Vec<Id>,
    /// In the order in which they first handed in.
    pupils: Vec<Pupil>,
    /// By [`Pupil::key`].
    #[serde(default, skip_serializing_if = "Removals::is_empty")]
    removed: Removals,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Pupil {
    sender: u64,
    name: String,
    /// A [`letter`] for each column. It stops short of any columns that were added later.
    marks: String,
}

/// One pupil's marks, in the order of the problems of the set as it is now.
#[derive(Debug)]
pub(crate) struct Row<'a> {
    /// Names the pupil in a route or a command, wherever their row moves to.
    pub id: u64,
    pub name: &'a str,
    pub marks: Vec<Option<Mark>>,
}

impl Row<'_> {
    /// How many problems have this mark, or have not been tried.
    pub fn count(&self, mark: Option<Mark>) -> usize {
        self.marks.iter().filter(|&&each| each == mark).count()
    }
}

const fn letter(mark: Option<Mark>) -> char {
    match mark {
        Some(Mark::FirstTime) => 'f',
        Some(Mark::Missed) => 'm',
        Some(Mark::AfterASlip) => 's',
        None => '-',
    }
}

impl Pupil {
    fn id(&self) -> u64 {
        FxBuildHasher.hash_one((self.sender, &self.name))
    }

    /// Unlike the id, it is the same on every device.
    fn key(&self) -> String {
        format!("{} {}", self.sender, self.name)
    }

    fn mark(&self, column: usize) -> Option<Mark> {
        let written = char::from(*self.marks.as_bytes().get(column)?);
        [Mark::FirstTime, Mark::Missed, Mark::AfterASlip].into_iter().find(|&mark| letter(Some(mark)) == written)
    }
}

impl MarkBook {
    pub const fn pupil_count(&self) -> usize {
        self.pupils.len()
    }

    /// The rows at these places in the book, with a mark for each of `problems`.
    pub fn rows(&self, places: impl IntoIterator<Item = usize>, problems: &[Id]) -> Vec<Row<'_>> {
        let columns: Vec<_> = problems.iter().map(|&problem| self.column(problem)).collect();
        let pupils = places.into_iter().filter_map(|place| self.pupils.get(place));
        let rows = pupils.map(|pupil| Row {
            id: pupil.id(),
            name: &pupil.name,
            marks: columns.iter().map(|&column| pupil.mark(column?)).collect(),
        });
        rows.collect()
    }

    /// The place of every row, in the order of the pupils' names.
    pub fn places_by_name(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.pupils.len()).collect();
        places.sort_by_cached_key(|&place| self.pupils[place].name.to_lowercase());
        places
    }

    /// The place of the row with this id.
    pub fn place_of(&self, id: u64) -> Option<usize> {
        self.pupils.iter().position(|pupil| pupil.id() == id)
    }

    /// How many pupils solved a problem at their first go.
    pub fn first_time_count(&self, problem: Id) -> usize {
        let Some(column) = self.column(problem) else { return 0 };
        self.pupils.iter().filter(|pupil| pupil.mark(column) == Some(Mark::FirstTime)).count()
    }

    /// Adds to each pupil's row. The order in which their results come makes no difference to their marks.
    pub fn add(&mut self, batch: impl IntoIterator<Item = Results>) {
        let mut rows: BTreeMap<(u64, String), usize> =
            self.pupils.iter().enumerate().map(|(row, pupil)| ((pupil.sender, pupil.name.clone()), row)).collect();
        for Results { sender, name, marks, .. } in batch {
            let row = *rows.entry((sender, name.clone())).or_insert_with(|| self.add_row(sender, name));
            self.merge(row, marks);
            self.removed.set_out(self.pupils[row].key(), false);
        }
    }

    pub fn remove(&mut self, id: u64) {
        for pupil in self.pupils.extract_if(.., |pupil| pupil.id() == id) {
            self.removed.set_out(pupil.key(), true);
        }
    }

    /// Takes in another device's copy.
    pub fn absorb(&mut self, other: Self) {
        let mut removed = std::mem::take(&mut self.removed);
        removed.join(other.removed);
        self.add(other.pupils.into_iter().map(|pupil| {
            let columns = other.problems.iter().enumerate();
            let marks = columns.filter_map(|(column, &problem)| Some((problem, pupil.mark(column)?))).collect();
            Results { set: 0, sender: pupil.sender, name: pupil.name, marks }
        }));
        self.pupils.retain(|pupil| !removed.is_out(&pupil.key()));
        self.removed = removed;
    }

    fn column(&self, problem: Id) -> Option<usize> {
        self.problems.iter().position(|&each| each == problem)
    }

    fn add_row(&mut self, sender: u64, name: String) -> usize {
        self.pupils.push(Pupil { sender, name, marks: String::new() });
        self.pupils.len() - 1
    }

    /// Keeps the later of the two marks for each problem, which is the greater.
    fn merge(&mut self, row: usize, mut marks: BTreeMap<Id, Mark>) {
        let pupil = &mut self.pupils[row];
        let known = self.problems.iter().enumerate();
        let mut letters: String =
            known.map(|(column, problem)| letter(pupil.mark(column).max(marks.remove(problem)))).collect();
        for (problem, mark) in marks {
            self.problems.push(problem);
            letters.push(letter(Some(mark)));
        }
        pupil.marks = letters;
    }
}

impl Serialize for MarkBook {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// Version 3 of the coach's file had a list of [`Results`] here. They are read one at a time, to need little memory.
impl<'de> Deserialize<'de> for MarkBook {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyVersion)
    }
}

struct AnyVersion;

impl<'de> Visitor<'de> for AnyVersion {
    type Value = MarkBook;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("pupils' results")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<MarkBook, A::Error> {
        MarkBook::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<MarkBook, A::Error> {
        let mut book = MarkBook::default();
        while let Some(Results { sender, name, marks, .. }) = list.next_element()? {
            let row = book.add_row(sender, name);
            book.merge(row, marks);
        }
        Ok(book)
    }
}
