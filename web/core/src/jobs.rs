//! The jobs that need the engine. One is stopped by ending its worker.

use std::sync::atomic::AtomicBool;

use gomoku_engine::{Engine, Options, bench};
use gomoku_web_bridge::{Sink, read_job, write_finding};
use wasm_bindgen::prelude::wasm_bindgen;

/// Does one search after another, with one engine.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Searcher(Engine);

#[wasm_bindgen]
impl Searcher {
    /// Its engine asks for the network only when a search needs it.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the job of an order to start one, and gives its finding. The finding's attachment goes to `sink`.
    pub fn run(&mut self, job: &str, sink: &Sink) -> Option<String> {
        let finding = read_job(job, None).run_with_engine(&mut self.0, &AtomicBool::new(false))?;
        Some(write_finding(finding, sink))
    }
}

/// The nodes of `gomoku bench` at this depth, which are the same in every build.
#[wasm_bindgen(js_name = benchNodes)]
pub fn bench_nodes(depth: u8) -> f64 {
    let mut engine = Engine::with_options(Options::ONE_THREAD);
    bench::warm_up(&mut engine);
    bench::nodes(&mut engine, depth) as f64
}
