//! The app in a terminal: the same frames as on a phone, drawn as text.

mod board;
mod display;
mod files;
mod focus;
mod form;
mod input;
mod key;
mod layout;
mod panel;
mod qr_code;
mod region;
mod rows;
mod sheet;
mod table;
mod target;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Instant;
use std::{panic, thread};

use anyhow::{Context, Result, bail};
use display::Display;
pub use files::{import, read_bounded};
use gomoku_app::Action;
use gomoku_runtime::{Config, Runtime};
use input::Response;
use key::KeyFile;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::execute;
use tokio::sync::mpsc;

use crate::data_folder;

/// Runs the app, starting with what the command line has asked for.
pub fn run(data_dir: Option<PathBuf>, first: Option<Action>) -> Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!("playing needs a terminal; `gomoku --help` lists the commands that work in a pipe");
    }
    let data_dir = data_folder::choose(data_dir)?;
    let _lock = data_folder::claim(&data_dir)?;
    let key = KeyFile::new(data_dir.join("key"));
    let runtime = Runtime::start(Config::new(data_dir, &[], crate::device()))?;
    let dispatched = first.map_or(Ok(0), |action| runtime.dispatch(action))?;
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
        .and_then(|()| executor.block_on(play(&mut terminal, &runtime, key, dispatched)));
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let released = execute!(io::stdout(), DisableMouseCapture).and(ratatui::try_restore());
    played.and(released.context("cannot restore the terminal"))
}

async fn play(terminal: &mut DefaultTerminal, runtime: &Runtime, mut key: KeyFile, mut dispatched: u64) -> Result<()> {
    let (sender, mut inputs) = mpsc::channel(64);
    thread::spawn(move || while sender.blocking_send((event::read(), Instant::now())).is_ok() {});
    let next_frame = async || runtime.next_frame().await.context("the core stopped");
    let mut display = Display::new(next_frame().await?);
    loop {
        if let Some(action) = key.answer(&display.frame) {
            dispatched = runtime.dispatch(action)?;
        }
        terminal.draw(|canvas| display.draw(canvas.buffer_mut()))?;
        let is_busy = display.frame.notice.as_ref().is_some_and(|notice| notice.is_busy);
        tokio::select! {
            frame = next_frame() => display.show(frame?, dispatched),
            // Keys typed ahead wait for the screen that they were meant for, unless that is slow to come.
            Some((input, arrived)) = inputs.recv(), if display.frame.handled >= dispatched || is_busy => {
                match display.respond(&input.context("cannot read the terminal")?, arrived.elapsed()) {
                    Response::Dispatch(action) => dispatched = runtime.dispatch(action)?,
                    Response::Redraw => {}
                    // Leaving view is what saves a running clock.
                    Response::Quit => return Ok(runtime.dispatch(Action::Visible { visible: false }).map(drop)?),
                }
            }
        }
    }
}
