//! One client's WebSocket, from hello to close.

mod attendee;
mod greeting;
mod pairing;

use std::sync::Arc;
use std::time::Duration;

use attendee::Attendee;
use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use gomoku_protocol::{Direction, LONGEST_REQUEST, Refusal, Reply, Request};
use governor::DefaultDirectRateLimiter;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use crate::gate::{Origin, Pass};
use crate::hub::News;
use crate::limits::Limits;
use crate::node::Node;
use crate::reach::{Departure, IN_TOUCH};
use crate::store::{Caller, to_json};
use crate::writer::{Unavailable, Verdict, verdict};

/// A client has this long to say hello, and to take each message.
const PROMPT: Duration = Duration::from_secs(10);
/// A client that says nothing for this long is gone.
const SILENCE: Duration = Duration::from_secs(30);

/// Why a connection ends.
enum End {
    /// The client closed it.
    Goodbye,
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

/// Whether an invitation's game could start with this connection's player.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    There,
    /// The client has missed a ping, so its network may have died.
    Silent,
    /// The app has left the player's screen.
    Away,
}

struct Session {
    node: Arc<Node>,
    socket: WebSocket,
    origin: Origin,
    pace: DefaultDirectRateLimiter,
    /// The player may be waiting for a game, which the end of this connection would affect.
    may_be_waiting: bool,
    presence: Presence,
    attendee: Attendee,
}

pub async fn run(node: Arc<Node>, socket: WebSocket, origin: Origin, mut pass: Pass) {
    let pace = Limits::messages();
    let mut session = Session {
        node,
        socket,
        origin,
        pace,
        may_be_waiting: false,
        presence: Presence::There,
        attendee: Attendee::new(),
    };
    let Some(greeting) = pass.first(session.hear_greeting()).await else { return };
    if greeting.as_ref().is_ok_and(|greeting| greeting.is_away) {
        session.presence = Presence::Away;
    }
    session.attendee.pass = Some(pass);
    let end = match session.admit(greeting).await {
        Ok(caller) => {
            let Err(end) = session.converse(&caller).await;
            let departure = if matches!(end, End::Goodbye) { Departure::Goodbye } else { Departure::Dropped };
            session.node.contacts().depart(caller.player, caller.connection, departure, Instant::now().into_std());
            session.node.hub.leave(&caller);
            // A wait left behind would pair somebody with an empty chair, so a failure is worth more tries.
            for _ in 0..if session.may_be_waiting { 30 } else { 0 } {
                let (caller, writer) = (caller.clone(), &session.node.writer);
                if writer.submit(None, |tx| Box::pin(async move { tx.hang_up(&caller).await })).await.is_ok() {
                    break;
                }
            }
            end
        }
        Err(end) => end,
    };
    let _ = timeout(Duration::from_secs(2), session.close(end)).await;
}

impl Session {
    async fn converse(&mut self, caller: &Caller) -> Result<std::convert::Infallible, End> {
        // Listening starts before the state is read, so nothing falls between the two.
        let mut news = self.node.hub.enter(caller);
        self.arrive(caller).await?;
        self.pass_on_all(&mut news, caller).await?;
        self.reply(&Reply::Done).await?;
        let mut deadline = Instant::now() + SILENCE;
        let mut heard = Instant::now();
        loop {
            timeout(PROMPT, self.socket.flush()).await.map_err(|_| End::Gone)?.map_err(|_| End::Gone)?;
            let may_fall_silent = self.may_be_waiting && self.presence == Presence::There;
            tokio::select! {
                biased;
                item = news.recv() => self.pass_on(item.ok_or(End::Restart)?, caller).await?,
                text = self.receive(deadline) => {
                    if matches!(text, Ok(_) | Err(End::Goodbye)) {
                        self.node.contacts().hear(caller.player, Instant::now().into_std());
                    }
                    if let Some(text) = text? {
                        self.respond(&text, caller, &mut news).await?;
                        deadline = Instant::now() + SILENCE;
                    }
                    heard = Instant::now();
                    if self.presence == Presence::Silent {
                        self.set_presence(Presence::There, caller).await?;
                    }
                }
                () = sleep_until(heard + IN_TOUCH), if may_fall_silent => self.set_presence(Presence::Silent, caller).await?,
            }
        }
    }

    /// Notes that the player has come, which may end an outage or start an invitation's game, and sends their state.
    async fn arrive(&mut self, caller: &Caller) -> Result<(), End> {
        let node = self.node.clone();
        let is_local = node.is_own_computer(self.origin);
        node.contacts().arrive(caller.player, caller.connection, is_local, Instant::now().into_std());
        if self.presence == Presence::Away {
            node.contacts().go_away(caller.player, caller.connection);
        }
        if node.health.lock().is_cut_off {
            // A job waits for the beat that gives the outage back, so that the state has the true time.
            node.writer.submit(None, |_| Box::pin(async { Ok(()) })).await??;
        }
        self.pass_on(News::Account, caller).await?;
        if self.presence == Presence::There {
            self.set_presence(Presence::There, caller).await?;
        }
        Ok(())
    }

    /// Tells any invitation that the player is waiting for.
    async fn set_presence(&mut self, presence: Presence, caller: &Caller) -> Result<(), End> {
        self.presence = presence;
        if self.may_be_waiting {
            let (caller, terms) = (caller.clone(), self.node.terms);
            let is_there = presence == Presence::There;
            let told = self.node.writer.submit(None, move |tx| {
                Box::pin(async move {
                    if is_there { tx.come_back(&caller, terms).await } else { tx.step_away(&caller).await }
                })
            });
            told.await??;
        }
        Ok(())
    }

