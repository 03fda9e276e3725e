//! Backups in words.

use super::{Language, say};
use crate::api::BadBackup;

pub(crate) fn refusal(language: Language, cause: BadBackup) -> String {
    let id = match cause {
        BadBackup::SomethingElse => "backup-something-else",
        BadBackup::TooLong => "backup-too-long",
        BadBackup::Newer => "backup-newer",
        BadBackup::CutShort => "backup-cut-short",
        BadBackup::Damaged => "backup-damaged",
    };
    say!(language, id, most = gomoku_records::MAX_BYTES >> 20)
}
