//! Changing an event from any of its pages, and the questions before what cannot be quietly taken back.

use gomoku_events::{Premise, Score, Step, Venue};
use gomoku_protocol::Direction;
use serde::{Deserialize, Serialize};

use super::scene::Scene;
use crate::api;
use crate::api::frame::Glyph;
use crate::online::{Act, EventAct};
use crate::state::{Order, Question, Update};
use crate::text::say;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Change {
    Now(Direction),
    AfterQuestion(Direction),
    /// The yes to that question, with the state that it was asked about.
    Confirmed(Direction, Option<Premise>),
    /// It is asked about if it undoes anything.
    Result {
        round: usize,
        board: usize,
        /// Nothing, to reopen the board.
        score: Option<Score>,
    },
}

impl api::Intent for Change {}

/// Gives the direction that it has sent, if any.
pub(super) fn follow(change: Change, scene: Scene<'_>, update: &mut Update<'_>) -> Option<Direction> {
    match change {
        Change::Now(direction) => {
            let seen = premise(scene, &direction);
            follow(Change::Confirmed(direction, seen), scene, update)
        }
        Change::AfterQuestion(direction) => {
            update.ask(question(scene, &direction));
            None
        }
        Change::Confirmed(direction, seen) => {
            update.order(Order::Online(Act::Event(EventAct::Direct(scene.view.id, direction.clone(), seen))));
            Some(direction)
        }
        Change::Result { round, board, score } => {
            let before = scene.event()?.board(round, board)?;
            let is_replay = score.is_none() && before.game.is_some();
            if before.result == score && !is_replay {
                return None;
            }
            let step = score.map_or(Step::Reopen { round, board }, |score| Step::Result { round, board, score });
            let undoes_nothing = before.result.is_none() && scene.view.plan.venue == Venue::Boards;
            let direction = Direction::Step(step);
            follow(
                if undoes_nothing { Change::Now(direction) } else { Change::AfterQuestion(direction) },
                scene,
                update,
            )
        }
    }
}

/// How what a direction would change stands in the view.
fn premise(scene: Scene<'_>, direction: &Direction) -> Option<Premise> {
    match (direction, scene.event()) {
        (Direction::Step(step), Some(event)) => event.premise(step),
        (Direction::Step(Step::Describe { .. }), None) => Some(Premise::Entry(scene.view.own.as_ref()?.entry.clone())),
        (Direction::Pair(_), Some(event)) => Some(event.draft_premise()),
        _ => None,
    }
}

/// Like `Ann (1)  1 : 0  Cat (3)`.
pub(super) fn result_line(scene: Scene<'_>, round: usize, board: usize, score: Option<Score>) -> Option<String> {
    let event = scene.event()?;
    let names: Vec<_> = event.board(round, board)?.players().map(|player| scene.name(&event.named(player))).collect();
    Some(names.join(&format!("  {}  ", score.map_or("–", Score::sign))))
}

fn question(scene: Scene<'_>, direction: &Direction) -> Question {
    let language = scene.language;
    let is_online = scene.view.plan.venue == Venue::Online;
    let yes = Change::Confirmed(direction.clone(), premise(scene, direction));
    let ask = |title, detail, label, glyph| Question::new(title, detail, (label, glyph, yes.into()), "wait-cancel");
    match *direction {
        Direction::Step(Step::Start { round }) => {
            let detail = say!(language, if is_online { "ask-start-online" } else { "ask-start-boards" });
            ask(say!(language, "ask-start", round = round), detail, "ask-start-yes", Glyph::Play)
        }
        Direction::Step(Step::Result { round, board, score }) => {
            let before = scene.event().and_then(|event| event.board(round, board));
            let is_in_play = before.is_some_and(|before| before.game.is_some() && before.result.is_none());
            let result = result_line(scene, round, board, Some(score)).unwrap_or_default();
            let detail =
                say!(language, if is_in_play { "ask-end-game-detail" } else { "ask-correct-detail" }, result = result);
            ask(say!(language, "ask-correct", board = board), detail, "ask-correct-yes", Glyph::Edit)
        }
        Direction::Step(Step::Reopen { board, .. }) => {
            let detail = say!(language, if is_online { "ask-reopen-online" } else { "ask-reopen-boards" });
            ask(say!(language, "ask-reopen", board = board), detail, "ask-reopen-yes", Glyph::Edit)
        }
        Direction::NewCode => {
            ask(say!(language, "ask-new-code"), say!(language, "event-new-code-detail"), "ask-new-code-yes", Glyph::Key)
        }
        Direction::Delete => {
            let detail = say!(language, "ask-delete-event-detail");
            ask(say!(language, "ask-delete-event"), detail, "replay-delete", Glyph::Delete)
        }
        _ => {
            ask(say!(language, "ask-withdraw"), say!(language, "ask-withdraw-detail"), "event-withdraw", Glyph::Resign)
        }
    }
}
