//! The player's account: its name, its recovery code, and deleting it.

use gomoku_protocol::Request;
use serde::{Deserialize, Serialize};

use super::forms;
use crate::api::frame::{BannerKind, Card, Control, Cue, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Capability, Command, OnlineRoute, Route};
use crate::online::{Act, Form};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, Question, Update};
use crate::text::say;

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    CopyRecoveryCode,
    ReadPrivacy,
    AskToDelete,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Account;

impl Screen for Account {
    fn route(&self) -> Route {
        OnlineRoute::Account.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let sections = vec![
            PageSection::untitled(vec![forms::field(Form::Name, context)]),
            PageSection::titled(say!(language, "recovery-title"), recovery_rows(context)),
            PageSection::untitled(other_cards(context).into_iter().map(PageRow::from).collect()),
        ];
        View::page(Page::new(say!(language, "account-title"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let language = update.language();
        match (command.intent(), update.online.recovery_code, update.online.server()) {
            (Some(Intent::CopyRecoveryCode), Some(code), _) => update.cue(Cue::Copy { text: code.to_string() }),
            (Some(Intent::ReadPrivacy), _, Some(server)) => {
                update.cue(Cue::Browse { url: format!("{server}/privacy") });
            }
            (Some(Intent::AskToDelete), ..) => {
                let title = say!(language, "ask-delete-account");
                let detail = say!(language, "ask-delete-account-detail");
                let accept = ("account-delete", Glyph::Delete, Act::DeleteAccount.into());
                update.ask(Question::new(title, detail, accept, "ask-keep"));
            }
            _ => {}
        }
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        update.order(Order::Online(Act::LeaveAccountPage));
    }
}

fn recovery_rows(context: &Context) -> Vec<PageRow> {
    let language = context.language();
    let mut rows = Vec::new();
    if let Some(code) = context.online.recovery_code {
        let detail = say!(language, "recovery-keep");
        rows.push(PageRow::Banner { headline: code.to_string(), detail, kind: BannerKind::Code });
        if context.can(Capability::Clipboard) {
            let copy = Control::new(say!(language, "recovery-copy"), Glyph::Paste, Intent::CopyRecoveryCode);
            rows.push(PageRow::Buttons { controls: vec![copy] });
        }
    } else {
        let detail = say!(language, "recovery-new-detail");
        rows.push(Card::new(say!(language, "recovery-new"), detail, Glyph::Key, Act::NewRecoveryCode).into());
    }
    rows.push(forms::field(Form::Recovery, context));
    rows
}

fn other_cards(context: &Context) -> Vec<Card> {
    let language = context.language();
    let online = &context.online;
    let mut cards = Vec::new();
    if let Some(profile) = online.profile.as_ref().filter(|profile| profile.blocked > 0) {
        let detail = say!(language, "account-blocked", count = profile.blocked);
        cards.push(Card::new(say!(language, "account-unblock"), detail, Glyph::Block, Act::UnblockAll));
    }
    cards.push(Card::new(
        say!(language, "sync-title"),
        parts::sync_summary(context),
        Glyph::Devices,
        OnlineRoute::Devices,
    ));
    let privacy = online.server().map(|server| format!("{}/privacy", server.short())).unwrap_or_default();
    cards.push(Card::new(say!(language, "account-privacy"), privacy, Glyph::Guide, Intent::ReadPrivacy));
    // The card is at the foot of the page, out of sight of anything that is said at its top.
    let deletion = if online.outbox.contains(&Request::DeleteAccount) {
        say!(language, "account-deleting")
    } else if online.connection.is_ready() {
        String::new()
    } else {
        say!(language, "account-delete-offline")
    };
    cards.push(Card::new(say!(language, "account-delete"), deletion, Glyph::Delete, Intent::AskToDelete));
    cards
}
