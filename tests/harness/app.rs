//! The real app, model and runtime both, as a player holds it.

use std::net::SocketAddr;
use std::time::Duration;

use gomoku_app::frame::{BoardScreen, Cue, Field, PageRow, Screen};
use gomoku_app::{Action, Capability, Command, Device, DeviceKey, Frame};
use gomoku_runtime::{Config, Runtime};

pub struct App {
    runtime: Runtime,
    pub frame: Frame,
    dir: tempfile::TempDir,
    who: String,
    patience: Duration,
}

/// A device whose app is not running.
pub struct Closed {
    dir: tempfile::TempDir,
    who: String,
    patience: Duration,
}

impl Closed {
    pub fn open(self) -> App {
        App::start(self.dir, self.who, self.patience)
    }
}

fn next_frame(runtime: &Runtime) -> Option<Frame> {
    let executor = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    executor.block_on(async { tokio::time::timeout(Duration::from_secs(40), runtime.next_frame()).await }).ok()?
}

impl App {
    /// In the lobby of a server. The device's key is `who`.
    pub fn at(server: SocketAddr, who: &str, patience: Duration) -> Self {
        let mut app = Self::start(tempfile::tempdir().unwrap(), who.to_owned(), patience);
        app.press("Online");
        app.enter("Connect", &server.to_string());
        app.until(|app| app.command("Quick match").is_some());
        app
    }

    /// Started on a data folder. The device's key is `who`.
    pub fn over(dir: tempfile::TempDir, who: &str) -> Self {
        Self::start(dir, who.to_owned(), Duration::from_secs(5))
    }

    fn start(dir: tempfile::TempDir, who: String, patience: Duration) -> Self {
        let mut config = Config::new(dir.path().into(), Capability::PHONE, Device::default());
        (config.reply_delay, config.patience) = (Duration::ZERO, patience);
        let runtime = Runtime::start(config).unwrap();
        let mut app = Self { frame: next_frame(&runtime).unwrap(), runtime, dir, who, patience };
        app.act(Action::Unlock { key: DeviceKey(app.who.clone()) });
        app
    }

    /// A new process over the same files, after `meanwhile`.
    pub fn restart(self, meanwhile: impl FnOnce()) -> Self {
        let closed = self.close();
        meanwhile();
        closed.open()
    }

    pub fn close(self) -> Closed {
        drop(self.runtime);
        Closed { dir: self.dir, who: self.who, patience: self.patience }
    }

