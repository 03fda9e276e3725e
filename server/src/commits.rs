//! Group commit: all that is waiting goes into one transaction, and nobody hears of it until that is durable.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::node::Node;
use crate::reach::PROBE_AFTER_MS;
use crate::settings::Terms;
use crate::store::{Census, Change, Failure, Outcome, Pulse, with_timeout};
use crate::writer::Job;

/// Jobs in one transaction.
const BATCH: usize = 128;
/// A transaction takes no more jobs after this long, so that beats go on and other nodes get their locks.
const BATCH_TIME: Duration = Duration::from_millis(100);
const BEAT: Duration = Duration::from_millis(Terms::BEAT_MS as u64);

struct Committer {
    node: Arc<Node>,
    /// In the order that they came.
    jobs: Vec<Job>,
    census: Census,
    next_beat: Instant,
    /// Nothing has been written yet, or the last try failed.
    needs_write_probe: bool,
    /// The served time at which the clients were last asked for a sign of life.
    probed_at: i64,
}

/// Runs until it is dropped.
pub async fn run(node: Arc<Node>, mut queue: mpsc::UnboundedReceiver<Job>) {
    let mut committer = Committer {
        node,
        jobs: Vec::new(),
        census: Census::default(),
        next_beat: Instant::now(),
        needs_write_probe: true,
        probed_at: 0,
    };
    loop {
        let Committer { jobs, next_beat, .. } = &mut committer;
        if jobs.is_empty() {
            let _ = timeout(next_beat.saturating_duration_since(Instant::now()), queue.recv_many(jobs, BATCH)).await;
        } else {
            let room = BATCH.saturating_sub(jobs.len()).max(BATCH / 4);
            jobs.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
        }
        if let Err(cause) = committer.step().await {
            committer.give_up(&cause);
            while queue.try_recv().is_ok() {}
            sleep(BEAT).await;
        }
    }
}

impl Committer {
    async fn step(&mut self) -> Outcome<()> {
        // The beat comes first, so that an outage is given back before any move is charged for it.
        let has_woken = self.node.contacts().take_has_woken();
        if has_woken || Instant::now() >= self.next_beat {
            with_timeout(self.beat()).await?;
            self.next_beat = Instant::now() + BEAT;
        }
        if !self.jobs.is_empty() {
            let started = Instant::now();
            with_timeout(self.commit()).await?;
            self.node.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        }
        Ok(())
    }

    /// The transaction may have committed after all, unannounced. Clients catch up by reconnecting.
    fn give_up(&mut self, cause: &Failure) {
        tracing::error!(%cause, "a transaction failed");
        self.node.metrics.database_errors.inc();
        let was_working = self.node.health.lock().beat.take().is_some();
        self.node.store.reconnect();
        self.node.hub.disconnect_all();
        if was_working {
            self.node.announce(Change::Anything);
        }
        self.jobs.clear();
        self.needs_write_probe = true;
    }

    /// Leaves in `jobs` those that have to be tried again.
    async fn commit(&mut self) -> Outcome<()> {
        let (node, started) = (&self.node, Instant::now());
        let mut tx = node.store.begin().await?;
        tx.hold_games(self.jobs.iter().filter_map(|job| job.game).collect::<Vec<_>>()).await?;
        let mut answers = Vec::with_capacity(self.jobs.len());
        while answers.len() < self.jobs.len() && (answers.iter().all(Option::is_none) || started.elapsed() < BATCH_TIME)
        {
            match (self.jobs[answers.len()].work)(&mut tx).await {
                Ok(answer) => answers.push(Some(answer)),
                Err(Failure::Busy) => {
                    node.metrics.lock_retries.inc();
                    answers.push(None);
                }
                // Only this one's sender hears of it. The others are done again without it.
                Err(cause) => {
                    tracing::error!(%cause, "a request failed");
                    node.metrics.database_errors.inc();
                    self.jobs.remove(answers.len());
                    self.needs_write_probe = true;
                    let _ = tx.roll_back().await;
                    return Ok(());
                }
            }
        }
        tx.commit().await?.into_iter().for_each(|change| node.announce(change));
        let is_stuck = answers.iter().all(Option::is_none);
        let mut answers = answers.into_iter();
        self.jobs.retain(|_| answers.next().flatten().map(|answer| answer()).is_none());
        if is_stuck {
            // By lot, or two nodes that each want what the other has would meet again.
            sleep(Duration::from_millis(fastrand::u64(..4))).await;
        }
        Ok(())
    }

    async fn beat(&mut self) -> Outcome<()> {
        let node = &self.node;
        // A node that is stopping has sent its players away, so the time from here counts as an outage.
        if node.health.lock().is_stopping {
            return Ok(());
        }
        let mut tx = node.store.begin().await?;
        let now = tx.now;
        let pulse = Pulse {
            node: node.id,
            online: node.hub.len(),
            evidence: node.contacts().evidence(Instant::now(), now),
            needs_write_probe: self.needs_write_probe,
        };
        let census = tx.beat(pulse, &self.census).await?;
        tx.commit().await?.into_iter().for_each(|change| node.announce(change));
        if census.given_back > 0 {
            tracing::warn!(
                games = census.given_back,
                "the service has been out of reach: live games get that time back"
            );
            node.metrics.outages.inc();
        }
        // A node may die between committing a change and telling the others.
        if self.census.nodes.iter().any(|other| !census.nodes.contains(other)) {
            node.hub.announce(&Change::Anything);
        }
        let served = census.reach.served;
        // Once is enough for one silence: a ping is either answered in the end, or its connection is dead.
        let needs_sign_of_life = now - served >= PROBE_AFTER_MS || now > served && !census.overdue.is_empty();
        if needs_sign_of_life && self.probed_at != served {
            node.hub.probe_all();
            self.probed_at = served;
        }
        for &(game, _) in census.overdue.iter().filter(|&&(_, deadline)| deadline <= served) {
            self.jobs.push(check_turn_timeout(node.clone(), game, served));
        }
        let mut signs = node.health.lock();
        signs.beat = Some(Instant::now());
        signs.elsewhere = census.elsewhere;
        signs.is_cut_off = census.reach.is_cut_off;
        self.census = census;
        self.needs_write_probe = false;
        Ok(())
    }
}

/// Doing it twice is harmless.
fn check_turn_timeout(node: Arc<Node>, game: i64, served: i64) -> Job {
    let (job, _) = Job::new(Some(game), move |tx| {
        Box::pin(tx.adjust_game(game, move |game, now| {
            game.check_turn_timeout(served, |player| node.contacts().sighting(player, Instant::now(), now));
        }))
    });
    job
}
