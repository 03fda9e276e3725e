//! Gives screens their turns, and carries out what they order.

use super::Model;
use super::notices::Trouble;
use super::stack::ScreenId;
use crate::api::{File, Operation};
use crate::online::{Act, DeviceAct, Form};
use crate::saved::sync::Consent;
use crate::screens::Screen;
use crate::state::{Order, Update};

impl Model {
    /// Does nothing if the screen has gone.
    pub(super) fn turn(&mut self, id: ScreenId, turn: impl FnOnce(&mut dyn Screen, &mut Update<'_>)) {
        let Some(screen) = self.stack.get_mut(id) else { return };
        let ((), orders) = Update::collect(&self.context, |update| turn(screen.as_mut(), update));
        for order in orders {
            self.apply(Some(id), order);
        }
    }

    /// A turn that belongs to no open screen.
    pub(super) fn own_turn<T>(&mut self, turn: impl FnOnce(&mut Update<'_>) -> T) -> T {
        let (result, orders) = Update::collect(&self.context, turn);
        for order in orders {
            self.apply(None, order);
        }
        result
    }

    pub(super) fn apply(&mut self, asker: Option<ScreenId>, order: Order) {
        match order {
            Order::Go(step) => self.go(step),
            Order::Ask(question) => {
                self.question.ask(asker, question);
            }
            Order::WithdrawQuestion => self.question.withdraw_from(asker),
            Order::ClearTyped(field) => self.context.drafts.clear(&field),
            Order::ShowPane(pane) => self.stack.choose_pane(asker.unwrap_or(self.stack.top()), pane),
            Order::Cue(cue) => self.cues.push(cue),
            Order::DropSharedFiles => self.cues.drop_files(),
            Order::WakeIn(milliseconds) => self.effects.wake_in(milliseconds),
            Order::Start(task) => self.start_errand(asker, String::new(), task),
            Order::List(kind) => self.storage.read(asker, Operation::List(kind)),
            Order::Load(file) => self.storage.read(asker, Operation::Load(file)),
            Order::Delete(file, revision) => self.delete_everywhere(file, revision),
            Order::UseId(id) => self.context.latest_id = id,
            Order::SaveGame(id, saved) => self.save_game(id, saved),
            Order::Continue(id, saved) => self.continue_with(id, saved),
            Order::ClearContinue => self.clear_continue(),
            Order::Save(file, contents) => self.storage.save_text(file, contents),
            Order::SaveRevised(file, revision, contents) => self.save_revised(file, &revision, contents),
            Order::Import(text) => self.import(String::new(), text.into()),
            Order::Change(change) => {
                self.storage.change(File::Settings, &mut self.context.settings, |it| change.apply(it));
            }
            Order::Learn(learnt) => self.learn(learnt),
            Order::ReadHomework => self.read_homework(None),
            Order::Homework(set, change) => self.change_homework(set, change),
            Order::StartSync => self.start_sync(Consent::New),
            Order::BackUp => self.back_up(),
            Order::ClearBackupNews => self.context.backup_news = None,
            Order::Deliver(delivery) => self.deliver_homework(delivery),
            Order::Roster(change) => self.change_roster(change),
            // Another server would put the game out of sight, and going back would bring it back.
            Order::Online(
                Act::Follow(_) | Act::Befriend(..) | Act::Device(DeviceAct::Link(_)) | Act::Submit(Form::Server, _),
            ) if self.is_engine_barred() && !self.context.online.can_look_for_game() => {
                self.notices.post(Trouble::InGame);
            }
            Order::Online(act) => {
                self.context.online.act(act, self.context.unix_ms);
                self.follow_online();
            }
        }
    }
}
