//! The jobs that need no engine, as a module of their own. The readers of records, with their tables of encodings, are
//! large, and a first game does without them.

use std::sync::atomic::AtomicBool;

use gomoku_web_bridge::{Sink, Source, read_job, write_finding};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Tells whoever made this worker what percentage of a file has been read.
    #[wasm_bindgen(js_name = postMessage)]
    fn tell_progress(percent: u8);
}

/// Takes the job of an order to start one, with its attachment, and gives its finding. The finding's attachment goes to
/// `sink`.
#[wasm_bindgen]
pub fn run(job: &str, attachment: Option<Source>, sink: &Sink) -> Option<String> {
    let finding = read_job(job, attachment).run_without_engine(&AtomicBool::new(false), &mut tell_progress)?;
    Some(write_finding(finding, sink))
}
