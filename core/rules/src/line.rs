//! What one stone has on one of its four lines, worked out on bit strings.

use crate::{Direction, Point};

/// The bit that the stone under study occupies. Five cells each way reach one past any five that
/// includes it, which is what telling a five from a six takes.
pub(crate) const CENTRE: u32 = 5;
/// The eleven cells of a [`Line`].
pub(crate) const CELLS: u32 = (1 << (2 * CENTRE + 1)) - 1;

/// The cells around a stone along one direction. A cell in neither mask is the opponent's or is
/// off the board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Line {
    pub own: u32,
    pub empty: u32,
}

/// Stones on a line, and the empty cells that would each take them to the next shape.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Group {
    pub stones: u32,
    pub keys: u32,
}

impl Line {
    /// The length of the unbroken row through the centre. Exact up to five; otherwise at least six.
    pub fn run(self) -> u32 {
        (self.own >> CENTRE).trailing_ones() + (self.own << (32 - CENTRE)).leading_ones()
    }

    pub fn is_five(self, exact: bool) -> bool {
        if exact { self.run() == 5 } else { self.run() >= 5 }
    }

    /// Whether the five cells from `start` could still be filled to make a winning five.
    fn has_room(self, start: u32, exact: bool) -> bool {
        let cells = 0b1_1111 << start;
        let ends = 0b100_0001 << (start - 1);
        (self.own | self.empty) & cells == cells && !(exact && self.own & ends != 0)
    }

    pub fn is_dead(self, exact: bool) -> bool {
        !(1..=CENTRE).any(|start| self.has_room(start, exact))
    }

    /// The fours through the centre, each with its winning cells. An open four is one four.
    pub fn fours(self, exact: bool) -> impl Iterator<Item = Group> {
        let mut fours = [Group::default(); CENTRE as usize];
        let mut count = 0;
        for start in 1..=CENTRE {
            let cells = 0b1_1111 << start;
            let (stones, keys) = (self.own & cells, self.empty & cells);
            if !keys.is_power_of_two() || !self.has_room(start, exact) {
                continue;
            }
            if count > 0 && fours[count - 1].stones == stones {
                fours[count - 1].keys |= keys;
            } else {
                fours[count] = Group { stones, keys };
                count += 1;
            }
        }
        fours.into_iter().take(count)
    }

    /// The stones through the centre that one more turns into an open four, if the line alone is
    /// considered. Whether that stone may be played is for the board to say.
    pub fn three(self, exact: bool) -> Option<Group> {
        let mut three = Group::default();
        for start in 2..=CENTRE {
            let cells = 0b1111 << start;
            let ends = 0b10_0001 << (start - 1);
            if (self.empty & cells).is_power_of_two()
                && self.empty & ends == ends
                && self.has_room(start - 1, exact)
                && self.has_room(start, exact)
            {
                three.stones |= self.own & cells;
                three.keys |= self.empty & cells;
            }
        }
        (three.keys != 0).then_some(three)
    }
}

/// The points that a mask of the line through `centre` stands for, in order along it.
pub(crate) fn points(centre: Point, direction: Direction, mask: u32) -> impl Iterator<Item = Point> {
    (0..=2 * CENTRE)
        .filter(move |bit| mask >> bit & 1 != 0)
        .filter_map(move |bit| centre.step(direction, bit as i8 - CENTRE as i8))
}
