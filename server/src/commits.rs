//! Group commit: all that is waiting goes into one transaction, and nobody hears of it until that is durable.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio::time::{sleep, sleep_until, timeout_at};

use crate::db::{Failure, Outcome, Tx, with_timeout};
use crate::group::{self, Fault, Progress};
use crate::ids::GameId;
use crate::node::Node;
use crate::reach::{PROBE_AFTER_MS, Resumed};
use crate::services::games;
use crate::services::upkeep::{self, Census, Pulse};
use crate::settings::Terms;
use crate::topics::Change;
use crate::writer::Job;

/// The most jobs in one transaction.
const GROUP: usize = 256;
/// A transaction takes no more jobs after this long, so that beats go on and other nodes get their locks.
const LONGEST_GROUP: Duration = Duration::from_millis(100);
/// A transaction costs as much as a dozen moves. So once requests are crowding in, groups begin as far apart as they can
/// while each request is still answered in about this time.
const CROWDED_ANSWER: Duration = Duration::from_millis(26);
/// A group of this many shows that they are.
const CROWD: usize = 4;
const BEAT: Duration = Duration::from_millis(Terms::BEAT_MS as u64);

struct Committer {
    node: Arc<Node>,
    /// In the order that they came.
    jobs: Vec<Job>,
    census: Census,
    next_beat: Instant,
    /// The earliest that the next group may begin, if the last was crowded.
    next_group: Option<Instant>,
    /// Nothing has been written yet, or the last try failed.
    needs_write_probe: bool,
    /// A failure has closed every connection, and there has been no beat since.
    has_dropped_everybody: bool,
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
        next_group: None,
        needs_write_probe: true,
        has_dropped_everybody: false,
        probed_at: 0,
    };
    loop {
        committer.gather(&mut queue).await;
        if let Err(cause) = committer.step().await {
            committer.give_up(&cause);
            while queue.try_recv().is_ok() {}
            sleep(BEAT).await;
        }
    }
}

impl Committer {
    /// Waits until there are jobs, or a beat is due.
    async fn gather(&mut self, queue: &mut mpsc::UnboundedReceiver<Job>) {
        if let Some(time) = self.next_group.take().filter(|&time| Instant::now() < time) {
            sleep_until(time.into()).await;
        }
        if self.jobs.is_empty() {
            let _ = timeout_at(self.next_beat.into(), queue.recv_many(&mut self.jobs, GROUP)).await;
        } else {
            let room = GROUP.saturating_sub(self.jobs.len()).max(GROUP / 4);
            self.jobs.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
        }
    }

    async fn step(&mut self) -> Outcome<()> {
        // The beat comes first, so that an outage is given back before any move is charged for it.
        let has_woken = self.node.contacts().take_has_woken();
        if has_woken || Instant::now() >= self.next_beat {
            with_timeout(self.beat()).await?;
            self.next_beat = Instant::now() + BEAT;
        }
        if !self.jobs.is_empty() {
            let started = Instant::now();
            let is_crowded = (CROWD..GROUP).contains(&self.jobs.len());
            with_timeout(self.commit_group()).await?;
            let taken = started.elapsed();
            self.next_group = is_crowded.then(|| started + CROWDED_ANSWER.saturating_sub(taken));
            self.node.metrics.commit_seconds.observe(taken.as_secs_f64());
        }
        Ok(())
    }

    /// The transaction may have committed after all, unannounced. Clients catch up by reconnecting.
    fn give_up(&mut self, cause: &Failure) {
        tracing::error!(%cause, "a transaction failed");
        self.node.metrics.database_errors.inc();
        let was_working = self.node.health.lock().beat.take().is_some();
        self.node.db.reconnect();
        self.node.hub.disconnect_all();
        if was_working {
            self.node.tell_other_nodes(Change::Anything);
        }
        self.jobs.clear();
        self.has_dropped_everybody = true;
        self.needs_write_probe = true;
    }

