//! An event as one of its players sees it.

use gomoku_events::{BoardRow, Phase, Score, Step, Tables, Venue};
use gomoku_protocol::{Direction, OwnBoard, OwnPart};

use super::super::tables;
use super::directing::Change;
use super::entry_form::SaveEntry;
use super::overview::ROUND_PANE;
use super::papers::Outside;
use super::scene::Scene;
use super::{Overview, boards, standings};
use crate::api::frame::{
    BannerKind, Cell, ColumnKind, Control, DataColumn, DataRow, DataTable, Glyph, Page, PageRow, PageSection, Pane,
    Role,
};
use crate::screens::{ScreenMenu, View};
use crate::text::online::{own_result, player_name};
use crate::text::say;

pub(super) fn view(overview: &Overview, own: &OwnPart, scene: Scene<'_>) -> View {
    let language = scene.language;
    let event = scene.view;
    let mut sections = vec![status(own, scene)];
    if let Some(board) = &own.board {
        sections.push(PageSection::untitled(board_rows(board, scene)).with_id("own board"));
    }
    if !own.has_been_paired && !own.is_listed {
        let mut rows = overview.entry_form.fields(own.number, &own.entry, language);
        let save = Control::new(say!(language, "name-save"), Glyph::Confirm, SaveEntry(own.number));
        rows.push(PageRow::Buttons { controls: vec![save.with_role(Role::Primary)] });
        sections.push(PageSection::titled(say!(language, "event-own-entry"), rows));
    }
    let menu = menu(own, scene);
    let mut page =
        Page { tools: vec![menu.opener(language)], ..Page::new(event.plan.name.clone(), sections, Vec::new()) };
    if event.round == 0 {
        page.subtitle = player_name(language, &own.entry.name);
        page.is_prose = true;
    } else {
        let round = say!(language, "event-round-of", round = event.round, rounds = event.plan.rounds);
        let place = say!(language, "event-own-place", place = own.place.0, players = own.place.1);
        page.subtitle = say!(language, "two-facts", first = round, second = place);
        page.panes = event.tables.as_ref().map(|tables| panes(overview, tables, own, scene)).unwrap_or_default();
    }
    View { menus: vec![menu], ..View::page(page) }
}

fn panes(overview: &Overview, tables: &Tables, own: &OwnPart, scene: Scene<'_>) -> Vec<Pane> {
    let row = |board: &BoardRow| {
        let result = board.result.filter(|_| board.second.is_some());
        boards::row(board, Cell::text(result.map_or("", Score::sign)), scene)
    };
    let rows = boards::table(&tables.boards, "column-result", overview.position, scene, row);
    let title = say!(scene.language, "event-round", round = scene.view.round);
    let standings = standings::pane(overview.position, &tables.standings, &tables.teams, scene);
    vec![
        Pane::new(ROUND_PANE, title, vec![PageSection::untitled(rows).with_id(ROUND_PANE)]),
        Pane { selected: open_board(own).is_none(), ..standings },
    ]
}

fn menu(own: &OwnPart, scene: Scene<'_>) -> ScreenMenu {
    let language = scene.language;
    let mut controls =
        vec![Control::new(say!(language, "event-page-own"), Glyph::Online, Outside::ReadPage(own.number))];
    if own.is_listed {
        controls.push(Control::new(
            say!(language, "event-not-me"),
            Glyph::Account,
            Change::Now(Direction::Follow(None)),
        ));
    } else if !own.is_out && scene.view.phase != Phase::Finished {
        let withdraw = Change::AfterQuestion(Direction::Step(Step::Withdraw { player: own.number, is_out: true }));
        controls
            .push(Control::new(say!(language, "event-withdraw"), Glyph::Resign, withdraw).with_role(Role::Destructive));
    }
    ScreenMenu::new("more", scene.view.plan.name.clone(), controls)
}

/// The player's board, until it has a result.
pub(super) fn open_board(own: &OwnPart) -> Option<&OwnBoard> {
    own.board.as_ref().filter(|board| board.result.is_none())
}

/// What the player has to do or wait for.
pub(super) fn status(own: &OwnPart, scene: Scene<'_>) -> PageSection {
    let event = scene.view;
    let is_online = event.plan.venue == Venue::Online;
    let is_last_round = event.round >= event.plan.rounds.into();
    let (headline, detail, kind) = match open_board(own) {
        _ if event.phase == Phase::Finished => ("event-over", "event-over-detail", BannerKind::Done),
        Some(_) if is_online => ("event-awaiting", "event-awaiting-detail", BannerKind::Busy),
        Some(_) => ("event-go", "event-go-detail", BannerKind::Done),
        None if own.is_out => ("event-out", "ask-withdraw-detail", BannerKind::Problem),
        None if is_last_round => ("event-last-games", "event-last-games-detail", BannerKind::Busy),
        None if is_online => ("event-between", "event-between-online", BannerKind::Busy),
        None => ("event-between", "event-between-boards", BannerKind::Busy),
    };
    let board = open_board(own).map_or(0, |board| board.number);
    let minutes = event.plan.wait_seconds.div_ceil(60);
    let words = |id| say!(scene.language, id, board = board, round = event.round + 1, minutes = minutes);
    PageSection::banner(words(headline), words(detail), kind).with_id("own status")
}

fn board_rows(board: &OwnBoard, scene: Scene<'_>) -> Vec<PageRow> {
    let language = scene.language;
    let Some(opponent) = &board.opponent else {
        return vec![PageRow::Paragraph { text: say!(language, "event-own-bye") }];
    };
    let side = match (scene.has_colours(), board.opens) {
        (true, true) => "event-own-black",
        (true, false) => "event-own-white",
        (false, true) => "event-own-opens",
        (false, false) => "event-own-replies",
    };
    let mut name = player_name(language, &opponent.name);
    if !opponent.team.is_empty() {
        name = say!(language, "two-facts", first = name, second = opponent.team.as_str());
    }
    let result = board.result.map(|score| own_result(score, board.opens));
    let cells = vec![
        Cell::Text {
            text: say!(language, "event-against", name = name),
            detail: say!(language, side, board = board.number),
        },
        Cell::text(result.map(|(word, _)| say!(language, word)).unwrap_or_default()),
    ];
    let table = DataTable {
        label: say!(language, "event-own-board"),
        columns: vec![DataColumn { kind: ColumnKind::Fill, ..tables::untitled() }, tables::untitled()],
        rows: vec![DataRow::new("own board".to_owned(), cells)],
    };
    let absence = result.and_then(|(_, absence)| absence).map(|id| PageRow::Paragraph { text: say!(language, id) });
    [table.into()].into_iter().chain(absence).collect()
}
