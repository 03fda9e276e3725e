//! The screen of an online game.

use gomoku_protocol::{DrawStep, Rematch, Request, Uncounted};
use gomoku_rules::{Move, Point, Procedure, Stone};

use super::Intent;
use crate::api::frame::{BoardScreen, Control, Glyph, Panel, Role, Seat, Status, Tone};
use crate::api::{Command, GameRoute, GameSource, OnlineRoute, ReviewPlace, Route};
use crate::board::{Aim, OpeningGuide, Placing, PointCommands};
use crate::online::{Act, Stage};
use crate::saved::{OnlineGame, SavedGame, WrittenGame};
use crate::state::{Back, Context};
use crate::text::{self, narration, say};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

pub(super) fn screen(game: &OnlineGame, aim: &Aim, is_draw_declined: bool, context: &Context) -> BoardScreen {
    let language = context.language();
    let seen = game.as_seen();
    let allows = |point: Point| game.may_move() && seen.contest.check(point.into()).is_ok();
    let placing = Placing::new(seen.game(), aim, &allows, &PLACE, context);
    let view = GameView { game, seen: &seen, placing: &placing, is_draw_declined, context };
    let title = match game.snapshot.event {
        Some(place) => say!(language, "event-place", round = place.round, board = place.board),
        None => say!(language, if game.snapshot.rated { "mode-online" } else { "online-uncounted" }),
    };
    let mut picture = placing.picture();
    view.guide().draw(&mut picture);
    let mut screen = placing.screen(&picture, title, view.panel());
    screen.tools.push(view.control("report-title", Glyph::Block, Route::from(OnlineRoute::Report)));
    screen.tools.extend(placing.tools());
    let procedure = game.snapshot.opening.procedure();
    if procedure != Procedure::Free {
        screen.subtitle = narration::procedure(language, procedure);
    }
    screen
}

struct GameView<'a> {
    game: &'a OnlineGame,
    /// The game with the player's move that the server has yet to confirm.
    seen: &'a SavedGame,
    placing: &'a Placing<'a>,
    is_draw_declined: bool,
    context: &'a Context,
}

