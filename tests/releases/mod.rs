//! What any release stored still opens, and what the last release's manual showed still works. See `frozen/README.md`.

mod callers;
#[path = "../frozen/0.2.0/crates.rs"]
#[allow(clippy::pedantic, reason = "the file is frozen")]
mod crates;
mod stored_by_0_1_0;
mod stored_by_0_2_0;
