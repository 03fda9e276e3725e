//! `gomoku judge`: the referee on standard input and output.

use std::collections::BTreeMap;
use std::io::{self, BufRead, ErrorKind, Write};

use anyhow::{Context, Result, bail};
use gomoku_rules::{Board, Error, FoulKind, Game, Outcome, Point, RuleSet, Stone};
use serde::{Deserialize, Serialize};

pub const HELP: &str = r#"Each line is a game, or a position with Black to move:
  {"rule":"exact-five","moves":"h8 i9 j10"}
  {"rule":"renju","black":["g8","i8","h7","h9"],"white":[]}
Each answer is a verdict, or an error that names the first bad move:
  {"result":"playing","wins":[],"forbidden":{"h8":"double_three"}}
  {"error":"move 2 (h8): h8 already has a stone"}"#;

#[derive(Deserialize)]
#[serde(expecting = "an object with a \"rule\"")]
struct Question {
    rule: String,
    moves: Option<String>,
    black: Option<Vec<String>>,
    white: Option<Vec<String>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Verdict { result: &'static str, wins: Vec<Point>, forbidden: BTreeMap<Point, FoulKind> },
    Refusal { error: String },
}

pub fn run() -> Result<()> {
    let mut output = io::stdout().lock();
    // Bytes rather than text, so that one line of bad UTF-8 is one error and not the end.
    for line in io::stdin().lock().split(b'\n') {
        let line = line.context("cannot read standard input")?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if line.is_empty() {
            continue;
        }
        let answer =
            read(line).map_or_else(|error| Answer::Refusal { error: format!("{error:#}") }, |game| verdict(&game));
        match writeln!(output, "{}", serde_json::to_string(&answer)?) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written.context("cannot write to standard output")?,
        }
    }
    Ok(())
}

fn read(line: &[u8]) -> Result<Game> {
    let question: Question = serde_json::from_slice(line).context("not a position")?;
    let rule: RuleSet = question.rule.parse()?;
    match (question.moves, question.black, question.white) {
        (Some(moves), None, None) => Ok(Game::parse(rule, &moves)?),
        (Some(_), ..) | (None, None, None) => bail!(r#"give either "moves", or "black" and "white""#),
        (None, black, white) => {
            let mut board = Board::default();
            for (stone, colour, names) in [(Stone::Black, "black", black), (Stone::White, "white", white)] {
                for (name, number) in names.iter().flatten().zip(1..) {
                    put(&mut board, stone, name).with_context(|| format!("{colour} stone {number} ({name})"))?;
                }
            }
            Ok(Game::from_board(rule, board, Stone::Black)?)
        }
    }
}

fn put(board: &mut Board, stone: Stone, name: &str) -> Result<(), Error> {
    let point = name.trim().parse()?;
    if board.get(point).is_some() {
        return Err(Error::Occupied(point));
    }
    board.set(point, Some(stone));
    Ok(())
}

fn verdict(game: &Game) -> Answer {
    let result = match game.outcome().map(Outcome::winner) {
        Some(Some(Stone::Black)) => "black",
        Some(Some(Stone::White)) => "white",
        Some(None) => "draw",
        None => {
            return Answer::Verdict {
                result: "playing",
                wins: game.board().winning_points(game.rule(), game.to_move()).collect(),
                forbidden: game.board().forbidden_points(game.rule()).collect(),
            };
        }
    };
    Answer::Verdict { result, wins: Vec::new(), forbidden: BTreeMap::new() }
}
