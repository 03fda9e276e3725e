//! Group commit: all that is waiting goes into one transaction, and nobody hears of it until that is durable.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use gomoku_protocol::Refusal;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};

use crate::node::Node;
use crate::settings::Terms;
use crate::store::{Failure, Kind, Outcome, Tx};

/// Jobs in one transaction.
const BATCH: usize = 128;
const BEAT: Duration = Duration::from_millis(Terms::BEAT_MS as u64);

/// Sends a job's answer, once it may.
type Answer = Box<dyn FnOnce() + Send>;
pub type Job = Box<dyn for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, sqlx::Result<Answer>> + Send>;

/// The database failed. What was asked may or may not have happened.
#[derive(Debug, thiserror::Error)]
#[error("the database is unavailable")]
pub struct Unavailable;

/// The queue needs no bound of its own: each connection waits for its one job.
pub struct Writer(mpsc::UnboundedSender<Job>);

impl Writer {
    pub fn new() -> (Self, mpsc::UnboundedReceiver<Job>) {
        let (sender, queue) = mpsc::unbounded_channel();
        (Self(sender), queue)
    }

    /// Does `work` in the next transaction. Its changes are announced before this returns.
    pub async fn submit<T: Send + 'static>(
        &self,
        work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>> + Send + 'static,
    ) -> Result<Result<T, Refusal>, Unavailable> {
        let (sender, answer) = oneshot::channel();
        let job: Job = Box::new(move |tx| {
            Box::pin(async move {
                let verdict = match work(tx).await {
                    Ok(value) => Ok(value),
                    Err(Failure::Refused(reason)) => Err(reason),
                    Err(Failure::Database(cause)) => return Err(cause),
                };
                Ok(Box::new(move || drop(sender.send(verdict))) as Answer)
            })
        });
        self.0.send(job).map_err(|_| Unavailable)?;
        answer.await.map_err(|_| Unavailable)
    }
}

/// Runs until it is dropped.
pub async fn run(node: Arc<Node>, mut queue: mpsc::UnboundedReceiver<Job>) {
    let (mut jobs, mut last_beat) = (Vec::new(), 0);
    let mut next_beat = Instant::now();
    loop {
        let _ = timeout(next_beat.saturating_duration_since(Instant::now()), queue.recv_many(&mut jobs, BATCH)).await;
        let (started, is_due) = (Instant::now(), Instant::now() >= next_beat);
        match commit(&node, std::mem::take(&mut jobs), last_beat, is_due).await {
            Ok(Some(beat)) => (last_beat, next_beat) = (beat, started + BEAT),
            Ok(None) => {}
            Err(cause) => {
                tracing::error!(%cause, "a transaction failed");
                node.metrics.database_errors.inc();
                // It may have committed after all, unannounced. Clients catch up by reconnecting.
                node.hub.disconnect_all();
                sleep(BEAT).await;
            }
        }
        node.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
    }
}

/// Gives the time of the beat, if the transaction had one.
async fn commit(node: &Node, jobs: Vec<Job>, last_beat: i64, is_due: bool) -> Outcome<Option<i64>> {
    let mut tx = node.store.begin().await?;
    // The wait for the lock may itself have been an outage.
    let beat = (is_due || tx.now - last_beat > 2 * Terms::BEAT_MS).then_some(tx.now);
    if beat.is_some() {
        let started = Instant::now();
        let census = tx.beat(node.id, node.hub.len(), node.terms).await?;
        if census.was_outage {
            tracing::warn!("the service has been out: every live turn starts again");
            node.metrics.outages.inc();
            tx.prolong_beat(node.id, started.elapsed().as_millis() as i64).await?;
        }
        // SQLite has one node, so any other is this one before a restart.
        node.note_beat(if node.store.kind == Kind::Postgres { census.elsewhere } else { 0 });
    }
    let mut answers = Vec::with_capacity(jobs.len());
    for job in jobs {
        answers.push(job(&mut tx).await?);
    }
    for change in tx.commit(node.id).await? {
        node.hub.announce(&change);
    }
    for answer in answers {
        answer();
    }
    Ok(beat)
}
