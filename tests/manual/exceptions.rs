//! The examples that are not run, and those that are not run quite as they are written.

/// The pages about building the phone apps, whose commands need those apps' toolchains.
pub const PAGES: [&str; 2] = ["docs/building.md", "docs/ios.md"];

/// How a command or a block begins, and why it cannot be run here.
const NOT_RUN: [(&str, &str); 12] = [
    ("GOMOKU_RENEW_PICTURES=1 ", "it would replace the pictures that the tests compare with"),
    ("cargo xtask ", "it runs these very tests, or needs the toolchain of a phone"),
    ("cargo install --locked ", "a release build from nothing takes minutes"),
    ("cargo build --release ", "a release build takes minutes; the lines after it use the tests' own programs"),
    ("cargo test --release -p gomoku-coach --test problems -- --include-ignored", "it takes minutes"),
    ("RUSTFLAGS=\"-C target-cpu=native\" ", "it takes over an hour; tests/commands/lab.rs runs a small one"),
    ("cargo install cargo-fuzz", "it downloads and installs a program"),
    ("cd core/records", "it only leads to the fuzzer"),
    ("cargo +nightly fuzz ", "it needs the nightly compiler, and two minutes"),
    (
        "gomoku-server --domain ",
        "it would ask a real certificate authority; tests/server/pebble.rs asks one on loopback",
    ),
    ("docker ", "it needs a container engine"),
    ("# This is the whole of nginx.conf", "it needs nginx, a public host name and its certificate"),
];

/// What is written, and what is run in its place, in the order that they are tried.
const REPLACED: [(&str, &str); 9] = [
    // The programs are built already.
    ("cargo run --release -p gomoku-lab --", "gomoku-lab"),
    ("cargo run --release -p gomoku-server", "gomoku-server"),
    ("cargo run --release", "gomoku"),
    ("target/release/", ""),
    // Nothing has been played in the usual folder.
    ("gomoku backup all.gomoku", "gomoku backup all.gomoku --data-dir ."),
    // Rapfi is not part of this project.
    ("pbrain-rapfi", "pbrain-gomoku"),
    // Minutes of work become a second.
    ("--games 400", "--games 2 --nodes 200"),
    ("--games 9900 --seconds 40", "--games 2 --seconds 1 --move-ms 100"),
    (
        "mine --keep core/coach/problems.tsv --out core/coach/problems.tsv",
        "mine --out problems.tsv --kinds forbidden --games 2",
    ),
];

pub fn is_listed(example: &str) -> bool {
    let listed = NOT_RUN.iter().find(|(start, _)| example.starts_with(start));
    listed.inspect(|(start, reason)| println!("Not run: {start:?}, because {reason}.")).is_some()
}

pub fn adapt(command: &str) -> String {
    REPLACED.iter().fold(command.to_owned(), |command, (written, run)| command.replace(written, run))
}

#[test]
fn every_exception_is_for_something_that_the_manual_still_has() {
    let examples: String = super::pages().into_iter().flat_map(|page| page.blocks).map(|block| block.text).collect();
    for (text, _) in NOT_RUN.iter().chain(&REPLACED) {
        assert!(examples.contains(text), "no example has {text:?}");
    }
}
