//! How far a device has got with syncing a player's files, and the form in which those travel.

use std::collections::BTreeSet;
use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use gomoku_protocol::{PublicKey, SyncStep, SyncedFile};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Format;
use crate::api::{File, Shelf};

/// The kinds of file that are synced.
pub(crate) const SYNCED_SHELVES: [Shelf; 4] = [Shelf::Log, Shelf::Homework, Shelf::Studies, Shelf::Games];
/// No longer file is sent, and no more than this is unpacked.
const LONGEST_TEXT: usize = 2 << 20;

/// A player who does not sync has no such file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedSync {
    /// The server that the player said yes to. Nothing goes to any other.
    pub server: PublicKey,
    pub consent: Consent,
    /// The last step whose files have been merged and saved here.
    pub step: Option<SyncStep>,
    /// The files that the server may lack as they are here. A file is listed before it is changed.
    pub unsent: BTreeSet<File>,
    /// Whether that list includes the files from before it was begun.
    pub is_listed: bool,
    /// The account has a recovery code or another device, so it would outlast this one.
    pub is_recoverable: bool,
    /// As they were when they were last compared, which tells a renaming here from one elsewhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<Names>,
}

/// What the player is called on this device, and in their log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Names {
    pub own: String,
    pub logged: Option<String>,
}

impl Format for SavedSync {
    const VERSION: u32 = 1;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Consent {
    /// The player has said yes, and the server has yet to hear of it.
    New,
    /// The device has joined an account, and syncs only if that does.
    IfAccountSyncs,
    Given,
}

impl SavedSync {
    pub const fn new(server: PublicKey, consent: Consent) -> Self {
        Self {
            server,
            consent,
            step: None,
            unsent: BTreeSet::new(),
            is_listed: false,
            is_recoverable: false,
            names: None,
        }
    }

    /// Has every file compared with the server's again.
    pub const fn start_over(&mut self) {
        self.step = None;
        self.is_listed = false;
    }
}

pub(crate) fn is_synced(file: File) -> bool {
    !matches!(file, File::Library(_)) && SYNCED_SHELVES.iter().any(|&shelf| file.id_on(shelf).is_some())
}

/// Compressed with zlib, and then in Base64. A large study, or any file that is too long, gives nothing.
pub(crate) fn pack(file: File, text: &[u8]) -> Option<SyncedFile> {
    #[derive(Deserialize)]
    struct Study {
        edits: Option<IgnoredAny>,
    }
    let has_library = || serde_json::from_slice(text).is_ok_and(|study: Study| study.edits.is_some());
    if text.len() > LONGEST_TEXT || matches!(file, File::Study(_)) && has_library() {
        return None;
    }
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(3));
    packer.write_all(text).ok()?;
    let contents = STANDARD.encode(packer.finish().ok()?);
    (contents.len() <= SyncedFile::LONGEST).then(|| SyncedFile { name: file.shared().to_string(), contents })
}

pub(crate) fn unpack(packed: &SyncedFile) -> Option<String> {
    let bytes = STANDARD.decode(&packed.contents).ok()?;
    let mut text = String::new();
    ZlibDecoder::new(&bytes[..]).take(LONGEST_TEXT as u64 + 1).read_to_string(&mut text).ok()?;
    (text.len() <= LONGEST_TEXT).then_some(text)
}
