//! A bare client of the protocol.

use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use gomoku_protocol::{
    Ending, InviteCode, Leaderboard, Order, Refusal, Reply, Request, Secret, Snapshot, Standing, State, Watched,
};
use gomoku_rules::{RuleSet, Stone};
use tungstenite::{Message, WebSocket};

use crate::harness::server::Server;

pub const BLACK_FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

pub fn secret(who: &str) -> Secret {
    format!("{who:-<40}").try_into().unwrap()
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn open(address: SocketAddr) -> Result<Self, String> {
        let stream = TcpStream::connect(address).map_err(|cause| cause.to_string())?;
        stream.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
        stream.set_nodelay(true).unwrap();
        tungstenite::client(format!("ws://{address}/ws"), stream)
            .map(|opened| Self(opened.0))
            .map_err(|cause| cause.to_string())
    }

    /// A failure shows in the next read.
    pub fn write(&mut self, text: &str) {
        let _ = self.0.send(Message::text(text));
    }

    /// `None` once the connection has ended.
    pub fn read(&mut self) -> Option<Reply> {
        match self.0.read() {
            Ok(Message::Text(text)) => Some(serde_json::from_str(&text).unwrap()),
            Ok(Message::Ping(_)) => self.read(),
            Err(tungstenite::Error::Io(cause)) if cause.kind() == std::io::ErrorKind::WouldBlock => {
                panic!("the server is silent")
            }
            _ => None,
        }
    }

    /// The reason that the server gives before it closes.
    pub fn last_word(&mut self) -> Option<Refusal> {
        let reasons = std::iter::from_fn(|| self.read());
        reasons.filter_map(|reply| if let Reply::Refused { reason, .. } = reply { Some(reason) } else { None }).last()
    }
}

pub struct Client {
    pub socket: Socket,
    state: Option<State>,
    pub game: Option<Snapshot>,
    pub watched: Option<Watched>,
    pub have_friends_changed: bool,
}

impl Client {
    pub fn new(server: &Server, who: &str) -> Self {
        Self::greet(server.address, who, true).unwrap()
    }

    /// A connection that ends without a reason is [`Refusal::Other`].
    pub fn greet(address: SocketAddr, who: &str, create: bool) -> Result<Self, Refusal> {
        let mut client = Self {
            socket: Socket::open(address).map_err(|_| Refusal::Other)?,
            state: None,
            game: None,
            watched: None,
            have_friends_changed: false,
        };
        client.ask(Request::hello(secret(who), create))?;
        Ok(client)
    }

    pub fn state(&self) -> &State {
        self.state.as_ref().unwrap()
    }

    pub fn id(&self) -> i64 {
        self.state().profile.id
    }

    pub fn game(&self) -> &Snapshot {
        self.game.as_ref().unwrap()
    }

    pub fn after(&self) -> Option<i64> {
        self.game.as_ref().map(|game| game.id)
    }

    pub fn colour(&self) -> Stone {
        self.game().colour_of(self.id()).unwrap()
    }

    pub fn ply(&self) -> usize {
        self.game().moves.split_whitespace().count()
    }

    /// Takes in news, and gives anything else back.
    pub fn hear(&mut self) -> Result<Option<Reply>, Refusal> {
        let game = match self.socket.read().ok_or(Refusal::Other)? {
            Reply::Refused { reason, .. } => return Err(reason),
            Reply::Game(game) => Some(*game),
            Reply::State(state) => self.state.insert(*state).game.clone(),
            Reply::Watched(watched) => {
                self.watched = Some(*watched);
                None
            }
            Reply::FriendsChanged => {
                self.have_friends_changed = true;
                None
            }
            Reply::SyncChanged { .. } => None,
            answer => return Ok(Some(answer)),
        };
        self.game = self.game.take().into_iter().chain(game).max_by_key(|game| (game.id, game.version));
        Ok(None)
    }

