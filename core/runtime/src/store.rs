//! The app's files. A save has two steps, so that it is both quick and safe:
//!
//! 1. The new contents go whole into `pending/`. That takes microseconds and survives a kill.
//! 2. Another thread flushes them to the disk, then renames them over the real file. That survives
//!    a power cut, which can therefore lose the last moments but never the file.
//!
//! The player's place changes at nearly every tap, and is only a convenience. So that thread does all of its saving, and
//! does not flush it.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::{fs, thread};

use gomoku_app::{File, GameId, Shelf};

use crate::lock;

pub(crate) struct Store {
    folder: Arc<Folder>,
    /// The files on each shelf that has been listed. Only this app writes to the folder, so it is read once.
    listings: Mutex<HashMap<Shelf, BTreeSet<File>>>,
    flusher: Option<(mpsc::Sender<Work>, thread::JoinHandle<()>)>,
}

/// What the other thread is asked to do.
enum Work {
    Flush(File),
    SavePlace(Arc<String>),
}

struct Folder {
    root: PathBuf,
    /// How often each file has been saved, so that a flush can tell that it has been overtaken.
    /// Holding it also keeps both threads from renaming at once.
    saves: Mutex<HashMap<File, u64>>,
}

impl Store {
    pub fn open(root: PathBuf, failed: impl Fn(File, io::Error) + Send + 'static) -> io::Result<Self> {
        let folder = Arc::new(Folder { root, saves: Mutex::default() });
        let (sender, queue) = mpsc::channel();
        let shared = folder.clone();
        let thread = thread::Builder::new().name("gomoku-files".into()).spawn(move || {
            for work in queue {
                let (file, result) = match work {
                    Work::Flush(file) => (file, shared.flush(file)),
                    Work::SavePlace(contents) => (File::Place, shared.save_place(&contents)),
                };
                result.unwrap_or_else(|cause| failed(file, cause));
            }
        })?;
        Ok(Self { folder, listings: Mutex::default(), flusher: Some((sender, thread)) })
    }

    /// Finishes the saves that the last run left pending. One that a power cut tore is dropped, and
    /// the real file, one step older, stands. Whatever fails here fails again, and is reported, on use.
    pub fn recover(&self) {
        for file in files_in(&self.folder.root.join("pending")).unwrap_or_default() {
            let path = self.folder.pending(file);
            if fs::read(&path).is_ok_and(|bytes| serde_json::from_slice::<serde::de::IgnoredAny>(&bytes).is_err()) {
                let _ = fs::remove_file(path);
            } else {
                self.queue(Work::Flush(file));
            }
        }
    }

    pub fn load(&self, file: File) -> io::Result<Option<Vec<u8>>> {
        self.folder.load(file)
    }

    pub fn list(&self, wanted: Shelf) -> io::Result<Vec<GameId>> {
        let mut listings = lock(&self.listings);
        let files = match listings.entry(wanted) {
            Entry::Occupied(listed) => listed.into_mut(),
            Entry::Vacant(unlisted) => {
                let mut files = files_in(&self.folder.root.join("pending"))?;
                files.extend(files_in(&self.folder.shelf(wanted))?);
                unlisted.insert(files.into_iter().collect())
            }
        };
        Ok(files.iter().filter_map(|file| file.id_on(wanted)).collect())
    }

    pub fn save(&self, file: File, contents: &str) -> io::Result<()> {
        let pending = self.folder.pending(file);
        let partial = pending.with_file_name("partial");
        making_parent(&partial, || fs::write(&partial, contents))?;
        let mut saves = lock(&self.folder.saves);
        fs::rename(partial, pending)?;
        *saves.entry(file).or_default() += 1;
        self.queue(Work::Flush(file));
        for (&shelf, files) in lock(&self.listings).iter_mut() {
            if file.id_on(shelf).is_some() {
                files.insert(file);
            }
        }
        Ok(())
    }

