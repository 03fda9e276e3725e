//! The screen that follows a panic.

use crate::Command;
use crate::action::Intent;
use crate::frame::{Control, Glyph, Page, PageRow, PageSection};
use crate::text::{Language, say};

pub(crate) fn view(language: Language, cause: &str) -> Page {
    Page {
        title: say!(language, "crash-title"),
        sections: vec![
            PageSection::untitled(vec![PageRow::Paragraph { text: say!(language, "crash-saved") }]),
            PageSection::titled(say!(language, "crash-cause"), vec![PageRow::Paragraph { text: cause.to_owned() }]),
        ],
        pinned: None,
        footer: vec![Control::new(say!(language, "crash-home"), Glyph::Back, Command(Intent::Back))],
    }
}
