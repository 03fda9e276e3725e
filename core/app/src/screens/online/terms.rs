//! The terms of a game with a friend, before its invitation or its challenge is made.

use gomoku_rules::TimeControl;

use super::{offers, pickers};
use crate::api::frame::{Alternative, Control, Glyph, Page, PageRow, PageSection, Picker, Role};
use crate::api::{OnlineRoute, Route};
use crate::online::Act;
use crate::saved::{Change, Switch};
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::{say, social};

#[derive(Debug)]
pub(crate) struct TermsPage {
    /// Whom to challenge. Without a friend, it makes a code.
    pub friend: Option<i64>,
}

impl Screen for TermsPage {
    fn route(&self) -> Route {
        OnlineRoute::Terms(self.friend).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let online = &context.online;
        let terms = offers::terms(context.settings.is_slow, self.friend, context);
        let clocks = if terms.is_slow() {
            days(context)
        } else {
            pickers::clocks(language, terms.clock, true, Change::PrivateClock)
        };
        let mut rows = vec![paces(context), clocks, pickers::rules(language, terms.rule, Change::Rule)];
        let procedure = terms.procedure.unwrap_or_default();
        rows.extend(pickers::procedures(language, terms.rule, procedure, Change::PrivateProcedure));
        rows.push(PageRow::toggle(
            say!(language, "switch-rated"),
            social::counting(language, online, terms.rated),
            terms.rated,
            Change::Switch(Switch::Rated, !terms.rated),
        ));

        let (title, label) =
            if self.friend.is_some() { ("challenge-terms", "challenge-send") } else { ("invite-host", "invite-make") };
        let is_sending = terms.is_slow() && online.is_inviting(self.friend);
        let label = say!(language, if is_sending { "online-sending" } else { label });
        let invite = Control::new(label, Glyph::Friends, Act::Host(terms));
        let can_invite = online.connection.is_ready() && !is_sending && (terms.is_slow() || !online.is_playing());
        let footer = vec![invite.with_role(Role::Primary).only_if(can_invite)];
        let page = Page::new(say!(language, title), vec![PageSection::untitled(rows)], footer);
        let friend = self.friend.and_then(|id| online.circle.friend(id));
        let subtitle = friend.map(|friend| friend.name.clone()).unwrap_or_default();
        View::page(Page { subtitle, is_prose: true, ..page })
    }
}

fn paces(context: &Context) -> PageRow {
    let language = context.language();
    let pace = |is_slow, label, detail| {
        Alternative::new(say!(language, label), is_slow == context.settings.is_slow, Change::Slow(is_slow))
            .explained(say!(language, detail))
    };
    let paces = vec![pace(false, "pace-live", "pace-live-detail"), pace(true, "pace-slow", "pace-slow-detail")];
    Picker::chips(paces).labelled(say!(language, "pace-title")).into()
}

fn days(context: &Context) -> PageRow {
    let language = context.language();
    let chosen = offers::slow_days(context);
    let alternative =
        |days| Alternative::new(say!(language, "clock-days", days = days), days == chosen, Change::SlowDays(days));
    let alternatives = (1..=TimeControl::MOST_DAYS).map(alternative).collect();
    Picker::chips(alternatives).labelled(say!(language, "slow-time-a-move")).into()
}
