//! The screen of an online game, live or slow.

use gomoku_protocol::{DrawStep, Pool, Rematch, Request, Uncounted};
use gomoku_rules::{Move, Point, Procedure, Stone};

use super::{Intent, board_menus, offers, seats};
use crate::api::frame::{Control, Glyph, Panel, Role, Seat, Status, Tone};
use crate::api::{Command, GameRoute, GameSource, OnlineRoute, ReviewPlace, Route, SlowRoute};
use crate::board::{Aim, OpeningGuide, Placing, PointCommands};
use crate::online::{Acquaintance, Act, GameAct, Stage};
use crate::saved::{OnlineGame, SavedGame, WrittenGame};
use crate::screens::{ScreenMenu, View};
use crate::state::{Back, Context};
use crate::text::{self, narration, say, social};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

pub(super) struct GameView<'a> {
    game: &'a OnlineGame,
    /// The game with the player's move that the server has yet to confirm.
    seen: &'a SavedGame,
    placing: &'a Placing<'a>,
    is_draw_declined: bool,
    context: &'a Context,
}

impl GameView<'_> {
    pub fn view(game: &OnlineGame, aim: &Aim, is_draw_declined: bool, context: &Context) -> View {
        let language = context.language();
        let seen = game.as_seen();
        let allows = |point: Point| game.may_move() && seen.contest.check(point.into()).is_ok();
        let placing = Placing::new(seen.game(), aim, &allows, &PLACE, context);
        let view = GameView { game, seen: &seen, placing: &placing, is_draw_declined, context };

        // The header has one menu, whose controls have their words. It also takes those that the panel has no room for.
        let mut panel = view.panel();
        let room = if panel.choices.is_empty() { 3 } else { 1 };
        let mut more = panel.controls.split_off(panel.controls.len().min(room));
        more.extend(board_menus::lesser_controls(game, &placing));
        let more = ScreenMenu::new(if game.is_in_play() { "game menu" } else { "result menu" }, view.title(), more);

        let mut picture = placing.picture();
        view.guide().draw(&mut picture);
        let mut screen = placing.screen(&picture, view.title(), panel);
        screen.tools.push(more.opener(language));
        let procedure = game.snapshot.opening.procedure();
        if procedure != Procedure::Free {
            screen.subtitle = narration::procedure(language, procedure);
        }
        View { menus: vec![more, board_menus::phrases(game, context)], ..View::board(screen) }
    }

    const fn guide(&self) -> OpeningGuide<'_> {
        OpeningGuide(self.seen)
    }

    fn control(&self, label: &str, glyph: Glyph, command: impl Into<Command>) -> Control {
        Control::new(say!(self.context.language(), label), glyph, command)
    }

    fn is_slow(&self) -> bool {
        self.game.snapshot.is_slow()
    }

    fn title(&self) -> String {
        let language = self.context.language();
        match self.game.snapshot.event {
            Some(place) => say!(language, "event-place", round = place.round, board = place.board),
            None if self.game.opponent().bot => say!(language, "bot-game"),
            None if self.is_slow() && !self.game.snapshot.rated => say!(language, "slow-uncounted"),
            None if self.is_slow() => say!(language, "slow-game"),
            None if !self.game.snapshot.rated => say!(language, "online-uncounted"),
            None => say!(language, "mode-online"),
        }
    }

    fn panel(&self) -> Panel {
        let mut panel = if self.game.is_in_play() { self.playing_panel() } else { self.result_panel() };
        if let Stage::Barred(reason) = self.context.online.connection.stage {
            panel.status.note = Some(text::online::refusal(self.context.language(), reason, &reason.to_string()));
            panel.primary = Some(self.control("link-retry", Glyph::Rematch, Act::Retry));
        }
        panel.controls.extend(board_menus::phrases_opener(self.game, self.context));
        panel.seats = [self.game.near, self.game.near.opponent()].map(|stone| self.seat(stone)).into();
        panel
    }

    fn playing_panel(&self) -> Panel {
        let may_move = self.game.may_move();
        let choices =
            if may_move { self.guide().choice_controls(self.context.language(), GameAct::Decide) } else { Vec::new() };
        let confirm = self.placing.confirm_as(may_move, self.guide().confirm_labels()).filter(|_| choices.is_empty());
        let mut controls = self.playing_controls();
        let primary = if may_move {
            controls.extend(self.way_on());
            confirm
        } else {
            self.way_on().or(confirm)
        };
        Panel { choices, ..Panel::new(self.status(), controls, primary) }
    }

    /// From a slow game, back to a live one whose clock is running, or else on to the next that waits for the player.
    fn way_on(&self) -> Option<Control> {
        let online = &self.context.online;
        if !self.is_slow() {
            return None;
        }
        let waiting = online.slow.waiting_for_player();
        let after_this =
            waiting.iter().position(|game| game.snapshot.id == self.game.snapshot.id).map_or(0, |at| at + 1);
        let next = waiting.get(after_this).or(waiting.first()).filter(|game| game.snapshot.id != self.game.snapshot.id);
        let is_needed_live =
            online.live_game().is_some_and(|live| live.may_move() || live.is_in_play() && next.is_none());
        if is_needed_live {
            return Some(self.control("slow-to-live", Glyph::Online, Back));
        }
        Some(self.control("slow-next", Glyph::Next, Intent::GoToGame(next?.snapshot.id)))
    }

    fn status(&self) -> Status {
        let language = self.context.language();
        let game = self.game;
        if let Some(status) = self.status_without_connection() {
            return status;
        }
        let headline = match (game.may_move(), game.is_sending()) {
            (true, _) => "turn-yours",
            (_, true) => "online-sending",
            _ => "online-their-turn",
        };
        self.placing.status(say!(language, headline), game.may_move(), self.guide(), self.note())
    }

    /// A slow game goes on as usual, until the player has done something that has to be sent.
    fn status_without_connection(&self) -> Option<Status> {
        let game = self.game;
        let (headline, detail) = match (self.is_slow(), game.resigning, game.is_sending()) {
            _ if self.context.online.connection.is_ready() => return None,
            (true, _, false) => return None,
            (true, true, _) => ("slow-unsent", "link-resignation-kept"),
            (true, ..) => ("slow-unsent", "slow-unsent-detail"),
            (false, true, _) => ("link-lost", "link-resignation-kept"),
            (false, _, true) => ("link-lost", "link-move-kept"),
            (false, ..) => ("link-lost", "link-clock-runs"),
        };
        let language = self.context.language();
        Some(Status::new(say!(language, headline), say!(language, detail), Tone::Warning))
    }

    /// There is room for one, and the most pressing comes first.
    fn note(&self) -> Option<String> {
        let language = self.context.language();
        let online = &self.context.online;
        let game = self.game;
        let is_needed_live = self.is_slow() && online.live_game().is_some_and(OnlineGame::may_move);
        is_needed_live
            .then(|| say!(language, "slow-live-turn"))
            .or_else(|| text::online::offer(language, game))
            .or_else(|| text::online::remark_on_game(language, online, game))
            .or_else(|| self.is_draw_declined.then(|| say!(language, "draw-refused")))
            .or_else(|| text::online::time_given_back(language, game))
            .or_else(|| self.guide().last_decision(language))
            .or_else(|| self.is_opponent_choosing().then(|| say!(language, "online-choosing")))
            .or_else(|| narration::note(language, self.seen.game()))
            .or_else(|| self.phrase().filter(|_| !game.may_move() || !self.seen.contest.is_opening()))
            .or_else(|| self.note_on_counting())
    }

    fn is_opponent_choosing(&self) -> bool {
        let is_choice = matches!(self.game.snapshot.opening.stage(), gomoku_rules::Stage::Choose { .. });
        is_choice && self.game.on_clock() != Some(self.game.near)
    }

    fn phrase(&self) -> Option<String> {
        social::opponent_s_phrase(self.context.language(), self.game).filter(|_| self.context.settings.phrases)
    }

    /// Until both players have placed a stone, says why the game may not count.
    fn note_on_counting(&self) -> Option<String> {
        let language = self.context.language();
        let snapshot = &self.game.snapshot;
        let games_left = self.context.online.newcomer_games_left();
        if self.game.ply() >= 2 || self.game.may_move() && self.seen.contest.is_opening() {
            None
        } else if snapshot.uncounted == Some(Uncounted::Newcomer) {
            Some(say!(language, "uncounted-newcomers"))
        } else if self.game.opponent().bot {
            Some(say!(language, "bot-uncounted"))
        } else {
            (snapshot.rated && games_left > 0).then(|| say!(language, "counting-newcomer", count = games_left))
        }
    }

    /// The most used come first, since the last may have to go in the menu.
    fn playing_controls(&self) -> Vec<Control> {
        let online = &self.context.online;
        let game = self.game;
        let ply = self.seen.game().moves().len();
        let mut controls = Vec::new();
        if self.is_slow() {
            let route = OnlineRoute::Slow(game.snapshot.id, SlowRoute::Trying { from: ply, line: Vec::new() });
            controls.push(self.control("slow-try", Glyph::Study, route).only_if(!online.is_playing()));
        }
        if game.snapshot.draw_offer == Some(game.near.opponent()) {
            // An answer is not saved, so in a slow game it needs a connection.
            let can_answer = !self.is_slow() || online.connection.is_ready();
            let accept = self.control("draw-accept", Glyph::Draw, Intent::AskToAcceptDraw);
            let decline = self.control("draw-decline", Glyph::Close, GameAct::Draw(DrawStep::Decline));
            controls.extend([accept, decline].map(|answer| answer.only_if(can_answer)));
        }
        if !self.seen.contest.is_opening() {
            if self.seen.game().rule().has_pass() {
                controls.push(self.control("table-pass", Glyph::Pass, Intent::Pass).only_if(game.may_play(Move::Pass)));
            }
            if game.snapshot.draw_offer != Some(game.near.opponent()) {
                let is_fresh = game.snapshot.draw_offer.is_none() && game.offered_at < Some(ply);
                let may_offer = is_fresh && game.ply() >= 2 && online.connection.is_ready();
                controls
                    .push(self.control("draw-offer", Glyph::Draw, GameAct::Draw(DrawStep::Offer)).only_if(may_offer));
            }
        }
        let resign = self.control("table-resign", Glyph::Resign, Intent::AskToResign).with_role(Role::Destructive);
        controls.push(resign.only_if(!game.resigning));
        controls
    }

    fn result_panel(&self) -> Panel {
        let language = self.context.language();
        let online = &self.context.online;
        let snapshot = &self.game.snapshot;
        let opponent = self.game.opponent();
        let is_asking = online.circle.acquaintance(opponent.id) == Acquaintance::Asking;
        let request = is_asking.then(|| say!(language, "friend-asking", name = social::name(language, opponent)));
        let status = text::online::result(language, online, self.game, request.or_else(|| self.phrase()));

        let source = GameSource::Written(WrittenGame::from(self.seen.clone()).words());
        let review = Route::from(GameRoute::Review(source.clone(), ReviewPlace::default()));
        let replay = Route::from(GameRoute::replay(source, None));
        let has_moves = self.game.ply() >= 2;
        let mut controls = vec![self.control("review-title", Glyph::Chart, review).only_if(has_moves)];
        if self.is_slow() {
            controls.extend(self.way_on());
        } else if snapshot.event.is_none() {
            let clock = snapshot.clock.map(|clock| clock.control());
            let is_its_pool = |pool: &Pool| pool.clock() == clock && pool.allows(snapshot.rule);
            let pool = Pool::ALL.into_iter().find(is_its_pool).unwrap_or_default();
            let seek = self.control(
                "online-new-opponent",
                Glyph::Online,
                offers::quick_match(pool, snapshot.rule, self.context),
            );
            controls.push(seek.only_if(online.connection.is_ready()));
        }
        // It goes once they are friends, so only a harmless control may follow it.
        controls.extend(board_menus::add_friend(self.game, self.context));
        controls.push(self.control("table-review", Glyph::Review, replay).only_if(has_moves));
        let primary = if snapshot.event.is_some() {
            self.control("event-return", Glyph::Tournament, Back)
        } else {
            self.rematch()
        };
        Panel::new(narration::with_result_glyph(status), controls, Some(primary))
    }

    fn rematch(&self) -> Control {
        let online = &self.context.online;
        let snapshot = &self.game.snapshot;
        let own = snapshot.player(self.game.near).rematch;
        let theirs = self.game.opponent().rematch;
        let has_asked =
            own == Rematch::Wanted || online.outbox.contains(&Request::Rematch { game: snapshot.id, wanted: true });
        let label = if theirs == Rematch::Wanted { "rematch-accept" } else { "table-rematch" };
        let is_ruled_out = theirs == Rematch::Declined || self.game.has_blocked_opponent;
        let is_possible = online.connection.is_ready() && !has_asked && !is_ruled_out;
        self.control(label, Glyph::Rematch, GameAct::Rematch).only_if(is_possible)
    }

    fn seat(&self, stone: Stone) -> Seat {
        let language = self.context.language();
        let game = self.game;
        let clock = |running| {
            seats::clock(
                language,
                &game.snapshot,
                stone,
                (running == stone).then(|| game.left_ms(self.context.unix_ms)),
            )
        };
        Seat {
            detail: seats::detail(language, game.snapshot.player(stone)),
            highlighted: game.on_clock().or(game.snapshot.ending.and_then(|ending| ending.winner)) == Some(stone),
            clock: game.on_clock().map(clock),
            ..narration::seat(language, self.seen, self.seen.game(), stone, None)
        }
    }
}
