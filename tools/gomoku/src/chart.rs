//! A review's chart in characters: a column of stones for each move, with Black's share at the bottom.

use gomoku_app::frame::Chart;

const HEIGHT: usize = 6;

/// The rows of stones, then a row that points at the turning points. A long game has several moves in a column.
pub fn lines(chart: &Chart, width: usize) -> Vec<String> {
    let count = chart.values.len();
    let columns = count.min(width.max(1));
    let black = |column: usize| (chart.values[(column + 1) * count / columns - 1] * HEIGHT as f32).round() as usize;
    let stones = |row: usize| (0..columns).map(|column| if row < black(column) { '●' } else { '○' }).collect();
    let is_flagged =
        |column| chart.flags.iter().any(|flag| ((flag.index as usize + 1) * columns - 1) / count == column);
    let flags: String = (0..columns).map(|column| if is_flagged(column) { '^' } else { ' ' }).collect();
    (0..HEIGHT).rev().map(stones).chain([flags.trim_end().to_owned()]).collect()
}
