//! The operator's commands. All but `restore` work while the server is running, and none upgrades the database.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use chrono::DateTime;
use gomoku_protocol::Name;

use crate::store::{FORMAT, Failure, Location, Store, Tx};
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
    /// Resign a player's game, shut them out, and hide them from the leaderboards and their events
    Ban { player: i64 },
    /// Lift a ban
    Unban { player: i64 },
    /// Let a newcomer play on a closed server
    Admit { player: i64 },
    /// Delete an account, as its owner can
    Delete { player: i64 },
}

pub async fn run(command: Command, location: &Location) -> Result<()> {
    let store = Store::new(location);
    let report = perform(command, &store, location).await;
    store.close().await;
    match writeln!(io::stdout(), "{}", report?) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

async fn perform(command: Command, store: &Store, location: &Location) -> Result<String> {
    let status = |banned: i64| if banned == 0 { "" } else { "banned" };
    let table = |heading: &str, rows: Vec<String>| [vec![heading.to_owned()], rows].concat().join("\n");
    match command {
        Command::Restore { file } => {
            restore::restore(location, &file).await.with_context(|| format!("cannot restore {}", file.display()))
        }
        Command::Backup { file } => {
            format_of(store, location).await?;
            backups::back_up(store, location, &file)
                .await
                .with_context(|| format!("cannot back up to {}", file.display()))?;
            Ok(format!("Backed up to {}.", file.display()))
        }
        Command::Players => {
            ensure_current(store, location).await?;
            let rows = store.read(|tx| Box::pin(tx.players())).await?.into_iter().map(|row| {
                let status = if row.banned == 0 && row.admitted == 0 { "not admitted" } else { status(row.banned) };
                format!("{}\t{}\t{status}", row.id, row.name)
            });
            Ok(table("player\tname\tstatus", rows.collect()))
        }
        Command::Events => {
            ensure_current(store, location).await?;
            let rows = store.read(|tx| Box::pin(tx.events())).await?.into_iter();
            let rows = rows.map(|row| {
                let expires = row.expires.map(minute).unwrap_or_default();
                format!("{}\t/event/{}\t{}\t{expires}", row.name, row.address, row.organiser_code)
            });
            Ok(table("event\tpage\torganiser’s code\tpublic until (UTC)", rows.collect()))
        }
        Command::DeleteEvent { page } => {
            ensure_current(store, location).await?;
            delete_event(&page, store).await
        }
        Command::Reports => {
            ensure_current(store, location).await?;
            let rows = store.read(|tx| Box::pin(tx.reports())).await?.into_iter().map(|row| {
                let made = minute(row.made);
                let reported = format!("{}\t{}\t{}", row.reported, row.name_then, row.name_now);
                format!("{made}\t{}\t{reported}\t{}\t{}\t{}", row.complaint, row.game, row.reporter, status(row.banned))
            });
            Ok(table("when (UTC)\tcomplaint\tplayer\tname then\tname now\tgame\tby\tstatus", rows.collect()))
        }
        Command::Moderate(ruling) => {
            ensure_current(store, location).await?;
            moderate(&ruling, store).await.map(|()| "Done.".to_owned())
        }
    }
}

fn minute(unix_ms: i64) -> String {
    DateTime::from_timestamp_millis(unix_ms).unwrap_or_default().format("%F %R").to_string()
}

async fn format_of(store: &Store, location: &Location) -> Result<i64> {
    if let Location::Sqlite(file) = location {
        std::fs::metadata(file).with_context(|| format!("cannot open the database {}", file.display()))?;
    }
    let format = store.format().await?;
    ensure!(format > 0, "no Gomoku server has used this database");
    Ok(format)
}

async fn ensure_current(store: &Store, location: &Location) -> Result<()> {
    let is_older = format_of(store, location).await? < FORMAT;
    ensure!(!is_older, "the database is from an older server: start this one once, which upgrades it");
    store.known_format().await.map(drop)
}

async fn moderate(ruling: &Ruling, store: &Store) -> Result<()> {
    use Ruling::{Admit, Ban, Delete, Dismiss, Rename, Unban};
    let (Dismiss { player }
    | Rename { player, .. }
    | Ban { player }
    | Unban { player }
    | Admit { player }
    | Delete { player }) = *ruling;
    let exists = store.read(|tx| Box::pin(tx.has_player(player))).await?;
    ensure!(exists, "there is no player {player}: `gomoku-server players` lists them");
    change(store, async |tx| {
        match ruling {
            Dismiss { .. } => tx.dismiss(player).await?,
            Rename { name, .. } => tx.fix_name(player, &Name::new(name)?).await?,
            Ban { .. } => tx.ban(player, true).await?,
            Unban { .. } => tx.ban(player, false).await?,
            Admit { .. } => tx.admit(player).await?,
            Delete { .. } => tx.delete_account(player).await?,
        }
        Ok(())
    })
    .await
}

async fn delete_event(page: &str, store: &Store) -> Result<String> {
    let path = page.trim().rsplit_once("event/").map_or(page.trim(), |(_, path)| path);
    let address = path.split(['/', '.', '#', '?']).next().unwrap_or_default();
    let events = store.read(|tx| Box::pin(tx.events())).await?;
    let event = events.into_iter().find(|event| event.address == address);
    let event = event.with_context(|| format!("no event has the page {page}: `gomoku-server events` lists them"))?;
    change(store, async |tx| Ok(tx.delete_event(event.id).await?)).await?;
    Ok(format!("Deleted {}.", event.name))
}

/// Does `work` in a transaction of its own, trying again while a node has what it needs.
async fn change(store: &Store, work: impl AsyncFn(&mut Tx) -> Result<()>) -> Result<()> {
    for _ in 0..500 {
        let mut tx = store.begin().await?;
        match work(&mut tx).await {
            Ok(()) => return Ok(tx.commit_as_operator().await?),
            Err(cause) if matches!(cause.downcast_ref(), Some(Failure::Busy)) => tx.roll_back().await?,
            Err(cause) => return Err(cause),
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    bail!("a node has been using that player or event for ten seconds: try again")
}
