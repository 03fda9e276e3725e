//! A numbered diagram. It uses only shapes, gradients and text, which every viewer draws alike.

mod caption;

use std::fmt::{self, Display, Formatter};

use gomoku_rules::{Board, Move, POINTS, Point, SIZE, Stone};

use self::caption::Caption;
use crate::{Record, grid};

const CELL: u32 = 48;
/// From the edge of the wood to the outermost line.
const MARGIN: u32 = 64;
const SPAN: u32 = CELL * (SIZE as u32 - 1);
const SIDE: u32 = SPAN + 2 * MARGIN;
const INK: &str = "#4a3212";

const PAINTS: &str = r##"<defs>
<linearGradient id="wood" x2="1" y2="1"><stop stop-color="#efcd8e"/><stop offset=".55" stop-color="#e3b76f"/><stop offset="1" stop-color="#d6a55a"/></linearGradient>
<radialGradient id="black" cx=".36" cy=".3" r=".75"><stop stop-color="#62656b"/><stop offset=".45" stop-color="#25262a"/><stop offset="1" stop-color="#08080a"/></radialGradient>
<radialGradient id="white" cx=".36" cy=".3" r=".8"><stop stop-color="#fff"/><stop offset=".55" stop-color="#f3f1ea"/><stop offset="1" stop-color="#c4c0b4"/></radialGradient>
<radialGradient id="shadow"><stop offset=".72" stop-color="#321e05" stop-opacity=".5"/><stop offset="1" stop-color="#321e05" stop-opacity="0"/></radialGradient>
</defs>"##;

/// The end of a record's main line.
pub struct Picture<'a> {
    board: Board,
    /// The move that put each stone down. Stones that were set up have none.
    numbers: [Option<usize>; POINTS],
    moves: usize,
    caption: Caption<'a>,
}

impl<'a> Picture<'a> {
    pub fn of(Record { info, tree }: &'a Record) -> Self {
        let (mut board, mut numbers, mut moves, mut passes) = (Board::default(), [None; POINTS], 0, Vec::new());
        for id in tree.main_line() {
            if let Some((_, next)) = tree.play(id) {
                moves += 1;
                match next {
                    Move::Place(point) => numbers[point.index()] = Some(moves),
                    Move::Pass => passes.push(moves.to_string()),
                }
            }
            if let Some(notes) = tree.peek(id) {
                notes.setup.iter().for_each(|(point, _)| numbers[point.index()] = None);
            }
            tree.apply(id, &mut board);
        }
        Self { board, numbers, moves, caption: Caption::new(info, &passes) }
    }

    fn stones(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (x, y) in self.board.stones().map(|(point, _)| centre(point)) {
            writeln!(f, r#"<circle cx="{}" cy="{}" r="26" fill="url(#shadow)"/>"#, x + 2, y + 3)?;
        }
        for (point, stone) in self.board.stones() {
            let (x, y) = centre(point);
            let (paint, ink) = match stone {
                Stone::Black => ("black", "#fff"),
                Stone::White => ("white", "#1c1c1e"),
            };
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="22.5" fill="url(#{paint})"/>"#)?;
            if let Some(number) = self.numbers[point.index()] {
                if number == self.moves {
                    writeln!(
                        f,
                        r##"<circle cx="{x}" cy="{y}" r="18.5" fill="none" stroke="#f0503c" stroke-width="3"/>"##
                    )?;
                }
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

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let height = SIDE + self.caption.height();
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{height}" viewBox="0 0 {SIDE} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
        )?;
        writeln!(f, "{PAINTS}")?;
        wood(f)?;
        lines_and_coordinates(f)?;
        self.stones(f)?;
        self.caption.fmt(f)?;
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
