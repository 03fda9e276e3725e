//! The root model: a stack of screens over the state that they share. Only it makes effects.

mod cues;
mod effects;
mod files;
mod homework;
mod imports;
mod jobs;
mod notices;
mod online;
mod orders;
mod own_games;
mod players;
mod question;
mod router;
mod stack;
mod storage;

use std::collections::{BTreeSet, VecDeque};

use cues::Cues;
use effects::Effects;
use gomoku_protocol::Address;
pub use imports::MAX_MESSAGE_BYTES;
use jobs::{Cancel, Jobs};
use notices::{Dismiss, Notices, Trouble};
use own_games::Reading;
use question::{Answer, OpenQuestion};
use stack::Stack;
use storage::Storage;

use crate::api::frame::{Control, Frame, Glyph, Place};
use crate::api::{Action, Capability, Command, Device, Effect, Event, PlayerId};
use crate::board::Touch;
use crate::online::{Act, Arrival};
use crate::saved::{Membership, Message};
use crate::state::{Back, Context, Destination, Order, Step};
use crate::text::say;

/// The whole state of the app.
#[derive(Debug)]
pub struct Model {
    context: Context,
    stack: Stack,
    question: OpenQuestion,
    notices: Notices,
    cues: Cues,
    storage: Storage,
    jobs: Jobs,
    readings: Vec<Reading>,
    effects: Effects,
    /// What the online file holds, or will once its save is done.
    saved_membership: Membership,
    /// Those removed in this run, whose games and studies are deleted as soon as storage has listed them.
    removed_players: BTreeSet<PlayerId>,
    /// How many of the files that the first frame needs are still to come.
    first_loads: usize,
    /// They wait for those files, because a change made before then would overwrite them.
    actions: VecDeque<Action>,
    actions_taken: u64,
    is_hidden: bool,
}

impl Model {
    /// A model that is waiting for [`Event::Started`]. All its randomness comes from `seed`.
    pub fn new(capabilities: &[Capability], device: &Device, seed: u64) -> Self {
        let mut model = Self {
            context: Context::new(capabilities, device),
            stack: Stack::default(),
            question: OpenQuestion::default(),
            notices: Notices::default(),
            cues: Cues::default(),
            storage: Storage::default(),
            jobs: Jobs::new(seed),
            readings: Vec::new(),
            effects: Effects::default(),
            saved_membership: Membership::default(),
            removed_players: BTreeSet::new(),
            first_loads: 0,
            actions: VecDeque::new(),
            actions_taken: 0,
            is_hidden: false,
        };
        model.go(Step::Push(Destination::Home));
        model.load_first_files();
        model
    }

    /// Names the server that the app came from, which is used until the player chooses another.
    pub fn set_home_server(&mut self, server: Address) {
        self.context.online.connection.home = Some(server);
    }

    /// Reacts to one event, which happened `unix_ms` milliseconds after 1970 began.
    #[must_use = "the effects have to be carried out"]
    pub fn update(&mut self, event: Event, unix_ms: u64) -> Vec<Effect> {
        self.context.unix_ms = unix_ms;
        // Trying again on storage's own answer would never let a full disk rest.
        if !matches!(event, Event::Stored(..)) {
            self.storage.retry_failures();
        }
        self.react(event);
        while let Some(action) = self.actions.pop_front_if(|_| self.first_loads == 0) {
            self.actions_taken += 1;
            self.act(action);
        }
        self.context.online.answer_call(unix_ms);
        self.follow_online();
        let top = self.stack.top();
        for id in self.stack.ids() {
            let is_seen = id == top && !self.is_hidden;
            self.turn(id, |screen, update| screen.after_event(is_seen, update));
        }
        self.keep_online();
        self.keep_jobs();
        self.stop_readings(None);
        self.storage.dispatch(&mut self.effects);
        self.send_requests();
        self.effects.take()
    }

    fn react(&mut self, event: Event) {
        // A screen may be what panicked, so none hears of that.
        if !matches!(event, Event::Crashed(_)) {
            self.turn(self.stack.top(), |screen, update| screen.before_event(update));
        }
        match event {
            Event::Started | Event::Woke => {}
            Event::Action(action) => self.actions.push_back(action),
            Event::Stored(ticket, result) => self.stored(ticket, result),
            Event::NotFlushed(file, cause) => self.notices.post(Trouble::NotSaved(file, cause)),
            Event::Advanced(ticket, percent) => self.jobs.advance(ticket, percent),
            Event::Finished(ticket, finding) => self.finished(ticket, finding),
            Event::Network(news) => {
                let context = &mut self.context;
                let arrival =
                    Arrival { unix_ms: context.unix_ms, local_time: context.now(), free_id: context.free_id() };
                context.online.hear(news, arrival);
                self.follow_online();
            }
            Event::Crashed(cause) => {
                self.stack.abandon();
                self.jobs.stop_all(&mut self.effects);
                self.context.online.connection.retry();
                self.go(Step::Push(Destination::Crash(cause)));
            }
        }
    }

