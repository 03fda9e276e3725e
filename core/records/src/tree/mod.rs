//! Moves and their variations, in one flat list.

mod address;
mod annotations;
mod builder;
mod nodes;
mod notes;
mod packed;
mod stones;

use std::borrow::Cow;
use std::iter::successors;
use std::sync::Arc;

use gomoku_rules::{Board, Game, Move, Stone};
use serde::{Deserialize, Serialize};

pub use address::{Branch, TreeAddress};
pub(crate) use annotations::Annotation;
pub(crate) use builder::{Builder, MAX_DEPTH};
use nodes::Nodes;
use notes::Notebook;
pub use notes::Notes;

/// A node of one [`Tree`]. A tree never gives the same id to a second node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NodeId(u32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);
}

/// Moves with their variations. The first child at each branch is the main line.
///
/// A node that the tree does not [contain](Tree::contains) has no parent, children, move or notes, and changing it
/// changes nothing. Two trees are equal when they have the same lines and notes in the same order, whatever their ids.
/// A clone shares its memory until either is changed.
#[derive(Debug, Clone, Default)]
pub struct Tree {
    nodes: Arc<Nodes>,
    notebook: Arc<Notebook>,
    /// Takes what is written to a node that is gone.
    scrap: Option<Box<Notes>>,
}

impl From<&Game> for Tree {
    /// A game's set-up and moves.
    fn from(game: &Game) -> Self {
        let start = game.until(0);
        let is_set_up = start.board().stones().next().is_some() || game.mover(0) != Stone::Black;
        let mut tree = if is_set_up { Self::set_up(start.board(), game.mover(0)) } else { Self::default() };
        game.moves().iter().enumerate().fold(NodeId::ROOT, |node, (ply, &next)| tree.add(node, game.mover(ply), next));
        tree
    }
}

impl Tree {
    /// A position with no moves.
    pub fn set_up(board: &Board, to_move: Stone) -> Self {
        let mut tree = Self::default();
        let notes = tree.notes_mut(NodeId::ROOT);
        notes.setup = board.stones().map(|(point, stone)| (point, Some(stone))).collect();
        // SGF can hold them in one node only if each colour's stones come together.
        notes.setup.sort_by_key(|&(_, stone)| stone == Some(Stone::White));
        notes.to_move = Some(to_move);
        tree
    }

    /// How many nodes there are, the root included.
    #[expect(clippy::len_without_is_empty, reason = "there is always a root")]
    pub fn len(&self) -> usize {
        self.nodes.count()
    }

    /// About how many bytes of notes it had when it was read.
    pub fn bytes_of_notes(&self) -> usize {
        self.notebook.bytes_read()
    }

    /// Whether `id` is a node of this tree that has not been removed.
    pub fn contains(&self, id: NodeId) -> bool {
        self.nodes.contains(id)
    }

    /// `None` for the root.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.nodes.parent(self.known(id)?)
    }

    /// The main continuation, then the variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The move that leads to a node. `None` for the root, and where an SGF variation starts with only notes.
    pub fn play(&self, id: NodeId) -> Option<(Stone, Move)> {
        self.nodes.play(self.known(id)?)
    }

    /// The notes of a node, unless they are all empty.
    pub fn notes(&self, id: NodeId) -> Option<&Notes> {
        self.notebook.get(self.known(id)?)
    }

    /// Whether a node has a comment. Unlike [`Tree::notes`], it unpacks nothing.
    pub fn has_comment(&self, id: NodeId) -> bool {
        self.contains(id) && self.notebook.has_comment(id)
    }

    /// The notes of a node, to change.
    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        if self.contains(id) {
            Arc::make_mut(&mut self.notebook).get_mut(id)
        } else {
            self.scrap.insert(Box::default())
        }
    }

    /// The child of `parent` with this move, added as its last variation if it is new. The caller sees to it that the
    /// point is empty. A `parent` that is not in the tree is given back.
    pub fn add(&mut self, parent: NodeId, stone: Stone, next: Move) -> NodeId {
        if !self.contains(parent) {
            return parent;
        }
        let play = Some((stone, next));
        let existing = self.children(parent).find(|&child| self.play(child) == play);
        let last = self.children(parent).last();
        existing.unwrap_or_else(|| self.nodes_mut().push(parent, last, play))
    }

    /// Cuts off a node and all that follows it. Other ids stay valid. The root cannot be removed.
    pub fn remove(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        self.unlink(parent, id);
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            doomed.extend(self.children(id));
            self.nodes_mut().mark_removed(id);
        }
    }

    /// Makes the line through a node the main line. The other variations keep their order.
    pub fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent(id) {
            self.unlink(parent, id);
            let first = self.first_child(parent);
            self.nodes_mut().join(parent, Some(id), first);
            self.nodes_mut().join(parent, None, Some(id));
            id = parent;
        }
    }

    /// The nodes from the root to `id`, both included.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(self.known(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// A tree of just those nodes, with their notes.
    #[must_use]
    pub fn line_to(&self, id: NodeId) -> Self {
        let (mut line, mut end) = (Self::default(), NodeId::ROOT);
        for node in self.path(id) {
            if node != NodeId::ROOT {
                end = line.nodes_mut().push(end, None, self.play(node));
            }
            if let Some(notes) = self.peek(node) {
                *line.notes_mut(end) = notes.into_owned();
            }
        }
        line
    }

    /// The node reached from `id` by following first children.
    pub fn end_of_line(&self, id: NodeId) -> NodeId {
        self.line_from(id).last().unwrap_or(id)
    }

    /// Whether there is neither a move nor a note.
    pub(crate) fn is_blank(&self) -> bool {
        self.len() == 1 && self.peek(NodeId::ROOT).is_none()
    }

    pub(crate) fn main_line(&self) -> Vec<NodeId> {
        self.line_from(NodeId::ROOT).collect()
    }

    /// As [`Tree::notes`], but keeps nothing unpacked.
    pub(crate) fn peek(&self, id: NodeId) -> Option<Cow<'_, Notes>> {
        self.notebook.peek(self.known(id)?)
    }

    /// The main continuation.
    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.nodes.first_child(self.known(id)?)
    }

    /// The next of the variations that could stand in a node's place.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.nodes.next_sibling(self.known(id)?)
    }

    fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.first_child(id))
    }

    fn nodes_mut(&mut self) -> &mut Nodes {
        Arc::make_mut(&mut self.nodes)
    }

    fn known(&self, id: NodeId) -> Option<NodeId> {
        self.contains(id).then_some(id)
    }

    fn unlink(&mut self, parent: NodeId, id: NodeId) {
        let elder = self.children(parent).take_while(|&child| child != id).last();
        let next = self.next_sibling(id);
        self.nodes_mut().join(parent, elder, next);
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            if self.play(ours) != other.play(theirs) || self.peek(ours) != other.peek(theirs) {
                return false;
            }
            for step in [Self::next_sibling, Self::first_child] {
                match (step(self, ours), step(other, theirs)) {
                    (Some(ours), Some(theirs)) => pairs.push((ours, theirs)),
                    (None, None) => {}
                    _ => return false,
                }
            }
        }
        true
    }
}

impl Eq for Tree {}
