//! Starting a node, and stopping it.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use gomoku_protocol::{Address, Link};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing_appender::non_blocking::NonBlockingBuilder;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::db::{Database, FORMAT, Listener, Location};
use crate::node::Node;
use crate::ports::{Ports, public_address};
use crate::services::upgrades;
use crate::settings::Settings;
use crate::web::browser_app;
use crate::writer::Writer;
use crate::{backups, bots, commits, housekeeping, private_files, relay, web};

pub async fn run(settings: Settings, location: &Location) -> Result<()> {
    // Only this crate's own events: libraries log what they are handed, secrets included.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), tracing::Level::INFO);
    // If nobody reads the log, lines are dropped and play goes on.
    let (log, _flush) = NonBlockingBuilder::default().buffered_lines_limit(4096).finish(io::stderr());
    tracing_subscriber::fmt().json().flatten_event(true).with_writer(log).finish().with(ours).init();
    let stop = stop_signal().context("cannot listen for signals")?;
    let ports = Ports::open(&settings)?;
    let local = ports.local_address()?;
    let address = public_address(&settings, local)?;
    if settings.behind_proxy && settings.public_url.is_none() {
        tracing::warn!(%address, "apps cannot sign in through a TLS proxy until its address is given with --public-url");
    }
    let _claim = location.claim()?;
    backups::tidy(location);
    let database = open(location, &settings).await?;
    let (writer, queue) = Writer::new();
    let (to_relay, changes) = mpsc::unbounded_channel();
    let node = Arc::new(Node::new(settings, address, database.key().await?, database, writer, to_relay));

    let mut tasks = JoinSet::new();
    if let Location::Postgres(url) = location {
        let listener = Listener::connect(url).await.context("cannot listen to the database")?;
        tasks.spawn(relay::hear(node.clone(), url.clone(), listener));
        tasks.spawn(relay::tell(node.clone(), changes));
    } else {
        drop(changes);
    }
    tasks.spawn(commits::run(node.clone(), queue));
    node.writer.submit(None, |_| Box::pin(async { Ok(()) })).await??;
    let hub_owner = node.clone();
    tasks.spawn(async move { hub_owner.hub.tell_audiences().await });
    tasks.spawn(housekeeping::run(node.clone()));
    tasks.spawn(bots::run(node.clone(), local));
    if node.settings.keep_backups > 0 {
        tasks.spawn(backups::automatic::run(node.clone(), location.clone()));
    }
    tracing::info!(listen = %local, address = %node.address, database = ?node.db.dialect, "serving");
    // A server whose output is closed or paused can still serve.
    let address = node.address.clone();
    std::thread::spawn(move || greet(local, &address));

    tokio::select! {
        served = ports.serve(&node) => served?,
        () = stop => {}
        Some(ended) = tasks.join_next() => return Err(anyhow!("a part of the server stopped: {ended:?}")),
    }
    tracing::info!("stopping");
    node.health.lock().is_stopping = true;
    let _ = timeout(Duration::from_secs(5), async {
        while node.limits.sockets.len() > 0 {
            node.hub.disconnect_all();
            sleep(Duration::from_millis(20)).await;
        }
    })
    .await;
    tasks.shutdown().await;
    node.db.close().await;
    Ok(())
}

/// Makes the database or brings it up to date, with a backup first if it has anything to lose.
async fn open(location: &Location, settings: &Settings) -> Result<Database> {
    if let Location::Sqlite(file) = location {
        private_files::open(file).with_context(|| format!("cannot open the database {}", file.display()))?;
    }
    let database = Database::new(location);
    let format = database.known_format().await?;
    if format == 0 && settings.keep_backups > 0 {
        backups::automatic::preserve_orphan(location).context("cannot keep the last backup of an earlier database")?;
    } else if (1..FORMAT).contains(&format) {
        database.ensure_no_node_is_running().await.context("cannot upgrade the database")?;
        if settings.keep_backups > 0 {
            let file = backups::path_for(&format!("format-{format}"), location)?;
            let advice = "cannot back up the database before upgrading it (--keep-backups 0 goes without)";
            backups::back_up(&database, location, &file).await.context(advice)?;
            tracing::info!(file = %file.display(), "backed up before upgrading");
        }
    }
    upgrades::migrate(&database).await?;
    // Connections keep what they knew of the old tables.
    database.close().await;
    Ok(database)
}

fn greet(local: SocketAddr, address: &Address) -> Result<()> {
    let link = Link { server: address.clone(), code: None };
    // Light blocks on a terminal's dark background.
    let code = QrCode::new(web::link_to_scan(&link))?;
    let code = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (browser, phone) = if browser_app::is_built_in() {
        (format!("Play in a browser: {address}/play/"), "any phone")
    } else {
        (
            "This build has no browser app. `cargo xtask dist`, in a clone, makes one that has.".to_owned(),
            "a phone that has the app",
        )
    };
    let how = format!("Scan this with {phone}, or enter {} under Online.", address.short());
    let link = link.for_app();
    Ok(writeln!(io::stdout(), "Listening on {local}\nLeaderboard: {address}\n{browser}\n{how}\n{code}\n{link}")?)
}

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
