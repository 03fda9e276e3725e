//! The screen that follows a panic.

use crate::api::frame::{Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{Route, Tab};
use crate::screens::{Screen, View};
use crate::state::{Back, Context};
use crate::text::say;

#[derive(Debug)]
pub(crate) struct Crash {
    pub cause: String,
}

impl Screen for Crash {
    /// It is not the route of the screen that panicked, so that a restart or a reload does not run into the fault again.
    fn route(&self) -> Route {
        Tab::Play.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let sections = vec![
            PageSection::untitled(vec![PageRow::Paragraph { text: say!(language, "crash-saved") }]),
            PageSection::titled(say!(language, "crash-cause"), vec![PageRow::Paragraph { text: self.cause.clone() }]),
        ];
        let home = Control::new(say!(language, "crash-home"), Glyph::Play, Back).with_role(Role::Primary);
        View::page(Page { is_prose: true, ..Page::new(say!(language, "crash-title"), sections, vec![home]) })
    }
}
