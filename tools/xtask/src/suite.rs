//! The tests, and the screenshots and benchmarks that are written as tests.

use std::num::NonZero;
use std::path::{self, Path};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

use crate::apk::Release;
use crate::gradle::Gradle;
use crate::postgres::Cluster;
use crate::process::{Run, cargo};
use crate::tally::Tally;
use crate::{bench, emulated, library, pebble, phones, places, python};

/// What the quick tier leaves out: parts of tests' names, each with its reason.
const LEFT_OUT_OF_QUICK: [(&str, &str); 6] = [
    ("postgres", "they need PostgreSQL"),
    ("server::pebble", "they need Pebble, a certificate authority for tests"),
    ("a_hundred_kills", "they restart the server a hundred times"),
    ("commands::lab", "they train networks"),
    ("commands::mine", "they mine problems"),
    ("manual::every_example", "they run the whole manual"),
];

/// Every command asks for the whole workspace, so that all of them share one build.
fn cargo_test() -> Command {
    let mut tests = cargo(&["test", "--workspace", "--locked", "--no-fail-fast"]);
    // Many of the server's tests spend their time waiting for a clock.
    if env::var_os("RUST_TEST_THREADS").is_none() {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        tests.env("RUST_TEST_THREADS", (2 * cores).to_string());
    }
    tests
}

/// Runs the Rust tests that need nothing but Rust, apart from the slowest.
pub fn quick() -> Result<()> {
    let mut tests = cargo_test();
    tests.args(["--quiet", "--"]);
    for (name, _) in LEFT_OUT_OF_QUICK {
        tests.args(["--skip", name]);
    }
    let outcome = tests.run();
    println!("NOT RUN, and left to `cargo xtask test rust`:");
    for (name, reason) in LEFT_OUT_OF_QUICK {
        println!("- tests with `{name}` in their names, because {reason}");
    }
    outcome
}

/// Runs every Rust test, and the engine's again on arm64.
pub fn rust() -> Result<()> {
    with_postgres(cargo_test().env("GOMOKU_TEST_PEBBLE", pebble::program()?))?;
    emulated::test_engine()
}

/// Runs the teacher's own tests, and the one in which the lab drives it.
pub fn teacher() -> Result<()> {
    python::test()?;
    let mut tests = cargo_test();
    tests.args(["--test", "product", "--", "--ignored", "commands::lab"]);
    tests.env("GOMOKU_PYTHON", python::with_pytorch()?).run()
}

/// Runs a command with a PostgreSQL to use.
fn with_postgres(tests: &mut Command) -> Result<()> {
    let cluster = Cluster::start()?;
    cluster.offer(tests)?;
    tests.run()
}

/// Runs the app's tests, and builds and checks the APK that `cargo xtask apk` does.
pub fn android() -> Result<()> {
    let (release, gradle) = (Release::plan(false)?, Gradle::find()?);
    let mut run = kotlin_tests(&gradle)?;
    release.add_to(run.args([":app:checkApiLevelCanFail", ":app:lintRelease"]), &gradle)?;
    thread::scope(|scope| {
        // A head start. Gradle asks for the same libraries later, and reports any failure then.
        scope.spawn(|| phones::build(&release.abis));
        run_and_count(&mut run, || release.check())
    })
}

/// Plays the app and writes pictures of it into `directory`.
pub fn screenshots(directory: &Path) -> Result<()> {
    let directory = path::absolute(directory)?;
    fs::create_dir_all(&directory).with_context(|| format!("could not create {}", directory.display()))?;
    let mut run = kotlin_tests(&Gradle::find()?)?;
    run_and_count(run.arg(format!("-Pgomoku.screenshots={}", directory.display())), || {
        let is_picture = |file: &Path| file.extension().is_some_and(|extension| extension == "png");
        let pictures = places::children(&directory).iter().filter(|file| is_picture(file)).count();
        ensure!(pictures > 0, "no picture was written to {}", directory.display());
        println!("{} holds {pictures} pictures.", directory.display());
        Ok(())
    })
}

/// Runs every benchmark of the app on the profile that ships.
pub fn bench() -> Result<()> {
    bench::engine()?;
    cargo(&["bench", "--profile", library::SHIPPING_PROFILE, "--bench", "forbidden", "--bench", "runtime"])
        .args(["--package", "gomoku-rules", "--package", "gomoku-runtime"])
        .run()?;
    run_and_count(kotlin_tests(&Gradle::find()?)?.args(["-Pgomoku.bench", "-Pgomoku.shipping"]), || Ok(()))
}

/// Gradle, set to run the Kotlin tests.
fn kotlin_tests(gradle: &Gradle) -> Result<Command> {
    let mut run = gradle.app()?;
    run.arg(":app:testDebugUnitTest");
    Ok(run)
}

/// Runs the Kotlin tests and then, if they pass, `afterwards`.
fn run_and_count(tests: &mut Command, afterwards: impl FnOnce() -> Result<()>) -> Result<()> {
    // Makes the tests run again, and keeps an earlier run's reports out of the count.
    let reports = places::app_build("test-results/testDebugUnitTest");
    places::empty(&reports)?;
    let gradle = tests.run();
    let tally = Tally::read(&reports)?;
    let outcome = gradle.and_then(|()| tally.verdict()).and_then(|()| afterwards());
    if !tally.is_empty() {
        println!("{tally}");
    }
    outcome
}
