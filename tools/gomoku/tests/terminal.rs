//! The real command in a pseudo-terminal, read through a terminal emulator.
#![cfg(unix)]

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

const GOMOKU: &str = env!("CARGO_BIN_EXE_gomoku");
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const ENTER: &str = "\r";

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: mpsc::Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Terminal {
    fn open(dir: &Path, locale: &str) -> Self {
        Self::with_arguments(dir, locale, &[])
    }

    fn with_arguments(dir: &Path, locale: &str, arguments: &[&str]) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(GOMOKU);
        command.args(["--data-dir".as_ref(), dir.as_os_str()]);
        command.args(arguments);
        command.cwd(dir.ancestors().find(|it| it.is_dir()).unwrap());
        command.env_clear();
        command.env("LANG", locale);
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while matches!(reader.read(&mut bytes), Ok(count @ 1..) if sender.send(bytes[..count].to_vec()).is_ok()) {}
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { child, pty: pair.master, keyboard, output, emulator: vt100::Parser::new(24, 80, 0) }
    }

    fn at_home(dir: &Path) -> Self {
        let mut terminal = Self::open(dir, "en_GB.UTF-8");
        terminal.see("Tournament practice");
        terminal
    }

    fn keys(&mut self, keys: &[&str]) {
        self.keyboard.write_all(keys.concat().as_bytes()).unwrap();
    }

    /// Waits for some text, and gives its column and row.
    fn see(&mut self, text: &str) -> (usize, usize) {
        loop {
            let screen = self.emulator.screen();
            let found =
                screen.rows(0, 200).enumerate().find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)));
            if let Some(place) = found {
                return place;
            }
            let Ok(bytes) = self.output.recv_timeout(Duration::from_mins(1)) else {
                panic!("no {text:?} in\n{}", screen.contents());
            };
            self.emulator.process(&bytes);
        }
    }

    fn click(&mut self, (x, y): (usize, usize)) {
        self.keys(&[&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1)]);
    }

    fn click_on(&mut self, text: &str) {
        let place = self.see(text);
        self.click(place);
    }

    /// Clicks twice on each point, finding it by the coordinates that are drawn.
    fn play(&mut self, moves: &str) {
        let (left, below) = self.see("a  b  c");
        for point in moves.split(' ') {
            let column = usize::from(point.as_bytes()[0] - b'a');
            let place = (left + 3 * column, below - point[1..].parse::<usize>().unwrap());
            (0..2).for_each(|_| self.click(place));
        }
    }
}

/// Ends the process as a crash would.
impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            Command::new("sh").args(["-c", &format!("kill -9 {}", self.child.process_id().unwrap())]).status().unwrap();
            self.child.wait().unwrap();
        }
    }
}

#[test]
fn a_whole_game_by_keys_typed_ahead_then_a_clean_exit() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.keys(&[DOWN, ENTER, ENTER, ENTER, ENTER]);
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
    terminal.click_on("Tournament practice");
    terminal.click_on("Friend");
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
    terminal.keys(&[ENTER; 4]);
    terminal.see("White played");
    terminal.keys(&["\t\t\t", ENTER]);
    terminal.see("Resign as Black?");
    terminal.keys(&[RIGHT, ENTER]);
    terminal.see("Computer wins");
}

#[test]
fn a_kill_straight_after_each_move_shows_loses_none() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    terminal.keys(&[DOWN, ENTER, ENTER]);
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
    for label in ["Coach", "( ) Problems", "Win now ", "[Hint]", "[Show stones]"] {
        terminal.click_on(label);
    }
    terminal.see("{●}");
    terminal.click_on("[Show answer]");
    terminal.see("<●>");
    terminal.keys(&["\x7f\x7f"]);
    for label in ["Tournament practice", "Friend", "Chinese 2013"] {
        terminal.click_on(label);
    }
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
    terminal.see("missed a four");
    terminal.keys(&["\x1b[200~h8\ri9\x1b[201~"]);
    terminal.see("White played i9.");
}

#[test]
fn quitting_keeps_the_time_that_has_been_used() {
    let dir = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::at_home(dir.path());
    for label in ["Tournament practice", "Friend", " 2     3 "] {
        terminal.click_on(label);
    }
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
    terminal.click_on("[Study]");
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
    terminal.keys(&[DOWN, ENTER, ENTER, ENTER, ENTER, "\t\t\t", ENTER]);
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
    let piped = Command::new(GOMOKU).output().unwrap();
    assert!(!piped.status.success() && String::from_utf8_lossy(&piped.stderr).contains("needs a terminal"));
}
