//! Reads a file of records. A large one comes back ready to be saved, so that the model has nothing to pack.

use gomoku_records::{Collector, Error, Omissions, Record, Watcher};

use crate::api::Imported;
use crate::saved::{self, Format, SavedCollection, SavedLibrary};

/// A file with more games than this goes straight into the database, because it could not be listed in little memory.
const MOST_LISTED: usize = 10_000;

pub(super) fn read(name: String, contents: Vec<u8>, watcher: Watcher) -> Result<(Imported, Omissions), Error> {
    let mut numbered = Vec::new();
    let mut collector = Collector::default();
    let mut unfit = Omissions::default();
    let mut count = 0;
    let mut take = |number, record| {
        numbered.push((number, record));
        count += 1;
        if count > MOST_LISTED {
            for (number, record) in numbered.drain(..) {
                collector.add(&record).unwrap_or_else(|error| unfit.add_game(number, error));
            }
        }
    };
    let mut left_out = gomoku_records::read_watched(&contents, &mut take, watcher)?;
    left_out.merge(unfit);
    let records: Vec<Record> = numbered.into_iter().map(|(_, record)| record).collect();
    let imported = match &records[..] {
        _ if count > MOST_LISTED => {
            Imported::Collection(encode_over(contents, &SavedCollection { name, games: collector.finish() }))
        }
        [record] if saved::needs_library(&record.tree) => Imported::Library {
            outline: saved::outline(record, record.rule()).into(),
            file: encode_over(contents, &SavedLibrary { tree: record.tree.clone() }),
        },
        _ => Imported::Records(records),
    };
    Ok((imported, left_out))
}

/// Writes into the memory of the file that has been read, which is of about the right size.
fn encode_over(mut buffer: Vec<u8>, value: &(impl Format + serde::Serialize)) -> Vec<u8> {
    buffer.clear();
    saved::encode_into(&mut buffer, value);
    buffer
}
