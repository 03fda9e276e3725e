//! Request ids, which let answers come in any order.

use serde::{Deserialize, Serialize};

/// A request or its answer, with the id that ties the two together.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbered<T> {
    /// The message itself.
    #[serde(flatten)]
    pub message: T,
    /// The client chooses it, and the answer repeats it. News has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request_id: Option<u64>,
}
