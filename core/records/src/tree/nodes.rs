//! The shape of a tree and its moves, in five bytes a node: the largest library has 33 million.
//!
//! A node has one link. It leads to the next sibling, or from the last sibling back to the parent. A first child needs no
//! link where it comes straight after its parent, as it does in everything that is read from a file.

use std::collections::BTreeMap;
use std::iter::successors;

use gomoku_rules::{Move, Point, Stone};

use super::NodeId;

const IS_LAST: u32 = 1 << 31;
const HAS_CHILD: u32 = 1 << 30;
const IS_REMOVED: u32 = 1 << 29;
const IS_WHITE: u32 = 1 << 28;
const LINK: u32 = IS_WHITE - 1;

const PASS: u8 = 254;
const NO_MOVE: u8 = 255;

#[derive(Debug, Clone, Copy)]
#[repr(C, packed)]
struct Node {
    /// The flags, and the link.
    bits: u32,
    /// A point's index, [`PASS`] or [`NO_MOVE`].
    spot: u8,
}

/// Only [`Nodes::contains`] takes an id that may not be in the tree.
#[derive(Debug, Clone)]
pub struct Nodes {
    list: Vec<Node>,
    /// The first children that do not come straight after their parents.
    moved: BTreeMap<NodeId, NodeId>,
    removed: usize,
}

impl Default for Nodes {
    fn default() -> Self {
        Self { list: vec![Node { bits: IS_LAST, spot: NO_MOVE }], moved: BTreeMap::new(), removed: 0 }
    }
}

impl Nodes {
    pub const fn count(&self) -> usize {
        self.list.len() - self.removed
    }

    pub fn contains(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.list.len() && !self.has(id, IS_REMOVED)
    }

    pub fn play(&self, id: NodeId) -> Option<(Stone, Move)> {
        let spot = Some(self.list[id.0 as usize].spot).filter(|&spot| spot != NO_MOVE)?;
        let stone = if self.has(id, IS_WHITE) { Stone::White } else { Stone::Black };
        Some((stone, Point::from_index(spot.into()).map_or(Move::Pass, Move::Place)))
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.has(id, HAS_CHILD).then(|| self.moved.get(&id).copied().unwrap_or(NodeId(id.0 + 1)))
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        (!self.has(id, IS_LAST)).then(|| self.link(id))
    }

    /// Takes a step for each later sibling.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        let first = Some(id).filter(|&id| id != NodeId::ROOT);
        successors(first, |&id| self.next_sibling(id)).last().map(|last| self.link(last))
    }

    /// Adds a node after the last child of `parent`.
    pub fn push(&mut self, parent: NodeId, last_child: Option<NodeId>, play: Option<(Stone, Move)>) -> NodeId {
        assert!(self.list.len() <= LINK as usize, "a link reaches eight times as many nodes as a file can hold");
        let id = NodeId(self.list.len() as u32);
        let spot = play.map_or(NO_MOVE, |(_, next)| next.point().map_or(PASS, |point| point.index() as u8));
        self.list.push(Node { bits: IS_LAST | parent.0, spot });
        self.set(id, IS_WHITE, matches!(play, Some((Stone::White, _))));
        self.join(parent, last_child, Some(id));
        id
    }

    /// Makes `next` follow `elder` among the children of `parent`. `None` stands for either end.
    pub fn join(&mut self, parent: NodeId, elder: Option<NodeId>, next: Option<NodeId>) {
        if let Some(elder) = elder {
            let node = &mut self.list[elder.0 as usize];
            node.bits = node.bits & !LINK | next.unwrap_or(parent).0;
            self.set(elder, IS_LAST, next.is_none());
        } else {
            self.set(parent, HAS_CHILD, next.is_some());
            match next.filter(|next| next.0 != parent.0 + 1) {
                Some(next) => self.moved.insert(parent, next),
                None => self.moved.remove(&parent),
            };
        }
    }

    pub fn mark_removed(&mut self, id: NodeId) {
        self.set(id, IS_REMOVED, true);
        self.removed += 1;
    }

    /// If the system refuses, the list grows as it is filled.
    pub fn reserve(&mut self, nodes: usize) {
        let _ = self.list.try_reserve_exact(nodes);
    }

    pub fn shrink_to_fit(&mut self) {
        self.list.shrink_to_fit();
    }

    fn link(&self, id: NodeId) -> NodeId {
        NodeId(self.list[id.0 as usize].bits & LINK)
    }

    fn has(&self, id: NodeId, flag: u32) -> bool {
        self.list[id.0 as usize].bits & flag != 0
    }

    fn set(&mut self, id: NodeId, flag: u32, is_on: bool) {
        let node = &mut self.list[id.0 as usize];
        node.bits = if is_on { node.bits | flag } else { node.bits & !flag };
    }
}
