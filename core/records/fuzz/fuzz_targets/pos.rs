//! Binary .pos files.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(&[&[data.len() as u8], data]));
