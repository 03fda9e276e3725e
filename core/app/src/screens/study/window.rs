//! Chooses which moves of a tree are listed, and lays them out in lines. The work is bounded by the size of the window,
//! whatever the size of the tree.
//!
//! The window holds a stretch of the line that is being followed. The room that is left goes to the variations nearest
//! to the position in view, and then to their continuations. A gap stands wherever something is left out.

use std::collections::VecDeque;
use std::iter::successors;

use gomoku_records::{NodeId, Tree};
use gomoku_rules::{Move, Stone};

use super::cursor::{Cursor, SIBLINGS_A_PAGE};

/// The most tokens in a window.
const ROOM: usize = 120;
/// The stretch moves along the line by this many moves at a time, so that most steps leave the tokens where they are.
const STRIDE: usize = 12;

#[derive(Debug, Clone, Copy)]
pub(super) enum TokenKind {
    /// The root, or the start of a variation that has only notes.
    Position {
        has_comment: bool,
    },
    Move {
        stone: Stone,
        play: Move,
        number: usize,
        has_comment: bool,
    },
    /// A gap for the moves before the window.
    Earlier,
    /// A gap for the moves after a line's last token.
    Later,
    /// A gap for other variations.
    Others,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Token {
    pub kind: TokenKind,
    /// Where it leads.
    pub node: NodeId,
}

#[derive(Debug)]
pub(super) struct WindowLine {
    pub depth: u32,
    pub tokens: Vec<Token>,
}

/// A node that is in the window.
struct Shown {
    node: NodeId,
    moves: usize,
    /// The children that are in the window, as places in [`Selection::shown`]. They are a run of siblings.
    children: Vec<usize>,
    /// The first child that is left out after that run, or else before it.
    hidden_child: Option<NodeId>,
}

struct Selection<'a> {
    tree: &'a Tree,
    shown: Vec<Shown>,
    /// How many more tokens fit. A node takes one, and one more while it has a gap.
    room: usize,
}

pub(super) fn lay_out(tree: &Tree, cursor: &Cursor) -> Vec<WindowLine> {
    // All of a tree that fits is shown. While it is being chosen, each of its nodes may have a gap.
    let is_small = tree.len() <= ROOM;
    let line = cursor.line();
    let stretch_of_cursor = cursor.index() / STRIDE;
    let first = if is_small { 0 } else { stretch_of_cursor.saturating_sub(1) * STRIDE };
    let last = cursor.last_index().min(if is_small { ROOM } else { (stretch_of_cursor + 2) * STRIDE });

    let mut selection = Selection { tree, shown: Vec::new(), room: if is_small { 2 * ROOM } else { ROOM } };
    for (place, stop) in line[first..=last].iter().enumerate() {
        selection.add(stop.node, stop.moves);
        if place > 0 {
            selection.set_children(place - 1, vec![place]);
        }
    }
    let mut forks: Vec<usize> = (first..last).collect();
    forks.sort_by_key(|&index| (index.abs_diff(cursor.index()), index));
    for index in forks {
        let next = line[index + 1];
        if is_small {
            selection.show_siblings(index - first, tree.first_child(line[index].node), ROOM);
        } else {
            selection.show_siblings(index - first, Some(next.first_on_page), SIBLINGS_A_PAGE);
        }
    }
    selection.show_continuations(last - first, if is_small { ROOM } else { SIBLINGS_A_PAGE / 4 });

    let depth = u32::from(!line[first].is_on_main_line);
    let opening =
        if first == 0 { selection.token(0) } else { Token { kind: TokenKind::Earlier, node: line[first].node } };
    let mut lines = vec![WindowLine { depth, tokens: vec![opening] }];
    selection.write_after(0, depth, &mut lines);
    lines
}

