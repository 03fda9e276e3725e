//! The table of results, with the tie-breaks that Chinese renju events use.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::history::Histories;
use crate::spelling::spelling_key;
use crate::{Appearance, Event, Number, System};

/// Points, counted in halves. They are written like `3.5`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Halves(pub u32);

impl Halves {
    /// As a number of points.
    pub fn points(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

/// Points, counted in quarters. They are written like `3.25`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quarters(pub u32);

impl Quarters {
    /// As a number of points.
    pub fn points(self) -> f64 {
        f64::from(self.0) / 4.0
    }
}

impl fmt::Display for Quarters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

/// One player's row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    /// 名次. Players whom nothing separates share one.
    pub place: usize,
    /// Whose it is.
    pub player: Number,
    /// One for each round so far.
    pub appearances: Vec<Appearance>,
    /// 積分.
    pub points: Halves,
    /// 對手分: the opponents' points, with each of their byes and forfeits counted as a draw.
    pub buchholz: Halves,
    /// 中間對手分: the same without the highest and the lowest.
    pub median: Halves,
    /// 小分: the points of those whom they beat, and half of those with whom they drew.
    pub sonneborn_berger: Quarters,
    /// 勝局數, of games that were played.
    pub wins: usize,
}

/// One school's or team's row.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct TeamTotal {
    pub place: usize,
    pub team: String,
    pub players: usize,
    pub points: Halves,
}

impl TeamTotal {
    /// Whether it is the total of a team with this name, however that is spelt.
    pub fn is_of(&self, team: &str) -> bool {
        spelling_key(&self.team) == spelling_key(team)
    }
}

/// A game that was not played says nothing of a player, so it neither helps nor harms their opponents.
fn shown_strength(appearance: &Appearance) -> u32 {
    match appearance {
        Appearance::Bye | Appearance::Paired { is_forfeit: true, .. } => 1,
        _ => appearance.halves(),
    }
}

fn standing(player: Number, histories: &Histories) -> Standing {
    let appearances = histories.of(player).to_vec();
    // A bye counts as an opponent who has drawn every round.
    let strength = |appearance: &Appearance| match *appearance {
        Appearance::Absent => 0,
        Appearance::Bye => appearances.len() as u32,
        Appearance::Paired { opponent, .. } => histories.of(opponent).iter().map(shown_strength).sum(),
    };
    let mut strengths: Vec<_> = appearances.iter().map(strength).collect();
    strengths.sort_unstable();
    let share_of_opponent = |each: &Appearance| Some(each.halves() * histories.halves(each.opponent()?));
    Standing {
        place: 0,
        player,
        points: Halves(histories.halves(player)),
        buchholz: Halves(strengths.iter().sum()),
        median: Halves(if let [_, middle @ .., _] = &strengths[..] { middle.iter().sum() } else { 0 }),
        sonneborn_berger: Quarters(appearances.iter().filter_map(share_of_opponent).sum()),
        wins: appearances
            .iter()
            .filter(|each| matches!(each, Appearance::Paired { halves: Some(2), is_forfeit: false, .. }))
            .count(),
        appearances,
    }
}

/// 直勝: each one's points against the others of a tie, if they have all met.
fn direct_points(tied: &[Standing], histories: &Histories) -> BTreeMap<Number, u32> {
    let is_tied = |number| tied.iter().any(|row| row.player == number);
    let has_met_all = |row: &Standing| {
        tied.iter().all(|other| other.player == row.player || histories.meetings(row.player, other.player) > 0)
    };
    let among = |row: &Standing| {
        row.appearances.iter().filter(|each| each.opponent().is_some_and(is_tied)).map(|each| each.halves()).sum()
    };
    if tied.iter().all(has_met_all) {
        tied.iter().map(|row| (row.player, among(row))).collect()
    } else {
        BTreeMap::new()
    }
}

impl Event {
    /// The best first. Whoever withdrew without ever being paired is left out.
    pub fn standings(&self) -> Vec<Standing> {
        let histories = self.histories();
        let has_appeared = |player| histories.of(player).iter().any(|&each| each != Appearance::Absent);
        let listed = self.numbered().filter(|&(number, entrant)| !entrant.is_out || has_appeared(number));
        let mut rows: Vec<_> = listed.map(|(number, _)| standing(number, &histories)).collect();
        // In a round robin, players on equal points have met equal opposition, so Buchholz cannot part them.
        let tie_breaks = |row: &Standing| match self.plan.system {
            System::Swiss => [row.buchholz.0, row.median.0],
            System::RoundRobin => [row.sonneborn_berger.0, 0],
        };
        let merit = |row: &Standing| Reverse((row.points, tie_breaks(row), row.wins));
        rows.sort_by_key(merit);
        let mut ahead = 0;
        for tied in rows.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            let direct = direct_points(tied, &histories);
            tied.sort_by_key(|row| Reverse(direct.get(&row.player)));
            for equals in tied.chunk_by_mut(|one, other| direct.get(&one.player) == direct.get(&other.player)) {
                for row in equals.iter_mut() {
                    row.place = ahead + 1;
                }
                ahead += equals.len();
            }
        }
        rows
    }

    /// The points of all of each team's players, the most first. A team is spelt as its first player has it.
    pub fn team_totals(&self, standings: &[Standing]) -> Vec<TeamTotal> {
        let points: BTreeMap<Number, Halves> = standings.iter().map(|row| (row.player, row.points)).collect();
        let mut teams: BTreeMap<String, TeamTotal> = BTreeMap::new();
        for (number, entrant) in self.numbered().filter(|(_, entrant)| !entrant.team.is_empty()) {
            let Some(points) = points.get(&number) else { continue };
            let empty = || TeamTotal { place: 0, team: entrant.team.clone(), players: 0, points: Halves(0) };
            let total = teams.entry(entrant.team_key()).or_insert_with(empty);
            total.players += 1;
            total.points.0 += points.0;
        }
        let mut totals: Vec<_> = teams.into_values().collect();
        totals.sort_by_key(|total| Reverse(total.points));
        let mut ahead = 0;
        for equals in totals.chunk_by_mut(|one, other| one.points == other.points) {
            for total in equals.iter_mut() {
                total.place = ahead + 1;
            }
            ahead += equals.len();
        }
        totals
    }
}
