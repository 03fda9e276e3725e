//! A question before a step that cannot be taken back, and those that several screens ask.

use gomoku_rules::{Contest, Stone};

use crate::api::Command;
use crate::api::frame::Glyph;
use crate::saved::SavedGame;
use crate::text::{Language, narration, say};

/// A yes sends `accept`'s command to whoever asked. No frame shows that command, so nothing else can send it.
#[derive(Debug)]
pub(crate) struct Question {
    pub title: String,
    pub detail: String,
    /// The id of the label of the yes, its glyph, and its command.
    pub accept: (&'static str, Glyph, Command),
    /// The id of the label of the no.
    pub decline: &'static str,
    /// What a no sends to whoever asked, if they want to hear of it.
    pub on_decline: Option<Command>,
    /// It is for the player across the table.
    pub flipped: bool,
}

impl Question {
    pub const fn new(
        title: String,
        detail: String,
        accept: (&'static str, Glyph, Command),
        decline: &'static str,
    ) -> Self {
        Self { title, detail, accept, decline, on_decline: None, flipped: false }
    }

    pub fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }

    /// `title` is the id of a message that names what would be deleted.
    pub fn delete(language: Language, title: &str, yes: impl Into<Command>) -> Self {
        let accept = ("replay-delete", Glyph::Delete, yes.into());
        Self::new(say!(language, title), say!(language, "ask-delete-detail"), accept, "ask-keep")
    }

    /// Only two players on one screen need telling which of them would resign.
    pub fn resign(language: Language, saved: &SavedGame, loser: Stone, yes: impl Into<Command>) -> Self {
        let title = match saved.own_colour() {
            Some(_) => say!(language, "ask-resign-own"),
            None => say!(language, "ask-resign", colour = narration::colour(language, loser)),
        };
        let winner = narration::side(language, saved, loser.opponent(), saved.own_colour());
        let detail = say!(language, "ask-resign-detail", name = winner);
        Self::new(title, detail, ("table-resign", Glyph::Resign, yes.into()), "ask-play-on")
    }

    /// Only a pass that would draw the game is asked about.
    pub fn before_pass(language: Language, contest: &Contest, yes: impl Into<Command>) -> Option<Self> {
        let accept = ("table-pass", Glyph::Pass, yes.into());
        let question =
            || Self::new(say!(language, "ask-pass"), say!(language, "ask-pass-detail"), accept, "ask-play-on");
        contest.would_pass_draw().then(question)
    }
}
