//! The root model: a stack of screens over the state that they share. Only it makes effects.

mod challenges;
mod cues;
mod effects;
mod files;
mod finishing;
mod framing;
mod guard;
mod homework;
mod imports;
mod input;
mod jobs;
mod keeping;
mod navigation;
mod notices;
mod notifications;
mod online;
mod online_cues;
mod orders;
mod own_games;
mod place;
mod players;
mod question;
mod router;
mod stack;
mod storage;
mod turn_check;
mod walk;

use std::collections::{BTreeSet, VecDeque};

use challenges::AskedChallenge;
use cues::Cues;
use effects::Effects;
use gomoku_protocol::Address;
use guard::Guard;
pub use imports::MAX_MESSAGE_BYTES;
use jobs::Jobs;
use keeping::Keeping;
use navigation::Opening;
use notices::{Notices, Trouble};
use own_games::Reading;
use place::PlaceKeeper;
use question::OpenQuestion;
use stack::Stack;
use storage::Storage;
pub use turn_check::{CheckStep, TurnCheck, TurnNotice};

use crate::api::{Action, Capability, Device, Effect, Event, File, PlayerId, Tab};
use crate::online::Arrival;
use crate::saved::Membership;
use crate::state::{Context, Destination, Step, Writers};

/// The whole state of the app.
#[derive(Debug)]
pub struct Model {
    context: Context,
    stack: Stack,
    opening: Option<Opening>,
    place: PlaceKeeper,
    guard: Guard,
    question: OpenQuestion,
    asked_challenge: Option<AskedChallenge>,
    /// Whether the shell was last told to check for the player's turns in the background.
    is_checking_turns: bool,
    /// The id of the top screen's menu that is open.
    open_menu: Option<String>,
    notices: Notices,
    cues: Cues,
    storage: Storage,
    keeping: Keeping,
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
            opening: None,
            place: PlaceKeeper::default(),
            guard: Guard::default(),
            question: OpenQuestion::default(),
            asked_challenge: None,
            is_checking_turns: false,
            open_menu: None,
            notices: Notices::default(),
            cues: Cues::default(),
            storage: Storage::default(),
            keeping: Keeping::new(!seed),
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
        model.context.writers = Writers::new(seed);
        model.go(Step::Push(Destination::at(Tab::Play)));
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
            self.storage.begin_turn(matches!(event, Event::Woke));
        }
        self.react(event);
        self.keep_files();
        self.restore_screens();
        while !self.is_waiting()
            && let Some(action) = self.actions.pop_front()
        {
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
        self.decline_unfair_search();
        self.keep_files_again();
        self.keep_online();
        self.keep_challenge_question();
        self.keep_turn_checks();
        self.close_stale_menu();
        self.keep_place();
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
            Event::Started | Event::Woke | Event::NotFlushed(File::Place, _) => {}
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
                self.stack.abandon_from(1);
                self.cancel_backup();
                self.place.stop_restoring();
                self.opening = None;
                self.context.drafts.clear_from(1);
                self.jobs.stop_all(&mut self.effects);
                self.context.online.connection.retry();
                self.go(Step::Push(Destination::Crash(cause)));
            }
        }
    }

    /// Whether a file has still to come before anything can be shown or done.
    fn is_waiting(&self) -> bool {
        self.first_loads > 0 || self.keeping.is_awaited()
    }

    /// Whether a new model over the same files would show the same: this one is at home, with nothing to say, do or save.
    pub fn is_at_rest(&self) -> bool {
        self.stack.depth() == 0
            && !self.question.is_open()
            && self.notices.is_empty()
            && self.storage.is_idle()
            && self.jobs.is_idle()
            && self.keeping.is_idle()
    }

    /// Fair play. While this holds no search runs, and no screen opens that has the engine or a board to explore.
    fn is_engine_barred(&self) -> bool {
        self.context.online.may_be_playing(self.context.unix_ms)
    }
}
