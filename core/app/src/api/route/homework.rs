//! The routes of homework.

use std::fmt;

use gomoku_coach::problems::{Id, Kind};
use gomoku_rules::RuleSet;

use super::learning::parse_problem_id;
use super::{Route, Tab};

/// A set is named by its id, and pages are counted from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum HomeworkRoute {
    All,
    /// A later page of the list.
    Older(usize),
    New,
    /// Asks whose the homework is that has just been opened.
    Who,
    /// Positions on their way into a set, as the screen that checks them writes them.
    Checking(Vec<String>),
    Set {
        set: u64,
        problems_page: usize,
        results_page: usize,
    },
    /// The app's own problems, for a teacher to choose from.
    Add {
        set: u64,
        kind: Kind,
        grade: usize,
        rule: RuleSet,
    },
    /// One problem of a set, as a pupil solves it.
    Problem(u64, Id),
    /// One problem of a set with its answer, for the teacher.
    Answer(u64, Id),
    /// One pupil's marks, by the id of their row.
    Pupil {
        set: u64,
        pupil: u64,
        page: usize,
    },
}

impl HomeworkRoute {
    /// A set, with its first pages showing.
    pub const fn set(set: u64) -> Self {
        Self::Set { set, problems_page: 0, results_page: 0 }
    }

    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts.strip_prefix(&["homework"])? {
            [] => Self::All,
            ["page", page] => Self::Older(page.parse().ok()?),
            ["new"] => Self::New,
            ["who"] => Self::Who,
            ["check", positions @ ..] => Self::Checking(positions.iter().map(ToString::to_string).collect()),
            [set, rest @ ..] => Self::parse_within_set(set.parse().ok()?, rest)?,
        })
    }

    fn parse_within_set(set: u64, parts: &[&str]) -> Option<Self> {
        Some(match parts {
            [] => Self::set(set),
            ["pages", problems, results] => {
                Self::Set { set, problems_page: problems.parse().ok()?, results_page: results.parse().ok()? }
            }
            ["add", kind, grade, rule] => {
                Self::Add { set, kind: Kind::named(kind)?, grade: grade.parse().ok()?, rule: rule.parse().ok()? }
            }
            ["problem", id] => Self::Problem(set, parse_problem_id(id)?),
            ["answer", id] => Self::Answer(set, parse_problem_id(id)?),
            ["pupil", pupil, page] => Self::Pupil { set, pupil: pupil.parse().ok()?, page: page.parse().ok()? },
            _ => return None,
        })
    }

    pub(super) fn parent(&self) -> Route {
        match *self {
            Self::All | Self::Older(_) => Tab::Learn.into(),
            Self::Who => Tab::Play.into(),
            Self::New | Self::Checking(_) | Self::Set { .. } => Self::All.into(),
            Self::Add { set, .. } | Self::Problem(set, _) | Self::Answer(set, _) | Self::Pupil { set, .. } => {
                Self::set(set).into()
            }
        }
    }
}

impl fmt::Display for HomeworkRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("/homework")?;
        match self {
            Self::All => Ok(()),
            Self::Older(page) => write!(f, "/page/{page}"),
            Self::New => f.write_str("/new"),
            Self::Who => f.write_str("/who"),
            Self::Checking(positions) => write!(f, "/check/{}", positions.join("/")),
            Self::Set { set, problems_page: 0, results_page: 0 } => write!(f, "/{set}"),
            Self::Set { set, problems_page, results_page } => write!(f, "/{set}/pages/{problems_page}/{results_page}"),
            Self::Add { set, kind, grade, rule } => write!(f, "/{set}/add/{kind}/{grade}/{rule}"),
            Self::Problem(set, id) => write!(f, "/{set}/problem/{id}"),
            Self::Answer(set, id) => write!(f, "/{set}/answer/{id}"),
            Self::Pupil { set, pupil, page } => write!(f, "/{set}/pupil/{pupil}/{page}"),
        }
    }
}

impl From<HomeworkRoute> for Route {
    fn from(route: HomeworkRoute) -> Self {
        Self::Homework(route)
    }
}
