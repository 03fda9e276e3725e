//! How many problems of each sort the set has room for. Left to chance, the commonest would crowd out the rest.

use gomoku_coach::problems::{Kind, Problem};
use gomoku_rules::RuleSet;

use super::search::Rivals;

/// Each kind's sorts, with the room for each under `exact-five` and under `renju`.
const PLAN: [(Kind, &str, [usize; 2]); 22] = [
    (Kind::WinNow, "blocked line", [18, 18]),
    (Kind::WinNow, "diagonal gap", [18, 18]),
    (Kind::WinNow, "six", [30, 6]),
    (Kind::OnlyDefence, "broken four", [12, 12]),
    (Kind::OnlyDefence, "open three", [38, 38]),
    (Kind::OnlyDefence, "hidden threat", [4, 4]),
    (Kind::DoubleThreat, "four-three", [35, 50]),
    (Kind::DoubleThreat, "double four", [10, 0]),
    (Kind::DoubleThreat, "double three", [20, 0]),
    (Kind::Fours, "short", [28, 28]),
    (Kind::Fours, "middling", [26, 26]),
    (Kind::Fours, "long", [8, 8]),
    (Kind::Threats, "short", [18, 18]),
    (Kind::Threats, "middling", [28, 28]),
    (Kind::Threats, "long", [10, 10]),
    (Kind::Forbidden, "double three", [0, 28]),
    (Kind::Forbidden, "double four", [0, 22]),
    (Kind::Forbidden, "overline", [0, 14]),
    (Kind::Forbidden, "beside a false three", [0, 14]),
    (Kind::Trap, "at once", [0, 20]),
    (Kind::Trap, "short", [0, 26]),
    (Kind::Trap, "long", [0, 18]),
];

/// A problem that has passed its checks.
pub struct Find {
    pub problem: Problem,
    pub sort: &'static str,
    pub rivals: Rivals,
    /// Comparable within a kind.
    pub difficulty: usize,
}

/// The problems of one kind.
pub struct Shelves {
    kind: Kind,
    percent: usize,
    pub finds: Vec<Find>,
}

impl Shelves {
    pub const fn new(kind: Kind, percent: usize) -> Self {
        Self { kind, percent, finds: Vec::new() }
    }

    /// Each sort, and how many more of it are wanted under `rule`.
    fn room(&self, rule: RuleSet) -> impl Iterator<Item = (&'static str, usize)> {
        PLAN.into_iter().filter(|&(kind, ..)| kind == self.kind).map(move |(_, sort, room)| {
            let held = self.finds.iter().filter(|find| find.sort == sort && find.problem.rule == rule).count();
            (sort, (room[rule as usize] * self.percent).div_ceil(100).saturating_sub(held))
        })
    }

    pub fn wanted(&self, rule: RuleSet) -> usize {
        self.room(rule).map(|(_, count)| count).sum()
    }

    pub fn wants(&self, rule: RuleSet, sort: &str) -> bool {
        self.room(rule).any(|(name, count)| name == sort && count > 0)
    }

    /// Like `six 30+6`: the count of each sort under each rule set.
    pub fn summary(&self) -> String {
        let count =
            |sort, rule| self.finds.iter().filter(|find| find.sort == sort && find.problem.rule == rule).count();
        let sorts = self
            .room(RuleSet::Renju)
            .map(|(sort, _)| format!("{sort} {}+{}", count(sort, RuleSet::ExactFive), count(sort, RuleSet::Renju)));
        sorts.collect::<Vec<_>>().join(", ")
    }
}
