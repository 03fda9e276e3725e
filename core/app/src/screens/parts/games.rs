//! A game in a list.

use gomoku_rules::Outcome;

use crate::api::Command;
use crate::api::frame::{Card, CardState, Glyph, Portrait};
use crate::board::Picture;
use crate::saved::{Opponent, SavedGame};
use crate::text::{Language, narration, say};

/// Its title is the result from the player's own side. Its picture is the computer's face, or else the last position.
pub(crate) fn game_card(language: Language, saved: &SavedGame, command: impl Into<Command>) -> Card {
    let game = saved.game();
    let winner = game.outcome().and_then(Outcome::winner).filter(|_| saved.opponent != Opponent::Friend);
    let title = match game.outcome() {
        None => say!(language, "history-unfinished"),
        Some(outcome) => narration::verdict(language, saved, outcome),
    };
    let moves = say!(language, "move-count", count = game.moves().len());
    let when = say!(language, "two-facts", first = narration::date(language, saved.started), second = moves);
    let portrait = saved.computer_playing(saved.near.opponent()).map(|level| Portrait::Rival { level: level.number() });
    let mut details = vec![narration::matchup(language, saved), when];
    details.extend(saved.is_fork.then(|| say!(language, "other-version")));
    Card {
        details,
        thumbnail: portrait.is_none().then(|| Picture::plain(game).cropped()),
        portrait,
        state: CardState::of(winner == Some(saved.near), false),
        ..Card::new(title, String::new(), Glyph::Review, command)
    }
}
