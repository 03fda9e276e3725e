//! Compiling the core for arm64 Android without an NDK, to see that it compiles and how large it is.
//!
//! The library is linked against empty system libraries, so it cannot be loaded, and stays in its own directory.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::native::{self, Abi};
use crate::{cache, cross, library, places};

const LIMIT: usize = 6_000_000;
const TARGET: &str = Abi::ARM64.target;

/// Builds the library as it is shipped and holds it to its size limit.
pub fn check() -> Result<()> {
    let system_libraries = cache::entry("empty-android-libraries", |directory| {
        ["c", "dl", "log", "m", "unwind"]
            .iter()
            .try_for_each(|name| Ok(fs::write(directory.join(format!("lib{name}.a")), "!<arch>\n")?))
    })?;
    let search_path = format!("-Lnative={}", system_libraries.to_string_lossy().escape_debug());

    let mut build = cross::cargo_for(TARGET)?;
    build
        .args(["build", "--target", TARGET, "--profile", library::SHIPPING_PROFILE, "--target-dir"])
        .arg(places::target()?.join("size-check"))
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
