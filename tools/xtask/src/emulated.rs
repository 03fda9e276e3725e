//! The engine's tests on arm64, where its NEON code runs.

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::cross::{self, ARM64_LINUX, Arm64Tools};
use crate::places;
use crate::process::{Run, command};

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
    let tools = Arm64Tools::find()?;
    // The unwinder comes with the compiler and not with the C library.
    let unwinder = PathBuf::from(command(&tools.gcc).arg("-print-file-name=libgcc_s.so.1").read()?).with_file_name("");
    let setting = |name: &str| format!("CARGO_TARGET_{}_{name}", ARM64_LINUX.to_uppercase().replace('-', "_"));
    cross::cargo_for(ARM64_LINUX)?
        .args(["test", "--package", "gomoku-engine", "--tests", "--locked", "--target", ARM64_LINUX, "--target-dir"])
        .arg(places::target()?.join("emulated"))
        .env(setting("LINKER"), tools.gcc)
        .env(setting("RUNNER"), tools.qemu)
        .env("QEMU_LD_PREFIX", tools.sysroot)
        .env("QEMU_SET_ENV", format!("LD_LIBRARY_PATH={}", unwinder.display()))
        .run()
}
