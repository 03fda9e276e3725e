//! Homework that comes in as a link or a file: a set for a pupil, or results for a teacher.

use super::Model;
use super::notices::Trouble;
use crate::saved::{Homework, Learnt, Message};
use crate::state::{Destination, Step};

impl Model {
    pub(super) fn import_homework(&mut self, contents: &[u8]) {
        if let Err(id) = self.take_homework(contents) {
            self.complain(Trouble::Homework(id));
        }
    }

    /// A teacher may paste several pupils' results at once. Gives the id of the message that says what is wrong.
    fn take_homework(&mut self, contents: &[u8]) -> Result<(), &'static str> {
        let messages = Message::all_in(contents).ok_or("homework-damaged")?;
        let is_known = |id| self.context.learning.homework(id).is_some_and(|homework| homework.is_own);
        if messages.iter().any(|message| matches!(message, Message::Results(results) if !is_known(results.set))) {
            return Err("homework-unknown");
        }
        let shown = messages.last().map(Message::set_id);
        for message in messages {
            self.learn(match message {
                Message::Set(set) => Learnt::Assigned(Homework::new(set, false, self.context.unix_ms)),
                Message::Results(results) => Learnt::HandedIn(results),
            });
        }
        if let Some(id) = shown {
            self.go(Step::Restart(Destination::AllHomework));
            self.go(Step::Push(Destination::Homework(id)));
        }
        Ok(())
    }
}
