//! The connections on this node, the topics that each listens to, and the news that is waiting for it.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use gomoku_protocol::{Reply, SyncStep};
use tokio::sync::{Notify, mpsc};

use crate::ids::{ConnectionId, EventId, GameId, PlayerId};
use crate::json::to_json;
use crate::services::login::Caller;
use crate::topics::{Change, Topic};
use crate::watched::GameNews;

/// A connection that falls this far behind is dropped, and catches up when it comes back.
const BACKLOG: usize = 64;
/// An audience is told this many at a time, so that a move never waits behind more.
const AUDIENCE_AT_ONCE: usize = 16;

#[derive(Clone)]
pub enum News {
    /// A game of the player's has changed. This is the message, ready to send.
    Game(Utf8Bytes),
    /// The player's state has to be read again.
    Account,
    /// The player's files have had this step, or are no longer kept.
    Sync(Option<SyncStep>),
    /// A game that the connection listens to has changed.
    Watched(Arc<GameNews>),
    /// An event that the connection listens to has changed.
    Event(EventId),
    /// The player has gained or lost a friend, or a request.
    Friends,
    /// A friend has come or gone, or has begun or ended a game.
    FriendMoved,
    /// Any news may have been lost, so all that the connection listens to has to be read again.
    Resync,
    /// Another device of the player's has left, so this one may have to stand in for it at an invitation.
    OtherDeviceLeft,
    /// The same device has connected again.
    Replaced,
    /// The client has to be asked for a sign of life.
    Probe,
}

struct Connection {
    /// A request for a page has none.
    caller: Option<Caller>,
    news: mpsc::Sender<News>,
    topics: Vec<Topic>,
}

#[derive(Default)]
struct Registry {
    connections: HashMap<ConnectionId, Connection>,
    subscribers: HashMap<Topic, HashSet<ConnectionId>>,
    /// How many of the topics are players.
    players: u32,
    /// How many of those are bots, which have one connection each.
    bots: u32,
    /// The newest news of each game, friend or event whose audience has yet to be told.
    untold: HashMap<Topic, News>,
}

fn is_bot(caller: Option<&Caller>) -> bool {
    caller.is_some_and(|caller| caller.is_bot)
}

impl Registry {
    fn open(&mut self, id: ConnectionId, caller: Option<Caller>, topic: Topic) -> mpsc::Receiver<News> {
        let (news, receiver) = mpsc::channel(BACKLOG);
        self.bots += u32::from(is_bot(caller.as_ref()));
        self.connections.insert(id, Connection { caller, news, topics: Vec::new() });
        self.subscribe(id, topic);
        receiver
    }

    fn close(&mut self, id: ConnectionId) {
        let Some(connection) = self.connections.remove(&id) else { return };
        self.bots -= u32::from(is_bot(connection.caller.as_ref()));
        for topic in connection.topics {
            self.unsubscribe(id, topic);
        }
    }

    fn subscribe(&mut self, id: ConnectionId, topic: Topic) {
        let Some(connection) = self.connections.get_mut(&id) else { return };
        let subscribers = self.subscribers.entry(topic).or_default();
        self.players += u32::from(subscribers.is_empty() && matches!(topic, Topic::Player(_)));
        if subscribers.insert(id) {
            connection.topics.push(topic);
        }
    }

    fn unsubscribe(&mut self, id: ConnectionId, topic: Topic) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.topics.retain(|&other| other != topic);
        }
        if let Some(subscribers) = self.subscribers.get_mut(&topic)
            && subscribers.remove(&id)
            && subscribers.is_empty()
        {
            self.subscribers.remove(&topic);
            self.players -= u32::from(matches!(topic, Topic::Player(_)));
        }
    }

    fn audience(&self, topic: Topic) -> Vec<ConnectionId> {
        self.subscribers.get(&topic).into_iter().flatten().copied().collect()
    }

    fn tell(&mut self, ids: &[ConnectionId], news: &News) {
        for &id in ids {
            if self.connections.get(&id).is_some_and(|connection| connection.news.try_send(news.clone()).is_err()) {
                self.close(id);
            }
        }
    }

    fn tell_player(&mut self, player: PlayerId, news: &News) {
        self.tell(&self.audience(Topic::Player(player)), news);
    }

    fn tell_all(&mut self, news: &News) {
        self.tell(&self.connections.keys().copied().collect::<Vec<_>>(), news);
    }
}

#[derive(Default)]
pub struct Hub {
    registry: Mutex<Registry>,
    has_untold: Notify,
}

impl Hub {
    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How many people's accounts are connected.
    pub fn players(&self) -> u32 {
        let registry = self.registry();
        registry.players - registry.bots
    }

