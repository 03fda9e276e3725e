//! A board's number and its result, as an organiser types them from a slip.

use unicode_normalization::UnicodeNormalization;

use crate::Score;

const BEFORE_NUMBER: [&str; 5] = ["board", "table", "no.", "#", "第"];
const AFTER_NUMBER: [char; 6] = ['台', '臺', '枱', '桌', '號', '号'];
const PUNCTUATION: [char; 7] = ['.', ':', ',', ')', '-', '、', '。'];

/// Something like `3 1-0`, `3 ½` or `第３台 ０：１`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TypedResult {
    /// The board's number, which may be that of no board.
    pub board: usize,
    /// Nothing, to clear the board's result.
    pub score: Option<Score>,
}

/// Why some text is not a [`TypedResult`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadResult {
    /// It does not begin with a board's number.
    NoBoard,
    /// It has nothing after this board's number.
    NoScore(usize),
    /// What follows this board's number is no result.
    UnknownScore(usize),
}

impl TypedResult {
    /// Reads one. `has_colours` says that the first player of a board has Black, so that a colour can name the winner.
    ///
    /// # Errors
    /// What it lacks.
    pub fn read(text: &str, has_colours: bool) -> Result<Self, BadResult> {
        // In ordinary widths, `3½` would become `31⁄2`.
        let text = text.replace('½', " .5").nfkc().collect::<String>().to_lowercase();
        let text = text.replace(['−', '–', '—', '‐', 'ー'], "-").replace('比', ":");
        if both_sides(&compact(&text)).is_some() && text.contains(['-', ':']) || text.trim() == "1/2" {
            return Err(BadResult::NoBoard);
        }
        let text = text.trim();
        let numbered = BEFORE_NUMBER.iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text).trim_start();
        let (digits, rest) =
            numbered.split_at(numbered.find(|it: char| !it.is_ascii_digit()).unwrap_or(numbered.len()));
        let board = digits.parse().map_err(|_| BadResult::NoBoard)?;
        let rest = rest.trim_start().strip_prefix(AFTER_NUMBER).unwrap_or(rest);
        let after_punctuation = rest.strip_prefix(PUNCTUATION).unwrap_or(rest);
        let written = compact(after_punctuation);
        if written.is_empty() {
            return Err(BadResult::NoScore(board));
        }
        if ["?", "*", "clear", "清除"].contains(&written.as_str()) {
            return Ok(Self { board, score: None });
        }
        // `31-0` is a slip for `3 1-0`, and must not be taken for a loss on board 31.
        let is_set_apart = !rest.starts_with(['-', ':', '.']) || after_punctuation.starts_with(' ');
        let score = both_sides(&compact(rest))
            .or_else(|| both_sides(&written))
            .or_else(|| in_words(&written, has_colours))
            .or_else(|| first_side(&written).filter(|_| is_set_apart));
        score.map(|score| Self { board, score: Some(score) }).ok_or(BadResult::UnknownScore(board))
    }
}

/// Without spaces, and with `h` for each half.
fn compact(text: &str) -> String {
    let with_halves = text.replace("1/2", "h").replace("0.5", "h").replace("0,5", "h").replace(".5", "h");
    with_halves.split_whitespace().collect()
}

/// Both players' points, with a win counted as 1 or as 2, or the signs of a forfeit.
fn both_sides(written: &str) -> Option<Score> {
    let sides: Vec<char> = written.chars().filter(|&next| next != 'f').collect();
    let ([first, second] | [first, '-' | ':' | '/' | ',', second]) = sides[..] else { return None };
    let is_forfeit = written.contains('f');
    Some(match (first, second, is_forfeit) {
        ('1' | '2', '0', false) => Score::FirstWon,
        ('h', 'h', false) | ('1', '1', false) => Score::Drawn,
        ('0', '1' | '2', false) => Score::SecondWon,
        ('+', '-', _) | ('1', '0', true) => Score::OnlyFirstCame,
        ('-', '+', _) | ('0', '1', true) => Score::OnlySecondCame,
        ('-', '-', _) | ('0', '0', _) => Score::NeitherCame,
        _ => return None,
    })
}

/// The first player's points alone.
fn first_side(written: &str) -> Option<Score> {
    match written {
        "1" => Some(Score::FirstWon),
        "h" | "5" => Some(Score::Drawn),
        "0" => Some(Score::SecondWon),
        _ => None,
    }
}

fn in_words(written: &str, has_colours: bool) -> Option<Score> {
    match written {
        "=" | "d" | "draw" | "和" | "和棋" | "和局" | "平" => Some(Score::Drawn),
        "b" | "black" | "blackwins" | "黑" | "黑勝" | "黑胜" if has_colours => Some(Score::FirstWon),
        "w" | "white" | "whitewins" | "白" | "白勝" | "白胜" if has_colours => Some(Score::SecondWon),
        _ => None,
    }
}
