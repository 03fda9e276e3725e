//! Where things are on disk.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};
use cargo_metadata::MetadataCommand;

/// The files at the root that go with every copy of the programs.
pub const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// The root of the checkout.
pub fn workspace() -> PathBuf {
    // Read at run time first: checkouts that share a target directory share this binary too.
    let xtask = from_env("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    xtask.ancestors().nth(2).expect("xtask is two levels below the workspace root").to_owned()
}

/// Where Cargo builds.
pub fn target() -> Result<PathBuf> {
    Ok(MetadataCommand::new().current_dir(workspace()).no_deps().exec()?.target_directory.into())
}

/// The Gradle project.
pub fn android() -> PathBuf {
    workspace().join("android")
}

/// A file or directory that Gradle builds for the app.
pub fn app_build(relative: &str) -> PathBuf {
    android().join("app/build").join(relative)
}

/// The path in an environment variable, unless it is unset or empty.
pub fn from_env(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The program `name` in `directory`, with the host's suffix for programs.
pub fn program(directory: &Path, name: &str) -> PathBuf {
    directory.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// What `directory` holds, in order of name; nothing if it cannot be read.
pub fn children(directory: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(directory).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Leaves `directory` existing and empty.
pub fn empty(directory: &Path) -> Result<()> {
    match fs::remove_dir_all(directory) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => fs::create_dir_all(directory),
    }
    .with_context(|| format!("could not empty {}", directory.display()))
}

/// Reads a text file, naming it on failure.
pub fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("could not read {}", file.display()))
}

/// Copies a file, naming both ends on failure.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::copy(from, to))
        .map(drop)
        .with_context(|| format!("could not copy {} to {}", from.display(), to.display()))
}
