//! The routes of homework.

use std::fmt;

use super::{Route, Tab};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum HomeworkRoute {
    All,
    Set(u64),
}

impl HomeworkRoute {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["homework"] => Self::All,
            ["homework", number] => Self::Set(number.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn parent(&self) -> Route {
        match self {
            Self::All => Tab::Learn.into(),
            Self::Set(_) => Self::All.into(),
        }
    }
}

impl fmt::Display for HomeworkRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => f.write_str("/homework"),
            Self::Set(number) => write!(f, "/homework/{number}"),
        }
    }
}

impl From<HomeworkRoute> for Route {
    fn from(route: HomeworkRoute) -> Self {
        Self::Homework(route)
    }
}
