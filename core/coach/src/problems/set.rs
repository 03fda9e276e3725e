//! The shipped problems, and the table that they are kept in.

use std::sync::LazyLock;

use gomoku_assets::{ARE_FETCHED, fetch_text};
use gomoku_rules::{Point, RuleSet, Stone};

use super::{Id, Kind, Problem};

/// The rule sets that have problems.
pub const RULES: [RuleSet; 2] = [RuleSet::ExactFive, RuleSet::Renju];

const HEADING: &str = "id\tkind\trule\trating\tto_move\tanswer\tblack\twhite\n";

/// A row of a table of problems. Choosing among thousands needs only these fields, so the stones are read on demand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry<'a> {
    /// The problem's [`Problem::id`].
    pub id: Id,
    /// The task.
    pub kind: Kind,
    /// The rule set in force.
    pub rule: RuleSet,
    /// An estimate of the rating at which a player solves it half of the time.
    pub rating: u16,
    position: &'a str,
}

impl<'a> Entry<'a> {
    /// Reads one row of a [`table`].
    pub fn parse(row: &'a str) -> Option<Self> {
        let mut fields = row.splitn(5, '\t');
        Some(Self {
            id: Id::parse(fields.next()?)?,
            kind: Kind::named(fields.next()?)?,
            rule: fields.next()?.parse().ok()?,
            rating: fields.next()?.parse().ok()?,
            position: fields.next()?,
        })
    }

    /// The whole problem, unless the rest of the row is damaged.
    pub fn problem(&self) -> Option<Problem> {
        let list = |text: &str| text.split(' ').map(|point| point.parse().ok()).collect::<Option<_>>();
        let [to_move, answer, black, white] = self.position.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Problem {
            rule: self.rule,
            kind: self.kind,
            black: list(black)?,
            white: list(white)?,
            to_move: [Stone::Black, Stone::White].into_iter().find(|&stone| colour(stone) == to_move)?,
            answer: answer.parse().ok()?,
        })
    }
}

/// The shipped problems, by kind and then easiest first. A browser fetches them at the first call.
pub fn all() -> &'static [Entry<'static>] {
    static ALL: LazyLock<Vec<Entry<'_>>> = LazyLock::new(|| {
        let text = if ARE_FETCHED { fetch_text("problems.tsv") } else { include_str!("../../problems.tsv") };
        text.lines().skip(1).filter_map(Entry::parse).collect()
    });
    &ALL
}

/// Problems and their ratings in the form of `problems.tsv`: a heading, and then a row for each.
pub fn table<'a>(problems: impl IntoIterator<Item = (&'a Problem, u16)>) -> String {
    let list = |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
    let rows = problems.into_iter().map(|(problem, rating)| {
        let Problem { rule, kind, black, white, to_move, answer } = problem;
        let position = format!("{}\t{answer}\t{}\t{}", colour(*to_move), list(black), list(white));
        format!("{}\t{kind}\t{rule}\t{rating}\t{position}\n", problem.id())
    });
    std::iter::once(HEADING.to_owned()).chain(rows).collect()
}

const fn colour(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "black",
        Stone::White => "white",
    }
}
