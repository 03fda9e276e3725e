//! Gives screens their turns, and carries out what they order.

use super::notices::Trouble;
use super::stack::ScreenId;
use super::{Model, router};
use crate::api::{File, Operation};
use crate::online::{Act, Form};
use crate::screens::Screen;
use crate::state::{Destination, OnlinePlace, Order, Step, Update};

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
            Order::Ask(question) => self.question.ask(asker, question),
            Order::WithdrawQuestion => self.question.withdraw_from(asker),
            Order::Cue(cue) => self.cues.push(cue),
            Order::DropSharedFiles => self.cues.drop_files(),
            Order::WakeIn(milliseconds) => self.effects.wake_in(milliseconds),
            Order::Start(task) => self.start_errand(asker, String::new(), task),
            Order::List(kind) => self.storage.read(asker, Operation::List(kind)),
            Order::Load(file) => self.storage.read(asker, Operation::Load(file)),
            Order::Delete(file) => self.delete(file),
            Order::UseId(id) => self.context.latest_id = id,
            Order::SaveGame(id, saved) => self.save_game(id, saved),
            Order::ClearContinue => self.clear_continue(),
            Order::Save(file, contents) => self.storage.write(file, Operation::Save(file, contents.into())),
            Order::Import(text) => self.import(String::new(), text.into()),
            Order::Change(change) => {
                self.storage.change(File::Settings, &mut self.context.settings, |it| change.apply(it));
            }
            Order::Learn(learnt) => self.learn(learnt),
            Order::Deliver(delivery) => self.deliver_homework(delivery),
            Order::Roster(change) => self.change_roster(change),
            // Another server would put the game out of sight, and going back would bring it back.
            Order::Online(Act::Follow(_) | Act::Submit(Form::Server, _))
                if self.is_engine_barred() && !self.context.online.can_look_for_game() =>
            {
                self.notices.post(Trouble::InGame);
            }
            Order::Online(act) => {
                self.context.online.act(act, self.context.unix_ms);
                self.follow_online();
            }
        }
    }

    pub(super) fn go(&mut self, step: Step) {
        if let Step::Push(destination) | Step::Swap(destination) | Step::Restart(destination) = &step
            && self.is_engine_barred()
            && !router::is_fair_during_online_game(destination)
        {
            return self.notices.post(Trouble::InGame);
        }
        match step {
            Step::Pop => self.close_down_to(self.stack.depth().saturating_sub(1)),
            Step::Push(destination) => self.open(destination, false),
            Step::Swap(destination) => self.open(destination, true),
            Step::Restart(destination) => {
                // The lobby is only ever directly on home.
                let has_lobby = self.stack.online_places().any(|place| place == OnlinePlace::Lobby);
                self.close_down_to(has_lobby.into());
                self.open(destination, false);
            }
        }
        // Neither means anything on another screen.
        self.question.withdraw();
        self.notices.withdraw(Trouble::is_about_a_record);
        self.turn(self.stack.top(), |screen, update| screen.shown(update));
    }

    fn open(&mut self, destination: Destination, replaces_top: bool) {
        // Only a game shows what follows from those results, and starting the app should write nothing.
        if matches!(destination, Destination::NewGame(_) | Destination::ResumeGame(..)) {
            self.move_old_results();
        }
        let online_place = if let Destination::Online(place) = destination { Some(place) } else { None };
        let Some(screen) = self.own_turn(|update| router::build(destination, update)) else { return };
        if replaces_top {
            self.stack.pop();
        }
        self.stack.push(screen, online_place);
    }

    pub(super) fn close_down_to(&mut self, depth: u32) {
        while self.stack.depth() > depth
            && let Some(mut screen) = self.stack.pop()
        {
            self.own_turn(|update| screen.closed(update));
        }
    }
}
