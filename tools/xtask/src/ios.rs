//! The iOS app: what can be tested anywhere, and the project that only a Mac can build.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cargo_metadata::MetadataCommand;

use crate::cross::{self, IPHONE};
use crate::process::{Run, cargo, command};
use crate::{library, places, swift};

const SIMULATORS: [&str; 2] = ["aarch64-apple-ios-sim", "x86_64-apple-ios"];
const OLDEST: &str = "17.0";

fn kit(relative: &str) -> PathBuf {
    places::workspace().join("ios/Kit").join(relative)
}

/// Puts the generated Swift and its headers into the package.
fn generate() -> Result<()> {
    let generated = tempfile::tempdir()?;
    library::bindings("swift", generated.path())?;
    for file in places::children(generated.path()) {
        let is_swift = file.extension().is_some_and(|extension| extension == "swift");
        let folder = kit(if is_swift { "Sources/GomokuCore" } else { "Sources/GomokuFFI" });
        let target = folder.join(file.file_name().context("a file has no name")?);
        // An untouched file is not compiled again.
        if fs::read(&target).ok() != Some(fs::read(&file)?) {
            places::copy(&file, &target)?;
        }
    }
    Ok(())
}

/// Plays games through the Swift package and the real library, and checks that the core compiles for an iPhone.
pub fn test() -> Result<()> {
    generate()?;
    let built = places::target()?.join("swift");
    let host = built.join("host");
    library::host(false, &host)?;
    let mut tests = swift::tool("swift", &[&built])?;
    tests.args(["test", "--package-path", "ios/Kit", "--scratch-path"]).arg(built.join("scratch"));
    tests.env("GOMOKU_HOST", host).run()?;
    check_core()
}

/// ring's C needs Apple's SDK, so its build script is skipped. All the Rust is checked.
fn check_core() -> Result<()> {
    let workspace = MetadataCommand::new().current_dir(places::workspace()).exec()?;
    let ring = workspace.packages.into_iter().find(|package| *package.name == "ring").and_then(|ring| ring.links);
    let skip = format!("target.{IPHONE}.{}.rustc-link-lib=[]", ring.context("ring is no longer a dependency")?);
    let mut check = cross::cargo_for(IPHONE)?;
    check.args(["check", "--package", library::PACKAGE, "--locked", "--target", IPHONE, "--config", &skip]);
    check.arg("--target-dir").arg(places::target()?.join("size-check")).run()
}

/// Builds the core for devices and simulators, and generates the Xcode project.
pub fn project() -> Result<()> {
    let targets = [IPHONE, SIMULATORS[0], SIMULATORS[1]];
    let absent: Vec<_> = targets.into_iter().filter(|target| !cross::has_target(target)).collect();
    let needs = [
        (command("xcodebuild").arg("-version").read().is_ok(), "Xcode 16 or later, on a Mac".to_owned()),
        (which::which("xcodegen").is_ok(), "XcodeGen: run `brew install xcodegen`".to_owned()),
        (absent.is_empty(), format!("Rust for iOS: run `rustup target add {}`", absent.join(" "))),
    ];
    let missing: Vec<_> = needs.into_iter().filter(|(is_there, _)| !is_there).map(|(_, need)| need).collect();
    if !missing.is_empty() {
        bail!("the iOS project cannot be made. Install what is missing:\n- {}", missing.join("\n- "));
    }
    generate()?;
    let [device, arm, intel] = targets.map(static_library);
    let (staging, framework) = (tempfile::tempdir()?, kit("GomokuFFI.xcframework"));
    let simulator = staging.path().join(library::ARCHIVE);
    command("lipo").arg("-create").args([arm?, intel?]).arg("-output").arg(&simulator).run()?;

    places::empty(&framework)?;
    fs::remove_dir(&framework)?;
    let mut create = command("xcodebuild");
    create.arg("-create-xcframework");
    for archive in [device?, simulator] {
        create.arg("-library").arg(archive).arg("-headers").arg(kit("Sources/GomokuFFI"));
    }
    create.arg("-output").arg(&framework).run()?;
    command("xcodegen").args(["generate", "--spec", "ios/project.yml"]).run()?;
    println!("Open {} and press Run.", Path::new("ios").join("Gomoku.xcodeproj").display());
    Ok(())
}

fn static_library(target: &str) -> Result<PathBuf> {
    cargo(&["rustc", "--package", library::PACKAGE, "--lib", "--crate-type", "staticlib", "--locked"])
        .args(["--profile", library::SHIPPING_PROFILE, "--target", target])
        .env("IPHONEOS_DEPLOYMENT_TARGET", OLDEST)
        .run()?;
    Ok(places::target()?.join(target).join(library::SHIPPING_PROFILE).join(library::ARCHIVE))
}

/// Lints every Swift file that is not generated, the views included.
pub fn swift_format(fix: bool) -> Result<()> {
    let sources =
        ["App", "UITests", "Kit/Package.swift", "Kit/Sources/GomokuModel", "Kit/Sources/GomokuViews", "Kit/Tests"];
    let run = |mode: [&str; 2]| {
        let mut format = swift::tool("swift", &[])?;
        format.arg("format").args(mode).arg("--recursive").args(sources.map(|source| format!("ios/{source}"))).run()
    };
    if fix {
        run(["format", "--in-place"])?;
    }
    run(["lint", "--strict"])
}
