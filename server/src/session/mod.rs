//! One client's WebSocket, from hello to close.

mod attendee;
mod following;
mod friends;
mod greeting;
mod pairing;
mod requests;
mod watching;
mod wire;

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use attendee::Attendee;
use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use friends::Company;
use gomoku_protocol::{LONGEST_UPLOAD, Refusal, Reply, SyncStep};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use watching::Watch;
use wire::{End, Wire};

use crate::gate::{Origin, Pass};
use crate::hub::News;
use crate::ids::EventId;
use crate::node::Node;
use crate::reach::{Departure, IN_TOUCH};
use crate::services::login::Caller;
use crate::services::{invitations, lobby, state};
use crate::writer::{Verdict, verdict};

/// A client that says nothing for this long is gone.
const SILENCE: Duration = Duration::from_secs(30);
/// A wait or a presence that is left behind would offer somebody an empty chair, so ending one is worth this many tries.
const HANG_UP_TRIES: usize = 30;

/// Whether an invitation's game could start with this connection's player.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    There,
    /// The client has missed a ping, so its network may have died.
    Silent,
    /// The app has left the player's screen.
    Away,
}

/// A connection that has signed in.
struct Session {
    node: Arc<Node>,
    wire: Wire,
    caller: Caller,
    origin: Origin,
    /// It comes from the computer that the server runs on.
    is_local: bool,
    news: mpsc::Receiver<News>,
    /// The slow requests that are being worked on beside the conversation, each with its id.
    side_requests: JoinSet<(u64, Verdict<Reply>)>,
    /// The player may be waiting for a game, which the end of this connection would affect.
    may_be_waiting: bool,
    /// The client has fetched files, and so wants to hear when they change.
    follows_files: bool,
    /// The event whose next change the client is to be told of.
    followed_event: Option<EventId>,
    presence: Presence,
    attendee: Attendee,
    company: Company,
    /// Somebody else's game that this connection follows.
    watch: Option<Watch>,
}

pub async fn run(node: Arc<Node>, socket: WebSocket, origin: Origin, mut pass: Pass) {
    let mut wire = Wire::new(socket, node.metrics.refusals.clone());
    let greeting = match pass.first(greeting::hear(&node, &mut wire)).await {
        Some(Ok(greeting)) => greeting,
        Some(Err(end)) => return wire.close(end).await,
        None => return,
    };
    if greeting.is_peek {
        let end = greeting::answer_peek(&node, &mut wire, greeting).await.err();
        return wire.close(end.unwrap_or(End::Gone)).await;
    }
    let presence = if greeting.is_away { Presence::Away } else { Presence::There };
    let caller = match greeting::admit(&node, greeting, origin).await {
        Ok(caller) => caller,
        Err(end) => return wire.close(end).await,
    };
    let mut session = Session {
        // Listening starts before the state is read, so nothing falls between the two.
        news: node.hub.enter(&caller),
        is_local: node.is_own_computer(origin),
        node,
        wire,
        caller,
        origin,
        side_requests: JoinSet::new(),
        may_be_waiting: false,
        follows_files: false,
        followed_event: None,
        presence,
        attendee: Attendee::new(pass),
        company: Company::default(),
        watch: None,
    };
    let Err(end) = session.converse().await;
    session.depart(&end).await;
    session.wire.close(end).await;
}

impl Session {
    async fn converse(&mut self) -> Result<Infallible, End> {
        self.arrive().await?;
        self.pass_on_all().await?;
        self.wire.reply(&Reply::Done).await?;
        let mut heard = Instant::now();
        let mut silence = pin!(sleep(SILENCE));
        loop {
            self.wire.flush().await?;
            let may_fall_silent = self.may_be_waiting && self.presence == Presence::There;
            tokio::select! {
                biased;
                news = self.news.recv() => self.pass_on(news.ok_or(End::Restart)?).await?,
                Some(finished) = self.side_requests.join_next() => {
                    let (request_id, answer) = finished.map_err(|_| End::Restart)?;
                    self.send_answer(answer?, Some(request_id)).await?;
                }
                text = self.wire.receive(LONGEST_UPLOAD) => {
                    if matches!(text, Ok(_) | Err(End::Goodbye)) {
                        self.note_contact();
                    }
                    if let Some(text) = text? {
                        self.respond(&text).await?;
                        silence.as_mut().reset(Instant::now() + SILENCE);
                    }
                    heard = Instant::now();
                    if self.presence == Presence::Silent {
                        self.set_presence(Presence::There).await?;
                    }
                }
                () = sleep_until(heard + IN_TOUCH), if may_fall_silent => self.set_presence(Presence::Silent).await?,
                () = &mut silence => return Err(End::Gone),
            }
        }
    }

