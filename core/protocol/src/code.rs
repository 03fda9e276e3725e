//! Secrets, and the codes that people read out and type.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// Without 0, 1, I and O, which are taken for each other.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

/// `LENGTH` characters. Case, spaces, hyphens and full-width forms make no difference on reading.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code<const LENGTH: usize>([u8; LENGTH]);

/// Names a private game.
pub type InviteCode = Code<6>;
/// Moves an account to another device.
pub type RecoveryCode = Code<16>;

/// Some text is not a code of this length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a code is {0} letters and digits, with no 0, 1, I or O")]
pub struct BadCode(pub usize);

impl<const LENGTH: usize> Code<LENGTH> {
    /// Uses five bits of each byte.
    pub fn from_random(bytes: [u8; LENGTH]) -> Self {
        Self(bytes.map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()]))
    }

    /// The code that follows `word` in a link's path or in its query.
    pub(crate) fn in_link(link: &str, word: &str) -> Option<Self> {
        let link: String = link.nfkc().collect();
        let marks = [format!("/{word}/"), format!("&{word}="), format!("?{word}=")];
        let (_, rest) = marks.iter().find_map(|mark| link.split_once(mark))?;
        rest.split(|next: char| !next.is_ascii_alphanumeric() && next != '-').next()?.parse().ok()
    }
}

impl<const LENGTH: usize> FromStr for Code<LENGTH> {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let bare: String = text.nfkc().filter(|&next| !next.is_whitespace() && next != '-').collect();
        let code = <[u8; LENGTH]>::try_from(bare.to_ascii_uppercase().as_bytes()).ok();
        code.filter(|code| code.iter().all(|byte| ALPHABET.contains(byte))).map(Self).ok_or(BadCode(LENGTH))
    }
}

/// A long code is written in groups of four.
impl<const LENGTH: usize> fmt::Display for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(if LENGTH > 8 { 4 } else { LENGTH }).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

impl<const LENGTH: usize> fmt::Debug for Code<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}

impl<const LENGTH: usize> TryFrom<String> for Code<LENGTH> {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl<const LENGTH: usize> From<Code<LENGTH>> for String {
    fn from(code: Code<LENGTH>) -> Self {
        code.to_string()
    }
}

/// Proves whose account it is: 32 to 128 bytes of text that the client chose at random.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Secret(String);

impl Secret {
    /// What a server stores in its place. A secret is long and random, so it needs no salt and no stretching.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }

    /// The secret itself, for handing to another program.
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Another secret, which is always the same for this one and this `purpose`, and tells nothing about either.
    #[must_use]
    pub fn derive(&self, purpose: &str) -> Self {
        Self(hex::encode(Sha256::digest(format!("gomoku secret\n{purpose}\n{}", self.0))))
    }
}

impl From<[u8; 32]> for Secret {
    fn from(bytes: [u8; 32]) -> Self {
        Self(hex::encode(bytes))
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        (32..=128).contains(&text.len()).then_some(Self(text)).ok_or("a secret has 32 to 128 bytes")
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
