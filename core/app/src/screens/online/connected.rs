//! What every online page has in common. It asks for a server if there is none, says at its top when anything is amiss,
//! and passes on the player's [`Act`]s and forms.

use gomoku_protocol::Refusal;
use serde::{Deserialize, Serialize};

use super::{forms, server};
use crate::api::frame::{self, BannerKind, Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, BoardKey, Command, OnlineRoute, Route};
use crate::board::Touch;
use crate::online::{Act, Form, Online, Stage};
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Question, Update};
use crate::text::{self, Language, say};

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    /// Connects as a new guest, which a recovery code needs, and shows where to enter the code.
    Recover,
    AskToReplaceKey,
    AskToTrustServer,
}

impl api::Intent for Intent {}

/// An online page, with all that around it.
#[derive(Debug)]
pub(crate) struct Connected {
    page: Box<dyn Screen>,
    is_asking_about_key: bool,
}

impl Connected {
    pub const fn new(page: Box<dyn Screen>) -> Self {
        Self { page, is_asking_about_key: false }
    }

    /// Whether the device has what the page shows, so that it is of use with no connection.
    fn has_contents(&self, online: &Online) -> bool {
        match self.route() {
            Route::Online(OnlineRoute::Event(id, _)) => online.events.view(id).is_some(),
            Route::Online(OnlineRoute::SlowGames | OnlineRoute::Invitation(_)) => !online.slow.is_empty(),
            Route::Online(OnlineRoute::Devices) => online.connection.is_syncing,
            _ => false,
        }
    }

    fn follow(&mut self, intent: &Intent, update: &mut Update<'_>) {
        match intent {
            Intent::Recover => {
                update.order(Order::Online(Act::NewGuest { is_recovering: true }));
                if !matches!(self.route(), Route::Online(OnlineRoute::Account | OnlineRoute::JoinAccount)) {
                    update.visit(OnlineRoute::Account);
                }
            }
            Intent::AskToReplaceKey => {
                let title = say!(update.language(), "ask-new-key");
                let detail = say!(update.language(), "ask-new-key-detail");
                let accept = ("link-new-key", Glyph::Delete, Act::ReplaceKey.into());
                self.is_asking_about_key = true;
                update.ask(Question::new(title, detail, accept, "ask-not-now"));
            }
            Intent::AskToTrustServer => {
                let title = say!(update.language(), "ask-trust-server");
                let detail = say!(update.language(), "ask-trust-server-detail");
                let accept = ("link-trust", Glyph::Online, Act::TrustServer.into());
                update.ask(Question::new(title, detail, accept, "ask-not-now"));
            }
        }
    }
}

impl Screen for Connected {
    fn route(&self) -> Route {
        self.page.route()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let online = &context.online;
        let mut view = self.page.view(context);
        if let frame::Screen::Rows { page } = &mut view.body
            && online.server().is_none()
        {
            view = View::page(Page::new(std::mem::take(&mut page.title), server::sections(context), Vec::new()));
        }
        let remark = remark_banner(online, &view.body, language);
        if let frame::Screen::Rows { page } = &mut view.body {
            let has_contents = self.has_contents(online);
            // A banner that came and went with the connection would move the controls under a finger.
            let is_quiet = is_only_waiting(online) && (has_contents || online.connection.is_returning());
            let server = online.server().filter(|_| !is_quiet);
            let link = server.and_then(|server| link_banner(online, server.short(), language));
            let banners: Vec<_> = link.into_iter().chain(remark).collect();
            if has_contents {
                // The tables move, so the guard against a second tap has to take the page for a new one.
                view.leaf = view.leaf.wrapping_mul(3).wrapping_add(banners.len());
            }
            page.sections.splice(..0, banners);
            let count = online.unsent_directions();
            if count > 0 {
                page.subtitle = say!(language, "event-offline-unsent", count = count);
            } else if is_quiet {
                page.subtitle = say!(language, link_state(online));
            }
            if let Some(ways_on) = ways_on(context) {
                page.footer = ways_on;
            }
        }
        view
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        update.order(Order::Online(Act::DismissRemark));
        if let Some(act) = command.intent::<Act>() {
            update.order(Order::Online(act));
        } else if let Some(forms::Submit(form)) = command.intent() {
            update.order(Order::Online(Act::Submit(form, forms::text(form, update))));
        } else if let Some(intent) = command.intent() {
            self.follow(&intent, update);
        } else {
            self.page.press(command, update);
        }
    }

