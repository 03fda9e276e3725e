//! A numbered diagram. It uses only shapes, gradients and text, which every viewer draws alike.

use std::fmt::{self, Display, Formatter};

use gomoku_rules::{Board, Move, POINTS, Point, SIZE, Stone};

use crate::{Info, Record, grid};

const CELL: u32 = 48;
/// From the edge of the wood to the outermost line.
const MARGIN: u32 = 64;
const SPAN: u32 = CELL * (SIZE as u32 - 1);
const SIDE: u32 = SPAN + 2 * MARGIN;
const CAPTION_LINE: u32 = 30;
/// How much of a caption fits, counting a Latin letter as 1 and a Chinese character as 2.
const CAPTION_WIDTH: usize = 72;
const INK: &str = "#4a3212";

const PAINTS: &str = r##"<defs>
<linearGradient id="wood" x2="1" y2="1"><stop stop-color="#efcd8e"/><stop offset=".55" stop-color="#e3b76f"/><stop offset="1" stop-color="#d6a55a"/></linearGradient>
<radialGradient id="black" cx=".36" cy=".3" r=".75"><stop stop-color="#62656b"/><stop offset=".45" stop-color="#25262a"/><stop offset="1" stop-color="#08080a"/></radialGradient>
<radialGradient id="white" cx=".36" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset=".55" stop-color="#f3f1ea"/><stop offset="1" stop-color="#c4c0b4"/></radialGradient>
<radialGradient id="shadow"><stop offset=".72" stop-color="#321e05" stop-opacity=".5"/><stop offset="1" stop-color="#321e05" stop-opacity="0"/></radialGradient>
</defs>"##;

/// The end of a record's main line.
pub struct Picture {
    board: Board,
    /// The move that put each stone down. Stones that were set up have none.
    numbers: [Option<usize>; POINTS],
    moves: usize,
    captions: Vec<String>,
}

impl Picture {
    pub fn of(Record { info, tree }: &Record) -> Self {
        let mut picture = Self { board: Board::default(), numbers: [None; POINTS], moves: 0, captions: captions(info) };
        let mut passes = Vec::new();
        for id in tree.main_line() {
            if let Some((_, next)) = tree.play(id) {
                picture.moves += 1;
                match next {
                    Move::Place(point) => picture.numbers[point.index()] = Some(picture.moves),
                    Move::Pass => passes.push(picture.moves.to_string()),
                }
            }
            if let Some(notes) = tree.peek(id) {
                notes.setup.iter().for_each(|(point, _)| picture.numbers[point.index()] = None);
            }
            tree.apply(id, &mut picture.board);
        }
        if !passes.is_empty() {
            picture.captions.push(format!("{}: pass", passes.join(", ")));
        }
        picture
    }

