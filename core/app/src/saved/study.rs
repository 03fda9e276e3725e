//! The files of a study.

use chrono::{DateTime, FixedOffset};
use gomoku_records::{Ending, NodeId, Record, Tree};
use gomoku_rules::{Move, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use super::{Format, Revised, Revision};

/// A study: a game with its variations and comments.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct SavedStudy {
    pub started: DateTime<FixedOffset>,
    #[serde(rename = "sgf", with = "as_sgf")]
    pub record: Record,
    /// The rule set that its moves fitted before they were changed, where the record names none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guess: Option<RuleSet>,
    /// Only for a study too large to write at every change. Its moves are then its [`SavedLibrary`] with these changes, and
    /// its own file has just the main line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edits: Option<Vec<Edit>>,
    /// It was split off a study that was changed on two devices.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_fork: bool,
    #[serde(default, skip_serializing_if = "Revision::is_empty")]
    pub revision: Revision,
}

impl Format for SavedStudy {
    const VERSION: u32 = 4;

    fn complete(&mut self, bytes: &[u8]) {
        self.revision.default_to_contents(bytes);
    }
}

impl Revised for SavedStudy {
    fn revision(&mut self) -> &mut Revision {
        &mut self.revision
    }
}

impl SavedStudy {
    pub fn new(started: DateTime<FixedOffset>, record: Record) -> Self {
        Self { started, record, guess: None, edits: None, is_fork: false, revision: Revision::default() }
    }

    pub fn has_same_contents(&self, other: &Self) -> bool {
        self.edits == other.edits && self.record.sgf().to_string() == other.record.sgf().to_string()
    }

    pub fn rule(&self) -> RuleSet {
        self.record.info.rule.or(self.guess).unwrap_or_else(|| self.record.rule())
    }

    /// A large study with all its moves.
    pub fn with(mut self, library: SavedLibrary) -> Self {
        self.record.tree = library.tree;
        for edit in self.edits.iter().flatten() {
            edit.apply(&mut self.record.tree);
        }
        self
    }
}

/// The moves that a large study began with.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SavedLibrary {
    pub tree: Tree,
}

impl Format for SavedLibrary {
    const VERSION: u32 = 2;
}

/// One change to a tree.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edit {
    /// The way from the root: each move, with how many variations before it begin with the same one.
    at: Vec<(Option<Move>, usize)>,
    change: Amendment,
}

/// What is done at a node.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Amendment {
    Add(Stone, Move),
    Comment(String),
    Promote,
    Remove,
    /// States the result of a line that ends at the node and is not the main line, or takes it away.
    Result(Option<Ending>),
}

impl Amendment {
    fn apply(&self, tree: &mut Tree, node: NodeId) {
        match *self {
            Self::Add(stone, next) => _ = tree.add(node, stone, next),
            Self::Comment(ref text) => tree.notes_mut(node).comment.clone_from(text),
            Self::Promote => tree.promote(node),
            Self::Remove => tree.remove(node),
            Self::Result(ending) => tree.notes_mut(node).result = ending,
        }
    }
}

fn move_at(tree: &Tree, node: NodeId) -> Option<Move> {
    tree.play(node).map(|(_, next)| next)
}

fn children_with(tree: &Tree, parent: NodeId, next: Option<Move>) -> impl Iterator<Item = NodeId> {
    tree.children(parent).filter(move |&child| move_at(tree, child) == next)
}

impl Edit {
    /// `tree` is as it was before the change.
    pub fn new(tree: &Tree, node: NodeId, change: Amendment) -> Self {
        let step = |pair: &[NodeId]| {
            let next = move_at(tree, pair[1]);
            (next, children_with(tree, pair[0], next).take_while(|&child| child != pair[1]).count())
        };
        Self { at: tree.path(node).windows(2).map(step).collect(), change }
    }

    /// Whether it makes an edit that came just before it pointless, as each key typed in a comment does.
    pub fn replaces(&self, earlier: &Self) -> bool {
        self.at == earlier.at
            && matches!((&self.change, &earlier.change), (Amendment::Comment(_), Amendment::Comment(_)))
    }

    pub fn apply(&self, tree: &mut Tree) {
        if let Some(node) =
            self.at.iter().try_fold(NodeId::ROOT, |node, &(next, nth)| children_with(tree, node, next).nth(nth))
        {
            self.change.apply(tree, node);
        }
    }
}

mod as_sgf {
    use gomoku_records::Record;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&record.sgf())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        gomoku_records::read_own_sgf(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
