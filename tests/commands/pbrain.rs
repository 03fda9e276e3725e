//! `pbrain-gomoku`, as a manager drives it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use gomoku_rules::{Game, Point, RuleSet, Stone};

use crate::harness::programs::program;

/// The answers to a script whose lines are separated by `;`, without the messages.
fn answers(script: &str) -> Vec<String> {
    let mut command = Command::new(program("pbrain-gomoku"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(format!("{script};").replace(';', "\r\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().filter(|line| !line.starts_with("MESSAGE")).map(str::to_owned).collect()
}

/// The answers after a successful start, with short searches.
fn in_game(script: &str) -> Vec<String> {
    let mut answers = answers(&format!("START 15;INFO max_node 2000;{script}"));
    assert_eq!(answers.remove(0), "OK");
    answers
}

fn is_move(answer: &str) -> bool {
    answer.split_once(',').is_some_and(|(x, y)| [x, y].iter().all(|part| part.parse().is_ok_and(|part: u8| part < 15)))
}

#[test]
fn it_opens_answers_and_starts_again() {
    let answers = in_game("ABOUT;BEGIN;turn 7,8;;RESTART;TURN 7,8;RECTSTART 15,15;PLAY 3,4;END;BEGIN");
    assert!(answers[0].starts_with("name=\"gomoku\", version="));
    assert_eq!([&answers[1], &answers[3], &answers[5], &answers[6]], ["7,7", "OK", "OK", "3,4"]);
    assert!(is_move(&answers[2]) && is_move(&answers[4]) && answers.len() == 7, "{answers:?}");
}

#[test]
fn takeback_frees_the_point() {
    let answers = in_game("BEGIN;TURN 7,7;TAKEBACK 7,7;TAKEBACK 7,7;TURN 7,7");
    assert_eq!(answers[..4], ["7,7", "ERROR 7,7 already has a stone", "OK", "ERROR 7,7 has no stone"]);
    assert!(is_move(&answers[4]));
}

#[test]
fn six_wins_for_white_under_renju_and_for_both_under_freestyle() {
    // The engine can make six at 4,7, and the opponent five at 0,4.
    let black = "BOARD;1,7,1;2,7,1;3,7,1;5,7,1;6,7,1;0,0,2;0,1,2;0,2,2;0,3,2;14,14,2";
    let white = format!("{black};14,0,2");
    for (rule, board, expected) in [
        (1, black, "0,4"),
        (1, &white, "0,4"),
        (4, black, "0,4"),
        (4, &white, "4,7"),
        (2, black, "0,4"),
        (2, &white, "4,7"),
        (0, black, "4,7"),
        (0, &white, "4,7"),
    ] {
        assert_eq!(in_game(&format!("INFO rule {rule};{board};DONE")), [expected]);
    }
}

#[test]
fn other_sizes_and_rules_are_refused_by_name() {
    let refusals = answers("START 20;BEGIN;RECTSTART 15,20;START;RESIGN");
    assert_eq!(refusals[0], "ERROR size \"20\" is not supported: the board is 15x15");
    assert_eq!(refusals[1], "ERROR there is no game: send START 15 first");
    assert!(refusals[2..4].iter().all(|answer| answer.starts_with("ERROR size")));
    assert!(refusals[4].starts_with("UNKNOWN"));
    let refusal = "ERROR rule 8 is not supported: use 0 (five or more), 1 (exactly five) or 4 (renju)";
    assert_eq!(in_game("INFO rule 8;BEGIN;BEGIN;INFO rule 4;INFO folder C:\\x y;BEGIN"), [refusal, refusal, "7,7"]);
}

#[test]
fn yixin_board_s_dialect_is_understood() {
    let played = answers("INFO rule 2;INFO max_node 2000;start 15 15;board;7,7,2;done");
    assert!(played.len() == 2 && played[0] == "OK" && is_move(&played[1]), "{played:?}");
    let blocked = in_game("yxboard;0,0,2;9,9,1;0,1,2;9,11,1;0,2,2;12,9,1;done;turn 0,3");
    assert_eq!(blocked, ["0,4"]);
    assert_eq!(answers("start 15 20"), ["ERROR size \"15 20\" is not supported: the board is 15x15"]);
}

#[test]
fn bad_input_gets_one_error_and_changes_nothing() {
    let five = "BOARD;0,0,2;0,1,2;0,2,2;0,3,2;0,4,2;DONE";
    for bad in [
        "TURN 15,0",
        "TURN",
        "TURN a,b",
        "BOARD;1,1,1;1,1,2;2,2,1;DONE",
        "BOARD;1,1,7;DONE",
        "INFO rule x;TURN 1,1",
        five,
        "SWAP2BOARD;1,1;DONE",
        "SWAP2BOARD;1,1;2,2;1,1;DONE",
        "INFO rule 4;SWAP2BOARD;DONE",
    ] {
        let answers = in_game(&format!("{bad};BEGIN"));
        assert!(answers[0].starts_with("ERROR ") && answers[1..] == ["7,7"], "{bad}: {answers:?}");
    }
}

#[test]
fn each_limit_alone_ends_a_search_that_would_take_a_day() {
    let limits = [
        "INFO timeout_turn 0",
        "INFO timeout_match 300",
        "INFO max_depth 3",
        "INFO timeout_match 99999999;INFO time_left -5",
        "INFO max_node 5000;INFO max_memory 1;INFO thread_num 3",
    ];
    for script in limits.map(|limit| format!("{limit};TURN 7,7")) {
        assert!(is_move(&answers(&format!("START 15;INFO timeout_turn 86400000;{script}"))[1]), "{script}");
    }
}

#[test]
fn a_bad_info_is_not_answered_and_its_error_comes_with_the_next_move() {
    let answers = in_game("INFO timeout_turn soon;INFO rule 8;INFO rule 1;RESTART;BEGIN;BEGIN");
    assert_eq!(answers, ["OK", "ERROR INFO timeout_turn needs a number, not \"soon\"", "7,7"]);
}

#[test]
fn nothing_is_printed_after_end() {
    assert_eq!(answers("START 15;INFO timeout_turn 86400000;TURN 7,7;ABOUT;END"), ["OK"]);
    // A manager's END comes by itself, in the middle of a search.
    let mut child =
        Command::new(program("pbrain-gomoku")).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    input.write_all(b"INFO timeout_turn 86400000\nSTART 15\nTURN 7,7\n").unwrap();
    let mut printed = String::new();
    output.read_line(&mut printed).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(50));
    input.write_all(b"END\n").unwrap();
    output.read_to_string(&mut printed).unwrap();
    assert_eq!((printed.trim(), child.wait().unwrap().success()), ("OK", true));
}

#[test]
fn swap2_takes_the_better_colour() {
    // Three stones and five: first with Black's together and White's in the corners, then the other way round.
    let choice = |stones: &str| in_game(&format!("INFO timeout_turn 600;SWAP2BOARD;{stones};DONE")).remove(0);
    assert_eq!([choice("7,7;0,0;8,8"), choice("7,7;0,0;8,8;14,0;7,8")], ["SWAP", "SWAP"]);
    assert!(is_move(&choice("0,0;7,7;14,0")) && is_move(&choice("0,0;7,7;14,0;8,8;0,14")));
}

#[test]
fn a_whole_swap2_game_is_played_between_two_copies() {
    let list = |stones: &[String]| stones.iter().fold(String::new(), |list, stone| list + stone + ";");
    let mut stones: Vec<String> = Vec::new();
    while [0, 3, 5].contains(&stones.len()) {
        let answer = in_game(&format!("INFO timeout_turn 300;SWAP2BOARD;{}DONE", list(&stones))).remove(0);
        let added: Vec<_> = answer.split(' ').map(String::from).collect();
        let allowed: &[usize] = [&[3][..], &[1, 2], &[1]][stones.len().div_ceil(3)];
        assert!(allowed.contains(&added.len()), "{answer} after {stones:?}");
        if answer == "SWAP" {
            break;
        }
        stones.extend(added);
    }
    let mut game = Game::new(RuleSet::ExactFive);
    while game.outcome().is_none() {
        let ply = game.moves().len();
        if ply == stones.len() {
            let owned =
                |(index, stone)| format!("{stone},{}", if Stone::after(index) == game.to_move() { 1 } else { 2 });
            let board: Vec<_> = stones.iter().enumerate().map(owned).collect();
            stones.extend(in_game(&format!("BOARD;{}DONE", list(&board))));
        }
        let (x, y) = stones[ply].split_once(',').unwrap();
        game.play(Point::new(x.parse().unwrap(), y.parse().unwrap()).unwrap().into()).unwrap();
    }
}