    pub fn act(&mut self, action: Action) {
        let number = self.runtime.dispatch(action).unwrap();
        self.until(|app| app.frame.handled >= number);
    }

    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let started = std::time::Instant::now();
        while !done(self) {
            let frame = next_frame(&self.runtime).filter(|_| started.elapsed() < Duration::from_mins(1));
            self.frame = frame.unwrap_or_else(|| panic!("{} is stuck at {}", self.who, self.text()));
        }
    }

    /// The frame without the board's points.
    pub fn text(&self) -> String {
        let screen = self.board().map_or_else(
            || format!("{:?}", self.frame.screen),
            |board| format!("{:?} {:?} {:?}", board.title, board.near, board.panes),
        );
        format!("{screen} {:?} {:?}", self.frame.prompt, self.frame.notice)
    }

    pub fn see(&mut self, text: &str) {
        self.until(|app| app.text().contains(text));
    }

    pub fn board(&self) -> Option<&BoardScreen> {
        if let Screen::Board { board } = &self.frame.screen { Some(board) } else { None }
    }

    pub fn rows(&self) -> impl Iterator<Item = &PageRow> {
        self.frame.screen.rows()
    }

    pub fn stones(&self) -> usize {
        self.board().map_or(0, |board| board.diagram.stones.len())
    }

    pub fn is_over(&self) -> bool {
        self.board().is_some_and(|board| board.near.status.tone.is_over())
    }

    /// The enabled control, or the empty point, whose name begins with `label`.
    pub fn command(&self, label: &str) -> Option<Command> {
        let points = self.board().filter(|_| self.frame.prompt.is_none()).into_iter().flat_map(|board| &board.points);
        let points = points.map(|point| (point.label.as_str(), point.command.as_ref()));
        let targets = self.frame.targets().into_iter().map(|target| (target.label, target.command));
        let enabled: Vec<_> = points.chain(targets).filter_map(|(name, command)| Some((name, command?))).collect();
        let exact = enabled.iter().find(|(name, _)| *name == label);
        exact
            .or_else(|| enabled.iter().find(|(name, _)| name.starts_with(label)))
            .map(|(_, command)| (*command).clone())
    }

    fn await_command(&mut self, label: &str) -> Command {
        self.until(|app| app.command(label).is_some());
        self.command(label).unwrap()
    }

    pub fn press(&mut self, label: &str) {
        let command = self.await_command(label);
        self.act(Action::Press { command });
    }

    fn field(&self, is_wanted: impl Fn(&Field) -> bool) -> Option<String> {
        self.rows().find_map(|row| match row {
            PageRow::Field { field } if is_wanted(field) => Some(field.id.clone()),
            _ => None,
        })
    }

    /// Types in the field whose Enter does what this button does, and presses the button.
    pub fn enter(&mut self, button: &str, text: &str) {
        let command = self.await_command(button);
        let field = self.field(|field| field.submit.as_ref() == Some(&command)).expect("no field has that button");
        self.act(Action::Type { field, text: text.to_owned() });
        self.press(button);
    }

    /// Goes straight to a screen, as its address in a browser does.
    pub fn visit(&mut self, route: &str) {
        self.act(Action::Reopen { route: route.to_owned() });
    }

    /// Waits for the turn.
    pub fn play(&mut self, point: &str) {
        self.press(&format!("{point}, "));
    }

    /// Presses these, starting from home.
    pub fn go(&mut self, labels: &[&str]) {
        while self.frame.back.is_some() {
            self.act(Action::Back);
        }
        for label in labels {
            self.press(label);
        }
    }

    pub fn open_card(&mut self, index: usize) {
        let card =
            self.rows().filter_map(|row| if let PageRow::Link { card } = row { Some(card) } else { None }).nth(index);
        let command = card.unwrap().command.clone();
        self.act(Action::Press { command });
    }

    /// The text or the file that has just been shared.
    pub fn shared(&self) -> String {
        match &self.frame.cues.last().unwrap().cue {
            Cue::Share { text } => text.clone(),
            Cue::ShareFile { contents, .. } => contents.clone(),
            other => panic!("nothing was shared: {other:?}"),
        }
    }

    /// What the board in view is shared as.
    pub fn share(&mut self, format: &str) -> String {
        self.press("Share");
        self.press(format);
        self.shared()
    }

    /// The titles of the games in the history, from any screen.
    pub fn history(&mut self) -> Vec<String> {
        self.visit("/history");
        self.rows()
            .filter_map(|row| if let PageRow::Link { card } = row { Some(card.title.clone()) } else { None })
            .collect()
    }
}

/// Gives Black, then White.
pub fn quick_match(mut one: App, mut other: App) -> [App; 2] {
    one.press("Quick match");
    other.press("Quick match");
    seated([one, other])
}

pub fn seated(mut apps: [App; 2]) -> [App; 2] {
    for app in &mut apps {
        app.until(|app| app.frame.place.route == "/online/game" && !app.is_over());
    }
    apps.sort_by_key(|app| app.board().unwrap().near.seats[0].stone as u8);
    apps
}

pub fn play_out(apps: &mut [App; 2], moves: &str) {
    let played = apps[0].stones().max(apps[1].stones());
    moves.split(' ').zip(played..).for_each(|(point, ply)| apps[ply % 2].play(point));
}
