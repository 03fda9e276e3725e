//! The field for a list of players. Nobody is added from here: the list is first shown as it was read.

use gomoku_events::{BadRoster, Roster, Venue};
use serde::{Deserialize, Serialize};

use super::EventPage;
use super::scene::Scene;
use crate::api::frame::{Control, Field, FieldKind, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Command, EventRoute, OnlineRoute};
use crate::screens::View;
use crate::state::Update;
use crate::text::say;

pub(super) const LIST_FIELD: &str = "list_of_players";

#[derive(Debug, Serialize, Deserialize)]
struct Check;

impl api::Intent for Check {}

#[derive(Debug, Default)]
pub(crate) struct Pasting {
    complaint: Option<String>,
}

impl EventPage for Pasting {
    fn route(&self) -> EventRoute {
        EventRoute::Pasting
    }

    /// A player in an online event needs an account to be called by, so they enter by themselves.
    fn exists(&self, scene: Scene<'_>) -> bool {
        scene.event().is_some_and(|event| event.plan.venue == Venue::Boards)
    }

    fn view(&self, scene: Scene<'_>) -> Option<View> {
        let language = scene.language;
        let field = Field::new(LIST_FIELD, say!(language, "roster-field"), String::new(), FieldKind::Prose);
        let field = Field { submit: Some(Check.into()), ..field.with_complaint(self.complaint.clone()) };
        let rows = vec![PageRow::Paragraph { text: say!(language, "roster-how") }, field.into()];
        let check = Control::new(say!(language, "roster-check"), Glyph::Next, Check).with_role(Role::Primary);
        let page = Page::new(say!(language, "event-add"), vec![PageSection::untitled(rows)], vec![check]);
        Some(View::page(Page { is_prose: true, ..page }))
    }

    fn press(&mut self, command: &Command, scene: Scene<'_>, update: &mut Update<'_>) {
        let language = scene.language;
        let (Some(Check), Some(event)) = (command.intent(), scene.event()) else { return };
        let complaint = match Roster::check(update.typed(LIST_FIELD).unwrap_or_default()) {
            Ok(()) => return update.visit(OnlineRoute::Event(scene.view.id, EventRoute::Checking(None))),
            Err(BadRoster::Empty) => say!(language, "roster-empty"),
            Err(BadRoster::TooLong) => say!(language, "roster-too-many", room = event.room()),
            Err(BadRoster::OpenQuote(line)) => say!(language, "roster-open-quote", line = line),
        };
        update.announce(complaint.clone());
        self.complaint = Some(complaint);
    }

    fn typed(&mut self) {
        self.complaint = None;
    }
}
