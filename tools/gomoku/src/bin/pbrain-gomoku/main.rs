//! The engine behind the Gomocup protocol, for Piskvork, c-gomoku-cli and `gomoku-lab match`.

mod session;
mod settings;
mod stones;
mod swap2;

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use session::Session;

/// An `END` that follows the last command this closely comes from a script that sends everything at once.
const SCRIPT_GAP: Duration = Duration::from_millis(5);
/// How long such a script's commands may take after that. Managers wait longer before they kill an engine.
const GRACE: Duration = Duration::from_millis(500);

/// Ends any search, and all output.
static STOP: AtomicBool = AtomicBool::new(false);

fn main() -> io::Result<()> {
    let (sender, commands) = mpsc::channel();
    // Input has its own thread, so that `END` is seen during a search.
    thread::spawn(move || {
        let mut last_command = Instant::now();
        for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned();
            if line.eq_ignore_ascii_case("END") {
                drop(sender);
                if last_command.elapsed() < SCRIPT_GAP {
                    thread::sleep(GRACE);
                }
                STOP.store(true, Ordering::Relaxed);
                return;
            }
            last_command = Instant::now();
            if !line.is_empty() && sender.send(line).is_err() {
                return;
            }
        }
    });
    let (mut session, mut commands) = (Session::new(&STOP), commands.into_iter());
    while let Some(line) = commands.next() {
        let answer = session.answer(&line, &mut commands);
        if STOP.load(Ordering::Relaxed) {
            break;
        }
        answer.map_or(Ok(()), |answer| writeln!(io::stdout(), "{answer}"))?;
    }
    Ok(())
}