    /// Gives the caller's news, which ends when the connection should. An older connection of the same device is replaced.
    pub fn enter(&self, caller: &Caller) -> mpsc::Receiver<News> {
        let mut registry = self.registry();
        let topic = Topic::Player(caller.player);
        for id in registry.audience(topic) {
            if registry.connections[&id].caller.as_ref().is_some_and(|older| older.device == caller.device) {
                registry.tell(&[id], &News::Replaced);
                registry.close(id);
            }
        }
        registry.open(caller.place.connection, Some(caller.clone()), topic)
    }

    pub fn leave(&self, connection: ConnectionId) {
        self.registry().close(connection);
    }

    /// Listens to one topic, for somebody who has not signed in.
    pub fn listen(&self, topic: Topic) -> Listener<'_> {
        let id = ConnectionId(fastrand::i64(..));
        Listener { hub: self, id, news: self.registry().open(id, None, topic) }
    }

    pub fn subscribe(&self, connection: ConnectionId, topic: Topic) {
        self.registry().subscribe(connection, topic);
    }

    pub fn unsubscribe(&self, connection: ConnectionId, topic: Topic) {
        self.registry().unsubscribe(connection, topic);
    }

    pub fn disconnect_all(&self) {
        *self.registry() = Registry::default();
    }

    pub fn probe_all(&self) {
        self.registry().tell_all(&News::Probe);
    }

    pub fn tell_other_devices(&self, caller: &Caller, news: &News) {
        let mut registry = self.registry();
        let mut others = registry.audience(Topic::Player(caller.player));
        others.retain(|&id| id != caller.place.connection);
        registry.tell(&others, news);
    }

    /// Tells players at once, and leaves any audience to [`Hub::tell_audiences`].
    pub fn announce(&self, change: &Change) {
        match change {
            Change::Account(player) => self.registry().tell_player(*player, &News::Account),
            Change::Friends(player) => self.registry().tell_player(*player, &News::Friends),
            &Change::Sync(player, step) => self.registry().tell_player(player, &News::Sync(step)),
            Change::Presence(player) => self.leave_for_audience(Topic::Friend(*player), || News::FriendMoved),
            Change::Game(game) => {
                let text = Utf8Bytes::from(to_json(&Reply::Game(game.clone())));
                for seat in [&game.black, &game.white] {
                    self.registry().tell_player(PlayerId(seat.id), &News::Game(text.clone()));
                    if game.version == 0 || game.ending.is_some() {
                        self.leave_for_audience(Topic::Friend(PlayerId(seat.id)), || News::FriendMoved);
                    }
                }
                let watched = || News::Watched(Arc::new(GameNews::new((**game).clone())));
                self.leave_for_audience(Topic::Game(GameId(game.id)), watched);
            }
            &Change::Event(id) => self.leave_for_audience(Topic::Event(id), || News::Event(id)),
            Change::Anything => self.registry().tell_all(&News::Resync),
        }
    }

    fn leave_for_audience(&self, topic: Topic, news: impl FnOnce() -> News) {
        let mut registry = self.registry();
        if !registry.subscribers.contains_key(&topic) {
            return;
        }
        let news = news();
        // Another node's news of a game can come after this node's later news.
        if let (Some(News::Watched(untold)), News::Watched(new)) = (registry.untold.get(&topic), &news)
            && untold.game().version > new.game().version
        {
            return;
        }
        registry.untold.insert(topic, news);
        self.has_untold.notify_one();
    }

    /// Runs until it is dropped. An audience that it has fallen behind with is told only the newest.
    pub async fn tell_audiences(&self) {
        loop {
            self.has_untold.notified().await;
            let untold = std::mem::take(&mut self.registry().untold);
            for (topic, news) in untold {
                let audience = self.registry().audience(topic);
                for some in audience.chunks(AUDIENCE_AT_ONCE) {
                    tokio::task::yield_now().await;
                    self.registry().tell(some, &news);
                }
            }
        }
    }
}

/// It stops listening when it is dropped.
pub struct Listener<'a> {
    hub: &'a Hub,
    id: ConnectionId,
    news: mpsc::Receiver<News>,
}

impl Listener<'_> {
    /// Waits until the topic may have changed. Gives `false` if the node is sending everybody away.
    pub async fn changed(&mut self) -> bool {
        loop {
            match self.news.recv().await {
                Some(News::Probe) => {}
                news => return news.is_some(),
            }
        }
    }
}

impl Drop for Listener<'_> {
    fn drop(&mut self) {
        self.hub.leave(self.id);
    }
}
