//! The records crate, through its public interface. Every sample is written here.

mod c5;
mod collection;
mod diagrams;
mod dialects;
mod encodings;
mod fit;
mod helpers;
mod json;
mod limits;
mod links;
mod not_records;
mod omissions;
mod picture;
mod playok;
mod pos;
mod progress;
mod properties;
mod psq;
mod renlib;
mod results;
mod rif;
mod round_trip;
mod sgf;
mod text;
mod tree;
