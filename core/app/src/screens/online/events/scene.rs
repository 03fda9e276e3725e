//! What an event's pages are made from, and the small things that several of them say.

use gomoku_events::{Event, Named, Number};
use gomoku_protocol::EventView;
use gomoku_rules::Procedure;

use crate::api::{Command, EventRoute, OnlineRoute};
use crate::online::Summary;
use crate::state::Context;
use crate::text::Language;
use crate::text::online::player_name;

/// One event, once the server has told of it.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub view: &'a EventView,
    pub context: &'a Context,
    pub language: Language,
}

impl<'a> Scene<'a> {
    pub(super) fn of(id: i64, context: &'a Context) -> Option<Self> {
        Some(Self { view: context.online.events.view(id)?, context, language: context.language() })
    }

    /// The whole event, which only its organisers have.
    pub(super) fn event(self) -> Option<&'a Event> {
        Some(&self.view.desk.as_ref()?.event)
    }

    /// Only organisers have one.
    pub(super) fn summary(self) -> Option<&'a Summary> {
        self.context.online.events.summary.as_ref()
    }

    /// The player's own number, if they play in it.
    pub(super) fn own_number(self) -> Option<Number> {
        self.view.own.as_ref().map(|own| own.number)
    }

    /// Whether the first player of a board has Black. With an opening procedure, nobody has a colour beforehand.
    pub(super) fn has_colours(self) -> bool {
        self.view.plan.procedure == Procedure::Free
    }

    /// With their number, which tells two of one name apart. It comes last, so as not to be taken for a board's.
    pub(super) fn name(self, player: &Named) -> String {
        format!("{} ({})", player_name(self.language, &player.entry.name), player.number)
    }

    /// The command that opens another of the event's pages.
    pub(super) fn way_to(self, route: EventRoute) -> Command {
        OnlineRoute::Event(self.view.id, route).into()
    }

    /// The address of a path on the event's server.
    pub(super) fn url(self, path: &str) -> String {
        self.context.online.server().map(|server| format!("{server}{path}")).unwrap_or_default()
    }

    /// The address of its public page, with something after it.
    pub(super) fn page_url(self, suffix: &str) -> String {
        self.url(&format!("/event/{}{suffix}", self.view.address))
    }
}
