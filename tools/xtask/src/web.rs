//! The browser app: building it, putting it into a server, and its tests.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::cross::{BROWSER, Rust};
use crate::process::{Run, cargo, command};
use crate::{cache, debian, places};

pub const PROGRAMS: [&str; 3] = ["gomoku", "pbrain-gomoku", "gomoku-server"];
const OLDEST_NODE: u32 = 20;
/// The search recurses as deeply as it does on a phone's thread of this size.
const RUST_FLAGS: [&str; 2] = ["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"];

fn directory() -> PathBuf {
    places::workspace().join("web")
}

/// Node.js, with the packages that `web/package-lock.json` names.
struct Node {
    bin: PathBuf,
}

impl Node {
    fn find() -> Result<Self> {
        let is_recent = |node: &PathBuf| {
            let major = command(node).args(["--print", "parseInt(process.versions.node)"]).read();
            major.is_ok_and(|major| major.parse().is_ok_and(|major: u32| major >= OLDEST_NODE))
        };
        let bin = match which::which("node").ok().filter(is_recent).filter(|_| which::which("npm").is_ok()) {
            Some(node) => node.with_file_name(""),
            None => cache::conda("nodejs", &["nodejs=22"])
                .with_context(|| {
                    format!("Node.js {OLDEST_NODE} or later is missing: install it with npm, or install micromamba")
                })?
                .join("bin"),
        };
        let node = Self { bin };
        let (lock, installed) = (directory().join("package-lock.json"), directory().join("node_modules/.installed"));
        if places::read(&installed).ok() != Some(places::read(&lock)?) {
            node.npm(&["ci", "--ignore-scripts", "--no-audit", "--no-fund"])?.run()?;
            places::copy(&lock, &installed)?;
        }
        Ok(node)
    }

    fn npm(&self, arguments: &[&str]) -> Result<Command> {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([self.bin.clone()].into_iter().chain(env::split_paths(&path)))?;
        let mut npm = command(which::which_in("npm", Some(&path), directory())?);
        npm.current_dir(directory()).env("PATH", path).args(arguments);
        Ok(npm)
    }

    /// One of the scripts in `web/package.json`.
    fn script(&self, name: &str) -> Result<Command> {
        self.npm(&["run", "--silent", name])
    }
}

/// Builds the app's files, and gives their directory.
pub fn build() -> Result<PathBuf> {
    let (node, target) = (Node::find()?, places::target()?.join("browser"));
    let rust = Rust::with_target(BROWSER)?;
    rust.add_target(BROWSER)?;
    // Panic messages name source files, whose paths would otherwise give away who built the app.
    let hidden_home = dirs::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display()));
    let flags: Vec<_> = RUST_FLAGS.map(String::from).into_iter().chain(hidden_home).collect();
    rust.cargo()
        .args([
            "build",
            "--package",
            "gomoku-web-module",
            "--package",
            "gomoku-web-records",
            "--locked",
            "--profile",
            "web",
            "--target",
            BROWSER,
            "--target-dir",
        ])
        .arg(&target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    cargo(&["run", "--quiet", "--locked", "--package", "gomoku-web-generator", "--"])
        .args([target.join(BROWSER).join("web"), directory().join("build/core")])
        .run()?;
    node.script("build")?.run()?;
    Ok(directory().join("build/play"))
}

/// Builds the app, and then the three programs with it in the server. Gives the directories of the app and the programs.
pub fn programs(profile: &str) -> Result<[PathBuf; 2]> {
    let app = build()?;
    let mut build = cargo(&["build", "--locked", "--profile", profile]);
    if profile == "dev" {
        // This selects the features that `cargo test` does, so nothing is compiled twice.
        build.args(["--workspace", "--examples"]);
    } else {
        build.args(["--package", "gomoku", "--package", "gomoku-server"]);
    }
    build.args(PROGRAMS.map(|name| format!("--bin={name}"))).env("GOMOKU_WEB_APP", &app).run()?;
    Ok([app, places::target()?.join(if profile == "dev" { "debug" } else { profile })])
}

pub fn lint(fix: bool) -> Result<()> {
    Node::find()?.script(if fix { "fix" } else { "lint" })?.run()
}

/// Checks the types, which needs the built core, and drives the app in Chromium.
pub fn test() -> Result<()> {
    let [_, programs] = programs("dev")?;
    Node::find()?.script("types")?.run()?;
    in_browser("test", &programs)?.run()
}

pub fn screenshots(directory: &Path) -> Result<()> {
    in_browser("screenshots", &programs("dev")?[1])?.env("GOMOKU_SCREENSHOTS", directory).run()
}

pub fn bench() -> Result<()> {
    in_browser("bench", &programs("release")?[1])?.run()
}

fn in_browser(script: &str, programs: &Path) -> Result<Command> {
    let mut run = Node::find()?.script(script)?;
    run.env("GOMOKU_PROGRAMS", programs).env("GOMOKU_BROWSER", chromium()?);
    Ok(run)
}

fn chromium() -> Result<PathBuf> {
    let installed = || {
        let names = ["chromium", "google-chrome", "chromium-browser"];
        places::from_env("GOMOKU_BROWSER").or_else(|| names.into_iter().find_map(|name| which::which(name).ok()))
    };
    if installed().is_none() {
        debian::install("chromium")?;
    }
    installed()
        .map_or_else(debian::chromium, Ok)
        .context("Chromium is missing: install it, or name Chrome in GOMOKU_BROWSER")
}