    fn stones(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (x, y) in self.board.stones().map(|(point, _)| centre(point)) {
            writeln!(f, r#"<circle cx="{}" cy="{}" r="26" fill="url(#shadow)"/>"#, x + 2, y + 3)?;
        }
        for (point, stone) in self.board.stones() {
            let (x, y) = centre(point);
            let (paint, ink, last_ink) = match stone {
                Stone::Black => ("black", "#fff", "#ff9d8a"),
                Stone::White => ("white", "#1c1c1e", "#c4261a"),
            };
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="22.5" fill="url(#{paint})"/>"#)?;
            if let Some(number) = self.numbers[point.index()] {
                let ink = if number == self.moves { last_ink } else { ink };
                let (size, baseline) = if number < 100 { (21, y + 7) } else { (17, y + 6) };
                writeln!(
                    f,
                    r#"<text x="{x}" y="{baseline}" font-size="{size}" font-weight="bold" fill="{ink}">{number}</text>"#
                )?;
            }
        }
        Ok(())
    }
}

impl Display for Picture {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lines = self.captions.len() as u32;
        let height = if lines == 0 { SIDE } else { SIDE + lines * CAPTION_LINE + 24 };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{height}" viewBox="0 0 {SIDE} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
        )?;
        writeln!(f, "{PAINTS}")?;
        wood(f)?;
        lines_and_coordinates(f)?;
        self.stones(f)?;
        if lines > 0 {
            writeln!(f, r##"<rect y="{SIDE}" width="{SIDE}" height="{}" fill="#faf5ea"/>"##, height - SIDE)?;
        }
        for (caption, line) in self.captions.iter().zip(1..) {
            let (x, y) = (SIDE / 2, SIDE + 4 + line * CAPTION_LINE);
            writeln!(f, r#"<text x="{x}" y="{y}" font-size="19" fill="{INK}">{}</text>"#, fitted(caption))?;
        }
        writeln!(f, "</svg>")
    }
}

fn centre(point: Point) -> (u32, u32) {
    let (x, y) = grid::coordinates(point);
    (MARGIN + u32::from(x) * CELL, MARGIN + u32::from(y) * CELL)
}

fn wood(f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, r#"<rect width="{SIDE}" height="{SIDE}" fill="url(#wood)"/>"#)?;
    writeln!(f, r##"<g fill="none" stroke="#8f5a17" stroke-opacity=".06">"##)?;
    // Remainders by small primes make the grain uneven, and the same in every picture.
    for streak in 0..SIDE / 13 {
        let (x, sway, width) = (streak * 13 + streak * streak % 11, 4 + streak * 5 % 13, 1 + streak * streak % 7 / 2);
        writeln!(f, r#"<path d="M{x} 0c{sway} 280 -{sway} 520 2 {SIDE}" stroke-width="{width}"/>"#)?;
    }
    writeln!(f, "</g>")
}

fn lines_and_coordinates(f: &mut Formatter<'_>) -> fmt::Result {
    let offsets = || (0..SIZE).map(|line| (line, MARGIN + u32::from(line) * CELL));
    write!(f, r#"<path stroke="{INK}" stroke-width="1.2" d=""#)?;
    offsets().try_for_each(|(_, at)| write!(f, "M{MARGIN} {at}h{SPAN}M{at} {MARGIN}v{SPAN}"))?;
    writeln!(f, r#""/>"#)?;
    writeln!(
        f,
        r#"<rect x="{MARGIN}" y="{MARGIN}" width="{SPAN}" height="{SPAN}" fill="none" stroke="{INK}" stroke-width="2.5"/>"#
    )?;
    writeln!(f, r#"<g fill="{INK}" font-size="17">"#)?;
    for (x, y) in [(3, 3), (3, 11), (7, 7), (11, 3), (11, 11)] {
        writeln!(f, r#"<circle cx="{}" cy="{}" r="4.5"/>"#, MARGIN + x * CELL, MARGIN + y * CELL)?;
    }
    for (line, at) in offsets() {
        for edge in [24, SIDE - 24] {
            writeln!(f, r#"<text x="{at}" y="{}">{}</text>"#, edge + 5, char::from(b'a' + line))?;
            writeln!(f, r#"<text x="{edge}" y="{}">{}</text>"#, at + 6, SIZE - line)?;
        }
    }
    writeln!(f, "</g>")
}

/// Symbols and the scores of a crosstable need no translation.
fn captions(info: &Info) -> Vec<String> {
    let player = |mark, name: &str| if name.is_empty() { String::new() } else { format!("{mark} {name}") };
    let score = info.result.map_or("", |ending| match ending.winner {
        Some(Stone::Black) => "1–0",
        Some(Stone::White) => "0–1",
        None => "½–½",
    });
    let players = [&player('●', &info.black), score, &player('○', &info.white)];
    [joined(players, "\u{2003}"), joined([&info.title, &info.event, &info.date], " · ")]
        .into_iter()
        .filter(|line| !line.is_empty())
        .collect()
}

fn joined(parts: [&str; 3], between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// As much of a caption as fits on a line, as XML text.
fn fitted(caption: &str) -> String {
    let mut text = String::new();
    let mut width = 0;
    for c in caption.chars() {
        width += if c.is_ascii() { 1 } else { 2 };
        match c {
            _ if width > CAPTION_WIDTH => return text + "…",
            '&' => text += "&amp;",
            '<' => text += "&lt;",
            '>' => text += "&gt;",
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => text.push(' '),
            _ => text.push(c),
        }
    }
    text
}
