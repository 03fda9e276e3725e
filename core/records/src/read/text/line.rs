//! Tells a line of moves from a title or a remark. Where it could be either, it is refused.

use gomoku_rules::{Point, Stone};

use super::GAME_ON_A_LINE;
use super::account::{self, Setting};
use super::tokens::{Kind, Token, Tokens};
use crate::read::names;
use crate::tree::MAX_DEPTH;
use crate::{Cause, Ending};

/// Enough for the longest game with a number and a colour on every move.
const MAX_TOKENS: usize = 4 * MAX_DEPTH;

/// The most fifth moves that any procedure has offered.
const MOST_OFFERS: usize = 10;

pub enum Line<'a> {
    /// Nothing but punctuation and numbers.
    Blank,
    Prose(Prose<'a>),
    Moves(Moves<'a>),
}

pub struct Prose<'a> {
    pub text: &'a str,
    /// What in it may be a move after all: a point, or a slip like `j1O`.
    pub doubt: Option<Token<'a>>,
}

pub struct Moves<'a> {
    /// Words before the moves.
    pub heading: &'a str,
    /// Moves, their numbers, colours and slots.
    pub tokens: Vec<Token<'a>>,
    pub result: Option<Ending>,
    /// They could be the end of a title: an opening's code alone, or a few points after words with no colon.
    pub may_be_title: bool,
    /// Words after the moves, unless they are the result.
    pub remark: &'a str,
    /// What else is on the line.
    pub setting: Setting,
}

impl<'a> Moves<'a> {
    /// With nothing round them.
    pub const fn bare(tokens: Vec<Token<'a>>) -> Self {
        Self { heading: "", tokens, result: None, may_be_title: false, remark: "", setting: Setting::Bare }
    }

    pub fn first_point(&self) -> Option<Point> {
        self.tokens.iter().find(|token| token.is_move())?.point()
    }

    pub fn first_number(&self) -> Option<usize> {
        let mut before = self.tokens.iter().take_while(|token| !token.is_move());
        before.find_map(|token| if let Kind::Number(number) = token.kind { Some(number) } else { None })
    }

    /// The number that it starts with, if that could count games: several moves follow it, and no other number.
    pub fn list_number(&self) -> Option<usize> {
        let [Token { kind: Kind::Number(number), .. }, rest @ ..] = &self.tokens[..] else { return None };
        let has_other_number = rest.iter().any(|token| matches!(token.kind, Kind::Number(_)));
        (!has_other_number && self.count() >= GAME_ON_A_LINE).then_some(*number)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.tokens.iter().filter_map(Token::point)
    }

    /// Each colour with the points that follow it, if that is all that the line has, and it has no colour twice.
    pub fn lists(&self) -> Option<Vec<(Stone, Vec<Point>)>> {
        let mut lists: Vec<(Stone, Vec<Point>)> = Vec::new();
        for token in &self.tokens {
            match token.kind {
                Kind::Colour(stone) if lists.iter().all(|(earlier, _)| *earlier != stone) => {
                    lists.push((stone, Vec::new()));
                }
                _ => lists.last_mut()?.1.push(token.point()?),
            }
        }
        Some(lists)
    }

    pub fn count(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_move()).count()
    }
}

