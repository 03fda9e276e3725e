//! Which language a player reads. The app and the server's pages have the same three, and choose alike.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

/// Locales, and the language that their readers get. Of those that a request falls under, the first counts, so a script
/// outranks a region. The library's own table of each region's script is too large for a phone.
const LOCALES: [(&str, &str); 9] = [
    ("en", "en"),
    ("zh-Hans", "zh-Hans"),
    ("yue-Hans", "zh-Hans"),
    ("zh-Hant", "zh-Hant-HK"),
    ("zh-HK", "zh-Hant-HK"),
    ("zh-MO", "zh-Hant-HK"),
    ("zh-TW", "zh-Hant-HK"),
    ("yue", "zh-Hant-HK"),
    ("zh", "zh-Hans"),
];

/// The tag of the language for the first of `locales` that there is one for, or else `en`.
///
/// A locale is a language tag, a POSIX name like `zh_HK.UTF-8`, or an entry of an `Accept-Language` header.
pub fn language_for<'a>(locales: impl IntoIterator<Item = &'a str>) -> &'static str {
    // The library refuses a locale that has an encoding, a weight or an extension after it.
    let names =
        locales.into_iter().filter_map(|locale| locale.trim().split(['.', '@', ';', ' ']).next()?.split("-u-").next());
    let wanted = convert_vec_str_to_langids_lossy(names);
    let known = convert_vec_str_to_langids_lossy(LOCALES.map(|(locale, _)| locale));
    let best = negotiate_languages(&wanted, &known, None, NegotiationStrategy::Lookup).pop();
    known.iter().position(|locale| Some(locale) == best).map_or("en", |index| LOCALES[index].1)
}
