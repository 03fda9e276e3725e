//! Moving about a study's tree: along the line being followed, into a variation, and on to a new move.

use gomoku_records::{NodeId, Tree};
use gomoku_rules::Move;

use super::analysis::Analysis;
use super::cursor::Cursor;
use super::{Study, window};
use crate::api::frame::Occasion;
use crate::saved::Amendment;
use crate::state::Update;
use crate::text::{narration, records};

impl Study {
    pub(super) const fn tree(&self) -> &Tree {
        &self.saved.record.tree
    }

    pub(super) fn can_play(&self, next: Move) -> bool {
        let here = self.cursor.here();
        here.is_playable && here.game.check(next).is_ok()
    }

    /// Goes to a place in the line being followed.
    pub(super) fn go(&mut self, index: usize, update: &mut Update<'_>) {
        if index.min(self.cursor.last_index()) != self.cursor.index() {
            self.walk(|cursor, tree| cursor.go(tree, index), update);
        }
    }

    pub(super) fn visit(&mut self, node: NodeId, update: &mut Update<'_>) {
        if self.tree().contains(node) {
            self.walk(|cursor, tree| cursor.visit(tree, node), update);
        }
    }

    /// Moves the cursor, and tells the player where it has come to.
    pub(super) fn walk(&mut self, way: impl FnOnce(&mut Cursor, &Tree), update: &mut Update<'_>) {
        self.forget_typing(update);
        let before = self.cursor.index();
        way(&mut self.cursor, &self.saved.record.tree);
        self.arrive();
        if self.cursor.index() == before + 1 {
            update.sound(Occasion::Stone);
        }
        let status = self.status(update.language());
        let comment = records::brief(self.comment());
        update.announce(narration::spoken([Some(status.headline), Some(status.detail), status.note, Some(comment)]));
    }

    /// Brings every pane to the position in view.
    pub(super) fn arrive(&mut self) {
        self.lay_out_moves();
        self.show_comment_part(0);
        self.find_result();
        if let Some(analysis) = &mut self.analysis {
            *analysis = Analysis::default();
        }
        if let Some(explorer) = &mut self.explorer {
            explorer.arrive();
        }
    }

    pub(super) fn lay_out_moves(&mut self) {
        self.window = window::lay_out(self.tree(), &self.cursor);
    }

    /// Plays a move, which joins the tree if it is new.
    pub(super) fn play(&mut self, next: Move, update: &mut Update<'_>) {
        if !self.can_play(next) {
            return;
        }
        let parent = self.cursor.node();
        let stone = self.cursor.here().game.to_move();
        let existing = self.tree().children(parent).find(|&child| self.tree().play(child) == Some((stone, next)));
        if existing.is_none() {
            self.change_lines(parent, Amendment::Add(stone, next), update);
        }
        if let Some(child) = existing.or_else(|| self.tree().children(parent).last()) {
            self.visit(child, update);
        }
    }
}
