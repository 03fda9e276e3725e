//! Makes what the bundler takes from Rust: each WebAssembly module with the JavaScript that calls it, and the packed
//! network. Takes the directory of the compiled modules, and the one to write to. It has wasm-bindgen's generator at the
//! version in this workspace's lockfile.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

/// Each compiled file, and the name that the TypeScript knows it by.
const MODULES: [(&str, &str); 2] = [("gomoku_web_module.wasm", "core"), ("gomoku_web_records.wasm", "records")];

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [compiled, out] = &arguments[..] else {
        bail!("give the directory of the compiled modules, and the directory to write to")
    };
    for (file, name) in MODULES {
        Bindgen::new()
            .input_path(compiled.join(file))
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .omit_default_module_path(true)
            .out_name(name)
            .generate(out)?;
    }
    for (name, contents) in gomoku_engine::network_assets() {
        let path = out.join(name);
        std::fs::write(&path, contents).with_context(|| format!("{} could not be written", path.display()))?;
    }
    Ok(())
}
