//! What any node does on each beat: noticing outages, and finding what has fallen due or been left behind.

use super::{events, games, invitations, lobby, quick_match, slow_games};
use crate::clock::DAY_MS;
use crate::db::nodes::Beat;
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::{GameId, NodeId};
use crate::reach::{Assessment, Evidence, Knowledge, Outage, Report, Resumed};
use crate::settings::Terms;

/// A node that has not beaten for this long is gone.
const NODE_LIFE_MS: i64 = 5000;
/// Games or waits ended in one beat, so that a crowd of them does not hold up moves.
const SWEEP: i64 = 50;
/// A player leaves the leaderboards when others have gone on playing for this long without them.
const INACTIVE_MS: i64 = 90 * DAY_MS;
/// While games are live, SQLite is told the served time this often. A crash gives back up to this much too much.
const RECORD_EVERY_MS: i64 = 500;

/// What a node brings to a beat.
#[derive(Clone, Copy, Default)]
pub struct Pulse {
    pub node: NodeId,
    /// The players connected to it.
    pub online: u32,
    pub evidence: Option<Evidence>,
    /// It has to write something, to show that it can.
    pub needs_write_probe: bool,
    /// It has sent all of its players away, and may not have been able to write that they left.
    pub has_dropped_everybody: bool,
}

/// What a beat found. The default stands for no beat yet.
#[derive(Default)]
pub struct Census {
    pub reach: Assessment,
    /// As far as any node knows.
    pub resumed: Resumed,
    /// Players have been able to reach the service at some time since this node started.
    has_served: bool,
    /// The other nodes.
    pub nodes: Vec<NodeId>,
    /// The players connected to them.
    pub elsewhere: u32,
    /// How many games were given an outage back.
    pub given_back: usize,
    /// Live games whose deadline has passed, each with that deadline.
    pub overdue: Vec<(GameId, i64)>,
    /// Slow games whose turns ran out while the service could be reached, or before it was back.
    pub overdue_slow: Vec<GameId>,
}

impl Census {
    pub const fn has_beaten(&self) -> bool {
        self.reach.served != 0
    }
}

/// `last` is what this node's last beat found.
pub async fn beat(tx: &mut Tx, pulse: Pulse, last: &Census, terms: Terms) -> Outcome<Census> {
    let now = tx.now;
    if pulse.has_dropped_everybody {
        db::presences::remove_all_on(tx, pulse.node).await?;
        db::waits::strand_all_on(tx, pulse.node).await?;
    }
    let beats = db::nodes::beats(tx).await?;
    let due = db::nodes::due(tx, now - invitations::LIFE_MS).await?;
    let is_alive = |beat: &&Beat| tx.is_shared() && (now - beat.time).abs() < NODE_LIFE_MS;
    let (others, dead): (Vec<_>, Vec<_>) = beats.iter().filter(|beat| beat.node != pulse.node).partition(is_alive);

    let served: Vec<_> = beats.iter().map(|beat| beat.report.served).chain([last.reach.served]).collect();
    let evidence: Vec<_> = others.iter().filter_map(|beat| beat.report.evidence).chain(pulse.evidence).collect();
    let is_restart = !last.has_served && others.is_empty();
    let has_live_games = due.has_live_games;
    let reach = Knowledge { now, has_live_games, served: &served, evidence: &evidence, is_restart }.assess();
    let mut census = Census {
        reach,
        resumed: others
            .iter()
            .map(|beat| beat.report.resumed)
            .chain([last.resumed])
            .fold(Resumed::default(), |one, other| one.latest(other, now)),
        has_served: last.has_served || !reach.is_cut_off,
        nodes: others.iter().map(|beat| beat.node).collect(),
        // A node that has just died keeps its row for a while, but its players are back on another.
        elsewhere: others.iter().filter(|beat| now - beat.time < 3 * Terms::BEAT_MS).map(|beat| beat.online).sum(),
        ..Census::default()
    };
    if let Some(outage) = reach.outage {
        census.resumed.note(outage);
        census.given_back = give_back(tx, outage).await?;
    }

    // SQLite has no other node to tell, so with no live game it writes nothing.
    let recorded = beats.iter().find(|beat| beat.node == pulse.node).map_or(0, |beat| beat.report.served);
    let is_record_stale = has_live_games && (reach.served - recorded).abs() >= RECORD_EVERY_MS;
    if tx.is_shared() || pulse.needs_write_probe || is_record_stale || census.given_back > 0 {
        let report = Report { served: reach.served, evidence: pulse.evidence, resumed: census.resumed };
        db::nodes::record(tx, &Beat { node: pulse.node, time: now, online: pulse.online, report }).await?;
        if !dead.is_empty() {
            db::nodes::remove_dead(tx, pulse.node, NODE_LIFE_MS).await?;
        }
    }
    if due.has_stranded_waits || !dead.is_empty() {
        end_stranded_waits(tx).await?;
    }
    // While players cannot reach the service, those who are listed as waiting may not be there.
    if due.has_seekers && !reach.is_cut_off {
        quick_match::advance_all(tx, terms).await?;
    }
    if due.has_notices {
        for change in db::nodes::take_notices(tx).await? {
            tx.announce(change);
        }
    }
    if due.has_overdue_live_games {
        census.overdue = db::games::overdue_live(tx, SWEEP).await?;
    }
    if due.has_overdue_slow_games {
        census.overdue_slow = db::games::slow_due_by(tx, reach.served, SWEEP).await?;
    }
    Ok(census)
}

/// Leaves out any game that another node is changing. Gives how many games there were.
async fn give_back(tx: &mut Tx, outage: Outage) -> Outcome<usize> {
    let mut live = db::games::live_ids(tx).await?;
    db::games::hold(tx, &live).await?;
    live.retain(|&id| db::games::if_held(tx, id).is_some());
    for &id in &live {
        games::adjust(tx, id, |game| game.give_back(outage)).await?;
    }
    events::restart_waits(tx).await?;
    Ok(live.len())
}

async fn end_stranded_waits(tx: &mut Tx) -> Outcome<()> {
    let oldest = tx.now - invitations::LIFE_MS;
    for player in db::waits::some_stranded(tx, oldest, SWEEP).await? {
        match db::players::hold(tx, &[player]).await {
            Err(Failure::Busy) => continue,
            held => held?,
        }
        // They may have begun another wait before the lock was had.
        if db::waits::is_stranded(tx, oldest, player).await? {
            lobby::cancel(tx, player).await?;
        }
    }
    Ok(())
}

/// Does a little of what is done now and then, and says whether there may be more.
pub async fn tidy(tx: &mut Tx) -> Outcome<bool> {
    Ok(events::expire_some(tx).await?
        || db::standings::unlist_inactive(tx, INACTIVE_MS).await?
        || slow_games::forget_old_invitations(tx).await?)
}
