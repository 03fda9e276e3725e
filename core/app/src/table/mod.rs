//! A game in progress on this device, against the computer or a friend.

mod view;

use gomoku_engine::Level;
use gomoku_rules::{Game, Move, Outcome, Point, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use crate::aim::Aim;
use crate::context::Context;
use crate::frame::Occasion;
use crate::geometry::Position;
use crate::model::{Route, Step};
use crate::question::Question;
use crate::replay::Replay;
use crate::saved::{Opponent, Record, Score, level_number};
use crate::text::say;
use crate::{BoardKey, Effect, GameId, Search, Shell, TouchPhase, narration};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Intent {
    Place(Point),
    /// Names who passes, so that a double tap does not pass for both.
    Pass(Stone),
    Undo,
    Resign(Stone),
    Rematch,
    TryLevel(#[serde(with = "level_number")] Level),
    Review,
    Preferences,
}

#[derive(Debug)]
pub(crate) struct Table {
    id: GameId,
    record: Record,
    aim: Aim,
    /// The id of the search whose answer is wanted.
    search: Option<u64>,
}

impl Table {
    /// A new game. It is not saved until its first move, so looking at one displaces nothing.
    pub fn new(rule: RuleSet, opponent: Opponent, near: Stone, earlier: Score, context: &mut Context) -> Box<Self> {
        let record = Record { started: context.now(), game: Game::new(rule), opponent, name: None, near, earlier };
        Self::resume(context.new_game_id(), record)
    }

    pub fn resume(id: GameId, record: Record) -> Box<Self> {
        let rest = record.game.moves().iter().rev().find_map(|next| next.point()).unwrap_or(Point::CENTRE);
        Box::new(Self { id, record, aim: Aim::resting_on(rest), search: None })
    }

    /// The table comes on screen.
    pub fn open(&mut self, context: &mut Context) {
        if !self.game().moves().is_empty() && context.progress.current != Some(self.id) {
            context.save_game(self.id, &self.record);
        }
        self.prompt_computer(context);
    }

    /// The player leaves. A result stays under Continue until then, so that a kill cannot hide it.
    pub fn close(context: &mut Context) {
        context.effects.push(Effect::StopSearch);
        if context.current.as_ref().is_some_and(|record| record.game.outcome().is_some()) {
            context.clear_current();
        }
    }

    fn game(&self) -> &Game {
        &self.record.game
    }

    fn is_human_turn(&self) -> bool {
        self.game().outcome().is_none() && self.record.computer_playing(self.game().to_move()).is_none()
    }

    fn can_play(&self, next: Move) -> bool {
        self.is_human_turn() && self.game().check(next).is_ok()
    }

    fn can_undo(&self) -> bool {
        let computer_opened = self.record.computer_playing(Stone::Black).is_some();
        self.has_resigned() || self.game().moves().len() > usize::from(computer_opened)
    }

    fn can_resign(&self) -> bool {
        self.game().outcome().is_none() && !self.game().moves().is_empty()
    }

    fn has_resigned(&self) -> bool {
        matches!(self.game().outcome(), Some(Outcome::Resignation { .. }))
    }

    fn is_face_to_face(&self, context: &Context) -> bool {
        self.record.opponent == Opponent::Friend && context.settings.face_to_face && context.shell == Shell::Touch
    }

    pub fn update(&mut self, intent: Intent, context: &mut Context) -> Step {
        let is_far = |stone| self.is_face_to_face(context) && stone != self.record.near;
        let is_over = self.game().outcome().is_some();
        match intent {
            Intent::Place(point) => {
                self.aim.hide();
                self.play_for_human(point.into(), context);
            }
            Intent::Pass(stone) if stone == self.game().to_move() && self.can_play(Move::Pass) => {
                if self.game().moves().last() == Some(&Move::Pass) {
                    context.question = Some(Question::PassToDraw { flipped: is_far(stone) });
                } else {
                    self.pass(context);
                }
            }
            Intent::Undo if self.can_undo() => self.undo(context),
            Intent::Resign(loser) if self.can_resign() => {
                context.question = Some(Question::Resign { loser, flipped: is_far(loser) });
            }
            Intent::Rematch if is_over => return self.rematch(self.record.opponent, self.record.score(), context),
            Intent::TryLevel(level) if is_over => {
                context.change_settings(|settings| settings.level = level);
                let alternate = matches!(self.record.opponent, Opponent::Computer { alternate: true, .. });
                return self.rematch(Opponent::Computer { level, alternate }, Score::default(), context);
            }
            Intent::Review if is_over => {
                return Step::Push(Route::Replay(Box::new(Replay::from_table(self.record.clone()))));
            }
            Intent::Preferences => return Step::Push(Route::Preferences),
            _ => {}
        }
        Step::Stay
    }

    pub fn touch(&mut self, phase: TouchPhase, at: Option<Position>, context: &mut Context) {
        if self.is_human_turn()
            && let Some(point) = self.aim.follow(phase, at, self.record.game.board(), context)
        {
            self.play_for_human(point.into(), context);
        }
    }

    pub fn key(&mut self, key: BoardKey, context: &mut Context) {
        if self.game().outcome().is_none()
            && let Some(point) = self.aim.key(key)
        {
            self.play_for_human(point.into(), context);
        }
    }

    pub fn pass(&mut self, context: &mut Context) {
        self.aim.hide();
        self.play_for_human(Move::Pass, context);
    }

    pub fn resign(&mut self, loser: Stone, context: &mut Context) {
        if self.record.game.resign(loser).is_ok() {
            self.changed(None, context);
        }
    }

    /// The referee has the last word on the computer's move too.
    pub fn searched(&mut self, id: u64, choice: Move, context: &mut Context) {
        if self.search.take_if(|wanted| *wanted == id).is_some() {
            self.play(choice, context);
        }
    }

    fn play_for_human(&mut self, next: Move, context: &mut Context) {
        if self.can_play(next) {
            context.haptic(Occasion::Stone);
            self.play(next, context);
        }
    }

    fn play(&mut self, next: Move, context: &mut Context) {
        let mut event = None;
        if self.record.game.play(next).is_ok() {
            if next != Move::Pass {
                context.sound(Occasion::Stone);
            }
            event = narration::last_move(context.language(), self.game());
        }
        self.changed(event, context);
    }

    /// Goes back to the last time that it was a person's turn.
    fn undo(&mut self, context: &mut Context) {
        let was_resignation = self.has_resigned();
        self.record.game.undo();
        if !was_resignation && !self.is_human_turn() {
            self.record.game.undo();
        }
        self.aim.hide();
        let event = say!(context.language(), "table-undone", number = self.game().moves().len() + 1);
        self.changed(Some(event), context);
    }

    fn rematch(&self, opponent: Opponent, score: Score, context: &mut Context) -> Step {
        let near = match opponent {
            Opponent::Computer { alternate: false, .. } => self.record.near,
            _ => self.record.near.opponent(),
        };
        Step::Play(Self::new(self.game().rule(), opponent, near, score, context))
    }

    /// Everything that follows any change to the game.
    fn changed(&mut self, event: Option<String>, context: &mut Context) {
        context.save_game(self.id, &self.record);
        let language = context.language();
        let ending = narration::ending(language, &self.record, self.game());
        let (verdict, reason) = ending.map(|status| (status.headline, status.detail)).unzip();
        context.announce(narration::spoken([event, verdict, reason, narration::note(language, self.game())]));
        if let Some(outcome) = self.game().outcome() {
            let human_won = outcome.winner().is_some_and(|winner| self.record.computer_playing(winner).is_none());
            context.finish(human_won);
            self.aim.hide();
        }
        self.prompt_computer(context);
    }

    /// Leaves a search running exactly when it is the computer's turn.
    fn prompt_computer(&mut self, context: &mut Context) {
        if self.search.take().is_some() {
            context.effects.push(Effect::StopSearch);
        }
        if let Some(level) = self.record.computer_playing(self.game().to_move())
            && self.game().outcome().is_none()
        {
            let (id, seed) = (context.random.u64(..), context.random.u64(..));
            self.search = Some(id);
            context.effects.push(Effect::Search(Box::new(Search { id, game: self.game().clone(), level, seed })));
        }
    }
}
