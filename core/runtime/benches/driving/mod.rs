//! Drives the app as a shell does.

use std::path::Path;

use gomoku_app::{Action, Capability, Device, Frame};
use gomoku_runtime::{Config, Runtime};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn start(dir: &Path) -> Result<(Runtime, Frame)> {
    let runtime = Runtime::start(Config::new(dir.into(), Capability::PHONE, Device::default()))?;
    let frame = next(&runtime)?;
    Ok((runtime, frame))
}

pub fn next(runtime: &Runtime) -> Result<Frame> {
    Ok(tokio::runtime::Builder::new_current_thread().build()?.block_on(runtime.next_frame()).ok_or("stopped")?)
}

/// Gives the first frame that reflects the action.
pub fn act(runtime: &Runtime, action: Action) -> Result<Frame> {
    let number = runtime.dispatch(action)?;
    loop {
        let frame = next(runtime)?;
        if frame.handled >= number {
            return Ok(frame);
        }
    }
}

pub fn press(runtime: &Runtime, frame: &Frame, label: &str) -> Result<Frame> {
    let command = frame.targets().iter().find(|target| target.label == label).and_then(|target| target.command);
    act(runtime, Action::Press { command: command.ok_or(format!("no {label}"))?.clone() })
}
