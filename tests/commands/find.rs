//! `gomoku find`, through the real command.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::harness::programs::program;

#[test]
fn it_prints_a_line_for_each_game_and_tells_standard_error_of_a_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let games = "(;PB[Ann\nLee]RE[B+];B[hh];W[hg];B[ig];W[aa])(;B[hh];W[hh])(;B[hh];W[ig])(;B[gi];W[gh];B[hh])(;AB[hh][gg]AW[hg])";
    fs::write(folder.path().join("club.sgf"), games).unwrap();
    let find = |arguments: &[&str]| {
        let output = Command::new(program("gomoku"))
            .current_dir(&folder)
            .args(["find", "club.sgf"])
            .args(arguments)
            .output()
            .unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.success(), out, errors)
    };
    let (is_ok, out, errors) = find(&["h8 h9 i9"]);
    assert_eq!((is_ok, &*out), (true, "1\tAnn Lee\t\t1-0\t\t\th8 h9 i9 a15\n4\t\t\t*\t\t\tg7 g8 h8\n5\t\t\t*\t\t\t\n"));
    assert!(errors.contains("left out 1 game") && errors.contains("game 2: move 2 (h8) is on a stone"), "{errors}");
    let lines: Vec<Value> =
        find(&["h8", "h9", "i9", "--json"]).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.iter().map(|line| line["game"].as_u64().unwrap()).collect::<Vec<_>>(), [1, 4, 5]);
    assert_eq!(find(&["a1"]).1, "");
    assert!(matches!(find(&["h8 h8"]), (false, out, errors) if out.is_empty() && errors.contains("the position")));
}

#[test]
fn a_game_that_ends_in_five_has_the_referee_s_result() {
    let folder = tempfile::tempdir().unwrap();
    let moves = "h8 a1 i8 a2 j8 a3 k9 a4 l8 a5";
    fs::write(folder.path().join("game.txt"), moves).unwrap();
    let mut command = Command::new(program("gomoku"));
    let output = command.current_dir(&folder).args(["find", "game.txt", "h8"]).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("1\t\t\t0-1\t\t\t{moves}\n"));
}