pub fn classify(text: &str) -> Result<Line<'_>, Cause> {
    let mut tokens: Vec<_> = Tokens::new(text).take(MAX_TOKENS + 1).collect();
    if tokens.len() > MAX_TOKENS {
        let is_game = tokens.iter().filter(|token| token.is_move()).count() > MAX_DEPTH;
        return Err(if is_game { Cause::TooDeep { limit: MAX_DEPTH } } else { Cause::Unrecognised });
    }
    tokens.retain(|token| token.kind != Kind::Size);
    drop_offers(text, &mut tokens);
    // As in `D4: h8 h9 i9`.
    if let [code, centre, _, ..] = &tokens[..]
        && is_opening_code(code)
        && centre.point() == Some(Point::CENTRE)
        && (centre.text == "h8" || text[code.start..centre.start].contains(':'))
    {
        tokens.remove(0);
    }
    let mut bracketed_move = None;
    let mut has_comment = false;
    if tokens.iter().any(|token| token.is_move() && !token.in_brackets) {
        has_comment = tokens.iter().any(|token| token.in_brackets && token.kind == Kind::Word);
        bracketed_move = tokens.iter().copied().find(|token| token.in_brackets && token.point().is_some());
        tokens.retain(|token| !token.in_brackets);
    }
    let has_words = tokens.iter().any(|token| token.kind == Kind::Word);
    let span = tokens.iter().position(Token::is_move).zip(tokens.iter().rposition(Token::is_move));
    match span {
        Some((first, last)) if !has_words || reads_as_moves(&tokens) => {
            // It could be a variation, a comment or the other player's move.
            bracketed_move.map_or(Ok(()), |token| Err(token.unexpected()))?;
            let mut moves = moves(text, &tokens, first, last)?;
            if account::has_operators(text, &moves.tokens)? || has_comment {
                moves.setting = moves.setting.max(Setting::AmongWords);
            }
            // Moves in brackets after words are a function's arguments or a key's list, unless they are an aside.
            let is_argument = has_words && tokens[first].in_brackets && !text[..tokens[first].start].contains(" (");
            if is_argument || is_code_round(text, &moves.tokens) {
                return Err(Cause::NotMoveText);
            }
            Ok(Line::Moves(moves))
        }
        None if !has_words && tokens.iter().all(|token| matches!(token.kind, Kind::Number(_))) => Ok(Line::Blank),
        // PlayOK can wrap its lines anywhere.
        None if !has_words && tokens.iter().any(|token| token.kind != Kind::Score) && !text.contains(':') => {
            let result = tokens.pop_if(|token| token.kind == Kind::Score).and_then(|score| names::result(score.text));
            Ok(Line::Moves(Moves { result, ..Moves::bare(tokens) }))
        }
        _ => {
            let slip = tokens.first().filter(|token| is_slip(token) && (tokens.len() == 1 || token.text.len() > 4));
            let doubt = tokens.iter().find(|token| token.point().is_some()).or(slip);
            let numbered_slip = match tokens[..] {
                [Token { kind: Kind::Number(..=MAX_DEPTH), .. }, word] if word.text.is_ascii() => Some(word),
                [Token { kind: Kind::Number(..=MAX_DEPTH), .. }, word, ..] if has_digit(&word) => Some(word),
                _ => None,
            };
            Ok(Line::Prose(Prose { text: text.trim(), doubt: doubt.copied().or(numbered_slip) }))
        }
    }
}

/// Whether what stands before and after the moves of a line is code. A comment between them may say anything.
fn is_code_round(text: &str, tokens: &[Token]) -> bool {
    let Some((first, last)) = tokens.first().zip(tokens.last()) else { return false };
    let before = &text[..first.start];
    let after = &text[last.start + last.text.len()..];
    if before.is_empty() && after.is_empty() {
        return false;
    }
    account::is_code(&[before, first.text, after].concat())
}

/// Like `Nf3` or `exd5`, which are moves of some other game.
fn has_digit(token: &Token) -> bool {
    token.kind == Kind::Word && token.text.contains(|sign: char| sign.is_ascii_digit())
}

/// Like `D4` or `I13`, which name the 26 openings and are also points.
fn is_opening_code(token: &Token) -> bool {
    token.text.starts_with(['D', 'I']) && matches!(token.text[1..].parse(), Ok(1..=13))
}

/// Takes out a list like `5a=g6,j7`, of fifth moves that were only offered.
fn drop_offers(text: &str, tokens: &mut Vec<Token>) {
    let is_label = |token: &Token| {
        token.text.eq_ignore_ascii_case("5a") && text[token.start + 2..].trim_start().starts_with(['=', ':'])
    };
    let Some(label) = tokens.iter().position(is_label) else { return };
    let is_listed = |pair: &[Token]| text[pair[0].start..pair[1].start].contains(['=', ':', ',', '、', '/']);
    let count = tokens[label..].windows(2).take_while(|pair| is_listed(pair)).take(MOST_OFFERS).count();
    tokens.drain(label..=label + count);
}

