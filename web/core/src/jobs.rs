//! Searches, and the reading and writing of records. A job is stopped by ending its worker.

use std::sync::atomic::AtomicBool;

use gomoku_app::Job;
use gomoku_engine::{Engine, Options, bench};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::bytes::{Sink, Source};
use crate::{read, write};

#[wasm_bindgen]
extern "C" {
    /// Tells whoever made this worker what percentage of a file has been read.
    #[wasm_bindgen(js_name = postMessage)]
    fn tell_progress(percent: u8);
}

/// Does one job after another, with one engine.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct JobRunner(Option<Engine>);

#[wasm_bindgen]
impl JobRunner {
    /// Its engine is made when a job first needs one.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the job of an order to start one, with its attachment, and gives its finding. The finding's attachment goes
    /// to `sink`.
    pub fn run(&mut self, job: &str, attachment: Option<Source>, sink: &Sink) -> Option<String> {
        let mut job: Job = read(job);
        if let (Some(place), Some(source)) = (job.task.attachment(), attachment) {
            *place = source.into_vec();
        }
        let mut finding = job.run(&mut self.0, &AtomicBool::new(false), &mut tell_progress)?;
        if let Some(bytes) = finding.attachment() {
            sink.copy(&std::mem::take(bytes));
        }
        Some(write(&finding))
    }
}

/// The nodes of `gomoku bench` at this depth, which are the same in every build.
#[wasm_bindgen(js_name = benchNodes)]
pub fn bench_nodes(depth: u8) -> f64 {
    let mut engine = Engine::with_options(Options::ONE_THREAD);
    bench::warm_up(&mut engine);
    bench::nodes(&mut engine, depth) as f64
}
