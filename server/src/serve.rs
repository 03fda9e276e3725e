//! Starting a node, accepting connections, and stopping.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use axum::{Extension, Router};
use gomoku_protocol::{Address, Link, is_private};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing_appender::non_blocking::NonBlockingBuilder;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::db::{Database, FORMAT, Listener, Location};
use crate::node::Node;
use crate::services::upgrades;
use crate::settings::Settings;
use crate::web::browser_app::{self, Download};
use crate::writer::Writer;
use crate::{backups, commits, housekeeping, private_files, relay, web};

/// The longest that a connection may last without becoming a WebSocket.
const REQUEST_LIFE: Duration = Duration::from_secs(20);
/// Unless it is sending the browser app.
const DOWNLOAD_LIFE: Duration = Duration::from_mins(10);

pub async fn run(settings: Settings, location: &Location) -> Result<()> {
    // Only this crate's own events: libraries log what they are handed, secrets included.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), tracing::Level::INFO);
    // If nobody reads the log, lines are dropped and play goes on.
    let (log, _flush) = NonBlockingBuilder::default().buffered_lines_limit(4096).finish(io::stderr());
    tracing_subscriber::fmt().json().flatten_event(true).with_writer(log).finish().with(ours).init();
    let stop = stop_signal().context("cannot listen for signals")?;
    let listener = bind(settings.listen).with_context(|| format!("cannot listen on {}", settings.listen))?;
    let local = listener.local_addr()?;
    let address = settings.public_url.clone().map_or_else(|| own_address(local), Ok)?;
    if settings.behind_proxy && settings.public_url.is_none() {
        tracing::warn!(%address, "apps cannot sign in through a TLS proxy until its address is given with --public-url");
    }
    let _claim = location.claim()?;
    backups::tidy(location);
    let database = open(location, &settings).await?;
    let ((writer, queue), (to_relay, changes)) = (Writer::new(), mpsc::unbounded_channel());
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
    if node.settings.keep_backups > 0 {
        tasks.spawn(backups::automatic::run(node.clone(), location.clone()));
    }
    tracing::info!(listen = %local, address = %node.address, database = ?node.db.dialect, "serving");
    // A server whose output is closed or paused can still serve.
    let address = node.address.clone();
    std::thread::spawn(move || greet(local, &address));

    tokio::select! {
        () = accept(&node, listener) => {}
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

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // Everyone comes back at once after a restart.
    socket.listen(4096)
}

/// Where a phone on the same network would find this computer.
fn own_address(mut local: SocketAddr) -> Result<Address> {
    if local.ip().is_unspecified() {
        let ips = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
        // Home and school networks are most often 192.168, and a computer's virtual ones 172.
        let likelihood = |ip: &IpAddr| match ip {
            IpAddr::V4(v4) if v4.is_private() => [172, 10, 192].iter().position(|&first| first == v4.octets()[0]),
            _ => None,
        };
        let best = ips.filter(|ip| ip.is_ipv4() && is_private(*ip)).max_by_key(likelihood);
        local.set_ip(best.unwrap_or(IpAddr::from([127, 0, 0, 1])));
    }
    format!("http://{local}").parse().context("on a public address, put a TLS proxy in front and give --public-url")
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

async fn accept(node: &Arc<Node>, listener: TcpListener) {
    let routes = web::routes(node.clone());
    loop {
        let Ok((stream, peer)) = listener.accept().await.inspect_err(|cause| tracing::error!(%cause, "cannot accept"))
        else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(mut pass) = node.limits.request(peer.ip().into()) else { continue };
        let _ = stream.set_nodelay(true);
        let download = Download::default();
        let routes =
            Router::new().fallback_service(routes.clone()).layer((Extension(peer), Extension(download.clone())));
        let service = TowerToHyperService::new(routes);
        tokio::spawn(async move {
            if !matches!(pass.first(timeout(REQUEST_LIFE / 2, stream.peek(&mut [0]))).await, Some(Ok(_))) {
                return;
            }
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(REQUEST_LIFE / 2).max_buf_size(16 << 10);
            let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            if timeout(REQUEST_LIFE, &mut connection).await.is_err() && download.has_begun() {
                let _ = timeout(DOWNLOAD_LIFE, connection).await;
            }
            drop(pass);
        });
    }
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
