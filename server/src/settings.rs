//! What an operator can choose.

use std::net::SocketAddr;
use std::num::NonZero;

use gomoku_protocol::Address;

#[derive(Debug, Clone, clap::Args)]
pub struct Settings {
    /// The address and port to listen on
    #[arg(long, env = "GOMOKU_LISTEN", default_value = "0.0.0.0:7878", value_name = "IP:PORT")]
    pub listen: SocketAddr,
    /// Where players reach the server, for its links [default: this computer's address on its network]
    #[arg(long, env = "GOMOKU_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<Address>,
    /// The length of a turn
    #[arg(long, env = "GOMOKU_TURN_SECONDS", default_value_t = 90, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=86_400))]
    pub turn_seconds: u32,
    /// Games between the same two players that count in any 24 hours
    #[arg(long, env = "GOMOKU_PAIR_LIMIT", default_value_t = 10, value_name = "N")]
    pub pair_limit: u32,
    /// Connections in all
    #[arg(long, env = "GOMOKU_MAX_CONNECTIONS", default_value = "30000", value_name = "N")]
    pub max_connections: NonZero<u32>,
    /// Connections, and new accounts an hour, from one address. Code guesses scale with it
    #[arg(long, env = "GOMOKU_PER_ADDRESS", default_value = "240", value_name = "N")]
    pub per_address: NonZero<u32>,
    /// Take each client's address from the last entry of X-Forwarded-For
    #[arg(long, env = "GOMOKU_BEHIND_PROXY")]
    pub behind_proxy: bool,
    /// How to reach you, for the privacy and deletion pages
    #[arg(long, env = "GOMOKU_CONTACT", value_name = "TEXT")]
    pub contact: Option<String>,
}

/// The part of the settings that games are played by.
#[derive(Debug, Clone, Copy)]
pub struct Terms {
    pub turn_ms: u32,
    pub pair_limit: u32,
}

impl Settings {
    pub const fn terms(&self) -> Terms {
        Terms { turn_ms: self.turn_seconds * 1000, pair_limit: self.pair_limit }
    }
}

impl Terms {
    /// How often each node shows that it is alive and judges deadlines.
    pub const BEAT_MS: i64 = 250;

    /// With no beat from any node for this long, the service has been out.
    pub fn outage_ms(self) -> i64 {
        i64::from(self.turn_ms).min(2000)
    }
}
