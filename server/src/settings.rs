//! What an operator can choose.

use std::net::SocketAddr;
use std::num::NonZero;

use clap::builder::BoolishValueParser;
use gomoku_protocol::Address;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, clap::Args)]
pub struct Settings {
    /// The address and port to listen on
    #[arg(long, env = "GOMOKU_LISTEN", default_value = "0.0.0.0:7878", value_name = "IP:PORT")]
    pub listen: SocketAddr,
    /// Where players reach the server, for its links [default: this computer's address on its network]
    #[arg(long, env = "GOMOKU_PUBLIC_URL", value_name = "URL", value_parser = whole_host)]
    pub public_url: Option<Address>,
    /// The length of a turn
    #[arg(long, env = "GOMOKU_TURN_SECONDS", default_value_t = 90, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=86_400))]
    pub turn_seconds: u32,
    /// Games between the same two players that count in any 24 hours
    #[arg(long, env = "GOMOKU_PAIR_LIMIT", default_value_t = 10, value_name = "N")]
    pub pair_limit: u32,
    #[command(flatten)]
    pub thresholds: RatingThresholds,
    /// Let no newcomer play until `gomoku-server admit` has let them in
    #[arg(long, env = "GOMOKU_CLOSED", value_parser = BoolishValueParser::new())]
    pub closed: bool,
    /// Connections in all
    #[arg(long, env = "GOMOKU_MAX_CONNECTIONS", default_value = "30000", value_name = "N")]
    pub max_connections: NonZero<u32>,
    /// Connections, and new accounts an hour, from one address. Code guesses scale with it
    #[arg(long, env = "GOMOKU_PER_ADDRESS", default_value = "240", value_name = "N")]
    pub per_address: NonZero<u32>,
    /// Take each client's address from the last entry of X-Forwarded-For
    #[arg(long, env = "GOMOKU_BEHIND_PROXY", value_parser = BoolishValueParser::new())]
    pub behind_proxy: bool,
    /// How to reach you, for the privacy and deletion pages
    #[arg(long, env = "GOMOKU_CONTACT", value_name = "TEXT")]
    pub contact: Option<String>,
    /// Opens /metrics to other computers that send this as a bearer token
    #[arg(long, env = "GOMOKU_METRICS_TOKEN", value_name = "TEXT", hide_env_values = true)]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub metrics_token: Option<String>,
    /// Daily backups to keep. With 0 the server makes no backup, even before an upgrade
    #[arg(long, env = "GOMOKU_KEEP_BACKUPS", default_value_t = 7, value_name = "N")]
    pub keep_backups: usize,
    /// How often the day's backup is made afresh while the database is changing
    #[arg(long, env = "GOMOKU_BACKUP_SECONDS", default_value_t = 600, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=86_400))]
    pub backup_seconds: u32,
}

/// What a result has to clear to count towards the leaderboards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::Args)]
pub struct RatingThresholds {
    /// The fewest moves of a real game, by both players together
    #[arg(long, env = "GOMOKU_REAL_GAME_MOVES", default_value_t = 9, value_name = "N")]
    pub real_game_moves: u8,
    /// The least time that a real game takes
    #[arg(long, env = "GOMOKU_REAL_GAME_SECONDS", default_value_t = 20, value_name = "N")]
    pub real_game_seconds: u16,
    /// The real games that a player has to finish before a win against them counts
    #[arg(long, env = "GOMOKU_NEWCOMER_GAMES", default_value_t = 3, value_name = "N")]
    pub newcomer_games: u8,
}

/// An address would drop a path without a word, and every link would then be wrong.
fn whole_host(text: &str) -> anyhow::Result<Address> {
    let after_scheme = text.split_once("://").map_or(text, |(_, rest)| rest);
    anyhow::ensure!(
        !after_scheme.trim_end_matches('/').contains('/'),
        "the server needs a host of its own, with no path"
    );
    Ok(text.parse()?)
}

/// The part of the settings that games are played by.
#[derive(Debug, Clone, Copy)]
pub struct Terms {
    pub turn_ms: u32,
    pub pair_limit: u32,
    pub thresholds: RatingThresholds,
    pub is_closed: bool,
}

impl Settings {
    pub const fn terms(&self) -> Terms {
        Terms {
            turn_ms: self.turn_seconds * 1000,
            pair_limit: self.pair_limit,
            thresholds: self.thresholds,
            is_closed: self.closed,
        }
    }
}

impl Terms {
    /// How often each node shows that it is alive and looks for turns that have run out.
    pub const BEAT_MS: i64 = 250;
}
