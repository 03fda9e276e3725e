//! Accounts for all of a text, so that points are never picked out of something that is not a record.
//!
//! Moves, their numbers, tags, labels, results and links explain themselves. Anything else has to be a title or a remark.
//! So a text is refused whole if it has more words than its games could have, or if programs wrote it, and a game among
//! words is refused unless its moves look like play.

use gomoku_rules::Point;

use super::tokens::{Kind, Token};
use crate::{Cause, Error, Place};

/// How many characters of titles and remarks any text may have, and how many more for each move.
const FREE_CHARACTERS: usize = 400;
const CHARACTERS_A_MOVE: usize = 60;
/// A line of words counts as at least this many characters.
const CHARACTERS_A_LINE: usize = 30;

/// This many moves can show by themselves that they are a game, wherever it opens.
const TELLING_MOVES: usize = 5;
/// Games mostly open within this many lines of the centre, and lists near A1.
const NEAR_CENTRE: u8 = 3;

/// Words that show points in order to be places in a hall.
const SEAT_WORDS: [&str; 10] = ["seat", "ticket", "locker", "座位", "座號", "座号", "戲票", "影票", "門票", "门票"];
/// No game opens with this many stones side by side in one line.
const ROW_OF_SEATS: usize = 4;
/// Columns a to f are also hexadecimal digits.
const HEX_COLUMNS: u8 = 6;

/// What joins the parts of a formula or of a range of cells.
const OPERATORS: [char; 11] = ['=', '+', '*', ':', '<', '$', '\\', '^', '&', '@', '%'];
/// Pieces of markup, data files and source code.
const CODE_SIGNS: [&str; 10] = ["</", "/>", "<!", "<?", "<br", "\":", "::", "()", ":=", "${"];
const CODE_ENDS: [&str; 6] = ["{", "};", ");", "];", "\";", "';"];
const LOG_LEVELS: [&str; 8] = ["TRACE", "DEBUG", "INFO", "WARN", "WARNING", "ERROR", "FATAL", "MESSAGE"];

/// What stands round a game's moves. The closer the words are, the more the moves have to show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    /// The text has no words.
    Bare,
    /// Words are on other lines.
    UnderTitle,
    /// A label with a colon is on the same line, as in `Game 3: h8 i9`.
    AfterLabel,
    /// Other words or operators are on the same line.
    AmongWords,
    /// Words come before and after, as in a sentence.
    InSentence,
}

/// The running totals of one text.
#[derive(Default)]
pub struct Account {
    /// Of titles and remarks.
    characters: usize,
    code_lines: usize,
    first_code_line: Option<usize>,
    /// The games that were typed out and read, and their moves. A link explains itself wherever it stands.
    games: usize,
    moves: usize,
    /// The runs of points that did not look like games.
    rejected: usize,
    speaks_of_seats: bool,
}

impl Account {
    /// Takes a line, or the part of one, that is neither moves nor a result.
    pub fn add_words(&mut self, words: &str, line: usize) {
        self.characters += words.chars().count().max(CHARACTERS_A_LINE);
        let lowered = words.to_lowercase();
        self.speaks_of_seats |= SEAT_WORDS.iter().any(|word| lowered.contains(word));
        if is_code(words) || is_assignment(words) {
            self.code_lines += 1;
            self.first_code_line.get_or_insert(line);
        }
    }

    pub const fn add_game(&mut self, moves: usize) {
        self.games += 1;
        self.moves += moves;
    }

    pub const fn reject_game(&mut self) {
        self.rejected += 1;
    }

    pub const fn setting(&self) -> Setting {
        if self.characters == 0 { Setting::Bare } else { Setting::UnderTitle }
    }

    /// Whether some points in capitals, among this text's words, are seats.
    pub fn are_seats(&self, points: &[Point]) -> bool {
        let count_up_in_one_column = points.is_sorted_by(|a, b| a.column() == b.column() && a.row() + 1 == b.row());
        points.len() >= ROW_OF_SEATS && count_up_in_one_column || self.speaks_of_seats && is_in_order(points)
    }

    /// Refuses a text of which the games are only a chance part. Each game may have one title that looks like code.
    pub fn settle(&self) -> Result<(), Error> {
        let is_wordy = self.characters > FREE_CHARACTERS + CHARACTERS_A_MOVE * self.moves;
        if self.games > 0 && (is_wordy || self.code_lines > self.games || self.rejected > self.games) {
            return Err(Error { place: self.first_code_line.map(Place::Line), ..Cause::NotMoveText.into() });
        }
        Ok(())
    }
}

/// Whether a line is markup, a data file's, source code or a log's.
pub fn is_code(line: &str) -> bool {
    let is_logged = |word: &str| LOG_LEVELS.contains(&word);
    let is_control = |sign: u8| sign.is_ascii_control() && sign != b'\t';
    line.bytes().any(|sign| sign.is_ascii_punctuation()) && has_syntax(line)
        || line.split(|sign: char| !sign.is_ascii_alphabetic()).filter(|word| word.len() >= 4).any(is_logged)
        || line.trim().bytes().any(is_control)
}