    #[expect(clippy::needless_pass_by_value, reason = "tests read better without the ampersands")]
    pub fn ask(&mut self, request: Request) -> Result<Reply, Refusal> {
        self.ask_in_json(&serde_json::to_value(&request).unwrap())
    }

    /// Sends a request as a program that has only the manual would.
    pub fn ask_in_json(&mut self, request: &serde_json::Value) -> Result<Reply, Refusal> {
        self.socket.write(&request.to_string());
        loop {
            if let Some(answer) = self.hear()? {
                return Ok(answer);
            }
        }
    }

    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            self.hear().unwrap();
        }
    }

    pub fn ending(&mut self) -> Ending {
        self.until(|client| client.game().ending.is_some());
        self.game().ending.unwrap()
    }

    pub fn seek(&mut self, rule: RuleSet) -> Result<Reply, Refusal> {
        self.ask(Request::quick_match(rule, self.after()))
    }

    pub fn host(&mut self, rule: RuleSet, rated: bool) -> InviteCode {
        self.ask(Request::Host {
            rule,
            rated,
            clock: None,
            procedure: None,
            ticket: None,
            friend: None,
            after: self.after(),
        })
        .unwrap();
        self.state().waiting.clone().unwrap().code.unwrap()
    }

    pub fn join(&mut self, code: InviteCode) -> Result<Reply, Refusal> {
        self.ask(Request::Join { code, after: self.after() })
    }

    pub fn play(&mut self, ply: usize, next: &str) -> Result<Reply, Refusal> {
        self.ask(Request::Move { game: self.game().id, ply, next: next.parse().unwrap() })
    }

    pub fn resign(&mut self) {
        self.ask(Request::Resign { game: self.game().id }).unwrap();
    }

    pub fn leaderboard(&mut self, rule: RuleSet, order: Order) -> Leaderboard {
        let Ok(Reply::Leaderboard(board)) = self.ask(Request::Leaderboard { rule, order }) else {
            panic!("no leaderboard")
        };
        board
    }

    pub fn standing(&mut self, rule: RuleSet) -> Option<Standing> {
        self.leaderboard(rule, Order::Rating).own.map(|own| own.standing)
    }
}

/// Two players who play each other.
pub struct Pair(pub Client, pub Client);

impl Pair {
    pub fn new(server: &Server) -> Self {
        Self(Client::new(server, "ann"), Client::new(server, "bob"))
    }

    /// One of several pairs.
    pub fn at_desk(server: &Server, desk: usize) -> Self {
        Self(Client::new(server, &format!("left {desk}")), Client::new(server, &format!("right {desk}")))
    }

    /// A pair whose `exact-five` game has had these moves.
    pub fn after(server: &Server, moves: &str) -> Self {
        let mut pair = Self::new(server);
        pair.start(RuleSet::ExactFive, true);
        pair.play(moves);
        pair
    }

    pub fn start(&mut self, rule: RuleSet, rated: bool) {
        let code = self.0.host(rule, rated);
        self.1.join(code).unwrap();
        self.0.until(|host| host.after() == self.1.after());
    }

    pub fn side(&mut self, stone: Stone) -> &mut Client {
        if self.0.colour() == stone { &mut self.0 } else { &mut self.1 }
    }

    pub fn play(&mut self, moves: &str) {
        for next in moves.split_whitespace() {
            let ply = self.0.ply();
            self.side(Stone::after(ply)).play(ply, next).unwrap();
            self.side(Stone::after(ply + 1)).until(|other| other.ply() > ply);
        }
    }

    /// A short game that the first player wins or loses.
    pub fn decide(&mut self, rule: RuleSet, rated: bool, first_wins: bool) {
        self.start(rule, rated);
        self.play("h8 h9");
        if first_wins { &mut self.1 } else { &mut self.0 }.resign();
        assert_eq!(self.0.ending(), self.1.ending());
    }
}
