//! The board and the players' panels.

use gomoku_rules::{Move, Point, Procedure, Stone};

use super::{Aside, Intent, Play};
use crate::api::frame::{BoardScreen, Control, Glyph, Panel, Seat, Status, Tone};
use crate::board::{Placing, PointCommands, opening_refusal};
use crate::saved::{Change, Opponent, Score, Switch};
use crate::state::Context;
use crate::text::{Language, advice, narration, online, say};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

impl Play {
    pub(super) fn board(&self, context: &Context) -> BoardScreen {
        let language = context.language();
        let saved = &self.saved;
        let allows = |point: Point| self.can_play(point.into());
        let mut placing = Placing::new(self.game(), &self.aim, &allows, &PLACE, context);
        placing.marks &= !saved.strict;
        let panels = Panels { play: self, context, placing: &placing };
        let (near, far) = if self.is_face_to_face(context) {
            (panels.panel(Some(saved.near)), Some(panels.panel(Some(saved.near.opponent()))))
        } else {
            (panels.panel(None), None)
        };
        let mut picture = placing.picture();
        self.guide().draw(&mut picture);
        self.draw_help(&mut picture);
        if self.names_shapes(context) && picture.rows.is_empty() {
            picture.name_shapes(language);
        }
        let title = match saved.contest.opening().procedure() {
            Procedure::Free => narration::mode(language, saved),
            procedure => narration::procedure(language, procedure),
        };
        let mut tools: Vec<_> = panels.tool().into_iter().chain(placing.tools(Intent::Settings.into())).collect();
        tools.retain(|tool| !saved.strict || matches!(tool.glyph, Glyph::Pause | Glyph::Settings));
        let mut screen = placing.screen(&picture, title, near);
        if context.online.waiting.is_some() {
            screen.subtitle = online::summary(language, &context.online);
        } else if !self.has_fouls() && saved.contest.opening().procedure() == Procedure::Free {
            // The openings' names mean nothing to a casual player.
            screen.subtitle = narration::rule(language, self.game().rule());
        }
        BoardScreen { far, tools, takes_keys: screen.takes_keys && !self.saved.paused, ..screen }
    }

    /// Why the point being aimed at, or the last one tried, is refused.
    fn objection(&self, language: Language) -> Option<String> {
        match (self.aim.shown(), &self.aside) {
            (Some(point), _) => self.guide().objection(language, point),
            (None, Some(Aside::Refused(error))) => opening_refusal(language, error),
            _ => None,
        }
    }

    fn names_shapes(&self, context: &Context) -> bool {
        context.settings.shape_names && !self.saved.strict
    }
}

/// `owner`, throughout, is the colour whose own panel it is, or `None` for one that serves both.
struct Panels<'a> {
    play: &'a Play,
    context: &'a Context,
    placing: &'a Placing<'a>,
}

