//! `gomoku-lab`, as a user runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

use gomoku_engine::training::{Diagram, Network, Oracle, Sandbox, Standing};
use gomoku_rules::{Direction, Game, Point, RuleSet, Stone};

use crate::harness::programs::program;

/// Its output if it succeeds, and its complaint if not.
fn lab(dir: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(program("gomoku-lab"));
    // On one thread, the seeds decide the games and the training.
    let output = command.env("RAYON_NUM_THREADS", "1").current_dir(dir).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// A directory that holds our own engine as `./engine`.
fn with_engine() -> tempfile::TempDir {
    let suffix = std::env::consts::EXE_SUFFIX;
    let dir = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::hard_link(program("pbrain-gomoku"), dir.path().join(format!("engine{suffix}"))).unwrap();
    dir
}

#[test]
fn learning_from_nothing_prefers_connected_stones_and_can_be_resumed() {
    let dir = tempfile::tempdir().unwrap();
    let command = "learn --dir run --games 150,150 --nodes 300 --epochs 10";
    assert!(lab(dir.path(), command).unwrap().contains("generation 2"));
    assert!(!lab(dir.path(), command).unwrap().contains("generation 2"));

    assert_prefers_connected_stones(&dir.path().join("run/network-2.bin"));
}

#[test]
fn practice_teaches_a_network_that_has_hardly_played_and_can_be_resumed() {
    let dir = tempfile::tempdir().unwrap();
    let command = "learn --dir run --games 8 --nodes 50 --epochs 1 --practice 60000 --visits 8 --tuning-games 2";
    assert!(lab(dir.path(), command).unwrap().contains("positions; on new ones"));
    assert_prefers_connected_stones(&dir.path().join("run/practised.bin"));
    assert!(dir.path().join("run/margins.json").exists());
    assert!(!lab(dir.path(), command).unwrap().contains("positions; on new ones"));
}

#[test]
#[ignore = "needs PyTorch: run `cargo xtask test teacher`"]
fn a_teacher_passes_on_what_it_has_learnt_and_can_be_resumed() {
    let python = std::env::var("GOMOKU_PYTHON")
        .expect("NOT RUN: this needs PyTorch. `cargo xtask test teacher` installs it and sets GOMOKU_PYTHON");
    let dir = tempfile::tempdir().unwrap();
    let sizes = "--blocks 1 --width 16 --batch 32 --memory 5000 --visits 4 --tuning-games 2 --tuning-nodes 100";
    let command =
        format!("teach --dir run --python {python} --warm-up 300 --teacher-seconds 1 --pupil-seconds 0 {sizes}");
    lab(dir.path(), &command).unwrap();
    assert_prefers_connected_stones(&dir.path().join("run/network.bin"));
    assert!(dir.path().join("run/margins.json").exists());
    // With the network made, no teacher is needed.
    lab(dir.path(), "teach --dir run --python ./absent").unwrap();
}

fn assert_prefers_connected_stones(file: &Path) {
    let network = Network::from_bytes(&fs::read(file).unwrap()).unwrap();
    // Black has three stones together, and White's are in the corners.
    let connected = ["h8 a1 i8 o1 h9 a15", "e11 a1 f11 o1 e10 o15"].map(|moves| {
        let game = Game::parse(RuleSet::ExactFive, moves).unwrap();
        let is_connected = |point: Point| {
            let steps =
                Direction::ALL.into_iter().flat_map(|line| (-4..=4).filter_map(move |far| point.step(line, far)));
            steps.map(|other| game.board().get(other)).any(|stone| stone == Some(Stone::Black))
        };
        let mut sandbox = Sandbox::from(Diagram::from(&game));
        assert_eq!(sandbox.survey(), Standing::Open);
        Oracle::new(&network).ask(&sandbox).1.take(5).filter(|(point, _)| is_connected(*point)).count()
    });
    // By chance, three of the ten would share a five with Black.
    assert!(connected.iter().sum::<usize>() >= 7, "{connected:?}");
}

#[test]
fn a_match_plays_both_colours_from_each_start() {
    let dir = with_engine();
    fs::write(dir.path().join("starts.txt"), "\u{feff}h8 i9 j9\r\n\r\nh8 h9 g7 f6\r\n").unwrap();
    let command = "match ./engine ./engine --rule renju --games 4 --nodes 500 --time-ms 5000 --starts starts.txt";
    let report = lab(dir.path(), &format!("{command} --log log.tsv")).unwrap();
    assert!(report.contains("Elo") && report.contains("mean think time"), "{report}");

    let log = fs::read_to_string(dir.path().join("log.tsv")).unwrap();
    let expected = [("black", "h8 i9 j9"), ("white", "h8 i9 j9"), ("black", "h8 h9 g7 f6"), ("white", "h8 h9 g7 f6")];
    assert_eq!(log.lines().count(), expected.len());
    for (line, (colour, start)) in log.lines().zip(expected) {
        let fields: Vec<_> = line.split('\t').collect();
        assert!(fields[0] == colour && fields[2].starts_with(start), "{line}");
        let winner = Game::parse(RuleSet::Renju, fields[2]).unwrap().outcome().and_then(gomoku_rules::Outcome::winner);
        let points = winner.map_or("0.5", |side| if format!("{side:?}").to_lowercase() == colour { "1" } else { "0" });
        assert_eq!(fields[1], points, "{line}");
    }
}

#[test]
fn bad_input_is_named() {
    let dir = with_engine();
    fs::write(dir.path().join("bad.txt"), "h8 i9\nh8 h8\n").unwrap();
    for (command, cause) in [
        ("match ./engine ./engine --starts bad.txt", "bad.txt, line 2"),
        ("match ./engine ./absent --games 2", "cannot start ./absent"),
        ("train bad.txt --epochs 1 --out net", "bad.txt, line 1"),
        ("teach --dir run --python ./absent", "cannot start ./absent"),
        ("teach --dir run --python false --batch 2", "the teacher has stopped"),
        ("selfplay --network bad.txt --games 1 --nodes 1 --out games", "not a network file"),
    ] {
        let complaint = lab(dir.path(), command).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn the_ladder_reports_each_step() {
    let report = lab(Path::new("."), "levels --games 4 --from 2 --to 3").unwrap();
    assert!(report.starts_with("level 2 against 1: +") && report.contains("\nlevel 3 against 2: +"), "{report}");
}

#[test]
fn the_book_covers_each_opening_under_both_rule_sets() {
    let dir = tempfile::tempdir().unwrap();
    assert!(lab(dir.path(), "book --out missing/book.tsv").unwrap_err().contains("cannot write missing/book.tsv"));
    lab(dir.path(), "book --nodes 100 --starts 2 --out book.tsv").unwrap();
    let book = std::fs::read_to_string(dir.path().join("book.tsv")).unwrap();
    let stones = |line: &&str| line.split('\t').nth(1).unwrap().split(' ').count();
    assert_eq!(book.lines().skip(1).filter(|line| stones(line) == 3).count(), 2 * 26 + 2);
}
