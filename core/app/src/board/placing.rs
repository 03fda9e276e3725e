//! A board that someone may put a stone on, offline or online.

use gomoku_rules::{Foul, Game, POINTS, Point, Stone};
use once_cell::sync::OnceCell;

use super::{Aim, OpeningGuide, Picture, Window};
use crate::api::frame::{BoardScreen, Control, Crosshair, Glyph, Panel, Role, RowKind, Status, Tone};
use crate::api::{Capability, Command, Route};
use crate::saved::{Change, Switch};
use crate::state::Context;
use crate::text::{advice, narration, say};

/// One screen's command for each point. Every frame has some 200 of these, so each is made only once.
pub(crate) struct PointCommands {
    make: fn(Point) -> Command,
    made: [OnceCell<Command>; POINTS],
}

impl PointCommands {
    pub const fn new(make: fn(Point) -> Command) -> Self {
        Self { make, made: [const { OnceCell::new() }; POINTS] }
    }

    fn get(&self, point: Point) -> Command {
        self.made[point.index()].get_or_init(|| (self.make)(point)).clone()
    }
}

pub(crate) struct Placing<'a> {
    pub game: &'a Game,
    aim: &'a Aim,
    /// Whether someone holding the device may use a point now.
    allows: &'a dyn Fn(Point) -> bool,
    place: &'static PointCommands,
    /// Whether to give forbidden points away.
    pub marks: bool,
    pub context: &'a Context,
}

impl<'a> Placing<'a> {
    pub fn new(
        game: &'a Game,
        aim: &'a Aim,
        allows: &'a dyn Fn(Point) -> bool,
        place: &'static PointCommands,
        context: &'a Context,
    ) -> Self {
        Self { game, aim, allows, place, marks: context.settings.forbidden_marks, context }
    }

    /// The point being aimed at, if a stone can go there now.
    pub fn previewed(&self) -> Option<Point> {
        self.aim.shown().filter(|&point| (self.allows)(point))
    }

    /// The foul that the previewed move would be. Without marks, finding it is the player's job.
    fn warning(&self) -> Option<Foul> {
        let warns = self.marks && self.game.rule().restricts(self.game.to_move());
        self.game.board().foul(self.previewed().filter(|_| warns)?)
    }

    /// The button that places the previewed stone.
    pub fn confirm(&self, has_turn: bool) -> Option<Control> {
        self.confirm_as(has_turn, ["table-place", "table-place-at"])
    }

    /// That button under other labels: one for when there is no point yet, and one that names the point.
    pub fn confirm_as(&self, has_turn: bool, [idle, ready]: [&str; 2]) -> Option<Control> {
        let language = self.context.language();
        let control = match self.previewed().filter(|_| has_turn) {
            Some(point) => {
                Control::new(say!(language, ready, point = point.to_string()), Glyph::Confirm, self.place.get(point))
            }
            None => Control::disabled(say!(language, idle), Glyph::Confirm),
        };
        (!self.context.settings.one_tap).then_some(control.with_role(Role::Confirm).with_id("place"))
    }

    /// What there is to say about the point being aimed at: the answer to a long press, or a warning.
    pub fn remark(&self) -> Option<(String, Tone)> {
        let language = self.context.language();
        let asked = self.aim.asked().map(|point| advice::ruling(language, self.game.board(), point));
        asked.map(|ruling| (ruling.text, if ruling.is_forbidden { Tone::Warning } else { Tone::Plain })).or_else(|| {
            let foul = self.warning()?;
            let point = foul.point.to_string();
            let foul = narration::foul(language, foul.kind);
            Some((say!(language, "turn-forbidden", point = point, foul = foul), Tone::Warning))
        })
    }

    /// The status of a game that goes on. A small phone has room for two lines under the headline, so a warning or a
    /// ruling displaces the note, and the note displaces the last move, which the board shows anyway.
    pub fn status(&self, headline: String, has_turn: bool, guide: OpeningGuide<'_>, note: Option<String>) -> Status {
        let language = self.context.language();
        let OpeningGuide(saved) = guide;
        // In an opening procedure one player puts down stones of both colours.
        let is_past_opening = self.game.moves().len() > saved.contest.opening().stones().len();
        let own = saved.own_colour().filter(|_| is_past_opening);
        let mover = self.game.to_move().opponent();
        let name = match own {
            Some(_) => narration::side(language, saved, mover, own),
            None => narration::colour(language, mover),
        };
        let last_move = || narration::last_move_by(language, self.game, name.clone());
        if !has_turn {
            let detail = note.is_none().then(last_move).flatten().unwrap_or_default();
            return Status { note, ..Status::new(headline, detail, Tone::Waiting) };
        }
        let objection = self.aim.shown().and_then(|point| guide.objection(language, point));
        if let Some((detail, tone)) = objection.map(|text| (text, Tone::Warning)).or_else(|| self.remark()) {
            return Status::new(headline, detail, tone);
        }
        let reminder = || self.instruction().map(|id| say!(language, id)).or_else(last_move);
        let detail = guide.instruction(language).or_else(|| note.is_none().then(reminder).flatten());
        Status { note, ..Status::new(headline, detail.unwrap_or_default(), Tone::Plain) }
    }

    /// How to place a stone, for as long as a newcomer might need telling.
    fn instruction(&self) -> Option<&'static str> {
        let id = match (self.context.can(Capability::Touch), self.context.settings.one_tap, self.previewed()) {
            (false, ..) => "turn-how-terminal",
            _ if self.context.can(Capability::Mouse) => "turn-how-mouse",
            (true, true, _) => "turn-how-one-tap",
            (true, false, None) => "turn-how-preview",
            (true, false, Some(_)) => "turn-how-confirm",
        };
        (self.game.board().stones().nth(1).is_none()).then_some(id)
    }

    /// The game as the player has chosen to see it.
    pub fn picture(&self) -> Picture<'a> {
        let numbered_from = self.context.settings.move_numbers.then_some(0);
        let mut picture = Picture { numbered_from, ..Picture::plain(self.game) }.with_forbidden(self.marks);
        if let Some(point) = self.aim.asked() {
            picture.explain(advice::ruling(self.context.language(), self.game.board(), point));
        } else if let Some(foul) = self.warning() {
            picture.line(RowKind::Foul, &foul.shapes);
        }
        picture
    }

    /// The switch for forbidden marks, where there are any, and the way to the settings.
    pub fn tools(&self) -> Vec<Control> {
        let mut tools = Vec::new();
        if self.game.rule().restricts(Stone::Black) {
            let (label, glyph) =
                if self.marks { ("table-hide-marks", Glyph::MarksOn) } else { ("table-show-marks", Glyph::MarksOff) };
            let change = Change::Switch(Switch::ForbiddenMarks, !self.marks);
            tools.push(Control::new(say!(self.context.language(), label), glyph, change).with_id("marks"));
        }
        tools.push(self.settings_tool());
        tools
    }

    pub fn settings_tool(&self) -> Control {
        Control::new(say!(self.context.language(), "settings-title"), Glyph::Settings, Route::Settings)
    }

    pub fn screen(&self, picture: &Picture<'_>, title: String, near: Panel) -> BoardScreen {
        let command = |point| (self.allows)(point).then(|| self.place.get(point));
        BoardScreen {
            crosshair: self.aim.shown().map(|point| Crosshair {
                spot: Window::PLAYING.spot(point),
                stone: self.previewed().map(|_| self.game.to_move()),
            }),
            takes_keys: !near.status.tone.is_over() && near.choices.is_empty(),
            ..picture.screen_with(self.context.language(), title, near, command)
        }
    }
}
