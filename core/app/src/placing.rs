//! A board that someone may put a stone on, offline or online.

use gomoku_rules::{Foul, Game, Point, Stone};

use crate::aim::Aim;
use crate::context::Context;
use crate::frame::{BoardScreen, Control, Crosshair, Glyph, Panel, RowKind, Tone};
use crate::geometry::Window;
use crate::picture::{self, Picture};
use crate::preferences::Change;
use crate::saved::Switch;
use crate::text::say;
use crate::{Command, Shell, narration};

pub(crate) struct Placing<'a> {
    pub game: &'a Game,
    pub aim: &'a Aim,
    /// Whether someone holding the device has the move.
    pub is_open: bool,
    pub place: fn(Point) -> Command,
    pub context: &'a Context,
}

impl Placing<'_> {
    fn allows(&self, point: Point) -> bool {
        self.is_open && self.game.check(point.into()).is_ok()
    }

    /// The point being aimed at, if a stone can go there now.
    fn previewed(&self) -> Option<Point> {
        self.aim.shown().filter(|&point| self.allows(point))
    }

    /// The foul that the previewed move would be. Without marks, finding it is the player's job.
    fn warning(&self) -> Option<Foul> {
        let warns = self.context.settings.forbidden_marks && self.game.rule().restricts(self.game.to_move());
        self.game.board().foul(self.previewed().filter(|_| warns)?)
    }

    /// The button that places the previewed stone.
    pub fn confirm(&self, has_turn: bool) -> Option<Control> {
        let language = self.context.language();
        let control = match self.previewed().filter(|_| has_turn) {
            Some(point) => {
                let label = say!(language, "table-place-at", point = point.to_string());
                Control::new(label, Glyph::Confirm, (self.place)(point))
            }
            None => Control { label: say!(language, "table-place"), glyph: Glyph::Confirm, command: None },
        };
        (!self.context.settings.one_tap).then_some(control)
    }

    /// What to tell a player while the game goes on.
    pub fn guidance(&self, has_turn: bool) -> (String, Tone) {
        let language = self.context.language();
        let last_move = || narration::last_move(language, self.game).unwrap_or_default();
        match self.warning() {
            _ if !has_turn => (last_move(), Tone::Waiting),
            Some(foul) => {
                let (point, foul) = (foul.point.to_string(), narration::foul(language, foul.kind));
                (say!(language, "turn-forbidden", point = point, foul = foul), Tone::Warning)
            }
            None => (self.instruction().map_or_else(last_move, |id| say!(language, id)), Tone::Plain),
        }
    }

    /// How to place a stone, for as long as a newcomer might need telling.
    fn instruction(&self) -> Option<&'static str> {
        let id = match (self.context.shell, self.context.settings.one_tap, self.previewed()) {
            (Shell::Terminal, ..) => "turn-how-terminal",
            (Shell::Touch, true, _) => "turn-how-one-tap",
            (Shell::Touch, false, None) => "turn-how-preview",
            (Shell::Touch, false, Some(_)) => "turn-how-confirm",
        };
        (self.game.moves().len() < 2).then_some(id)
    }

    pub fn screen(&self, title: String, near: Panel, settings_command: Command) -> BoardScreen {
        let (language, settings, game) = (self.context.language(), &self.context.settings, self.game);
        let picture = Picture { numbered: settings.move_numbers, ..Picture::plain(game) }
            .with_forbidden(settings.forbidden_marks);
        let mut diagram = picture.diagram(Window::PLAYING);
        if let Some(foul) = self.warning() {
            diagram.rows.extend(picture::row_marks(Window::PLAYING, RowKind::Foul, &foul.shapes));
        }

        let mut tools = Vec::new();
        if game.rule().restricts(Stone::Black) {
            let on = settings.forbidden_marks;
            let (label, glyph) =
                if on { ("table-hide-marks", Glyph::MarksOn) } else { ("table-show-marks", Glyph::MarksOff) };
            tools.push(Control::new(say!(language, label), glyph, Change::Switch(Switch::ForbiddenMarks, !on)));
        }
        tools.push(Control::new(say!(language, "settings-title"), Glyph::Settings, settings_command));
        BoardScreen {
            title,
            subtitle: narration::rule(language, game.rule()),
            tools,
            diagram,
            crosshair: self.aim.shown().map(|point| Crosshair {
                spot: Window::PLAYING.spot(point),
                stone: self.previewed().map(|_| game.to_move()),
            }),
            points: picture.points(language, |point| self.allows(point).then(|| (self.place)(point))),
            takes_keys: near.status.tone != Tone::Finished,
            near,
            far: None,
        }
    }
}
