//! The core for a browser. The page and two of its workers have an instance each: one draws, one runs the model, and one
//! searches. Values cross as JSON, whose TypeScript types are generated in `types.rs`. Files cross as bytes.

mod app;
mod drawing;
mod jobs;
mod link;
mod messages;
#[cfg(test)]
mod types;

use gomoku_web_bridge::{read, write};
use wasm_bindgen::prelude::wasm_bindgen;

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
