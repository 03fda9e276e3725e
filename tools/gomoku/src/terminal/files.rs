//! What a phone does with its file picker and share sheet.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use gomoku_app::{Action, MAX_IMPORT_BYTES};

/// Reads enough of a file for the core to open it, or to see that it is too long.
pub fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    File::open(path)?.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut contents)?;
    Ok(contents)
}

/// Hands the core a file, or the reason that it cannot have it.
pub fn import(path: &Path) -> Action {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    match read_bounded(path) {
        Ok(contents) => Action::Import { name, contents },
        Err(error) => Action::Unreadable { name, cause: error.to_string() },
    }
}

/// A path as it is typed, or as a terminal pastes a file that is dropped on it.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['\'', '"']);
    let path = match (text.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    };
    if path.exists() { path } else { path.to_string_lossy().replace("\\ ", " ").into() }
}

/// Writes a new file in the working directory, numbering its name if that is taken.
pub fn export(name: &str, contents: &str) -> io::Result<PathBuf> {
    let (mut path, mut number) = (PathBuf::from(name), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                number += 1;
                path = name.replacen('.', &format!("_{number}."), 1).into();
            }
            file => return file?.write_all(contents.as_bytes()).and_then(|()| path::absolute(path)),
        }
    }
}
