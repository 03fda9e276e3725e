//! The player's account, and what they can do about an opponent.

use gomoku_protocol::{Complaint, Request};

use super::{Intent, rows};
use crate::api::frame::{BannerKind, Card, Glyph, Page, PageRow, PageSection};
use crate::api::{Capability, Command};
use crate::online::{Act, Form};
use crate::saved::OnlineGame;
use crate::state::Context;
use crate::text::say;

pub(super) fn page(context: &Context) -> Page {
    let language = context.language();
    let online = &context.online;
    let link = |title, detail, glyph, command: Command| PageRow::Link {
        card: Card::new(say!(language, title), detail, glyph, command),
    };
    let (name, blocked) =
        online.profile.as_ref().map(|profile| (profile.name.clone(), profile.blocked)).unwrap_or_default();
    let mut moving = Vec::new();
    if let Some(code) = online.recovery_code {
        moving.push(PageRow::Banner {
            headline: code.to_string(),
            detail: say!(language, "recovery-keep"),
            kind: BannerKind::Code,
        });
        moving.extend(
            context
                .can(Capability::Clipboard)
                .then(|| link("recovery-copy", String::new(), Glyph::Share, Intent::CopyRecoveryCode.into())),
        );
    } else {
        moving.push(link(
            "recovery-new",
            say!(language, "recovery-new-detail"),
            Glyph::Key,
            Act::NewRecoveryCode.into(),
        ));
    }
    moving.push(rows::field(online, Form::Recovery, String::new(), language));
    let privacy = online.server().map(|server| format!("{}/privacy", server.short())).unwrap_or_default();
    // The row is at the foot of the page, out of sight of anything that is said at its top.
    let deletion = if online.outbox.contains(&Request::DeleteAccount) {
        say!(language, "account-deleting")
    } else if online.connection.is_ready() {
        String::new()
    } else {
        say!(language, "account-delete-offline")
    };
    let others = [
        (blocked > 0).then(|| {
            link(
                "account-unblock",
                say!(language, "account-blocked", count = blocked),
                Glyph::Block,
                Act::UnblockAll.into(),
            )
        }),
        Some(link("account-privacy", privacy, Glyph::Guide, Intent::Privacy.into())),
        Some(link("account-delete", deletion, Glyph::Delete, Intent::AskToDeleteAccount.into())),
    ];
    let mut sections = rows::trouble_sections(online, language);
    sections.extend([
        PageSection::untitled(vec![rows::field(online, Form::Name, name, language)]),
        PageSection::titled(say!(language, "recovery-title"), moving),
        PageSection::untitled(others.into_iter().flatten().collect()),
    ]);
    Page::new(say!(language, "account-title"), sections, Vec::new())
}

pub(super) fn report_page(game: &OnlineGame, context: &Context) -> Page {
    let language = context.language();
    let online = &context.online;
    let name = game.snapshot.player(game.near.opponent()).name.as_str();
    let complaints = [
        (Complaint::Name, "report-name"),
        (Complaint::Cheating, "report-cheating"),
        (Complaint::Stalling, "report-stalling"),
    ]
    .map(|(complaint, id)| PageRow::Link {
        card: Card::new(say!(language, id), String::new(), Glyph::Report, Act::Report(complaint)),
    });
    let on = online.blocked_in == Some(game.snapshot.id);
    let label = say!(language, "report-block", name = name);
    let detail = say!(language, "report-block-detail");
    let mut sections = rows::trouble_sections(online, language);
    sections.extend([
        PageSection::titled(say!(language, "report-why", name = name), complaints.into()),
        PageSection::untitled(vec![PageRow::toggle(label, detail, on, Act::Block(!on))]),
    ]);
    Page::new(say!(language, "report-title"), sections, Vec::new())
}
