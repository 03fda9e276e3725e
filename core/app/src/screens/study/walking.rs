//! Finding the way about a study's tree: along the line being followed, into a variation, and on to a new move.

use gomoku_records::{NodeId, Position, Tree};
use gomoku_rules::Move;

use super::{Analysis, Study};
use crate::api::frame::Occasion;
use crate::saved::Amendment;
use crate::state::Update;

impl Study {
    pub(super) const fn tree(&self) -> &Tree {
        &self.saved.record.tree
    }

    pub(super) fn end(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    pub(super) fn node(&self) -> NodeId {
        self.line[self.index]
    }

    /// The moves that could stand in this one's place, itself included.
    pub(super) fn siblings(&self) -> Vec<NodeId> {
        self.tree().parent(self.node()).into_iter().flat_map(|parent| self.tree().children(parent)).collect()
    }

    pub(super) fn can_play(&self, next: Move) -> bool {
        self.here.is_playable && self.here.game.check(next).is_ok()
    }

    pub(super) fn go(&mut self, index: usize) {
        self.index = index.min(self.line.len() - 1);
        self.here = Position::at(self.tree(), self.node(), self.rule);
        self.analysis = self.analysis.take().map(|_| Analysis::default());
        if let Some(database) = &mut self.database {
            database.page = 0;
            database.search(&self.here);
        }
    }

    /// Goes to a node, keeping to the line being followed if that passes through it.
    pub(super) fn visit(&mut self, node: NodeId, update: &mut Update<'_>) {
        if !self.line.contains(&node) {
            self.line = self.tree().path(self.tree().end_of_line(node));
        }
        self.show(self.line.iter().position(|&each| each == node).unwrap_or(0), update);
    }

    pub(super) fn show(&mut self, index: usize, update: &mut Update<'_>) {
        let before = self.index;
        self.go(index);
        if self.index == before + 1 {
            update.sound(Occasion::Stone);
        }
        update.announce_status(self.status(update.language()));
    }

    pub(super) fn play(&mut self, next: Move, update: &mut Update<'_>) {
        if self.can_play(next) {
            let parent = self.node();
            let stone = self.here.game.to_move();
            if self.tree().children(parent).all(|child| self.tree().play(child) != Some((stone, next))) {
                self.change_lines(parent, Amendment::Add(stone, next), update);
            }
            let node = self.saved.record.tree.add(parent, stone, next);
            self.visit(node, update);
        }
    }

    pub(super) fn show_next_variation(&mut self, update: &mut Update<'_>) {
        let siblings = self.siblings();
        if let Some(&next) = siblings.iter().skip_while(|&&each| each != self.node()).nth(1).or(siblings.first()) {
            self.visit(next, update);
        }
    }

    /// Deletes the move in view, and all that follows it.
    pub(super) fn prune(&mut self, update: &mut Update<'_>) {
        let node = self.node();
        let Some(parent) = self.tree().parent(node) else { return };
        self.change_lines(node, Amendment::Remove, update);
        self.line.clear();
        self.visit(parent, update);
    }
}
