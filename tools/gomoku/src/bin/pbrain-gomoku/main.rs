//! The engine behind the Gomocup protocol, for Piskvork, c-gomoku-cli and `gomoku-lab match`.

mod session;
mod settings;
mod stones;

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use session::Session;

/// How long a search may run on after `END`: enough for a script that sends all its commands at
/// once to get proper moves, and less than managers wait before they kill an engine.
const GRACE: Duration = Duration::from_millis(500);

static STOP: AtomicBool = AtomicBool::new(false);

fn main() -> io::Result<()> {
    let (sender, commands) = mpsc::channel();
    // Input has its own thread, so that `END` is seen during a search.
    thread::spawn(move || {
        for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line).trim().to_owned();
            if line.eq_ignore_ascii_case("END") {
                drop(sender);
                thread::sleep(GRACE);
                STOP.store(true, Ordering::Relaxed);
                return;
            }
            if !line.is_empty() && sender.send(line).is_err() {
                return;
            }
        }
    });
    let (mut session, mut commands) = (Session::new(&STOP), commands.into_iter());
    while let Some(line) = commands.next() {
        if let Some(answer) = session.answer(&line, &mut commands) {
            writeln!(io::stdout(), "{answer}")?;
        }
    }
    Ok(())
}
