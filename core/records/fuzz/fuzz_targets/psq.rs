//! Piskvork records.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(&[b"Piskvorky 15x15, 11:11, 0\r\n", data]));
