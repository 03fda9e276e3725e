//! Sync, and the devices that share the player's account.

use gomoku_protocol::{DeviceKind, KnownDevice};
use serde::{Deserialize, Serialize};

use super::once::OncePerConnection;
use crate::api::frame::{Card, Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Command, OnlineRoute, Route};
use crate::online::{Act, DeviceAct};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, Question, Update};
use crate::text::{Language, narration, say};

#[derive(Debug, Clone, Serialize, Deserialize)]
enum Intent {
    AskToStart,
    Start,
    AskToStop,
    AddDevice,
    StartAndAddDevice,
    GetRecoveryCode,
    /// By its id.
    AskToRemove(String),
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct DevicesPage {
    request: OncePerConnection,
}

impl Screen for DevicesPage {
    fn route(&self) -> Route {
        OnlineRoute::Devices.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let add = Control::new(say!(language, "device-add"), Glyph::Add, Intent::AddDevice).with_role(Role::Primary);
        let footer = vec![add.only_if(context.online.connection.is_ready())];
        let mut sections = vec![sync_section(context)];
        sections.extend(device_section(context));
        sections.push(PageSection::untitled(vec![PageRow::Paragraph { text: about(context) }]));
        View::page(Page { is_prose: true, ..Page::new(say!(language, "sync-title"), sections, footer) })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let language = update.language();
        match command.intent() {
            Some(Intent::AskToStart) => update.ask(start_question(update, Intent::Start)),
            Some(Intent::Start) => update.order(Order::StartSync),
            Some(Intent::AskToStop) => {
                let [title, detail] = ["ask-stop-sync", "ask-stop-sync-detail"].map(|id| say!(language, id));
                let accept = ("ask-stop-sync-yes", Glyph::Delete, Act::Device(DeviceAct::StopSync).into());
                update.ask(Question::new(title, detail, accept, "wait-cancel"));
            }
            Some(Intent::AddDevice) if update.is_syncing() => update.visit(OnlineRoute::AddDevice),
            Some(Intent::AddDevice) => update.ask(start_question(update, Intent::StartAndAddDevice)),
            Some(Intent::StartAndAddDevice) => {
                update.order(Order::StartSync);
                update.visit(OnlineRoute::AddDevice);
            }
            Some(Intent::GetRecoveryCode) => {
                update.visit(OnlineRoute::Account);
                update.order(Order::Online(Act::NewRecoveryCode));
            }
            Some(Intent::AskToRemove(id)) => {
                let title = say!(language, "ask-remove-device", mark = mark(&id));
                let detail = say!(language, "ask-remove-device-detail");
                let accept = ("ask-remove-yes", Glyph::Delete, Act::Device(DeviceAct::Remove(id)).into());
                update.ask(Question::new(title, detail, accept, "wait-cancel"));
            }
            None => {}
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        self.request.ask(is_seen, Act::Device(DeviceAct::List), update);
    }
}

fn start_question(context: &Context, yes: Intent) -> Question {
    let language = context.language();
    let server = context.online.server().map(|server| server.short().to_owned()).unwrap_or_default();
    let mut detail = say!(language, "ask-sync-detail", server = server);
    if context.online.profile.as_ref().is_some_and(|profile| profile.other_devices > 0) {
        detail = format!("{detail}\n{}", say!(language, "ask-sync-others"));
    }
    Question::new(say!(language, "ask-sync"), detail, ("ask-sync-yes", Glyph::Confirm, yes.into()), "ask-not-now")
}

fn sync_section(context: &Context) -> PageSection {
    let language = context.language();
    let is_on = context.is_syncing();
    let mut rows = Vec::new();
    // Consent is given to one server, so that has to be known first.
    if is_on || context.online.membership().identity.is_some() {
        let intent = if is_on { Intent::AskToStop } else { Intent::AskToStart };
        rows.push(PageRow::toggle(say!(language, "sync-switch"), parts::sync_summary(context), is_on, intent));
    }
    if is_on && context.online.profile.as_ref().is_some_and(|profile| !profile.has_recovery_code) {
        let detail = say!(language, "sync-recovery-detail");
        rows.push(Card::new(say!(language, "recovery-new"), detail, Glyph::Key, Intent::GetRecoveryCode).into());
    }
    PageSection::untitled(rows).with_id("sync")
}

fn about(context: &Context) -> String {
    let language = context.language();
    let megabytes = |bytes: u64| format!("{:.1}", bytes as f64 / 1e6).trim_end_matches(".0").to_owned();
    let usage = context.sync.usage.filter(|_| context.is_syncing());
    let usage = usage.map(|(used, quota)| {
        say!(language, "sync-usage", used = megabytes(used.max(50_001)), quota = megabytes(quota))
    });
    [Some(say!(language, "sync-about")), usage].into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn device_section(context: &Context) -> Option<PageSection> {
    let language = context.language();
    let (this, others) = context.online.devices.list.as_ref()?.split_first()?;
    let card = |device: &KnownDevice| {
        let date = |time: i64| narration::date(language, context.local_time(time as u64));
        let seen = device.seen.map(|time| say!(language, "device-seen", date = date(time))).unwrap_or_default();
        let name = say!(language, "two-facts", first = kind_name(language, device.kind), second = mark(&device.id));
        Card::new(name, seen, Glyph::Devices, Intent::AskToRemove(device.id.clone())).into()
    };
    let mut rows: Vec<PageRow> = others.iter().map(card).collect();
    let remark = if rows.is_empty() { "devices-none" } else { "devices-how" };
    rows.push(PageRow::Paragraph { text: say!(language, remark, mark = mark(&this.id)) });
    Some(PageSection::titled(say!(language, "devices-title"), rows))
}

/// A few characters that tell a device from others of its kind.
fn mark(id: &str) -> String {
    id.chars().take(4).collect::<String>().to_uppercase()
}

fn kind_name(language: Language, kind: DeviceKind) -> String {
    let id = match kind {
        DeviceKind::App => "device-app",
        DeviceKind::TouchBrowser => "device-touch-browser",
        DeviceKind::Browser => "device-browser",
        DeviceKind::Terminal => "device-terminal",
        DeviceKind::Unknown => "device-unknown",
    };
    say!(language, id)
}
