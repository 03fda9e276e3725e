//! The services over a real SQLite file, at whatever time a test says.

mod devices;
mod friends;
mod groups;
mod quick_match;
mod slow_games;
mod sync;

use gomoku_protocol::{InviteCode, Refusal, Reply, Request, Secret, Snapshot, State};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::db::{Database, Location, Tx};
use crate::group::{self, Progress};
use crate::ids::{GameId, NodeId};
use crate::reach::Evidence;
use crate::services::login::{self, Caller, Login};
use crate::services::upkeep::{self, Census, Pulse};
use crate::services::{games, requests, state, upgrades};
use crate::settings::{RatingThresholds, Terms};
use crate::topics::Change;
use crate::writer::Job;

/// A database, and the one node that serves it.
struct World {
    now: i64,
    terms: Terms,
    db: Database,
    census: Census,
    /// What the latest group announced.
    news: Vec<Change>,
    /// The round trips of the latest group.
    round_trips: u64,
    _folder: TempDir,
}

impl World {
    /// Any result counts here, however short the game and new the players.
    async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("gomoku.db");
        std::fs::write(&file, "").unwrap();
        let db = Database::new(&Location::Sqlite(file));
        upgrades::migrate(&db).await.unwrap();
        let terms = Terms {
            turn_ms: 90_000,
            pair_limit: 100,
            thresholds: RatingThresholds::default(),
            is_closed: false,
            bot_wait_ms: 10_000,
            sync_quota: 1_000_000,
        };
        let mut world = Self {
            now: crate::clock::unix_ms(),
            terms,
            db,
            census: Census::default(),
            news: Vec::new(),
            round_trips: 0,
            _folder: folder,
        };
        world.beat().await;
        world
    }

    async fn begin(&self) -> Tx {
        let mut tx = self.db.begin().await.unwrap();
        tx.now = self.now;
        tx
    }

    /// Signs a device in, with a new account if it has none.
    async fn player(&self, device: &str) -> Caller {
        let secret: Secret = format!("{device:-<40}").try_into().unwrap();
        let mut tx = self.begin().await;
        let caller = login::enrol(&mut tx, NodeId::default(), &Login::Secret(secret), None, true).await.unwrap();
        tx.commit().await.unwrap();
        caller
    }

    /// Carries out requests in one transaction, as the committer does.
    async fn ask_together(&mut self, asked: Vec<(&Caller, Value)>) -> Vec<Result<Reply, Refusal>> {
        let terms = self.terms;
        let mut jobs = Vec::new();
        let mut receivers = Vec::new();
        for (caller, request) in asked {
            let request: Request = serde_json::from_value(request).unwrap();
            let caller = caller.clone();
            let (job, receiver) = Job::new(requests::game_of(&request), move |tx| {
                Box::pin(async move { requests::perform(tx, &caller, request, terms).await })
            });
            jobs.push(job);
            receivers.push(receiver);
        }
        let mut tx = self.begin().await;
        let Ok(progress) = group::carry_out(&mut tx, &mut jobs, std::time::Duration::from_mins(1)).await.unwrap()
        else {
            panic!("a job failed")
        };
        assert!(progress.iter().all(|&progress| progress == Progress::Done), "{progress:?}");
        let committed = tx.commit().await.unwrap();
        self.news = committed.changes;
        self.round_trips = committed.round_trips;
        for job in jobs {
            job.answer();
        }
        receivers.iter_mut().map(|receiver| receiver.try_recv().unwrap()).collect()
    }

    async fn ask(&mut self, caller: &Caller, request: Value) -> Result<Reply, Refusal> {
        self.ask_together(vec![(caller, request)]).await.remove(0)
    }

    async fn try_state(&self, caller: &Caller) -> Option<State> {
        let mut tx = self.begin().await;
        let state = state::read(&mut tx, caller, 0, self.terms).await.ok();
        tx.roll_back().await.unwrap();
        state
    }

    async fn state(&self, caller: &Caller) -> State {
        self.try_state(caller).await.unwrap()
    }

    async fn game(&self, caller: &Caller, id: i64) -> Snapshot {
        let mut tx = self.begin().await;
        let game = games::own_snapshot(&mut tx, caller.player, GameId(id)).await.unwrap();
        tx.roll_back().await.unwrap();
        game
    }

    /// A beat, with the slow turns that it finds. A jump in time since the last one is an outage.
    async fn beat(&mut self) {
        let mut tx = self.begin().await;
        let evidence = Some(Evidence { heard: self.now, present: 2, away: 0 });
        let pulse = Pulse { evidence, needs_write_probe: true, ..Pulse::default() };
        self.census = upkeep::beat(&mut tx, pulse, &self.census, self.terms).await.unwrap();
        for &id in &self.census.overdue_slow {
            games::check_slow_turn(&mut tx, id, self.census.resumed).await.unwrap();
        }
        tx.commit().await.unwrap();
    }

    /// Time passes, and the node serves all the while.
    async fn serve_for(&mut self, ms: i64) {
        self.now += ms;
        self.census.reach.served = self.now;
        self.beat().await;
    }

    /// Starts a live game, and gives its id.
    async fn start_live(&mut self, host: &Caller, guest: &Caller) -> i64 {
        let request = json!({"type": "host", "rule": "exact-five", "rated": true, "after": i64::MAX});
        self.ask(host, request).await.unwrap();
        let code = self.state(host).await.waiting.unwrap().code.unwrap();
        self.join(guest, code).await.unwrap();
        self.state(host).await.game.unwrap().id
    }

    async fn join(&mut self, guest: &Caller, code: InviteCode) -> Result<Reply, Refusal> {
        self.ask(guest, json!({"type": "join", "code": code, "after": i64::MAX})).await
    }

    /// Black, and then White.
    async fn by_colour<'a>(&self, id: i64, [one, other]: [&'a Caller; 2]) -> [&'a Caller; 2] {
        if self.game(one, id).await.black.id == one.player.0 { [one, other] } else { [other, one] }
    }

    /// Plays a game's first moves.
    async fn play(&mut self, id: i64, players: [&Caller; 2], moves: &str) {
        let players = self.by_colour(id, players).await;
        for (ply, next) in moves.split_whitespace().enumerate() {
            self.ask(players[ply % 2], move_in(id, ply, next)).await.unwrap();
        }
    }
}

fn move_in(game: i64, ply: usize, next: &str) -> Value {
    json!({"type": "move", "game": game, "ply": ply, "move": next})
}
