//! The screen that follows a panic.

use crate::api::frame::{Control, Glyph, Page, PageRow, PageSection};
use crate::api::{Route, Tab};
use crate::screens::{Screen, View};
use crate::state::{Back, Context};
use crate::text::say;

#[derive(Debug)]
pub(crate) struct Crash {
    pub cause: String,
}

impl Screen for Crash {
    fn route(&self) -> Route {
        Tab::Play.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let sections = vec![
            PageSection::untitled(vec![PageRow::Paragraph { text: say!(language, "crash-saved") }]),
            PageSection::titled(say!(language, "crash-cause"), vec![PageRow::Paragraph { text: self.cause.clone() }]),
        ];
        let home = Control::new(say!(language, "crash-home"), Glyph::Back, Back);
        View::page(Page::new(say!(language, "crash-title"), sections, vec![home]))
    }
}
