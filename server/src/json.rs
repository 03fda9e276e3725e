//! Writing the server's own types as JSON, which cannot fail.

use serde::Serialize;

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("nothing here has a map with keys that are not text")
}