impl Panels<'_> {
    /// The bar has room for one more: the pause in a game with a clock, and otherwise the names of shapes.
    fn tool(&self) -> Option<Control> {
        let language = self.context.language();
        let is_on = self.context.settings.shape_names;
        let control = if self.play.saved.contest.clock().is_some() {
            self.control("clock-pause", Glyph::Pause, Intent::Pause(true)).only_if(!self.play.saved.paused)
        } else {
            let label = say!(language, if is_on { "table-hide-shapes" } else { "table-show-shapes" });
            Control::new(label, Glyph::Shapes, Change::Switch(Switch::ShapeNames, !is_on))
        };
        self.play.game().outcome().is_none().then_some(control)
    }

    fn panel(&self, owner: Option<Stone>) -> Panel {
        let language = self.context.language();
        let saved = &self.play.saved;
        let stones = owner.map_or_else(|| vec![saved.near, saved.near.opponent()], |owner| vec![owner]);
        let undo = self.control("table-undo", Glyph::Undo, Intent::Undo).only_if(saved.taken_back().is_some());
        let mut panel = match narration::ending(language, saved, saved.game()) {
            Some(status) => self.play.result_panel(status, self.context),
            None => self.playing(owner),
        };
        if !saved.strict {
            panel.controls.insert(0, undo);
        }
        Panel { seats: stones.into_iter().map(|stone| self.seat(stone)).collect(), ..panel }
    }

    fn playing(&self, owner: Option<Stone>) -> Panel {
        let language = self.context.language();
        let play = self.play;
        let saved = &self.play.saved;
        let player = self.player(owner);
        let has_turn = player == saved.contest.decider();
        let mut controls = Vec::new();
        if !saved.contest.is_opening() {
            controls.extend((!saved.strict).then(|| play.help_control(language, has_turn)));
            if saved.game().rule().has_pass() {
                let pass = self.control("table-pass", Glyph::Pass, Intent::Pass(player));
                controls.push(pass.only_if(has_turn && play.can_play(Move::Pass)));
            }
            if play.has_fouls() || saved.contest.opening().procedure() != Procedure::Free {
                let draw = self.control("table-draw", Glyph::Draw, Intent::OfferDraw(player));
                controls.push(draw.only_if(play.can_offer_draw()));
            }
        }
        controls
            .push(self.control("table-resign", Glyph::Resign, Intent::AskToResign(player)).only_if(play.can_resign()));
        if play.saved.paused {
            let status = Status::new(say!(language, "clock-paused"), say!(language, "clock-stopped"), Tone::Waiting);
            return Panel::new(status, controls, Some(self.control("clock-resume", Glyph::Play, Intent::Pause(false))));
        }
        let choices = if has_turn { play.guide().choice_controls(language, Intent::Decide) } else { Vec::new() };
        let primary = self.placing.confirm_as(has_turn, play.guide().confirm_labels()).filter(|_| choices.is_empty());
        Panel { choices, ..Panel::new(self.status(owner, has_turn), controls, primary) }
    }

    /// Who is using a panel: its owner, the computer's opponent, or whoever has the turn.
    fn player(&self, owner: Option<Stone>) -> Stone {
        let saved = &self.play.saved;
        owner.unwrap_or(if saved.opponent == Opponent::Friend { saved.contest.decider() } else { saved.near })
    }

    fn control(&self, label: &str, glyph: Glyph, intent: Intent) -> Control {
        Control::new(say!(self.context.language(), label), glyph, intent)
    }

    fn seat(&self, stone: Stone) -> Seat {
        let saved = &self.play.saved;
        let Score { near, far } = saved.score();
        let keeps_score = saved.opponent == Opponent::Friend || saved.earlier != Score::default();
        let score = keeps_score.then_some(if stone == saved.near { near } else { far });
        let seat = narration::seat(self.context.language(), saved, saved.game(), stone, score);
        let highlighted = if saved.contest.is_opening() { stone == saved.contest.decider() } else { seat.highlighted };
        Seat { highlighted, clock: self.play.countdown(self.context.language(), stone), ..seat }
    }

    fn status(&self, owner: Option<Stone>, has_turn: bool) -> Status {
        let language = self.context.language();
        let play = self.play;
        let saved = &self.play.saved;
        let headline = match (saved.opponent, has_turn) {
            (Opponent::Computer { .. }, false) => say!(language, "turn-computer"),
            (Opponent::Friend, _) if owner == Some(saved.contest.decider()) => say!(language, "turn-yours"),
            // By name, because their colour may be about to change.
            (Opponent::Friend, _) if saved.contest.is_opening() => {
                say!(language, "turn-decides", name = narration::player(language, saved, saved.contest.decider()))
            }
            (Opponent::Friend, _) => narration::to_move(language, saved.contest.decider()),
            _ => say!(language, "turn-yours"),
        };
        let decided = play.guide().last_decision(language);
        let (detail, tone) = match (play.objection(language), play.guide().instruction(language)) {
            (_, Some(_)) if !has_turn => {
                (narration::last_move(language, saved.game()).unwrap_or_default(), Tone::Waiting)
            }
            (Some(objection), _) if has_turn => (objection, Tone::Warning),
            (_, Some(instruction)) => (instruction, Tone::Plain),
            _ => self.placing.guidance(has_turn),
        };
        let aside = match play.aside {
            Some(Aside::DrawOffered) => Some(say!(language, "draw-offered")),
            Some(Aside::DrawDeclined) => Some(say!(language, "draw-declined")),
            _ => play.help_text(language).filter(|_| has_turn),
        };
        let shapes = || play.names_shapes(self.context).then(|| advice::shapes(language, saved.game())).flatten();
        let note = aside.or(decided).or_else(|| narration::note(language, saved.game())).or_else(shapes);
        // The reason for a refusal or a ruling needs the room.
        let is_explaining = has_turn && (play.aim.asked().is_some() || play.objection(language).is_some());
        Status { note: note.filter(|_| !is_explaining), ..Status::new(headline, detail, tone) }
    }
}
