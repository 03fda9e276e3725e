//! Has the browser app built into the server, if `GOMOKU_WEB_APP` names the directory that `cargo xtask web` made.

fn main() {
    println!("cargo::rerun-if-env-changed=GOMOKU_WEB_APP");
    match std::env::var("GOMOKU_WEB_APP") {
        Ok(directory) => println!("cargo::rerun-if-changed={directory}"),
        Err(_) => println!("cargo::rustc-env=GOMOKU_WEB_APP=no-browser-app"),
    }
}
