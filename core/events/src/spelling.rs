//! Telling when two spellings are of one name.

use unicode_normalization::UnicodeNormalization;

/// The same for names that differ only in case, width, spaces or the shape of an apostrophe.
pub(crate) fn spelling_key(name: &str) -> String {
    let plain: String = name.nfkc().filter(|next| !next.is_whitespace()).collect();
    plain.to_lowercase().replace(['‘', '’'], "'")
}
