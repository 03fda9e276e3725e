//! `gomoku backup` and `gomoku restore`, through the real command.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::harness::frozen::Release;
use crate::harness::programs::{program, workspace};

/// What it printed, or else what it complained of.
fn gomoku(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(program("gomoku"));
    let output = command.current_dir(folder).env("LC_ALL", "en_GB.UTF-8").args(line.split(' ')).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(errors) }
}

#[test]
fn the_last_releases_folder_goes_through_a_backup_whole_and_only_once() {
    let old = Release("0.2.0").data_folder();
    let here = tempfile::tempdir().unwrap();
    let run = |line: &str| gomoku(here.path(), line);
    run(&format!("backup all.gomoku --data-dir {}", old.path().display())).unwrap();
    let backup = fs::read_to_string(here.path().join("all.gomoku")).unwrap();
    assert!(!backup.contains(fs::read_to_string(old.path().join("key")).unwrap().trim()));

    let said = run("--data-dir new restore all.gomoku").unwrap();
    assert!(said.starts_with("Added from the backup\n1 player, ") && said.contains("1 collection"), "{said}");
    assert_eq!(run("restore all.gomoku --data-dir new").unwrap(), "Nothing new to add\n");
    for shelf in ["games", "studies", "collections", "homework", "log"] {
        let [before, after] = [old.path(), &here.path().join("new")].map(|folder| {
            let files = fs::read_dir(folder.join(shelf)).unwrap().map(Result::unwrap);
            files.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect::<BTreeMap<_, _>>()
        });
        assert!(!before.is_empty() && before == after, "{shelf}");
    }
    run("backup all.gomoku --data-dir new").unwrap();
}

#[test]
fn a_mistake_is_named_and_costs_nothing() {
    let here = tempfile::tempdir().unwrap();
    let run = |line: &str| gomoku(here.path(), line);
    let backup = fs::read(workspace().join("tests/frozen/0.3.0/files/backup-1.gomoku")).unwrap();
    fs::write(here.path().join("half.gomoku"), &backup[..backup.len() / 2]).unwrap();
    fs::write(here.path().join("essay.txt"), "My essay").unwrap();
    fs::create_dir(here.path().join("data")).unwrap();
    for (line, cause) in [
        ("restore half.gomoku --data-dir typo", "The end of that backup is missing"),
        ("restore essay.txt --data-dir typo", "is not a Gomoku backup"),
        ("restore missing.gomoku --data-dir typo", "cannot read missing.gomoku"),
        ("backup half.gomoku --data-dir typo", "nothing has been saved in typo"),
        ("backup essay.txt --data-dir data", "essay.txt is not a backup"),
        ("backup nowhere/all.gomoku --data-dir data", "cannot write nowhere/all.gomoku"),
    ] {
        let complaint = run(line).unwrap_err();
        assert!(complaint.contains(cause), "{line}: {complaint}");
    }
    assert_eq!(fs::read_to_string(here.path().join("essay.txt")).unwrap(), "My essay");
    assert!(!here.path().join("typo").exists());
}