    /// Commits, and announces the changes. Gives the transaction's round trips.
    async fn commit(node: &Node, tx: Tx, has_other_nodes: bool) -> Outcome<u64> {
        let committed = tx.commit().await?;
        for change in committed.changes {
            node.hub.announce(&change);
            if has_other_nodes {
                node.tell_other_nodes(change);
            }
        }
        Ok(committed.round_trips)
    }

    /// Leaves in `jobs` those that have to be tried again.
    async fn commit_group(&mut self) -> Outcome<()> {
        let node = &self.node;
        let mut tx = node.db.begin().await?;
        let progress = match group::carry_out(&mut tx, &mut self.jobs, LONGEST_GROUP).await? {
            Ok(progress) => progress,
            // Only this job's sender hears of it. The others are done again without it.
            Err(Fault { job, cause }) => {
                tracing::error!(%cause, "a request failed");
                node.metrics.database_errors.inc();
                self.jobs.remove(job);
                self.needs_write_probe = true;
                let _ = tx.roll_back().await;
                return Ok(());
            }
        };
        node.metrics.round_trips.inc_by(Self::commit(node, tx, !self.census.nodes.is_empty()).await?);
        for (job, progress) in std::mem::take(&mut self.jobs).into_iter().zip(&progress) {
            if *progress == Progress::Done {
                job.answer();
            } else {
                node.metrics.lock_retries.inc_by((*progress == Progress::Busy).into());
                self.jobs.push(job);
            }
        }
        if !progress.contains(&Progress::Done) {
            // The pause is by lot, or two nodes that each want what the other has would meet again.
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
        let mut tx = node.db.begin().await?;
        let now = tx.now;
        let pulse = Pulse {
            node: node.id,
            online: node.hub.players(),
            evidence: node.contacts().evidence(Instant::now(), now),
            needs_write_probe: self.needs_write_probe,
            has_dropped_everybody: self.has_dropped_everybody,
        };
        let census = upkeep::beat(&mut tx, pulse, &self.census, node.terms).await?;
        Self::commit(node, tx, !census.nodes.is_empty()).await?;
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
            // Its bots may have had games.
            node.somebody_seeks.notify_one();
        }
        // A node that thought itself alone has told nobody.
        if self.census.nodes.is_empty() && !census.nodes.is_empty() && self.census.has_beaten() {
            node.tell_other_nodes(Change::Anything);
        }
        let served = census.reach.served;
        // Once is enough for one silence: a ping is either answered in the end, or its connection is dead.
        let needs_sign_of_life = now - served >= PROBE_AFTER_MS || now > served && !census.overdue.is_empty();
        if needs_sign_of_life && self.probed_at != served {
            node.hub.probe_all();
            self.probed_at = served;
        }
        for &(game, _) in census.overdue.iter().filter(|&&(_, deadline)| deadline <= served) {
            self.jobs.push(check_live_turn(node.clone(), game, served));
        }
        for &game in &census.overdue_slow {
            self.jobs.push(check_slow_turn(game, census.resumed));
        }
        let mut signs = node.health.lock();
        signs.beat = Some(Instant::now());
        signs.elsewhere = census.elsewhere;
        signs.is_cut_off = census.reach.is_cut_off;
        signs.resumed = census.resumed;
        self.census = census;
        self.needs_write_probe = false;
        self.has_dropped_everybody = false;
        Ok(())
    }
}

/// Doing it twice is harmless.
fn check_live_turn(node: Arc<Node>, id: GameId, served: i64) -> Job {
    let (job, _) = Job::new(Some(id), move |tx| {
        let now = tx.now;
        Box::pin(games::adjust(tx, id, move |game| {
            game.check_turn_timeout(served, |player| node.contacts().sighting(player, Instant::now(), now));
        }))
    });
    job
}

fn check_slow_turn(id: GameId, resumed: Resumed) -> Job {
    Job::new(Some(id), move |tx| Box::pin(games::check_slow_turn(tx, id, resumed))).0
}
