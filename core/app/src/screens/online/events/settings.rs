//! Who runs an event, how long it is, and deleting it.

use gomoku_events::{Plan, Step, System};
use gomoku_protocol::{Direction, OrganiserCode};
use serde::{Deserialize, Serialize};

use super::EventPage;
use super::directing::Change;
use super::new::rounds_picker;
use super::scene::Scene;
use crate::api::frame::{BannerKind, Card, Control, Cue, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Capability, Command, EventRoute};
use crate::online::{Act, EventAct};
use crate::screens::View;
use crate::state::{Order, Update};
use crate::text::say;

#[derive(Debug, Serialize, Deserialize)]
struct CopyCode;

impl api::Intent for CopyCode {}

#[derive(Debug)]
pub(crate) struct EventSettings;

impl EventPage for EventSettings {
    fn route(&self) -> EventRoute {
        EventRoute::Settings
    }

    fn view(&self, scene: Scene<'_>) -> Option<View> {
        let language = scene.language;
        let event = scene.event()?;
        let mut sections = vec![PageSection::titled(say!(language, "event-organiser-code"), code_rows(scene))];
        let played = event.rounds.len() as u8;
        if event.plan.system == System::Swiss && played < *Plan::ROUNDS.end() {
            let set = |rounds| Change::Now(Direction::Step(Step::SetRounds { rounds }));
            let picker = rounds_picker(language, played, event.plan.rounds, set);
            sections.push(PageSection::untitled(vec![picker]).with_id("rounds"));
        }
        let delete =
            Control::new(say!(language, "event-delete"), Glyph::Delete, Change::AfterQuestion(Direction::Delete));
        sections.push(PageSection::untitled(vec![PageRow::Buttons {
            controls: vec![delete.with_role(Role::Destructive)],
        }]));
        let page = Page::new(say!(language, "event-manage"), sections, Vec::new());
        Some(View::page(Page { subtitle: event.plan.name.clone(), is_prose: true, ..page }))
    }

    fn press(&mut self, command: &Command, scene: Scene<'_>, update: &mut Update<'_>) {
        if let (Some(CopyCode), Some(code)) = (command.intent(), shown_code(scene)) {
            update.cue(Cue::Copy { text: code.to_string() });
        }
    }

    fn directed(&mut self, direction: &Direction, update: &mut Update<'_>) {
        if *direction == Direction::NewCode {
            update.order(Order::Online(Act::Event(EventAct::HideCode)));
        }
    }
}

fn shown_code(scene: Scene<'_>) -> Option<OrganiserCode> {
    scene.context.online.events.code.filter(|&(event, _)| event == scene.view.id).map(|(_, code)| code)
}

fn code_rows(scene: Scene<'_>) -> Vec<PageRow> {
    let language = scene.language;
    let how = say!(language, "event-organiser-how");
    let mut rows = Vec::new();
    if let Some(code) = shown_code(scene) {
        rows.push(PageRow::Banner { headline: code.to_string(), detail: how, kind: BannerKind::Code });
        if scene.context.can(Capability::Clipboard) {
            let copy = Control::new(say!(language, "recovery-copy"), Glyph::Paste, CopyCode);
            rows.push(PageRow::Buttons { controls: vec![copy] });
        }
    } else {
        let show = Act::Event(EventAct::ShowCode(scene.view.id));
        rows.push(Card::new(say!(language, "event-show-code"), how, Glyph::Key, show).into());
    }
    let replace = Change::AfterQuestion(Direction::NewCode);
    let detail = say!(language, "event-new-code-detail");
    rows.push(Card::new(say!(language, "event-new-code"), detail, Glyph::Rematch, replace).into());
    rows
}
