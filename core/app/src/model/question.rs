//! The question that is waiting for an answer, and who asked it.

use serde::{Deserialize, Serialize};

use super::stack::ScreenId;
use crate::api::frame::{Control, Glyph, Prompt};
use crate::api::{self, Command};
use crate::state::{Back, Question};
use crate::text::{Language, say};

/// A yes or a no. It names its question, because another can take that one's place while a finger is coming down.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Answer {
    question: u64,
    is_yes: bool,
}

impl api::Intent for Answer {}

#[derive(Debug, Default)]
pub(super) struct OpenQuestion {
    question: Option<Question>,
    /// `None` for online play, which asks whatever screen is showing.
    asker: Option<ScreenId>,
    /// How many have been asked, which is the id of the latest.
    asked: u64,
}

impl OpenQuestion {
    /// Takes the place of any question that is open. Gives its id.
    pub fn ask(&mut self, asker: Option<ScreenId>, question: Question) -> u64 {
        *self = Self { question: Some(question), asker, asked: self.asked + 1 };
        self.asked
    }

    pub const fn is_open(&self) -> bool {
        self.question.is_some()
    }

    pub fn withdraw(&mut self) {
        self.question = None;
    }

    pub fn withdraw_numbered(&mut self, id: u64) {
        self.question.take_if(|_| self.asked == id);
    }

    pub fn withdraw_from(&mut self, asker: Option<ScreenId>) {
        self.question.take_if(|_| self.asker == asker);
    }

    /// Closes the question. Gives who asked, if there is anything to send them. An answer to an earlier one does nothing.
    pub fn answer(&mut self, answer: Answer) -> Option<(Option<ScreenId>, Command)> {
        let Question { accept: (.., yes), on_decline, .. } =
            self.question.take_if(|_| answer.question == self.asked)?;
        Some((self.asker, if answer.is_yes { yes } else { on_decline? }))
    }

    pub fn view(&self, language: Language) -> Option<Prompt> {
        let Question { title, detail, accept: (accept, glyph, _), decline, flipped, .. } = self.question.as_ref()?;
        let answer = |is_yes| Answer { question: self.asked, is_yes };
        Some(Prompt {
            id: self.asked,
            title: title.clone(),
            detail: detail.clone(),
            accept: Control::new(say!(language, accept), *glyph, answer(true)),
            decline: Control::new(say!(language, decline), Glyph::Close, answer(false)),
            dismiss: Control::new(say!(language, "menu-close"), Glyph::Close, Back),
            flipped: *flipped,
        })
    }
}
