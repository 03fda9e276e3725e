//! What the player does at the board of an online game.

use gomoku_rules::{Move, Point, Stage};
use serde::{Deserialize, Serialize};

use super::board;
use crate::api::frame::Page;
use crate::api::{self, BoardKey, Command, OnlineRoute, Route};
use crate::board::{Aim, Touch};
use crate::online::Act;
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, Question, Step, Update};
use crate::text::say;

/// Controls that need nothing of the screen send an [`Act`] instead.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Intent {
    Go(OnlineRoute),
    Settings,
    Place(Point),
    Pass,
    AskToResign,
    Replay,
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct OnlineBoard {
    aim: Aim,
}

impl Screen for OnlineBoard {
    fn route(&self) -> Route {
        OnlineRoute::Board.into()
    }

    fn view(&self, context: &Context) -> View {
        match context.online.game() {
            Some(game) => View::board(board::screen(game, &self.aim, context)),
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
        if !update.online.is_playing() {
            self.aim.hide();
            update.order(Order::WithdrawQuestion);
        }
    }
}

impl OnlineBoard {
    fn follow(&mut self, intent: Intent, update: &mut Update<'_>) {
        let language = update.language();
        let Some(game) = update.context().online.game() else { return };
        match intent {
            Intent::Go(route) => update.visit(route),
            Intent::Settings => update.visit(Route::Settings),
            Intent::Place(point) => {
                self.aim.hide();
                update.order(Order::Online(Act::Play(point.into())));
            }
            Intent::Pass if game.may_play(Move::Pass) => {
                let question = Question::before_pass(language, &game.snapshot.contest, Act::Play(Move::Pass));
                update.order(question.map_or(Order::Online(Act::Play(Move::Pass)), Order::Ask));
            }
            Intent::AskToResign if game.is_live() => update.ask(Question::resign(language, game.near, Act::Resign)),
            Intent::Replay if !game.is_live() => update.push(Destination::Replay(None, game.as_seen())),
            _ => {}
        }
    }
}
