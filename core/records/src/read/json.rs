//! Collections of problems in JSON: `{"defaultSettings": {…}, "puzzles": [{…}]}`. JSON of any other shape is refused whole.

use std::fmt;

use gomoku_rules::{Move, Point, RuleSet, Stone};
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::games::MAX_GAMES;
use super::{Games, MAX_BYTES, TOO_LARGE, check_size, html, text};
use crate::error::quote;
use crate::tree::{Annotation, Builder};
use crate::{Cause, Error, Info, Place, Record};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    default_settings: Option<Problem>,
    #[serde(default, alias = "board_size", alias = "boardsize")]
    board_size: Value,
    #[serde(deserialize_with = "problems_up_to_limit")]
    puzzles: Vec<Problem>,
}

/// Its fields take any value, so that a wrong one costs only its own problem. A missing one is null.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Problem {
    /// Moves that alternate from Black.
    stones: Value,
    black_stones: Value,
    white_stones: Value,
    /// The solver's colour, who is to move.
    side: Value,
    rule: Value,
    size: Value,
    /// These are other programs' names for the size.
    #[serde(alias = "board_size", alias = "boardsize")]
    board_size: Value,
    width: Value,
    height: Value,
    title: Value,
    comment: Value,
    /// Like `["E12,A"]`.
    labels: Value,
}

/// Whether it is JSON or starts as JSON does, perhaps under a comment or in a block of code, so that a damaged
/// file is not read as some other format either.
pub fn is(bytes: &[u8]) -> bool {
    let mut bytes = bytes.trim_ascii_start();
    while bytes.starts_with(b"```") || bytes.starts_with(b"//") {
        let end = bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len());
        bytes = bytes[end..].trim_ascii_start();
    }
    let mut signs = bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).skip_while(|&&byte| byte == b'[');
    match (bytes.first(), signs.next(), signs.next()) {
        (Some(b'[' | b'{'), Some(b'{'), Some(b'"' | b'}')) | (Some(b'['), Some(b'"'), _) => true,
        (Some(b'['), ..) => serde_json::from_slice::<IgnoredAny>(bytes).is_ok(),
        _ => false,
    }
}

pub fn read(json: &str, games: &mut Games) -> Result<(), Error> {
    let json = without_fence(json);
    let File { default_settings, board_size, puzzles } =
        serde_json::from_str(json).map_err(|error| refusal(json, &error))?;
    let mut defaults = default_settings.unwrap_or_default();
    if defaults.board_size.is_null() {
        defaults.board_size = board_size;
    }
    if puzzles.len() > MAX_GAMES {
        return Err(Cause::TooManyGames { limit: MAX_GAMES }.into());
    }
    if puzzles.is_empty() {
        return Err(Cause::NoMoves.into());
    }
    if !json.trim_start().starts_with('{') || !puzzles.iter().chain([&defaults]).any(Problem::has_stones) {
        return Err(Cause::OtherJson.into());
    }
    // Every problem may copy the defaults.
    if defaults.length().saturating_mul(puzzles.len()) > MAX_BYTES {
        return Err(TOO_LARGE.into());
    }
    for (place, problem) in puzzles.iter().enumerate() {
        games.progress.reach(json.len() / puzzles.len() * place, json.len())?;
        games.add(problem.record(&defaults))?;
    }
    Ok(())
}

/// The JSON in a chat's block of code. Its lines keep their numbers.
fn without_fence(text: &str) -> &str {
    let Some(fenced) = text.trim_start().strip_prefix("```") else { return text };
    fenced.trim_start_matches(char::is_alphabetic).trim_end().trim_end_matches('`')
}

/// A collection that is damaged is told from JSON that never was one.
fn refusal(json: &str, error: &serde_json::Error) -> Error {
    if error.is_data() || !json.contains("\"puzzles\"") {
        return Cause::OtherJson.into();
    }
    match json.lines().nth(error.line().saturating_sub(1)).filter(|_| !error.is_eof()) {
        Some(line) => {
            let from = line.floor_char_boundary(error.column().saturating_sub(1));
            Cause::Unexpected(quote(&line[from..])).at(Place::Line(error.line()))
        }
        None => Cause::Truncated.into(),
    }
}

