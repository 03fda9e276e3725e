//! The pane of notes: the comment on the position in view, and the form about the whole study. Neither has a button,
//! because each change is applied as it is typed.

use std::ops::Range;

use gomoku_records::Info;
use gomoku_rules::{Procedure, RuleSet};

use super::{Intent, Study};
use crate::api::frame::{Field, FieldKind, PageRow, PageSection, Pane};
use crate::saved::Amendment;
use crate::screens::parts;
use crate::state::Update;
use crate::text::{Language, narration, records, say};

const COMMENT: &str = "comment";
/// The id of each field of the form, with the id of its label.
const FACTS: [(&str, &str); 3] =
    [("study.title", "study-name"), ("study.black", "study-black"), ("study.white", "study-white")];

/// Every frame carries the field, and a shell lays all of it out. So a longer comment is shown and edited in parts.
const PART_BYTES: usize = 16 * 1024;

/// The part of a comment that is in its field.
#[derive(Debug, Clone, Default)]
pub(super) struct CommentPart {
    /// From 0.
    number: usize,
    /// It grows and shrinks as the player types, so that no text comes into the field or leaves it meanwhile.
    bytes: Range<usize>,
}

fn facts(info: &mut Info) -> [&mut String; 3] {
    [&mut info.title, &mut info.black, &mut info.white]
}

impl Study {
    pub(super) fn comment(&self) -> &str {
        self.tree().notes(self.cursor.node()).map_or("", |notes| &notes.comment)
    }

    pub(super) fn show_comment_part(&mut self, number: usize) {
        let comment = self.comment();
        let number = number.min(comment.len().saturating_sub(1) / PART_BYTES);
        let start = comment.floor_char_boundary(number * PART_BYTES);
        let end = comment.floor_char_boundary((number + 1) * PART_BYTES);
        self.comment_part = CommentPart { number, bytes: start..end };
    }

    /// Applies what has been typed in one of the pane's fields.
    pub(super) fn take_note(&mut self, field: &str, text: &str, update: &mut Update<'_>) {
        if field == COMMENT {
            self.has_typed = true;
            self.rewrite_comment(text, update);
        } else if let Some(place) = FACTS.iter().position(|(id, _)| *id == field) {
            self.has_typed = true;
            let stored = &mut *facts(&mut self.saved.record.info)[place];
            let tidy = text.split_whitespace().collect::<Vec<_>>().join(" ");
            // A long one's field holds only its start, and leaving that as it is must not cut off the rest.
            if tidy != *stored && text != records::brief(stored) {
                *stored = tidy;
                self.changed_by_typing();
            }
        }
    }

    fn rewrite_comment(&mut self, text: &str, update: &mut Update<'_>) {
        let bytes = self.comment_part.bytes.clone();
        let mut comment = self.comment().to_owned();
        let is_changed = comment[bytes.clone()] != *text;
        let is_whole = bytes.len() == comment.len() && text.len() <= PART_BYTES;
        // The model gives a field's text again after a restart. That is right only if the text is the whole comment.
        if !is_whole {
            update.clear_typed(COMMENT);
        }
        if is_changed {
            self.comment_part.bytes.end = bytes.start + text.len();
            comment.replace_range(bytes, text);
            self.amend(self.cursor.node(), Amendment::Comment(comment));
            self.lay_out_moves();
            self.changed_by_typing();
        }
    }

    /// Makes the fields show the study's own values again. It is needed before they stand for another position, and
    /// before another study opens over this one with the same fields.
    pub(super) fn forget_typing(&mut self, update: &mut Update<'_>) {
        self.flush(update);
        if std::mem::take(&mut self.has_typed) {
            update.clear_typed(COMMENT);
            for (field, _) in FACTS {
                update.clear_typed(field);
            }
        }
    }

    pub(super) fn notes_pane(&self, language: Language) -> Pane {
        let sections = vec![self.comment_section(language), self.about_section(language)];
        Pane { weight: 2, ..Pane::new("notes", say!(language, "study-notes"), sections) }
    }

    fn comment_section(&self, language: Language) -> PageSection {
        let comment = self.comment();
        let CommentPart { number, bytes } = self.comment_part.clone();
        let has_more = bytes.end < comment.len();
        let field = Field::new(COMMENT, say!(language, "study-comment"), comment[bytes].to_owned(), FieldKind::Prose);
        let mut rows = vec![field.into()];
        if number > 0 || has_more {
            let total = comment.len().div_ceil(PART_BYTES).max(number + 1 + usize::from(has_more));
            let text = say!(language, "study-comment-part", number = number + 1, total = total);
            rows.push(super::paging::row(language, text, number, has_more, Intent::CommentPart));
        }
        PageSection::untitled(rows)
    }

    fn about_section(&self, language: Language) -> PageSection {
        let info = &self.saved.record.info;
        let mut rows: Vec<PageRow> = Vec::new();
        for ((id, label), value) in FACTS.into_iter().zip([&info.title, &info.black, &info.white]) {
            rows.push(Field::new(id, say!(language, label), records::brief(value), FieldKind::Words).into());
        }
        rows.extend(self.result_rows(language));

        let mut rules = parts::rule_segments(language, &RuleSet::ALL, self.rule, Intent::Rule);
        if let PageRow::Picker { picker } = &mut rules {
            picker.label = say!(language, "setup-rules");
        }
        rows.push(rules);
        let remarks = narration::spoken([
            self.is_rule_guessed().then(|| say!(language, "study-rule-guessed")),
            (info.procedure != Procedure::Free).then(|| narration::procedure(language, info.procedure)),
            Some(records::brief(&info.event)),
            Some(records::brief(&info.date)),
        ]);
        if !remarks.is_empty() {
            rows.push(PageRow::Paragraph { text: remarks });
        }
        PageSection::titled(say!(language, "study-about"), rows)
    }
}
