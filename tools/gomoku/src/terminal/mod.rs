//! The app in a terminal: the same frames as on a phone, drawn as text.

mod board;
mod display;
mod files;
mod input;
mod screens;
mod sheet;

use std::fs::{self, TryLockError};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::{panic, thread};

use anyhow::{Context, Result, bail};
use display::Display;
pub use files::import;
use gomoku_app::{Action, DeviceKey, Shell};
use gomoku_runtime::{Config, Runtime};
use input::Response;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::execute;
use tokio::sync::mpsc;

/// Runs the app, starting with what the command line has asked for.
pub fn run(data_dir: Option<PathBuf>, first: Option<Action>) -> Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!("playing needs a terminal; `gomoku --help` lists the commands that work in a pipe");
    }
    let data_dir = data_dir
        .or_else(|| Some(dirs::data_dir()?.join("gomoku")))
        .context("there is no user data folder here; choose a folder with --data-dir")?;
    let _lock = claim(&data_dir)?;
    let key_file = data_dir.join("key");
    let key = device_key(&key_file).with_context(|| format!("cannot use {}", key_file.display()))?;
    let runtime = Runtime::start(Config::new(data_dir, Shell::Terminal, crate::device()))?;
    let mut dispatched = runtime.dispatch(Action::Unlock { key })?;
    if let Some(action) = first {
        dispatched = runtime.dispatch(action)?;
    }
    let executor = tokio::runtime::Builder::new_current_thread().build()?;

    let mut terminal = ratatui::try_init().context("cannot set up the terminal")?;
    // The core turns its own panics into an error screen, so only one on this thread ends the app.
    let (main, restore) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == main {
            let _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
            restore(panic);
        }
    }));
    // An old Windows console cannot tell a paste from typing, and manages without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    let played = execute!(io::stdout(), EnableMouseCapture)
        .map_err(Into::into)
        .and_then(|()| executor.block_on(play(&mut terminal, &runtime, dispatched)));
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let released = execute!(io::stdout(), DisableMouseCapture).and(ratatui::try_restore());
    played.and(released.context("cannot restore the terminal"))
}

/// Two copies saving into one folder would overwrite each other's moves.
fn claim(data_dir: &Path) -> Result<fs::File> {
    let lock = fs::create_dir_all(data_dir)
        .and_then(|()| fs::File::create(data_dir.join("lock")))
        .with_context(|| format!("cannot save in {}", data_dir.display()))?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        bail!("another gomoku is using {}; close it, or choose another --data-dir", data_dir.display());
    }
    Ok(lock)
}

/// Made on first use, in a file that only its owner can read.
fn device_key(path: &Path) -> Result<DeviceKey> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let (mut file, mut key) = (options.read(true).append(true).create(true).open(path)?, String::new());
    if file.read_to_string(&mut key)? == 0 {
        key = format!("{:016x}{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?, getrandom::u64()?);
        file.write_all(key.as_bytes()).and_then(|()| file.sync_all())?;
    }
    Ok(DeviceKey(key.trim().to_owned()))
}

async fn play(terminal: &mut DefaultTerminal, runtime: &Runtime, mut dispatched: u64) -> Result<()> {
    let (sender, mut inputs) = mpsc::channel(64);
    thread::spawn(move || while sender.blocking_send(event::read()).is_ok() {});
    let next_frame = async || runtime.next_frame().await.context("the core stopped");
    let mut display = Display::new(next_frame().await?);
    loop {
        terminal.draw(|canvas| display.draw(canvas.buffer_mut()))?;
        tokio::select! {
            frame = next_frame() => display.show(frame?),
            // Keys typed ahead wait for the screen that they were meant for.
            Some(input) = inputs.recv(), if display.frame.handled >= dispatched => {
                match display.respond(&input.context("cannot read the terminal")?) {
                    Response::Dispatch(action) => dispatched = runtime.dispatch(action)?,
                    Response::Redraw => {}
                    // Leaving view is what saves a running clock.
                    Response::Quit => return Ok(runtime.dispatch(Action::Visible { visible: false }).map(drop)?),
                }
            }
        }
    }
}
