//! Game records: reads the formats that players exchange, and writes move text, SGF, .psq and pictures.
//!
//! ```
//! use gomoku_records::{Format, read, write};
//!
//! let records = read("１．Ｈ８，２．Ｉ９".as_bytes())?;
//! assert_eq!(write(&records, Format::Moves)?, "h8 i9\n");
//! assert!(write(&records, Format::Sgf)?.contains(";B[hh];W[ig]"));
//! # Ok::<(), gomoku_records::Error>(())
//! ```

mod collection;
mod ending;
mod error;
mod fit;
mod grid;
mod position;
mod read;
mod record;
mod results;
mod tree;
mod write;

pub use collection::{
    Collection, CollectionKey, Collector, Filter, Found, Hit, Query, Score, Search, SearchSource, Searcher,
    SharedCollection, Tally, latest,
};
pub use ending::{By, Ending};
pub use error::{Cause, Error, Place};
pub use position::Position;
pub use read::{MAX_BYTES, Omissions, Watcher, read, read_each, read_own_sgf, read_watched};
pub use record::{Info, Record};
pub use tree::{Branch, NodeId, Notes, Tree, TreeAddress};
pub use write::{Format, write};
