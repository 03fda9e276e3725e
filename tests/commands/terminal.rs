//! The terminal app, by keyboard and mouse.

use std::process::Command;
use std::time::Duration;

use portable_pty::PtySize;

use crate::harness::programs::program;
use crate::harness::terminal::Terminal;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
/// From the top of the Play tab on a first launch, past the question, the next opponent and Computer.
const TO_SAME_SCREEN: &str = "\t\t\t\t";
const ENTER: &str = "\r";

/// Tournament practice against a friend, with these choices made and the focus on Start.
fn set_up_practice(terminal: &mut Terminal, choices: &[&str]) {
    terminal.click_on("Tournament practice");
    terminal.see("[Start game]");
    for choice in ["( ) Friend"].iter().chain(choices) {
        terminal.scroll_to(choice);
        terminal.click_on(choice);
    }
}

#[test]
fn a_whole_game_by_keys_typed_ahead_then_a_clean_exit() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.keys(&[TO_SAME_SCREEN, ENTER, ENTER, ENTER, ENTER]);
    terminal.keys(&[UP, ENTER, RIGHT, DOWN, ENTER].repeat(4));
    terminal.see("Black wins");
    terminal.see("<●><●><●><●><●>");
    terminal.keys(&["q"]);
    assert!(terminal.child.wait().unwrap().success());
    terminal.output.iter().for_each(|bytes| terminal.emulator.process(&bytes));
    let screen = terminal.emulator.screen();
    assert!(!screen.alternate_screen() && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None);
}

#[test]
fn a_tournament_game_by_mouse() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    set_up_practice(&mut terminal, &[]);
    terminal.keys(&[ENTER]);
    terminal.play("g8 a1 i8 a15 h7 o1 h9 o15");
    terminal.see("●──×──●");
    terminal.play("h8");
    terminal.see("White wins");
    terminal.click_on("[Replay]");
    terminal.keys(&[UP, RIGHT]);
    terminal.see("Move 1 of 9");
}

#[test]
fn the_computer_answers_and_a_resignation_is_confirmed() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.keys(&["\t\t", ENTER, ENTER, ENTER]);
    terminal.see(" played ");
    terminal.click_on("[Resign]");
    terminal.see("[Keep playing]");
    terminal.keys(&[RIGHT, ENTER]);
    terminal.see("You lost");
}

#[test]
fn a_kill_straight_after_each_move_shows_loses_none() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.keys(&[TO_SAME_SCREEN, ENTER, ENTER]);
    terminal.play("h8");
    for point in "a1 i8 a2 j8 a3 k8 a4".split(' ') {
        terminal.play(point);
        terminal.see(&format!("played {point}."));
        drop(terminal);
        terminal = Terminal::at_home(dir.path());
        terminal.click_on("Continue");
        terminal.see(&format!("played {point}."));
    }
    terminal.play("l8");
    terminal.see("Black wins");
}

#[test]
fn a_problem_is_hinted_and_a_procedure_is_played_by_keys() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.click_on("2 Learn");
    terminal.click_on("Problems");
    for label in ["0 of 170", "[Hint]", "[Show stones]"] {
        terminal.click_on(label);
    }
    terminal.see("{○}");
    terminal.click_on("[Show answer]");
    terminal.see("<○>");
    terminal.keys(&["\x7f1"]);
    set_up_practice(&mut terminal, &["( ) Chinese 2013"]);
    terminal.keys(&[ENTER, ENTER, ENTER, UP, ENTER, RIGHT, ENTER]);
    terminal.see("How many fifth moves");
    terminal.keys(&[ENTER, RIGHT, ENTER]);
    terminal.see("swapped");
}

#[test]
fn a_record_is_opened_stepped_through_reviewed_and_written_beside_the_others() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("club.txt"), "h8 h9 i8 g8 j8 a1 k8 a3 o15 a5 l8").unwrap();
    let mut terminal = Terminal::with_arguments(dir.path(), "C", &["open", "club.txt"]);
    terminal.see("Black wins");
    terminal.keys(&["[[]"]);
    terminal.see("Move 10 of 11");
    for label in ["[Share]", "SGF file", "SGF file"] {
        terminal.click_on(label);
    }
    terminal.see("_2.sgf");
    let is_sgf = |file: &std::fs::DirEntry| file.path().extension().is_some_and(|extension| extension == "sgf");
    assert_eq!(dir.path().read_dir().unwrap().flatten().filter(is_sgf).count(), 2);
    for label in ["Back", "[More]", "Review this game"] {
        terminal.click_on(label);
    }
    terminal.see("●●●●●●●●");
    terminal.see("White allowed a win");
    terminal.keys(&["\x1b[200~h8\ri9\x1b[201~"]);
    terminal.see("White played i9.");
}

