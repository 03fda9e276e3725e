//! What the controls and fields of an event's pages do.

use gomoku_events::{Board, Entrant, Premise, Step, Venue};
use gomoku_protocol::{Direction, EventView, Link, tidy_entry};

use super::{EventScreen, Intent, Sheet, name, pasting};
use crate::api::frame::{Cue, Glyph};
use crate::online::{Act, EventAct};
use crate::state::{Order, Question, Update};
use crate::text::{Language, say};

/// How what a direction would change stands in the view.
fn premise(view: &EventView, direction: &Direction) -> Option<Premise> {
    match (direction, &view.desk) {
        (Direction::Step(step), Some(desk)) => desk.event.premise(step),
        (Direction::Step(Step::Describe { .. }), None) => Some(Premise::Entry(view.own.as_ref()?.entry.clone())),
        (Direction::Pair(_), Some(desk)) => Some(desk.event.draft_premise()),
        _ => None,
    }
}

impl EventScreen {
    pub(super) fn follow(&mut self, intent: Intent, view: &EventView, update: &mut Update<'_>) {
        let (language, Some(server)) = (update.language(), update.online.server()) else { return };
        match (intent, &view.desk) {
            (Intent::Show(sheet), _) => self.show(sheet),
            (Intent::TurnTo(page), _) => self.page = page,
            (Intent::ShowForfeits(on), _) => self.shows_forfeits = on,
            (Intent::Direct(direction), _) => self.direct(direction, view, update),
            (Intent::Confirm(direction, seen), _) => self.send(direction, seen, update),
            (Intent::Ask(direction), _) => update.ask(question(language, view, direction)),
            (Intent::Pick(one), _) => match self.picked.take() {
                None => self.picked = Some(one),
                Some(other) if other == one => {}
                Some(other) => {
                    let exchange = Step::Exchange { round: view.round + 1, players: [one, other] };
                    self.direct(Direction::Step(exchange), view, update);
                }
            },
            (Intent::Result { round, board, score }, Some(desk)) => {
                let Some(before) = desk.event.board(round, board) else { return };
                let step = score.map_or(Step::Reopen { round, board }, |score| Step::Result { round, board, score });
                let is_replay = score.is_none() && before.game.is_some();
                if before.result == score && !is_replay {
                    return;
                }
                if before.result.is_none() && view.plan.venue == Venue::Boards {
                    self.direct(Direction::Step(step), view, update);
                } else {
                    update.ask(question(language, view, Direction::Step(step)));
                }
            }
            (Intent::ReadPage(player), _) => {
                update.order(Order::Online(Act::Event(EventAct::ReadPage)));
                update.cue(Cue::Browse { url: format!("{server}/event/{}#player={player}", view.address) });
            }
            (Intent::Browse(path), _) => update.cue(Cue::Browse { url: format!("{server}{path}") }),
            (Intent::SharePage, _) => update.cue(Cue::Share { text: format!("{server}/event/{}", view.address) }),
            (Intent::ShareInvitation, Some(desk)) => {
                let (link, code) = (Link { server, code: Some(desk.code) }.for_web(), desk.code.to_string());
                let text = say!(language, "event-invitation", name = view.plan.name.as_str(), code = code, link = link);
                update.cue(Cue::Share { text });
            }
            (Intent::ShowOrganiserCode, _) => update.order(Order::Online(Act::Event(EventAct::ShowCode(self.id)))),
            (Intent::CopyOrganiserCode, _) => {
                if let Some((_, code)) = update.online.events.code {
                    update.cue(Cue::Copy { text: code.to_string() });
                }
            }
            _ => {}
        }
    }

    fn direct(&mut self, direction: Direction, view: &EventView, update: &mut Update<'_>) {
        let seen = premise(view, &direction);
        self.send(direction, seen, update);
    }

    fn send(&mut self, direction: Direction, seen: Option<Premise>, update: &mut Update<'_>) {
        match direction {
            Direction::Pair(round) => self.show(Sheet::Draft(round)),
            Direction::Step(Step::Start { round }) => self.show(Sheet::Round(round)),
            Direction::NewCode => update.order(Order::Online(Act::Event(EventAct::HideCode))),
            _ => {}
        }
        update.order(Order::Online(Act::Event(EventAct::Direct(self.id, direction, seen))));
    }

    /// Gives what is wrong with the text, if anything.
    pub(super) fn take_text(
        &mut self,
        intent: &Intent,
        text: &str,
        view: &EventView,
        update: &mut Update<'_>,
    ) -> Result<(), String> {
        let language = update.language();
        match (intent, &view.desk) {
            (Intent::Add, Some(desk)) if self.sheet == Sheet::Adding => {
                let pasted = pasting::read(language, text, &desk.event)?;
                update.order(Order::Online(Act::Event(EventAct::Add(self.id, pasted.entries))));
                self.show(Sheet::Players);
                self.left_out = pasted.left_out;
            }
            (&(Intent::Name(player) | Intent::Team(player)), desk) => {
                let entrant = desk.as_ref().and_then(|desk| desk.event.entrant(player));
                let known = entrant.map(Entrant::entry);
                let Some(mut entry) = known.or_else(|| Some(view.own.as_ref()?.entry.clone())) else { return Ok(()) };
                text.clone_into(if matches!(intent, Intent::Name(_)) { &mut entry.name } else { &mut entry.team });
                let entry = tidy_entry(&entry).map_err(|bad| pasting::entry_problem(language, bad))?;
                self.direct(Direction::Step(Step::Describe { player, entry }), view, update);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Before something that cannot be quietly taken back.
fn question(language: Language, view: &EventView, direction: Direction) -> Question {
    let plain = |title, detail| [title, detail].map(|id| say!(language, id));
    let ([title, detail], yes, glyph) = match (&direction, &view.desk) {
        (&Direction::Step(Step::Start { round }), _) => {
            let detail = if view.plan.venue == Venue::Online { "ask-start-online" } else { "ask-start-boards" };
            ([say!(language, "ask-start", round = round), say!(language, detail)], "ask-start-yes", Glyph::Play)
        }
        (&Direction::Step(Step::Result { round, board, score }), Some(desk)) => {
            let pairing = desk.event.board(round, board);
            let names: Vec<_> =
                pairing.into_iter().flat_map(Board::players).map(|it| name(language, &desk.event, it)).collect();
            let result = names.join(&format!("  {}  ", score.sign()));
            let is_in_play = pairing.is_some_and(|it| it.game.is_some() && it.result.is_none());
            let detail = if is_in_play { "ask-end-game-detail" } else { "ask-correct-detail" };
            let words = [say!(language, "ask-correct", board = board), say!(language, detail, result = result)];
            (words, "ask-correct-yes", Glyph::Edit)
        }
        (&Direction::Step(Step::Reopen { board, .. }), _) => {
            let detail = if view.plan.venue == Venue::Online { "ask-reopen-online" } else { "ask-reopen-boards" };
            ([say!(language, "ask-reopen", board = board), say!(language, detail)], "ask-reopen-yes", Glyph::Edit)
        }
        (Direction::NewCode, _) => (plain("ask-new-code", "event-new-code-detail"), "ask-new-code-yes", Glyph::Key),
        (Direction::Delete, _) => {
            (plain("ask-delete-event", "ask-delete-event-detail"), "replay-delete", Glyph::Delete)
        }
        _ => (plain("ask-withdraw", "ask-withdraw-detail"), "event-withdraw", Glyph::Resign),
    };
    let seen = premise(view, &direction);
    Question::new(title, detail, (yes, glyph, Intent::Confirm(direction, seen).into()), "wait-cancel")
}
