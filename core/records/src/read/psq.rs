//! Piskvork's .psq: a header, a move a line, then lines about the players.

use std::mem;

use super::text::plain;
use super::{Games, check_size, names};
use crate::error::quote;
use crate::tree::Builder;
use crate::{Cause, Error, Info, Place, Record, grid};

/// How many lines of a title or a message may come before the header.
const PREAMBLE: usize = 20;

/// The ends of the names of engines' files.
const PROGRAMS: [&str; 6] = ["exe", "zip", "jar", "bat", "com", "py"];

pub fn is(text: &str) -> bool {
    text.lines().filter(|line| !line.trim().is_empty()).take(PREAMBLE).any(|line| size(&plain(line)).is_some())
}

pub fn read(text: &str, games: &mut Games) -> Result<(), Error> {
    let text = plain(text);
    let mut lines = text.lines().zip(1..).peekable();
    while let Some((line, _)) = lines.next() {
        games.progress.reach_line(line, &text)?;
        if let Some((columns, rows)) = size(line) {
            let body = std::iter::from_fn(|| lines.next_if(|(line, _)| size(line).is_none()));
            games.add(check_size(columns, rows).map_err(Error::from).and_then(|()| game(line, body)))?;
        }
    }
    Ok(())
}

/// The board's size, if this line is a header.
fn size(line: &str) -> Option<(u32, u32)> {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    line.get(..7).filter(|name| name.eq_ignore_ascii_case("piskvor"))?;
    let (columns, rest) = line.trim_start_matches(char::is_alphabetic).split_once(['x', 'X', '×'])?;
    let rows = rest.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
    Some((columns.trim_matches(is_separator).parse().ok()?, rows.parse().ok()?))
}

/// A spreadsheet may have changed the commas and added quotes.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"'".contains(c)
}

fn game<'a>(header: &str, lines: impl Iterator<Item = (&'a str, usize)>) -> Result<Record, Error> {
    let mut builder = Builder::new();
    let mut info = Info::default();
    // The first lines that are neither moves nor the status, with their numbers.
    let mut others = Vec::new();
    let mut has_status = false;
    for (line, number) in lines {
        let unexpected = |line, number| Cause::Unexpected(quote(line)).at(Place::Line(number));
        let mut fields = line.split(is_separator).filter(|field| !field.is_empty());
        let Some(first) = fields.next() else { continue };
        let second = fields.next();
        match (first.parse::<i64>(), second.map(str::parse::<i64>)) {
            // The tournament's name follows the status, as in `1,Renju`.
            _ if has_status => info.rule = info.rule.or(second.and_then(names::rule)),
            (Ok(x), Some(Ok(y))) => {
                // Stopping at a damaged line would pass off part of the game as all of it.
                if let Some(&(line, number)) = others.first() {
                    return Err(unexpected(line, number));
                }
                let from_one = |value: i64| u8::try_from(value).ok()?.checked_sub(1);
                let point = from_one(x).zip(from_one(y)).and_then(|(x, y)| grid::point(x, y));
                builder.play(point.ok_or_else(|| builder.refuse(Cause::OffBoard(format!("{x},{y}"))))?.into())?;
            }
            // A last move that is damaged or cut off.
            (Ok(3..), _) if others.is_empty() && line.contains(',') => return Err(unexpected(line, number)),
            (Ok(..=2), None) => has_status = true,
            _ if others.len() <= 2 => others.push((line, number)),
            _ => {}
        }
    }
    if let [(first, _), (second, _)] = others[..] {
        let names = [first, second].map(|line| line.trim_matches(is_separator));
        // With no status after them, two lines could be any remark.
        if has_status || names.iter().all(|name| player(name) != *name) {
            [info.black, info.white] = names.map(|name| player(name).to_owned());
        }
    }
    if second_name_moved_first(header) {
        mem::swap(&mut info.black, &mut info.white);
    }
    Ok(Record { info, tree: builder.finish() })
}

/// The header's last number says so, as in `Piskvorky 15x15, 11:11, 1`.
fn second_name_moved_first(header: &str) -> bool {
    header.trim_end_matches(is_separator).rsplit(is_separator).next() == Some("1")
}

/// An engine is named after its file. Piskvork calls a person `homo-1` or `homo-2`, which names nobody.
fn player(name: &str) -> &str {
    match name.rsplit_once('.') {
        _ if matches!(name, "homo-1" | "homo-2") => "",
        Some((path, extension)) if PROGRAMS.iter().any(|known| known.eq_ignore_ascii_case(extension)) => {
            path.rsplit(['/', '\\']).next().unwrap_or(path)
        }
        _ => name,
    }
}
