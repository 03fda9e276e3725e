//! An *asset* is large data that ships with the app: the engine's network and book, the problems, and each language.
//!
//! Native programs embed them all. In a browser each is a file of its own, which the runtime supplies when code first
//! uses it. Whoever owns an asset chooses between the two with [`ARE_FETCHED`], and keeps what it has read in a static, so
//! its callers see no difference. `web/build.js` lists the assets by name.

use std::sync::OnceLock;

/// Whether this program has to [`fetch`] its assets. The compiler leaves out data that is embedded only when it is false.
pub const ARE_FETCHED: bool = cfg!(target_family = "wasm");

static SUPPLIER: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// Says where assets come from. The `supplier` is given a name. If it cannot get that asset, it does not return.
pub fn supply_with(supplier: fn(&str) -> Vec<u8>) {
    SUPPLIER.get_or_init(|| supplier);
}

/// The contents of the asset with this name.
///
/// # Panics
/// If the runtime has not called [`supply_with`].
pub fn fetch(name: &str) -> Vec<u8> {
    SUPPLIER.get().expect("the runtime supplies assets")(name)
}

/// As [`fetch`], for text that is needed until the program ends.
///
/// # Panics
/// Also if the asset is not UTF-8.
pub fn fetch_text(name: &str) -> &'static str {
    String::from_utf8(fetch(name)).expect("the asset is text").leak()
}
