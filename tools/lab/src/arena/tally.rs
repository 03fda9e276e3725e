//! A match's score, and the Elo difference that it suggests.

use std::fmt;

/// Results for the first player. Games come in pairs from one start, which are not independent,
/// so the error is estimated from the pairs.
#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs by the half points won in them.
    pairs: [u32; 5],
}

impl Tally {
    /// Adds two games, each 0, 1 or 2 half points.
    pub fn add(&mut self, pair: [usize; 2]) {
        for halves in pair {
            self.games[halves] += 1;
        }
        self.pairs[pair[0] + pair[1]] += 1;
    }

    /// The share of the points, and half the width of its 95% interval.
    pub fn score(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let mean_of = |term: &dyn Fn(f64) -> f64| {
            (0..5).zip(self.pairs).map(|(halves, pairs)| term(f64::from(halves) / 4.0) * f64::from(pairs)).sum::<f64>()
                / count
        };
        let mean = mean_of(&|share| share);
        (mean, 1.96 * (mean_of(&|share| (share - mean).powi(2)) / count).sqrt())
    }
}

fn elo(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], (share, error)) = (self.games, self.score());
        write!(f, "+{wins} ={draws} -{losses}, {:.1}% ± {:.1}, ", 100.0 * share, 100.0 * error)?;
        write!(f, "Elo {:+.0} ({:+.0} to {:+.0})", elo(share), elo(share - error), elo(share + error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        let mut tally = Tally::default();
        for _ in 0..50 {
            tally.add([2, 2]);
            tally.add([2, 0]);
        }
        // Pairs score 1 or 0.5, so their deviation is 0.25 and the error 1.96 * 0.25 / 10.
        assert_eq!(tally.to_string(), "+150 =0 -50, 75.0% ± 4.9, Elo +191 (+148 to +240)");
    }
}
