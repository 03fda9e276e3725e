//! The real command in a pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::harness::programs::program;

/// A little more than the core waits before it lets a new control be clicked.
const READING_TIME: Duration = Duration::from_millis(380);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    pub output: mpsc::Receiver<Vec<u8>>,
    pub emulator: vt100::Parser,
}

impl Terminal {
    pub fn open(dir: &Path, locale: &str) -> Self {
        Self::with_arguments(dir, locale, &[])
    }

    pub fn with_arguments(dir: &Path, locale: &str, arguments: &[&str]) -> Self {
        let mut command = CommandBuilder::new(program("gomoku"));
        command.args(["--data-dir".as_ref(), dir.as_os_str()]);
        command.args(arguments);
        command.cwd(dir.ancestors().find(|it| it.is_dir()).unwrap());
        command.env_clear();
        command.env("LANG", locale);
        Self::running(command)
    }

    pub fn running(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while matches!(reader.read(&mut bytes), Ok(count @ 1..) if sender.send(bytes[..count].to_vec()).is_ok()) {}
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { child, pty: pair.master, keyboard, output, emulator: vt100::Parser::new(24, 80, 0) }
    }

    pub fn at_home(dir: &Path) -> Self {
        let mut terminal = Self::open(dir, "en_GB.UTF-8");
        terminal.see("Tournament practice");
        terminal
    }

    pub fn keys(&mut self, keys: &[&str]) {
        self.keyboard.write_all(keys.concat().as_bytes()).unwrap();
    }

    fn find(&self, text: &str) -> Option<(usize, usize)> {
        let rows = self.emulator.screen().rows(0, 200);
        rows.enumerate().find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)))
    }

    /// Waits for some text, and gives its column and row.
    pub fn see(&mut self, text: &str) -> (usize, usize) {
        loop {
            if let Some(place) = self.find(text) {
                return place;
            }
            let Ok(bytes) = self.output.recv_timeout(Duration::from_mins(1)) else {
                panic!("no {text:?} in\n{}", self.emulator.screen().contents());
            };
            self.emulator.process(&bytes);
        }
    }

    pub fn click(&mut self, (x, y): (usize, usize)) {
        self.keys(&[&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1)]);
    }

    /// Finds some text, once it has been there for long enough that a click is not taken for half of a double one.
    pub fn read(&mut self, text: &str) -> (usize, usize) {
        self.see(text);
        self.pause();
        self.see(text)
    }

    /// Waits a moment, and takes in whatever has been drawn by then.
    fn pause(&mut self) {
        std::thread::sleep(READING_TIME);
        while let Ok(bytes) = self.output.try_recv() {
            self.emulator.process(&bytes);
        }
    }

    /// Goes down a page, a screenful at a time, until some text is in view.
    pub fn scroll_to(&mut self, text: &str) {
        self.pause();
        for _ in 0..12 {
            if self.find(text).is_some() {
                break;
            }
            self.keys(&["\x1b[6~"]);
            // Each key is drawn before the next is sent, or the text could go by unseen.
            let mut wait = Duration::from_mins(1);
            while let Ok(bytes) = self.output.recv_timeout(wait) {
                self.emulator.process(&bytes);
                wait = Duration::from_millis(150);
            }
        }
        self.see(text);
    }

    pub fn click_on(&mut self, text: &str) {
        let place = self.read(text);
        self.click(place);
    }

    /// Clicks twice on each point, finding it by the coordinates that are drawn.
    pub fn play(&mut self, moves: &str) {
        let (left, below) = self.read("a  b  c");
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
