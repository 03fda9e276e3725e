//! All of the player's slow games, and their invitations to more.

use gomoku_protocol::Invitation;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Capability, Command, OnlineRoute, Route};
use crate::saved::{Change, OnlineGame, Switch};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, Update};
use crate::text::online::player_name;
use crate::text::{Language, say, social};

#[derive(Debug, Serialize, Deserialize)]
struct NewSlowGame;

impl api::Intent for NewSlowGame {}

#[derive(Debug)]
pub(crate) struct SlowGameList;

impl Screen for SlowGameList {
    fn route(&self) -> Route {
        OnlineRoute::SlowGames.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let slow = &context.online.slow;
        let mut sections = Vec::new();
        let mut add_games = |title, is_wanted: fn(&OnlineGame) -> bool| {
            let cards: Vec<_> =
                slow.by_urgency(is_wanted).iter().map(|game| parts::slow_game_card(game, context)).collect();
            if !cards.is_empty() {
                let tiles = parts::slow_game_tiles(cards);
                sections.push(PageSection::titled(say!(language, title), vec![tiles]).wide());
            }
        };
        add_games("slow-your-move", OnlineGame::needs_player);
        add_games("slow-finished", |game| !game.is_in_play());
        add_games("slow-their-move", |game| game.is_in_play() && !game.needs_player());

        let mut offers = parts::challenge_cards(context);
        offers.extend(slow.invitations().iter().map(|invitation| invitation_card(language, invitation)));
        if !offers.is_empty() {
            let rows = offers.into_iter().map(PageRow::from).collect();
            sections.push(PageSection::titled(say!(language, "slow-invitations"), rows));
        }
        if sections.is_empty() {
            let headline = say!(language, "slow-none");
            let empty = PageRow::Empty { glyph: Glyph::History, headline, detail: say!(language, "slow-none-detail") };
            sections.push(PageSection::untitled(vec![empty]));
        }
        if context.can(Capability::Notifications) {
            sections.push(PageSection::untitled(vec![parts::switch(context, Switch::Notifications)]));
        }
        let new = Control::new(say!(language, "slow-new"), Glyph::Add, NewSlowGame).with_role(Role::Primary);
        View::page(Page::new(say!(language, "slow-title"), sections, vec![new]))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(NewSlowGame) = command.intent() {
            update.order(Order::Change(Change::Slow(true)));
            update.visit(OnlineRoute::Terms(None));
        }
    }
}

fn invitation_card(language: Language, invitation: &Invitation) -> Card {
    let title = match &invitation.friend {
        Some(friend) => say!(language, "challenge-waiting", name = player_name(language, &friend.name)),
        None => say!(language, "slow-invitation-code", code = invitation.code.to_string()),
    };
    let route = OnlineRoute::Invitation(invitation.ticket.unwrap_or(0));
    Card::new(title, social::invitation_terms(language, invitation), Glyph::Share, route)
}
