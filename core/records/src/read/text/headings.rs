//! What a heading or a tag says about the board and the game that the moves are for.

use crate::Cause;
use crate::read::check_size;

/// Labels that the side of the board follows, in small letters and without spaces.
const SIZE_LABELS: [&str; 9] =
    ["size", "boardsize", "sz", "gridsize", "棋盘大小", "棋盤大小", "棋盘尺寸", "棋盤尺寸", "路数"];
/// The sides that are counted in 路, and how Chinese writes them.
const SIDES: [(u32, &str); 7] =
    [(19, "十九路"), (20, "二十路"), (17, "十七路"), (15, "十五路"), (13, "十三路"), (11, "十一路"), (9, "九路")];
/// A smaller figure, like `5x5`, is more likely a match between teams.
const SMALLEST_SIDE: u32 = 9;

/// Games whose moves are spelt like ours, in small letters and without spaces.
const OTHER_GAMES: [&str; 24] = [
    "pente",
    "keryopente",
    "ninuki",
    "ninukirenju",
    "connect6",
    "connectsix",
    "六子棋",
    "go",
    "weiqi",
    "baduk",
    "围棋",
    "圍棋",
    "囲碁",
    "hex",
    "havannah",
    "othello",
    "reversi",
    "黑白棋",
    "chess",
    "xiangqi",
    "象棋",
    "checkers",
    "draughts",
    "amazons",
];
const OUR_GAMES: [&str; 5] = ["gomoku", "renju", "五子棋", "连珠", "連珠"];
/// What may stand round the name of a game in a heading.
const GAME_LABELS: [&str; 8] = ["game", "variant", "record", "棋谱", "棋譜", "对局", "對局", "棋种"];
/// A longer line is more than a label or the name of a game.
const LONGEST_LABEL: usize = 60;

/// Whether a line says that the moves are for our board and game, or why they are not. `None` if it says neither.
pub fn verdict(line: &str) -> Option<Result<(), Cause>> {
    let squeezed = if line.len() <= LONGEST_LABEL { squeezed(line) } else { String::new() };
    // A time control can be written like `10x10`.
    if squeezed.starts_with("time") {
        return None;
    }
    let board = square(line).or_else(|| labelled_side(line, &squeezed)).map(|side| check_size(side, side));
    if matches!(board, Some(Err(_))) {
        return board;
    }
    let mut name = squeezed.trim_end_matches("15x15");
    for label in GAME_LABELS {
        name = name.trim_start_matches(label).trim_end_matches(label);
    }
    if OTHER_GAMES.contains(&name) {
        return Some(Err(Cause::OtherGame(name.to_owned())));
    }
    board.or_else(|| OUR_GAMES.contains(&name).then_some(Ok(())))
}

/// Refuses a tag that names another board or another game.
pub fn check_tag(name: &str, value: &str) -> Result<(), Cause> {
    let verdict = match squeezed(name).as_str() {
        label if SIZE_LABELS.contains(&label) => verdict(&format!("size {value}")),
        // Little Golem names its events like `connect6.ch.1`.
        "event" if !value.contains(' ') => verdict(value).or_else(|| verdict(value.split('.').next()?)),
        "event" | "board" | "game" | "gamename" | "variant" | "type" | "rule" | "rules" | "title" => verdict(value),
        _ => None,
    };
    verdict.unwrap_or(Ok(()))
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|sign| sign.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The side in `19x19`, `19 × 19` or `19路`.
fn square(line: &str) -> Option<u32> {
    let by_sign = line.match_indices(['x', 'X', '×', '*', '路']).find_map(|(at, sign)| {
        let side = last_number(line[..at].trim_end())?;
        let is_side = if sign == "路" {
            SIDES.iter().any(|&(known, _)| known == side)
        } else {
            side >= SMALLEST_SIDE && first_number(line[at + sign.len()..].trim_start()) == Some(side)
        };
        is_side.then_some(side)
    });
    by_sign.or_else(|| SIDES.iter().find(|(_, word)| !line.is_ascii() && line.contains(word)).map(|&(side, _)| side))
}

/// The side in `size: 20` or `Board size 19`.
fn labelled_side(line: &str, squeezed: &str) -> Option<u32> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    SIZE_LABELS.iter().find(|&label| squeezed.strip_prefix(label).is_some_and(|rest| rest.starts_with(is_digit)))?;
    first_number(&line[line.find(is_digit)?..])
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
}

fn last_number(text: &str) -> Option<u32> {
    text.rsplit(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
}
