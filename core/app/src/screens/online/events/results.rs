//! A round that has started, whose results are tapped or typed in.

use gomoku_events::{BadResult, Board, BoardRow, Event, Score, TypedResult};

use super::directing::{self, Change};
use super::overview::Intent;
use super::scene::Scene;
use super::{Overview, boards};
use crate::api::EventRoute;
use crate::api::frame::{Alternative, Cell, Control, DataRow, Field, FieldKind, Glyph, PageSection};
use crate::state::Update;
use crate::text::say;

const FIELD: &str = "board_and_result";

/// The results of a game that was played, each with its label and the keys that pick it.
const PLAYED: [(Score, &str, &str); 3] =
    [(Score::FirstWon, "1–0", "1１"), (Score::Drawn, "½", "5５=＝½dD"), (Score::SecondWon, "0–1", "0０")];

/// What came of the last result that was typed.
#[derive(Debug, Default)]
pub(super) struct ResultField {
    complaint: Option<String>,
    /// Its round and its board.
    entered: Option<(usize, usize)>,
}

impl ResultField {
    pub fn forget_complaint(&mut self) {
        self.complaint = None;
    }

    /// Text that is refused stays in the field, to be corrected.
    pub fn enter(&mut self, round: usize, scene: Scene<'_>, update: &mut Update<'_>) {
        match read(round, scene) {
            Ok(TypedResult { board, score }) => {
                *self = Self { complaint: None, entered: Some((round, board)) };
                update.clear_typed(FIELD);
                if directing::follow(Change::Result { round, board, score }, scene, update).is_some() {
                    update.announce(directing::result_line(scene, round, board, score).unwrap_or_default());
                }
            }
            Err(complaint) => {
                update.announce(complaint.clone());
                self.complaint = Some(complaint);
            }
        }
    }

    /// Its remark reads the last result back with the players' names, to be checked against the slip.
    fn field(&self, round: usize, event: &Event, scene: Scene<'_>) -> Field {
        let language = scene.language;
        let read_back = self.entered.filter(|&(entered_in, _)| entered_in == round).and_then(|(_, board)| {
            let result = directing::result_line(scene, round, board, event.board(round, board)?.result)?;
            Some(say!(language, "result-entered", board = board, result = result))
        });
        let field = Field {
            remark: read_back.or_else(|| Some(say!(language, "result-field-how"))),
            ..Field::new(FIELD, say!(language, "result-field"), String::new(), FieldKind::Address)
        };
        let button = Control::new(say!(language, "result-enter"), Glyph::Confirm, Intent::EnterTyped { round });
        field.with_button(button).with_complaint(self.complaint.clone())
    }
}

/// What has been typed, if it is a result for one of the round's games, and otherwise the complaint.
fn read(round: usize, scene: Scene<'_>) -> Result<TypedResult, String> {
    let language = scene.language;
    let text = scene.context.typed(FIELD).unwrap_or_default();
    let typed = TypedResult::read(text, scene.has_colours()).map_err(|bad| match bad {
        BadResult::NoBoard => say!(language, "result-needs-board"),
        BadResult::NoScore(board) | BadResult::UnknownScore(board) => {
            say!(language, "result-needs-score", board = board)
        }
    })?;
    match scene.event().and_then(|event| event.board(round, typed.board)) {
        Some(Board { second: Some(_), .. }) => Ok(typed),
        Some(_) => Err(say!(language, "result-is-bye", board = typed.board)),
        None => Err(say!(language, "result-no-such-board", round = round, board = typed.board)),
    }
}

pub(super) fn sections(
    overview: &Overview,
    event: &Event,
    round: usize,
    boards: &[Board],
    scene: Scene<'_>,
) -> Vec<PageSection> {
    let page = event.boards_page(boards, overview.position.pages.boards, None);
    let mut rows = vec![overview.result_field.field(round, event, scene).into()];
    rows.extend(boards::table(&page, "column-result", overview.position, scene, |board| {
        row(event, round, board, scene)
    }));
    vec![PageSection::untitled(rows).with_id("results")]
}

fn row(event: &Event, round: usize, board: &BoardRow, scene: Scene<'_>) -> DataRow {
    let language = scene.language;
    let Some(second) = &board.second else {
        let mut row = boards::row(board, Cell::text(""), scene);
        row.cells.push(Cell::text(""));
        return row;
    };
    let way_to_board = scene.way_to(EventRoute::Board { round, board: board.number });
    let alternative = |(score, label, keys): (Score, &str, &str)| {
        let enter = Change::Result { round, board: board.number, score: Some(score) };
        let spoken = match score {
            Score::FirstWon => scene.name(&board.first),
            Score::SecondWon => scene.name(second),
            _ => say!(language, "result-drawn"),
        };
        let alternative = Alternative::new(label.to_owned(), board.result == Some(score), enter);
        Alternative { keys: keys.to_owned(), ..alternative.explained(spoken) }
    };
    let mut alternatives: Vec<_> = PLAYED.map(alternative).into();
    if let Some(forfeit) = board.result.filter(|score| score.is_forfeit()) {
        let alternative = Alternative::new(forfeit.sign().replace(' ', ""), true, way_to_board.clone());
        alternatives.push(alternative.explained(say!(language, "result-forfeit")));
    }
    let mut row = boards::row(board, Cell::Choices { alternatives }, scene);
    let (glyph, spoken) = news(event, round, board.number, scene).unwrap_or((Glyph::More, "result-more"));
    row.cells.push(Cell::Sign { glyph, spoken: say!(language, spoken) });
    DataRow { command: Some(way_to_board), ..row }
}

/// The most pressing thing to know of a board besides its result, as a picture and the id of a message.
pub(super) fn news(event: &Event, round: usize, board: usize, scene: Scene<'_>) -> Option<(Glyph, &'static str)> {
    let online = &scene.context.online;
    let pairing = event.board(round, board)?;
    if online.was_overtaken(scene.view.id, round, board) {
        Some((Glyph::Report, "result-not-saved"))
    } else if online.is_sending_result(scene.view.id, round, board) {
        Some((Glyph::History, "online-sending"))
    } else if pairing.game.is_some() && pairing.result.is_none() {
        Some((Glyph::Play, "result-playing"))
    } else {
        let is_corrected = event.corrections.iter().any(|each| each.round == round && each.board == board);
        is_corrected.then_some((Glyph::Edit, "result-corrected"))
    }
}
