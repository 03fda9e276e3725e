//! SGF: the shape of its game trees.

mod charset;
mod properties;
mod scanner;

use encoding_rs::Encoding;

use self::charset::{Charset, Utf8};
use self::properties::Game;
use self::scanner::{Scanner, Token, blanks, property};
use super::{Games, MAX_BYTES, Progress, encoding};
use crate::tree::MAX_DEPTH;
use crate::{Cause, Error, Record};

/// A rectangle names up to 225 points in seven bytes. A file may set up as many as it could have listed one by one.
const MAX_STONES: usize = MAX_BYTES / "[aa]".len();

/// Where the first game tree opens. A message or a title may come before it.
pub fn start(bytes: &[u8]) -> Option<usize> {
    let mut from = 0;
    loop {
        let open = from + bytes[from..].iter().position(|&byte| byte == b'(')?;
        let mut rest = &bytes[open..];
        let mut has_node = false;
        while let [mark @ (b'(' | b';'), after @ ..] = rest {
            has_node |= *mark == b';';
            rest = &after[blanks(after)..];
        }
        let named = property(rest).map(|length| &rest[..length]);
        let is_header = matches!(named, Some(b"GM" | b"FF" | b"SZ" | b"CA" | b"AP" | b"B" | b"AB"));
        // Without a semicolon, a bracket that follows a name is source code, as in `print(B[ii])`.
        let follows_name = bytes[..open].last().is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'_');
        let is_header = is_header && !follows_name;
        let is_all = from == 0 && open == blanks(bytes) && matches!(rest.first(), None | Some(b')'));
        if is_header || has_node && named.is_some() || is_all {
            return Some(open);
        }
        from = bytes.len() - rest.len();
    }
}

/// Reads the games from `first` on, in whatever encoding they are.
pub fn read(bytes: &[u8], first: usize, games: &mut Games) -> Result<(), Error> {
    read_in(encoding::choose(bytes, declared_encoding(bytes)), bytes, first, games)
}

/// As [`read`], where the encoding is known.
pub fn read_utf8(text: &str, first: usize, games: &mut Games) -> Result<(), Error> {
    read_in(&Utf8, text.as_bytes(), first, games)
}

fn read_in(charset: &'static dyn Charset, bytes: &[u8], first: usize, games: &mut Games) -> Result<(), Error> {
    let scanner_at = |at| Scanner::new(bytes, at, charset);
    refuse_stray_move(scanner_at(0), first).map_err(|error| games.placed(error, bytes))?;
    let (mut next, mut stones_left, mut next_root) = (Some(first), MAX_STONES, 0);
    while let Some(open) = next {
        let mut scanner = scanner_at(open);
        let game = game_tree(&mut scanner, &mut stones_left, &mut games.progress);
        if let Err(error) = &game {
            if error.cause == Cause::Stopped {
                return game.map(drop);
            }
            if next_root <= open {
                next_root = root_after(bytes, open);
            }
            scanner = scanner_at(end_of_tree(Scanner::new(&bytes[..next_root], open, charset)).unwrap_or(next_root));
        }
        let gap = start(scanner.rest());
        next = gap.map(|gap| scanner.at() + gap);
        let game = game.and_then(|game| refuse_stray_move(scanner, gap.unwrap_or(scanner.rest().len())).map(|()| game));
        let game = game.map_err(|error| games.placed(error, bytes));
        games.add(game)?;
    }
    Ok(())
}

/// Text between games is ignored, but a move there means that the brackets have gone wrong.
fn refuse_stray_move(mut scanner: Scanner, length: usize) -> Result<(), Error> {
    let stray = scanner.rest()[..length].windows(3).position(|three| matches!(three, b";B[" | b";W["));
    stray.map_or(Ok(()), |stray| {
        scanner.skip(stray);
        Err(scanner.unexpected())
    })
}

/// Where the next game that begins with a root's property opens, or else the end.
fn root_after(bytes: &[u8], open: usize) -> usize {
    let is_root = |&at: &usize| {
        let [b'(', rest @ ..] = &bytes[at..] else { return false };
        let [b';', rest @ ..] = &rest[blanks(rest)..] else { return false };
        matches!(rest[blanks(rest)..].first_chunk(), Some(b"GM[" | b"FF[" | b"SZ[" | b"CA[" | b"AP[" | b"PB[" | b"EV["))
    };
    (open + 1..bytes.len()).find(is_root).unwrap_or(bytes.len())
}

/// Where the brackets of a game tree close, if they can be followed.
fn end_of_tree(mut scanner: Scanner) -> Option<usize> {
    let mut depth = 0_usize;
    loop {
        match scanner.token().ok()? {
            Token::Open => depth += 1,
            Token::Close if depth <= 1 => return Some(scanner.at()),
            Token::Close => depth -= 1,
            Token::Node => {}
            Token::Property(_) => while scanner.value().ok()?.is_some() {},
        }
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = &bytes[bytes.windows(3).position(|three| three == b"CA[")? + 3..];
    Encoding::for_label(value.split(|&byte| byte == b']').next()?)
}

fn game_tree(scanner: &mut Scanner, stones_left: &mut usize, progress: &mut Progress) -> Result<Record, Error> {
    let mut game = Game::new(stones_left);
    // The depth in the tree at which each open bracket began.
    let mut open = Vec::new();
    let mut after_variation = false;
    loop {
        let before = *scanner;
        progress.reach(scanner.at(), scanner.at() + scanner.rest().len())?;
        match scanner.token()? {
            Token::Open if open.len() > MAX_DEPTH => return Err(scanner.refuse(Cause::TooDeep { limit: MAX_DEPTH })),
            Token::Open => {
                game.end_node()?;
                game.starts_variation = game.has_root;
                open.push(game.builder.depth());
                after_variation = false;
            }
            Token::Close => {
                game.end_node()?;
                game.builder.climb_to(open.pop().unwrap_or(0));
                if open.is_empty() {
                    return if game.has_root { Ok(game.finish()) } else { Err(Cause::NoMoves.into()) };
                }
                game.starts_variation = false;
                after_variation = true;
            }
            Token::Node => {
                game.end_node()?;
                game.has_root = true;
            }
            // Whether this would carry on the main line or start another variation is anyone's guess.
            Token::Property(_) if after_variation => return Err(before.unexpected()),
            Token::Property(name) => {
                game.has_root = true;
                while let Some(value) = scanner.value()? {
                    game.take(name, value, scanner)?;
                }
            }
        }
    }
}
