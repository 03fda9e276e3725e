//! Online play with the server's part and the clock supplied by the test. `tests/server` has the real thing.

mod accounts;
mod board;
mod encryption;
mod events;
mod fair_play;
mod friends;
mod games;
mod lobby;
mod notifications;
mod pools;
mod slow_fair_play;
mod slow_games;
mod watching;

use gomoku_app::{Action, DeviceKey, Effect, Event, Network};
use gomoku_protocol::{Identity, Nonce, Player, Profile, Rematch, Reply, Request, ServerKey, Snapshot, State};
use gomoku_rules::{Clock, Opening, RuleSet, TimeControl};

use crate::harness::{App, DAY_MS};

const SERVER: &str = "192.168.1.5:7878";
const THREE_DAYS: TimeControl = TimeControl::Days { days: 3 };
const KEY: &str = "the key of this device";

fn game(version: i64, moves: &str, left_ms: u32) -> Snapshot {
    let player = |id, name: &str| Player {
        id,
        name: name.into(),
        rating: 1500,
        rating_change: None,
        rematch: Rematch::Undecided,
        bot: false,
        said: Vec::new(),
    };
    let (black, white, moves) = (player(3, "Ann"), player(4, "小明"), moves.into());
    let rule = RuleSet::Renju;
    Snapshot {
        id: 8,
        version,
        started: None,
        rule,
        rated: true,
        black,
        white,
        moves,
        turn_ms: 90_000,
        left_ms,
        given_back_ms: None,
        clock: None,
        opening: Opening::default(),
        event: None,
        draw_offer: None,
        ending: None,
        uncounted: None,
    }
}

/// The player has Black against "Friend ID", and three days are left of the turn.
fn slow_game(id: i64, moves: &str) -> Snapshot {
    let turn_ms = 3 * DAY_MS as u32;
    let mut snapshot = game(moves.split_whitespace().count() as i64, moves, turn_ms);
    snapshot.white.name = format!("Friend {id}");
    Snapshot { id, turn_ms, clock: Some(Clock::new(THREE_DAYS)), ..snapshot }
}

fn with_slow_games(slow_games: &[Snapshot]) -> State {
    State { slow_games: slow_games.to_vec(), ..state(None) }
}

fn state(game: Option<Snapshot>) -> State {
    let profile = Profile { id: 3, name: "Ann".into(), ..Profile::default() };
    State { profile, online: 2, game, ..State::default() }
}

const CLUB: u8 = 1;
const SCHOOL: u8 = 2;

impl App {
    fn network(&mut self, news: Network) {
        self.send(Event::Network(news));
    }

    fn hear(&mut self, reply: Reply) {
        self.network(Network::Received(reply));
    }

    fn unlock(&mut self) {
        self.act(Action::Unlock { key: DeviceKey(KEY.into()) });
    }

    /// The server that answers has the key made from `seed`.
    fn open_socket_to(&mut self, seed: u8) -> Identity {
        self.network(Network::Opened);
        let Some(Request::Identify { nonce, .. }) = self.sent().pop() else { panic!("it asked for no proof") };
        let identity = ServerKey::new(&[seed; 32]).identify(nonce, Nonce([0; 32]));
        self.hear(Reply::Identity(identity.into()));
        identity
    }

    /// A socket opens and the server welcomes the app. Gives what the app sent after its hello.
    fn connect(&mut self, game: Option<Snapshot>) -> Vec<Request> {
        self.connect_with(state(game))
    }

    fn connect_with(&mut self, state: State) -> Vec<Request> {
        self.open_socket_to(CLUB);
        let language = Some(self.frame().language);
        assert!(matches!(self.sent().last(), Some(Request::SignIn { language: sent, .. }) if *sent == language));
        self.hear(Reply::State(state.into()));
        self.hear(Reply::Done);
        self.sent()
    }

    /// The requests since the last call.
    fn sent(&mut self) -> Vec<Request> {
        self.effects
            .drain(..)
            .filter_map(|effect| if let Effect::Send(request) = effect { Some(request) } else { None })
            .collect()
    }

    fn on_server(address: &str) -> Self {
        let mut app = Self::new();
        app.unlock();
        app.act(Action::Open { link: address.into() });
        app.press(&["Connect"]);
        app
    }

    fn in_lobby() -> Self {
        let mut app = Self::on_server(SERVER);
        app.connect(None);
        app
    }

    /// It is connected, and on the Play tab.
    fn with_slow_games(games: &[Snapshot]) -> Self {
        let mut app = Self::on_server(SERVER);
        app.connect_with(with_slow_games(games));
        app.go_home();
        app
    }

    /// What a phone would show if it were killed now and started with no connection.
    fn relaunched(&self) -> Self {
        let mut app = self.restarted();
        app.unlock();
        app
    }

    fn in_game(snapshot: Snapshot) -> Self {
        let mut app = Self::on_server("192.168.1.5:7878");
        app.connect(Some(snapshot));
        app
    }

    fn shows(&self, text: &str) -> bool {
        format!("{:?}", self.frame().screen).contains(text)
    }

    fn clocks(&self) -> Vec<(String, bool)> {
        self.board()
            .near
            .seats
            .into_iter()
            .filter_map(|seat| seat.clock)
            .map(|clock| (clock.text, clock.is_urgent))
            .collect()
    }
}

fn i9() -> Request {
    Request::Move { game: 8, ply: 2, next: "i9".parse().unwrap() }
}
