//! One account. It signs in with a key as the app does, and after a lost connection it dials again and repeats whatever
//! was not answered.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use gomoku_protocol::{Credential, Nonce, Refusal, Reply, Request, Snapshot, State, VERSION};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// The app pings after this long without speaking.
pub const PING: Duration = Duration::from_secs(5);
/// A server that is silent or away for this long ends the run.
const PATIENCE: Duration = Duration::from_secs(20);
/// The longest pause before a player dials again.
const REDIAL: Duration = Duration::from_millis(500);

type Socket = WebSocketStream<TcpStream>;

pub struct Player {
    server: SocketAddr,
    device_key: String,
    /// Nothing while the connection is lost.
    socket: Option<Socket>,
    unanswered: VecDeque<Request>,
    pub state: Option<State>,
    pub game: Option<Snapshot>,
    /// The game that this connection is watching, as it was last sent.
    pub watched: Option<Snapshot>,
    /// The answer to the latest request.
    pub answer: Option<Reply>,
    pub last_sent: Instant,
    pub reconnections: u32,
}

impl Player {
    /// Makes a new account.
    pub async fn arrive(server: SocketAddr) -> Result<Self> {
        let mut player = Self {
            server,
            device_key: format!("{:032x}", fastrand::u128(..)),
            socket: None,
            unanswered: VecDeque::new(),
            state: None,
            game: None,
            watched: None,
            answer: None,
            last_sent: Instant::now(),
            reconnections: 0,
        };
        let signed_in = timeout(PATIENCE, player.sign_in()).await.context("the server is silent")?;
        signed_in.with_context(|| format!("cannot sign in at {server}"))?;
        Ok(player)
    }

    /// The account's id.
    pub fn id(&self) -> Option<i64> {
        Some(self.state.as_ref()?.profile.id)
    }

    /// Sends a request without waiting for its answer.
    pub async fn send(&mut self, request: Request) {
        self.last_sent = Instant::now();
        if let Some(socket) = &mut self.socket
            && write(socket, &request).await.is_err()
        {
            self.socket = None;
        }
        self.unanswered.push_back(request);
    }

    pub async fn ask(&mut self, request: Request) -> Result<()> {
        self.send(request).await;
        self.catch_up().await
    }

    /// Reads until all that was sent has been answered.
    pub async fn catch_up(&mut self) -> Result<()> {
        self.until(|player| player.unanswered.is_empty()).await
    }

    /// Reads until `is_done`. Giving the wait up loses nothing. A refusal is an error, whose cause is the [`Refusal`].
    pub async fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> Result<()> {
        while !is_done(self) {
            let Some(socket) = &mut self.socket else {
                self.reconnect().await?;
                continue;
            };
            match timeout(PATIENCE, read(socket)).await.context("the server is silent")?? {
                None => self.socket = None,
                Some(reply) => {
                    if let Some(answer) = self.take_news(reply) {
                        self.unanswered.pop_front();
                        self.answer = Some(accepted(answer)?);
                    }
                }
            }
        }
        Ok(())
    }

    /// Notes what the reply says if it is news, and gives it back if it is an answer.
    fn take_news(&mut self, reply: Reply) -> Option<Reply> {
        match reply {
            Reply::State(mut state) => {
                if let Some(game) = state.game.take() {
                    self.take_game(game);
                }
                self.state = Some(*state);
            }
            Reply::Game(game) => self.take_game(*game),
            Reply::Watched(watched) => self.watched = Some(watched.game),
            Reply::Unknown => {}
            answer => return Some(answer),
        }
        None
    }

    fn take_game(&mut self, game: Snapshot) {
        if self.game.as_ref().is_none_or(|known| (game.id, game.version) > (known.id, known.version)) {
            self.game = Some(game);
        }
    }

    async fn reconnect(&mut self) -> Result<()> {
        self.watched = None;
        let attempts = async {
            loop {
                sleep(REDIAL.mul_f64(fastrand::f64())).await;
                match self.sign_in().await {
                    Err(cause) if !cause.is::<Refusal>() => {}
                    outcome => return outcome,
                }
            }
        };
        timeout(PATIENCE, attempts).await.context("the server did not come back")??;
        self.reconnections += 1;
        Ok(())
    }

    async fn sign_in(&mut self) -> Result<()> {
        let stream = TcpStream::connect(self.server).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, _) =
            client_async_with_config(format!("ws://{}/ws", self.server), stream, Some(config)).await?;

        let nonce = Nonce(std::array::from_fn(|_| fastrand::u8(..)));
        write(&mut socket, &Request::Identify { version: VERSION, nonce }).await?;
        let Reply::Identity(identity) = self.read_answer(&mut socket).await? else {
            bail!("the server did not say who it is")
        };
        ensure!(identity.answers(nonce), "the server's proof does not hold");

        let credential = Credential::new(&self.device_key, &identity, self.server.to_string().parse()?, &[]).into();
        let create = self.state.is_none();
        write(&mut socket, &Request::SignIn { credential, create, language: None, away: false, peek: false }).await?;
        self.read_answer(&mut socket).await?;

        for request in &self.unanswered {
            write(&mut socket, request).await?;
        }
        self.socket = Some(socket);
        self.last_sent = Instant::now();
        Ok(())
    }

    async fn read_answer(&mut self, socket: &mut Socket) -> Result<Reply> {
        loop {
            let reply = read(socket).await?.context("the server closed the connection")?;
            if let Some(answer) = self.take_news(reply) {
                return accepted(answer);
            }
        }
    }
}

fn accepted(answer: Reply) -> Result<Reply> {
    match answer {
        Reply::Refused { reason, message } => Err(reason).context(format!("the server refused: {message}")),
        answer => Ok(answer),
    }
}

async fn write(socket: &mut Socket, request: &Request) -> Result<()> {
    Ok(socket.send(Message::text(serde_json::to_string(request)?)).await?)
}

/// The next message, or nothing if the connection has ended.
async fn read(socket: &mut Socket) -> Result<Option<Reply>> {
    loop {
        match socket.next().await {
            Some(Ok(Message::Text(text))) => return Ok(Some(serde_json::from_str(&text)?)),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Ok(None),
            Some(Ok(_)) => {}
        }
    }
}
