//! A client's WebSocket, with the limits on what it may send and on how slowly it may read.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use gomoku_protocol::{Numbered, Refusal, Reply};
use governor::DefaultDirectRateLimiter;
use prometheus_client::metrics::counter::Counter;
use tokio::time::timeout;

use crate::json::to_json;
use crate::limits::Limits;
use crate::writer::Unavailable;

/// A client has this long to say hello, and to take each message.
pub(super) const PROMPT: Duration = Duration::from_secs(10);

/// Why a connection ends.
pub(super) enum End {
    /// The client closed it.
    Goodbye,
    /// It broke, or has no more to do.
    Gone,
    /// The client is told why, and should not simply come back.
    Refused(Refusal),
    /// The client should reconnect.
    Restart,
}

impl From<Refusal> for End {
    fn from(reason: Refusal) -> Self {
        Self::Refused(reason)
    }
}

impl From<Unavailable> for End {
    fn from(_: Unavailable) -> Self {
        Self::Restart
    }
}

pub(super) struct Wire {
    socket: WebSocket,
    pace: DefaultDirectRateLimiter,
    refusals: Counter,
}

impl Wire {
    pub fn new(socket: WebSocket, refusals: Counter) -> Self {
        Self { socket, pace: Limits::messages(), refusals }
    }

    /// The next frame's text, or `None` if it is a ping or a pong. Nothing is lost if the wait is abandoned.
    pub async fn receive(&mut self, longest: usize) -> Result<Option<Utf8Bytes>, End> {
        let message = self.socket.recv().await.ok_or(End::Gone)?;
        self.pace.check().map_err(|_| Refusal::TooFast)?;
        match message {
            Ok(Message::Text(text)) if text.len() <= longest => Ok(Some(text)),
            Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
            Ok(Message::Close(_)) => Err(End::Goodbye),
            Ok(Message::Text(_)) => Err(Refusal::TooLong.into()),
            Ok(Message::Binary(_)) => Err(Refusal::BadRequest.into()),
            Err(cause) => Err(match cause.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => Refusal::TooLong.into(),
                _ => End::Gone,
            }),
        }
    }

    /// Queues news, or the answer to a request that had no id.
    pub async fn reply(&mut self, reply: &Reply) -> Result<(), End> {
        self.answer(reply, None).await
    }

    pub async fn answer(&mut self, reply: &Reply, request_id: Option<u64>) -> Result<(), End> {
        if matches!(reply, Reply::Refused { .. }) {
            self.refusals.inc();
        }
        self.feed(Message::text(to_json(&Numbered { message: reply, request_id }))).await
    }

    /// Queues a message for the next flush.
    pub async fn feed(&mut self, message: Message) -> Result<(), End> {
        timeout(PROMPT, self.socket.feed(message)).await.map_err(|_| End::Gone)?.map_err(|_| End::Gone)
    }

    pub async fn flush(&mut self) -> Result<(), End> {
        timeout(PROMPT, self.socket.flush()).await.map_err(|_| End::Gone)?.map_err(|_| End::Gone)
    }

    /// Tells the client why, unless that takes over two seconds.
    pub async fn close(mut self, end: End) {
        let _ = timeout(Duration::from_secs(2), self.say_farewell(end)).await;
    }

    async fn say_farewell(&mut self, end: End) -> Result<(), End> {
        let code = match end {
            End::Goodbye | End::Gone => close_code::NORMAL,
            End::Restart => close_code::RESTART,
            End::Refused(reason) => {
                tracing::info!(%reason, "a connection was refused");
                self.reply(&reason.into()).await?;
                close_code::POLICY
            }
        };
        let farewell = Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }));
        self.socket.send(farewell).await.map_err(|_| End::Gone)?;
        // Closing with input unread would reset the connection, and the client might never see why.
        while let Some(Ok(_)) = self.socket.recv().await {}
        Ok(())
    }
}
