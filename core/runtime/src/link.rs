//! The connection to a server: dialling, redialling, and noticing when it has died.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use gomoku_app::Network;
use gomoku_protocol::{Address, Reply, Request};
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::dial::{Socket, dial};

type Report = Arc<dyn Fn(Signal) + Send + Sync>;

/// From the connection's task to the driver.
#[derive(Debug)]
pub(crate) struct Signal {
    /// Which [`Link::connect`] it comes from.
    epoch: u64,
    news: Network,
    /// With [`Network::Opened`]. Each socket has its own, so nothing meant for one goes to the next before its hello.
    outbox: Option<mpsc::UnboundedSender<Request>>,
}

pub(crate) struct Link {
    patience: Duration,
    report: Report,
    epoch: u64,
    task: Option<AbortHandle>,
    outbox: Option<mpsc::UnboundedSender<Request>>,
}

impl Link {
    pub fn new(patience: Duration, report: impl Fn(Signal) + Send + Sync + 'static) -> Self {
        Self { patience, report: Arc::new(report), epoch: 0, task: None, outbox: None }
    }

    /// Must be called on the executor.
    pub fn connect(&mut self, address: Address) {
        self.disconnect();
        let caller = Caller { address, patience: self.patience, epoch: self.epoch, report: self.report.clone() };
        self.task = Some(tokio::spawn(caller.run()).abort_handle());
    }

    pub fn disconnect(&mut self) {
        if let Some(task) = self.task.take() {
            task.abort();
        }
        (self.epoch, self.outbox) = (self.epoch + 1, None);
    }

    /// A request that finds no socket is dropped. The model sends it again on the next.
    pub fn send(&self, request: Request) {
        if let Some(outbox) = &self.outbox {
            let _ = outbox.send(request);
        }
    }

    /// The signal's news, unless it is of a connection that has been given up.
    pub fn admit(&mut self, signal: Signal) -> Option<Network> {
        (signal.epoch == self.epoch).then(|| {
            self.outbox = signal.outbox.or(self.outbox.take());
            signal.news
        })
    }
}

struct Caller {
    address: Address,
    patience: Duration,
    epoch: u64,
    report: Report,
}

impl Caller {
    fn tell(&self, news: Network, outbox: Option<mpsc::UnboundedSender<Request>>) {
        (self.report)(Signal { epoch: self.epoch, news, outbox });
    }

    async fn run(self) {
        let (shortest, longest) = (self.patience / 32, self.patience / 2);
        let mut pause = shortest;
        loop {
            let started = Instant::now();
            let cause = match timeout(self.patience * 2, dial(&self.address, webpki_roots::TLS_SERVER_ROOTS)).await {
                Ok(Ok(socket)) => self.converse(socket).await.unwrap_or_else(|cause| cause.to_string()),
                Ok(Err(Error::Http(response))) => {
                    let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
                    let words = Some(body.trim()).filter(|body| body.len() < 80).unwrap_or_default();
                    format!("{} {words}", response.status()).trim().to_owned()
                }
                Ok(Err(Error::Io(cause))) => cause.to_string(),
                Ok(Err(cause)) => cause.to_string(),
                Err(_) => "timed out".to_owned(),
            };
            self.tell(Network::Lost(cause), None);
            pause = if started.elapsed() > self.patience { shortest } else { longest.min(pause * 2) };
            // At random, so that a whole class does not knock at once.
            sleep(pause.mul_f32(0.5 + fastrand::f32() / 2.0)).await;
        }
    }

    /// Until the connection ends, and then why. Everything sent is answered, so silence after sending means death.
    async fn converse(&self, mut socket: Socket) -> Result<String, Error> {
        let (outbox, mut requests) = mpsc::unbounded_channel();
        self.tell(Network::Opened, Some(outbox));
        let (mut deadline, mut unanswered) = (Instant::now() + self.patience, 0_u32);
        loop {
            let request = tokio::select! {
                Some(request) = requests.recv() => request,
                () = sleep_until(deadline) => if unanswered > 0 { return Ok("timed out".to_owned()) } else { Request::Ping },
                message = socket.next() => {
                    match message.transpose()? {
                        Some(Message::Text(text)) => {
                            let reply = serde_json::from_str(&text).map_err(std::io::Error::other)?;
                            // News does not put off a ping, which the server needs to hear.
                            if !matches!(reply, Reply::State(_) | Reply::Game(_) | Reply::Unknown) {
                                (deadline, unanswered) = (Instant::now() + self.patience, unanswered.saturating_sub(1));
                            }
                            self.tell(Network::Received(reply), None);
                        }
                        Some(Message::Close(_)) | None => return Ok("the server closed the connection".to_owned()),
                        Some(_) => {}
                    }
                    continue;
                }
            };
            if unanswered == 0 {
                deadline = Instant::now() + self.patience;
            }
            unanswered += 1;
            let text = serde_json::to_string(&request).map_err(std::io::Error::other)?;
            timeout(self.patience, socket.send(Message::text(text))).await.map_err(std::io::Error::other)??;
        }
    }
}
