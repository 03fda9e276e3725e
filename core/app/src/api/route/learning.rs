//! The routes of the path, lessons and problems.

use std::fmt;

use super::{Route, Tab};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum LearningRoute {
    Path,
    Lesson(usize),
}

impl LearningRoute {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["path"] => Self::Path,
            ["lesson", number] => Self::Lesson(number.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn parent(&self) -> Route {
        match self {
            Self::Path | Self::Lesson(_) => Tab::Learn.into(),
        }
    }
}

impl fmt::Display for LearningRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path => f.write_str("/path"),
            Self::Lesson(number) => write!(f, "/lesson/{number}"),
        }
    }
}

impl From<LearningRoute> for Route {
    fn from(route: LearningRoute) -> Self {
        Self::Learning(route)
    }
}
