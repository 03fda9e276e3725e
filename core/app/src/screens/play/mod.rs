//! A game in progress on this device, against the computer or a friend.

mod changes;
mod clock;
mod help;
mod result;
mod view;

use std::time::Duration;

use gomoku_engine::Level;
use gomoku_rules::{Contest, Decision, Game, Move, Point, Stone};
use help::Help;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Control, Glyph};
use crate::api::{self, BoardKey, Capability, Command, Finding, GameId, GameRoute, Route, Task};
use crate::board::{Aim, OpeningGuide, Touch};
use crate::saved::{Opponent, SavedGame, WrittenGame};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, Question, Step, Update};
use crate::text::{Language, advice, narration, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Place(Point),
    /// Names who passes, so that a double tap does not pass for both.
    Pass(Stone),
    /// Names how many decisions came before, for the same reason.
    Decide(usize, Decision),
    Undo,
    Hint,
    Pause(bool),
    OfferDraw(Stone),
    AskToResign(Stone),
    Rematch,
    /// To the next step on the path.
    GoOn,
    TryLevel(Level),
    /// Plays this level again, from an even opening.
    StartEven(Level),
    Replay,
    Review,
    // What the answers to questions do.
    PassToDraw,
    AgreeDraw,
    DeclineDraw(Stone),
    Resign(Stone),
}

impl api::Intent for Intent {}

/// Something that holds only until the game next changes.
#[derive(Debug)]
enum Aside {
    Help(Help),
    /// The procedure has refused a point, for this reason.
    Refused(String),
    DrawOffered,
    /// This colour has declined a draw.
    DrawDeclined(Stone),
    /// The computer will not play from this position, which is in one of the player's slow games.
    EngineDeclined,
}

#[derive(Debug)]
pub(crate) struct Play {
    id: GameId,
    saved: SavedGame,
    /// A new game is not saved until something is done in it, so looking at one displaces nothing.
    has_begun: bool,
    /// It began from one of the even openings, which is too slow to work out for every frame.
    began_even: bool,
    aim: Aim,
    aside: Option<Aside>,
    /// Since the game last changed.
    has_offered_draw: bool,
    /// While a clock runs, the time up to which it has been charged.
    charged_until: Option<u64>,
}

impl Screen for Play {
    fn route(&self) -> Route {
        if self.has_begun {
            GameRoute::Playing(self.id.number).into()
        } else {
            GameRoute::Starting(WrittenGame::from(self.saved.clone()).words()).into()
        }
    }

