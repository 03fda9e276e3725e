//! The screen of an online game.

use gomoku_protocol::{DrawStep, Rematch, Request, Uncounted};
use gomoku_rules::{Move, Point, Procedure, Stone};

use super::Intent;
use crate::api::frame::{BoardScreen, Control, Glyph, Panel, Seat, Status, Tone};
use crate::api::{Command, OnlineRoute};
use crate::board::{Aim, OpeningGuide, Placing, PointCommands};
use crate::online::{Act, Online, Stage};
use crate::saved::{OnlineGame, SavedGame};
use crate::state::{Back, Context};
use crate::text::{self, Language, narration, say};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

pub(super) fn screen(game: &OnlineGame, aim: &Aim, context: &Context) -> BoardScreen {
    let language = context.language();
    let online = &context.online;
    let seen = game.as_seen();
    let is_open = game.may_move();
    let allows = |point: Point| is_open && seen.contest.check(point.into()).is_ok();
    let placing = Placing::new(seen.game(), aim, &allows, &PLACE, context);
    let guide = OpeningGuide(&seen);
    let choices = if is_open { guide.choice_controls(language, Act::Decide) } else { Vec::new() };
    let (mut status, controls, mut primary) = if game.is_live() {
        let controls = live_controls(online, game, &seen, language);
        let confirm = placing.confirm_as(is_open, guide.confirm_labels()).filter(|_| choices.is_empty());
        (progress(game, guide, aim, &placing), controls, confirm)
    } else if game.snapshot.event.is_some() {
        let review =
            Control::new(say!(language, "table-review"), Glyph::Review, Intent::Replay).only_if(game.ply() >= 2);
        let back = Control::new(say!(language, "event-return"), Glyph::Tournament, Back);
        (text::online::result(language, online, game), vec![review], Some(back))
    } else {
        let (controls, rematch) = final_controls(online, game, language);
        (text::online::result(language, online, game), controls, Some(rematch))
    };
    if let Stage::Barred(reason) = online.connection.stage {
        status.note = Some(text::online::refusal(language, reason, &reason.to_string()));
        primary = Some(Control::new(say!(language, "link-retry"), Glyph::Rematch, Act::Retry));
    }
    let seats = [game.near, game.near.opponent()].map(|stone| seat(game, &seen, stone, context)).into();
    let procedure = game.snapshot.opening.procedure();
    let title = match game.snapshot.event {
        Some(place) => say!(language, "event-place", round = place.round, board = place.board),
        None => say!(language, if game.snapshot.rated { "mode-online" } else { "online-uncounted" }),
    };
    let panel = Panel { seats, choices, ..Panel::new(status, controls, primary) };
    let mut picture = placing.picture();
    guide.draw(&mut picture);
    let report = Control::new(say!(language, "report-title"), Glyph::Block, Intent::Go(OnlineRoute::Report));
    let tools = [vec![report], placing.tools(Intent::Settings.into())].concat();
    let mut screen = BoardScreen { tools, ..placing.screen(&picture, title, panel) };
    if procedure != Procedure::Free {
        screen.subtitle = narration::procedure(language, procedure);
    }
    screen
}

fn progress(game: &OnlineGame, guide: OpeningGuide<'_>, aim: &Aim, placing: &Placing<'_>) -> Status {
    let language = placing.context.language();
    let online = &placing.context.online;
    let objection = aim.shown().and_then(|point| guide.objection(language, point));
    let (detail, tone) = match (objection, guide.instruction(language)) {
        (Some(objection), _) if game.may_move() => (objection, Tone::Warning),
        (_, Some(instruction)) if game.may_move() => (instruction, Tone::Plain),
        _ => placing.guidance(game.may_move()),
    };
    let is_unsent = game.is_sending();
    if !online.connection.is_ready() {
        let headline = say!(language, "link-lost");
        let detail = if is_unsent { "link-move-kept" } else { "link-clock-runs" };
        return Status::new(headline, say!(language, detail), Tone::Warning);
    }
    let headline = match (game.may_move(), is_unsent) {
        (true, _) => "turn-yours",
        (_, true) => "online-sending",
        _ => "online-their-turn",
    };
    let remark = text::online::remark(language, online);
    let is_between_newcomers = game.snapshot.uncounted == Some(Uncounted::Newcomer) && game.ply() < 2;
    let note = text::online::offer(language, game)
        .or(remark)
        .or_else(|| text::online::time_given_back(language, game))
        .or_else(|| guide.last_decision(language))
        .or_else(|| narration::note(language, placing.game))
        .or_else(|| is_between_newcomers.then(|| say!(language, "uncounted-newcomers")));
    Status { note, ..Status::new(say!(language, headline), detail, tone) }
}

