//! The pane of moves.

use gomoku_records::NodeId;
use gomoku_rules::Stone;

use super::window::{Token, TokenKind, WindowLine};
use super::{Intent, Study};
use crate::api::Command;
use crate::api::frame::{MoveLine, MoveList, MoveToken, PageRow, PageSection, Pane};
use crate::text::{Language, narration, say};

/// Makes the tokens of one frame. There are many, so it words what they share only once.
struct TokenWriter {
    language: Language,
    current: NodeId,
    black: String,
    white: String,
    later: String,
    others: String,
    has_comment: String,
}

impl TokenWriter {
    fn new(language: Language, current: NodeId) -> Self {
        Self {
            language,
            current,
            black: narration::colour(language, Stone::Black),
            white: narration::colour(language, Stone::White),
            later: say!(language, "tokens-later"),
            others: say!(language, "study-other-variations"),
            has_comment: say!(language, "study-has-comment"),
        }
    }

    fn token(&self, Token { kind, node }: Token) -> MoveToken {
        let language = self.language;
        let plain = |text: String, spoken: String| {
            let command = Command::from(Intent::Visit(node));
            MoveToken { id: command.id(), stone: None, number: None, text, spoken, is_current: false, command }
        };
        let (mut token, has_comment) = match kind {
            TokenKind::Earlier => return plain("…".to_owned(), say!(language, "tokens-earlier")),
            TokenKind::Later => return plain("…".to_owned(), self.later.clone()),
            TokenKind::Others => return plain("(…)".to_owned(), self.others.clone()),
            TokenKind::Position { has_comment } => {
                let name = say!(language, "study-start");
                (plain(name.clone(), name), has_comment)
            }
            TokenKind::Move { stone, play, number, has_comment } => {
                let text = narration::moves(language, &[play]);
                let colour = if stone == Stone::Black { &self.black } else { &self.white };
                let spoken = format!("{number}. {colour} {text}");
                (MoveToken { stone: Some(stone), number: Some(number as u32), ..plain(text, spoken) }, has_comment)
            }
        };
        if has_comment {
            token.text.push('*');
            token.spoken = format!("{} · {}", token.spoken, self.has_comment);
        }
        MoveToken { is_current: node == self.current, ..token }
    }

    fn line(&self, line: &WindowLine) -> MoveLine {
        MoveLine { depth: line.depth, head: None, tokens: line.tokens.iter().map(|&token| self.token(token)).collect() }
    }
}

impl Study {
    pub(super) fn moves_pane(&self, language: Language) -> Pane {
        let title = say!(language, "study-moves");
        let row = if self.tree().len() == 1 {
            PageRow::Paragraph { text: say!(language, "study-how") }
        } else {
            let writer = TokenWriter::new(language, self.cursor.node());
            MoveList { label: title.clone(), lines: self.window.iter().map(|line| writer.line(line)).collect() }.into()
        };
        Pane { weight: 3, ..Pane::new("moves", title, vec![PageSection::untitled(vec![row]).with_id("tree")]) }
    }
}
