//! The pages for finding a server and an opponent.

use gomoku_protocol::{Address, Link, Refusal, Waiting};
use gomoku_rules::RuleSet;

use super::{Intent, events, rows};
use crate::api::frame::{BannerKind, Card, Control, Glyph, Page, PageRow, PageSection};
use crate::api::{Capability, Command, OnlineRoute};
use crate::online::{Act, Form, Stage};
use crate::saved::{Change, Switch};
use crate::screens::parts;
use crate::state::Context;
use crate::text::{self, narration, say};

pub(super) fn server_page(context: &Context) -> Page {
    let online = &context.online;
    let language = context.language();
    let paragraph = |id| vec![PageRow::Paragraph { text: say!(language, id) }];
    let current = online.server().map(|server| server.short().to_owned()).unwrap_or_default();
    let mut join = paragraph("server-how-join");
    join.push(rows::field(online, Form::Server, current, language));
    let sections = [
        rows::remark_section(online, language),
        Some(PageSection::titled(say!(language, "server-join"), join)),
        Some(PageSection::titled(say!(language, "server-start"), paragraph("server-how-start"))),
    ];
    Page::new(say!(language, "mode-online"), sections.into_iter().flatten().collect(), Vec::new())
}

pub(super) fn page(server: &Address, context: &Context) -> Page {
    let online = &context.online;
    let language = context.language();
    let rule = context.settings.rule;
    let link =
        |title, detail, glyph, command: Command| PageRow::Link { card: Card::new(title, detail, glyph, command) };
    let go = |title, detail, glyph, place| link(title, detail, glyph, Intent::Go(place).into());
    let mut sections = rows::trouble_sections(online, language);
    sections.extend(events::failure_sections(online, language, |_| true));
    let server_row = go(say!(language, "server-title"), server.short().to_owned(), Glyph::Online, OnlineRoute::Server);
    let events_row =
        go(say!(language, "events-title"), say!(language, "events-detail"), Glyph::Tournament, OnlineRoute::Events);
    let (Some(profile), false) = (&online.profile, online.is_playing()) else {
        let back =
            go(say!(language, "online-return"), say!(language, "link-clock-runs"), Glyph::Play, OnlineRoute::Board);
        let recover = link(say!(language, "link-recover"), String::new(), Glyph::Key, Intent::Recover.into());
        let is_unknown = online.connection.stage == Stage::Barred(Refusal::UnknownAccount);
        let has_events = !online.is_playing() && !online.events.list.is_empty();
        let rows = [
            online.is_playing().then_some(back),
            is_unknown.then_some(recover),
            has_events.then_some(events_row),
            Some(server_row),
        ];
        sections.push(PageSection::untitled(rows.into_iter().flatten().collect()));
        return Page::new(say!(language, "mode-online"), sections, rows::retry(online, language).into_iter().collect());
    };
    let record = online.standing(rule).map_or_else(
        || say!(language, "rank-none"),
        |standing| say!(language, "rank-own", rating = text::online::rating(standing), streak = standing.streak),
    );
    let crowd = say!(language, "online-crowd", count = online.crowd);
    let (rated, clock) = (context.settings.rated, context.settings.private_clock);
    let procedure = context.settings.private_procedure.filter(|procedure| procedure.rule() == Some(rule));
    let mut private = parts::switches(context, "invite-title", &[Switch::Rated]);
    private.rows.insert(
        0,
        link(
            say!(language, "invite-host"),
            say!(language, "invite-host-detail"),
            Glyph::Friends,
            Act::Host(Waiting { rule, rated, code: None, clock, procedure, meeting: None }).into(),
        ),
    );
    private.rows.push(rows::clocks(language, clock, ["invite-turns", "invite-turns-detail"], Change::PrivateClock));
    private.rows.push(rows::procedures(language, rule, procedure.unwrap_or_default(), Change::PrivateProcedure));
    private.rows.push(rows::field(online, Form::Invitation, String::new(), language));
    sections.extend([
        PageSection::untitled(vec![
            go(profile.name.clone(), record, Glyph::Account, OnlineRoute::Account),
            go(say!(language, "profile-title"), say!(language, "profile-detail"), Glyph::History, OnlineRoute::Profile),
            go(say!(language, "rank-title"), crowd, Glyph::Leaderboard, OnlineRoute::Leaderboard),
            events_row,
        ]),
        PageSection::titled(
            say!(language, "setup-rules"),
            vec![parts::rule_segments(language, &RuleSet::ALL, rule, Change::Rule)],
        ),
        private,
        PageSection::untitled(vec![server_row]),
    ]);
    let quick = Control::new(say!(language, "online-quick"), Glyph::Play, Act::Seek(rule));
    let footer = rows::retry(online, language).unwrap_or_else(|| quick.only_if(online.connection.is_ready()));
    Page::new(say!(language, "mode-online"), sections, vec![footer])
}

pub(super) fn waiting_page(waiting: &Waiting, server: Address, context: &Context) -> Page {
    let online = &context.online;
    let language = context.language();
    let crowd = say!(language, "online-crowd", count = online.crowd);
    let second = waiting.clock.map_or(crowd, |control| narration::time_control(language, control)[1].clone());
    let first = waiting
        .procedure
        .map_or_else(|| narration::rule(language, waiting.rule), |it| narration::procedure(language, it));
    let detail = say!(language, "two-facts", first = first, second = second);
    let mut sections = rows::trouble_sections(online, language);
    let mut footer = vec![Control::new(say!(language, "wait-cancel"), Glyph::Close, Act::Cancel)];
    if let Some(code) = waiting.code.filter(|_| !waiting.is_guest()) {
        let link = Link { server, code: Some(code) }.for_web();
        let detail = say!(language, "invite-how", link = link);
        sections.push(PageSection::banner(code.to_string(), detail, BannerKind::Code));
        footer.extend(
            context
                .can(Capability::Share)
                .then(|| Control::new(say!(language, "invite-share"), Glyph::Share, Intent::ShareInvitation)),
        );
    }
    sections.push(PageSection::banner(text::online::wait(language, waiting), detail, BannerKind::Busy));
    if waiting.code.is_some() {
        sections.push(PageSection::untitled(vec![PageRow::Paragraph { text: say!(language, "invite-both") }]));
    }
    let title = say!(language, "wait-computer");
    let detail = say!(language, "wait-computer-detail");
    let card = Card::new(title, detail, Glyph::Computer, Intent::PlayComputer);
    sections.push(PageSection::untitled(vec![PageRow::Link { card }]));
    Page::new(say!(language, "mode-online"), sections, footer)
}
