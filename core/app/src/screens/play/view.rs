//! The board and the players' panels.

use gomoku_rules::{Move, Point, Procedure, Stone};

use super::{Aside, Intent, Play};
use crate::api::Capability;
use crate::api::frame::{BoardScreen, Control, Glyph, Panel, Role, Seat, Status, Tone};
use crate::board::{Picture, Placing, PointCommands};
use crate::saved::{Change, Opponent, Score, Switch};
use crate::screens::{ScreenMenu, View, parts};
use crate::state::Context;
use crate::text::{narration, online, say};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

impl Play {
    pub(super) fn board_view(&self, context: &Context) -> View {
        let language = context.language();
        let allows = |point: Point| self.can_play(point.into());
        let mut placing = Placing::new(self.game(), &self.aim, &allows, &PLACE, context);
        placing.marks &= !self.saved.strict;
        let title = match self.saved.contest.opening().procedure() {
            Procedure::Free => narration::mode(language, &self.saved),
            procedure => narration::procedure(language, procedure),
        };
        let mut menus = Vec::new();
        let mut panel = |owner| {
            let (panel, menu) = PanelView { play: self, context, placing: &placing, owner }.with_menu(&title);
            menus.extend(menu);
            panel
        };
        let is_face_to_face = self.is_face_to_face(context);
        let near = panel(is_face_to_face.then_some(self.saved.near));
        let far = is_face_to_face.then(|| panel(Some(self.saved.near.opponent())));
        let screen = placing.screen(&self.picture(&placing), title, near);
        let board = BoardScreen {
            subtitle: self.subtitle(context),
            tools: self.tools(&placing),
            takes_keys: screen.takes_keys && !self.saved.paused,
            far,
            ..screen
        };
        let can_explain = board.takes_keys && self.has_fouls() && !self.saved.strict;
        let view = View { menus, ..View::board(board) };
        if can_explain { View { key_help: "keys-fouls", ..view } } else { view }
    }

    fn picture<'a>(&self, placing: &Placing<'a>) -> Picture<'a> {
        let mut picture = placing.picture();
        self.guide().draw(&mut picture);
        self.draw_help(&mut picture);
        if self.names_shapes(placing.context) && picture.rows.is_empty() {
            picture.name_shapes(placing.context.language());
        }
        picture
    }

    fn subtitle(&self, context: &Context) -> String {
        let language = context.language();
        if context.online.waiting.is_some() {
            online::summary(language, &context.online)
        } else if self.is_casual() || self.began_even {
            // The openings' names mean nothing to a casual player, or to one who did not choose theirs.
            narration::rule(language, self.game().rule())
        } else {
            narration::rule_and_opening(language, self.game())
        }
    }

    /// The first is the pause in a game with a clock, and otherwise the switch for the names of shapes.
    fn tools(&self, placing: &Placing<'_>) -> Vec<Control> {
        let language = placing.context.language();
        let mut tools = Vec::new();
        if self.game().outcome().is_none() {
            if self.saved.contest.clock().is_some() {
                let pause = Control::new(say!(language, "clock-pause"), Glyph::Pause, Intent::Pause(true));
                tools.push(pause.only_if(!self.saved.paused));
            } else if !self.saved.strict {
                let is_on = placing.context.settings.shape_names;
                let label = say!(language, if is_on { "table-hide-shapes" } else { "table-show-shapes" });
                tools.push(Control::new(label, Glyph::Shapes, Change::Switch(Switch::ShapeNames, !is_on)));
            }
        }
        if self.saved.strict {
            tools.push(placing.settings_tool());
        } else {
            tools.extend(placing.tools());
        }
        tools
    }

    fn is_casual(&self) -> bool {
        !self.has_fouls() && self.saved.contest.opening().procedure() == Procedure::Free
    }
}

/// One panel of a game.
struct PanelView<'a> {
    play: &'a Play,
    context: &'a Context,
    placing: &'a Placing<'a>,
    /// The colour whose own panel it is, face to face. Otherwise one panel serves both players.
    owner: Option<Stone>,
}

