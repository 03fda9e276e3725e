//! Links that carry their moves. None is ever fetched.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gomoku_rules::{POINTS, Point, Stone};
use linkify::{LinkFinder, LinkKind};
use percent_encoding::percent_decode_str;

use super::account::{Setting, looks_like_play};
use super::tokens::{Kind, Tokens};
use super::{other_games, play_all, set_up_all};
use crate::error::quote;
use crate::tree::Builder;
use crate::{Cause, Error, Tree, grid};

/// Where the first link in a line is. Apps often show a link without its scheme, and then only these signs tell it from
/// a move like `4.pass`. It runs to the end of its word, so that a mistyped last move is reported and not trimmed off.
pub fn find(line: &str) -> Option<Range<usize>> {
    let mut words = line.split(|c: char| !c.is_ascii_graphic() || "<>\"()[]".contains(c));
    let word = words.find(|word| ["://", "www.", ".com/", ".net/", ".org/"].iter().any(|sign| word.contains(sign)))?;
    let lead = LinkFinder::new().kinds(&[LinkKind::Url]).links(word).next().map_or(0, |link| link.start());
    line.find(word).map(|start| start + lead..start + word.len())
}

/// The whole record that PlayOK puts into some links, as Base64 in either alphabet.
pub fn packed_record(link: &str) -> Result<Option<String>, Cause> {
    let Some((_, rest)) = link.split_once("?g=gm.") else { return Ok(None) };
    let packed = percent_decode_str(rest.split(['&', '#']).next().unwrap_or_default()).decode_utf8_lossy();
    let digits = packed.trim_end_matches(['=', '.', ',']).replace('+', "-").replace('/', "_");
    let bytes = URL_SAFE_NO_PAD.decode(digits).map_err(|_| Cause::Unexpected(quote(&packed)))?;
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}

/// An id can spell a few points by chance, so the parameter needs a telling name or a game's usual start.
fn holds_moves((name, value): (&str, &str)) -> bool {
    let is_named =
        ["move", "step", "pos", "board", "record", "stone"].iter().any(|word| name.to_lowercase().contains(word));
    let first: Vec<_> = Tokens::new(value).take(3).filter_map(|token| token.point()).collect();
    first.len() == 3 && (first[0] == Point::CENTRE || is_named && looks_like_game(value))
}

/// Whether a part of an unknown site's address is a game, and not an id or the moves of another game.
fn looks_like_game(text: &str) -> bool {
    let points: Vec<_> = Tokens::new(text).filter_map(|token| token.point()).take(POINTS).collect();
    points.len() >= 3
        && looks_like_play(&points, Setting::AfterLabel, true)
        && other_games::name(&points, false).is_none()
}

/// The game in a link, if it holds one.
pub fn read(link: &str) -> Result<Option<Tree>, Error> {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let (address, fragment) = link.split_once('#').unwrap_or((&link, ""));
    let query = address.split_once('?').map_or("", |(_, query)| query);
    let field = |name| fragment.split(',').find_map(|field| field.trim_start_matches('/').strip_prefix(name));
    let is_portal = address.to_ascii_lowercase().contains("renjuportal");
    // The first version of Renju Portal has a shorter name for its moves, which other sites use for other things.
    let portal_moves = |pair| str::strip_prefix(pair, "mvs=").or(str::strip_prefix(pair, "mv=").filter(|_| is_portal));
    let mut builder = Builder::new();
    if let Some(moves) =
        query.split('&').find_map(|pair| ["g=gm+", "g=gm ", "moves="].iter().find_map(|key| pair.strip_prefix(key)))
    {
        let points: Vec<_> = Tokens::new(moves).filter_map(|token| token.point()).take(POINTS).collect();
        if let Some(name) = other_games::name(&points, false) {
            return Err(Cause::OtherGame(name.to_owned()).into());
        }
        play_all(moves, Stone::Black, &mut builder)?;
    } else if let Some(digits) = query.split('&').find_map(portal_moves) {
        // Renju Portal: two hexadecimal digits a move.
        for pair in digits.trim_end_matches(['.', ',']).as_bytes().chunks(2) {
            let digit = |at: usize| Some(char::from(*pair.get(at)?).to_digit(16)? as u8);
            let point = digit(0).zip(digit(1)).and_then(|(x, y)| grid::point(x, y));
            let off_board = || builder.refuse(Cause::OffBoard(quote(&String::from_utf8_lossy(pair))));
            builder.play(point.ok_or_else(off_board)?.into())?;
        }
    } else if let Some((_, moves)) =
        query.split('&').filter_map(|pair| pair.split_once('=')).find(|&it| holds_moves(it))
    {
        play_all(moves, Stone::Black, &mut builder)?;
    } else if ["g:", "b:", "w:"].into_iter().any(|name| field(name).is_some()) {
        // Renju Note: stones placed freely, and an option that gives White the first move.
        for (name, stone) in [("b:", Stone::Black), ("w:", Stone::White)] {
            set_up_all(field(name).unwrap_or_default(), stone, &mut builder)?;
        }
        let first = if field("o:").is_some_and(|options| options.contains('i')) { Stone::White } else { Stone::Black };
        play_all(field("g:").unwrap_or_default(), first, &mut builder)?;
    } else {
        let moves = fragment.split(['?', '&']).next().unwrap_or_default();
        // On any other site, `#h2` is a heading and `#a1b2x` an id.
        let is_board =
            address.to_ascii_lowercase().contains("gomocalc") && moves.contains(|c: char| c.is_ascii_digit());
        let is_game = Tokens::new(moves).all(|token| matches!(token.kind, Kind::Move(_)));
        if is_board || is_game && looks_like_game(moves) {
            play_all(moves, Stone::Black, &mut builder)?;
        }
    }
    Ok(Some(builder.finish()).filter(|tree| !tree.is_blank()))
}
