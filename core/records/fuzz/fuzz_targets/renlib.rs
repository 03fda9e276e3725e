//! RenLib libraries.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(&[b"\xffRenLib\xff\x03\x00", &[0xff; 10], data]));
