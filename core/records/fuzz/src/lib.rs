//! What must hold for any input. Each target wraps its bytes so that they reach one reader.

use gomoku_records::{Format, Record, read, write};

/// Reading gives a printable error, or records that every writer takes and that read back the same.
pub fn check(parts: &[&[u8]]) {
    match read(&parts.concat()) {
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        Ok(records) => {
            let sgf = write(&records, Format::Sgf).expect("SGF holds any record");
            assert!(read(sgf.as_bytes()).is_ok_and(|again| again == records), "{sgf}");
            records.chunks(1).take(3).for_each(check_game);
        }
    }
}

fn check_game(game: &[Record]) {
    game[0].rule();
    write(game, Format::Svg).expect("any game can be drawn");
    let moves = write(game, Format::Moves);
    for format in [Format::Moves, Format::Psq] {
        if let Ok(text) = write(game, format) {
            assert_eq!(read(text.as_bytes()).and_then(|again| write(&again, Format::Moves)), moves, "{text}");
        }
    }
}
