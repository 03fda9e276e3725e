//! The project's build commands: `cargo xtask help` lists them and `docs/building.md` explains them.

mod apk;
mod bench;
mod cache;
mod cross;
mod debian;
mod dist;
mod emulated;
mod gradle;
mod image;
mod ios;
mod jdk;
mod library;
mod lint;
mod pebble;
mod phones;
mod places;
mod postgres;
mod process;
mod python;
mod sdk;
mod standin;
mod suite;
mod swift;
mod tally;
mod web;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand, ValueEnum};

use crate::gradle::Gradle;
use crate::phones::Abi;
use crate::process::Run;

/// Builds, tests and packages Gomoku.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the server with the browser app in it, and start it with these arguments
    #[command(disable_help_flag = true)]
    Serve {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Make an archive in dist with the commands, the server and the browser app. On Linux it is static, and a
    /// container image is made too
    Dist,
    /// Build the browser app alone, for a static host
    Web,
    /// Install what the tests need and run all of the product's, or one part
    Test { part: Option<Part> },
    /// Run rustfmt, clippy, ktlint, swift-format, Biome, Ruff, mypy and actionlint
    Lint {
        /// Let the formatters rewrite files
        #[arg(long)]
        fix: bool,
    },
    /// Play the Android app, or the browser app, and write a PNG of every screen
    Screenshots {
        directory: PathBuf,
        /// The browser app's
        #[arg(long)]
        web: bool,
    },
    /// Run the benchmarks on the profile that ships: the engine's, the Rust ones, and those through Kotlin
    Bench {
        /// Run the browser app's instead
        #[arg(long)]
        web: bool,
    },
    /// Build the signed, minified dist/gomoku.apk, and dist/gomoku.aab for Play
    Apk {
        /// Build dist/gomoku-preview.apk, which installs beside the app: for a key that will not be kept
        #[arg(long)]
        preview: bool,
        /// Also put it on the connected phone
        #[arg(long)]
        install: bool,
    },
    /// Build the core for iOS and generate ios/Gomoku.xcodeproj (needs a Mac with Xcode)
    Ios,
    /// Run Gradle on the Android project with the right JDK and SDK
    #[command(disable_help_flag = true)]
    Gradle {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Build what Gradle needs from the Rust core
    #[command(hide = true)]
    Core {
        /// The directory to empty and fill
        #[arg(long)]
        out: PathBuf,
        #[command(subcommand)]
        product: Product,
    },
}

#[derive(Clone, ValueEnum)]
enum Part {
    /// The core, and the server on SQLite, without the slowest tests. It needs only Rust
    Quick,
    /// All the Rust, with PostgreSQL and Pebble, and the engine again on arm64
    Rust,
    /// The Android app and its APK
    Android,
    /// The iOS app
    Ios,
    /// The browser app
    Web,
    /// The engine's teacher, which needs Python with torch. It runs only when it is named
    Teacher,
}

#[derive(Subcommand)]
enum Product {
    /// The library for this computer
    Host {
        /// Build it with the phones' profile
        #[arg(long)]
        shipping: bool,
    },
    /// The Kotlin bindings
    Bindings,
    /// The libraries for phones
    Android {
        #[arg(required = true, value_parser = Abi::named)]
        abis: Vec<Abi>,
    },
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Test { part: Some(Part::Quick) } => suite::quick(),
        Task::Test { part: Some(Part::Teacher) } => suite::teacher(),
        Task::Test { part: Some(Part::Rust) } => suite::rust(),
        Task::Test { part: Some(Part::Android) } => suite::android(),
        Task::Test { part: Some(Part::Ios) } => ios::test(),
        Task::Test { part: Some(Part::Web) } => web::test(),
        Task::Test { part: None } => {
            [suite::rust, suite::android, ios::test, web::test].iter().try_for_each(|part| part())
        }
        Task::Serve { arguments } => dist::serve(&arguments),
        Task::Dist => dist::build(),
        Task::Web => web::build().map(|app| println!("The app is in {}.", app.display())),
        Task::Ios => ios::project(),
        Task::Lint { fix } => lint::all(fix),
        Task::Screenshots { directory, web: false } => suite::screenshots(&directory),
        Task::Screenshots { directory, web: true } => web::screenshots(&std::path::absolute(directory)?),
        Task::Bench { web: false } => suite::bench(),
        Task::Bench { web: true } => web::bench(),
        Task::Apk { preview, install } => apk::build(preview, install),
        Task::Gradle { arguments } => Gradle::find()?.app()?.args(arguments).run(),
        Task::Core { out, product } => {
            let out = std::path::absolute(out)?;
            places::empty(&out)?;
            match product {
                Product::Host { shipping } => library::host(shipping, &out),
                Product::Bindings => library::bindings("kotlin", &out),
                Product::Android { abis } => phones::fill(&abis, &out),
            }
        }
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
