//! Recognises a format by its content, and hands it to that format's reader.

mod bdt;
mod c5;
mod diagram;
mod encoding;
mod games;
mod html;
mod json;
mod names;
mod pos;
mod progress;
mod psq;
mod refused;
mod renlib;
mod sav;
mod sgf;
mod text;
mod xml;

use std::borrow::Cow;
use std::io::Read;
use std::ops::ControlFlow;

use flate2::read::MultiGzDecoder;
use games::Games;
pub use games::Omissions;
use gomoku_rules::SIZE;
use progress::Progress;
pub use progress::Watcher;

use crate::{Cause, Error, Record};

/// The longest input that is read, and the most that a compressed one may unpack to: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
const TOO_LARGE: Cause = Cause::TooLarge { megabytes: MAX_BYTES >> 20 };
const GZIP: &[u8] = b"\x1f\x8b\x08";

/// Reads every game in a file or a pasted text, or none. There is at least one. [`read_each`] is for a player's files: it
/// gets past a bad game, and tells of a library's bad variations.
///
/// # Errors
/// The first game that cannot be read.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, Error> {
    let mut records = Vec::new();
    let left_out = read_each(bytes, &mut |_, record| records.push(record))?;
    left_out.causes.into_iter().find(|_| left_out.games > 0).map_or(Ok(records), Err)
}

/// Hands over each game that can be read, with its number in the file, and says what was left out.
///
/// # Errors
/// If no game can be read, a limit is passed, or it is unclear where games begin. Whatever was handed over is then void.
pub fn read_each(bytes: &[u8], take: &mut dyn FnMut(usize, Record)) -> Result<Omissions, Error> {
    read_watched(bytes, take, &mut |_| ControlFlow::Continue(()))
}

/// As [`read_each`], telling `watcher` how far it is after each megabyte.
///
/// # Errors
/// As for that, or [`Cause::Stopped`].
pub fn read_watched(bytes: &[u8], take: &mut dyn FnMut(usize, Record), watcher: Watcher) -> Result<Omissions, Error> {
    let (bytes, mut games) = (unpacked(bytes)?, Games::new(take));
    games.progress = Progress::new(watcher);
    if renlib::has_header(&bytes) {
        let library = renlib::read(&bytes, &mut games.left_out, &mut games.progress)?;
        games.add(Ok(library))?;
        return games.finish();
    }
    if refused::is_position_database(&bytes) {
        return Err(Cause::PositionDatabase.into());
    }
    // These two have no signature, so text can look like them by chance, and they like text.
    let mut left_out = Omissions::default();
    let old_library = renlib::may_be_old(&bytes).then(|| renlib::read(&bytes, &mut left_out, &mut games.progress));
    if let Some(Err(error @ Error { cause: Cause::Stopped, .. })) = old_library {
        return Err(error);
    }
    let binary = [pos::may_be(&bytes).then(|| pos::read(&bytes)), old_library];
    match binary.into_iter().flatten().min_by_key(Result::is_err) {
        Some(Ok(record)) if !is_typed(&bytes) || as_text(&bytes).is_err() => {
            games.left_out = left_out;
            games.add(Ok(record))?;
        }
        Some(Err(error)) if !is_typed(&bytes) && as_text(&bytes).is_err_and(|it| it.cause == Cause::Unrecognised) => {
            return Err(error);
        }
        _ => read_text(&bytes, &mut games)?,
    }
    games.finish()
}

/// One game that [`write`](crate::write) has written as SGF, of any size.
///
/// # Errors
/// If it is not that.
pub fn read_own_sgf(text: &str) -> Result<Record, Error> {
    let mut records = Vec::new();
    let mut take = |_, record| records.push(record);
    let mut games = Games::new(&mut take);
    sgf::read_utf8(text, sgf::start(text.as_bytes()).ok_or(Cause::Unrecognised)?, &mut games)?;
    let count = games.finish()?.games + records.len();
    records.pop().filter(|_| count == 1).ok_or(Cause::SeveralGames(count).into())
}

fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Cause> {
    let mut contents = Cow::Borrowed(bytes);
    let is_pos = || pos::may_be(bytes) && pos::read(bytes).is_ok();
    if bytes.starts_with(GZIP) && bytes.len() <= MAX_BYTES && !is_pos() {
        let mut inner = Vec::new();
        MultiGzDecoder::new(bytes).take(MAX_BYTES as u64 + 1).read_to_end(&mut inner).map_err(|_| Cause::Truncated)?;
        contents = inner.into();
    }
    if contents.len() > MAX_BYTES { Err(TOO_LARGE) } else { Ok(contents) }
}

fn is_typed(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}

/// Whether it can be read as text, keeping nothing.
fn as_text(bytes: &[u8]) -> Result<Omissions, Error> {
    let mut discard = |_, _| ();
    let mut games = Games::new(&mut discard);
    read_text(bytes, &mut games)?;
    games.finish()
}

fn read_text(bytes: &[u8], games: &mut Games) -> Result<(), Error> {
    let bytes = encoding::narrow(bytes);
    // A string in JSON may hold any other format.
    let is_json = json::is(&bytes);
    if !is_json && let Some(start) = sgf::start(&bytes) {
        return sgf::read(&bytes, start, games);
    }
    // Old programs end a file with Ctrl-Z or with zeros.
    let end = bytes.iter().rposition(|&byte| byte > b' ').ok_or(Cause::NoMoves)?;
    let bytes = &bytes[..=end];
    // Any picture or archive has two bytes somewhere that spell a point.
    if bytes.iter().any(|byte| (0..=8).contains(byte)) {
        return Err(Cause::Unrecognised.into());
    }
    let text = encoding::choose(bytes, None).decode_without_bom_handling(bytes).0;
    // XML takes any line ends, which spares a copy of the largest files.
    let text = if xml::is(&text) { text } else { encoding::with_line_feeds(text) };
    let reader = match &*text {
        _ if is_json => json::read,
        text if xml::is(text) => xml::read,
        text if psq::is(text) => psq::read,
        text if c5::is(text) => c5::read,
        text if bdt::is(text) => bdt::read,
        text if sav::is(text) => sav::read,
        text if diagram::is(text) => diagram::read,
        text if refused::is_gomotur(text) => return Err(refused::GOMOTUR_BOARD.into()),
        _ => text::read,
    };
    reader(&text, games)?;
    if games.has_content || games.kept() == 0 { Ok(()) } else { Err(Cause::NoMoves.into()) }
}

fn check_size(columns: u32, rows: u32) -> Result<(), Cause> {
    if [columns, rows] == [u32::from(SIZE); 2] { Ok(()) } else { Err(Cause::BoardSize { columns, rows }) }
}
