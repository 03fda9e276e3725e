//! What a watcher is shown of a game.

use std::sync::OnceLock;

use axum::extract::ws::Utf8Bytes;
use gomoku_protocol::{Player, Rematch, Reply, Snapshot, Watched};
use gomoku_rules::Opening;

use crate::json::to_json;

/// A rated game is shown this many moves late, so that a watcher with an engine is no use to a player.
const MOVES_BEHIND: usize = 3;

/// One change to a game, which all of its watchers share. Each of its messages is made once, however many they are.
pub struct GameNews {
    game: Snapshot,
    /// By whether Black may be known, and then by whether White may.
    messages: [[OnceLock<Utf8Bytes>; 2]; 2],
}

impl GameNews {
    pub fn new(game: Snapshot) -> Self {
        Self { game, messages: Default::default() }
    }

    pub const fn game(&self) -> &Snapshot {
        &self.game
    }

    /// `is_known` says, for Black and for White, whether the watcher may know who they are.
    pub fn message(&self, is_known: [bool; 2]) -> Utf8Bytes {
        let message = &self.messages[usize::from(is_known[0])][usize::from(is_known[1])];
        message.get_or_init(|| to_json(&Reply::Watched(view(&self.game, is_known).into())).into()).clone()
    }
}

fn view(game: &Snapshot, is_known: [bool; 2]) -> Watched {
    let mut game = game.clone();
    game.draw_offer = None;
    conceal(&mut game.black, is_known[0]);
    conceal(&mut game.white, is_known[1]);
    if !game.rated || game.ending.is_some() {
        return Watched { game, behind: 0 };
    }
    let moves: Vec<&str> = game.moves.split_whitespace().collect();
    let shown = moves.len().saturating_sub(MOVES_BEHIND);
    game.moves = moves[..shown].join(" ");
    // The decisions would give away stones that are held back.
    if game.opening.decider().is_some() || shown < game.opening.stones().len() {
        game.opening = Opening::default();
    }
    game.left_ms = 0;
    Watched { game, behind: MOVES_BEHIND }
}

fn conceal(player: &mut Player, is_known: bool) {
    player.said.clear();
    player.rematch = Rematch::Undecided;
    if !is_known && !player.bot {
        player.id = 0;
        player.name.clear();
    }
}