    pub fn save_place(&self, contents: Arc<String>) {
        self.queue(Work::SavePlace(contents));
    }

    pub fn delete(&self, file: File) -> io::Result<()> {
        self.each_copy(file, fs::remove_file)
    }

    /// Moves a file into `damaged/`, under a name that nothing there has.
    pub fn set_aside(&self, file: File) -> io::Result<()> {
        self.each_copy(file, |path| {
            let names = (1..u32::MAX).map(|copy| self.folder.root.join(format!("damaged/{file}.{copy}")));
            let target = names.into_iter().find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
            making_parent(&target, || fs::rename(&path, &target))
        })
    }

    /// `act` takes each copy of the file away from its place.
    fn each_copy(&self, file: File, act: impl Fn(PathBuf) -> io::Result<()>) -> io::Result<()> {
        let _saves = lock(&self.folder.saves);
        [self.folder.real(file), self.folder.pending(file)]
            .into_iter()
            .try_for_each(|path| if_there(act(path)).map(drop))?;
        for files in lock(&self.listings).values_mut() {
            files.remove(&file);
        }
        Ok(())
    }

    fn queue(&self, work: Work) {
        if let Some((sender, _)) = &self.flusher {
            // Without the thread a file stays pending, where it is still read and recovered.
            let _ = sender.send(work);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.flusher.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Reads a file without a [`Store`], even while one is writing to the folder.
pub(crate) fn read(root: &Path, file: File) -> io::Result<Option<Vec<u8>>> {
    Folder { root: root.to_owned(), saves: Mutex::default() }.load(file)
}

impl Folder {
    /// Files only move from pending to real, so looking in that order never misses one.
    fn load(&self, file: File) -> io::Result<Option<Vec<u8>>> {
        match if_there(fs::read(self.pending(file)))? {
            Some(bytes) => Ok(Some(bytes)),
            None => if_there(fs::read(self.real(file))),
        }
    }

    fn shelf(&self, wanted: Shelf) -> PathBuf {
        self.root.join(match wanted {
            Shelf::Games => "games",
            Shelf::Studies => "studies",
            Shelf::Collections => "collections",
            Shelf::Homework => "homework",
            Shelf::Log => "log",
        })
    }

    fn real(&self, file: File) -> PathBuf {
        let folder = file.place().map_or_else(|| self.root.clone(), |(shelf, _)| self.shelf(shelf));
        folder.join(file.to_string())
    }

    fn pending(&self, file: File) -> PathBuf {
        self.root.join("pending").join(file.to_string())
    }

    fn save_place(&self, contents: &str) -> io::Result<()> {
        let partial = self.root.join("pending/partial-place");
        making_parent(&partial, || fs::write(&partial, contents))?;
        fs::rename(partial, self.real(File::Place))
    }

    fn flush(&self, file: File) -> io::Result<()> {
        let pending = self.pending(file);
        let real = self.real(file);
        let save = lock(&self.saves).get(&file).copied();
        let Some(handle) = if_there(fs::OpenOptions::new().write(true).open(&pending))? else { return Ok(()) };
        handle.sync_all()?;
        drop(handle);
        let saves = lock(&self.saves);
        // A later save has queued its own flush.
        if saves.get(&file).copied() == save {
            if_there(making_parent(&real, || fs::rename(&pending, &real)))?;
        }
        Ok(())
    }
}

/// The app's files in a folder, which may not exist yet.
fn files_in(folder: &Path) -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in if_there(fs::read_dir(folder))?.into_iter().flatten() {
        files.extend(entry?.file_name().to_str().and_then(File::named));
    }
    Ok(files)
}

/// A missing file is no error.
fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Runs `write`, and again after making the folder of `path` if that was missing.
fn making_parent(path: &Path, write: impl Fn() -> io::Result<()>) -> io::Result<()> {
    match (if_there(write())?, path.parent()) {
        (None, Some(parent)) => fs::create_dir_all(parent).and_then(|()| write()),
        _ => Ok(()),
    }
}
