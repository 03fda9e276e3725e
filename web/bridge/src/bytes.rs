//! The contents of files, which cross between JavaScript and the core as bytes. In JSON each would be copied several times.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Bytes on their way into the core.
    #[wasm_bindgen(typescript_type = "{ size: number; moveTo(target: Uint8Array): void }")]
    pub type Source;

    #[wasm_bindgen(method, getter)]
    fn size(this: &Source) -> usize;

    #[wasm_bindgen(method, js_name = moveTo)]
    fn move_to(this: &Source, target: &mut [u8]);

    /// Takes bytes out of the core. It is shown the core's own memory, and has to copy it at once.
    #[wasm_bindgen(typescript_type = "{ copy(bytes: Uint8Array): void }")]
    pub type Sink;

    /// Hands the bytes over.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Sink, bytes: &[u8]);
}

impl Source {
    /// The list has room to spare, because an import writes its result over its input.
    pub fn into_vec(self) -> Vec<u8> {
        let size = self.size();
        let mut bytes = Vec::with_capacity(size + size / 4);
        bytes.resize(size, 0);
        self.move_to(&mut bytes);
        bytes
    }
}
