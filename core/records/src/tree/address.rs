//! Names a node by the moves that lead to it, so that the name outlives the tree's ids.

use std::fmt;
use std::sync::Arc;

use gomoku_rules::Move;

use super::{NodeId, Tree};

/// How many elder siblings are compared with a node to see whether its move alone names it.
const MOST_COMPARED: usize = 256;

/// The way from the root to a node. It is written like `h8-i9`, and the root itself as `start`.
///
/// ```
/// use gomoku_records::TreeAddress;
///
/// let tree = &gomoku_records::read(b"(;GM[4]SZ[15];B[hh](;W[ig])(;W[hg];B[aa]))")?[0].tree;
/// let nodes = TreeAddress::parse("h8-h9").unwrap().follow(tree);
/// assert_eq!(tree.play(nodes[2]).unwrap().1.to_string(), "h9");
/// assert_eq!(TreeAddress::of(tree, nodes[2]).to_string(), "h8-h9");
/// # Ok::<(), gomoku_records::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TreeAddress(Arc<[Branch]>);

/// One step of a [`TreeAddress`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Branch {
    /// A node that has only notes has no move, and is written `x`.
    play: Option<Move>,
    /// Its place among its siblings, where an elder one may have the same move. It is written after a dot.
    place: Option<usize>,
}

impl Branch {
    /// The step to `child`, which has `place` elder siblings under `parent`.
    pub fn new(tree: &Tree, parent: NodeId, child: NodeId, place: usize) -> Self {
        let play = move_at(tree, child);
        let is_ambiguous =
            place > MOST_COMPARED || tree.children(parent).take(place).any(|elder| move_at(tree, elder) == play);
        Self { play, place: is_ambiguous.then_some(place) }
    }

    fn parse(text: &str) -> Option<Self> {
        let (play, place) = match text.split_once('.') {
            Some((play, place)) => (play, Some(place.parse().ok()?)),
            None => (text, None),
        };
        Some(Self { play: if play == "x" { None } else { Some(play.parse().ok()?) }, place })
    }

    fn child_of(self, tree: &Tree, parent: NodeId) -> Option<NodeId> {
        let fits = |child: &NodeId| move_at(tree, *child) == self.play;
        let by_place = self.place.and_then(|place| tree.children(parent).nth(place));
        by_place.filter(fits).or_else(|| tree.children(parent).find(fits))
    }
}

fn move_at(tree: &Tree, node: NodeId) -> Option<Move> {
    tree.play(node).map(|(_, next)| next)
}

impl TreeAddress {
    /// That of a node.
    pub fn of(tree: &Tree, node: NodeId) -> Self {
        let branch = |pair: &[NodeId]| {
            let place = tree.children(pair[0]).take_while(|&child| child != pair[1]).count();
            Branch::new(tree, pair[0], pair[1], place)
        };
        tree.path(node).windows(2).map(branch).collect()
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn parse(text: &str) -> Option<Self> {
        if text == "start" { Some(Self::default()) } else { text.split('-').map(Branch::parse).collect() }
    }

    /// The nodes on the way, from the root. They stop where the tree has no such move.
    pub fn follow(&self, tree: &Tree) -> Vec<NodeId> {
        let mut nodes = vec![NodeId::ROOT];
        for branch in self.0.iter() {
            let Some(child) = branch.child_of(tree, nodes[nodes.len() - 1]) else { break };
            nodes.push(child);
        }
        nodes
    }

    /// The address of the node on the way that is `depth` steps from the root.
    #[must_use]
    pub fn until(&self, depth: usize) -> Self {
        self.0.iter().take(depth).copied().collect()
    }
}

impl FromIterator<Branch> for TreeAddress {
    fn from_iter<I: IntoIterator<Item = Branch>>(branches: I) -> Self {
        Self(branches.into_iter().collect())
    }
}

impl fmt::Display for TreeAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("start");
        }
        for (index, branch) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str("-")?;
            }
            match branch.play {
                Some(play) => play.fmt(f)?,
                None => f.write_str("x")?,
            }
            if let Some(place) = branch.place {
                write!(f, ".{place}")?;
            }
        }
        Ok(())
    }
}