/// Among words, one point may be the name of a group or a room. Two in a row, or one with a number, are moves.
fn reads_as_moves(tokens: &[Token]) -> bool {
    let core: Vec<_> = tokens.iter().filter(|token| token.is_move() || token.kind == Kind::Word).collect();
    let points = core.iter().filter(|token| token.point().is_some()).count();
    let starts_with_move = core.first().is_some_and(|token| token.point().is_some());
    let is_numbered = matches!(tokens[0].kind, Kind::Number(..=MAX_DEPTH));
    starts_with_move && (is_numbered || points > 1)
        || core.windows(2).any(|pair| pair[0].point().is_some() && pair[1].is_move())
}

/// A word that starts like a move.
fn is_slip(token: &Token) -> bool {
    let mut letters = token.text.chars();
    token.kind == Kind::Word && letters.next().is_some() && letters.next().is_some_and(|c| c.is_ascii_digit())
}

fn moves<'a>(text: &'a str, tokens: &[Token<'a>], first: usize, last: usize) -> Result<Moves<'a>, Cause> {
    let is_text = |token: &Token| matches!(token.kind, Kind::Word | Kind::Score);
    let start = match tokens[..first].iter().rposition(is_text) {
        None => 0,
        Some(word) => {
            let token = tokens[word];
            let is_label = text[token.start..tokens[first].start].contains(':');
            let is_short = word == 0 && token.text.is_ascii() && token.text.len() < 3;
            let is_numbered_move = word == 1 && tokens[0].kind == Kind::Number(1) && has_digit(&token);
            if !is_label && (is_short || is_slip(&token) || is_numbered_move) {
                return Err(token.unexpected());
            }
            // The number in `Game 3: h8` is the heading's.
            let numbers = tokens[word + 1..first].iter().rposition(|token| matches!(token.kind, Kind::Number(_)));
            numbers.map_or(word + 1, |at| word + 1 + at + usize::from(tokens[word + 1 + at].kind != Kind::Number(1)))
        }
    };
    let mut end = tokens[last..].iter().position(is_text).map_or(tokens.len(), |words| last + words);
    // The colour in `White wins` is the remark's.
    if tokens.get(end).is_some_and(|token| token.kind == Kind::Word)
        && matches!(tokens[end - 1].kind, Kind::Colour(_) | Kind::Swap)
    {
        end -= 1;
    }
    let remark = tokens.get(end).map_or("", |token| text[token.start..].trim());
    let result = names::result(remark);
    // A sentence may follow the moves. A lone Latin word is more likely a move that went wrong.
    if let Some(word) = tokens.get(end).filter(|token| token.kind == Kind::Word && result.is_none()) {
        let after = tokens.get(end + 1).map(|token| token.kind);
        let is_lone = word.text.is_ascii() && after != Some(Kind::Word) && !word.text.starts_with("resign");
        if is_lone || has_digit(word) || word.text.chars().count() == 1 && matches!(after, Some(Kind::Number(_))) {
            return Err(word.unexpected());
        }
    }
    let heading = if start == 0 { "" } else { text[..tokens[start].start].trim_end_matches([' ', ':']).trim() };
    let has_label = start > 0 && text[tokens[start - 1].start..tokens[first].start].contains(':');
    let ends_words = start > 0 && !has_label && end - start <= MOST_OFFERS;
    let may_be_title = ends_words || first == last && is_opening_code(&tokens[first]);
    let remark = if result.is_some() { "" } else { remark };
    // A row of a table may have its result before its moves.
    let is_score_cell = |token: &&Token| token.kind == Kind::Score && text[..token.start].ends_with([',', ';', '\t']);
    let result = result.or_else(|| names::result(tokens[..start].iter().find(is_score_cell)?.text));
    let setting = match (start > 0, !remark.is_empty()) {
        (false, false) => Setting::Bare,
        (true, false) if has_label => Setting::AfterLabel,
        (true, true) if !has_label => Setting::InSentence,
        _ => Setting::AmongWords,
    };
    Ok(Moves { heading, tokens: tokens[start..end].to_vec(), result, may_be_title, remark, setting })
}
