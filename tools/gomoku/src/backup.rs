//! `gomoku backup` and `gomoku restore`. Each runs the app without a screen, and does what its button does.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gomoku_app::frame::{BannerKind, Cue, PageRow};
use gomoku_app::{Action, Frame};
use gomoku_runtime::{Config, Runtime};
use tempfile::NamedTempFile;

use crate::data_folder;
use crate::terminal::read_bounded;

/// Writes `file` whole or not at all. It replaces an earlier backup, and no other kind of file.
pub fn save(data_dir: Option<PathBuf>, file: &Path) -> Result<()> {
    let data_dir = data_folder::choose(data_dir)?;
    ensure!(data_dir.is_dir(), "nothing has been saved in {}, so there is nothing to back up", data_dir.display());
    if let Ok(earlier) = read_bounded(file) {
        let is_replaceable = earlier.is_empty() || gomoku_app::is_backup(&earlier);
        ensure!(is_replaceable, "{} is not a backup, so it has not been replaced; choose another name", file.display());
    }
    let frame = run(data_dir, Action::BackUp)?;
    for cue in &frame.cues {
        if let Cue::ShareFile { contents, .. } = &cue.cue {
            write(file, contents).with_context(|| format!("cannot write {}", file.display()))?;
        }
    }
    report(&frame)
}

pub fn restore(data_dir: Option<PathBuf>, file: &Path) -> Result<()> {
    let contents = read_bounded(file).with_context(|| format!("cannot read {}", file.display()))?;
    gomoku_app::check_backup(&contents, &crate::device()).map_err(|cause| anyhow!("{}: {cause}", file.display()))?;
    report(&run(data_folder::choose(data_dir)?, Action::Restore { contents })?)
}

fn write(file: &Path, contents: &str) -> io::Result<()> {
    let mut draft = NamedTempFile::new_in(file.parent().unwrap_or(file))?;
    draft.write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}

/// Gives the frame that shows how it went, once all that it changed is on the disk.
fn run(data_dir: PathBuf, action: Action) -> Result<Frame> {
    let _lock = data_folder::claim(&data_dir)?;
    let runtime = Runtime::start(Config::new(data_dir, &[], crate::device()))?;
    let dispatched = runtime.dispatch(action)?;
    let executor = tokio::runtime::Builder::new_current_thread().build()?;
    loop {
        let frame = executor.block_on(runtime.next_frame()).context("the core stopped")?;
        if frame.handled >= dispatched {
            return Ok(frame);
        }
    }
}

fn report(frame: &Frame) -> Result<()> {
    if let Some(notice) = &frame.notice {
        eprintln!("gomoku: {}", notice.text);
    }
    let first_row = frame.screen.rows().next();
    let Some(PageRow::Banner { headline, detail, kind }) = first_row else { bail!("it could not be finished") };
    let news = format!("{headline}\n{detail}");
    ensure!(*kind == BannerKind::Done, "{}", news.trim_end());
    crate::print(&format!("{}\n", news.trim_end()))
}
