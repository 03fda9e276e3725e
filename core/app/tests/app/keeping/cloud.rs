//! A server with one account, which keeps files as the protocol says. `tests/server/sync.rs` has the real one.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_app::{Action, DeviceKey, Effect, Event, Network};
use gomoku_protocol::{Nonce, Profile, Refusal, Reply, Request, ServerKey, State, SyncStep, Synced, SyncedFile};

use crate::harness::App;

/// So few that most fetches take several requests.
const FILES_A_FETCH: usize = 3;

/// What a backup of the server holds.
#[derive(Clone, Default)]
pub struct Database {
    pub files: BTreeMap<String, (SyncStep, String)>,
    steps: BTreeSet<SyncStep>,
    is_stopped: bool,
}

#[derive(Default)]
pub struct Cloud {
    pub database: Database,
    pub quota: Option<usize>,
    /// Every request that it has been sent.
    pub heard: Vec<Request>,
    last_step: SyncStep,
}

impl Cloud {
    fn synced(&self, step: SyncStep) -> Synced {
        Synced { step, used: used(&self.database) as u64, quota: 30_000_000, ..Synced::default() }
    }

    fn head(&self) -> Result<SyncStep, Refusal> {
        let absent = if self.database.is_stopped { Refusal::SyncStopped } else { Refusal::NotSyncing };
        self.database.steps.last().copied().ok_or(absent)
    }

    fn add_step(&mut self) -> SyncStep {
        self.last_step += 1;
        self.database.steps.insert(self.last_step);
        self.last_step
    }

    fn fetch(&self, after: Option<SyncStep>) -> Result<Synced, Refusal> {
        let head = self.head()?;
        if after.is_some_and(|step| !self.database.steps.contains(&step)) {
            return Err(Refusal::UnknownStep);
        }
        let mut later: Vec<_> = self.database.files.iter().filter(|(_, (step, _))| Some(*step) > after).collect();
        later.sort_by_key(|(_, (step, _))| *step);
        let step = later.get(FILES_A_FETCH).map_or(head, |(_, (step, _))| *step);
        later.retain(|(_, (each, _))| *each <= step);
        let files = later.into_iter().map(|(name, (_, it))| SyncedFile { name: name.clone(), contents: it.clone() });
        Ok(Synced { files: files.collect(), has_more: step < head, ..self.synced(step) })
    }

    fn store(&mut self, after: SyncStep, files: Vec<SyncedFile>) -> Result<Synced, Refusal> {
        if self.head()? != after {
            return Err(Refusal::Behind);
        }
        let before = self.database.clone();
        let step = self.add_step();
        for file in files {
            assert!(file.is_sound(), "{file:?}");
            self.database.files.insert(file.name, (step, file.contents));
        }
        self.database.files.retain(|_, (_, contents)| !contents.is_empty());
        if self.quota.is_some_and(|quota| used(&self.database) > quota.max(used(&before))) {
            self.database = before;
            return Err(Refusal::OverQuota);
        }
        Ok(self.synced(step))
    }

    pub fn answer(&mut self, request: Request) -> Reply {
        self.heard.push(request.clone());
        let synced = match request {
            Request::Identify { nonce, .. } => {
                return Reply::Identity(ServerKey::new(&[1; 32]).identify(nonce, Nonce([0; 32])).into());
            }
            Request::Fetch { after } => self.fetch(after),
            Request::Store { after, files } => self.store(after, files),
            Request::StartSync if self.head().is_err() => {
                self.add_step();
                return Reply::Done;
            }
            Request::StopSync => {
                self.database = Database { is_stopped: true, ..Database::default() };
                return Reply::Done;
            }
            _ => return Reply::Done,
        };
        synced.map_or_else(|reason| Reply::Refused { reason, message: reason.to_string() }, Reply::Synced)
    }

    /// Answers all that a device asks, until it has been quiet for a while.
    pub fn serve(&mut self, app: &mut App) {
        for _ in 0..2 {
            self.serve_at_most(app, 10_000);
            app.hear_from_cloud(Reply::SyncChanged { step: self.head().ok() });
        }
        assert!(self.serve_at_most(app, 10_000), "the device never stops asking");
    }

    /// Gives whether the device went quiet within this many requests.
    pub fn serve_at_most(&mut self, app: &mut App, requests: usize) -> bool {
        for _ in 0..requests {
            let Some(request) = app.next_request() else { return true };
            if matches!(request, Request::SignIn { .. }) {
                let profile = Profile { id: 3, name: "Ann".into(), ..Profile::default() };
                app.hear_from_cloud(Reply::State(State { profile, ..State::default() }.into()));
            }
            let reply = self.answer(request);
            app.hear_from_cloud(reply);
        }
        false
    }

    /// Has a device go online and say yes to sync.
    pub fn enrol(&mut self, app: &mut App) {
        app.give_key();
        app.act(Action::Open { link: "192.168.1.5:7878".into() });
        app.press(&["Connect"]);
        self.serve(app);
        app.visit("/online/devices");
        self.serve(app);
        app.press(&["Sync my progress", "Turn on"]);
        self.serve(app);
        app.go_home();
    }

    /// Serves each in turn until all have everything.
    pub fn settle(&mut self, apps: &mut [&mut App]) {
        for _ in 0..10 {
            let before = self.last_step;
            for app in &mut *apps {
                self.serve(app);
            }
            if self.last_step == before {
                return;
            }
        }
        panic!("the devices never stop changing each other's files");
    }
}

fn used(database: &Database) -> usize {
    database.files.values().map(|(_, contents)| contents.len()).sum()
}

impl App {
    pub fn give_key(&mut self) {
        self.act(Action::Unlock { key: DeviceKey("the key of this device".into()) });
    }

    fn hear_from_cloud(&mut self, reply: Reply) {
        self.send(Event::Network(Network::Received(reply)));
    }

    /// Opens the socket when the app dials. It waits long enough for changes to be gathered.
    pub fn next_request(&mut self) -> Option<Request> {
        for pause in [0, 100, 2500, 100] {
            self.wait(pause);
            while let Some(place) =
                self.effects.iter().position(|it| matches!(it, Effect::Connect(_) | Effect::Send(_)))
            {
                let next = self.effects.drain(..=place).next_back();
                match next {
                    Some(Effect::Send(request)) => return Some(request),
                    _ => self.send(Event::Network(Network::Opened)),
                }
            }
        }
        None
    }

    /// Whatever was on its way is lost, and the runtime dials again.
    pub fn lose_connection(&mut self) {
        self.effects.clear();
        self.send(Event::Network(Network::Lost("reset".into())));
        self.send(Event::Network(Network::Opened));
    }
}
