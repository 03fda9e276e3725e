//! The events that the player is in or runs.

use gomoku_protocol::Involvement;

use super::super::forms;
use super::change_sections;
use super::papers::closing_notice;
use crate::api::frame::{Card, CardState, Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{OnlineRoute, Route};
use crate::online::Form;
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::say;

#[derive(Debug)]
pub(crate) struct EventList;

impl Screen for EventList {
    fn route(&self) -> Route {
        OnlineRoute::Events.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let online = &context.online;
        let mut events: Vec<_> = online.events.list.iter().map(|event| card(event, context)).collect();
        if events.is_empty() {
            let headline = say!(language, "events-empty");
            let detail = say!(language, "events-empty-detail");
            events.push(PageRow::Empty { glyph: Glyph::Tournament, headline, detail });
        }
        let mut sections = change_sections(online, language, |_| true);
        sections.push(PageSection::untitled(vec![forms::field(Form::EventCode, context)]));
        sections.push(PageSection::untitled(events).with_id("events"));
        let new = Control::new(say!(language, "event-new"), Glyph::Add, OnlineRoute::NewEvent(None));
        let page = Page::new(say!(language, "events-title"), sections, vec![new.with_role(Role::Primary)]);
        View::page(Page { is_prose: true, ..page })
    }
}

fn card(event: &Involvement, context: &Context) -> PageRow {
    let role = say!(context.language(), if event.is_organiser { "event-you-run" } else { "event-you-play" });
    let mut card = Card::new(event.name.clone(), role, Glyph::Tournament, OnlineRoute::event(event.event));
    card.details.extend(closing_notice(event.expires, context));
    Card { state: CardState::of(false, event.is_expected), ..card }.into()
}
