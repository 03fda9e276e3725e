//! An event's first page. It is the [`desk`] for an organiser, and their [`own`] page for a player.

use gomoku_events::{Number, PageNumbers, ROWS_ON_A_PAGE, Step};
use gomoku_protocol::Direction;
use serde::{Deserialize, Serialize};

use super::directing::{self, Change};
use super::entry_form::{EntryForm, SaveEntry};
use super::results::ResultField;
use super::scene::Scene;
use super::{EventPage, choosing, desk, own};
use crate::api::{self, Command, EventPosition, EventRoute};
use crate::screens::View;
use crate::state::Update;

pub(super) const PLAYERS_PANE: &str = "players";
pub(super) const ROUND_PANE: &str = "round";
pub(super) const STANDINGS_PANE: &str = "standings";

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Intent {
    Show(EventPosition),
    /// Goes to the earliest board that has no result.
    ShowOpenBoard,
    ShowStandings,
    /// One of the two players of this round's draft who are to change places.
    Pick {
        round: usize,
        player: Number,
    },
    /// Enters what has been typed, for this round.
    EnterTyped {
        round: usize,
    },
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Overview {
    pub(super) position: EventPosition,
    /// The player of the draft who is waiting for another to change places with.
    pub(super) picked: Option<Number>,
    pub(super) result_field: ResultField,
    pub(super) entry_form: EntryForm,
}

impl Overview {
    pub fn new(position: EventPosition) -> Self {
        Self { position, picked: None, result_field: ResultField::default(), entry_form: EntryForm::default() }
    }

    fn show_round(&mut self, round: Option<usize>, page: usize, update: &mut Update<'_>) {
        self.position.round = round;
        self.position.pages.boards = page;
        update.show_pane(ROUND_PANE);
    }

    fn pick(&mut self, round: usize, one: Number, scene: Scene<'_>, update: &mut Update<'_>) {
        match self.picked.take() {
            None => self.picked = Some(one),
            Some(other) if other == one => {}
            Some(other) => {
                let exchange = Direction::Step(Step::Exchange { round, players: [one, other] });
                directing::follow(Change::Now(exchange), scene, update);
            }
        }
    }

    /// It differs from one page of a table to the next.
    fn leaf(&self) -> usize {
        let EventPosition { round, players_page, pages, .. } = self.position;
        let numbers = [round.unwrap_or(0), players_page, pages.boards, pages.standings, pages.teams];
        numbers.into_iter().fold(0, |leaf: usize, number| leaf.wrapping_mul(32).wrapping_add(number))
    }
}

impl EventPage for Overview {
    fn route(&self) -> EventRoute {
        EventRoute::Overview(self.position)
    }

    fn exists(&self, _: Scene<'_>) -> bool {
        true
    }

    fn view(&self, scene: Scene<'_>) -> Option<View> {
        let view = match (scene.event(), &scene.view.own) {
            (Some(event), _) => View::page(desk::page(self, event, scene.summary()?, scene)),
            (None, Some(own)) => own::view(self, own, scene),
            (None, None) => View::page(choosing::page(self.position, scene)),
        };
        Some(View { leaf: self.leaf(), ..view })
    }

    fn press(&mut self, command: &Command, scene: Scene<'_>, update: &mut Update<'_>) {
        if let (Some(SaveEntry(player)), Some(own)) = (command.intent(), &scene.view.own) {
            self.entry_form.save(player, &own.entry, scene, update);
        }
        match command.intent() {
            Some(Intent::Show(position)) => self.position = position,
            Some(Intent::ShowOpenBoard) => {
                if let Some((round, board)) = scene.summary().and_then(|summary| summary.progress.first_open_board) {
                    let present = scene.event().map(desk::present_round);
                    self.show_round(
                        Some(round).filter(|_| Some(round) != present),
                        (board - 1) / ROWS_ON_A_PAGE,
                        update,
                    );
                }
            }
            Some(Intent::ShowStandings) => update.show_pane(STANDINGS_PANE),
            Some(Intent::Pick { round, player }) => self.pick(round, player, scene, update),
            Some(Intent::EnterTyped { round }) => {
                self.result_field.enter(round, scene, update);
                update.show_pane(ROUND_PANE);
            }
            None => {}
        }
    }

    fn typed(&mut self) {
        self.result_field.forget_complaint();
        self.entry_form = EntryForm::default();
    }

    fn directed(&mut self, direction: &Direction, update: &mut Update<'_>) {
        match direction {
            Direction::Pair(_) | Direction::Step(Step::Start { .. }) => {
                self.picked = None;
                self.show_round(None, 0, update);
            }
            // The last result must not take the pane from under the organiser's finger.
            Direction::Step(Step::Result { .. }) => update.show_pane(ROUND_PANE),
            Direction::Follow(_) | Direction::Enter => update.clear_typed(choosing::SEARCH_FIELD),
            _ => {}
        }
    }

    fn keep_up(&mut self, scene: Scene<'_>) {
        if scene.event().is_none_or(|event| event.draft.is_none()) {
            self.picked = None;
        }
    }

    fn pages(&self) -> PageNumbers {
        self.position.pages
    }
}
