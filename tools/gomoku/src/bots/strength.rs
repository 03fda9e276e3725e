//! How well a bot with a given rating plays.

use fastrand::Rng;
use gomoku_engine::Level;

/// The steps between these come from each level's score against the one below. That level 4 plays like a newcomer's
/// 1500 is a guess, since no level has been measured against people.
const LEVEL_RATINGS: [i32; Level::COUNT as usize] =
    [680, 950, 1230, 1500, 1760, 2020, 2290, 2570, 2850, 3090, 3330, 3550, 3780];

/// The level for one move. A rating between two levels plays some moves at each, and more at the nearer.
pub fn level_for(rating: i32, rng: &mut Rng) -> Level {
    let steps_up = LEVEL_RATINGS.windows(2).filter(|step| rating > rng.i32(step[0]..step[1])).count();
    Level::all().nth(steps_up).expect("there is a level above each step")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_plays_at_the_levels_on_either_side_of_it() {
        let mut rng = Rng::with_seed(1);
        for (rating, expected) in [(100, vec![1]), (1500, vec![4]), (1650, vec![4, 5]), (4000, vec![13])] {
            let mut levels: Vec<u8> = (0..100).map(|_| level_for(rating, &mut rng).number()).collect();
            levels.sort_unstable();
            levels.dedup();
            assert_eq!(levels, expected, "at {rating}");
        }
    }
}