    fn view(&self, context: &Context) -> View {
        self.board_view(context)
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        let language = update.language();
        let is_face_to_face = self.is_face_to_face(update);
        let is_far = |stone| is_face_to_face && stone != self.saved.near;
        let is_over = self.game().outcome().is_some();
        match intent {
            Intent::Place(point) => self.play_by_button(point.into(), update),
            Intent::Pass(stone) if stone == self.game().to_move() && self.can_play(Move::Pass) => {
                match Question::before_pass(language, &self.saved.contest, Intent::PassToDraw) {
                    Some(question) => update.ask(question.flipped(is_far(stone))),
                    None => self.play_by_button(Move::Pass, update),
                }
            }
            Intent::PassToDraw => self.play_by_button(Move::Pass, update),
            Intent::Decide(made, decision)
                if made == self.saved.contest.opening().decisions().len() && self.is_human_turn() =>
            {
                self.decide(decision, update);
            }
            Intent::Undo => self.undo(update),
            Intent::Hint if self.can_help() => self.help(update),
            Intent::Pause(is_paused) if !is_over && self.saved.contest.clock().is_some() => {
                self.saved.paused = is_paused;
                if self.has_begun {
                    self.save(update);
                }
                self.aim.hide();
            }
            Intent::OfferDraw(offerer) if self.can_offer_draw() && self.saved.opponent == Opponent::Friend => {
                update.ask(draw_question(language, offerer).flipped(is_far(offerer.opponent())));
            }
            Intent::OfferDraw(_) if self.can_offer_draw() => {
                self.aside = Some(Aside::DrawOffered);
                self.has_offered_draw = true;
            }
            Intent::AgreeDraw => self.end(Contest::agree_draw, update),
            Intent::DeclineDraw(by) => self.decline_draw(by, update),
            Intent::AskToResign(loser) if self.can_resign() => {
                update
                    .ask(Question::resign(language, &self.saved, loser, Intent::Resign(loser)).flipped(is_far(loser)));
            }
            Intent::Resign(loser) => self.end(|contest| contest.resign(loser), update),
            Intent::Rematch if is_over => self.rematch(update),
            Intent::TryLevel(level) if is_over => self.try_level(level, update),
            Intent::StartEven(level) if is_over => {
                update.go(Step::Swap(Destination::NewGame(update.path_game(level, self.game().rule()))));
            }
            Intent::GoOn if is_over => update.go_on(),
            Intent::Replay if is_over => update.push(Destination::Replay(self.id, self.saved.clone())),
            Intent::Review if is_over => update.push(Destination::ReviewGame(Some(self.id), self.saved.clone())),
            _ => {}
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        if self.is_human_turn()
            && self.guide().choices().is_empty()
            && let Some(point) = self.aim.follow(touch, self.saved.game().board(), update)
        {
            self.play_for_human(point.into(), update);
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        if !self.is_live() {
            return;
        }
        if let Some(point) = self.aim.key(key) {
            self.play_for_human(point.into(), update);
        } else if key == BoardKey::Explain && !self.saved.strict {
            self.aim.ask(self.saved.game(), update);
        }
    }

    /// A result stays under Continue until the player leaves it, so that a kill cannot hide it. One whose rematch
    /// has yet to begin stays longer, because it holds the score.
    fn closed(&mut self, update: &mut Update<'_>) {
        self.stop_clock(update);
        if update.current.as_ref().is_some_and(|saved| saved.game().outcome().is_some() && !saved.rematch_waits) {
            update.order(Order::ClearContinue);
        }
    }

    /// So a move made after the flag has fallen is too late.
    fn before_event(&mut self, update: &mut Update<'_>) {
        self.charge_clock(update);
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        self.keep_time(is_seen, update);
        if !self.saved.contest.is_opening() && !self.saved.strict {
            self.aim.watch(self.saved.game(), update);
        }
    }

    fn task(&self) -> Option<Task> {
        let contest = &self.saved.contest;
        match (self.saved.computer_playing(contest.decider()), &self.aside) {
            _ if !self.is_live() => None,
            (_, Some(Aside::EngineDeclined)) => None,
            (Some(level), _) if contest.is_opening() => Some(Task::Decide(contest.opening().clone(), level)),
            (Some(level), _) => Some(Task::Move(self.game().clone(), level)),
            (_, Some(Aside::Help(Help { hint: None, .. }))) => Some(Task::Hint(self.game().clone())),
            (_, Some(Aside::DrawOffered)) => Some(Task::Draw(self.game().clone(), self.saved.near.opponent())),
            _ => None,
        }
    }

    fn is_task_own_game(&self) -> bool {
        let is_from_empty_board = self.saved.given.is_none() && self.saved.contest.opening().decisions().is_empty();
        is_from_empty_board && self.saved.computer_playing(self.saved.contest.decider()).is_some()
    }

    fn declined(&mut self, _: &mut Update<'_>) {
        self.aside = (!self.is_human_turn()).then_some(Aside::EngineDeclined);
    }

    fn allowance(&self) -> Duration {
        self.saved.contest.clock().map_or(Duration::MAX, |clock| clock.allowance(self.saved.contest.decider()))
    }

    /// The referee has the last word on the computer's move too.
    fn found(&mut self, finding: Finding, update: &mut Update<'_>) {
        match finding {
            Finding::Move(choice) => self.play(choice, false, update),
            Finding::Decide(decision) => self.decide(decision, update),
            Finding::Hint(hint) => self.hinted(hint, update),
            Finding::Draw(true) => self.end(Contest::agree_draw, update),
            Finding::Draw(false) => self.decline_draw(self.saved.near.opponent(), update),
            _ => {}
        }
    }
}

/// Put to the player who has not made the offer.
fn draw_question(language: Language, offerer: Stone) -> Question {
    let title = say!(language, "ask-draw", colour = narration::colour(language, offerer));
    let detail = say!(language, "ask-draw-detail", colour = narration::colour(language, offerer.opponent()));
    let question = Question::new(title, detail, ("draw-accept", Glyph::Draw, Intent::AgreeDraw.into()), "ask-play-on");
    Question { on_decline: Some(Intent::DeclineDraw(offerer.opponent()).into()), ..question }
}

impl Play {
    pub fn new(id: GameId, saved: SavedGame) -> Self {
        let last_stone = saved.game().moves().iter().rev().find_map(|next| next.point());
        Self {
            id,
            began_even: saved.began_even(),
            saved,
            has_begun: false,
            aim: Aim::resting_on(last_stone.unwrap_or(Point::CENTRE)),
            aside: None,
            has_offered_draw: false,
            charged_until: None,
        }
    }

    /// A game that a route has described. It is nothing if that is not one to begin on this device.
    pub fn starting(mut saved: SavedGame, update: &mut Update<'_>) -> Option<Self> {
        let game = saved.game();
        if saved.opponent == Opponent::Online || game.outcome().is_some() {
            return None;
        }
        // Stones that are already on the board cannot be taken back, and bear on whether the game is rated.
        if game.board().stones().next().is_some() || game.to_move() == Stone::White {
            let count = game.moves().len();
            // The computer's answer to an even opening is a move of the game, and is the only one that a route can have.
            let is_answer_last = saved.given.is_some_and(|given| given + 1 == count) && saved.began_even();
            if !(is_answer_last && saved.own_colour() == Some(game.to_move())) {
                saved.given = Some(count);
            }
        }
        Some(Self::new(update.new_id(), saved))
    }

    /// A game that has a file, or the rematch that was waiting to follow it.
    pub fn resume(id: GameId, mut saved: SavedGame, update: &mut Update<'_>) -> Self {
        let is_current = update.progress.current == Some(id);
        if std::mem::take(&mut saved.rematch_waits) && is_current {
            return Self::new(update.new_id(), saved.rematch(update.now()));
        }
        if !is_current && saved.game().outcome().is_none() {
            update.order(Order::Continue(id, saved.clone()));
        }
        Self { has_begun: true, ..Self::new(id, saved) }
    }

    fn undo_control(&self, language: Language) -> Option<Control> {
        let undo = || Control::new(say!(language, "table-undo"), Glyph::Undo, Intent::Undo);
        (!self.saved.strict).then(|| undo().only_if(self.saved.taken_back().is_some()))
    }

    fn draw_declined(&self, language: Language, by: Stone) -> String {
        say!(language, "draw-declined", name = narration::side(language, &self.saved, by, None))
    }

    fn names_shapes(&self, context: &Context) -> bool {
        context.settings.shape_names && !self.saved.strict
    }

    /// The shapes that the board is naming, for those who cannot see them there.
    fn shapes_in_words(&self, context: &Context) -> Option<String> {
        self.names_shapes(context).then(|| advice::shapes(context.language(), self.game())).flatten()
    }

    fn game(&self) -> &Game {
        self.saved.game()
    }

    const fn guide(&self) -> OpeningGuide<'_> {
        OpeningGuide(&self.saved)
    }

    fn has_fouls(&self) -> bool {
        self.game().rule().restricts(Stone::Black)
    }

    fn is_live(&self) -> bool {
        self.game().outcome().is_none() && !self.saved.paused
    }

    fn is_human_turn(&self) -> bool {
        self.is_live() && self.saved.computer_playing(self.saved.contest.decider()).is_none()
    }

    fn can_play(&self, next: Move) -> bool {
        self.is_human_turn() && self.saved.contest.check(next).is_ok()
    }

    fn can_resign(&self) -> bool {
        self.game().outcome().is_none() && !self.game().moves().is_empty()
    }

    /// Against the computer, on the player's own turn and once in each.
    fn can_offer_draw(&self) -> bool {
        self.can_resign() && self.is_human_turn() && !self.saved.contest.is_opening() && !self.has_offered_draw
    }

    fn is_face_to_face(&self, context: &Context) -> bool {
        self.saved.opponent == Opponent::Friend && context.settings.face_to_face && context.can(Capability::UpsideDown)
    }
}
