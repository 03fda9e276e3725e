//! The core for a browser. The page and each of its workers has an instance: one draws, one runs the model, and the others
//! do jobs. Values cross as JSON, whose TypeScript types are generated in `types.rs`. Files cross as bytes.

mod app;
mod bytes;
mod drawing;
mod jobs;
mod link;
mod messages;
#[cfg(test)]
mod types;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

/// Has a panic reach JavaScript as an exception with its message. The instance is of no use after one.
#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(panic.payload_as_str().unwrap_or("panic"))));
}

/// The most bytes of a file that are worth reading for an import: one more than a record may have.
#[wasm_bindgen(js_name = importLimit)]
pub fn import_limit() -> usize {
    gomoku_app::MAX_IMPORT_BYTES + 1
}

/// How much of an import the model is shown. Only the job that reads it needs more.
#[wasm_bindgen(js_name = importHead)]
pub fn import_head() -> usize {
    gomoku_app::MAX_MESSAGE_BYTES + 1
}

fn read<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the shell keeps to the generated types")
}

fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("nothing here has a map with keys that are not text")
}
