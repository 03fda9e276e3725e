//! Passing changes from one process to another.
//!
//! PostgreSQL carries them at once, on a channel that every node listens to. SQLite has no such thing, and only one node,
//! so an operator's command leaves them in the table `notices` for that node's next beat.

use sqlx::postgres::PgListener;
use sqlx::query;

use super::{Database, Outcome, Tx, args, with_timeout};
use crate::ids::NodeId;
use crate::json::to_json;
use crate::topics::Change;

const CHANNEL: &str = "gomoku";
/// PostgreSQL takes a notification of under 8,000 bytes. No single change comes near that.
const LONGEST_NOTICE: usize = 7900;
const NOTIFY: &str = "SELECT count(pg_notify($1, line)::text) FROM unnest(string_to_array($2, chr(10))) AS line";

/// Packs changes into as few notices as will hold them, one on each line. A notice is its sender, and then changes,
/// separated by tabs.
fn pack(sender: NodeId, changes: &[Change]) -> String {
    let mut notices = vec![sender.to_string()];
    for change in changes {
        let json = to_json(change);
        match notices.last_mut().filter(|notice| notice.len() + json.len() < LONGEST_NOTICE) {
            Some(notice) => notice.extend(["\t", &json]),
            None => notices.push(format!("{sender}\t{json}")),
        }
    }
    notices.join("\n")
}

/// The changes in a notice, unless `own` sent it.
fn unpack(notice: &str, own: NodeId) -> Vec<Change> {
    let mut parts = notice.split('\t');
    if parts.next() == Some(&own.to_string()) {
        return Vec::new();
    }
    parts.map(|json| serde_json::from_str(json).unwrap_or(Change::Anything)).collect()
}

impl Database {
    /// Tells the other nodes. This is no part of the transaction that made the changes, because PostgreSQL commits
    /// those that notify one at a time.
    pub async fn notify(&self, sender: NodeId, changes: &[Change]) -> sqlx::Result<()> {
        let mut sql = self.notifier.lease().await?;
        with_timeout(query(NOTIFY).bind(CHANNEL).bind(pack(sender, changes)).execute(&mut *sql)).await?;
        sql.give_back();
        Ok(())
    }
}

impl Tx {
    /// Commits from outside any node, and has the nodes announce the changes.
    pub async fn commit_as_operator(mut self) -> Outcome<()> {
        let changes = std::mem::take(&mut self.changes);
        if self.is_shared() {
            self.write(NOTIFY, args![CHANNEL, pack(NodeId::default(), &changes)]).await?;
        } else {
            for change in &changes {
                self.write("INSERT INTO notices VALUES ($1)", args![to_json(change)]).await?;
            }
        }
        self.commit().await.map(drop)
    }
}

/// A connection to PostgreSQL that hears the other nodes. It misses what is said while it is broken, so it never
/// reconnects by itself.
pub struct Listener(PgListener);

impl Listener {
    pub async fn connect(url: &str) -> sqlx::Result<Self> {
        let mut listener = PgListener::connect(url).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(Self(listener))
    }

    /// The changes in the next notice, or `None` if the connection has failed.
    pub async fn next(&mut self, own: NodeId) -> Option<Vec<Change>> {
        let notice = self.0.try_recv().await.ok()??;
        Some(unpack(notice.payload(), own))
    }

    pub async fn is_alive(&mut self) -> bool {
        query("SELECT 1").execute(&mut self.0).await.is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::PlayerId;

    #[test]
    fn many_changes_arrive_whole_and_in_order_but_not_at_their_sender() {
        let changes: Vec<_> = (0..2000).map(|id| Change::Account(PlayerId(id))).collect();
        let packed = pack(NodeId(7), &changes);
        assert!(packed.lines().count() > 1 && packed.lines().all(|notice| notice.len() < 8000));
        let heard_by = |node| packed.lines().flat_map(|notice| unpack(notice, NodeId(node))).collect::<Vec<_>>();
        assert_eq!(to_json(&heard_by(8)), to_json(&changes));
        assert!(heard_by(7).is_empty());
    }
}
