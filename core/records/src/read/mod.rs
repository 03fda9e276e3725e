//! Recognises a format by its content, and hands it to that format's reader.

mod encoding;
mod names;
mod sgf;

use gomoku_rules::SIZE;

use crate::{Cause, Error, Record};

/// The longest input that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
/// The most games in one input.
const MAX_GAMES: usize = 200_000;

/// Reads every game in a file or a pasted text. There is at least one.
///
/// # Errors
/// The first fault found. No game is returned then, not even those before it.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge { megabytes: MAX_BYTES >> 20 }.into());
    }
    let bytes = encoding::narrow(bytes);
    if let Some(start) = sgf::start(&bytes) {
        return sgf::read(&bytes, start);
    }
    let text = encoding::decode(&bytes, encoding::choose(&bytes, None));
    let mut builder = crate::tree::Builder::new();
    for word in text.split_whitespace() {
        builder.play(word.parse().map_err(|_| builder.refuse(Cause::OffBoard(crate::error::quote(word))))?)?;
    }
    if builder.moves() == 0 {
        return Err(Cause::NoMoves.into());
    }
    Ok(vec![Record { tree: builder.finish(), ..Record::default() }])
}

fn add_game(games: &mut Vec<Record>, game: Record) -> Result<(), Error> {
    if games.len() == MAX_GAMES {
        return Err(Cause::TooManyGames { limit: MAX_GAMES }.into());
    }
    games.push(game);
    Ok(())
}

fn check_size(columns: u32, rows: u32) -> Result<(), Cause> {
    if [columns, rows] == [SIZE.into(); 2] { Ok(()) } else { Err(Cause::BoardSize { columns, rows }) }
}
