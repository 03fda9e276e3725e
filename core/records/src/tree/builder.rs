//! Grows a tree depth first, in constant time a node, and refuses a move on a stone.

use gomoku_rules::{Move, POINTS, Point, Stone};

use super::annotations::{Annotation, Annotations};
use super::nodes::Nodes;
use super::notes::Notebook;
use super::{NodeId, Tree};
use crate::{Cause, Error, Place};

/// The longest line, and the deepest nesting of variations. A full board takes 225 moves.
pub const MAX_DEPTH: usize = 1000;

/// A node on the way from the root to the one being read.
#[derive(Clone, Copy)]
struct Step {
    id: NodeId,
    last_child: Option<NodeId>,
    moves: usize,
    /// How many changes the board had had before this node.
    changes: usize,
}

/// Two variations that start with the same move stay apart: merging them could lengthen the main line.
pub struct Builder {
    nodes: Nodes,
    annotations: Annotations,
    here: Step,
    above: Vec<Step>,
    taken: [bool; POINTS],
    /// The points that have changed between empty and taken, to be changed back on the way up.
    changes: Vec<Point>,
}

impl Builder {
    pub fn new() -> Self {
        Self {
            nodes: Nodes::default(),
            annotations: Annotations::default(),
            here: Step { id: NodeId::ROOT, last_child: None, moves: 0, changes: 0 },
            above: Vec::new(),
            taken: [false; POINTS],
            changes: Vec::new(),
        }
    }

    /// One with room for all that a binary stream of this length can hold. Room that is never used costs only addresses,
    /// whereas WebAssembly never gives back the copies that a growing list leaves behind.
    pub fn with_room_for(stream_bytes: usize) -> Self {
        let mut builder = Self::new();
        builder.nodes.reserve(stream_bytes / 2);
        builder.annotations.reserve(stream_bytes);
        builder
    }

    /// How many nodes lie above the current one.
    pub fn depth(&self) -> usize {
        self.above.len()
    }

    /// How many moves lead to the current node.
    pub fn moves(&self) -> usize {
        self.here.moves
    }

    /// Whether a stone is on a point at the current node.
    pub fn is_taken(&self, point: Point) -> bool {
        self.taken[point.index()]
    }

    /// A fault in the move that would come next.
    pub fn refuse(&self, cause: Cause) -> Error {
        cause.at(Place::Move(self.moves() + 1))
    }

    /// Adds a last child to the current node, and goes there.
    pub fn descend(&mut self, play: Option<(Stone, Move)>) -> Result<(), Error> {
        if self.depth() == MAX_DEPTH {
            return Err(self.refuse(Cause::TooDeep { limit: MAX_DEPTH }));
        }
        let changes = self.changes.len();
        if let Some((_, Move::Place(point))) = play {
            if self.taken[point.index()] {
                return Err(self.refuse(Cause::Occupied(point)));
            }
            self.mark(point, true);
        }
        let id = self.nodes.push(self.here.id, self.here.last_child, play);
        self.above.push(Step { last_child: Some(id), ..self.here });
        self.here = Step { id, last_child: None, moves: self.here.moves + usize::from(play.is_some()), changes };
        Ok(())
    }

    /// Plays for the side whose turn it is, where colours alternate from Black.
    pub fn play(&mut self, next: Move) -> Result<(), Error> {
        self.descend(Some((Stone::after(self.moves()), next)))
    }

    /// Goes back up to an earlier [`Builder::depth`].
    pub fn climb_to(&mut self, depth: usize) {
        while self.depth() > depth
            && let Some(parent) = self.above.pop()
        {
            for point in self.changes.drain(self.here.changes..) {
                self.taken[point.index()] ^= true;
            }
            self.here = parent;
        }
    }

    /// Puts a stone down, or takes one off, at the current node.
    pub fn set_up(&mut self, point: Point, stone: Option<Stone>) {
        self.mark(point, stone.is_some());
        self.annotate(Annotation::SetUp(point, stone));
    }

    /// Adds a paragraph to the current node's comment.
    pub fn comment(&mut self, text: &str) {
        if !text.is_empty() {
            self.annotate(Annotation::Comment(text));
        }
    }

    /// Adds to the current node's notes. Stones go through [`Builder::set_up`].
    pub fn annotate(&mut self, annotation: Annotation<'_>) {
        self.annotations.push(self.here.id, annotation);
    }

    pub fn finish(mut self) -> Tree {
        self.nodes.shrink_to_fit();
        self.annotations.shrink_to_fit();
        Tree { nodes: self.nodes.into(), notebook: Notebook::new(self.annotations).into(), scrap: None }
    }

    fn mark(&mut self, point: Point, taken: bool) {
        if self.taken[point.index()] != taken {
            self.taken[point.index()] = taken;
            self.changes.push(point);
        }
    }
}
