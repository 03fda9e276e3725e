//! The wait for a quick match, or for a friend.

use gomoku_protocol::{InviteCode, Link, Waiting};
use serde::{Deserialize, Serialize};

use crate::api::frame::{BannerKind, Card, Control, Cue, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Capability, Command, GameRoute, Mode, OnlineRoute, Route};
use crate::online::Act;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Step, Update};
use crate::text::{self, narration, say};

#[derive(Debug, Serialize, Deserialize)]
struct ShareInvitation;

impl api::Intent for ShareInvitation {}

#[derive(Debug)]
pub(crate) struct WaitingPage;

impl Screen for WaitingPage {
    fn route(&self) -> Route {
        OnlineRoute::Waiting.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let online = &context.online;
        let title = say!(language, if online.is_seeking() { "online-quick" } else { "invite-title" });
        let mut sections = Vec::new();
        let mut footer = vec![Control::new(say!(language, "wait-cancel"), Glyph::Close, Act::Cancel)];
        if let Some((code, link)) = own_invitation(context) {
            let detail = say!(language, "invite-how", link = link);
            sections.push(PageSection::banner(code.to_string(), detail, BannerKind::Code).with_id("code"));
            if context.can(Capability::Share) {
                let share = Control::new(say!(language, "invite-share"), Glyph::Share, ShareInvitation);
                footer.push(share.with_role(Role::Primary));
            }
        }
        if let Some(waiting) = &online.waiting {
            let headline = text::online::wait(language, waiting);
            sections.push(PageSection::banner(headline, terms(waiting, context), BannerKind::Busy));
            if waiting.code.is_some() {
                sections.push(PageSection::untitled(vec![PageRow::Paragraph { text: say!(language, "invite-both") }]));
            }
        }
        let setup = Route::from(GameRoute::Setup(Mode::Computer));
        let detail = say!(language, "wait-computer-detail");
        let computer = Card::new(say!(language, "wait-computer"), detail, Glyph::Computer, setup);
        sections.push(PageSection::untitled(vec![computer.into()]));
        View::page(Page { is_prose: true, ..Page::new(title, sections, footer) })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let (Some(ShareInvitation), Some((code, link))) = (command.intent(), own_invitation(update)) {
            let text = say!(update.language(), "invite-message", code = code.to_string(), link = link);
            update.cue(Cue::Share { text });
        }
    }

    /// Whoever walks away from a quick match does not expect a game to begin. An invitation has been sent, and lives on.
    fn back(&mut self, update: &mut Update<'_>) {
        if update.online.is_seeking() {
            update.order(Order::Online(Act::Cancel));
        }
        update.go(Step::Pop);
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        if is_seen && !update.online.may_be_waiting() {
            update.go(Step::Pop);
        }
    }
}

/// The code and the link, if the player is the host.
fn own_invitation(context: &Context) -> Option<(InviteCode, String)> {
    let code = context.online.waiting.as_ref().filter(|waiting| !waiting.is_guest())?.code?;
    Some((code, Link { server: context.online.server()?, code: Some(code) }.for_web()))
}

fn terms(waiting: &Waiting, context: &Context) -> String {
    let language = context.language();
    let rules = match waiting.procedure {
        Some(procedure) => narration::procedure(language, procedure),
        None => narration::rule(language, waiting.rule),
    };
    let clock_or_crowd = match waiting.clock {
        Some(control) => narration::time_control(language, control)[1].clone(),
        None => say!(language, "online-crowd", count = context.online.crowd),
    };
    say!(language, "two-facts", first = rules, second = clock_or_crowd)
}
