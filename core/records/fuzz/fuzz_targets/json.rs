//! A collection of problems.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(&[br#"{"puzzles":[{"stones":"H8"#, data, b"}]}"]));
