//! The axes of a chart.

use crate::api::frame::{Plot, PlotLabel};

/// The top and the bottom of a chart of ratings are multiples of this.
const ROUND: u16 = 100;

/// Two or more ratings, of which the first came after `first` results.
pub(crate) fn rating_plot(ratings: &[u16], first: usize) -> Plot {
    let least = ratings.iter().copied().min().unwrap_or_default();
    let most = ratings.iter().copied().max().unwrap_or_default();
    let bottom = least / ROUND * ROUND;
    let top = (most / ROUND * ROUND).saturating_add(ROUND);
    Plot {
        values: ratings.iter().map(|&each| f32::from(each - bottom) / f32::from(top - bottom)).collect(),
        is_balance: false,
        levels: [bottom, bottom.midpoint(top), top].map(|level| level.to_string()).into(),
        ticks: ticks(first, first + ratings.len().saturating_sub(1)),
        flags: Vec::new(),
        cursor: None,
    }
}

/// Round numbers, at most six, for values that are numbered from `first` to `last`.
pub(crate) fn ticks(first: usize, last: usize) -> Vec<PlotLabel> {
    let stride = [1, 2, 5, 10, 20, 50].into_iter().find(|stride| (last - first) / stride <= 5).unwrap_or(100);
    let numbers = (first.next_multiple_of(stride)..=last).step_by(stride);
    numbers.map(|number| PlotLabel { index: (number - first) as u32, text: number.to_string() }).collect()
}
