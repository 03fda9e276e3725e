//! The route of the study board, like `/study/12/at/h8-i9/engine/explorer/filter/result/black/page/2`.

use std::fmt;

use gomoku_records::{Score, TreeAddress};
use gomoku_rules::RuleSet;

use super::{Source, parse_page};

const RESULTS: [(Score, &str); 3] = [(Score::Black, "black"), (Score::Draw, "draw"), (Score::White, "white")];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BoardRoute {
    pub source: Source,
    /// The position in view. Without one, a game opens at its end, and anything with variations at its start.
    pub at: Option<TreeAddress>,
    pub has_engine: bool,
    /// `None` while the explorer is off.
    pub explorer: Option<ExplorerChoices>,
}

/// What has been chosen in the explorer. What has been typed there is kept with the player's place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ExplorerChoices {
    pub is_filtered: bool,
    pub rule: Option<RuleSet>,
    pub result: Option<Score>,
    /// Of the list of games, from 0.
    pub page: usize,
}

impl BoardRoute {
    pub const fn new(source: Source) -> Self {
        Self { source, at: None, has_engine: false, explorer: None }
    }

    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        let (source, rest) = Source::parse(parts)?;
        let mut route = Self::new(source);
        let mut rest = rest.iter().copied();
        while let Some(word) = rest.next() {
            match (word, &mut route.explorer) {
                ("at", _) => route.at = Some(TreeAddress::parse(rest.next()?)?),
                ("engine", _) => route.has_engine = true,
                ("explorer", explorer) => *explorer = Some(ExplorerChoices::default()),
                ("page", Some(choices)) => choices.page = parse_page(rest.next()?)?,
                ("filter", Some(choices)) => choices.is_filtered = true,
                ("rule", Some(choices)) if choices.is_filtered => choices.rule = Some(rest.next()?.parse().ok()?),
                ("result", Some(choices)) if choices.is_filtered => {
                    let written = rest.next()?;
                    choices.result = Some(RESULTS.iter().find(|(_, name)| *name == written)?.0);
                }
                _ => return None,
            }
        }
        Some(route)
    }
}

impl fmt::Display for BoardRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.fmt(f)?;
        if let Some(at) = &self.at {
            write!(f, "/at/{at}")?;
        }
        if self.has_engine {
            f.write_str("/engine")?;
        }
        let Some(choices) = self.explorer else { return Ok(()) };
        f.write_str(if choices.is_filtered { "/explorer/filter" } else { "/explorer" })?;
        if let Some(rule) = choices.rule {
            write!(f, "/rule/{rule}")?;
        }
        if let Some((_, name)) = RESULTS.iter().find(|(result, _)| Some(*result) == choices.result) {
            write!(f, "/result/{name}")?;
        }
        if choices.page > 0 {
            write!(f, "/page/{}", choices.page + 1)?;
        }
        Ok(())
    }
}