fn live_controls(online: &Online, game: &OnlineGame, seen: &SavedGame, language: Language) -> Vec<Control> {
    let control = |label, glyph, command: Command| Control::new(say!(language, label), glyph, command);
    if game.snapshot.draw_offer == Some(game.near.opponent()) {
        return vec![
            control("draw-accept", Glyph::Draw, Act::Draw(DrawStep::Accept).into()),
            control("draw-decline", Glyph::Close, Act::Draw(DrawStep::Decline).into()),
        ];
    }
    let mut controls = Vec::new();
    if seen.game().rule().has_pass() && !seen.contest.is_opening() {
        let may_pass = game.may_play(Move::Pass);
        controls.push(control("table-pass", Glyph::Pass, Intent::Pass.into()).only_if(may_pass));
    }
    let is_fresh = game.snapshot.draw_offer.is_none() && online.offered_at < Some(seen.game().moves().len());
    let may_offer = is_fresh && game.ply() >= 2 && !seen.contest.is_opening() && online.connection.is_ready();
    controls.push(control("draw-offer", Glyph::Draw, Act::Draw(DrawStep::Offer).into()).only_if(may_offer));
    controls.push(control("table-resign", Glyph::Resign, Intent::AskToResign.into()).only_if(!game.resigning));
    controls
}

fn final_controls(online: &Online, game: &OnlineGame, language: Language) -> (Vec<Control>, Control) {
    let control = |label, glyph, command: Command| Control::new(say!(language, label), glyph, command);
    let [own, theirs] = [game.near, game.near.opponent()].map(|stone| game.snapshot.player(stone).rematch);
    let is_ready = online.connection.is_ready();
    let has_asked =
        own == Rematch::Wanted || online.outbox.contains(&Request::Rematch { game: game.snapshot.id, wanted: true });
    let label = if theirs == Rematch::Wanted { "rematch-accept" } else { "table-rematch" };
    let controls = vec![
        control("table-review", Glyph::Review, Intent::Replay.into()).only_if(game.ply() >= 2),
        control("online-new-opponent", Glyph::Online, Act::Seek(game.snapshot.rule).into()).only_if(is_ready),
    ];
    (
        controls,
        control(label, Glyph::Rematch, Act::Rematch.into())
            .only_if(is_ready && !has_asked && theirs != Rematch::Declined),
    )
}

fn seat(game: &OnlineGame, seen: &SavedGame, stone: Stone, context: &Context) -> Seat {
    let language = context.language();
    let player = game.snapshot.player(stone);
    let mut seat = narration::seat(language, seen, seen.game(), stone, None);
    seat.detail = match player.rating_change {
        Some(change) => format!("{} ({change:+})", player.rating.saturating_add(change)),
        None => player.rating.to_string(),
    };
    seat.highlighted = game.on_clock().or(game.snapshot.ending.and_then(|ending| ending.winner)) == Some(stone);
    if let Some(running) = game.on_clock() {
        let whole = game.snapshot.clock.map(|clock| clock.control().initial().as_millis() as u64);
        let left = if running == stone { game.left_ms(context.unix_ms) } else { game.next_turn_ms(stone) };
        let whole = whole.unwrap_or(game.snapshot.turn_ms.into());
        seat.clock = Some(narration::countdown(language, left, whole, running == stone));
    }
    seat
}
