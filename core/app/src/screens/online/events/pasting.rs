//! The field for a list of players. Nobody is added from here: the list is first shown as it was read.

use gomoku_events::{BadRoster, Roster, Venue};
use serde::{Deserialize, Serialize};

use super::EventPage;
use super::rechecking::carried_layout;
use super::scene::Scene;
use crate::api::frame::{Control, Field, FieldKind, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Command, EventRoute, OnlineRoute};
use crate::online::{Act, EventAct};
use crate::screens::View;
use crate::state::{Order, Question, Step, Update};
use crate::text::say;

pub(super) const LIST_FIELD: &str = "list_of_players";

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    Check,
    Discard,
}

impl api::Intent for Intent {}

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
        let field = Field { submit: Some(Intent::Check.into()), ..field.with_complaint(self.complaint.clone()) };
        let rows = vec![PageRow::Paragraph { text: say!(language, "roster-how") }, field.into()];
        let check = Control::new(say!(language, "roster-check"), Glyph::Next, Intent::Check).with_role(Role::Primary);
        let page = Page::new(say!(language, "event-add"), vec![PageSection::untitled(rows)], vec![check]);
        Some(View::page(Page { is_prose: true, ..page }))
    }

    fn press(&mut self, command: &Command, scene: Scene<'_>, update: &mut Update<'_>) {
        let language = scene.language;
        let event = match (command.intent(), scene.event()) {
            (Some(Intent::Check), Some(event)) => event,
            (Some(Intent::Discard), _) => return update.go(Step::Pop),
            _ => return,
        };
        let text = scene.context.typed(LIST_FIELD).unwrap_or_default();
        let complaint = match Roster::check(text) {
            Ok(()) => {
                let earlier = scene.context.online.events.checked_list.as_ref();
                let layout = earlier.and_then(|(old_text, layout)| carried_layout(old_text, layout, text));
                let route = EventRoute::Checking(layout.map(|layout| (layout, 0)));
                return update.visit(OnlineRoute::Event(scene.view.id, route));
            }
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

    fn back(&mut self, update: &mut Update<'_>) {
        if update.typed(LIST_FIELD).unwrap_or_default().trim().is_empty() {
            return update.go(Step::Pop);
        }
        let title = say!(update.language(), "ask-discard-list");
        let detail = say!(update.language(), "ask-discard-list-detail");
        let accept = ("ask-discard-list-yes", Glyph::Delete, Intent::Discard.into());
        update.ask(Question::new(title, detail, accept, "ask-discard-list-no"));
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        update.order(Order::Online(Act::Event(EventAct::KeepCheckedList(None))));
    }
}
