//! Move text, links and PlayOK, and the choice of a format and an encoding.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(&[data]));
