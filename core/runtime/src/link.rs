//! The socket to a server. The app's `Reconnector` says when to dial, ping and give up.

use std::sync::Arc;
use std::time::Duration;

use gomoku_app::{Due, Network, Reconnector};
use gomoku_protocol::{Address, Request};
use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::Error;

use crate::dial::{Socket, dial, receive, send};

const TIMED_OUT: &str = "timed out";

type Report = Arc<dyn Fn(Signal) + Send + Sync>;

/// From the connection's task to the driver.
#[derive(Debug)]
pub(crate) struct Signal {
    /// Which [`Link::connect`] it comes from.
    epoch: u64,
    news: Network,
    /// With the news that a socket has opened. Each socket has its own, so nothing meant for one goes to the next before its hello.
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
        let reconnector = Reconnector::new(self.patience, fastrand::u64(..));
        let caller =
            Caller { address, reconnector, began: Instant::now(), epoch: self.epoch, report: self.report.clone() };
        self.task = Some(tokio::spawn(caller.run()).abort_handle());
    }

    pub fn disconnect(&mut self) {
        if let Some(task) = self.task.take() {
            task.abort();
        }
        self.epoch += 1;
        self.outbox = None;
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
    reconnector: Reconnector,
    /// What the reconnector's times are counted from.
    began: Instant,
    epoch: u64,
    report: Report,
}

impl Caller {
    fn tell(&self, news: Network, outbox: Option<mpsc::UnboundedSender<Request>>) {
        (self.report)(Signal { epoch: self.epoch, news, outbox });
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn deadline(&self) -> Instant {
        self.began + self.reconnector.deadline()
    }

    async fn run(mut self) {
        loop {
            self.reconnector.dialling(self.now());
            let cause = match timeout_at(self.deadline(), dial(&self.address, webpki_roots::TLS_SERVER_ROOTS)).await {
                Ok(Ok((socket, opening))) => {
                    self.converse(socket, opening).await.unwrap_or_else(|cause| cause.to_string())
                }
                Ok(Err(cause)) => why_not_opened(cause),
                Err(_) => TIMED_OUT.to_owned(),
            };
            self.tell(Network::Lost(cause), None);
            self.reconnector.lost(self.now());
            sleep_until(self.deadline()).await;
        }
    }

    /// Until the connection ends, and then why.
    async fn converse(&mut self, mut socket: Socket, opening: Network) -> Result<String, Error> {
        let (outbox, mut requests) = mpsc::unbounded_channel();
        self.tell(opening, Some(outbox));
        self.reconnector.opened(self.now());
        loop {
            let request = tokio::select! {
                Some(request) = requests.recv() => request,
                () = sleep_until(self.deadline()) => match self.reconnector.due() {
                    Due::Ping => Request::Ping,
                    Due::GiveUp | Due::Dial => return Ok(TIMED_OUT.to_owned()),
                },
                reply = receive(&mut socket) => {
                    let Some(reply) = reply? else { return Ok("the server closed the connection".to_owned()) };
                    self.reconnector.received(&reply, self.now());
                    self.tell(Network::Received(reply), None);
                    continue;
                }
            };
            self.reconnector.sending(&request, self.now());
            timeout_at(self.deadline(), send(&mut socket, &request)).await.map_err(std::io::Error::other)??;
        }
    }
}

fn why_not_opened(cause: Error) -> String {
    match cause {
        Error::Http(response) => {
            let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
            let words = Some(body.trim()).filter(|body| body.len() < 80).unwrap_or_default();
            format!("{} {words}", response.status()).trim().to_owned()
        }
        Error::Io(cause) => cause.to_string(),
        cause => cause.to_string(),
    }
}
