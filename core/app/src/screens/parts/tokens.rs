//! A plain line of moves, as tokens that can be tapped.

use std::ops::Range;

use gomoku_rules::{Move, Stone};

use crate::api::Command;
use crate::api::frame::MoveToken;
use crate::text::{Language, narration, say};

/// A long line is sent three blocks at a time, so that its tokens stay still until the player leaves a block.
const BLOCK: usize = 30;

/// Moves without variations, made by each side in turn.
pub(crate) struct TokenLine<'a> {
    /// Begins the id of each token. No other line in the frame has the same.
    pub id: &'a str,
    pub moves: &'a [Move],
    /// Who makes the first of them.
    pub first: Stone,
    /// How many moves came before them, which count in their numbers.
    pub moves_before: usize,
    /// How many of them are on the board.
    pub shown: usize,
}

impl TokenLine<'_> {
    /// `go` and `sign` are given a number of moves into the line. A gap stands for the moves that are far from the board's.
    pub fn tokens<C: Into<Command>>(
        &self,
        language: Language,
        go: impl Fn(usize) -> C,
        sign: impl Fn(usize) -> &'static str,
    ) -> Vec<MoveToken> {
        let colours = [self.first, self.first.opponent()].map(|stone| (stone, narration::colour(language, stone)));
        let token = |index: usize| {
            let (stone, colour) = &colours[index % 2];
            let count = index + 1;
            let number = self.moves_before + count;
            let text = narration::moves(language, &self.moves[index..count]) + sign(count);
            MoveToken {
                id: format!("{} {count}", self.id),
                stone: Some(*stone),
                number: Some(number as u32),
                spoken: say!(language, "point-numbered", point = &*text, colour = &**colour, number = number),
                text,
                is_current: count == self.shown,
                command: go(count).into(),
            }
        };
        let gap = |label: &str, count: usize| MoveToken {
            id: format!("{} {label}", self.id),
            stone: None,
            number: None,
            text: "…".to_owned(),
            spoken: say!(language, label),
            is_current: false,
            command: go(count).into(),
        };
        let window = self.window();
        let earlier = (window.start > 0).then(|| gap("tokens-earlier", window.start));
        let later = (window.end < self.moves.len()).then(|| gap("tokens-later", window.end + 1));
        earlier.into_iter().chain(window.map(token)).chain(later).collect()
    }

    fn window(&self) -> Range<usize> {
        let last_start = self.moves.len().saturating_sub(3 * BLOCK);
        let start = ((self.shown / BLOCK).saturating_sub(1) * BLOCK).min(last_start);
        start..self.moves.len().min(start + 3 * BLOCK)
    }
}
