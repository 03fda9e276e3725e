//! What `/metrics` reports of this node.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub struct Metrics {
    pub requests: Counter,
    pub moves: Counter,
    pub refusals: Counter,
    pub outages: Counter,
    pub database_errors: Counter,
    pub lock_retries: Counter,
    pub round_trips: Counter,
    pub commit_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            requests: Counter::default(),
            moves: Counter::default(),
            refusals: Counter::default(),
            outages: Counter::default(),
            database_errors: Counter::default(),
            lock_retries: Counter::default(),
            round_trips: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.001, 2.0, 12)),
        }
    }
}

/// In the `OpenMetrics` text format.
pub fn report(metrics: &Metrics, connections: u32, players_online: u32) -> String {
    let mut registry = Registry::with_prefix("gomoku");
    for (name, help, value) in [
        ("connections", "WebSockets open on this node", connections),
        ("players_online", "Players connected to any node", players_online),
    ] {
        registry.register(name, help, ConstGauge::new(i64::from(value)));
    }
    for (name, help, counter) in [
        ("requests", "Messages from clients, other than pings", &metrics.requests),
        ("moves", "Moves acknowledged", &metrics.moves),
        ("refusals", "Requests and connections refused", &metrics.refusals),
        ("outages", "Times that every live turn was started again", &metrics.outages),
        ("database_errors", "Transactions that failed", &metrics.database_errors),
        ("lock_retries", "Requests put off because another node had their player or game", &metrics.lock_retries),
        ("round_trips", "Round trips to the database in transactions of requests", &metrics.round_trips),
    ] {
        registry.register(name, help, counter.clone());
    }
    registry.register("commit_seconds", "Each transaction of requests", metrics.commit_seconds.clone());
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &registry).expect("a String takes any text");
    text
}
