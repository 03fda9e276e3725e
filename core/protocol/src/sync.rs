//! The files that a server keeps for a player's devices. It never looks inside them: the devices merge them.

use serde::{Deserialize, Serialize};

/// The most files in one [`Request::Store`](crate::Request::Store).
pub const MOST_FILES_STORED_AT_ONCE: usize = 64;
/// The longest [`Request::Store`](crate::Request::Store), in bytes.
pub const LONGEST_UPLOAD: usize = 128 << 10;

/// Names one change to an account's files. Later ones have greater numbers, and a restored server never repeats one.
pub type SyncStep = i64;

/// One of a player's files.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SyncedFile {
    /// Up to 64 letters, digits, dots and hyphens.
    pub name: String,
    /// In Base64. Storing a file with none removes it.
    pub contents: String,
}

impl SyncedFile {
    /// The most bytes of contents that fit in an upload.
    pub const LONGEST: usize = LONGEST_UPLOAD - 1024;
    const LONGEST_NAME: usize = 64;
    /// What a name and the rest of a row count as, beside the contents.
    const OVERHEAD: usize = 128;

    /// Whether its name and its contents have only the characters that they may.
    pub fn is_sound(&self) -> bool {
        let has_only =
            |text: &str, signs: &[u8]| text.bytes().all(|it| it.is_ascii_alphanumeric() || signs.contains(&it));
        (1..=Self::LONGEST_NAME).contains(&self.name.len())
            && has_only(&self.name, b".-")
            && has_only(&self.contents, b"+/=")
    }

    /// The bytes that it takes of a quota, which are also more than it takes of a message.
    pub const fn size(&self) -> usize {
        self.contents.len() + Self::OVERHEAD
    }
}

/// How far a device has got with an account's files.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Synced {
    /// Those that have changed since the step that the request named.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<SyncedFile>,
    /// The step to name in the next request.
    pub step: SyncStep,
    /// There are later steps to fetch.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_more: bool,
    /// The bytes that the account's files take.
    pub used: u64,
    /// The most that they may.
    pub quota: u64,
}