/// Keeps one more than the limit, which is enough to refuse the file.
fn problems_up_to_limit<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Problem>, D::Error> {
    struct Problems;

    impl<'de> Visitor<'de> for Problems {
        type Value = Vec<Problem>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of problems")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Problem>, A::Error> {
            let mut problems = Vec::new();
            while let Some(problem) = list.next_element()? {
                if problems.len() <= MAX_GAMES {
                    problems.push(problem);
                }
            }
            Ok(problems)
        }
    }

    deserializer.deserialize_seq(Problems)
}

impl Problem {
    fn has_stones(&self) -> bool {
        [&self.stones, &self.black_stones, &self.white_stones].into_iter().any(Value::is_string)
    }

    /// How many bytes of text it has.
    fn length(&self) -> usize {
        let texts = [&self.stones, &self.black_stones, &self.white_stones, &self.title, &self.comment, &self.labels];
        texts.into_iter().map(|value| value.to_string().len()).sum()
    }

    /// The columns and rows of its board, if it gives them.
    fn board(&self) -> Result<Option<[u32; 2]>, Cause> {
        let side = number(&self.board_size)?.or(number(&self.size)?);
        let columns = number(&self.width)?.or(side);
        let rows = number(&self.height)?.or(side);
        Ok(columns.or(rows).map(|either| [columns.unwrap_or(either), rows.unwrap_or(either)]))
    }

    fn record(&self, defaults: &Self) -> Result<Record, Error> {
        let field = |of: fn(&Self) -> &Value| if of(self).is_null() { of(defaults) } else { of(self) };
        if let Some([columns, rows]) = self.board()?.map_or_else(|| defaults.board(), |board| Ok(Some(board)))? {
            check_size(columns, rows)?;
        }
        let mut builder = Builder::new();
        text::set_up_all(string(field(|problem| &problem.black_stones))?, Stone::Black, &mut builder)?;
        text::set_up_all(string(field(|problem| &problem.white_stones))?, Stone::White, &mut builder)?;
        // These files write a pass as A0.
        let moves = string(field(|problem| &problem.stones))?.replace("A0", " pass ");
        text::play_all(&moves, Stone::Black, &mut builder)?;
        if builder.moves() == 0 && !Point::all().any(|point| builder.is_taken(point)) {
            return Err(Cause::NoMoves.into());
        }

        let side = field(|problem| &problem.side);
        let solver = match number(side)? {
            Some(1) => Some(Stone::Black),
            Some(2) => Some(Stone::White),
            Some(_) if builder.moves() == 0 => return Err(Cause::Unexpected(quote(&format!("side: {side}"))).into()),
            _ => None,
        };
        if let Some(solver) = solver.filter(|&solver| builder.moves() == 0 || solver != Stone::after(builder.moves())) {
            builder.annotate(Annotation::ToMove(solver));
        }
        builder.comment(&words(field(|problem| &problem.comment)));
        for label in field(|problem| &problem.labels).as_array().into_iter().flatten() {
            if let Some((point, text)) = label.as_str().and_then(|label| label.split_once(','))
                && let Ok(Move::Place(point)) = point.trim().to_ascii_lowercase().parse()
            {
                builder.annotate(Annotation::Label(point, text));
            }
        }
        let rule = match number(field(|problem| &problem.rule))? {
            Some(0) => Some(RuleSet::ExactFive),
            Some(2) => Some(RuleSet::Renju),
            _ => None,
        };
        let info = Info { title: words(field(|problem| &problem.title)), rule, ..Info::default() };
        Ok(Record { info, tree: builder.finish() })
    }
}

/// A number, whether or not it is in quotes or ends in `.0`.
fn number(value: &Value) -> Result<Option<u32>, Cause> {
    if value.is_null() {
        return Ok(None);
    }
    let written = value.to_string();
    let written = written.trim_matches('"');
    written.trim_end_matches(".0").parse().map(Some).map_err(|_| Cause::Unexpected(quote(written)))
}

fn string(value: &Value) -> Result<&str, Cause> {
    match value {
        Value::Null => Ok(""),
        Value::String(text) => Ok(text),
        other => Err(Cause::Unexpected(quote(&other.to_string()))),
    }
}

/// A title or a comment as plain text.
fn words(value: &Value) -> String {
    match value {
        Value::String(text) => html::plain_text(&text.replace('\r', "")),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
