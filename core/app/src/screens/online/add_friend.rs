//! Becoming friends by a link, a QR code or a typed code. There is no search, so a stranger cannot look anybody up.

use gomoku_protocol::FriendLink;
use serde::{Deserialize, Serialize};

use super::forms;
use super::once::OncePerConnection;
use crate::api::frame::{BannerKind, Control, Cue, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Capability, Command, OnlineRoute, Route};
use crate::online::{Act, Form, FriendAct};
use crate::screens::{Screen, View};
use crate::state::{Context, Update};
use crate::text::say;

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    Share,
    ShowQrCode,
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct AddFriend {
    request: OncePerConnection,
}

impl Screen for AddFriend {
    fn route(&self) -> Route {
        OnlineRoute::AddFriend.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let link = own_link(context);
        // The banner is there before its code, so that nothing moves when that comes.
        let code = link.as_ref().map_or_else(|| "…".to_owned(), |link| link.code.to_string());
        let detail = say!(language, "friend-code-how");
        let control =
            |label, glyph, intent: Intent| Control::new(say!(language, label), glyph, intent).only_if(link.is_some());
        let mut footer = vec![control("friend-qr", Glyph::Picture, Intent::ShowQrCode)];
        if context.can(Capability::Share) {
            footer.push(control("invite-share", Glyph::Share, Intent::Share).with_role(Role::Primary));
        }
        let sections = vec![
            PageSection::banner(code, detail, BannerKind::Code).with_id("code"),
            PageSection::untitled(vec![forms::field(Form::FriendCode, context)]),
            PageSection::untitled(vec![PageRow::Paragraph { text: say!(language, "friend-code-care") }]),
        ];
        View::page(Page { is_prose: true, ..Page::new(say!(language, "friend-add-title"), sections, footer) })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(url) = own_link(update).as_ref().map(FriendLink::for_web) else { return };
        match command.intent() {
            Some(Intent::Share) => {
                update.cue(Cue::Share { text: say!(update.language(), "friend-message", link = url) });
            }
            Some(Intent::ShowQrCode) => update.cue(Cue::Browse { url }),
            None => {}
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        self.request.ask(is_seen, Act::Friend(FriendAct::ShowCode), update);
    }
}

fn own_link(context: &Context) -> Option<FriendLink> {
    Some(FriendLink { server: context.online.server()?, code: context.online.circle.code? })
}
