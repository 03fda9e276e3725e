//! The routes of studies and the database.

use std::fmt;

use super::{Route, Tab};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum StudyRoute {
    Database,
    /// By the number of its file.
    Saved(u64),
    Arranging(u64),
}

impl StudyRoute {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["database"] => Self::Database,
            ["study", number] => Self::Saved(number.parse().ok()?),
            ["set-up", number] => Self::Arranging(number.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn parent(&self) -> Route {
        match self {
            Self::Database | Self::Saved(_) | Self::Arranging(_) => Tab::Study.into(),
        }
    }
}

impl fmt::Display for StudyRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Database => f.write_str("/database"),
            Self::Saved(number) => write!(f, "/study/{number}"),
            Self::Arranging(number) => write!(f, "/set-up/{number}"),
        }
    }
}

impl From<StudyRoute> for Route {
    fn from(route: StudyRoute) -> Self {
        Self::Study(route)
    }
}
