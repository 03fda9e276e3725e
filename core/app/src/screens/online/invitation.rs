//! An invitation to a slow game, or a challenge to one, which waits for up to a week.

use gomoku_protocol::Invitation;

use super::offers::OwnCode;
use crate::api::frame::{BannerKind, Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{Capability, Command, OnlineRoute, Route};
use crate::online::Act;
use crate::saved::Switch;
use crate::screens::{Screen, View, parts};
use crate::state::{Back, Context, Destination, Step, Update};
use crate::text::online::player_name;
use crate::text::{narration, say, social};

#[derive(Debug)]
pub(crate) struct InvitationPage {
    ticket: u64,
    /// The newest slow game while the invitation was open. A newer one, as it goes, is its own.
    newest_game: Option<i64>,
}

impl InvitationPage {
    pub fn new(ticket: u64, context: &Context) -> Self {
        Self { ticket, newest_game: newest_game(context) }
    }

    fn invitation<'a>(&self, context: &'a Context) -> Option<&'a Invitation> {
        context.online.slow.invitations().iter().find(|each| each.ticket.unwrap_or(0) == self.ticket)
    }
}

impl Screen for InvitationPage {
    fn route(&self) -> Route {
        OnlineRoute::Invitation(self.ticket).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut page = Page { is_prose: true, ..Page::new(say!(language, "slow-game"), Vec::new(), Vec::new()) };
        let Some(invitation) = self.invitation(context) else { return View::page(page) };
        let withdraw = Control::new(say!(language, "slow-withdraw"), Glyph::Close, Act::Withdraw(invitation.code));
        page.footer.push(withdraw.with_role(Role::Destructive));
        page.subtitle = social::invitation_terms(language, invitation);
        if let Some(friend) = &invitation.friend {
            let headline = say!(language, "challenge-sent", name = player_name(language, &friend.name));
            page.sections.push(PageSection::banner(headline, String::new(), BannerKind::Done));
            page.footer.push(Control::new(say!(language, "slow-done"), Glyph::Confirm, Back).with_role(Role::Primary));
        } else {
            let code = OwnCode(invitation.code);
            page.sections.push(code.section(context));
            page.footer.extend(code.share_control(context));
        }
        let until = narration::date(language, context.local_time(invitation.expires.unsigned_abs()));
        let mut rows = vec![
            PageRow::Paragraph { text: say!(language, "slow-invitation-lasts", date = until) },
            PageRow::Paragraph { text: social::counting(language, &context.online, invitation.rated) },
        ];
        rows.extend(context.can(Capability::Notifications).then(|| parts::switch(context, Switch::Notifications)));
        page.sections.push(PageSection::untitled(rows));
        View::page(page)
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(code) = command.intent::<OwnCode>() {
            code.share(update);
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        let newest = newest_game(update);
        if self.invitation(update).is_some() {
            self.newest_game = newest;
        } else if is_seen {
            let begun = newest.filter(|_| newest > self.newest_game);
            update.go(begun.map_or(Step::Pop, |id| Step::Swap(Destination::at(OnlineRoute::slow(id)))));
        }
    }
}

fn newest_game(context: &Context) -> Option<i64> {
    context.online.slow.games().iter().map(|game| game.snapshot.id).max()
}
