//! Compilers for other systems.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::native::Abi;
use crate::process::{Run, cargo, command};
use crate::{cache, places};

/// The phones' processor under Linux, which qemu can run.
pub const ARM64_LINUX: &str = "aarch64-unknown-linux-gnu";
pub const IPHONE: &str = "aarch64-apple-ios";
/// A Rust for which conda-forge has the standard library of each target below.
const CONDA_RUST: &str = "1.93.1";
const CONDA_TARGETS: [&str; 3] = [Abi::ARM64.target, ARM64_LINUX, IPHONE];

/// Whether the Rust on the PATH has a standard library for `target`.
pub fn has_target(target: &str) -> bool {
    let libraries = command("rustc").args(["--print", "target-libdir", "--target", target]).read();
    libraries.is_ok_and(|directory| !places::children(directory.as_ref()).is_empty())
}

/// A Cargo that has the target: the user's own if rustup can add it, or else conda-forge's.
pub fn cargo_for(target: &str) -> Result<Command> {
    if has_target(target) {
        return Ok(cargo(&[]));
    }
    let name = format!("rust-cross-{CONDA_RUST}");
    if !cache::has(&name) {
        match command("rustup").args(["target", "add", target]).read() {
            Ok(_) if has_target(target) => return Ok(cargo(&[])),
            _ => eprintln!("rustup could not add {target}: trying conda-forge."),
        }
    }
    let host = command("rustc").args(["--print", "host-tuple"]).read()?;
    let libraries = CONDA_TARGETS.into_iter().chain([&*host]).map(|target| format!("rust-std-{target}={CONDA_RUST}"));
    // Without its dependencies, which are a second C toolchain.
    let arguments: Vec<_> =
        ["--no-deps".to_owned(), format!("rust={CONDA_RUST}")].into_iter().chain(libraries).collect();
    let bin = cache::conda(&name, &arguments)
        .with_context(|| format!("Rust for {target} is missing: run `rustup target add {target}`"))?
        .join("bin");
    let mut cargo = command(places::program(&bin, "cargo"));
    cargo.env("RUSTC", places::program(&bin, "rustc"));
    Ok(cargo)
}

/// What it takes to compile, link and run a program for arm64 Linux.
pub struct Arm64Tools {
    pub gcc: PathBuf,
    pub qemu: PathBuf,
    /// Where qemu finds the C library.
    pub sysroot: PathBuf,
}

impl Arm64Tools {
    pub fn find() -> Result<Self> {
        Self::installed().map_or_else(Self::from_conda, Ok)
    }

    /// Debian's and Ubuntu's packages.
    fn installed() -> Option<Self> {
        Some(Self {
            gcc: which::which("aarch64-linux-gnu-gcc").ok()?,
            qemu: ["qemu-aarch64", "qemu-aarch64-static"].into_iter().find_map(|name| which::which(name).ok())?,
            sysroot: Some(PathBuf::from("/usr/aarch64-linux-gnu")).filter(|root| root.join("lib/crt1.o").exists())?,
        })
    }

    fn from_conda() -> Result<Self> {
        let prefix = cache::conda("arm64-linux", &["gcc_impl_linux-aarch64", "qemu-execve-aarch64"]).context(
            "the tools for arm64 are missing: install micromamba, or the packages qemu-user, gcc-aarch64-linux-gnu and \
             libc6-dev-arm64-cross",
        )?;
        Ok(Self {
            gcc: prefix.join("bin/aarch64-conda-linux-gnu-gcc"),
            qemu: prefix.join("bin/qemu-execve-aarch64"),
            sysroot: prefix.join("aarch64-conda-linux-gnu/sysroot"),
        })
    }
}
