//! What the player does at the board of an online game.

use gomoku_rules::{Move, Point, Stage};
use serde::{Deserialize, Serialize};

use super::board;
use crate::api::frame::Page;
use crate::api::{self, BoardKey, Command, OnlineRoute, Route};
use crate::board::{Aim, Touch};
use crate::online::Act;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Question, Step, Update};
use crate::text::say;

/// Controls that need nothing of the screen send an [`Act`] instead.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum Intent {
    Place(Point),
    Pass,
    AskToResign,
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct OnlineBoard {
    aim: Aim,
    draw_offer: DrawOffer,
}

/// What has become of the player's own offer of a draw. The server only says whether one stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum DrawOffer {
    #[default]
    None,
    Standing,
    /// It stays so until the player next moves.
    Declined,
}

impl Screen for OnlineBoard {
    fn route(&self) -> Route {
        OnlineRoute::Board.into()
    }

    fn view(&self, context: &Context) -> View {
        match context.online.game() {
            Some(game) => View::board(board::screen(game, &self.aim, self.draw_offer == DrawOffer::Declined, context)),
            None => View::page(Page::new(say!(context.language(), "mode-online"), Vec::new(), Vec::new())),
        }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        update.order(Order::Online(Act::DismissRemark));
        if let Some(act) = command.intent::<Act>() {
            update.order(Order::Online(act));
        } else if let Some(intent) = command.intent::<Intent>() {
            self.follow(intent, update);
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        if let Some(game) = update.context().online.game()
            && game.may_move()
            && !matches!(game.snapshot.opening.stage(), Stage::Count | Stage::Choose { .. })
            && let Some(point) = self.aim.follow(touch, game.snapshot.contest.game().board(), update)
        {
            update.order(Order::Online(Act::Play(point.into())));
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        if update.online.is_playing()
            && let Some(point) = self.aim.key(key)
        {
            update.order(Order::Online(Act::Play(point.into())));
        }
    }

    fn back(&mut self, update: &mut Update<'_>) {
        if update.online.holds_player() {
            return self.follow(Intent::AskToResign, update);
        }
        update.order(Order::Online(Act::LeaveResult));
        update.go(Step::Pop);
    }

    /// A question about a move means nothing once the game is over.
    fn after_event(&mut self, _: bool, update: &mut Update<'_>) {
        self.follow_draw_offer(update);
        if !update.online.is_playing() {
            self.aim.hide();
            update.order(Order::WithdrawQuestion);
        }
    }
}

impl OnlineBoard {
    fn follow_draw_offer(&mut self, update: &mut Update<'_>) {
        let game = update.context().online.game().filter(|game| game.is_live());
        self.draw_offer = match (game, self.draw_offer) {
            (Some(game), _) if game.snapshot.draw_offer == Some(game.near) => DrawOffer::Standing,
            (Some(_), DrawOffer::Standing) => {
                update.announce(say!(update.language(), "draw-refused"));
                DrawOffer::Declined
            }
            (Some(game), DrawOffer::Declined) if !game.is_sending() => DrawOffer::Declined,
            _ => DrawOffer::None,
        };
    }

    fn follow(&mut self, intent: Intent, update: &mut Update<'_>) {
        let language = update.language();
        let Some(game) = update.context().online.game() else { return };
        match intent {
            Intent::Place(point) => {
                self.aim.hide();
                update.order(Order::Online(Act::Play(point.into())));
            }
            Intent::Pass if game.may_play(Move::Pass) => {
                let question = Question::before_pass(language, &game.snapshot.contest, Act::Play(Move::Pass));
                update.order(question.map_or(Order::Online(Act::Play(Move::Pass)), Order::Ask));
            }
            Intent::AskToResign if game.is_live() => {
                update.ask(Question::resign(language, &game.as_seen(), game.near, Act::Resign));
            }
            _ => {}
        }
    }
}
