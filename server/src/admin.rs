//! The operator's commands. All but `restore` work while the server is running, and none upgrades the database.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use chrono::DateTime;
use gomoku_protocol::Name;

use crate::db::reports::Report;
use crate::db::{self, Database, FORMAT, Failure, Location, Tx};
use crate::ids::PlayerId;
use crate::services::{accounts, events, moderation, names};
use crate::{backups, restore};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a consistent copy of the database to a new file
    Backup { file: PathBuf },
    /// Put a backup in the database's place, and keep what it replaces. Stop the server first
    Restore { file: PathBuf },
    /// List the accounts
    Players,
    /// List the events, with the code that makes someone an organiser of each
    Events,
    /// Delete an event, with its players' names, its results and its page
    DeleteEvent {
        /// Its page, as `events` lists it, or a link to it
        page: String,
    },
    /// List what players have reported, the newest first
    Reports,
    #[command(flatten)]
    Moderate(Ruling),
}

#[derive(clap::Subcommand)]
pub enum Ruling {
    /// Remove the reports against a player
    Dismiss { player: i64 },
    /// Change a player's name, in their events too. They then have to keep it for 30 days
    Rename { player: i64, name: String },
    /// Resign a player's games, shut them out, and hide them from the leaderboards and their events
    Ban { player: i64 },
    /// Lift a ban
    Unban { player: i64 },
    /// Let a newcomer play on a closed server
    Admit { player: i64 },
    /// Delete an account, as its owner can
    Delete { player: i64 },
}

pub async fn run(command: Command, location: &Location) -> Result<()> {
    let database = Database::new(location);
    let report = perform(command, &database, location).await;
    database.close().await;
    match writeln!(io::stdout(), "{}", report?) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

async fn perform(command: Command, database: &Database, location: &Location) -> Result<String> {
    let status = |is_banned: bool| if is_banned { "banned" } else { "" };
    let table = |heading: &str, rows: Vec<String>| [vec![heading.to_owned()], rows].concat().join("\n");
    match command {
        Command::Restore { file } => {
            restore::restore(location, &file).await.with_context(|| format!("cannot restore {}", file.display()))
        }
        Command::Backup { file } => {
            format_of(database, location).await?;
            backups::back_up(database, location, &file)
                .await
                .with_context(|| format!("cannot back up to {}", file.display()))?;
            Ok(format!("Backed up to {}.", file.display()))
        }
        Command::Players => {
            ensure_current(database, location).await?;
            let rows = database.read(|tx| Box::pin(db::players::list(tx))).await?.into_iter().map(|row| {
                let status = if !row.is_banned && !row.is_admitted { "not admitted" } else { status(row.is_banned) };
                format!("{}\t{}\t{status}", row.id, row.name)
            });
            Ok(table("player\tname\tstatus", rows.collect()))
        }
        Command::Events => {
            ensure_current(database, location).await?;
            let rows = database.read(|tx| Box::pin(db::events::list(tx))).await?.into_iter();
            let rows = rows.map(|row| {
                let expires = row.expires.map(minute).unwrap_or_default();
                format!("{}\t/event/{}\t{}\t{expires}", row.name, row.address, row.organiser_code)
            });
            Ok(table("event\tpage\torganiser’s code\tpublic until (UTC)", rows.collect()))
        }
        Command::DeleteEvent { page } => {
            ensure_current(database, location).await?;
            delete_event(&page, database).await
        }
        Command::Reports => {
            ensure_current(database, location).await?;
            let rows = database.read(|tx| Box::pin(db::reports::list(tx))).await?.into_iter().map(|row| {
                let Report { game, reporter, complaint, reported, name, made } = row.report;
                let reported = format!("{reported}\t{name}\t{}", row.name_now);
                format!("{}\t{complaint}\t{reported}\t{game}\t{reporter}\t{}", minute(made), status(row.is_banned))
            });
            Ok(table("when (UTC)\tcomplaint\tplayer\tname then\tname now\tgame\tby\tstatus", rows.collect()))
        }
        Command::Moderate(ruling) => {
            ensure_current(database, location).await?;
            moderate(&ruling, database).await.map(|()| "Done.".to_owned())
        }
    }
}

fn minute(unix_ms: i64) -> String {
    DateTime::from_timestamp_millis(unix_ms).unwrap_or_default().format("%F %R").to_string()
}

async fn format_of(database: &Database, location: &Location) -> Result<i64> {
    if let Location::Sqlite(file) = location {
        std::fs::metadata(file).with_context(|| format!("cannot open the database {}", file.display()))?;
    }
    let format = database.format().await?;
    ensure!(format > 0, "no Gomoku server has used this database");
    Ok(format)
}

async fn ensure_current(database: &Database, location: &Location) -> Result<()> {
    let is_older = format_of(database, location).await? < FORMAT;
    ensure!(!is_older, "the database is from an older server: start this one once, which upgrades it");
    database.known_format().await.map(drop)
}

async fn moderate(ruling: &Ruling, database: &Database) -> Result<()> {
    use Ruling::{Admit, Ban, Delete, Dismiss, Rename, Unban};
    let (Dismiss { player }
    | Rename { player, .. }
    | Ban { player }
    | Unban { player }
    | Admit { player }
    | Delete { player }) = *ruling;
    let player = PlayerId(player);
    let exists = database.read(|tx| Box::pin(db::players::is_listed(tx, player))).await?;
    ensure!(exists, "there is no player {player}: `gomoku-server players` lists them");
    change(database, async |tx| {
        match ruling {
            Dismiss { .. } => db::reports::remove_against(tx, player).await?,
            Rename { name, .. } => names::fix(tx, player, &Name::new(name)?).await?,
            Ban { .. } => moderation::set_banned(tx, player, true).await?,
            Unban { .. } => moderation::set_banned(tx, player, false).await?,
            Admit { .. } => moderation::admit(tx, player).await?,
            Delete { .. } => accounts::delete(tx, player).await?,
        }
        Ok(())
    })
    .await
}

async fn delete_event(page: &str, database: &Database) -> Result<String> {
    let path = page.trim().rsplit_once("event/").map_or(page.trim(), |(_, path)| path);
    let address = path.split(['/', '.', '#', '?']).next().unwrap_or_default();
    let events = database.read(|tx| Box::pin(db::events::list(tx))).await?;
    let event = events.into_iter().find(|event| event.address == address);
    let event = event.with_context(|| format!("no event has the page {page}: `gomoku-server events` lists them"))?;
    change(database, async |tx| Ok(events::delete(tx, event.id).await?)).await?;
    Ok(format!("Deleted {}.", event.name))
}

/// Does `work` in a transaction of its own, trying again while a node has what it needs.
async fn change(database: &Database, work: impl AsyncFn(&mut Tx) -> Result<()>) -> Result<()> {
    for _ in 0..500 {
        let mut tx = database.begin().await?;
        match work(&mut tx).await {
            Ok(()) => return Ok(tx.commit_as_operator().await?),
            Err(cause) if matches!(cause.downcast_ref(), Some(Failure::Busy)) => tx.roll_back().await?,
            Err(cause) => return Err(cause),
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    bail!("a node has been using that player or event for ten seconds: try again")
}