fn has_syntax(line: &str) -> bool {
    let trimmed = line.trim();
    let key = trimmed.trim_start_matches("- ").split_once(':').map_or("", |(key, _)| key);
    let is_key = !key.is_empty() && key.bytes().all(|sign| sign.is_ascii_lowercase() || sign == b'_');
    let is_element = |rest: &str| rest.starts_with(|first: char| first.is_ascii_lowercase()) && rest.ends_with('>');
    is_key && (line.starts_with([' ', '\t', '-']) || key.contains('_'))
        || trimmed.starts_with('{') && trimmed.contains(':')
        || trimmed.strip_prefix('<').is_some_and(is_element)
        || trimmed.starts_with(['}', '$'])
        || CODE_ENDS.iter().any(|end| trimmed.ends_with(end))
        || CODE_SIGNS.iter().any(|sign| trimmed.contains(sign))
}

fn is_assignment(line: &str) -> bool {
    let is_name = |name: &str| name.trim_end().ends_with(|last: char| last.is_ascii_alphabetic() || last == ']');
    line.split_once('=').is_some_and(|(name, value)| is_name(name) && !value.starts_with('='))
}

/// Whether operators join the moves of a line. They are only punctuation if one joins them all, as in `J9+I9+J10`, or
/// if the moves open with `h8` in small letters.
///
/// # Errors
/// If the line is a formula, like `=A1+B2*C3`, or gives the moves to a variable.
pub fn has_operators(line: &str, tokens: &[Token]) -> Result<bool, Cause> {
    if !line.contains(OPERATORS) {
        return Ok(false);
    }
    let before = tokens.first().map_or("", |first| &line[..first.start]);
    let is_assigned = before.trim_end_matches([' ', '"', '\'', '(', '[', '{', '$']).ends_with(['=', '<']);
    let joints = tokens
        .windows(2)
        .filter(|pair| pair.iter().all(|token| matches!(token.kind, Kind::Move(_))))
        .map(|pair| line[pair[0].start + pair[0].text.len()..pair[1].start].trim())
        .filter(|joint| !joint.contains(['(', '[', '{']));
    let Some(operator) = joints.clone().find(|joint| joint.contains(OPERATORS)) else {
        // No program writes `moves = h8 i9`, with neither quotes nor commas.
        let is_label = before.trim_end().strip_suffix('=').is_some_and(|name| !name.trim().is_empty())
            && line.trim().contains(' ')
            && joints.clone().all(str::is_empty);
        return if is_assigned && !is_label { Err(Cause::NotMoveText) } else { Ok(is_assigned) };
    };
    let opens_as_game = tokens.iter().find(|token| token.is_move()).is_some_and(|token| token.text == "h8");
    let is_formula = !opens_as_game && joints.into_iter().any(|joint| joint != operator);
    if is_assigned || is_formula { Err(Cause::NotMoveText) } else { Ok(true) }
}

/// Whether some points, in a setting, are a game and not a list of cells, seats or sizes of paper. `is_typed_as_moves` is
/// for points in small letters on one line, which those seldom are.
pub fn looks_like_play(points: &[Point], setting: Setting, is_typed_as_moves: bool) -> bool {
    let Some(&first) = points.first() else { return setting == Setting::Bare };
    let opens_at_centre = first == Point::CENTRE;
    let is_telling = || points.len() >= TELLING_MOVES && !is_in_order(points) && keep_together(points);
    match setting {
        Setting::Bare => true,
        Setting::UnderTitle => {
            let opens_near_centre = first.distance(Point::CENTRE) <= NEAR_CENTRE;
            opens_at_centre || points.len() >= 2 && (is_typed_as_moves || opens_near_centre || !is_in_order(points))
        }
        Setting::AfterLabel => {
            opens_at_centre && points.len() >= 2
                || is_typed_as_moves && points.len() >= 3 && !is_in_order(points)
                || is_telling()
        }
        Setting::AmongWords => opens_at_centre && (points.len() >= 3 || is_typed_as_moves) || is_telling(),
        Setting::InSentence => opens_at_centre && points.len() >= 3 && is_typed_as_moves || is_telling(),
    }
}

/// Whether points that are run together are a name like `H5N1`, or a hash like `a1b2c3d4`.
pub fn is_name_or_hash(points: &[Point], has_capitals: bool) -> bool {
    let is_name = has_capitals && points.len() < TELLING_MOVES && !points.contains(&Point::CENTRE);
    let is_hexadecimal = points.len() >= 3 && points.iter().all(|point| point.column() < HEX_COLUMNS);
    (is_name || is_hexadecimal) && !keep_together(points) || is_hexadecimal && is_in_order(points)
}

/// Whether they count upwards, like `A1 C3 E5`, or run through one column or row after another, like `A1 A2 B1 B2`.
fn is_in_order(points: &[Point]) -> bool {
    let runs_through = |line: fn(Point) -> u8, place: fn(Point) -> u8| {
        points.is_sorted_by(|&a, &b| line(b) == line(a) + 1 || line(b) == line(a) && place(b) > place(a))
    };
    points.is_sorted_by(|a, b| a.column() <= b.column() && a.row() <= b.row())
        || runs_through(Point::column, Point::row)
        || runs_through(Point::row, Point::column)
}

/// Whether at least half of the points after the first are within two lines of an earlier one.
fn keep_together(points: &[Point]) -> bool {
    let is_near = |&at: &usize| points[..at].iter().rev().any(|earlier| earlier.distance(points[at]) <= 2);
    2 * (1..points.len()).filter(is_near).count() + 1 >= points.len()
}