    fn act(&mut self, action: Action) {
        let top = self.stack.top();
        let connection = &mut self.context.online.connection;
        match action {
            Action::Configure { device } => self.context.configure(&device),
            Action::Unlock { key } => connection.unlock(key),
            Action::KeyUnreadable { cause } => connection.stay_locked(cause),
            Action::Visible { visible } => {
                self.is_hidden = !visible;
                self.context.online.set_visible(visible);
            }
            Action::Open { link } if Message::is_in(link.as_bytes()) => self.import(String::new(), link.into()),
            Action::Open { link } => self.apply(None, Order::Online(Act::Open(link))),
            Action::Reopen { .. } if self.stack.depth() > 0 => {}
            Action::Reopen { place } => {
                for destination in router::way_to(&place, &self.context) {
                    self.go(Step::Push(destination));
                }
            }
            Action::Import { name, contents } => self.import(name, contents),
            Action::Unreadable { name, cause } => self.notices.post(Trouble::NotGiven(name, cause)),
            Action::Back => self.back(),
            Action::Press { command } => self.press(&command),
            _ if self.question.is_open() => {}
            Action::Submit { command, text } => self.turn(top, |screen, update| screen.submit(&command, &text, update)),
            Action::Touch { phase, x, y } => {
                self.turn(top, |screen, update| screen.touch(Touch { phase, x, y }, update));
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
        } else if let Some(answer) = command.intent::<Answer>() {
            match self.question.answer(answer) {
                Some((Some(asker), yes)) => self.turn(asker, |screen, update| screen.press(&yes, update)),
                Some((None, yes)) => yes.intent().into_iter().for_each(|act| self.apply(None, Order::Online(act))),
                None => {}
            }
        } else if !self.question.is_open() {
            match command.intent() {
                Some(change) => self.apply(None, Order::Change(change)),
                None => self.turn(self.stack.top(), |screen, update| screen.press(command, update)),
            }
        }
    }

    fn back(&mut self) {
        if self.question.is_open() {
            self.question.withdraw();
        } else {
            self.turn(self.stack.top(), |screen, update| screen.back(update));
        }
    }

    /// What to draw. There is nothing until storage has given the settings and the files of whoever is playing.
    pub fn view(&self) -> Option<Frame> {
        if self.first_loads > 0 {
            return None;
        }
        let context = &self.context;
        let language = context.language();
        let view = self.stack.get(self.stack.top())?.view(context);
        let key_help = if self.question.is_open() { "keys-menu" } else { view.key_help };
        let depth = self.stack.depth() + u32::from(view.is_inner_page);
        Some(Frame {
            handled: self.actions_done(),
            language: language.tag().to_owned(),
            appearance: context.settings.appearance,
            place: Place { depth, key: view.key },
            screen: view.body,
            back: (depth > 0).then(|| Control::new(say!(language, "go-back"), Glyph::Back, Back)),
            prompt: self.question.view(language),
            notice: self.jobs.notice(context).or_else(|| self.notices.view(language)),
            is_in_online_game: self.is_engine_barred(),
            needs_key: context.online.connection.needs_key,
            key_help: (!context.can(Capability::Touch)).then(|| say!(language, key_help)),
            cues: self.cues.recent(),
        })
    }

    /// How many actions have had their whole effect.
    fn actions_done(&self) -> u64 {
        let readings = self.readings.iter().filter_map(|reading| reading.actions_before);
        readings.chain(self.jobs.actions_done()).min().unwrap_or(self.actions_taken)
    }

    /// Whether a new model over the same files would show the same: this one is at home, with nothing to say, do or save.
    pub fn is_at_rest(&self) -> bool {
        self.stack.depth() == 0
            && !self.question.is_open()
            && self.notices.is_empty()
            && self.storage.is_idle()
            && self.jobs.is_idle()
    }

    /// Fair play. While this holds no search runs, and no screen opens that has the engine or a board to explore.
    fn is_engine_barred(&self) -> bool {
        self.context.online.may_be_playing(self.context.unix_ms)
    }
}
