//! What a player may be called.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

/// Letters and symbols that draw nothing.
const BLANKS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
/// More marks than this on one letter spill over the rows around it.
const MOST_MARKS: usize = 3;

/// A name that is safe to show: visible, short, and unable to disturb the text around it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

/// Why some text cannot be a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    /// There is nothing to see.
    #[error("a name cannot be empty")]
    Empty,
    /// It is over [`Name::LONGEST`].
    #[error("a name has at most {} characters", Name::LONGEST)]
    TooLong,
    /// It has a control, direction, invisible or private character.
    #[error("a name cannot have the character U+{:04X}", u32::from(*.0))]
    Character(char),
}

impl Name {
    /// In characters.
    pub const LONGEST: usize = 20;

    /// Trims the text, evens out its spaces and composes its accents.
    ///
    /// # Errors
    /// If what remains is not a name.
    pub fn new(text: &str) -> Result<Self, BadName> {
        let words = text.trim().split(|next: char| next.general_category() == GeneralCategory::SpaceSeparator);
        let name: String = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect();
        // A mark needs a letter before it.
        let mut marks = MOST_MARKS;
        for next in name.chars() {
            let group = next.general_category_group();
            marks = if group == GeneralCategoryGroup::Mark { marks + 1 } else { 0 };
            let is_unseen = matches!(group, GeneralCategoryGroup::Other | GeneralCategoryGroup::Separator);
            if is_unseen && next != ' ' || BLANKS.contains(&next) || marks > MOST_MARKS {
                return Err(BadName::Character(next));
            }
        }
        match name.chars().count() {
            0 => Err(BadName::Empty),
            1..=Self::LONGEST => Ok(Self(name)),
            _ => Err(BadName::TooLong),
        }
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
