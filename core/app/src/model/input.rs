//! Passes each of the shell's actions to whatever it is for.

use super::Model;
use super::jobs::Cancel;
use super::keeping::{CancelBackup, ConfirmRestore};
use super::notices::{Dismiss, Trouble};
use super::question::Answer;
use crate::api::frame::{FieldKind, PageRow, ShowPane};
use crate::api::{Action, Command, Route, Tab};
use crate::board::Touch;
use crate::online::Act;
use crate::saved::Message;
use crate::screens::OpenMenu;
use crate::state::{Back, Destination, Order, Step};

/// A longer text is kept only in memory, because the place is written again at every change.
const MAX_SAVED_TEXT_BYTES: usize = 256 * 1024;
/// This is room for an invitation. A longer code may be a secret one that has been put in the wrong field.
const MAX_SAVED_CODE_BYTES: usize = 8;

impl Model {
    pub(super) fn act(&mut self, action: Action) {
        let top = self.stack.top();
        let now_ms = self.context.unix_ms;
        if matches!(action, Action::Press { .. } | Action::Tap { .. } | Action::Type { .. } | Action::Key { .. }) {
            self.place.forget_earlier();
            // A backup is too large to send with every frame, and the shell has had it by now.
            if self.context.backup_news.is_some() {
                self.cues.drop_files();
            }
        }
        let connection = &mut self.context.online.connection;
        match action {
            Action::Configure { device } => self.context.configure(&device),
            Action::Unlock { key } => connection.unlock(key),
            Action::KeyUnreadable { cause } => connection.stay_locked(cause),
            Action::NotificationsRefused => self.notifications_refused(),
            Action::BackUp => self.back_up(),
            Action::Restore { contents } => self.restore(contents, false),
            Action::StorageKept { is_lasting } => self.context.may_be_cleared = !is_lasting,
            Action::Visible { visible } => {
                self.is_hidden = !visible;
                self.context.online.set_visible(visible);
            }
            Action::Open { link } if Message::is_in(link.as_bytes()) => self.import(String::new(), link.into()),
            Action::Open { link } => self.apply(None, Order::Online(Act::Open(link))),
            Action::Reopen { route } => self.reopen(&route),
            Action::Resume => self.resume(),
            Action::Import { name, contents } => self.import(name, contents),
            Action::Unreadable { name, cause } => self.notices.post(Trouble::NotGiven(name, cause)),
            Action::Back => self.back(),
            Action::Press { command } => self.press(&command),
            Action::Tap { command, held_ms } => {
                if self.guard.admits_tap(&command, held_ms, now_ms) {
                    self.press(&command);
                }
            }
            Action::Type { field, text } => self.type_in(&field, &text),
            _ if self.question.is_open() || self.open_menu.is_some() => {}
            Action::Touch { phase, x, y } => {
                if self.guard.admits_touch(phase, now_ms) {
                    self.turn(top, |screen, update| screen.touch(Touch { phase, x, y }, update));
                }
            }
            Action::Key { key } => self.turn(top, |screen, update| screen.key(key, update)),
        }
    }

    fn press(&mut self, command: &Command) {
        if command.intent::<Back>().is_some() {
            self.back();
        } else if let Some(dismiss) = command.intent::<Dismiss>() {
            self.notices.dismiss(dismiss);
        } else if let Some(cancel) = command.intent::<Cancel>() {
            if let Some(saving) = self.jobs.cancel(cancel, &mut self.effects) {
                self.discard_import(&saving);
            }
        } else if let Some(CancelBackup) = command.intent() {
            self.cancel_backup();
        } else if let Some(answer) = command.intent::<Answer>() {
            self.answer(answer);
        } else if !self.question.is_open() {
            self.open_menu = None;
            self.press_on_screen(command);
        }
    }

    fn press_on_screen(&mut self, command: &Command) {
        if let Some(OpenMenu(id)) = command.intent() {
            self.open_menu = Some(id);
        } else if let Some(ShowPane(id)) = command.intent() {
            self.stack.choose_pane(self.stack.top(), id);
        } else if let Some(route) = command.intent::<Route>() {
            // A second press of the same control would open its screen on top of itself. The crash screen has
            // Play's route without being Play, so that tab always acts.
            if matches!(route, Route::Tab(Tab::Play)) || self.stack.routes().last() != Some(&route) {
                self.go(Step::Push(Destination::Route(route)));
            }
        } else if let Some(change) = command.intent() {
            self.apply(None, Order::Change(change));
        } else {
            self.turn(self.stack.top(), |screen, update| screen.press(command, update));
        }
    }

    fn answer(&mut self, answer: Answer) {
        match self.question.answer(answer) {
            Some((Some(asker), yes)) => self.turn(asker, |screen, update| screen.press(&yes, update)),
            Some((None, yes)) => {
                if let Some(act) = yes.intent() {
                    self.apply(None, Order::Online(act));
                } else if let Some(ConfirmRestore) = yes.intent() {
                    self.confirm_restore();
                }
            }
            None => {}
        }
    }

    fn back(&mut self) {
        if self.question.is_open() {
            self.question.withdraw();
        } else if self.open_menu.take().is_none() {
            self.turn(self.stack.top(), |screen, update| screen.back(update));
        }
    }

    /// Does nothing if the field has left the screen.
    fn type_in(&mut self, id: &str, text: &str) {
        let kind = self.top_view().and_then(|view| {
            view.body.rows().find_map(|row| match row {
                PageRow::Field { field } if field.id == id => Some(field.kind),
                _ => None,
            })
        });
        let may_be_saved = match kind {
            None => return,
            Some(FieldKind::Secret) => false,
            Some(FieldKind::Code) => text.len() <= MAX_SAVED_CODE_BYTES,
            Some(_) => text.len() <= MAX_SAVED_TEXT_BYTES,
        };
        self.keep_typed(id, text, may_be_saved);
    }

    pub(super) fn keep_typed(&mut self, id: &str, text: &str, may_be_saved: bool) {
        self.context.drafts.set(id.to_owned(), text.to_owned(), self.stack.depth(), may_be_saved);
        self.turn(self.stack.top(), |screen, update| screen.typed(id, text, update));
    }

    /// A menu closes when its screen no longer has it, as when the game ends, and when a question is asked.
    pub(super) fn close_stale_menu(&mut self) {
        let Some(open) = &self.open_menu else { return };
        let is_offered = self.top_view().is_some_and(|view| view.menus.iter().any(|menu| menu.id == open));
        if !is_offered || self.question.is_open() {
            self.open_menu = None;
        }
    }
}
