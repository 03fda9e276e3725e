//! What the search by threats knows of one position.

use crate::cell::{Cell, Cells};

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The legal moves that have not been refuted.
    pub moves: Cells,
    /// The work left to prove that the side to move wins. For the defender, to survive is to win.
    pub to_win: f32,
    pub to_lose: f32,
    /// The first estimate of `to_win` by any one move, once it is needed.
    pub guess: Option<f32>,
    /// The best ordering score that any of its moves has had.
    pub top_score: i32,
    /// The move that wins.
    pub best: Cell,
    /// To the five, on the longest line that has been proved.
    pub plies: u8,
    /// The only move blocks a four.
    pub is_forced: bool,
    /// The attacker is proved to win. A failure proves nothing, since the attack was kept to threats.
    pub is_proof: bool,
}

impl Node {
    pub fn open(moves: Cells, guess: Option<f32>) -> Self {
        let best = Cell::NONE;
        Self {
            moves,
            to_win: 1.0,
            to_lose: 1.0,
            guess,
            top_score: i32::MIN,
            best,
            plies: 0,
            is_forced: false,
            is_proof: false,
        }
    }

    pub fn won(best: Cell, plies: u8, is_attacker: bool) -> Self {
        Self {
            to_win: 0.0,
            to_lose: f32::INFINITY,
            best,
            plies,
            is_proof: is_attacker,
            ..Self::open(Cells::EMPTY, None)
        }
    }

    pub fn lost(plies: u8, is_attacker: bool) -> Self {
        Self { to_win: f32::INFINITY, to_lose: 0.0, plies, is_proof: !is_attacker, ..Self::open(Cells::EMPTY, None) }
    }

    pub fn is_settled(&self) -> bool {
        self.to_win == 0.0 || self.to_lose == 0.0
    }
}
