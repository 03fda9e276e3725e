//! SGF.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(&[b"(;GM[4]", data, b")"]));
