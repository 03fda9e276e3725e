//! The table's screen.

use gomoku_rules::{Foul, Point, Stone};

use super::{Intent, Table, panel::Panels};
use crate::context::Context;
use crate::frame::{BoardScreen, Control, Crosshair, Glyph, RowKind};
use crate::geometry::Window;
use crate::narration;
use crate::picture::{self, Picture};
use crate::preferences::Change;
use crate::saved::Switch;
use crate::text::say;

impl Table {
    /// The point being aimed at, if a stone can go there now.
    pub(super) fn previewed(&self) -> Option<Point> {
        self.aim.shown().filter(|&point| self.can_play(point.into()))
    }

    /// The foul that the previewed move would be. Without marks, finding it is the player's job.
    fn warning(&self, context: &Context) -> Option<Foul> {
        let warns = context.settings.forbidden_marks && self.game().rule().restricts(self.game().to_move());
        self.game().board().foul(self.previewed().filter(|_| warns)?)
    }

    pub fn view(&self, context: &Context) -> BoardScreen {
        let (language, settings, game) = (context.language(), &context.settings, self.game());
        let picture = Picture { numbered: settings.move_numbers, ..Picture::plain(game) }
            .with_forbidden(settings.forbidden_marks);
        let mut diagram = picture.diagram(Window::PLAYING);
        let warning = self.warning(context);
        if let Some(foul) = &warning {
            diagram.rows.extend(picture::row_marks(Window::PLAYING, RowKind::Foul, &foul.shapes));
        }

        let mut tools = Vec::new();
        if game.rule().restricts(Stone::Black) {
            let on = settings.forbidden_marks;
            let (label, glyph) =
                if on { ("table-hide-marks", Glyph::MarksOn) } else { ("table-show-marks", Glyph::MarksOff) };
            tools.push(Control::new(say!(language, label), glyph, Change::Switch(Switch::ForbiddenMarks, !on)));
        }
        tools.push(Control::new(say!(language, "settings-title"), Glyph::Settings, Intent::Preferences));

        let panels = Panels { table: self, context, warning };
        let (near, far) = if self.is_face_to_face(context) {
            (panels.panel(Some(self.record.near)), Some(panels.panel(Some(self.record.near.opponent()))))
        } else {
            (panels.panel(None), None)
        };
        BoardScreen {
            title: narration::mode(language, &self.record),
            subtitle: narration::rule(language, game.rule()),
            tools,
            diagram,
            crosshair: self.aim.shown().map(|point| Crosshair {
                spot: Window::PLAYING.spot(point),
                stone: self.previewed().map(|_| game.to_move()),
            }),
            points: picture.points(language, |point| self.can_play(point.into()).then(|| Intent::Place(point).into())),
            takes_keys: game.outcome().is_none(),
            near,
            far,
        }
    }
}
