//! The routes of studies and the database.

mod board;
mod source;

use std::fmt;
use std::sync::Arc;

pub(crate) use board::{BoardRoute, ExplorerChoices};
use gomoku_records::TreeAddress;
use gomoku_rules::Stone;
pub(crate) use source::{Carried, Source};

use super::{Route, Tab};

/// A page is counted from 0 here, and from 1 where it is written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum StudyRoute {
    /// A page of the saved studies.
    List(usize),
    Board(BoardRoute),
    /// An empty board with its explorer on.
    Database,
    /// A page of the database's collections.
    Collections(usize),
    Arranging {
        source: Source,
        /// The colour that a tap puts down.
        brush: Stone,
        /// It has taken the place of its study's board, to which Back returns.
        is_editing: bool,
    },
    Share {
        source: Source,
        /// The end of the line that was in view, and how far along it the position in view was.
        end: TreeAddress,
        depth: usize,
    },
    /// The games of a file that holds several.
    File {
        name: Carried,
        page: usize,
        /// They have been added to the database.
        is_added: bool,
        /// It is empty if they are too large to carry, and the route then does not bring them back.
        games: Arc<[Carried]>,
    },
    /// The second half of opening a large study, whose moves are in a file of their own. No screen has this route.
    Library {
        route: Box<Self>,
        /// The contents of the study's own file.
        outline: String,
    },
}

fn parse_page(text: &str) -> Option<usize> {
    usize::from(text.parse::<u16>().ok()?).checked_sub(1)
}

impl StudyRoute {
    /// The study board, at the position where the record opens.
    pub const fn board(source: Source) -> Self {
        Self::Board(BoardRoute::new(source))
    }

    /// The record that its screen is about.
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Board(BoardRoute { source, .. }) | Self::Arranging { source, .. } | Self::Share { source, .. } => {
                Some(source)
            }
            Self::Library { route, .. } => route.source(),
            Self::List(_) | Self::Database | Self::Collections(_) | Self::File { .. } => None,
        }
    }

    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["studies", page] => Self::List(parse_page(page)?),
            ["database"] => Self::Database,
            ["collections"] => Self::Collections(0),
            ["collections", page] => Self::Collections(parse_page(page)?),
            [verb @ ("arrange" | "edit"), rest @ ..] => {
                let (source, brush) = match Source::parse(rest)? {
                    (source, []) => (source, Stone::Black),
                    (source, ["white"]) => (source, Stone::White),
                    _ => return None,
                };
                Self::Arranging { source, brush, is_editing: *verb == "edit" }
            }
            ["share", rest @ ..] => {
                let (source, ["line", end, depth]) = Source::parse(rest)? else { return None };
                Self::Share { source, end: TreeAddress::parse(end)?, depth: depth.parse().ok()? }
            }
            [verb @ ("file" | "added"), name, page, games @ ..] => Self::File {
                name: Carried::parse(name)?,
                page: parse_page(page)?,
                is_added: *verb == "added",
                games: games.iter().copied().map(Carried::parse).collect::<Option<_>>()?,
            },
            _ => Self::Board(BoardRoute::parse(parts)?),
        })
    }

    pub(super) fn parent(&self) -> Route {
        match self {
            Self::Share { source, end, depth } => {
                Self::Board(BoardRoute { at: Some(end.until(*depth)), ..BoardRoute::new(source.clone()) }).into()
            }
            _ => Tab::Study.into(),
        }
    }
}

impl fmt::Display for StudyRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List(page) => write!(f, "/studies/{}", page + 1),
            Self::Board(route) => route.fmt(f),
            Self::Database => f.write_str("/database"),
            Self::Collections(0) => f.write_str("/collections"),
            Self::Collections(page) => write!(f, "/collections/{}", page + 1),
            Self::Arranging { source, brush, is_editing } => {
                let verb = if *is_editing { "/edit" } else { "/arrange" };
                write!(f, "{verb}{source}{}", if *brush == Stone::White { "/white" } else { "" })
            }
            Self::Share { source, end, depth } => write!(f, "/share{source}/line/{end}/{depth}"),
            Self::File { name, page, is_added, games } => {
                write!(f, "/{}/{name}/{}", if *is_added { "added" } else { "file" }, page + 1)?;
                games.iter().try_for_each(|game| write!(f, "/{game}"))
            }
            Self::Library { route, .. } => route.fmt(f),
        }
    }
}

impl From<StudyRoute> for Route {
    fn from(route: StudyRoute) -> Self {
        Self::Study(route)
    }
}
