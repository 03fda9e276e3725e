//! The tests, and the screenshots and benchmarks that are written as tests.

use std::path::{self, Path};
use std::process::Command;
use std::{fs, panic, thread};

use anyhow::{Context, Result, ensure};

use crate::gradle::Gradle;
use crate::postgres::Cluster;
use crate::process::{Run, cargo};
use crate::tally::Tally;
use crate::{arm64, emulated, places, shrinking};

/// Runs every Rust test, and the engine's again on arm64.
pub fn rust() -> Result<()> {
    with_postgres(&mut cargo(&["test", "--workspace", "--locked"]))?;
    emulated::test_engine()
}

/// Runs a command with a PostgreSQL to use.
fn with_postgres(tests: &mut Command) -> Result<()> {
    let cluster = Cluster::start()?;
    cluster.offer(tests)?;
    tests.run()
}

/// Runs the app's tests and every check of a release that needs no NDK.
pub fn android() -> Result<()> {
    thread::scope(|scope| {
        // Its link-time optimisation uses one core, and its target directory is its own.
        let library = scope.spawn(arm64::check);
        // The first runs R8 and publishes its mapping. Nothing is packaged, so nothing can be mistaken for an APK.
        kotlin_tests(&[":app:mergeReleaseComposeMapping", ":app:lintRelease"], || {
            shrinking::check()?;
            library.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    })
}

/// Plays the app and writes pictures of it into `directory`.
pub fn screenshots(directory: &Path) -> Result<()> {
    let directory = path::absolute(directory)?;
    fs::create_dir_all(&directory).with_context(|| format!("could not create {}", directory.display()))?;
    kotlin_tests(&[&format!("-Pgomoku.screenshots={}", directory.display())], || {
        let is_picture = |file: &Path| file.extension().is_some_and(|extension| extension == "png");
        let pictures = places::children(&directory).iter().filter(|file| is_picture(file)).count();
        ensure!(pictures > 0, "no picture was written to {}", directory.display());
        println!("{} holds {pictures} pictures.", directory.display());
        Ok(())
    })
}

/// Runs the Rust benchmarks, then those that go through the Kotlin bindings.
pub fn bench() -> Result<()> {
    cargo(&["bench", "--bench", "forbidden", "--bench", "runtime", "-p", "gomoku-rules", "-p", "gomoku-runtime"])
        .run()?;
    kotlin_tests(&["-Pgomoku.bench=true"], || Ok(()))
}

/// Runs the Kotlin tests with further arguments for Gradle, and then, if they pass, `afterwards`.
fn kotlin_tests(arguments: &[&str], afterwards: impl FnOnce() -> Result<()>) -> Result<()> {
    // Makes the tests run again, and keeps an earlier run's reports out of the count.
    let reports = places::app_build("test-results/testDebugUnitTest");
    places::empty(&reports)?;
    let gradle = Gradle::find()?.app()?.arg(":app:testDebugUnitTest").args(arguments).run();
    let tally = Tally::read(&reports)?;
    let outcome = gradle.and_then(|()| tally.verdict()).and_then(|()| afterwards());
    if !tally.is_empty() {
        println!("{tally}");
    }
    outcome
}
