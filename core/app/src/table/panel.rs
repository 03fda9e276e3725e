//! The words and controls around the table's board.

use gomoku_rules::{Foul, Move, Stone};

use super::{Intent, Table};
use crate::context::Context;
use crate::frame::{Control, Glyph, Panel, Seat, Status, Tone};
use crate::saved::{Opponent, Score};
use crate::text::say;
use crate::{Shell, narration};

/// `owner`, throughout, is the colour whose own panel it is, or `None` for one that serves both.
pub(super) struct Panels<'a> {
    pub table: &'a Table,
    pub context: &'a Context,
    pub warning: Option<Foul>,
}

impl Panels<'_> {
    pub fn panel(&self, owner: Option<Stone>) -> Panel {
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
            (self.status(owner, has_turn), self.confirm(has_turn))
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

    fn confirm(&self, has_turn: bool) -> Option<Control> {
        let language = self.context.language();
        let control = match self.table.previewed().filter(|_| has_turn) {
            Some(point) => {
                let label = say!(language, "table-place-at", point = point.to_string());
                Control::new(label, Glyph::Confirm, Intent::Place(point))
            }
            None => Control { label: say!(language, "table-place"), glyph: Glyph::Confirm, command: None },
        };
        (!self.context.settings.one_tap).then_some(control)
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
        let last_move = || narration::last_move(language, game).unwrap_or_default();
        let (detail, tone) = match &self.warning {
            _ if !has_turn => (last_move(), Tone::Waiting),
            Some(foul) => {
                let (point, foul) = (foul.point.to_string(), narration::foul(language, foul.kind));
                (say!(language, "turn-forbidden", point = point, foul = foul), Tone::Warning)
            }
            None => (self.instruction().map_or_else(last_move, |id| say!(language, id)), Tone::Plain),
        };
        Status { headline, detail, note: narration::note(language, game), tone }
    }

    /// How to place a stone, for as long as a newcomer might need telling.
    fn instruction(&self) -> Option<&'static str> {
        let id = match (self.context.shell, self.context.settings.one_tap, self.table.previewed()) {
            (Shell::Terminal, ..) => "turn-how-terminal",
            (Shell::Touch, true, _) => "turn-how-one-tap",
            (Shell::Touch, false, None) => "turn-how-preview",
            (Shell::Touch, false, Some(_)) => "turn-how-confirm",
        };
        (self.table.game().moves().len() < 2).then_some(id)
    }
}
