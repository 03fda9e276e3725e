//! The three languages have the lessons' messages, and those point only at what the figures show.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_coach::lessons;
use gomoku_rules::{Point, Stone};

use crate::{exercises, figures, parts};

const LANGUAGES: [(&str, &str); 3] = [
    ("en", include_str!("../../../app/locales/lessons/en.ftl")),
    ("zh-Hant-HK", include_str!("../../../app/locales/lessons/zh-Hant-HK.ftl")),
    ("zh-Hans", include_str!("../../../app/locales/lessons/zh-Hans.ftl")),
];

/// Each message is one line of plain text.
fn messages(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_once(" = ").unwrap_or_else(|| panic!("not a message: {line}")))
}

/// The runs of Latin letters and digits, which Chinese sets apart as English does.
fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

#[test]
fn every_language_has_exactly_the_messages_that_the_lessons_use() {
    let mut used: Vec<_> = lessons::all().iter().flat_map(|lesson| [lesson.title, lesson.summary]).collect();
    used.extend(parts().flat_map(|part| [part.title, part.text]));
    used.extend(figures().flat_map(|figure| [figure.title, figure.caption]));
    used.extend(exercises().flat_map(|exercise| [exercise.prompt, exercise.praise]));
    let distinct: BTreeSet<_> = used.iter().copied().collect();
    assert_eq!(distinct.len(), used.len(), "an id is used twice");
    assert!(used.iter().all(|id| id.starts_with("lesson-")));
    for (language, file) in LANGUAGES {
        let ids: BTreeSet<_> = messages(file).map(|(id, _)| id).collect();
        let odd: Vec<_> = ids.symmetric_difference(&distinct).collect();
        assert!(odd.is_empty(), "{language}: {odd:?}");
        assert_eq!(messages(file).count(), ids.len(), "{language} has an id twice");
    }
}

#[test]
fn no_message_has_a_variable_or_a_coordinate() {
    for (language, file) in LANGUAGES {
        for (id, text) in messages(file) {
            assert!(!text.contains(['{', '}']), "{language}: {id}");
            assert!(latin_words(text).all(|word| word.parse::<Point>().is_err()), "{language}: {id}");
        }
    }
}

#[test]
fn a_caption_names_only_the_letters_and_moves_on_its_figure() {
    for (language, file) in LANGUAGES {
        let messages: BTreeMap<_, _> = messages(file).collect();
        for figure in figures() {
            let (caption, game) = (messages[figure.caption], figure.position.game());
            // A capital A that starts an English sentence may be the article.
            let is_letter = |word: &&str| ["B", "C", "D"].contains(word) || *word == "A" && language != "en";
            for letter in latin_words(caption).filter(is_letter) {
                assert!(figure.marks.iter().any(|mark| mark.label == letter), "{language}: {caption}");
            }
            for number in latin_words(caption).filter_map(|word| word.parse::<usize>().ok()) {
                assert!((1..=game.moves().len()).contains(&number), "{language}: {caption}");
                let other = if game.mover(number - 1) == Stone::Black { ["White", "白"] } else { ["Black", "黑"] };
                assert!(
                    other.iter().all(|side| !caption.contains(&format!("{side} {number}"))),
                    "{language}: {caption}"
                );
            }
        }
    }
}

#[test]
fn a_prompt_gives_the_learner_the_side_to_move() {
    for (language, file) in LANGUAGES {
        let messages: BTreeMap<_, _> = messages(file).collect();
        for exercise in exercises() {
            let sides = match exercise.position.to_move {
                Stone::Black => ["you are Black", "你執黑", "你执黑"],
                Stone::White => ["you are White", "你執白", "你执白"],
            };
            let prompt = messages[exercise.prompt];
            assert!(sides.iter().any(|side| prompt.contains(side)), "{language}: {prompt}");
        }
    }
}