    async fn respond(&mut self, text: &str, caller: &Caller, news: &mut mpsc::Receiver<News>) -> Result<(), End> {
        // The parser's complaint could quote a secret, but goes only to whoever sent it.
        let request = match serde_json::from_str(text) {
            // A pong would let the player think that no news is good news.
            Ok(Request::Ping) if !self.node.health.is_healthy() => return Err(End::Restart),
            Ok(Request::Ping) => return self.reply(&Reply::Pong { online: self.node.online() }).await,
            Ok(request) => request,
            Err(cause) => {
                return self.reply(&Reply::Refused { reason: Refusal::BadRequest, message: cause.to_string() }).await;
            }
        };
        let is_move = matches!(request, Request::Move { .. });
        let is_farewell = matches!(request, Request::Recover { .. } | Request::DeleteAccount);
        self.node.metrics.requests.inc();
        let answer = self.answer(request, caller).await?;
        if answer.is_ok() && is_farewell {
            // The secret leads to another account now, or to none.
            self.reply(&Reply::Done).await?;
            return Err(End::Restart);
        }
        self.node.metrics.moves.inc_by((answer.is_ok() && is_move).into());
        self.pass_on_all(news, caller).await?;
        self.reply(&answer.unwrap_or_else(Reply::from)).await
    }

    async fn answer(&mut self, request: Request, caller: &Caller) -> Verdict<Reply> {
        let node = &self.node;
        match request {
            Request::Leaderboard { rule, order } => {
                let board = node.store.leaderboard(rule, order, Some(caller.player)).await;
                return verdict(board.map(Reply::Leaderboard));
            }
            Request::PastGames { before } => {
                return verdict(node.store.past_games(caller.player, before, &node.key).await.map(Reply::PastGames));
            }
            Request::Event { event, known, pages } => {
                return verdict(node.store.view_event(caller.player, event, known, pages).await);
            }
            Request::Direct { event, ticket, direction: Direction::Pair(round), seen } => {
                return pairing::pair(node, caller, event, ticket, round, seen).await;
            }
            Request::Join { .. } | Request::Recover { .. } | Request::Organise { .. } => {
                if let Err(reason) = node.limits.guess(self.origin, caller.player) {
                    return Ok(Err(reason));
                }
            }
            Request::Away => {
                node.contacts().go_away(caller.player, caller.connection);
                self.presence = Presence::Away;
                if !self.may_be_waiting {
                    return Ok(Ok(Reply::Done));
                }
            }
            _ => {}
        }
        self.may_be_waiting |= matches!(request, Request::Seek { .. } | Request::Host { .. } | Request::Join { .. });
        let game = match request {
            Request::Move { game, .. } | Request::Decide { game, .. } | Request::Draw { game, .. } => Some(game),
            _ => None,
        };
        let (player, caller, shared) = (caller.player, caller.clone(), node.clone());
        let answer = node.writer.submit(game, move |tx| {
            Box::pin(async move {
                if let Some(game) = game.filter(|_| !shared.health.lock().is_cut_off) {
                    tx.expire_own_game(player, game).await?;
                }
                tx.perform(&caller, request, shared.terms).await
            })
        });
        Ok(answer.await?.inspect_err(|&reason| {
            if reason == Refusal::UnknownCode {
                node.limits.miss(player);
            }
        }))
    }

    /// News that a request has caused goes before its answer.
    async fn pass_on_all(&mut self, news: &mut mpsc::Receiver<News>, caller: &Caller) -> Result<(), End> {
        while let Ok(item) = news.try_recv() {
            self.pass_on(item, caller).await?;
        }
        Ok(())
    }

    async fn pass_on(&mut self, news: News, caller: &Caller) -> Result<(), End> {
        match news {
            News::Game(text) => self.feed(Message::Text(text)).await,
            News::Probe => self.feed(Message::Ping(Bytes::new())).await,
            News::Replaced => Err(Refusal::Replaced.into()),
            News::Account => {
                let (caller, online) = (caller.clone(), self.node.online());
                let state = self.node.store.read(|tx| Box::pin(async move { tx.state(&caller, online).await }));
                let state = verdict(state.await)??;
                self.may_be_waiting |= state.waiting.as_ref().is_some_and(|waiting| waiting.code.is_some());
                self.attendee.see(&state, &self.node, self.origin);
                self.reply(&Reply::State(state.into())).await
            }
        }
    }

    /// The next frame's text, or `None` if it is a ping or a pong. Nothing is lost if the wait is abandoned.
    async fn receive(&mut self, deadline: Instant) -> Result<Option<Utf8Bytes>, End> {
        let message = timeout_at(deadline, self.socket.recv()).await.ok().flatten().ok_or(End::Gone)?;
        self.pace.check().map_err(|_| Refusal::TooFast)?;
        if message.is_ok() {
            self.attendee.hear(&self.node, self.origin);
        }
        match message {
            Ok(Message::Text(text)) if text.len() <= LONGEST_REQUEST => Ok(Some(text)),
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

    async fn reply(&mut self, reply: &Reply) -> Result<(), End> {
        self.node.metrics.refusals.inc_by(matches!(reply, Reply::Refused { .. }).into());
        self.feed(Message::text(to_json(reply))).await
    }

    /// Queues a message for the next flush.
    async fn feed(&mut self, message: Message) -> Result<(), End> {
        timeout(PROMPT, self.socket.feed(message)).await.map_err(|_| End::Gone)?.map_err(|_| End::Gone)
    }

    async fn close(mut self, end: End) -> Result<(), End> {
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