impl Selection<'_> {
    fn cost(&self, node: NodeId) -> usize {
        1 + usize::from(self.tree.first_child(node).is_some())
    }

    fn add(&mut self, node: NodeId, moves: usize) -> usize {
        self.room -= self.cost(node);
        self.shown.push(Shown { node, moves, children: Vec::new(), hidden_child: self.tree.first_child(node) });
        self.shown.len() - 1
    }

    fn set_children(&mut self, parent: usize, children: Vec<usize>) {
        let eldest = self.tree.first_child(self.shown[parent].node);
        let younger = self.tree.next_sibling(self.shown[children[children.len() - 1]].node);
        let hidden_child = younger.or(eldest.filter(|&eldest| eldest != self.shown[children[0]].node));
        let parent = &mut self.shown[parent];
        if parent.hidden_child.is_some() && hidden_child.is_none() {
            self.room += 1;
        }
        parent.hidden_child = hidden_child;
        parent.children = children;
    }

    /// Shows a run of a node's children, if all of them fit. The run has to include any child that is shown already.
    fn show_siblings(&mut self, parent: usize, from: Option<NodeId>, count: usize) {
        let tree = self.tree;
        let siblings: Vec<NodeId> = successors(from, |&node| tree.next_sibling(node)).take(count).collect();
        let known = self.shown[parent].children.first().map(|&child| (self.shown[child].node, child));
        let known_place = |node: NodeId| known.filter(|known| known.0 == node).map(|known| known.1);
        let new = siblings.iter().filter(|&&node| known_place(node).is_none());
        if siblings.is_empty() || new.map(|&node| self.cost(node)).sum::<usize>() > self.room {
            return;
        }
        let moves = self.shown[parent].moves;
        let children = siblings
            .into_iter()
            .map(|node| {
                known_place(node).unwrap_or_else(|| self.add(node, moves + usize::from(tree.play(node).is_some())))
            })
            .collect();
        self.set_children(parent, children);
    }

    /// Lengthens the lines that end from this place in `shown` on, each by a move in turn.
    fn show_continuations(&mut self, from: usize, width: usize) {
        let mut ends: VecDeque<usize> = (from..self.shown.len()).collect();
        while let Some(end) = ends.pop_front() {
            self.show_siblings(end, self.shown[end].hidden_child, width);
            ends.extend(&self.shown[end].children);
        }
    }

    fn token(&self, place: usize) -> Token {
        let Shown { node, moves, .. } = self.shown[place];
        let has_comment = self.tree.has_comment(node);
        let kind = match self.tree.play(node) {
            Some((stone, play)) => TokenKind::Move { stone, play, number: moves, has_comment },
            None => TokenKind::Position { has_comment },
        };
        Token { kind, node }
    }

    /// Writes all that follows a node whose own token is the last in `lines`. A move comes first, then the variations
    /// that could stand in its place, and then its own continuation on a new line.
    fn write_after(&self, mut place: usize, depth: u32, lines: &mut Vec<WindowLine>) {
        let mut is_broken = false;
        loop {
            let Shown { node, children, hidden_child, .. } = &self.shown[place];
            let Some(&eldest) = children.first() else {
                if let Some(node) = *hidden_child {
                    write(lines, depth, is_broken, Token { kind: TokenKind::Later, node });
                }
                return;
            };
            let has_main = self.tree.first_child(*node) == Some(self.shown[eldest].node);
            if has_main {
                write(lines, depth, is_broken, self.token(eldest));
            }
            let variations = &children[usize::from(has_main)..];
            for &variation in variations {
                write(lines, depth + 1, true, self.token(variation));
                self.write_after(variation, depth + 1, lines);
            }
            is_broken = !variations.is_empty();
            if let Some(node) = *hidden_child {
                write(lines, depth + 1, is_broken, Token { kind: TokenKind::Others, node });
            }
            if !has_main {
                return;
            }
            place = eldest;
        }
    }
}

fn write(lines: &mut Vec<WindowLine>, depth: u32, is_on_new_line: bool, token: Token) {
    match lines.last_mut().filter(|_| !is_on_new_line) {
        Some(line) => line.tokens.push(token),
        None => lines.push(WindowLine { depth, tokens: vec![token] }),
    }
}
