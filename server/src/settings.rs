//! What an operator can choose.

use std::env::consts::EXE_SUFFIX;
use std::net::SocketAddr;
use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{ArgPredicate, BoolishValueParser};
use gomoku_protocol::Address;
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, clap::Args)]
pub struct Settings {
    /// The address and port to listen on. With --domain, the default is port 443 of every address
    #[arg(long, env = "GOMOKU_LISTEN", default_value = "0.0.0.0:7878", value_name = "IP:PORT")]
    #[arg(default_value_if("domain", ArgPredicate::IsPresent, "[::]:443"))]
    pub listen: SocketAddr,
    #[command(flatten)]
    pub https: Https,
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
    #[command(flatten)]
    pub bots: BotSettings,
    /// Let no newcomer play until `gomoku-server admit` has let them in
    #[arg(long, env = "GOMOKU_CLOSED", value_parser = BoolishValueParser::new())]
    pub closed: bool,
    /// The most megabytes of progress, games and studies that one account can sync
    #[arg(long, env = "GOMOKU_SYNC_QUOTA_MB", default_value = "30", value_name = "N")]
    pub sync_quota_mb: NonZero<u16>,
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

/// How a public server gets its certificate.
#[derive(Debug, Clone, clap::Args)]
pub struct Https {
    /// Serve HTTPS at this public name, with a certificate that the server gets and renews. This accepts the certificate
    /// authority's terms
    #[arg(long, env = "GOMOKU_DOMAIN", value_name = "NAME", value_parser = domain_name)]
    pub domain: Option<String>,
    /// With --domain, the port on which plain HTTP is redirected to HTTPS
    #[arg(long, env = "GOMOKU_HTTP_PORT", default_value_t = 80, value_name = "PORT")]
    pub http_port: u16,
    /// With --domain, the ACME directory of the certificate authority
    #[arg(long, env = "GOMOKU_ACME_DIRECTORY", default_value = LETS_ENCRYPT_PRODUCTION_DIRECTORY, value_name = "URL")]
    #[arg(value_parser = https_url)]
    pub acme_directory: String,
    /// A PEM file with the root to trust for that directory's own HTTPS, if it is not a public one
    #[arg(long, env = "GOMOKU_ACME_ROOT", value_name = "FILE")]
    pub acme_root: Option<PathBuf>,
}

/// Gives the name in lower case and in ASCII, as a certificate has it.
fn domain_name(text: &str) -> anyhow::Result<String> {
    let is_label = |label: &str| !label.is_empty() && label.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
    match url::Host::parse(text.strip_suffix('.').unwrap_or(text)) {
        Ok(url::Host::Domain(name)) if name.contains('.') && name.split('.').all(is_label) => Ok(name),
        _ => {
            anyhow::bail!("give a name like gomoku.example.org, with no https://, port or path, and not an IP address")
        }
    }
}

fn https_url(text: &str) -> anyhow::Result<String> {
    let url = url::Url::parse(text)?;
    anyhow::ensure!(url.scheme() == "https", "it has to begin with https://");
    Ok(url.into())
}

/// The computer players that are offered when a quick match finds nobody.
#[derive(Debug, Clone, Copy, clap::Args)]
pub struct BotSettings {
    /// Bots, which play one game each. They need the program `gomoku` beside this one. 0 turns them off
    #[arg(long = "bots", env = "GOMOKU_BOTS", default_value_t = 16, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(..=200))]
    pub count: u16,
    /// The most of one processor core that the bots' thinking takes
    #[arg(long = "bot-share", env = "GOMOKU_BOT_SHARE", default_value_t = 25, value_name = "PERCENT")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=100))]
    pub share: u8,
    /// How long a quick match waits for a person before a bot is offered
    #[arg(long = "bot-wait-seconds", env = "GOMOKU_BOT_WAIT_SECONDS", default_value_t = 10, value_name = "N")]
    pub wait_seconds: u16,
}

impl BotSettings {
    /// The program that plays as the bots, if there are to be any and it lies beside this one.
    pub fn find_program(self) -> Option<PathBuf> {
        let program = std::env::current_exe().ok()?.with_file_name(format!("gomoku{EXE_SUFFIX}"));
        (self.count > 0 && program.is_file()).then_some(program)
    }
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

/// The part of the settings that the services go by.
#[derive(Debug, Clone, Copy)]
pub struct Terms {
    pub turn_ms: u32,
    pub pair_limit: u32,
    pub thresholds: RatingThresholds,
    pub is_closed: bool,
    pub bot_wait_ms: i64,
    /// In bytes.
    pub sync_quota: u64,
}

impl Settings {
    pub const fn terms(&self) -> Terms {
        Terms {
            turn_ms: self.turn_seconds * 1000,
            pair_limit: self.pair_limit,
            thresholds: self.thresholds,
            is_closed: self.closed,
            bot_wait_ms: self.bots.wait_seconds as i64 * 1000,
            sync_quota: self.sync_quota_mb.get() as u64 * 1_000_000,
        }
    }
}

impl Terms {
    /// How often each node shows that it is alive and looks for turns that have run out.
    pub const BEAT_MS: i64 = 250;
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Arguments {
        #[command(flatten)]
        settings: Settings,
    }

    #[test]
    fn a_domain_is_a_name_as_a_certificate_has_it() {
        assert_eq!(domain_name("Gomoku.Example.org.").unwrap(), "gomoku.example.org");
        assert_eq!(domain_name("五子棋.example").unwrap(), "xn--dlq532a2pk.example");
        for text in ["", "club", "127.0.0.1", "[::1]", "https://a.example", "a.example:443", "*.example", "a..example"]
        {
            assert!(domain_name(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_domain_moves_the_default_port_to_443() {
        let listen = |flags: &str| Arguments::parse_from(flags.split(' ')).settings.listen.to_string();
        assert_eq!(listen("server"), "0.0.0.0:7878");
        assert_eq!(listen("server --domain a.example"), "[::]:443");
        assert_eq!(listen("server --domain a.example --listen 127.0.0.1:1"), "127.0.0.1:1");
    }
}
