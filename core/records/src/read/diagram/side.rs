//! Whose move the words of a caption say that it is.

use gomoku_rules::Stone;

/// The names of the colours. Of two that start alike, the longer comes first.
const COLOURS: [(&str, Stone); 11] = [
    ("黑方", Stone::Black),
    ("黑棋", Stone::Black),
    ("黑子", Stone::Black),
    ("黑", Stone::Black),
    ("黒", Stone::Black),
    ("black", Stone::Black),
    ("白方", Stone::White),
    ("白棋", Stone::White),
    ("白子", Stone::White),
    ("白", Stone::White),
    ("white", Stone::White),
];

/// Words after a colour that say that it is to move. These lists are written as [`squeezed`] leaves a line.
const TO_MOVE: [&str; 14] = [
    "先",
    "番",
    "手番",
    "の番",
    "の手番",
    "toplay",
    "tomove",
    "togo",
    "towin",
    "first",
    "playsfirst",
    "movesfirst",
    "goesfirst",
    "sturn",
];
/// Words after a colour, and words before one, that say so too but also occur in remarks.
const MOVES: [&str; 12] =
    ["先手", "走", "下", "行", "落子", "turn", "smove", "plays", "moves", "starts", "begins", "next"];
const TURN_OF: [&str; 12] =
    ["轮到", "輪到", "该", "該", "执", "執", "先手", "先行", "tomove", "toplay", "turn", "next"];
const WINS: [&str; 7] = ["胜", "勝", "必胜", "必勝", "win", "canwin", "vc"];

/// The side that a line says is to move, unless it says so of both.
pub fn to_move(line: &str) -> Option<Stone> {
    let line = squeezed(line);
    let plainly = colours(&line, |_, after| starts(after, &TO_MOVE) && !after.starts_with("先手"));
    if !plainly.is_empty() {
        return only(&plainly);
    }
    only(&colours(&line, |before, after| starts(after, &MOVES) || TURN_OF.iter().any(|word| before.ends_with(word))))
}

/// The side that a line says wins. In a problem that says no more, it is the one to move.
pub fn winner(line: &str) -> Option<Stone> {
    only(&colours(&squeezed(line), |_, after| starts(after, &WINS)))
}

/// A line in small letters, with the signs for stones spelt out, and with no spaces or punctuation within a clause.
fn squeezed(line: &str) -> String {
    let mut squeezed = String::new();
    for piece in line.to_lowercase().split_inclusive(|sign: char| !sign.is_ascii_alphabetic()) {
        let word = piece.trim_end_matches(|sign: char| !sign.is_ascii_alphabetic());
        squeezed += match word {
            "x" | "b" => "black",
            "o" | "w" => "white",
            _ => word,
        };
        squeezed += match &piece[word.len()..] {
            "●" | "⚫" => "black",
            "○" | "◯" | "⚪" => "white",
            sign if sign.contains(char::is_alphanumeric) || ",;.。".contains(sign) => sign,
            _ => "",
        };
    }
    squeezed
}

/// Each colour of a line that passes a test of the text before it and the text after it.
fn colours(line: &str, is_meant: impl Fn(&str, &str) -> bool) -> Vec<Stone> {
    let colour_at = |(at, _)| {
        let (before, rest) = line.split_at(at);
        let (after, stone) = COLOURS.iter().find_map(|&(name, stone)| Some((rest.strip_prefix(name)?, stone)))?;
        is_meant(before, after).then_some(stone)
    };
    line.char_indices().filter_map(colour_at).collect()
}

fn starts(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.starts_with(word))
}

fn only(stones: &[Stone]) -> Option<Stone> {
    stones.first().copied().filter(|first| stones.iter().all(|stone| stone == first))
}
