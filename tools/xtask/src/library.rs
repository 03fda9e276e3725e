//! The Rust core as a shared library, and the bindings generated from it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use cargo_metadata::Message;

use crate::places;
use crate::process::{Run, cargo};

/// The Cargo package that builds the library.
pub const PACKAGE: &str = "gomoku-bindings";
/// The Cargo profile for phones.
pub const SHIPPING_PROFILE: &str = "phone";
/// The static library, which is what iOS links.
pub const ARCHIVE: &str = "libgomoku_core.a";
const NAME: &str = "gomoku_core";

/// Puts this computer's build of the library in `out` for tests, and beside a debug one, the programs that they run.
pub fn host(release: bool, out: &Path) -> Result<()> {
    let library = build_for_host(release)?;
    let mut files = vec![library];
    if !release {
        // Naming a test selects the features that `cargo test` does, so nothing is compiled twice.
        cargo(&["build", "--workspace", "--bins", "--test", "protocol"]).run()?;
        let built = places::target()?.join("debug");
        files.extend(["gomoku", "gomoku-server"].map(|name| places::program(&built, name)));
    }
    files.iter().try_for_each(|file| places::copy(file, &out.join(file.file_name().context("a file has no name")?)))
}

/// Generates the bindings for a language into `out`. The interface is the same on every target, and a stripped library no
/// longer describes it, so the host's debug build is what is read.
pub fn bindings(language: &str, out: &Path) -> Result<()> {
    let library = build_for_host(false)?;
    cargo(&["run", "--package", "uniffi-bindgen", "--", "generate", "--language", language, "--no-format"])
        .args(["--metadata-no-deps", "--out-dir"])
        .args([out, &library])
        .run()
}

fn build_for_host(release: bool) -> Result<PathBuf> {
    build(&mut cargo(&["build", "--profile", if release { "release" } else { "dev" }]))
}

/// Completes and runs a `cargo build` command, returning where Cargo says it put the library.
pub fn build(cargo: &mut Command) -> Result<PathBuf> {
    cargo.args(["--package", PACKAGE, "--lib", "--message-format=json-render-diagnostics"]);
    let messages = cargo.stderr(Stdio::inherit()).read()?;
    Message::parse_stream(messages.as_bytes())
        .filter_map(|message| match message {
            Ok(Message::CompilerArtifact(artifact)) if artifact.target.name == NAME => Some(artifact.filenames),
            _ => None,
        })
        .flatten()
        .find(|file| matches!(file.extension(), Some("so" | "dylib" | "dll")))
        .map(PathBuf::from)
        .with_context(|| format!("{PACKAGE} built no shared library called {NAME}"))
}
