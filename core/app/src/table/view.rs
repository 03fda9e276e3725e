//! The table's screen.

use gomoku_rules::{Move, Stone};

use super::{Intent, Table};
use crate::context::Context;
use crate::frame::{BoardScreen, Control, Glyph, Panel, Seat, Status};
use crate::narration;
use crate::placing::Placing;
use crate::saved::{Opponent, Score};
use crate::text::say;

impl Table {
    pub fn view(&self, context: &Context) -> BoardScreen {
        let place = |point| Intent::Place(point).into();
        let placing = Placing { game: self.game(), aim: &self.aim, is_open: self.is_human_turn(), place, context };
        let panels = Panels { table: self, context, placing: &placing };
        let (near, far) = if self.is_face_to_face(context) {
            (panels.panel(Some(self.record.near)), Some(panels.panel(Some(self.record.near.opponent()))))
        } else {
            (panels.panel(None), None)
        };
        let title = narration::mode(context.language(), &self.record);
        BoardScreen { far, ..placing.screen(title, near, Intent::Preferences.into()) }
    }
}

/// `owner`, throughout, is the colour whose own panel it is, or `None` for one that serves both.
struct Panels<'a> {
    table: &'a Table,
    context: &'a Context,
    placing: &'a Placing<'a>,
}

impl Panels<'_> {
    fn panel(&self, owner: Option<Stone>) -> Panel {
        let (language, record) = (self.context.language(), &self.table.record);
        let stones = owner.map_or_else(|| vec![record.near, record.near.opponent()], |owner| vec![owner]);
        let seats = stones.into_iter().map(|stone| self.seat(stone)).collect();
        let undo = self.control("table-undo", Glyph::Undo, Intent::Undo).only_if(self.table.can_undo());
        let mut controls = vec![undo];
        let (status, primary) = if let Some(mut status) = narration::ending(language, record, &record.game) {
            controls.push(self.control("table-review", Glyph::Review, Intent::Review));
            if let Some((control, note)) = self.suggestion() {
                controls.push(control);
                status.note.get_or_insert(note);
            }
            (status, Some(self.control("table-rematch", Glyph::Rematch, Intent::Rematch)))
        } else {
            let player = self.player(owner);
            let has_turn = player == record.game.to_move();
            if record.game.rule().has_pass() {
                let pass = self.control("table-pass", Glyph::Pass, Intent::Pass(player));
                controls.push(pass.only_if(has_turn && self.table.can_play(Move::Pass)));
            }
            controls.push(
                self.control("table-resign", Glyph::Resign, Intent::Resign(player)).only_if(self.table.can_resign()),
            );
            (self.status(owner, has_turn), self.placing.confirm(has_turn))
        };
        Panel { seats, status, timeline: None, controls, primary }
    }

    /// Who is using a panel: its owner, the computer's opponent, or whoever has the turn.
    fn player(&self, owner: Option<Stone>) -> Stone {
        let record = &self.table.record;
        owner.unwrap_or(if record.opponent == Opponent::Friend { record.game.to_move() } else { record.near })
    }

    fn control(&self, label: &str, glyph: Glyph, intent: Intent) -> Control {
        Control::new(say!(self.context.language(), label), glyph, intent)
    }

    fn seat(&self, stone: Stone) -> Seat {
        let record = &self.table.record;
        let Score { near, far } = record.score();
        let keeps_score = record.opponent == Opponent::Friend || record.earlier != Score::default();
        let score = keeps_score.then_some(if stone == record.near { near } else { far });
        narration::seat(self.context.language(), record, &record.game, stone, score)
    }

    fn suggestion(&self) -> Option<(Control, String)> {
        let (language, record) = (self.context.language(), &self.table.record);
        let level = self.context.progress.suggestion_after(self.table.id)?;
        let is_up = Some(level) > record.computer_playing(record.near.opponent());
        let (glyph, note) =
            if is_up { (Glyph::LevelUp, "note-level-up") } else { (Glyph::LevelDown, "note-level-down") };
        let control = Control::new(narration::level(language, level), glyph, Intent::TryLevel(level));
        Some((control, say!(language, note, number = level.number())))
    }

    fn status(&self, owner: Option<Stone>, has_turn: bool) -> Status {
        let (language, record) = (self.context.language(), &self.table.record);
        let game = &record.game;
        let headline = match (record.opponent, has_turn) {
            (Opponent::Computer { .. }, false) => say!(language, "turn-computer"),
            (Opponent::Friend, _) if owner != Some(game.to_move()) => {
                say!(language, "turn-colour", colour = narration::colour(language, game.to_move()))
            }
            _ => say!(language, "turn-yours"),
        };
        let (detail, tone) = self.placing.guidance(has_turn);
        Status { headline, detail, note: narration::note(language, game), tone }
    }
}
