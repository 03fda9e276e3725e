//! What the browser's two WebAssembly modules have in common. Values cross to and from JavaScript as JSON, and files as
//! bytes.

mod bytes;

pub use bytes::{Sink, Source};
use gomoku_app::{Finding, Job};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Each worker defines this. It throws if the asset is not to be had, and the instance is of no use after that.
    #[wasm_bindgen(js_name = readAsset)]
    fn read_asset(name: &str) -> Vec<u8>;
}

/// Runs when an instance is made. From then on a panic reaches JavaScript as an exception with its message, and the
/// instance is of no use after one.
#[wasm_bindgen(start)]
pub fn start() {
    gomoku_assets::supply_with(read_asset);
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(panic.payload_as_str().unwrap_or("panic"))));
}

/// A value from JavaScript.
///
/// # Panics
/// If it is not of the type that was generated for it.
pub fn read<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the shell keeps to the generated types")
}

/// A value for JavaScript.
///
/// # Panics
/// If JSON cannot hold it.
pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("nothing here has a map with keys that are not text")
}

/// The job of an order to start one, with its attachment in place.
pub fn read_job(job: &str, attachment: Option<Source>) -> Job {
    let mut job: Job = read(job);
    if let (Some(place), Some(source)) = (job.task.attachment(), attachment) {
        *place = source.into_vec();
    }
    job
}

/// A finding for the model. Its attachment goes to `sink`.
pub fn write_finding(mut finding: Finding, sink: &Sink) -> String {
    if let Some(bytes) = finding.attachment() {
        sink.copy(&std::mem::take(bytes));
    }
    write(&finding)
}
