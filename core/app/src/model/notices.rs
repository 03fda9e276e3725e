//! The troubles that the player has yet to dismiss. The latest is shown, and dismissing it shows the one before.

use serde::{Deserialize, Serialize};

use crate::api::frame::{Control, Glyph, Notice};
use crate::api::{self, File};
use crate::text::{Language, records, say};

/// Something that went wrong with saved data or a record, and its cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Trouble {
    Damaged(File, String),
    /// A page of the log has been read without some of its lines.
    EntryDamaged(File),
    /// An old file has been upgraded without this many of its items.
    ItemsDamaged(File, usize),
    Newer(File),
    Unreadable(File, String),
    NotListed(String),
    NotSaved(File, String),
    /// A record, by name, that the system would not give up or that makes no sense.
    NotGiven(String, String),
    NotOpened(String, gomoku_records::Error),
    /// A large record, by name, that was read but could not be saved.
    NotKept(String, String),
    /// A large study has opened without the file that has its variations.
    LibraryLost,
    /// The rest of the record has opened.
    LeftOut(gomoku_records::Omissions),
    /// By the id of its message.
    Homework(&'static str),
    /// A record came, or the player asked for the engine, in the middle of an online game.
    InGame,
    /// The player asked the engine about a position of their slow game against the opponent with this name.
    EngineDeclined(String),
}

impl Trouble {
    /// Whether it is the answer to handing over a record, as opposed to a fault of the disk.
    pub const fn is_about_a_record(&self) -> bool {
        matches!(
            self,
            Self::NotOpened(..)
                | Self::NotGiven(..)
                | Self::NotKept(..)
                | Self::LeftOut(_)
                | Self::Homework(_)
                | Self::InGame
                | Self::EngineDeclined(_)
        )
    }

    pub fn describe(&self, language: Language) -> String {
        let (id, file, cause) = match self {
            Self::Damaged(file @ File::Coach(_), cause) => ("trouble-damaged-progress", file, cause),
            Self::Damaged(file, cause) => ("trouble-damaged", file, cause),
            Self::Unreadable(file, cause) => ("trouble-unreadable", file, cause),
            Self::NotSaved(file, cause) => ("trouble-not-saved", file, cause),
            Self::EntryDamaged(file) => return say!(language, "trouble-entry", file = file.to_string()),
            Self::ItemsDamaged(file, count) => {
                return say!(language, "trouble-items", file = file.to_string(), count = *count);
            }
            Self::Newer(file) => return say!(language, "trouble-newer", file = file.to_string()),
            Self::NotListed(cause) => return say!(language, "trouble-not-listed", cause = cause.as_str()),
            Self::NotGiven(name, cause) => return records::not_opened(language, name, cause),
            Self::NotOpened(name, error) => {
                return records::not_opened(language, name, &records::describe(language, error));
            }
            Self::NotKept(name, cause) => {
                return records::not_opened(
                    language,
                    name,
                    &say!(language, "trouble-not-kept", cause = cause.as_str()),
                );
            }
            Self::LibraryLost => return say!(language, "trouble-library-lost"),
            Self::LeftOut(left_out) => return records::left_out(language, left_out),
            Self::Homework(id) => return say!(language, id),
            Self::InGame => return say!(language, "trouble-in-game"),
            Self::EngineDeclined(name) => return say!(language, "slow-engine-declined", name = name.as_str()),
        };
        say!(language, id, file = file.to_string(), cause = cause.as_str())
    }
}

/// Names the notice to dismiss, because another may have come since it was drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Dismiss(u64);

impl api::Intent for Dismiss {}

#[derive(Debug, Default)]
pub(super) struct Notices {
    /// Each with its id. The last is the one shown.
    waiting: Vec<(u64, Trouble)>,
    posted: u64,
}

impl Notices {
    /// It takes the place of an earlier one about the same thing.
    pub fn post(&mut self, trouble: Trouble) {
        self.withdraw(|earlier| match (earlier, &trouble) {
            (Trouble::NotSaved(file, _), Trouble::NotSaved(same, _)) => file == same,
            _ => *earlier == trouble || earlier.is_about_a_record() && trouble.is_about_a_record(),
        });
        self.posted += 1;
        self.waiting.push((self.posted, trouble));
    }

    pub fn withdraw(&mut self, is_over: impl Fn(&Trouble) -> bool) {
        self.waiting.retain(|(_, trouble)| !is_over(trouble));
    }

    pub fn dismiss(&mut self, Dismiss(id): Dismiss) {
        self.waiting.retain(|&(each, _)| each != id);
    }

    pub const fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn view(&self, language: Language) -> Option<Notice> {
        let (id, trouble) = self.waiting.last()?;
        let dismiss = Control::new(say!(language, "trouble-dismiss"), Glyph::Close, Dismiss(*id));
        Some(Notice { text: trouble.describe(language), dismiss, is_busy: false })
    }
}
