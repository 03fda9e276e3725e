//! The games that a control can ask for with one tap, as the player's settings have them.

use gomoku_protocol::{InviteCode, Link, Pool};
use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use crate::api::frame::{BannerKind, Control, Cue, Glyph, PageSection, Role};
use crate::api::{self, Capability};
use crate::online::{Act, Seek, Terms};
use crate::state::{Context, Update};
use crate::text::say;

/// A pool with an opening procedure has that procedure's rule set, in place of `rule`.
pub(super) fn quick_match(pool: Pool, rule: RuleSet, context: &Context) -> Act {
    let rule = pool.procedure().and_then(Procedure::rule).unwrap_or(rule);
    Act::Seek(Seek { rule, pool, is_private: !context.is_watchable(), accepts_bot: false })
}

pub(super) fn slow_days(context: &Context) -> u8 {
    context.settings.slow_days.clamp(1, TimeControl::MOST_DAYS)
}

/// Those that the player last chose.
pub(super) fn terms(is_slow: bool, friend: Option<i64>, context: &Context) -> Terms {
    let settings = &context.settings;
    Terms {
        rule: settings.rule,
        rated: settings.rated,
        clock: if is_slow { Some(TimeControl::Days { days: slow_days(context) }) } else { settings.private_clock },
        procedure: settings.private_procedure.filter(|procedure| procedure.rule() == Some(settings.rule)),
        friend,
    }
}

/// The code of one of the player's own invitations, with its link. It is also the intent of the control that shares them.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct OwnCode(pub InviteCode);

impl api::Intent for OwnCode {}

impl OwnCode {
    fn link(self, context: &Context) -> String {
        context.online.server().map(|server| Link { server, code: Some(self.0) }.for_web()).unwrap_or_default()
    }

    pub fn section(self, context: &Context) -> PageSection {
        let detail = say!(context.language(), "invite-how", link = self.link(context));
        PageSection::banner(self.0.to_string(), detail, BannerKind::Code).with_id("code")
    }

    pub fn share_control(self, context: &Context) -> Option<Control> {
        let share = Control::new(say!(context.language(), "invite-share"), Glyph::Share, self);
        context.can(Capability::Share).then(|| share.with_role(Role::Primary))
    }

    pub fn share(self, update: &mut Update<'_>) {
        let text = say!(update.language(), "invite-message", code = self.0.to_string(), link = self.link(update));
        update.cue(Cue::Share { text });
    }
}
