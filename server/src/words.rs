//! The server's own text, from the Fluent files in `locales`.

use std::sync::LazyLock;

pub use gomoku_words::Words;

/// English comes first.
static LANGUAGES: LazyLock<[Words; 3]> = LazyLock::new(|| {
    [
        Words::new("en", &[include_str!("../locales/en.ftl")]),
        Words::new("zh-Hant-HK", &[include_str!("../locales/zh-Hant-HK.ftl")]),
        Words::new("zh-Hans", &[include_str!("../locales/zh-Hans.ftl")]),
    ]
});

/// For a language tag, or an `Accept-Language` header, which browsers write in order of preference.
pub fn best_for(languages: &str) -> &'static Words {
    let tag = gomoku_words::language_for(languages.split(','));
    LANGUAGES.iter().find(|words| words.tag == tag).unwrap_or(&LANGUAGES[0])
}
