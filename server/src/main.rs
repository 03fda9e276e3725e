//! The server for online play. The database owns the games, and a node owns only sockets.
//! `docs/server.md` is the operator's manual.

mod admin;
mod backups;
mod bots;
mod clock;
mod commits;
mod crowd;
mod db;
mod gate;
mod group;
mod health;
mod housekeeping;
mod hub;
mod ids;
mod json;
mod limits;
mod metrics;
mod node;
mod ports;
mod private_files;
mod random;
mod reach;
mod referee;
mod relay;
mod restore;
mod serve;
mod services;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod topics;
mod watched;
mod web;
mod words;
mod writer;

use anyhow::{Result, bail};
use clap::Parser;

#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The Gomoku server. With no command, it serves.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A file as `sqlite://PATH`, or `postgres://USER:PASSWORD@HOST/NAME` for several nodes
    #[arg(long, env = "GOMOKU_DATABASE_URL", global = true, default_value = "sqlite://gomoku.db")]
    #[arg(value_name = "URL", hide_env_values = true)]
    database_url: String,
    #[command(flatten)]
    settings: settings::Settings,
    #[command(subcommand)]
    command: Option<admin::Command>,
}

#[tokio::main]
async fn main() -> std::process::ExitCode {
    let Err(error) = run(Arguments::parse()).await else { return std::process::ExitCode::SUCCESS };
    eprintln!("gomoku-server: {error:#}");
    std::process::ExitCode::FAILURE
}

async fn run(arguments: Arguments) -> Result<()> {
    let location = db::Location::parse(&arguments.database_url)?;
    let Some(command) = arguments.command else { return serve::run(arguments.settings, &location).await };
    // Dropping a command removes its unfinished files, which dying of the signal would leave.
    let stop = serve::stop_signal()?;
    tokio::select! {
        result = admin::run(command, &location) => result,
        () = stop => bail!("interrupted"),
    }
}
