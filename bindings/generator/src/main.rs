//! Generates the foreign-language bindings. They compare checksums with the library when it loads, so the generator
//! must be the very uniffi version the library was built with.

fn main() {
    uniffi::uniffi_bindgen_main();
}
