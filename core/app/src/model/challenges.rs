//! Puts a friend's challenge to the player as a question, over whatever they are looking at.

use gomoku_protocol::{Invitation, InviteCode};

use super::Model;
use crate::api::frame::{Glyph, Occasion};
use crate::online::Act;
use crate::state::{Context, Question};
use crate::text::social;

#[derive(Debug, Clone, Copy)]
pub(super) struct AskedChallenge {
    code: InviteCode,
    /// The id of its question.
    question: u64,
}

impl Model {
    /// Follows every event. A challenge waits while the player is in a live game, or has another question to answer.
    pub(super) fn keep_challenge_question(&mut self) {
        let is_busy = self.is_hidden || self.is_waiting() || self.context.online.is_playing();
        let challenges = &mut self.context.online.challenges;
        if let Some(ended) = self.asked_challenge.take_if(|asked| !challenges.has(asked.code)) {
            self.question.withdraw_numbered(ended.question);
        }
        if !is_busy
            && !self.question.is_open()
            && let Some(challenge) = challenges.take_unasked()
        {
            let question = self.question.ask(None, question_about(&challenge, &self.context));
            self.asked_challenge = Some(AskedChallenge { code: challenge.code, question });
            self.own_turn(|update| update.signal(Occasion::Alert));
        }
    }
}

fn question_about(challenge: &Invitation, context: &Context) -> Question {
    let language = context.language();
    let terms = social::invitation_terms(language, challenge);
    let detail = format!("{terms}\n{}", social::counting(language, &context.online, challenge.rated));
    let accept = ("challenge-accept", Glyph::Play, Act::Accept(challenge.code).into());
    Question {
        on_decline: Some(Act::Withdraw(challenge.code).into()),
        ..Question::new(social::challenge_title(language, challenge), detail, accept, "challenge-decline")
    }
}