    fn typed(&mut self, field: &str, text: &str, update: &mut Update<'_>) {
        if remark_form(&update.online).is_some_and(|form| forms::id(form) == field) {
            update.order(Order::Online(Act::DismissRemark));
        }
        self.page.typed(field, text, update);
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        self.page.touch(touch, update);
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        self.page.key(key, update);
    }

    fn back(&mut self, update: &mut Update<'_>) {
        self.page.back(update);
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        self.page.shown(update);
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        self.page.closed(update);
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        let online = &update.context().online;
        // The question means nothing once the key has been read.
        if self.is_asking_about_key && online.connection.key_failure.is_none() {
            self.is_asking_about_key = false;
            update.order(Order::WithdrawQuestion);
        }
        if let Some(form) = remark_form(online).filter(|_| is_good_news(online)) {
            update.clear_typed(forms::id(form));
        }
        self.page.after_event(is_seen, update);
    }
}

fn remark_form(online: &Online) -> Option<Form> {
    online.remark.as_ref()?.form
}

fn is_good_news(online: &Online) -> bool {
    online.remark.as_ref().is_some_and(|remark| remark.text.is_good_news())
}

/// For a remark that has no field on this page to stand beside.
fn remark_banner(online: &Online, body: &frame::Screen, language: Language) -> Option<PageSection> {
    let field_id = remark_form(online).map(forms::id);
    if body.rows().any(|row| matches!(row, PageRow::Field { field } if Some(field.id.as_str()) == field_id)) {
        return None;
    }
    let kind = if is_good_news(online) { BannerKind::Done } else { BannerKind::Problem };
    Some(PageSection::banner(text::online::remark(language, online)?, String::new(), kind).with_id("remark"))
}

/// Whether the player is not signed in, and there is nothing that they have to do about it.
const fn is_only_waiting(online: &Online) -> bool {
    !matches!(online.connection.stage, Stage::Ready | Stage::Barred(_)) && online.connection.key_failure.is_none()
}

/// The id of a message that is short enough for a subtitle.
fn link_state(online: &Online) -> &'static str {
    match online.connection.failure {
        None => "link-connecting",
        Some(_) if online.connection.is_returning() => "link-lost",
        Some(_) => "link-offline",
    }
}

/// Says why the player is not signed in.
fn link_banner(online: &Online, server: &str, language: Language) -> Option<PageSection> {
    let connection = &online.connection;
    let problem = |headline, detail| PageSection::banner(headline, detail, BannerKind::Problem);
    let banner = match (&connection.stage, &connection.failure, &connection.key_failure) {
        (Stage::Ready, ..) => return None,
        // The player has just deleted the account, and is being told so.
        (Stage::Barred(_), ..) if is_good_news(online) => return None,
        (&Stage::Barred(reason), ..) => {
            problem(text::online::refusal(language, reason, &reason.to_string()), String::new())
        }
        (_, Some(cause), _) => problem(
            say!(language, "link-unreachable", server = server),
            say!(language, "link-trying", cause = cause.as_str()),
        ),
        (_, None, Some(cause)) => {
            problem(say!(language, "link-locked"), say!(language, "link-locked-detail", cause = cause.as_str()))
        }
        (_, None, None) => PageSection::banner(say!(language, "link-connecting"), server.to_owned(), BannerKind::Busy),
    };
    Some(banner.with_id("link"))
}

/// What the player can do once the server has turned them away, or the key cannot be read.
fn ways_on(context: &Context) -> Option<Vec<Control>> {
    let language = context.language();
    let online = &context.online;
    let control = |label, glyph, command: Command| Control::new(say!(language, label), glyph, command);
    match online.connection.stage {
        _ if online.connection.key_failure.is_some() => {
            Some(vec![control("link-new-key", Glyph::Key, Intent::AskToReplaceKey.into())])
        }
        Stage::Barred(Refusal::UnknownAccount) => Some(vec![
            control("link-recover", Glyph::Key, Intent::Recover.into()),
            control("link-new-guest", Glyph::Account, Act::NewGuest { is_recovering: false }.into()),
        ]),
        Stage::Barred(_) => {
            let can_change = online.connection.has_met_another_server && !online.may_be_playing(context.unix_ms);
            let change = can_change.then(|| control("link-trust", Glyph::Online, Intent::AskToTrustServer.into()));
            let retry = control("link-retry", Glyph::Rematch, Act::Retry.into()).with_role(Role::Primary);
            Some(change.into_iter().chain([retry]).collect())
        }
        _ => None,
    }
}
