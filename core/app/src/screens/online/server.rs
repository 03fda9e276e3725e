//! Choosing a server.

use super::forms;
use crate::api::frame::{Page, PageRow, PageSection};
use crate::api::{OnlineRoute, Route};
use crate::online::Form;
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::say;

#[derive(Debug)]
pub(crate) struct ServerPage;

impl Screen for ServerPage {
    fn route(&self) -> Route {
        OnlineRoute::Server.into()
    }

    fn view(&self, context: &Context) -> View {
        View::page(Page::new(say!(context.language(), "server-title"), sections(context), Vec::new()))
    }
}

/// Every online page shows these until there is a server.
pub(super) fn sections(context: &Context) -> Vec<PageSection> {
    let language = context.language();
    let paragraph = |id| PageRow::Paragraph { text: say!(language, id) };
    let joining = vec![paragraph("server-how-join"), forms::field(Form::Server, context)];
    vec![
        PageSection::titled(say!(language, "server-join"), joining),
        PageSection::titled(say!(language, "server-start"), vec![paragraph("server-how-start")]),
    ]
}
