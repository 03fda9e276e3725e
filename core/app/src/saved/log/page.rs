//! One file of a log. It is JSON with an entry on each line, so that damage to one line costs only that entry.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{Entry, Learnt};
use crate::api::File;
use crate::saved::{FormatError, Revision};

const VERSION: u32 = 1;

/// It keeps each entry's text as it came, so two pages with the same entries are the same file.
#[derive(Debug, Default)]
pub(crate) struct LogPage {
    lines: BTreeSet<String>,
    /// It was not whole, and has only the lines that were.
    pub is_torn: bool,
}

fn parse(line: &str) -> Option<Entry> {
    serde_json::from_str::<Entry>(line).ok().filter(|entry| entry.event.is_sound())
}

impl LogPage {
    /// The next entry goes on a new page once one has this many.
    pub const FULL: usize = 50;

    /// It fails only for a page that is newer than this app.
    pub fn read(text: &str) -> Result<Self, FormatError> {
        #[derive(Deserialize)]
        struct Written<'a> {
            version: u32,
            #[serde(borrow, default)]
            entries: Vec<&'a RawValue>,
        }
        match serde_json::from_str::<Written<'_>>(text.trim_start_matches('\u{feff}')) {
            Ok(Written { version, .. }) if version > VERSION => Err(FormatError::Newer(version)),
            Ok(Written { entries, .. }) => {
                Ok(Self { lines: entries.iter().map(|entry| entry.get().to_owned()).collect(), is_torn: false })
            }
            Err(_) => {
                let lines = text.lines().map(|line| line.trim().trim_end_matches(','));
                let whole =
                    lines.filter(|line| line.starts_with('{') && serde_json::from_str::<IgnoredAny>(line).is_ok());
                Ok(Self { lines: whole.map(str::to_owned).collect(), is_torn: true })
            }
        }
    }

    pub fn text(&self) -> String {
        let lines: Vec<&str> = self.lines.iter().map(String::as_str).collect();
        format!("{{\"version\":{VERSION},\"entries\":[\n{}\n]}}\n", lines.join(",\n"))
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Those that this app understands, in no particular order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.lines.iter().filter_map(|line| parse(line))
    }

    /// The files that its entries say were deleted, with the revisions that those had.
    pub fn deletions(&self) -> impl Iterator<Item = (File, Revision)> {
        let entries = self.lines.iter().filter(|line| line.contains("\"deleted\"")).filter_map(|line| parse(line));
        entries.filter_map(|entry| {
            if let Learnt::Deleted(file, revision) = entry.event { Some((file, revision)) } else { None }
        })
    }

    pub fn add(&mut self, entry: &Entry) {
        self.lines.insert(serde_json::to_string(entry).expect("an entry is plain data"));
    }

    /// Takes in another copy of the page, and gives the entries that only that one had.
    pub fn absorb(&mut self, other: Self) -> Vec<Entry> {
        let added = other.lines.difference(&self.lines).filter_map(|line| parse(line)).collect();
        self.lines.extend(other.lines);
        added
    }
}
