//! Formatters and linters.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::gradle::Gradle;
use crate::process::{Run, cargo, command};
use crate::{cache, ios, python, web};

const KTLINT: &str = "com.pinterest.ktlint:ktlint-cli:1.8.0:all";

/// Runs every linter, even after one has failed. With `fix`, the formatters rewrite files.
pub fn all(fix: bool) -> Result<()> {
    let outcomes = [
        ("rustfmt", rustfmt(fix)),
        ("clippy", clippy()),
        ("ktlint", ktlint(fix)),
        ("swift-format", ios::swift_format(fix)),
        ("Biome", web::lint(fix)),
        ("Ruff and mypy", python::lint(fix)),
        ("actionlint", actionlint()),
    ];
    let failures: Vec<_> =
        outcomes.into_iter().filter_map(|(name, outcome)| Some(format!("{name}: {:#}", outcome.err()?))).collect();
    ensure!(failures.is_empty(), "lint failed\n- {}", failures.join("\n- "));
    println!("rustfmt, clippy, ktlint, swift-format, Biome, Ruff, mypy and actionlint found nothing.");
    Ok(())
}

fn rustfmt(fix: bool) -> Result<()> {
    ["Cargo.toml", "core/records/fuzz/Cargo.toml"].into_iter().try_for_each(|manifest| {
        cargo(&["fmt", "--all", "--manifest-path", manifest]).args((!fix).then_some("--check")).run()
    })
}

fn clippy() -> Result<()> {
    cargo(&["clippy", "--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"]).run()
}

fn ktlint(fix: bool) -> Result<()> {
    let gradle = Gradle::find()?;
    command(gradle.jdk.tool("java"))
        .arg("-jar")
        .arg(gradle.jar(KTLINT)?)
        .args(fix.then_some("--format"))
        .args(["--relative", "android/**/*.kt", "android/**/*.kts", "!android/**/build/**"])
        .run()
}

fn actionlint() -> Result<()> {
    let program = which::which("actionlint").or_else(|_| install_actionlint()).context(
        "it is missing. Install it with your package manager, or install micromamba or Go and run this again",
    )?;
    command(program).run()
}

fn install_actionlint() -> Result<PathBuf> {
    let bin = if cache::has("actionlint") || cache::conda_client().is_some() {
        cache::conda("actionlint", &["actionlint>=1.7.8"])?.join("bin")
    } else {
        cache::entry("actionlint-go", |bin| {
            command("go")
                .args(["install", "github.com/rhysd/actionlint/cmd/actionlint@v1.7.12"])
                .env("GOBIN", bin)
                .run()
        })?
    };
    Ok(crate::places::program(&bin, "actionlint"))
}
