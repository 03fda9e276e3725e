//! Times start-up and the history over 10,000 saved games, and watches an idle app:
//! `cargo bench -p gomoku-runtime`.

mod driving;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use driving::{Result, act, next, press, start};
use gomoku_app::Action;
use gomoku_app::frame::Screen;

const GAME: &str = r#"{"version":1,"started":"2026-12-24T09:30:00Z","rule":"renju","moves":"h8 i8 g6 i7 i9 g7 h5 j9 k7 h7 f7 i4 i6 h10 e6 i10 g10 i11 f6 h6 c6 d6 e8 d9","opponent":{"kind":"friend"},"near":"black","earlier":{"near":0,"far":0}}"#;
const CHILD: &str = "GOMOKU_BENCH_DIR";

fn main() -> Result {
    if let Some(dir) = env::var_os(CHILD) {
        return time_once(Path::new(&dir));
    }
    for games in [1, 10_000] {
        let dir = tempfile::tempdir()?;
        fs::create_dir(dir.path().join("games"))?;
        fs::write(dir.path().join("progress.json"), r#"{"version":1,"current":1}"#)?;
        (1..=games).try_for_each(|id| fs::write(dir.path().join(format!("games/{id}.json")), GAME))?;
        // A new process each time, so that nothing is already parsed or paged in.
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..41 {
            let output = Command::new(env::current_exe()?).env(CHILD, dir.path()).output()?;
            for (times, micros) in times.iter_mut().zip(String::from_utf8(output.stdout)?.split_whitespace()) {
                times.push(Duration::from_micros(micros.parse()?));
            }
        }
        for (what, mut times) in ["start to first frame", "opening the history"].into_iter().zip(times) {
            times.sort();
            println!("{what} with {games} saved: median {:.2?}, worst {:.2?} of 41", times[20], times[40]);
        }
    }
    watch_idle()
}

fn time_once(dir: &Path) -> Result {
    let began = Instant::now();
    let (runtime, _) = start(dir)?;
    let started = began.elapsed();
    act(&runtime, Action::Reopen { route: "/history".to_owned() })?;
    println!("{} {}", started.as_micros(), began.elapsed().saturating_sub(started).as_micros());
    Ok(())
}

/// Leaves a game against the computer on the player's turn, and reads the scheduler's accounts.
fn watch_idle() -> Result {
    if !cfg!(target_os = "linux") {
        println!("idle CPU: not measured, because that needs Linux's /proc");
        return Ok(());
    }
    let dir = tempfile::tempdir()?;
    let (runtime, frame) = start(dir.path())?;
    let setup = press(&runtime, &frame, "Computer")?;
    let Screen::Board { board } = press(&runtime, &setup, "Start game")?.screen else { return Err("no board".into()) };
    act(&runtime, Action::Press { command: board.points[112].command.clone().ok_or("not the player's turn")? })?;
    next(&runtime)?;
    thread::sleep(Duration::from_secs(1));
    let before = core_nanoseconds()?;
    thread::sleep(Duration::from_secs(5));
    println!("CPU time of the core's threads in 5 idle seconds: {} ns", core_nanoseconds()? - before);
    Ok(())
}

fn core_nanoseconds() -> Result<u64> {
    let mut total = 0;
    for task in fs::read_dir("/proc/self/task")? {
        let task = task?.path();
        if !task.ends_with(std::process::id().to_string()) {
            total +=
                fs::read_to_string(task.join("schedstat"))?.split(' ').next().ok_or("no figure")?.parse::<u64>()?;
        }
    }
    Ok(total)
}