impl PanelView<'_> {
    fn with_menu(&self, title: &str) -> (Panel, Option<ScreenMenu>) {
        let language = self.context.language();
        let saved = &self.play.saved;
        let result = narration::ending_for(language, saved, saved.game(), self.owner.or(saved.own_colour()));
        let is_far = self.owner == Some(saved.near.opponent());
        // A result's menu has another id, so that one which is open as the game ends is closed.
        let menu_id = match (is_far, result.is_some()) {
            (false, false) => "near menu",
            (true, false) => "far menu",
            (false, true) => "near result menu",
            (true, true) => "far result menu",
        };
        let mut panel = match result {
            Some(status) => self.play.result_panel(status, self.context),
            None => self.playing(),
        };
        let stones = self.owner.map_or_else(|| vec![saved.near, saved.near.opponent()], |owner| vec![owner]);
        panel.seats = stones.into_iter().map(|stone| self.seat(stone)).collect();
        let menu = parts::overflow_menu(language, &mut panel, menu_id, title);
        (panel, menu.map(|menu| ScreenMenu { flipped: is_far, ..menu }))
    }

    /// Who is using the panel: its owner, the computer's opponent, or whoever has the turn.
    fn player(&self) -> Stone {
        let saved = &self.play.saved;
        self.owner.or(saved.own_colour()).unwrap_or(saved.contest.decider())
    }

    fn has_turn(&self) -> bool {
        self.player() == self.play.saved.contest.decider()
    }

    fn control(&self, label: &str, glyph: Glyph, intent: Intent) -> Control {
        Control::new(say!(self.context.language(), label), glyph, intent)
    }

    fn playing(&self) -> Panel {
        let language = self.context.language();
        if self.play.saved.paused {
            let status = Status::new(say!(language, "clock-paused"), say!(language, "clock-stopped"), Tone::Waiting);
            let resume = self.control("clock-resume", Glyph::Play, Intent::Pause(false));
            return Panel::new(status, self.controls(), Some(resume));
        }
        let guide = self.play.guide();
        let choices = if self.has_turn() { guide.choice_controls(language, Intent::Decide) } else { Vec::new() };
        let primary = self.placing.confirm_as(self.has_turn(), guide.confirm_labels()).filter(|_| choices.is_empty());
        Panel { choices, ..Panel::new(self.status(), self.controls(), primary) }
    }

    /// The most used come first, since the last may have to go in a menu.
    fn controls(&self) -> Vec<Control> {
        let language = self.context.language();
        let play = self.play;
        let mut controls = Vec::from_iter(play.undo_control(language));
        if !play.saved.contest.is_opening() {
            if !play.saved.strict {
                controls.push(play.help_control(language, self.has_turn()));
            }
            if play.game().rule().has_pass() {
                let pass = self.control("table-pass", Glyph::Pass, Intent::Pass(self.player()));
                controls.push(pass.only_if(self.has_turn() && play.can_play(Move::Pass)));
            }
            if !play.is_casual() {
                let draw = self.control("table-draw", Glyph::Draw, Intent::OfferDraw(self.player()));
                controls.push(draw.only_if(play.can_offer_draw()));
            }
        }
        let resign = self.control("table-resign", Glyph::Resign, Intent::AskToResign(self.player()));
        controls.push(resign.with_role(Role::Destructive).only_if(play.can_resign()));
        controls
    }

    fn seat(&self, stone: Stone) -> Seat {
        let saved = &self.play.saved;
        let Score { near, far } = saved.score();
        let keeps_score = saved.earlier != Score::default() || saved.opponent == Opponent::Friend && near + far > 0;
        let score = keeps_score.then_some(if stone == saved.near { near } else { far });
        let seat = narration::seat(self.context.language(), saved, saved.game(), stone, score);
        let highlighted = if saved.contest.is_opening() { stone == saved.contest.decider() } else { seat.highlighted };
        Seat { highlighted, clock: self.play.countdown(self.context.language(), stone), ..seat }
    }

    fn status(&self) -> Status {
        match &self.play.aside {
            Some(Aside::Refused(reason)) if self.has_turn() && self.play.aim.shown().is_none() => {
                Status::new(self.headline(), reason.clone(), Tone::Warning)
            }
            Some(Aside::EngineDeclined) => {
                let language = self.context.language();
                Status::new(
                    say!(language, "slow-computer-waits"),
                    say!(language, "slow-computer-waits-detail"),
                    Tone::Warning,
                )
            }
            _ => self.placing.status(self.headline(), self.has_turn(), self.play.guide(), self.note()),
        }
    }

    fn headline(&self) -> String {
        let language = self.context.language();
        let saved = &self.play.saved;
        let decider = saved.contest.decider();
        match self.owner.or(saved.own_colour()) {
            Some(own) if own == decider => say!(language, "turn-yours"),
            _ if saved.opponent != Opponent::Friend => say!(language, "turn-computer"),
            // By name, because their colour may be about to change.
            _ if saved.contest.is_opening() => {
                say!(language, "turn-decides", name = narration::player(language, saved, decider))
            }
            _ => narration::to_move(language, decider),
        }
    }

    fn note(&self) -> Option<String> {
        let language = self.context.language();
        let play = self.play;
        let aside = match play.aside {
            Some(Aside::DrawOffered) => Some(say!(language, "draw-offered")),
            Some(Aside::DrawDeclined(by)) => Some(play.draw_declined(language, by)),
            _ => play.help_note(language).filter(|_| self.has_turn()),
        };
        // A terminal has no room on its board for the names of shapes.
        let shapes = || play.shapes_in_words(self.context).filter(|_| !self.context.can(Capability::Touch));
        aside
            .or_else(|| play.guide().last_decision(language))
            .or_else(|| narration::note(language, play.game()))
            .or_else(|| (!play.has_begun && play.began_even).then(|| say!(language, "note-even-start")))
            .or_else(shapes)
    }
}
