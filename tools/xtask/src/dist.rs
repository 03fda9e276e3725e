//! The programs for this computer, with the browser app in the server: as an archive and an image, or run at once.

use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cross::Rust;
use crate::process::{Run, cargo, command};
use crate::{debian, image, places, web};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Makes `dist/gomoku-VERSION-TARGET.tar.gz`. On Linux its programs are static, and go into a container image too.
pub fn build() -> Result<()> {
    match static_target() {
        Ok(target) => {
            let app = web::build()?;
            let programs = static_programs(&target, &app)?;
            archive(&target, &app, &programs)?;
            let image = in_dist(&format!("gomoku-{VERSION}-{ARCH}-image.tar"));
            image::write(&programs, &image)?;
            println!("Made {}.", image.display());
        }
        Err(cause) => {
            let [app, programs] = web::programs("release")?;
            archive(&command("rustc").args(["--print", "host-tuple"]).read()?, &app, &programs)?;
            println!("NOT MADE: the static Linux build and the container image, because {cause:#}.");
        }
    }
    Ok(())
}

fn in_dist(name: &str) -> PathBuf {
    places::workspace().join("dist").join(name)
}

/// The target for static programs on this processor, once its standard library and its C compiler are installed.
fn static_target() -> Result<String> {
    ensure!(OS == "linux", "they are built on Linux");
    if which::which("musl-gcc").is_err() {
        debian::install("musl-tools")?;
    }
    which::which("musl-gcc").context("they need musl-gcc, which Debian and Ubuntu have in musl-tools")?;
    let target = format!("{ARCH}-unknown-linux-musl");
    Rust::Own.add_target(&target).with_context(|| format!("they need `rustup target add {target}`"))?;
    Ok(target)
}

/// Builds the programs, and gives their directory.
fn static_programs(target: &str, app: &Path) -> Result<PathBuf> {
    cargo(&["build", "--locked", "--release", "--target", target, "--package", "gomoku", "--package", "gomoku-server"])
        .args(web::PROGRAMS.map(|name| format!("--bin={name}")))
        .env("GOMOKU_WEB_APP", app)
        .env(format!("CC_{}", target.replace('-', "_")), "musl-gcc")
        .run()?;
    let programs = places::target()?.join(target).join("release");
    for name in web::PROGRAMS {
        let bytes = std::fs::read(programs.join(name))?;
        let program = goblin::elf::Elf::parse(&bytes)?;
        ensure!(program.interpreter.is_none() && program.libraries.is_empty(), "{name} is not static");
    }
    Ok(programs)
}

fn archive(target: &str, app: &Path, programs: &Path) -> Result<()> {
    let name = format!("gomoku-{VERSION}-{target}");
    let staging = tempfile::tempdir()?;
    let inside = staging.path().join(&name);
    for program in web::PROGRAMS {
        places::copy(&places::program(programs, program), &places::program(&inside, program))?;
    }
    for licence in places::LICENCES {
        places::copy(&places::workspace().join(licence), &inside.join(licence))?;
    }
    for file in places::children(app) {
        places::copy(&file, &inside.join("play").join(file.strip_prefix(app)?))?;
    }
    let packed = staging.path().join("archive");
    command("tar").arg("-czf").arg(&packed).arg("-C").arg(staging.path()).arg(&name).run()?;
    let archive = in_dist(&format!("{name}.tar.gz"));
    places::copy(&packed, &archive)?;
    println!("Made {}.", archive.display());
    Ok(())
}

/// Runs the server in the current directory, until it is stopped. It finds `gomoku`, which plays its bots, beside itself.
pub fn serve(arguments: &[OsString]) -> Result<()> {
    let [_, built] = web::programs("release")?;
    command(places::program(&built, "gomoku-server")).current_dir(std::env::current_dir()?).args(arguments).run()
}
