//! SGF: the shape of its game trees.

mod properties;
mod scanner;

use encoding_rs::Encoding;

use self::properties::Game;
use self::scanner::{Scanner, Token, blanks, property};
use super::{MAX_BYTES, add_game, encoding};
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
        let is_all = from == 0 && open == blanks(bytes) && matches!(rest.first(), None | Some(b')'));
        if is_header || has_node && named.is_some() || is_all {
            return Some(open);
        }
        from = bytes.len() - rest.len();
    }
}

pub fn read(bytes: &[u8], first: usize) -> Result<Vec<Record>, Error> {
    let mut scanner = Scanner::new(bytes, 0, encoding::choose(bytes, declared_encoding(bytes)));
    let mut games = Vec::new();
    let mut next = Some(first);
    let mut stones_left = MAX_STONES;
    loop {
        // Text between games is ignored, but a move there means that the brackets have gone wrong.
        let between = &scanner.rest()[..next.unwrap_or(scanner.rest().len())];
        if let Some(stray) = between.windows(3).position(|three| matches!(three, b";B[" | b";W[")) {
            scanner.skip(stray);
            return Err(scanner.unexpected());
        }
        let Some(gap) = next else { return Ok(games) };
        scanner.skip(gap);
        let game = game_tree(&mut scanner, &mut stones_left).map_err(|error| error.after_games(games.len()))?;
        add_game(&mut games, game)?;
        next = start(scanner.rest());
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = &bytes[bytes.windows(3).position(|three| three == b"CA[")? + 3..];
    Encoding::for_label(value.split(|&byte| byte == b']').next()?)
}

fn game_tree(scanner: &mut Scanner, stones_left: &mut usize) -> Result<Record, Error> {
    let mut game = Game::new(stones_left);
    // The depth in the tree at which each open bracket began.
    let mut open = Vec::new();
    let mut after_variation = false;
    loop {
        let before = *scanner;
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
