//! Carrying out a group of jobs in one transaction, with a number of round trips that does not grow with its moves.
//!
//! The group's games are read together first. A job that turns out to need a player, as a winning move does, is deferred.
//! The players of all such jobs are then read together, as is all that their rematches need, and those jobs are tried again.

use std::time::{Duration, Instant};

use crate::db::{self, Failure, Outcome, Tx};
use crate::writer::Job;

/// What became of a job in one transaction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// There was no time for it.
    Waiting,
    Deferred,
    /// Another node has something that it needs.
    Busy,
    /// It has been carried out or refused, and can be answered once the transaction is durable.
    Done,
}

/// A job has met an error of the database, and the transaction is lost.
pub struct Fault {
    /// Its place in the group.
    pub job: usize,
    pub cause: sqlx::Error,
}

/// It takes no more jobs once it has lasted for `longest`.
pub async fn carry_out(tx: &mut Tx, jobs: &mut [Job], longest: Duration) -> Outcome<Result<Vec<Progress>, Fault>> {
    let until = Instant::now() + longest;
    let mut progress = vec![Progress::Waiting; jobs.len()];
    let games: Vec<_> = jobs.iter().filter_map(|job| job.game).collect();
    db::games::hold(tx, &games).await?;

    db::players::start_gathering(tx);
    if let Err(fault) = attempt_all(tx, jobs, &mut progress, Progress::Waiting, until).await {
        return Ok(Err(fault));
    }
    let mut players = db::players::stop_gathering(tx);
    let mut rematches = Vec::new();
    for (job, _) in jobs.iter().zip(&progress).filter(|(_, progress)| **progress == Progress::Deferred) {
        if let Some(game) = job.game.and_then(|id| db::games::if_held(tx, id)) {
            players.extend(game.players());
            rematches.extend(game.ending.map(|_| (game.players(), game.does_only_one_want_rematch())));
        }
    }
    db::players::hold_available(tx, &players).await?;
    db::prospects::read_ahead(tx, rematches).await?;
    Ok(attempt_all(tx, jobs, &mut progress, Progress::Deferred, until).await.map(|()| progress))
}

/// Tries the jobs that are at a `stage`, in order. It stops at `until`, but not before it has done one.
async fn attempt_all(
    tx: &mut Tx,
    jobs: &mut [Job],
    progress: &mut [Progress],
    stage: Progress,
    until: Instant,
) -> Result<(), Fault> {
    let mut has_done_any = false;
    for (index, (job, progress)) in jobs.iter_mut().zip(progress).enumerate() {
        if *progress != stage || has_done_any && Instant::now() >= until {
            continue;
        }
        *progress = match job.attempt(tx).await {
            Ok(()) | Err(Failure::Refused(_)) => Progress::Done,
            Err(Failure::Deferred) => Progress::Deferred,
            Err(Failure::Busy) => Progress::Busy,
            Err(Failure::Database(cause)) => return Err(Fault { job: index, cause }),
        };
        has_done_any |= *progress == Progress::Done;
    }
    Ok(())
}
