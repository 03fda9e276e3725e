//! A backup: the files of every player on a device, as one text with a JSON value on each line.
//!
//! It has no key, no account and no settings. Its last line is a hash of the others, so any damage is found before
//! anything is changed.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::api::{BadBackup, File, PlayerId};

const VERSION: u32 = 1;
const BEGINNING: &[u8] = br#"{"gomoku_backup":"#;
const EXTENSION: &str = ".gomoku";
/// Room for the last line.
const END_BYTES: usize = 100;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    /// The version.
    GomokuBackup(u32),
    Player(BackedUpPlayer),
    /// Its name, which says whose it is, and its text.
    File(String, String),
    Sha256(String),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct BackedUpPlayer {
    /// As in the names of their files.
    pub id: PlayerId,
    /// See [`Player::identities`](super::Player::identities).
    pub identities: Vec<u64>,
    pub name: String,
}

/// A backup that is being made.
#[derive(Debug)]
pub(crate) struct BackupWriter {
    text: String,
    hash: Sha256,
}

impl BackupWriter {
    pub fn new(players: Vec<BackedUpPlayer>) -> Self {
        let mut writer = Self { text: String::new(), hash: Sha256::new() };
        writer.write(&Line::GomokuBackup(VERSION), 0);
        for player in players {
            writer.write(&Line::Player(player), 0);
        }
        writer
    }

    pub fn file_name(day: chrono::NaiveDate) -> String {
        format!("backup_{day}{EXTENSION}")
    }

    /// Gives whether there was room. A backup is never made too long to be opened.
    pub fn add(&mut self, file: File, text: String) -> bool {
        self.write(&Line::File(file.to_string(), text), END_BYTES)
    }

    pub fn finish(mut self) -> String {
        self.write(&Line::Sha256(hex::encode(self.hash.clone().finalize())), 0);
        self.text
    }

    fn write(&mut self, line: &Line, bytes_to_spare: usize) -> bool {
        let line = serde_json::to_string(line).expect("a line is plain data");
        let fits = self.text.len() + line.len() + bytes_to_spare < gomoku_records::MAX_BYTES;
        if fits {
            self.hash.update(&line);
            self.text.extend([&line, "\n"]);
        }
        fits
    }
}

/// A backup that has been read.
#[derive(Debug, Default)]
pub(crate) struct Backup {
    pub players: Vec<BackedUpPlayer>,
    /// Each with its text. A kind of file that this version lacks is left out.
    pub files: Vec<(File, String)>,
}

/// Mail and editors may add a byte order mark, carriage returns or blank lines.
fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

impl Backup {
    /// Whether a file is meant to be one, which its first bytes or its name are enough to tell.
    pub fn is_in(name: &str, bytes: &[u8]) -> bool {
        name.ends_with(EXTENSION)
            || lines(&bytes[..bytes.len().min(100)]).next().is_some_and(|it| it.starts_with(BEGINNING))
    }

    /// Reads all of it, and keeps none.
    pub fn check(bytes: &[u8]) -> Result<(), BadBackup> {
        if bytes.len() > gomoku_records::MAX_BYTES {
            return Err(BadBackup::TooLong);
        }
        let mut lines = lines(bytes);
        let first = lines.next().unwrap_or_default();
        match serde_json::from_slice(first) {
            Ok(Line::GomokuBackup(version)) if version > VERSION => return Err(BadBackup::Newer),
            Ok(Line::GomokuBackup(_)) => {}
            _ if first.starts_with(BEGINNING) => return Err(BadBackup::CutShort),
            _ => return Err(BadBackup::SomethingElse),
        }
        let mut hash = Sha256::new_with_prefix(first);
        while let Some(line) = lines.next() {
            match serde_json::from_slice(line) {
                Ok(Line::Sha256(written)) => {
                    let is_whole = written == hex::encode(hash.finalize()) && lines.next().is_none();
                    return if is_whole { Ok(()) } else { Err(BadBackup::Damaged) };
                }
                Ok(_) => hash.update(line),
                Err(_) if lines.next().is_none() => break,
                Err(_) => return Err(BadBackup::Damaged),
            }
        }
        Err(BadBackup::CutShort)
    }

    /// It has to have been [checked](Self::check).
    pub fn read(bytes: &[u8]) -> Self {
        let mut backup = Self::default();
        for line in lines(bytes) {
            match serde_json::from_slice(line) {
                Ok(Line::Player(player)) => backup.players.push(player),
                Ok(Line::File(name, text)) => backup.files.extend(File::named(&name).map(|file| (file, text))),
                _ => {}
            }
        }
        backup
    }
}
