//! All user-facing text, from the Fluent files in `locales`.

pub(crate) mod advice;
pub(crate) mod keeping;
pub(crate) mod narration;
pub(crate) mod online;
pub(crate) mod players;
pub(crate) mod records;
pub(crate) mod slow;
pub(crate) mod social;

use gomoku_assets::{ARE_FETCHED, fetch_text};
use gomoku_words::{FluentArgs, Words};
use once_cell::sync::OnceCell;

pub(crate) use crate::api::Language;

/// `say!(language, id, name = value, ...)` gives a message with its arguments filled in.
macro_rules! say {
    ($language:expr, $id:expr) => {
        $language.format($id, None)
    };
    ($language:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $language.format(
            $id,
            Some(&[$((stringify!($name), gomoku_words::FluentValue::from($value))),+].into_iter().collect()),
        )
    };
}
pub(crate) use say;

/// The files of one language. A browser fetches them joined into one.
macro_rules! sources {
    ($tag:literal) => {
        [
            include_str!(concat!("../../locales/", $tag, ".ftl")),
            include_str!(concat!("../../locales/coach/", $tag, ".ftl")),
            include_str!(concat!("../../locales/database/", $tag, ".ftl")),
            include_str!(concat!("../../locales/events/", $tag, ".ftl")),
            include_str!(concat!("../../locales/friends/", $tag, ".ftl")),
            include_str!(concat!("../../locales/homework/", $tag, ".ftl")),
            include_str!(concat!("../../locales/keeping/", $tag, ".ftl")),
            include_str!(concat!("../../locales/lessons/", $tag, ".ftl")),
            include_str!(concat!("../../locales/online/", $tag, ".ftl")),
            include_str!(concat!("../../locales/path/", $tag, ".ftl")),
            include_str!(concat!("../../locales/slow/", $tag, ".ftl")),
            include_str!(concat!("../../locales/study/", $tag, ".ftl")),
            include_str!(concat!("../../locales/tournament/", $tag, ".ftl")),
        ]
    };
}

impl Language {
    pub fn format(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        static WORDS: [OnceCell<Words>; Language::ALL.len()] = [const { OnceCell::new() }; _];
        WORDS[self as usize].get_or_init(|| self.parse()).format(id, arguments)
    }

    fn parse(self) -> Words {
        if ARE_FETCHED {
            return Words::new(self.tag(), &[fetch_text(&format!("{}.ftl", self.tag()))]);
        }
        let sources = match self {
            Self::English => sources!("en"),
            Self::Traditional => sources!("zh-Hant-HK"),
            Self::Simplified => sources!("zh-Hans"),
        };
        Words::new(self.tag(), &sources)
    }
}
