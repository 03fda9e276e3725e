//! The runtime over real threads, real files and the real engine.

use std::fs;
use std::path::Path;
use std::time::Duration;

use gomoku_app::frame::{BoardScreen, PageRow, Screen, TileSize, Tone};
use gomoku_app::{Action, Capability, Command, Device, Frame};
use gomoku_runtime::{Config, Error, Runtime};

const GAME: &str = r#"{"version":1,"started":"2026-12-24T09:30:00Z","rule":"exact-five","moves":"MOVES","opponent":{"kind":"friend"},"near":"black","earlier":{"near":0,"far":0}}"#;

struct App {
    runtime: Runtime,
    frame: Frame,
}

fn next_frame(runtime: &Runtime) -> Option<Frame> {
    let executor = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    executor
        .block_on(async { tokio::time::timeout(Duration::from_mins(1), runtime.next_frame()).await })
        .expect("a hang")
}

impl App {
    fn start(dir: &Path) -> Self {
        let mut config = Config::new(dir.into(), Capability::PHONE, Device::default());
        (config.seed, config.reply_delay) = (1, Duration::ZERO);
        let runtime = Runtime::start(config).unwrap();
        Self { frame: next_frame(&runtime).unwrap(), runtime }
    }

    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            self.frame = next_frame(&self.runtime).unwrap();
        }
    }

    fn press(&mut self, command: impl Into<Option<Command>>) {
        let number = self.runtime.dispatch(Action::Press { command: command.into().unwrap() }).unwrap();
        self.until(|app| app.frame.handled >= number);
    }

    fn choose(&mut self, label: &str) {
        let target = self.frame.targets().into_iter().find(|target| target.label == label);
        self.press(target.unwrap_or_else(|| panic!("no {label}")).command.cloned());
    }

    fn visit(&mut self, route: &str) {
        let number = self.runtime.dispatch(Action::Reopen { route: route.into() }).unwrap();
        self.until(|app| app.frame.handled >= number);
    }

    fn board(&self) -> &BoardScreen {
        let Screen::Board { board } = &self.frame.screen else { panic!("no board") };
        board
    }

    fn rows(&self) -> Vec<PageRow> {
        let Screen::Rows { page } = &self.frame.screen else { panic!("no page") };
        page.sections.iter().flat_map(|section| section.rows.clone()).collect()
    }

    fn new_game(&mut self, mode: &str, level: usize) {
        self.choose(mode);
        for row in self.rows() {
            if let PageRow::Tiles { tiles } = row
                && tiles.size == TileSize::Face
            {
                self.press(tiles.cards[level - 1].command.clone());
            }
        }
        self.choose("Start game");
    }

    fn resumed_stones(&mut self) -> usize {
        self.choose("Continue");
        self.board().diagram.stones.len()
    }
}

fn write(dir: &Path, name: &str, contents: &str) {
    fs::create_dir_all(dir.join(name).parent().unwrap()).unwrap();
    fs::write(dir.join(name), contents).unwrap();
}

fn with_current_game() -> tempfile::TempDir {
    let dir = tempfile::tempdir().unwrap();
    write(dir.path(), "progress.json", r#"{"version":1,"current":5}"#);
    write(dir.path(), "games/5.json", &GAME.replace("MOVES", "h8"));
    dir
}

#[test]
fn the_computer_plays_whole_games_under_both_rule_sets() {
    for mode in ["Computer", "Tournament practice"] {
        let dir = tempfile::tempdir().unwrap();
        let mut app = App::start(dir.path());
        app.new_game(mode, 4);
        while !app.board().near.status.tone.is_over() {
            app.press(app.board().points.iter().step_by(2).find_map(|point| point.command.clone()));
            app.until(|app| app.board().near.status.tone != Tone::Waiting);
        }
        assert_eq!(app.board().near.status.headline, "You lost");
    }
}

#[test]
fn undo_during_the_deepest_search_leaves_the_computer_ready_for_the_next_move() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = App::start(dir.path());
    app.new_game("Computer", 10);
    for _ in 0..50 {
        app.press(app.board().points[112].command.clone());
        app.press(app.board().near.controls[0].command.clone());
    }
    assert_eq!(app.board().diagram.stones.len(), 0);
    app.press(app.frame.back.as_ref().unwrap().command.clone());
    app.new_game("Computer", 1);
    app.press(app.board().points[112].command.clone());
    app.until(|app| app.board().diagram.stones.len() == 2);
}