impl GameView<'_> {
    const fn guide(&self) -> OpeningGuide<'_> {
        OpeningGuide(self.seen)
    }

    fn control(&self, label: &str, glyph: Glyph, command: impl Into<Command>) -> Control {
        Control::new(say!(self.context.language(), label), glyph, command)
    }

    fn panel(&self) -> Panel {
        let mut panel = if self.game.is_live() { self.playing_panel() } else { self.result_panel() };
        if let Stage::Barred(reason) = self.context.online.connection.stage {
            panel.status.note = Some(text::online::refusal(self.context.language(), reason, &reason.to_string()));
            panel.primary = Some(self.control("link-retry", Glyph::Rematch, Act::Retry));
        }
        panel.seats = [self.game.near, self.game.near.opponent()].map(|stone| self.seat(stone)).into();
        panel
    }

    fn playing_panel(&self) -> Panel {
        let may_move = self.game.may_move();
        let choices =
            if may_move { self.guide().choice_controls(self.context.language(), Act::Decide) } else { Vec::new() };
        let confirm = self.placing.confirm_as(may_move, self.guide().confirm_labels()).filter(|_| choices.is_empty());
        Panel { choices, ..Panel::new(self.status(), self.playing_controls(), confirm) }
    }

    fn status(&self) -> Status {
        let language = self.context.language();
        let online = &self.context.online;
        let game = self.game;
        if !online.connection.is_ready() {
            let detail = match (game.resigning, game.is_sending()) {
                (true, _) => "link-resignation-kept",
                (_, true) => "link-move-kept",
                _ => "link-clock-runs",
            };
            return Status::new(say!(language, "link-lost"), say!(language, detail), Tone::Warning);
        }
        let headline = match (game.may_move(), game.is_sending()) {
            (true, _) => "turn-yours",
            (_, true) => "online-sending",
            _ => "online-their-turn",
        };
        let is_between_newcomers = game.snapshot.uncounted == Some(Uncounted::Newcomer) && game.ply() < 2;
        let note = text::online::offer(language, game)
            .or_else(|| text::online::remark(language, online))
            .or_else(|| self.is_draw_declined.then(|| say!(language, "draw-refused")))
            .or_else(|| text::online::time_given_back(language, game))
            .or_else(|| self.guide().last_decision(language))
            .or_else(|| narration::note(language, self.seen.game()))
            .or_else(|| is_between_newcomers.then(|| say!(language, "uncounted-newcomers")));
        self.placing.status(say!(language, headline), game.may_move(), self.guide(), note)
    }

    fn playing_controls(&self) -> Vec<Control> {
        let online = &self.context.online;
        let game = self.game;
        if game.snapshot.draw_offer == Some(game.near.opponent()) {
            return vec![
                self.control("draw-accept", Glyph::Draw, Act::Draw(DrawStep::Accept)),
                self.control("draw-decline", Glyph::Close, Act::Draw(DrawStep::Decline)),
            ];
        }
        let mut controls = Vec::new();
        if !self.seen.contest.is_opening() {
            if self.seen.game().rule().has_pass() {
                controls.push(self.control("table-pass", Glyph::Pass, Intent::Pass).only_if(game.may_play(Move::Pass)));
            }
            let is_fresh =
                game.snapshot.draw_offer.is_none() && online.offered_at < Some(self.seen.game().moves().len());
            let may_offer = is_fresh && game.ply() >= 2 && online.connection.is_ready();
            controls.push(self.control("draw-offer", Glyph::Draw, Act::Draw(DrawStep::Offer)).only_if(may_offer));
        }
        let resign = self.control("table-resign", Glyph::Resign, Intent::AskToResign).with_role(Role::Destructive);
        controls.push(resign.only_if(!game.resigning));
        controls
    }

    fn result_panel(&self) -> Panel {
        let online = &self.context.online;
        let status = narration::with_result_glyph(text::online::result(self.context.language(), online, self.game));
        let source = GameSource::Written(WrittenGame::from(self.seen.clone()).words());
        let review = Route::from(GameRoute::Review(source.clone(), ReviewPlace::default()));
        let replay = Route::from(GameRoute::replay(source, None));
        let has_moves = self.game.ply() >= 2;
        let mut controls = vec![
            self.control("review-title", Glyph::Chart, review).only_if(has_moves),
            self.control("table-review", Glyph::Review, replay).only_if(has_moves),
        ];
        if self.game.snapshot.event.is_some() {
            return Panel::new(status, controls, Some(self.control("event-return", Glyph::Tournament, Back)));
        }
        let seek = self.control("online-new-opponent", Glyph::Online, Act::Seek(self.game.snapshot.rule));
        controls.push(seek.only_if(online.connection.is_ready()));
        Panel::new(status, controls, Some(self.rematch()))
    }

    fn rematch(&self) -> Control {
        let online = &self.context.online;
        let snapshot = &self.game.snapshot;
        let own = snapshot.player(self.game.near).rematch;
        let theirs = snapshot.player(self.game.near.opponent()).rematch;
        let has_asked =
            own == Rematch::Wanted || online.outbox.contains(&Request::Rematch { game: snapshot.id, wanted: true });
        let label = if theirs == Rematch::Wanted { "rematch-accept" } else { "table-rematch" };
        let is_ruled_out = theirs == Rematch::Declined || online.has_blocked_opponent();
        let is_possible = online.connection.is_ready() && !has_asked && !is_ruled_out;
        self.control(label, Glyph::Rematch, Act::Rematch).only_if(is_possible)
    }

    fn seat(&self, stone: Stone) -> Seat {
        let language = self.context.language();
        let game = self.game;
        let player = game.snapshot.player(stone);
        let mut seat = narration::seat(language, self.seen, self.seen.game(), stone, None);
        seat.detail = match player.rating_change {
            Some(change) => format!("{} ({})", player.rating.saturating_add(change), narration::signed(change)),
            None => player.rating.to_string(),
        };
        seat.highlighted = game.on_clock().or(game.snapshot.ending.and_then(|ending| ending.winner)) == Some(stone);
        if let Some(running) = game.on_clock() {
            let main_time = game.snapshot.clock.map(|clock| clock.control().initial().as_millis() as u64);
            let full_ms = main_time.unwrap_or(game.snapshot.turn_ms.into());
            let left_ms = if running == stone { game.left_ms(self.context.unix_ms) } else { game.next_turn_ms(stone) };
            seat.clock = Some(narration::countdown(language, left_ms, full_ms, running == stone));
        }
        seat
    }
}
