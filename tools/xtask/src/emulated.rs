//! The engine's tests on arm64, where its NEON code runs.

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::cross::{self, ARM64_LINUX};
use crate::process::Run;
use crate::{cache, places};

/// What it takes to link and run a program for arm64 Linux.
struct Tools {
    linker: PathBuf,
    qemu: PathBuf,
    /// Where qemu finds the C library.
    sysroot: PathBuf,
}

impl Tools {
    /// Debian's and Ubuntu's packages.
    fn installed() -> Option<Self> {
        Some(Self {
            linker: which::which("aarch64-linux-gnu-gcc").ok()?,
            qemu: ["qemu-aarch64", "qemu-aarch64-static"].into_iter().find_map(|name| which::which(name).ok())?,
            sysroot: Some(PathBuf::from("/usr/aarch64-linux-gnu")).filter(|root| root.join("lib/crt1.o").exists())?,
        })
    }

    fn from_conda() -> Result<Self> {
        let prefix = cache::conda("arm64-linux", &["gcc_impl_linux-aarch64", "qemu-execve-aarch64"]).context(
            "arm64 cannot be emulated: install micromamba, or the packages qemu-user, gcc-aarch64-linux-gnu and \
             libc6-dev-arm64-cross",
        )?;
        Ok(Self {
            linker: prefix.join("bin/aarch64-conda-linux-gnu-gcc"),
            qemu: prefix.join("bin/qemu-aarch64"),
            sysroot: prefix.join("aarch64-conda-linux-gnu/sysroot"),
        })
    }
}

/// Runs them under qemu-user, unless this computer is arm64 and has run them already.
pub fn test_engine() -> Result<()> {
    if ARCH == "aarch64" {
        return Ok(());
    }
    if OS != "linux" {
        let complaint = "NOT RUN: the engine's tests on arm64 need Linux or an arm64 computer";
        ensure!(places::from_env("CI").is_none(), complaint);
        eprintln!("{complaint}");
        return Ok(());
    }
    let tools = Tools::installed().map_or_else(Tools::from_conda, Ok)?;
    let setting = |name: &str| format!("CARGO_TARGET_{}_{name}", ARM64_LINUX.to_uppercase().replace('-', "_"));
    cross::cargo_for(ARM64_LINUX)?
        .args(["test", "--package", "gomoku-engine", "--tests", "--locked", "--target", ARM64_LINUX, "--target-dir"])
        .arg(places::target()?.join("emulated"))
        .env(setting("LINKER"), tools.linker)
        .env(setting("RUNNER"), tools.qemu)
        .env("QEMU_LD_PREFIX", tools.sysroot)
        .run()
}
