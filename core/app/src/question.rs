//! The questions asked before a step that ends or removes a game.

use gomoku_rules::Stone;
use serde::{Deserialize, Serialize};

use crate::frame::{Control, Glyph, Prompt};
use crate::text::{Language, say};
use crate::{GameId, narration};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    Resign { loser: Stone, flipped: bool },
    PassToDraw { flipped: bool },
    Delete(GameId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Yes,
    No,
}

impl Question {
    pub fn view(self, language: Language) -> Prompt {
        let colour = |stone| narration::colour(language, stone);
        let (title, detail, accept, glyph, decline) = match self {
            Self::Resign { loser, .. } => (
                say!(language, "ask-resign", colour = colour(loser)),
                say!(language, "ask-resign-detail", colour = colour(loser.opponent())),
                "table-resign",
                Glyph::Resign,
                "ask-play-on",
            ),
            Self::PassToDraw { .. } => (
                say!(language, "ask-pass"),
                say!(language, "ask-pass-detail"),
                "table-pass",
                Glyph::Pass,
                "ask-play-on",
            ),
            Self::Delete(_) => (
                say!(language, "ask-delete"),
                say!(language, "ask-delete-detail"),
                "replay-delete",
                Glyph::Delete,
                "ask-keep",
            ),
        };
        Prompt {
            title,
            detail,
            accept: Control::new(say!(language, accept), glyph, Answer::Yes),
            decline: Control::new(say!(language, decline), Glyph::Close, Answer::No),
            flipped: matches!(self, Self::Resign { flipped: true, .. } | Self::PassToDraw { flipped: true }),
        }
    }
}
