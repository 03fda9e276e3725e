//! Starting the program that plays as this server's bots, and starting it again if it stops.
//!
//! The bots are clients of the protocol, so the server needs no engine. `docs/bots.md` describes them.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::node::Node;
use crate::services::quick_match;

const FIRST_RETRY: Duration = Duration::from_millis(250);
/// A program that keeps failing is tried no less often than this. One that has run for this long is not failing.
const LAST_RETRY: Duration = Duration::from_mins(1);

/// Runs for as long as the server does. `listening` is where the server takes connections.
pub async fn run(node: Arc<Node>, listening: SocketAddr) {
    if let Some(program) = node.bot_program.clone() {
        until_needed(&node).await;
        let server = own_computer(listening);
        // The thread ends with the process, and the bots' input ends with that.
        thread::spawn(move || supervise(&program, server, &node));
    } else if node.settings.bots.count > 0 {
        tracing::info!("there are no bots, because the program `gomoku` is not beside this one");
    }
    std::future::pending::<()>().await;
}

/// A server on which nobody waits for a stranger, such as a school's, never pays for bots.
async fn until_needed(node: &Node) {
    // If the database cannot say, a bot may have a game.
    while !node.db.browse(|tx| Box::pin(quick_match::are_bots_needed(tx))).await.unwrap_or(true) {
        node.somebody_seeks.notified().await;
        sleep(Duration::from_millis(node.terms.bot_wait_ms as u64 / 2)).await;
    }
}

/// A socket for every address takes IPv4 even if it is IPv6, and some computers have no `::1`.
fn own_computer(mut listening: SocketAddr) -> SocketAddr {
    if listening.ip().is_unspecified() {
        listening.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    listening
}

fn supervise(program: &Path, server: SocketAddr, node: &Node) {
    let mut pause = FIRST_RETRY;
    loop {
        let began = Instant::now();
        match run_program(program, server, node) {
            Ok(status) => tracing::warn!(%status, "the bots have stopped"),
            Err(cause) => tracing::error!(%cause, program = %program.display(), "cannot run the bots"),
        }
        if began.elapsed() >= LAST_RETRY {
            pause = FIRST_RETRY;
        }
        thread::sleep(pause);
        pause = LAST_RETRY.min(2 * pause);
    }
}

fn run_program(program: &Path, server: SocketAddr, node: &Node) -> io::Result<ExitStatus> {
    let settings = node.settings.bots;
    let mut child = Command::new(program)
        .args(["bots", "--connect", &server.to_string()])
        .args(["--count", &settings.count.to_string()])
        .args(["--share", &settings.share.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    tracing::info!(process = child.id(), count = settings.count, share = settings.share, "the bots have started");
    // Waiting would close the input, at which the bots stop. So it is held here.
    let mut input = child.stdin.take().expect("it was piped");
    let told = writeln!(input, "{}", node.bot_token().expose());
    let status = child.wait()?;
    told.map(|()| status)
}
