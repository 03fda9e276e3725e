//! RIF XML.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(&[
    b"<database>",
    data,
    b"<game><move>h8</move></game></database>"
]));
