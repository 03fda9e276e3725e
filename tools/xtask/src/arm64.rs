//! Compiling the core for arm64 Android without an NDK, to see that it compiles and how large it is.
//!
//! The library is linked against empty system libraries, so it cannot be loaded, and stays in its own directory.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::cross::Arm64Tools;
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
    // ring, under rustls, has some C and assembly.
    let target = TARGET.replace('-', "_");
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        let gcc = Arm64Tools::find()?.gcc;
        build.env(format!("AR_{target}"), format!("{}-ar", gcc.display())).env(format!("CC_{target}"), gcc);
    } else {
        let flags = format!("--target={TARGET}26 -nostdlibinc -DRING_CORE_NOSTDLIBINC=1");
        build
            .env(format!("CC_{target}"), "clang")
            .env(format!("AR_{target}"), "ar")
            .env(format!("CFLAGS_{target}"), flags);
    }
    let core = fs::read(library::build(&mut build)?)?;

    native::check_library(&core, Abi::ARM64).context("the arm64 library is unfit for a phone")?;
    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    println!("The stripped arm64 library is {:.2} MB; the limit is {} MB.", megabytes(core.len()), megabytes(LIMIT));
    ensure!(core.len() < LIMIT, "the arm64 library is over its size limit");
    Ok(())
}
