//! All of an event that goes outside the app: its invitation, its public page, and what there is to print.

use gomoku_events::{Number, Phase, Venue};
use gomoku_protocol::{Direction, Link};
use serde::{Deserialize, Serialize};

use super::EventPage;
use super::directing::Change;
use super::scene::Scene;
use crate::api::frame::{BannerKind, Card, Control, Cue, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Capability, EventRoute};
use crate::online::{Act, EventAct, PageState};
use crate::screens::View;
use crate::state::{Context, Order, Update};
use crate::text::{narration, say};

/// The intents that lead out of the app, from any page of an event.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Outside {
    Browse(String),
    /// The public page, for the player with this number, whom it calls back when their game is ready.
    ReadPage(Number),
    SharePage,
    ShareInvitation,
}

impl api::Intent for Outside {}

pub(super) fn follow(intent: Outside, scene: Scene<'_>, update: &mut Update<'_>) {
    match intent {
        Outside::Browse(url) => update.cue(Cue::Browse { url }),
        Outside::ReadPage(player) => {
            update.order(Order::Online(Act::Event(EventAct::ReadPage)));
            update.cue(Cue::Browse { url: scene.page_url(&format!("#player={player}")) });
        }
        Outside::SharePage => update.cue(Cue::Share { text: scene.page_url("") }),
        Outside::ShareInvitation => {
            if let (Some(desk), Some(server)) = (&scene.view.desk, update.online.server()) {
                let link = Link { server, code: Some(desk.code) }.for_web();
                let name = scene.view.plan.name.as_str();
                let text =
                    say!(scene.language, "event-invitation", name = name, code = desk.code.to_string(), link = link);
                update.cue(Cue::Share { text });
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct Papers;

impl EventPage for Papers {
    fn route(&self) -> EventRoute {
        EventRoute::Papers
    }

    fn view(&self, scene: Scene<'_>) -> Option<View> {
        let language = scene.language;
        let desk = scene.view.desk.as_ref()?;
        let link =
            |title, detail, glyph, intent| PageRow::from(Card::new(say!(language, title), detail, glyph, intent));
        let file = |title, suffix| link(title, String::new(), Glyph::File, Outside::Browse(scene.page_url(suffix)));
        let mut sections = Vec::from_iter(closing_warning(scene));

        let expires = desk.expires.filter(|_| sections.is_empty());
        let until = expires.map(|expires| say!(language, "event-page-until", date = date(expires, scene.context)));
        let mut public =
            vec![link("event-page", until.unwrap_or_default(), Glyph::Online, Outside::Browse(scene.page_url("")))];
        if scene.context.can(Capability::Share) {
            public.push(link("event-share-page", String::new(), Glyph::Share, Outside::SharePage));
        }
        sections.push(PageSection::untitled(public));
        if !desk.event.rounds.is_empty() {
            let mut files = vec![
                file("event-print-pairings", "/pairings"),
                file("event-print-slips", "/slips"),
                file("event-print-table", "/table"),
                file("event-csv", ".csv"),
            ];
            if desk.event.plan.venue == Venue::Online {
                files.push(file("event-sgf", ".sgf"));
            }
            sections.push(PageSection::untitled(files).with_id("files"));
        }
        if scene.view.phase != Phase::Finished {
            sections.extend(invitation(scene));
        }
        let page = Page::new(say!(language, "event-papers"), sections, Vec::new());
        Some(View::page(Page { subtitle: desk.event.plan.name.clone(), ..page }))
    }
}

/// The code by which players enter, and the ways to give it to them.
pub(super) fn invitation(scene: Scene<'_>) -> Option<PageSection> {
    let language = scene.language;
    let code = scene.view.desk.as_ref()?.code;
    let show_code = Outside::Browse(scene.url(&format!("/join/{code}")));
    let mut controls = vec![Control::new(say!(language, "event-qr"), Glyph::Picture, show_code)];
    if scene.context.can(Capability::Share) {
        controls.push(Control::new(say!(language, "event-share-code"), Glyph::Share, Outside::ShareInvitation));
    }
    let banner = PageRow::Banner {
        headline: code.to_string(),
        detail: say!(language, "event-code-how"),
        kind: BannerKind::Code,
    };
    Some(PageSection::untitled(vec![banner, PageRow::Buttons { controls }]).with_id("invitation"))
}

/// For an organiser, once the event's page is about to close.
pub(super) fn closing_notice(expires: Option<i64>, context: &Context) -> Option<String> {
    let language = context.language();
    match PageState::of(expires, context.unix_ms) {
        PageState::Open => None,
        PageState::Closing => Some(say!(language, "event-page-closing", date = date(expires?, context))),
        PageState::Closed => Some(say!(language, "event-page-closed")),
    }
}

/// That notice, with the way to keep the page open.
pub(super) fn closing_warning(scene: Scene<'_>) -> Option<PageSection> {
    let language = scene.language;
    let headline = closing_notice(scene.view.desk.as_ref()?.expires, scene.context)?;
    let detail = say!(language, "event-page-closing-detail");
    let keep = Control::new(say!(language, "event-keep-page"), Glyph::Online, Change::Now(Direction::KeepPage));
    let rows = vec![
        PageRow::Banner { headline, detail, kind: BannerKind::Problem },
        PageRow::Buttons { controls: vec![keep] },
    ];
    Some(PageSection::untitled(rows).with_id("closing"))
}

fn date(unix_ms: i64, context: &Context) -> String {
    narration::date(context.language(), context.local_time(unix_ms.unsigned_abs()))
}
