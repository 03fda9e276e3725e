//! The stones at a node, and whose turn it is there.

use std::iter::successors;

use gomoku_rules::{Board, Move, Stone};

use super::{NodeId, Tree};

impl Tree {
    /// The stones after a node's move and set-up.
    pub fn board(&self, id: NodeId) -> Board {
        let mut board = Board::default();
        for id in self.path(id) {
            self.apply(id, &mut board);
        }
        board
    }

    /// Whose turn it is at a node: as the notes say, or else the opponent of the last mover. Before any move it is
    /// whoever moves next in the record, or failing that, White if Black has more stones.
    pub fn to_move(&self, id: NodeId) -> Stone {
        let told = |id| self.peek(id).and_then(|notes| notes.to_move);
        let decided = |id| told(id).or_else(|| Some(self.play(id)?.0.opponent()));
        // Finding a parent takes a step for each sibling, so the node itself is asked first.
        decided(id)
            .or_else(|| successors(self.parent(id), |&id| self.parent(id)).find_map(decided))
            .or_else(|| self.line_from(id).find_map(|id| Some(self.play(id)?.0)))
            .unwrap_or_else(|| {
                let lead: i32 = self.board(id).stones().map(|(_, s)| if s == Stone::Black { 1 } else { -1 }).sum();
                if lead > 0 { Stone::White } else { Stone::Black }
            })
    }

    /// Turns the board of a node's parent into the node's own.
    pub(crate) fn apply(&self, id: NodeId, board: &mut Board) {
        if let Some((stone, Move::Place(point))) = self.play(id) {
            board.set(point, Some(stone));
        }
        if let Some(notes) = self.peek(id) {
            notes.setup.iter().for_each(|&(point, stone)| board.set(point, stone));
        }
    }
}
