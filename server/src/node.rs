//! What all the tasks of one server process share.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gomoku_protocol::{Address, ServerKey};
use tokio::sync::mpsc;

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
