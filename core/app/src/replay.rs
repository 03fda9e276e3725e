//! Stepping through a saved game.

use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::frame::{BoardScreen, Control, Glyph, Occasion, Panel, Status, Timeline, Tone};
use crate::geometry::Window;
use crate::model::Step;
use crate::picture::Picture;
use crate::question::Question;
use crate::saved::Record;
use crate::table::Table;
use crate::text::{Language, say};
use crate::{BoardKey, GameId, narration};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Intent {
    Show(usize),
    /// Relative, so that quick taps all count.
    Step(isize),
    Resume,
    Delete,
}

#[derive(Debug)]
pub(crate) struct Replay {
    /// `None` while the game is still on the table underneath, which owns its file.
    id: Option<GameId>,
    record: Record,
    plies: usize,
}

impl Replay {
    pub fn from_history(id: GameId, record: Record) -> Self {
        Self { id: Some(id), ..Self::from_table(record) }
    }

    pub fn from_table(record: Record) -> Self {
        Self { id: None, plies: record.game.moves().len(), record }
    }

    fn length(&self) -> usize {
        self.record.game.moves().len()
    }

    pub fn update(&mut self, intent: Intent, context: &mut Context) -> Step {
        match (intent, self.id) {
            (Intent::Show(plies), _) => self.show(plies, context),
            (Intent::Step(by), _) => self.show(self.plies.saturating_add_signed(by), context),
            (Intent::Resume, Some(id)) => return Step::Play(Table::resume(id, self.record.clone())),
            (Intent::Delete, id) => context.question = id.map(Question::Delete),
            (Intent::Resume, None) => {}
        }
        Step::Stay
    }

    pub fn key(&mut self, key: BoardKey, context: &mut Context) {
        let plies = match key {
            BoardKey::Left => self.plies.saturating_sub(1),
            BoardKey::Right | BoardKey::Enter => self.plies + 1,
            BoardKey::Up => 0,
            BoardKey::Down => self.length(),
        };
        self.show(plies, context);
    }

    fn show(&mut self, plies: usize, context: &mut Context) {
        let (before, plies) = (self.plies, plies.min(self.length()));
        if plies == before {
            return;
        }
        self.plies = plies;
        if plies == before + 1 && self.record.game.moves()[before].point().is_some() {
            context.sound(Occasion::Stone);
        }
        let status = self.status(context.language(), &self.record.game.until(plies));
        context.announce(narration::spoken([Some(status.headline), Some(status.detail), status.note]));
    }

    fn status(&self, language: Language, shown: &Game) -> Status {
        narration::ending(language, &self.record, shown).unwrap_or_else(|| Status {
            headline: say!(language, "replay-position", number = self.plies, total = self.length()),
            detail: narration::last_move(language, shown).unwrap_or_else(|| say!(language, "replay-empty-board")),
            note: narration::note(language, shown),
            tone: Tone::Plain,
        })
    }

    pub fn view(&self, context: &Context) -> BoardScreen {
        let (language, record) = (context.language(), &self.record);
        let shown = record.game.until(self.plies);
        let picture =
            Picture { numbered: true, ..Picture::plain(&shown) }.with_forbidden(context.settings.forbidden_marks);
        let control = |id, glyph, intent: Intent| Control::new(say!(language, id), glyph, intent);
        let (has_earlier, has_later) = (self.plies > 0, self.plies < self.length());
        let near = Panel {
            seats: [record.near, record.near.opponent()]
                .map(|stone| narration::seat(language, record, &shown, stone, None))
                .into(),
            status: self.status(language, &shown),
            timeline: Some(Timeline {
                label: say!(language, "replay-position", number = self.plies, total = self.length()),
                position: self.plies as u32,
                stops: (0..=self.length()).map(|plies| Intent::Show(plies).into()).collect(),
            }),
            controls: vec![
                control("replay-first", Glyph::First, Intent::Show(0)).only_if(has_earlier),
                control("replay-previous", Glyph::Previous, Intent::Step(-1)).only_if(has_earlier),
                control("replay-next", Glyph::Next, Intent::Step(1)).only_if(has_later),
                control("replay-last", Glyph::Last, Intent::Show(self.length())).only_if(has_later),
            ],
            primary: None,
        };
        let mut tools = Vec::new();
        if self.id.is_some() {
            tools.push(control("replay-delete", Glyph::Delete, Intent::Delete));
        }
        let primary = (self.id.is_some() && record.game.outcome().is_none())
            .then(|| control("replay-resume", Glyph::Play, Intent::Resume));
        BoardScreen {
            title: narration::date(language, record),
            subtitle: narration::rule(language, record.game.rule()),
            tools,
            diagram: picture.diagram(Window::PLAYING),
            crosshair: None,
            points: picture.points(language, |_| None),
            takes_keys: true,
            near: Panel { primary, ..near },
            far: None,
        }
    }
}
