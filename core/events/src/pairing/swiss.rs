//! Swiss pairing, as the matching of least cost.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use crate::history::Histories;
use crate::{Appearance, Board, Event, Number, Round};

/// What counts against a board, the worst first.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent faults")]
struct Cost {
    rematches: usize,
    earlier_byes: usize,
    /// Those of whoever has the bye, which would be another point without playing.
    forfeit_wins: usize,
    are_team_mates: bool,
    /// In half points. It is squared, so that two small gaps are preferred to one large one.
    gap: u32,
    /// Both have to open, or both have to reply.
    clash: bool,
    /// Both are in one half of the players on their points.
    same_half: bool,
    /// Both would rather open, or both reply.
    mild_clash: bool,
    /// How far they are from the places that are meant to meet.
    displacement: usize,
}

impl Cost {
    /// Each part has room for its sum over 250 boards, so no amount of a later one outweighs an earlier one.
    fn total(&self) -> i128 {
        let parts = [
            (self.rematches, 12),
            (self.earlier_byes, 5),
            (self.forfeit_wins, 5),
            (self.are_team_mates.into(), 8),
            (self.gap.pow(2) as usize, 18),
            (self.clash.into(), 8),
            (self.same_half.into(), 8),
            (self.mild_clash.into(), 8),
            (self.displacement, 18),
        ];
        parts.into_iter().fold(0, |total, (part, bits)| (total << bits) + part as i128)
    }
}

struct Contender {
    number: Number,
    team: String,
    halves: u32,
    /// Their place among those on the same points, from 0, and how many those are.
    place: usize,
    peers: usize,
    /// Above zero to open, and below to reply. At 4 or more either way, the other would be the third time running, or
    /// two more times than its opposite.
    wish: i32,
}

const MUST: i32 = 4;

fn wish(history: &[Appearance]) -> i32 {
    let played = history.iter().filter_map(|each| match each {
        Appearance::Paired { opened, is_forfeit: false, .. } => Some(if *opened { -1 } else { 1 }),
        _ => None,
    });
    let played: Vec<i32> = played.collect();
    match (played.iter().sum::<i32>(), &played[..]) {
        (_, &[.., before, last]) if before == last => 2 * MUST * last,
        (0, played) => played.last().copied().unwrap_or(0),
        (owed, _) => (MUST + owed.abs() - 1) * owed.signum(),
    }
}

/// The best first.
fn contenders(event: &Event, histories: &Histories) -> Vec<Contender> {
    let active = event.numbered().filter(|(_, entrant)| !entrant.is_out);
    let mut all: Vec<_> = active
        .map(|(number, entrant)| {
            let (halves, wish) = (histories.halves(number), wish(histories.of(number)));
            Contender { number, team: entrant.team_key(), halves, place: 0, peers: 0, wish }
        })
        .collect();
    all.sort_by_key(|each| (Reverse(each.halves), each.number));
    for group in all.chunk_by_mut(|one, other| one.halves == other.halves) {
        let peers = group.len();
        group.iter_mut().enumerate().for_each(|(place, each)| (each.place, each.peers) = (place, peers));
    }
    all
}

/// A bye goes to the lowest player who can have it.
fn cost(higher: &Contender, lower: Option<&Contender>, event: &Event, histories: &Histories) -> Cost {
    let from_bottom = higher.peers - 1 - higher.place;
    let Some(lower) = lower else {
        return Cost {
            earlier_byes: histories.byes(higher.number),
            forfeit_wins: histories.forfeit_wins(higher.number),
            gap: higher.halves + 1,
            displacement: from_bottom,
            ..Cost::default()
        };
    };
    let (is_level, half) = (higher.halves == lower.halves, higher.peers / 2);
    let mild_clash = higher.wish * lower.wish > 0;
    Cost {
        rematches: histories.meetings(higher.number, lower.number),
        earlier_byes: 0,
        forfeit_wins: 0,
        are_team_mates: event.plan.keeps_teams_apart && !higher.team.is_empty() && higher.team == lower.team,
        gap: higher.halves - lower.halves,
        clash: mild_clash && higher.wish.abs().min(lower.wish.abs()) >= MUST,
        same_half: is_level && (higher.place < half) == (lower.place < half),
        mild_clash,
        displacement: if is_level { (lower.place - higher.place).abs_diff(half) } else { from_bottom + lower.place },
    }
}

pub fn pair(event: &Event) -> Round {
    let histories = event.histories();
    let players = contenders(event, &histories);
    // With an odd number, one more place stands for the bye.
    let size = players.len().next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for (row, higher) in players.iter().enumerate() {
        for column in row + 1..size {
            costs[row * size + column] = cost(higher, players.get(column), event, &histories).total();
        }
    }
    let mates = min_weight_perfect_matching(&costs, size);
    let pairs = players.iter().zip(mates).enumerate().filter(|&(place, (_, mate))| place < mate);
    let board = |(index, (_, (higher, mate))): (usize, (_, (&Contender, usize)))| match players.get(mate) {
        // Where their wishes are the same, the higher player has theirs. With none, they open on every other board.
        Some(lower) if (lower.wish, 0) > (higher.wish, higher.wish.signum()) => {
            Board::new(lower.number, Some(higher.number))
        }
        Some(lower) if (higher.wish, lower.wish, index % 2) == (0, 0, 1) => {
            Board::new(lower.number, Some(higher.number))
        }
        lower => Board::new(higher.number, lower.map(|lower| lower.number)),
    };
    let mut boards: Round = pairs.enumerate().map(board).collect();
    boards.sort_by_key(|board| board.second.is_none());
    boards
}
