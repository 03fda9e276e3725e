//! Times the upgrade, a start, an attempt and a backup, for a newcomer, a veteran and a teacher:
//! `cargo bench -p gomoku-runtime --bench keeping`.

mod driving;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use chrono::{Days, NaiveDate};
use driving::{Result, act, press, start};
use gomoku_app::Action;
use gomoku_app::frame::Cue;
use gomoku_coach::problems::{self, Entry};
use serde_json::{Value, json};

const CHILD: &str = "GOMOKU_BENCH_DIR";
const RUNS: usize = 21;
const PROBLEMS_IN_A_SET: usize = 10;

/// The coach's file of the last release, after this many days of five games and 27 problems, or else of ten problems.
fn player(days: usize) -> Value {
    let day = |number: usize| NaiveDate::default() + Days::new(17_000 + number as u64);
    let all = problems::all();
    let attempt = |it: usize| {
        let problem = &all[it % all.len()];
        json!({"problem": problem.id, "day": day(it / 27), "clean": !it.is_multiple_of(4), "rating": 800 + it % 900})
    };
    let game = |it: usize| json!({"game": it + 1, "level": 1 + it % 10, "colour": "black", "won": it.is_multiple_of(2), "aided": false});
    json!({
        "version": 3,
        "attempts": (0..(27 * days).max(10)).map(attempt).collect::<Value>(),
        "games": (0..5 * days).map(game).collect::<Value>(),
        "dailies": (0..days).map(day).collect::<Vec<_>>(),
        "solved": all.iter().take(27 * days).map(|entry| entry.id).collect::<Vec<_>>(),
    })
}

fn teacher(sets: usize, pupils: usize) -> String {
    let homework = |id: usize| {
        let entries = &problems::all()[id..][..PROBLEMS_IN_A_SET];
        let marks: Value = entries.iter().map(|entry| (entry.id.to_string(), "first_time")).collect();
        let result = |pupil| json!({"set": id, "sender": pupil, "name": format!("Pupil {pupil}"), "marks": marks});
        let problems: Vec<_> = entries.iter().filter_map(Entry::problem).collect();
        let set = json!({"id": id, "title": format!("Week {id}"), "problems": problems});
        let handed_in: Value = (0..pupils).map(result).collect();
        json!({"set": set, "is_own": true, "received": 0, "marks": {}, "handed_in": handed_in}).to_string()
    };
    format!(r#"{{"version":3,"homework":[{}]}}"#, (1..=sets).map(homework).collect::<Vec<_>>().join(","))
}

fn main() -> Result {
    if let Some(dir) = env::var_os(CHILD) {
        return time_once(Path::new(&dir));
    }
    for (who, coach) in [
        ("ten attempts", player(0).to_string()),
        ("ten years", player(3653).to_string()),
        ("400 sets of 300 pupils", teacher(400, 300)),
    ] {
        println!("{who}, {:.1} MB in the last release's file", coach.len() as f64 / 1e6);
        let dir = tempfile::tempdir()?;
        fs::write(dir.path().join("coach.json"), coach)?;
        let began = Instant::now();
        start(dir.path())?;
        println!("  the upgrade: {:.2?}", began.elapsed());
        time_often(dir.path())?;
        time_backup(dir.path())?;
    }
    Ok(())
}

/// In a new process each time, so that nothing is already parsed.
fn time_often(dir: &Path) -> Result {
    let mut times = [const { Vec::new() }; 4];
    for run in 0..RUNS {
        let output = Command::new(env::current_exe()?).env(CHILD, dir).arg(run.to_string()).output()?;
        if !output.status.success() {
            return Err(String::from_utf8(output.stderr)?.into());
        }
        for (times, micros) in times.iter_mut().zip(String::from_utf8(output.stdout)?.split_whitespace()) {
            times.push(Duration::from_micros(micros.parse()?));
        }
    }
    let steps = ["start to first frame", "opening the homework", "an attempt's frame", "that attempt on the disk"];
    for (what, mut times) in steps.into_iter().zip(times) {
        times.sort();
        println!("  {what}: median {:.2?}, worst {:.2?} of {RUNS}", times[RUNS / 2], times[RUNS - 1]);
    }
    Ok(())
}

fn time_once(dir: &Path) -> Result {
    let run: usize = env::args().nth(1).ok_or("no number")?.parse()?;
    let began = Instant::now();
    let (runtime, _) = start(dir)?;
    println!("{}", began.elapsed().as_micros());

    let began = Instant::now();
    act(&runtime, Action::Reopen { route: "/homework".to_owned() })?;
    println!("{}", began.elapsed().as_micros());
    drop(runtime);

    let (runtime, _) = start(dir)?;
    let frame = act(&runtime, Action::Reopen { route: format!("/problem/rated/{}", problems::all()[100 + run].id) })?;
    let began = Instant::now();
    press(&runtime, &frame, "Show answer")?;
    println!("{}", began.elapsed().as_micros());
    runtime.shutdown();
    println!("{}", began.elapsed().as_micros());
    Ok(())
}

fn time_backup(dir: &Path) -> Result {
    let (runtime, _) = start(dir)?;
    let began = Instant::now();
    let cue = act(&runtime, Action::BackUp)?.cues.pop().map(|numbered| numbered.cue);
    let Some(Cue::ShareFile { contents, .. }) = cue else { return Err("no backup".into()) };
    println!("  a backup of {:.1} MB: {:.2?}", contents.len() as f64 / 1e6, began.elapsed());

    let new = tempfile::tempdir()?;
    let (runtime, _) = start(new.path())?;
    let began = Instant::now();
    act(&runtime, Action::Restore { contents: contents.into() })?;
    println!("  opening it on a new device: {:.2?}", began.elapsed());
    Ok(())
}
