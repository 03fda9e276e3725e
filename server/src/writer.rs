//! The queue of changes that wait for the next transaction.

use futures_util::future::BoxFuture;
use gomoku_protocol::Refusal;
use tokio::sync::{mpsc, oneshot};

use crate::db::{Failure, Outcome, Tx};
use crate::ids::GameId;

/// The database failed. What was asked may or may not have happened.
#[derive(Debug, thiserror::Error)]
#[error("the database is unavailable")]
pub struct Unavailable;

pub type Verdict<T> = Result<Result<T, Refusal>, Unavailable>;

/// Tells a refusal from a failure, and logs the second.
pub fn verdict<T>(outcome: Outcome<T>) -> Verdict<T> {
    match outcome {
        Ok(value) => Ok(Ok(value)),
        Err(Failure::Refused(reason)) => Ok(Err(reason)),
        Err(cause) => {
            tracing::error!(%cause, "a read failed");
            Err(Unavailable)
        }
    }
}

/// Work that may be tried more than once. Dropping it unanswered tells whoever asked that it failed.
pub struct Job {
    /// The game that it will change, so that all of a transaction's can be read together.
    pub game: Option<GameId>,
    work: Box<dyn Work>,
}

trait Work: Send {
    fn attempt<'a>(&'a mut self, tx: &'a mut Tx) -> BoxFuture<'a, Outcome<()>>;
    fn answer(self: Box<Self>);
}

struct Pending<T, F> {
    work: F,
    /// What the latest attempt came to.
    result: Option<Result<T, Refusal>>,
    asker: oneshot::Sender<Result<T, Refusal>>,
}

impl<T: Send, F> Work for Pending<T, F>
where
    F: for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>> + Clone + Send,
{
    fn attempt<'a>(&'a mut self, tx: &'a mut Tx) -> BoxFuture<'a, Outcome<()>> {
        Box::pin(async move {
            let outcome = self.work.clone()(tx).await;
            self.result = if let Err(Failure::Refused(reason)) = outcome { Some(Err(reason)) } else { None };
            self.result = Some(Ok(outcome?));
            Ok(())
        })
    }

    fn answer(self: Box<Self>) {
        if let Some(result) = self.result {
            // Whoever asked may have gone.
            let _ = self.asker.send(result);
        }
    }
}

impl Job {
    pub fn new<T: Send + 'static>(
        game: Option<GameId>,
        work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>> + Clone + Send + 'static,
    ) -> (Self, oneshot::Receiver<Result<T, Refusal>>) {
        let (asker, answer) = oneshot::channel();
        (Self { game, work: Box::new(Pending { work, result: None, asker }) }, answer)
    }

    /// Does the work as one request, which leaves nothing behind unless it succeeds.
    pub async fn attempt(&mut self, tx: &mut Tx) -> Outcome<()> {
        tx.begin_request();
        let outcome = self.work.attempt(tx).await;
        match outcome {
            Ok(()) | Err(Failure::Database(_)) => tx.end_request(),
            Err(Failure::Refused(_) | Failure::Busy | Failure::Deferred) => tx.undo_request().await?,
        }
        outcome
    }

    /// Passes on the result of the last attempt, once its transaction is durable.
    pub fn answer(self) {
        self.work.answer();
    }
}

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
        game: Option<GameId>,
        work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>> + Clone + Send + 'static,
    ) -> Verdict<T> {
        let (job, answer) = Job::new(game, work);
        self.0.send(job).map_err(|_| Unavailable)?;
        answer.await.map_err(|_| Unavailable)
    }
}
