//! What a guest is called until they choose a name.

use gomoku_words::FluentArgs;

use crate::words;

pub(super) fn guest_name(language: Option<&str>) -> String {
    let words = words::best_for(language.unwrap_or_default());
    let one_of = |list| {
        let list = words.say(list);
        fastrand::choice(list.split(' ').collect::<Vec<_>>()).unwrap_or_default().to_owned()
    };
    let mut parts = FluentArgs::new();
    parts.set("mood", one_of("guest-moods"));
    parts.set("animal", one_of("guest-animals"));
    parts.set("number", fastrand::u8(10..100));
    words.format("guest-name", Some(&parts))
}

#[cfg(test)]
mod tests {
    use gomoku_protocol::Name;

    use super::*;

    #[test]
    fn a_guest_has_a_valid_name_in_their_own_script() {
        for (language, is_english) in
            [(None, true), (Some("fr"), true), (Some("zh-Hant-HK"), false), (Some("zh-CN"), false)]
        {
            for name in (0..200).map(|_| guest_name(language)) {
                assert_eq!((name.is_ascii(), Name::new(&name).unwrap().as_str()), (is_english, name.as_str()));
            }
        }
    }
}
