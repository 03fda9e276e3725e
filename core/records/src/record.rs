use gomoku_rules::{Contest, Outcome, Procedure, RuleSet};
use serde::{Deserialize, Serialize};

use crate::{By, Ending, NodeId, Tree};

/// One game, or one library of variations.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Who played, when and under which rules.
    pub info: Info,
    /// The moves.
    pub tree: Tree,
}

/// With its opening procedure and its result, and no names.
impl From<&Contest> for Record {
    fn from(contest: &Contest) -> Self {
        let mut tree = Tree::from(contest.game());
        let nodes = tree.path(tree.end_of_line(NodeId::ROOT));
        for &node in contest.opening().swaps().iter().filter_map(|&stones| nodes.get(stones)) {
            tree.notes_mut(node).swapped = true;
        }
        if let Some(&fifth) = nodes.get(5).filter(|_| !contest.opening().offers().is_empty()) {
            tree.notes_mut(fifth).offers = contest.opening().offers().to_vec();
        }
        let result = contest.game().outcome().map(|outcome| Ending {
            winner: outcome.winner(),
            by: match outcome {
                Outcome::Resignation { .. } => Some(By::Resignation),
                Outcome::Time { .. } => Some(By::Time),
                _ => None,
            },
        });
        let info = Info {
            result,
            rule: Some(contest.game().rule()),
            procedure: contest.opening().procedure(),
            opening_stones: Some(contest.opening().stones().len() as u8).filter(|&stones| stones > 0),
            ..Info::default()
        };
        Self { info, tree }
    }
}

/// What a record says about its game. Text that it does not give is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Info {
    /// The name of the game or problem.
    pub title: String,
    /// Who held Black after any swaps.
    pub black: String,
    /// Who held White after any swaps.
    pub white: String,
    /// The tournament.
    pub event: String,
    /// As it was written.
    pub date: String,
    /// The result that the record states for the end of its main line. [`Record::result`] also asks the referee.
    pub result: Option<Ending>,
    /// The rule set that the record names. [`Record::rule`] always has an answer.
    pub rule: Option<RuleSet>,
    /// The opening procedure.
    pub procedure: Procedure,
    /// How many stones that procedure placed.
    pub opening_stones: Option<u8>,
}

impl Info {
    /// How many of the first stones were the procedure's, and so not their colour's own choice. Where the record does not
    /// say, it is the fewest that the procedure places.
    pub fn stones_given(&self) -> usize {
        let fewest = match self.procedure {
            Procedure::Free => 0,
            Procedure::Swap2 => 3,
            Procedure::Chinese2013 | Procedure::Taraguchi10 => 5,
        };
        self.opening_stones.map_or(fewest, usize::from)
    }
}
