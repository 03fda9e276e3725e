//! The wait for a quick match, or for a friend to come to a live game.

use gomoku_protocol::{Pool, Waiting};

use super::offers::OwnCode;
use crate::api::frame::{BannerKind, Card, Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{Command, GameRoute, Mode, OnlineRoute, Route};
use crate::online::Act;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Step, Update};
use crate::text::{self, say, social};

#[derive(Debug)]
pub(crate) struct WaitingPage;

impl Screen for WaitingPage {
    fn route(&self) -> Route {
        OnlineRoute::Waiting.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let online = &context.online;
        let title = match online.pool_sought() {
            Some(Pool::Standard) => say!(language, "online-quick"),
            Some(Pool::Fast) => say!(language, "online-fast"),
            None => say!(language, "invite-title"),
        };
        let mut sections = Vec::new();
        let mut footer = vec![Control::new(say!(language, "wait-cancel"), Glyph::Close, Act::Cancel)];
        if let Some(waiting) = &online.waiting {
            if let Some(code) = waiting.code.filter(|_| !waiting.is_guest() && waiting.friend.is_none()).map(OwnCode) {
                sections.push(code.section(context));
                footer.extend(code.share_control(context));
            }
            sections.extend(wait_sections(waiting, context));
        }
        let setup = Route::from(GameRoute::Setup(Mode::Computer));
        let detail = say!(language, "wait-computer-detail");
        let computer = Card::new(say!(language, "wait-computer"), detail, Glyph::Computer, setup);
        sections.push(PageSection::untitled(vec![computer.into()]));
        // The offer comes below everything else, so that nothing moves under a finger.
        if online.is_bot_offered() {
            let offer = PageRow::Paragraph { text: say!(language, "bot-offered") };
            sections.push(PageSection::untitled(vec![offer]).with_id("bot"));
            footer.push(
                Control::new(say!(language, "bot-play"), Glyph::Computer, Act::AcceptBot).with_role(Role::Primary),
            );
        }
        let subtitle = if online.is_seeking() { social::crowd(language, online) } else { String::new() };
        View::page(Page { subtitle, is_prose: true, ..Page::new(title, sections, footer) })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(code) = command.intent::<OwnCode>() {
            code.share(update);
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
        } else if is_seen && update.online.is_seeking() {
            update.order(Order::Online(Act::FollowLobby));
        }
    }
}

fn wait_sections(waiting: &Waiting, context: &Context) -> [PageSection; 2] {
    let language = context.language();
    let online = &context.online;
    let headline =
        if online.has_accepted_bot() { say!(language, "bot-coming") } else { text::online::wait(language, waiting) };
    let terms = social::terms(language, waiting.rule, waiting.procedure, waiting.clock);
    let mut notes = vec![social::counting(language, online, waiting.rated && !online.has_accepted_bot())];
    notes.extend(waiting.code.map(|_| say!(language, "invite-both")));
    let notes = notes.into_iter().map(|text| PageRow::Paragraph { text }).collect();
    [PageSection::banner(headline, terms, BannerKind::Busy), PageSection::untitled(notes)]
}