#[test]
fn a_long_comment_leaves_the_buttons_in_view() {
    let dir = tempfile::tempdir().unwrap();
    let record = format!("(;GM[4]SZ[15];B[hh]C[{}])", "Black wins. ".repeat(1000));
    std::fs::write(dir.path().join("essay.sgf"), record).unwrap();
    let mut terminal = Terminal::with_arguments(dir.path(), "C", &["open", "essay.sgf"]);
    terminal.click_on("2 Notes");
    terminal.see("│ Black wins.");
    terminal.click_on("[Share]");
    terminal.see("SGF file");
}

#[test]
fn quitting_keeps_the_time_that_has_been_used() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    set_up_practice(&mut terminal, &["90 seconds"]);
    terminal.keys(&[ENTER; 3]);
    terminal.see(" 1:2");
    terminal.keys(&["q"]);
    assert!(terminal.child.wait().unwrap().success());
    let game = dir.path().join("games").read_dir().unwrap().next().unwrap().unwrap().path();
    let saved = std::fs::read_to_string(game).unwrap();
    assert!(saved.contains("left_ms") && !saved.contains("[90000,90000]"), "{saved}");
}

#[test]
fn a_typed_path_that_leads_nowhere_is_named() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.click_on("3 Study");
    terminal.click_on("File:");
    terminal.keys(&["gone.sgf"]);
    terminal.see("gone.sgf");
    terminal.click_on("[Open]");
    terminal.see("gone.sgf could not be opened. No such file");
}

#[test]
fn any_size_of_window_is_survived() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.keys(&[TO_SAME_SCREEN, ENTER, ENTER, ENTER, ENTER, "\t\t\t", ENTER]);
    terminal.see("Resign as White?");
    for (rows, cols) in [(1, 1), (3, 10), (10, 40), (60, 200), (24, 80)] {
        terminal.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        terminal.output.recv_timeout(Duration::from_mins(1)).unwrap();
        // crossterm holds back keys that come together with a resize, so each redraw is seen out.
        while terminal.output.recv_timeout(Duration::from_millis(400)).is_ok() {}
    }
    terminal.keys(&[RIGHT, ENTER]);
    terminal.see("White resigned.");
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_follows_the_locale() {
    let dir = tempfile::tempdir().unwrap();
    Terminal::open(dir.path(), "zh_HK.UTF-8").see("比賽練習");
}

#[test]
fn a_busy_folder_a_bad_folder_and_a_pipe_are_refused_with_the_reason() {
    let dir = tempfile::tempdir().unwrap();
    let _first = Terminal::at_home(dir.path());
    Terminal::open(dir.path(), "C").see("another gomoku is using");
    Terminal::open(&dir.path().join("lock/below"), "C").see("cannot save in");
    let piped = Command::new(program("gomoku")).output().unwrap();
    assert!(!piped.status.success() && String::from_utf8_lossy(&piped.stderr).contains("needs a terminal"));
}

#[test]
fn the_key_is_made_at_the_first_visit_to_a_server_and_a_bad_one_can_be_replaced() {
    let dir = tempfile::tempdir().unwrap();
    let key = dir.path().join("key");
    Terminal::at_home(dir.path()).click_on("Same screen");
    assert!(!key.exists());

    std::fs::write(&key, b"\xff\xfe").unwrap();
    drop(Terminal::at_home(dir.path()));
    // Nothing answers there, which is all that is needed to see the app dial.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let server = silent.local_addr().unwrap().to_string();
    let mut terminal = Terminal::with_arguments(dir.path(), "C", &["--server", &server]);
    terminal.click_on("[Connect]");
    terminal.see("cannot unlock your account");
    terminal.click_on("[Make a new key]");
    terminal.see("Give up the old key?");
    terminal.keys(&[RIGHT, ENTER]);
    terminal.see("Connecting");
    silent.accept().unwrap();
    assert_eq!(std::fs::read_to_string(&key).unwrap().len(), 48);
    assert_eq!(std::fs::read(key.with_extension("old")).unwrap(), b"\xff\xfe");
}

#[test]
fn the_clocks_have_their_names_and_a_chart_can_be_stepped_along() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.click_on("Tournament practice");
    terminal.see("[Start game]");
    terminal.scroll_to("( ) 15+5");
    drop(terminal);

    let mut terminal = Terminal::at_home(dir.path());
    terminal.keys(&[TO_SAME_SCREEN, ENTER, ENTER]);
    terminal.play("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    terminal.click_on("[Review]");
    terminal.scroll_to("[←]");
    terminal.click_on("[←]");
    terminal.see("Move 8 of 9");
}
