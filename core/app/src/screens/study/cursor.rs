//! A place in a study's tree, on the line that is being followed.
//!
//! Finding a node's parent or its elder sibling takes a step for each sibling, and there may be very many. So the cursor
//! remembers what it has passed, and a step forwards, backwards or sideways never searches the tree.

use gomoku_records::{Branch, NodeId, Position, Tree, TreeAddress};
use gomoku_rules::RuleSet;

/// How many of the variations at one move are listed together.
pub(super) const SIBLINGS_A_PAGE: usize = 12;

/// One node of the line.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stop {
    pub node: NodeId,
    /// How many elder siblings it has.
    pub place: usize,
    /// The eldest on its page of siblings.
    pub first_on_page: NodeId,
    /// How many moves lead to it, its own included.
    pub moves: usize,
    pub is_on_main_line: bool,
    /// The root has none.
    branch: Option<Branch>,
}

impl Stop {
    const ROOT: Self = Self {
        node: NodeId::ROOT,
        place: 0,
        first_on_page: NodeId::ROOT,
        moves: 0,
        is_on_main_line: true,
        branch: None,
    };

    fn child(self, tree: &Tree, node: NodeId, place: usize, first_on_page: NodeId) -> Self {
        Self {
            node,
            place,
            first_on_page,
            moves: self.moves + usize::from(tree.play(node).is_some()),
            is_on_main_line: self.is_on_main_line && place == 0,
            branch: Some(Branch::new(tree, self.node, node, place)),
        }
    }

    fn first_child(self, tree: &Tree) -> Option<Self> {
        tree.first_child(self.node).map(|node| self.child(tree, node, 0, node))
    }

    /// The child that comes after `elder`.
    fn next_child(self, tree: &Tree, elder: Self) -> Option<Self> {
        let node = tree.next_sibling(elder.node)?;
        let place = elder.place + 1;
        let first_on_page = if place.is_multiple_of(SIBLINGS_A_PAGE) { node } else { elder.first_on_page };
        Some(self.child(tree, node, place, first_on_page))
    }

    fn find_child(self, tree: &Tree, node: NodeId) -> Option<Self> {
        let place = tree.children(self.node).position(|child| child == node)?;
        let first_on_page = tree.children(self.node).nth(place - place % SIBLINGS_A_PAGE)?;
        Some(self.child(tree, node, place, first_on_page))
    }
}

#[derive(Debug)]
pub(super) struct Cursor {
    /// From the root to the end of the line.
    line: Vec<Stop>,
    /// One for each stop up to the one in view.
    positions: Vec<Position>,
}

impl Cursor {
    pub fn new(tree: &Tree, rule: RuleSet, node: NodeId) -> Self {
        let mut cursor = Self { line: vec![Stop::ROOT], positions: vec![Position::at(tree, NodeId::ROOT, rule)] };
        cursor.branch_off(tree, node);
        cursor
    }

    pub fn line(&self) -> &[Stop] {
        &self.line
    }

    /// The place in the line of the stop in view.
    pub const fn index(&self) -> usize {
        self.positions.len() - 1
    }

    pub const fn last_index(&self) -> usize {
        self.line.len() - 1
    }

    pub fn stop(&self) -> Stop {
        self.line[self.index()]
    }

    pub fn end(&self) -> Stop {
        self.line[self.last_index()]
    }

    pub fn node(&self) -> NodeId {
        self.stop().node
    }

    pub fn here(&self) -> &Position {
        &self.positions[self.index()]
    }

    /// The address of the stop at a place in the line.
    pub fn address(&self, index: usize) -> TreeAddress {
        self.line[..=index].iter().filter_map(|stop| stop.branch).collect()
    }

    /// Goes to a place in the line, or to its end.
    pub fn go(&mut self, tree: &Tree, index: usize) {
        let index = index.min(self.last_index());
        self.positions.truncate(index + 1);
        while self.index() < index {
            let mut next = self.here().clone();
            next.advance(tree, self.line[self.index() + 1].node);
            self.positions.push(next);
        }
    }

    /// Goes to any node, keeping to the line if that passes through it.
    pub fn visit(&mut self, tree: &Tree, node: NodeId) {
        match self.line.iter().position(|stop| stop.node == node) {
            Some(index) => self.go(tree, index),
            None => self.branch_off(tree, node),
        }
    }

    /// Follows the tree afresh through a node. It has to be called once moves have been added, promoted or removed.
    pub fn branch_off(&mut self, tree: &Tree, node: NodeId) {
        let path = tree.path(node);
        let shared = self.line.iter().zip(&path).take_while(|(stop, node)| stop.node == **node).count();
        self.positions.truncate(shared.max(1));
        self.line.truncate(1);
        for &node in path.iter().skip(1) {
            self.line.extend(self.end().find_child(tree, node));
        }
        self.follow_to_end(tree);
    }

    /// Goes to the last stop that has been chosen, and lets the line run on from there by the main continuations.
    fn follow_to_end(&mut self, tree: &Tree) {
        self.go(tree, self.last_index());
        while let Some(next) = self.end().first_child(tree) {
            self.line.push(next);
        }
    }

    /// The place in the line of the move that has variations: the one in view, or else the next.
    pub fn fork(&self, tree: &Tree) -> Option<usize> {
        let has_siblings = |stop: &Stop| stop.place > 0 || tree.next_sibling(stop.node).is_some();
        [self.index(), self.index() + 1].into_iter().find(|&index| self.line.get(index).is_some_and(has_siblings))
    }

    /// Goes to the next variation of that move, or from the last back to the first.
    pub fn next_variation(&mut self, tree: &Tree) {
        let Some(index) = self.fork(tree) else { return };
        let parent = self.line[index - 1];
        let next = parent.next_child(tree, self.line[index]).or_else(|| parent.first_child(tree));
        self.line.truncate(index);
        self.positions.truncate(index);
        self.line.extend(next);
        self.follow_to_end(tree);
    }
}
