//! The pane of moves, and the tokens that it shares with the engine's lines.

use gomoku_rules::{Move, Stone};

use super::window::{Token, TokenKind, TokenLine};
use super::{Intent, Study};
use crate::api::Command;
use crate::api::frame::{MoveLine, MoveList, MoveToken, PageRow, PageSection, Pane};
use crate::text::{Language, narration, say};

/// Makes the tokens of one frame. It words the colours once, because a frame has many tokens.
pub(super) struct TokenWriter {
    language: Language,
    black: String,
    white: String,
}

impl TokenWriter {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            black: narration::colour(language, Stone::Black),
            white: narration::colour(language, Stone::White),
        }
    }

    pub fn token(&self, number: usize, stone: Stone, play: Move, command: impl Into<Command>) -> MoveToken {
        let text = play.point().map_or_else(|| say!(self.language, "table-pass"), |point| point.to_string());
        let colour = if stone == Stone::Black { &self.black } else { &self.white };
        let spoken = format!("{number}. {colour} {text}");
        MoveToken { stone: Some(stone), number: Some(number as u32), ..bare_token(text, spoken, command.into()) }
    }
}

fn bare_token(text: String, spoken: String, command: Command) -> MoveToken {
    MoveToken { id: command.id(), stone: None, number: None, text, spoken, is_current: false, command }
}

impl Study {
    pub(super) fn moves_pane(&self, language: Language) -> Pane {
        let writer = TokenWriter::new(language);
        let later = say!(language, "study-later-moves");
        let others = say!(language, "study-other-variations");
        let commented = say!(language, "study-has-comment");
        let token = |&Token { kind, node }: &Token| {
            let gap = |text: &str, spoken: String| bare_token(text.to_owned(), spoken, Intent::Visit(node).into());
            let (mut token, has_comment) = match kind {
                TokenKind::Earlier => return gap("…", say!(language, "study-earlier-moves")),
                TokenKind::Later => return gap("…", later.clone()),
                TokenKind::Others => return gap("(…)", others.clone()),
                TokenKind::Position { has_comment } => {
                    let name = say!(language, "study-start");
                    (bare_token(name.clone(), name, Intent::Visit(node).into()), has_comment)
                }
                TokenKind::Move { stone, play, number, has_comment } => {
                    (writer.token(number, stone, play, Intent::Visit(node)), has_comment)
                }
            };
            if has_comment {
                token.text.push('*');
                token.spoken = format!("{} · {commented}", token.spoken);
            }
            MoveToken { is_current: node == self.cursor.node(), ..token }
        };
        let line = |line: &TokenLine| MoveLine {
            depth: line.depth,
            head: None,
            tokens: line.tokens.iter().map(token).collect(),
        };
        let title = say!(language, "study-moves");
        let row = if self.tree().len() == 1 {
            PageRow::Paragraph { text: say!(language, "study-how") }
        } else {
            MoveList { label: title.clone(), lines: self.window.iter().map(line).collect() }.into()
        };
        Pane { weight: 3, ..Pane::new("moves", title, vec![PageSection::untitled(vec![row]).with_id("tree")]) }
    }
}