#[test]
fn shutdown_flushes_the_files_and_ends_a_wait_for_a_frame() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = App::start(&dir.path().join("not/yet/there"));
    app.new_game("Same screen", 1);
    app.press(app.board().points[0].command.clone());
    std::thread::scope(|scope| {
        let waiter = scope.spawn(|| next_frame(&app.runtime));
        app.runtime.shutdown();
        assert_eq!(waiter.join().unwrap(), None);
    });
    assert!(matches!(app.runtime.dispatch(Action::Back), Err(Error::Stopped)));
    let count = |folder| fs::read_dir(dir.path().join("not/yet/there").join(folder)).unwrap().count();
    assert_eq!((count("pending"), count("games")), (0, 1));
}

#[test]
fn a_save_that_a_kill_left_pending_is_finished() {
    let dir = with_current_game();
    write(dir.path(), "pending/5.json", &GAME.replace("MOVES", "h8 h9"));
    write(dir.path(), "pending/partial", "{\"vers");
    assert_eq!(App::start(dir.path()).resumed_stones(), 2);
    assert!(fs::read_to_string(dir.path().join("games/5.json")).unwrap().contains("h8 h9"));
}

#[test]
fn a_save_that_a_power_cut_tore_leaves_the_move_before() {
    for torn in ["", &GAME[..50], "\0\0\0\0"] {
        let dir = with_current_game();
        write(dir.path(), "pending/5.json", torn);
        let mut app = App::start(dir.path());
        assert_eq!((app.resumed_stones(), app.frame.notice), (1, None));
    }
}

#[test]
fn each_damaged_copy_is_kept_and_strangers_are_ignored() {
    let dir = with_current_game();
    write(dir.path(), "games/notes.txt", "mine");
    for (junk, name) in [("first", "damaged/9.json.1"), ("second", "damaged/9.json.2")] {
        write(dir.path(), "games/9.json", junk);
        let mut app = App::start(dir.path());
        app.visit("/history");
        assert_eq!(app.rows().len(), 1);
        assert!(app.frame.notice.unwrap().text.starts_with("9.json was damaged"));
        assert_eq!(fs::read_to_string(dir.path().join(name)).unwrap(), junk);
    }
    assert!(dir.path().join("games/notes.txt").exists());
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = App::start(dir.path());
    write(dir.path(), "pending", "a file where the folder should be");
    app.new_game("Same screen", 1);
    app.press(app.board().points[0].command.clone());
    assert_eq!(app.board().diagram.stones.len(), 1);
    assert!(app.frame.notice.unwrap().text.contains("could not be saved"));
}

#[test]
fn a_record_handed_over_just_before_shutdown_is_saved() {
    let dir = tempfile::tempdir().unwrap();
    let app = App::start(dir.path());
    app.runtime.dispatch(Action::Import { name: "game.txt".into(), contents: "h8 i9".into() }).unwrap();
    app.runtime.shutdown();
    assert_eq!(fs::read_dir(dir.path().join("studies")).unwrap().count(), 1);
}

#[test]
fn a_list_that_has_been_shown_follows_later_saves_and_deletions() {
    let dir = tempfile::tempdir().unwrap();
    let mut app = App::start(dir.path());
    let listed = |app: &mut App| {
        app.visit("/history");
        app.rows().into_iter().filter_map(|row| if let PageRow::Link { card } = row { Some(card) } else { None })
    };
    assert_eq!(listed(&mut app).count(), 0);
    app.visit("/game/new/renju/friend");
    app.press(app.board().points[0].command.clone());
    let game = listed(&mut app).next().unwrap();
    app.press(game.command);
    app.choose("Delete");
    app.choose("Delete");
    assert_eq!((listed(&mut app).count(), app.frame.notice), (0, None));
}
