//! The routes of homework.

use std::fmt;

use gomoku_coach::problems::Id;

use super::learning::parse_problem_id;
use super::{Route, Tab};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum HomeworkRoute {
    All,
    Set(u64),
    /// One problem of a set, as a pupil solves it.
    Problem(u64, Id),
}

impl HomeworkRoute {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["homework"] => Self::All,
            ["homework", number] => Self::Set(number.parse().ok()?),
            ["homework", number, "problem", id] => Self::Problem(number.parse().ok()?, parse_problem_id(id)?),
            _ => return None,
        })
    }

    pub(super) fn parent(&self) -> Route {
        match self {
            Self::All => Tab::Learn.into(),
            Self::Set(_) => Self::All.into(),
            Self::Problem(set, _) => Self::Set(*set).into(),
        }
    }
}

impl fmt::Display for HomeworkRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("/homework"),
            Self::Set(number) => write!(f, "/homework/{number}"),
            Self::Problem(set, id) => write!(f, "/homework/{set}/problem/{id}"),
        }
    }
}

impl From<HomeworkRoute> for Route {
    fn from(route: HomeworkRoute) -> Self {
        Self::Homework(route)
    }
}
