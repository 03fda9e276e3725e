//! What all the tasks of one server process share.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use gomoku_protocol::{Address, Secret, ServerKey};
use tokio::sync::{Notify, mpsc};

use crate::crowd::Crowd;
use crate::db::Database;
use crate::gate::Origin;
use crate::health::Health;
use crate::hub::Hub;
use crate::ids::NodeId;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::reach::{Attendance, Contacts};
use crate::services::events::PublishedEvents;
use crate::services::leaderboards::Leaderboards;
use crate::settings::{Settings, Terms};
use crate::topics::Change;
use crate::writer::Writer;

pub struct Node {
    /// New for each run.
    pub id: NodeId,
    /// Where players reach it.
    pub address: Address,
    pub key: ServerKey,
    pub terms: Terms,
    pub settings: Settings,
    pub db: Database,
    pub writer: Writer,
    pub hub: Hub,
    pub leaderboards: Leaderboards,
    pub events: PublishedEvents,
    pub crowd: Crowd,
    /// The program that plays as the bots, if there are any.
    pub bot_program: Option<PathBuf>,
    /// It is notified when somebody asks this node for a quick match.
    pub somebody_seeks: Notify,
    pub attendance: Attendance,
    pub limits: Limits,
    pub metrics: Metrics,
    pub health: Health,
    contacts: Mutex<Contacts>,
    /// For the other nodes. Closed if there can be none.
    relay: mpsc::UnboundedSender<Change>,
}

impl Node {
    pub fn new(
        settings: Settings,
        address: Address,
        key: ServerKey,
        db: Database,
        writer: Writer,
        relay: mpsc::UnboundedSender<Change>,
    ) -> Self {
        Self {
            id: NodeId(fastrand::i64(..)),
            address,
            key,
            terms: settings.terms(),
            limits: Limits::new(&settings),
            bot_program: settings.bots.find_program(),
            somebody_seeks: Notify::new(),
            crowd: Crowd::default(),
            settings,
            db,
            writer,
            hub: Hub::default(),
            leaderboards: Leaderboards::default(),
            events: PublishedEvents::default(),
            attendance: Attendance::default(),
            metrics: Metrics::default(),
            health: Health::default(),
            contacts: Mutex::default(),
            relay,
        }
    }

    /// Passes on a change that is durable.
    pub fn tell_other_nodes(&self, change: Change) {
        let _ = self.relay.send(change);
    }

    /// What the operator's bots show in order to sign in. It is the same on every node, and at every start.
    pub fn bot_token(&self) -> Secret {
        self.key.seal("bots").try_into().expect("a seal is long enough to be a secret")
    }

    pub fn contacts(&self) -> MutexGuard<'_, Contacts> {
        self.contacts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a connection comes from the computer that the server runs on.
    pub fn is_own_computer(&self, origin: Origin) -> bool {
        let own = self.address.socket().parse().map(|socket: SocketAddr| socket.ip());
        let loopback = [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()];
        loopback.into_iter().chain(own).any(|ip| Origin::from(ip) == origin)
    }

    /// The players on all nodes.
    pub fn online(&self) -> u32 {
        self.hub.players() + self.health.lock().elsewhere
    }
}
