//! One bot's connection to the server.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use gomoku_protocol::{Refusal, Reply, Request, Secret, Snapshot, VERSION};
use tokio::net::TcpStream;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, interval, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use super::conduct::{self, Duty};
use super::thinker::Thinker;

const BETWEEN_PINGS: Duration = Duration::from_secs(5);
/// A server that says nothing for this long, not even to a ping, is dialled again.
const SILENCE: Duration = Duration::from_secs(12);
const BETWEEN_DIALS: Duration = Duration::from_millis(500);
const FAILURES_WORTH_TELLING: u32 = 10;

type Socket = WebSocketStream<TcpStream>;

pub struct Bot {
    server: SocketAddr,
    token: Secret,
    /// It is the same at every start, so a bot finds its game again.
    secret: Secret,
    thinker: Arc<Mutex<Thinker>>,
}

/// What a bot has learnt on one connection.
#[derive(Default)]
struct Table {
    player: i64,
    game: Option<Snapshot>,
    /// What it has to do in that game, and when.
    next: Option<(Duty, Instant)>,
}

impl Table {
    fn see(&mut self, game: Snapshot) {
        if self.game.as_ref().is_some_and(|known| (known.id, known.version) >= (game.id, game.version)) {
            return;
        }
        self.next = conduct::next_duty(&game, self.player).map(|(duty, pause)| (duty, Instant::now() + pause));
        self.game = Some(game);
    }

    fn hear(&mut self, reply: Reply) -> Result<()> {
        match reply {
            Reply::State(state) => {
                self.player = state.profile.id;
                if let Some(game) = state.game {
                    self.see(game);
                }
            }
            Reply::Game(game) => self.see(*game),
            Reply::Refused { reason: reason @ (Refusal::Unproved | Refusal::Version), .. } => bail!(reason),
            // Any other refusal means that the game has moved on, and news of that is on its way.
            _ => {}
        }
        Ok(())
    }
}

impl Bot {
    pub fn new(server: SocketAddr, token: Secret, number: u16, thinker: Arc<Mutex<Thinker>>) -> Self {
        Self { server, secret: token.derive(&format!("bot {number}")), token, thinker }
    }

    /// Plays until the server turns the bot away for good.
    pub async fn run(self) -> Result<()> {
        loop {
            let Err(cause) = self.converse(self.reach_server().await).await;
            if cause.is::<Refusal>() {
                return Err(anyhow!("the server refused a bot: {cause}"));
            }
            sleep(BETWEEN_DIALS).await;
        }
    }

    /// Dials until the server answers, and says so once if that takes long.
    async fn reach_server(&self) -> Socket {
        let mut failures = 0;
        loop {
            let cause = match timeout(SILENCE, self.dial()).await {
                Ok(Ok(socket)) => return socket,
                Ok(Err(cause)) => cause,
                Err(late) => late.into(),
            };
            failures += 1;
            if failures == FAILURES_WORTH_TELLING {
                eprintln!("a bot cannot reach the server at {}, and keeps trying: {cause}", self.server);
            }
            sleep(BETWEEN_DIALS).await;
        }
    }

    async fn dial(&self) -> Result<Socket> {
        let stream = TcpStream::connect(self.server).await?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{}/ws", self.server).parse()?;
        // A server that is behind a proxy takes no connection without this.
        let request = ClientRequestBuilder::new(url).with_header("X-Forwarded-For", self.server.ip().to_string());
        Ok(client_async(request, stream).await?.0)
    }

    async fn converse(&self, mut socket: Socket) -> Result<Infallible> {
        let hello = Request::BotHello { version: VERSION, secret: self.secret.clone(), token: self.token.clone() };
        send(&mut socket, &hello).await?;
        let mut table = Table::default();
        let mut pings = interval(BETWEEN_PINGS);
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                // News goes first, because it may change what is due.
                biased;
                message = socket.next() => {
                    heard = Instant::now();
                    if let Message::Text(text) = message.context("the connection has closed")?? {
                        table.hear(serde_json::from_str(&text)?)?;
                    }
                }
                () = sleep_until(table.next.map_or(heard, |(_, due)| due)), if table.next.is_some() => {
                    if let Some(request) = self.carry_out(&mut table).await? {
                        send(&mut socket, &request).await?;
                    }
                }
                _ = pings.tick() => send(&mut socket, &Request::Ping).await?,
                () = sleep_until(heard + SILENCE) => bail!("the server is silent"),
            }
        }
    }

    /// Works out the request that is due, on another thread, so that the other bots go on listening.
    async fn carry_out(&self, table: &mut Table) -> Result<Option<Request>> {
        let Some(((duty, _), game)) = table.next.take().zip(table.game.clone()) else { return Ok(None) };
        let player = table.player;
        let thinker = self.thinker.clone();
        let request = spawn_blocking(move || {
            let mut thinker = thinker.lock().unwrap_or_else(PoisonError::into_inner);
            conduct::request_for(duty, &game, player, &mut thinker)
        });
        Ok(request.await?)
    }
}

async fn send(socket: &mut Socket, request: &Request) -> Result<()> {
    Ok(socket.send(Message::text(serde_json::to_string(request)?)).await?)
}
