//! One connection.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use gomoku_protocol::{Reply, Request, Snapshot, State};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// The app pings after this long without speaking.
pub const PING: Duration = Duration::from_secs(5);
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Player {
    socket: WebSocketStream<TcpStream>,
    pub state: Option<State>,
    pub game: Option<Snapshot>,
    /// To the latest request.
    pub answer: Option<Reply>,
    pub last_sent: Instant,
    unanswered: u32,
}

impl Player {
    pub async fn arrive(server: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(server).await.with_context(|| format!("cannot connect to {server}"))?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (socket, _) = client_async_with_config(format!("ws://{server}/ws"), stream, Some(config)).await?;
        let mut player =
            Self { socket, state: None, game: None, answer: None, last_sent: Instant::now(), unanswered: 0 };
        let secret = std::array::from_fn(|_| fastrand::u8(..)).into();
        player.ask(&Request::hello(secret, true)).await?;
        Ok(player)
    }

    pub async fn send(&mut self, request: &Request) -> Result<()> {
        (self.last_sent, self.unanswered) = (Instant::now(), self.unanswered + 1);
        Ok(self.socket.send(Message::text(serde_json::to_string(request)?)).await?)
    }

    pub async fn ask(&mut self, request: &Request) -> Result<()> {
        self.send(request).await?;
        self.catch_up().await
    }

    /// Reads until all that was sent has been answered.
    pub async fn catch_up(&mut self) -> Result<()> {
        self.until(|player| player.unanswered == 0).await
    }

    pub async fn until(&mut self, done: impl Fn(&Self) -> bool) -> Result<()> {
        while !done(self) {
            let message = timeout(PATIENCE, self.socket.next()).await.context("the server is silent")?;
            let text = match message.transpose()? {
                Some(Message::Text(text)) => text,
                Some(Message::Ping(_)) => continue,
                _ => bail!("the server closed a connection"),
            };
            match serde_json::from_str(&text)? {
                Reply::State(state) => self.state = Some(*state),
                Reply::Game(game) => {
                    self.game = self.game.take().into_iter().chain([*game]).max_by_key(|game| (game.id, game.version));
                }
                Reply::Refused { message, .. } => bail!("the server refused: {message}"),
                answer => (self.answer, self.unanswered) = (Some(answer), self.unanswered - 1),
            }
        }
        Ok(())
    }
}
