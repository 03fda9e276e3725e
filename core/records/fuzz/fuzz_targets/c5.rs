//! C5.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(&[b"{[C5]", data, b"}"]));
