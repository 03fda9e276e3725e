//! The terms of a game with a friend, before its invitation is made.

use gomoku_protocol::Waiting;

use super::pickers;
use crate::api::frame::{Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{OnlineRoute, Route};
use crate::online::Act;
use crate::saved::{Change, Switch};
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::say;

#[derive(Debug)]
pub(crate) struct Friend;

impl Screen for Friend {
    fn route(&self) -> Route {
        OnlineRoute::Friend.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let settings = &context.settings;
        let terms = Waiting {
            rated: settings.rated,
            clock: settings.private_clock,
            procedure: settings.private_procedure.filter(|procedure| procedure.rule() == Some(settings.rule)),
            ..Waiting::quick_match(settings.rule)
        };
        let mut rows = vec![pickers::rules(language, terms.rule, Change::Rule)];
        let procedure = terms.procedure.unwrap_or_default();
        rows.extend(pickers::procedures(language, terms.rule, procedure, Change::PrivateProcedure));
        rows.push(pickers::clocks(language, terms.clock, true, Change::PrivateClock));
        rows.push(PageRow::toggle(
            say!(language, "switch-rated"),
            say!(language, "switch-rated-detail"),
            terms.rated,
            Change::Switch(Switch::Rated, !terms.rated),
        ));
        let invite = Control::new(say!(language, "invite-make"), Glyph::Friends, Act::Host(terms));
        let can_invite = context.online.connection.is_ready() && !context.online.is_playing();
        let footer = vec![invite.with_role(Role::Primary).only_if(can_invite)];
        let page = Page::new(say!(language, "invite-host"), vec![PageSection::untitled(rows)], footer);
        View::page(Page { is_prose: true, ..page })
    }
}
