//! What a node does now and then, in the background.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{MissedTickBehavior, interval};

use crate::node::Node;
use crate::services::upkeep;

/// Runs until it is dropped. Whatever fails is tried again the next time.
pub async fn run(node: Arc<Node>) {
    let mut ticks = interval(Duration::from_mins(5));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        node.limits.tidy();
        node.attendance.tidy();
        while matches!(node.writer.submit(None, |tx| Box::pin(upkeep::tidy(tx))).await, Ok(Ok(true))) {}
        if let Err(cause) = node.leaderboards.refresh(&node.db).await {
            tracing::error!(%cause, "the leaderboards cannot be counted");
        }
    }
}
