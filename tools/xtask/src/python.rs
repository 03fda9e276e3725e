//! Checking and testing the engine's teacher, which is the one part in Python. Only its tests need `torch`.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{Run, command};
use crate::{cache, places};

const LINTERS: [&str; 3] = ["python=3.12", "ruff", "mypy"];
const PYTORCH: [&str; 4] = ["python=3.12", "pytorch-cpu>=2.9", "numpy", "mypy"];
/// These let mypy take whatever comes from `torch` as being of any type, whether or not it is installed.
const WITHOUT_PYTORCH: [&str; 6] = [
    "--no-site-packages",
    "--ignore-missing-imports",
    "--allow-subclassing-any",
    "--allow-untyped-decorators",
    "--no-warn-return-any",
    "--no-warn-unused-ignores",
];

/// A Python with all of [`PYTORCH`].
pub fn with_pytorch() -> Result<PathBuf> {
    let installed = || anyhow::Ok(places::program(&cache::conda("pytorch", &PYTORCH)?.join("bin"), "python"));
    places::from_env("GOMOKU_PYTHON").map_or_else(installed, Ok).context(
        "PyTorch is missing: install micromamba, or set GOMOKU_PYTHON to a Python that has torch, numpy and mypy",
    )
}

fn in_teacher_folder(program: PathBuf) -> Command {
    let mut program = command(program);
    program.current_dir(places::workspace().join("tools/lab/teacher"));
    program
}

/// One of [`LINTERS`], from the `PATH` or else from conda-forge.
fn linter(name: &str) -> Result<Command> {
    let installed = |_| anyhow::Ok(places::program(&cache::conda("python-linters", &LINTERS)?.join("bin"), name));
    let program = which::which(name).or_else(installed);
    Ok(in_teacher_folder(program.with_context(|| format!("{name} is missing: install it, or install micromamba"))?))
}

pub fn lint(fix: bool) -> Result<()> {
    linter("ruff")?.args(["format", "--no-cache"]).args((!fix).then_some("--check")).run()?;
    linter("ruff")?.args(["check", "--no-cache"]).run()?;
    linter("mypy")?.args(WITHOUT_PYTORCH).arg("--cache-dir").arg(places::target()?.join("mypy")).run()
}

/// Checks the types again, this time against those of `torch`, and runs the unit tests.
pub fn test() -> Result<()> {
    let python = with_pytorch()?;
    let cache = places::target()?.join("mypy-with-pytorch");
    in_teacher_folder(python.clone()).args(["-B", "-m", "mypy", "--cache-dir"]).arg(cache).run()?;
    in_teacher_folder(python).args(["-B", "-m", "unittest"]).run()
}
