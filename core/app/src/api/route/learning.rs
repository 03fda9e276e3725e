//! The routes of the path, lessons and problems.

use std::fmt;

use gomoku_coach::problems::Id;
use gomoku_engine::Level;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::{Route, Tab};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum LearningRoute {
    /// From this level up, or else from the player's own.
    Path(Option<Level>),
    /// How the missed problems stand today.
    Missed,
    /// By its place among the lessons.
    Lesson(usize),
    /// The exercise that ends one part of a lesson.
    Exercise { lesson: usize, part: usize },
    /// A problem, with the name of the set that the next one comes from, like `rated` or `daily.2027-01-02`.
    Problem { set: String, id: Id },
}

impl LearningRoute {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["path"] => Self::Path(None),
            ["path", level] => Self::Path(Some(Level::new(level.parse().ok()?)?)),
            ["missed"] => Self::Missed,
            ["lesson", lesson] => Self::Lesson(lesson.parse().ok()?),
            ["lesson", lesson, "exercise", part] => {
                Self::Exercise { lesson: lesson.parse().ok()?, part: part.parse().ok()? }
            }
            ["problem", set, id] => Self::Problem { set: (*set).to_owned(), id: parse_problem_id(id)? },
            _ => return None,
        })
    }

    pub(super) fn parent(&self) -> Route {
        match *self {
            Self::Path(_) | Self::Missed | Self::Lesson(_) | Self::Problem { .. } => Tab::Learn.into(),
            Self::Exercise { lesson, .. } => Self::Lesson(lesson).into(),
        }
    }
}

pub(super) fn parse_problem_id(text: &str) -> Option<Id> {
    Id::deserialize(StrDeserializer::<Error>::new(text)).ok()
}

impl fmt::Display for LearningRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(None) => f.write_str("/path"),
            Self::Path(Some(level)) => write!(f, "/path/{}", level.number()),
            Self::Missed => f.write_str("/missed"),
            Self::Lesson(lesson) => write!(f, "/lesson/{lesson}"),
            Self::Exercise { lesson, part } => write!(f, "/lesson/{lesson}/exercise/{part}"),
            Self::Problem { set, id } => write!(f, "/problem/{set}/{id}"),
        }
    }
}

impl From<LearningRoute> for Route {
    fn from(route: LearningRoute) -> Self {
        Self::Learning(route)
    }
}
