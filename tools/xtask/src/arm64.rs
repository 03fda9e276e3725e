//! Compiling the core for arm64 Android without an NDK, to see that it compiles and how large it is.
//!
//! The library is linked against empty system libraries, so it cannot be loaded, and stays in its own directory.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::MetadataCommand;

use crate::native::{self, Abi};
use crate::process::{Run, cargo, command};
use crate::{cache, library, ndk, places};

const LIMIT: usize = 6_000_000;
const TARGET: &str = Abi::ARM64.target;
/// A Rust for which conda-forge has the Android standard library.
const CONDA_RUST: &str = "1.93.1";

/// Builds the library as it is shipped and holds it to its size limit.
pub fn check() -> Result<()> {
    let system_libraries = cache::entry("empty-android-libraries", |directory| {
        ["c", "dl", "log", "m", "unwind"]
            .iter()
            .try_for_each(|name| Ok(fs::write(directory.join(format!("lib{name}.a")), "!<arch>\n")?))
    })?;
    let workspace = MetadataCommand::new().current_dir(places::workspace()).no_deps().exec()?;
    let search_path = format!("-Lnative={}", system_libraries.to_string_lossy().escape_debug());

    let mut build = android_cargo()?;
    build
        .args(["build", "--target", TARGET, "--profile", library::SHIPPING_PROFILE, "--target-dir"])
        .arg(workspace.target_directory.join("size-check"))
        .args(["--config", &format!(r#"target.{TARGET}.linker="rust-lld""#)])
        .args(["--config", &format!(r#"target.{TARGET}.rustflags=["{search_path}"]"#)])
        // Either would replace the flags above and those in .cargo/config.toml.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS");
    let core = fs::read(library::build(&mut build)?)?;

    native::check_library(&core, Abi::ARM64).context("the arm64 library is unfit for a phone")?;
    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    println!("The stripped arm64 library is {:.2} MB; the limit is {} MB.", megabytes(core.len()), megabytes(LIMIT));
    ensure!(core.len() < LIMIT, "the arm64 library is over its size limit");
    Ok(())
}

/// A Cargo that has the target: the user's own if rustup can add it, or else conda-forge's.
fn android_cargo() -> Result<Command> {
    if ndk::has_target(TARGET) {
        return Ok(cargo(&[]));
    }
    let name = format!("rust-android-{CONDA_RUST}");
    if !cache::has(&name) {
        match command("rustup").args(["target", "add", TARGET]).read() {
            Ok(_) if ndk::has_target(TARGET) => return Ok(cargo(&[])),
            _ => eprintln!("rustup could not add {TARGET}: trying conda-forge."),
        }
    }
    // Without its dependencies, which are a second C toolchain.
    let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}"), host_std()?];
    let prefix = cache::conda(&name, &["--no-deps", &packages[0], &packages[1], &packages[2]])
        .with_context(|| format!("Rust for Android is missing: run `rustup target add {TARGET}`"))?;
    Ok(cargo_in(&prefix.join("bin")))
}

fn host_std() -> Result<String> {
    let host = command("rustc").args(["--print", "host-tuple"]).read()?;
    Ok(format!("rust-std-{host}={CONDA_RUST}"))
}

fn cargo_in(bin: &Path) -> Command {
    let mut cargo = command(places::program(bin, "cargo"));
    cargo.env("RUSTC", places::program(bin, "rustc"));
    cargo
}
