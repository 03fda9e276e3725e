//! Boards drawn in characters, as they are posted in forums and chats, or printed by the hundred on a sheet.

mod captions;
mod layout;
mod side;

use std::iter::Peekable;
use std::mem;

use gomoku_rules::{Point, SIZE, Stone};

use self::captions::{Caption, Captions};
use self::layout::Gap;
use super::games::MAX_GAMES;
use super::{Games, check_size, text};
use crate::error::quote;
use crate::tree::{Annotation, Builder};
use crate::{Cause, Error, Info, NodeId, Place, Record};

/// A line with this many points is a row, and this many rows are a diagram.
const ENOUGH: usize = 9;
/// No board is this tall.
const MOST_ROWS: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    Stone(Stone),
    /// A number or a mark, which may or may not stand for a stone.
    Unknown(char),
}

struct Row {
    line: usize,
    label: Option<u8>,
    cells: Vec<Cell>,
}

fn cell(sign: char) -> Cell {
    match sign {
        '●' | '⚫' | 'X' | 'x' | '◆' => Cell::Stone(Stone::Black),
        '○' | '◯' | '⚪' | 'O' | 'o' | '◇' | '〇' => Cell::Stone(Stone::White),
        '┌'..='╋' | '╒'..='╰' | '+' | '.' | '·' | '・' | '十' => Cell::Empty,
        other => Cell::Unknown(other),
    }
}

fn row(text: &str, line: usize) -> Option<Row> {
    let is_filler = |sign: char| sign.is_whitespace() || "─━-|│\u{fe0f}".contains(sign);
    let body = text.trim_matches(|sign: char| is_filler(sign) || sign.is_ascii_digit());
    let cells: Vec<_> = body.chars().filter(|&sign| !is_filler(sign)).take(100).map(cell).collect();
    let is_known = |cell: &&Cell| !matches!(cell, Cell::Unknown(_));
    let known = cells.iter().filter(is_known).count();
    let label = text.split(|sign: char| !sign.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    (known >= ENOUGH && 2 * known > cells.len()).then_some(Row { line, label, cells })
}

pub fn is(text: &str) -> bool {
    let mut run = 0;
    text::plain(text).lines().take(200).filter(|line| !line.trim().is_empty()).any(|line| {
        run = if row(line, 0).is_some() { run + 1 } else { 0 };
        run == ENOUGH
    })
}

/// Each diagram is a set-up with its caption. A lone one is a game if the words round it are the moves that lead to it.
pub fn read(text: &str, games: &mut Games) -> Result<(), Error> {
    let text = text::plain(text);
    let mut lines = text.lines().zip(1..).peekable();
    // There is a gap before each diagram, and one after the last.
    let mut diagrams = Vec::new();
    let mut gaps = Vec::new();
    let mut gap = Gap::default();
    while let Some((line, number)) = lines.next() {
        games.progress.reach_line(line, &text)?;
        let Some(first) = row(line, number) else {
            if !names_columns(line) {
                gap.push(line.trim(), number);
            }
            continue;
        };
        let rows = rows_from(first, &mut lines);
        // One row alone is a rule across the page.
        if rows.len() == 1 {
            gap.push("", number);
            continue;
        }
        if diagrams.len() == MAX_GAMES {
            return Err(Cause::TooManyGames { limit: MAX_GAMES }.into());
        }
        diagrams.push(stones(&rows));
        gaps.push(mem::take(&mut gap));
    }
    gaps.push(gap);

    let layout = layout::of_sheet(&gaps)?;
    let count = diagrams.len();
    let mut captions = Captions::new(layout, count);
    let mut above = &gaps[0].lines[..];
    for (diagram, number) in diagrams.into_iter().zip(1..) {
        let gap = &gaps[number];
        let (below, above_next) = if number == count { (&gap.lines[..], &[][..]) } else { gap.split(layout) };
        let caption = captions.next(above, below);
        let mut record = diagram.map(|stones| position(stones, &caption));
        if count == 1 {
            record = record.map(|record| game_leading_to(&record, &caption.comment).unwrap_or(record));
        }
        games.add(record)?;
        above = above_next;
    }
    Ok(())
}

/// Whether it is the letters or the numbers along a diagram's edge.
fn names_columns(line: &str) -> bool {
    let signs = line.split_whitespace().collect::<String>().to_lowercase();
    signs.contains("abcdefgh") || signs.contains("123456789") && signs.bytes().all(|sign| sign.is_ascii_digit())
}

/// Takes the rest of one diagram's rows. There may be an empty line after each, and nothing between two diagrams.
fn rows_from<'a>(first: Row, lines: &mut Peekable<impl Iterator<Item = (&'a str, usize)>>) -> Vec<Row> {
    let mut rows = vec![first];
    while rows.len() < MOST_ROWS {
        let is_square = rows.len() == rows[0].cells.len();
        while !is_square && lines.next_if(|(line, _)| line.trim().is_empty()).is_some() {}
        let Some(&(line, number)) = lines.peek() else { break };
        let Some(next) = row(line, number) else { break };
        let starts_again = next.label.is_some() && next.label == rows[0].label || line.contains(['┌', '┏', '╔']);
        if is_square && starts_again {
            break;
        }
        rows.push(next);
        lines.next();
    }
    rows
}

fn stones(rows: &[Row]) -> Result<Vec<(Point, Stone)>, Error> {
    let mut stones = Vec::new();
    let is_upside_down = rows[0].label == Some(1);
    for (Row { line, cells, .. }, down) in rows.iter().zip(0..) {
        let placed = |cause: Cause| cause.at(Place::Line(*line));
        check_size(cells.len() as u32, rows.len() as u32).map_err(placed)?;
        for (&cell, column) in cells.iter().zip(0..) {
            match (cell, Point::new(column, if is_upside_down { down } else { SIZE - 1 - down })) {
                (Cell::Unknown(sign), _) => return Err(placed(Cause::Unexpected(quote(&sign.to_string())))),
                (Cell::Stone(stone), Some(point)) => stones.push((point, stone)),
                _ => {}
            }
        }
    }
    if stones.is_empty() {
        return Err(Cause::NoMoves.at(Place::Line(rows[0].line)));
    }
    // SGF can hold them in one node only if each colour's stones come together.
    stones.sort_by_key(|&(_, stone)| stone == Stone::White);
    Ok(stones)
}

fn position(stones: Vec<(Point, Stone)>, caption: &Caption) -> Record {
    let mut builder = Builder::new();
    for (point, stone) in stones {
        builder.set_up(point, Some(stone));
    }
    if let Some(stone) = caption.to_move {
        builder.annotate(Annotation::ToMove(stone));
    }
    builder.comment(&caption.comment);
    Record { info: Info { title: caption.title.clone(), ..Info::default() }, tree: builder.finish() }
}

fn game_leading_to(diagram: &Record, words: &str) -> Option<Record> {
    let board = diagram.tree.board(NodeId::ROOT);
    let mut played = None;
    let mut take = |_, game: Record| {
        if game.tree.board(game.tree.end_of_line(NodeId::ROOT)) == board {
            played = Some(game);
        }
    };
    // The words need not be moves at all.
    let _ = text::read(words, &mut Games::new(&mut take));
    played
}