    /// Notes that the player has come, which may end an outage or start an invitation's game, and sends their state.
    async fn arrive(&mut self) -> Result<(), End> {
        let Caller { player, place, .. } = self.caller;
        // That a bot can reach the server shows nothing about whether people can.
        if !self.caller.is_bot {
            self.node.contacts().arrive(player, place.connection, self.is_local, Instant::now().into_std());
        }
        if self.presence == Presence::Away {
            self.node.contacts().go_away(player, place.connection);
        }
        if self.node.health.lock().is_cut_off {
            // A job waits for the beat that gives the outage back, so that the state has the true time.
            self.node.writer.submit(None, |_| Box::pin(async { Ok(()) })).await??;
        }
        self.send_state().await?;
        self.look_for_friends().await?;
        self.renew_presence().await
    }

    async fn depart(&mut self, end: &End) {
        let Caller { player, place, .. } = self.caller;
        let departure = if matches!(end, End::Goodbye) { Departure::Goodbye } else { Departure::Dropped };
        self.node.contacts().depart(player, place.connection, departure, Instant::now().into_std());
        self.node.hub.leave(place.connection);
        // Stopping one would cost its connection to the database.
        self.side_requests.detach_all();
        for _ in 0..HANG_UP_TRIES {
            if self.set_shown(false).await.is_ok() {
                break;
            }
        }
        if !self.may_be_waiting {
            return;
        }
        for _ in 0..HANG_UP_TRIES {
            let caller = self.caller.clone();
            let hung_up =
                self.node.writer.submit(None, |tx| Box::pin(async move { lobby::hang_up(tx, &caller).await }));
            if hung_up.await.is_ok() {
                break;
            }
        }
        self.node.hub.tell_other_devices(&self.caller, &News::OtherDeviceLeft);
    }

    fn note_contact(&self) {
        let stretch = self.node.contacts().hear(self.caller.player, self.is_local, Instant::now().into_std());
        if let Some(stretch) = stretch {
            self.attendee.hear(&self.node, stretch);
        }
    }

    /// Tells any invitation that the player is waiting for.
    async fn set_presence(&mut self, presence: Presence) -> Result<(), End> {
        self.presence = presence;
        if !self.may_be_waiting {
            return Ok(());
        }
        let caller = self.caller.clone();
        let terms = self.node.terms;
        let is_there = presence == Presence::There;
        let told = self.node.writer.submit(None, move |tx| {
            Box::pin(async move {
                if is_there {
                    invitations::come_back(tx, &caller, terms).await
                } else {
                    invitations::step_away(tx, &caller).await
                }
            })
        });
        told.await??;
        if !is_there {
            self.node.hub.tell_other_devices(&self.caller, &News::OtherDeviceLeft);
        }
        Ok(())
    }

    /// Has this connection stand for its player at any invitation, if the app is on its screen.
    async fn renew_presence(&mut self) -> Result<(), End> {
        if self.presence == Presence::There { self.set_presence(Presence::There).await } else { Ok(()) }
    }

    async fn pass_on_all(&mut self) -> Result<(), End> {
        while let Ok(news) = self.news.try_recv() {
            self.pass_on(news).await?;
        }
        Ok(())
    }

    async fn pass_on(&mut self, news: News) -> Result<(), End> {
        match news {
            News::Game(text) => self.wire.feed(Message::Text(text)).await,
            News::Account => self.send_state().await,
            News::Resync => {
                self.send_state().await?;
                self.review_friends().await?;
                self.tell_of_files(None).await?;
                self.tell_of_event().await
            }
            News::Sync(step) => self.tell_of_files(step).await,
            News::Friends => self.review_friends().await,
            News::FriendMoved => self.tell_friends_changed().await,
            News::Watched(game) => self.show_watched(&game).await,
            News::Event(id) if self.followed_event == Some(id) => self.tell_of_event().await,
            News::Event(_) => Ok(()),
            News::OtherDeviceLeft => self.renew_presence().await,
            News::Probe => self.wire.feed(Message::Ping(Bytes::new())).await,
            News::Replaced => Err(Refusal::Replaced.into()),
        }
    }

    async fn tell_of_files(&mut self, step: Option<SyncStep>) -> Result<(), End> {
        if self.follows_files { self.wire.reply(&Reply::SyncChanged { step }).await } else { Ok(()) }
    }

    /// Brings all that depends on who the player's friends are up to date.
    async fn review_friends(&mut self) -> Result<(), End> {
        self.look_for_friends().await?;
        self.review_watch().await?;
        self.tell_friends_changed().await
    }

    async fn send_state(&mut self) -> Result<(), End> {
        let caller = self.caller.clone();
        let online = self.node.online();
        let terms = self.node.terms;
        let state = self.node.db.read(|tx| Box::pin(async move { state::read(tx, &caller, online, terms).await }));
        let state = verdict(state.await)??;
        self.may_be_waiting |= state.waiting.as_ref().is_some_and(|waiting| waiting.code.is_some());
        self.attendee.see(&state, &self.node, self.origin);
        self.wire.reply(&Reply::State(state.into())).await
    }
}
