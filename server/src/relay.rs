//! Nodes telling each other of changes, through PostgreSQL.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::db::Listener;
use crate::node::Node;
use crate::topics::Change;

/// After this long a silence, the connection is tested.
const QUIET: Duration = Duration::from_secs(5);

/// Sends this node's changes, until it is dropped. If the node dies with some unsent, the others notice its death.
pub async fn tell(node: Arc<Node>, mut queue: mpsc::UnboundedReceiver<Change>) {
    let mut changes = Vec::new();
    while queue.recv_many(&mut changes, 512).await > 0 {
        while let Err(cause) = node.db.notify(node.id, &changes).await {
            tracing::error!(%cause, "the other nodes cannot be told of changes");
            changes = vec![Change::Anything];
            sleep(Duration::from_millis(250)).await;
        }
        changes.clear();
    }
}

/// Runs until it is dropped.
pub async fn hear(node: Arc<Node>, url: String, mut listener: Listener) {
    loop {
        pass_on(&node, &mut listener).await;
        tracing::error!("the connection that hears other nodes was lost");
        // Changes are being missed. Clients catch up by reconnecting, to another node if there is one.
        node.health.lock().is_deaf = true;
        listener = loop {
            node.hub.disconnect_all();
            match timeout(QUIET, Listener::connect(&url)).await {
                Ok(Ok(listener)) => break listener,
                _ => sleep(Duration::from_millis(250)).await,
            }
        };
        node.health.lock().is_deaf = false;
        node.hub.disconnect_all();
    }
}

/// Runs until the connection fails.
async fn pass_on(node: &Node, listener: &mut Listener) {
    loop {
        match timeout(QUIET, listener.next(node.id)).await {
            Ok(Some(changes)) => {
                for change in &changes {
                    node.hub.announce(change);
                }
            }
            Err(_) if timeout(QUIET, listener.is_alive()).await == Ok(true) => {}
            _ => return,
        }
    }
}
