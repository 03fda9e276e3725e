//! An organiser's desk: the players, the round and the standings, with the event's next step always in view.

use gomoku_events::{Entrant, Event, Number, Phase, Step, TablePage, Venue};
use gomoku_protocol::Direction;

use super::super::tables;
use super::directing::Change;
use super::overview::{Intent, PLAYERS_PANE, ROUND_PANE};
use super::scene::Scene;
use super::{Overview, draft, own, papers, results, standings};
use crate::api::frame::{
    Alternative, BannerKind, Card, Cell, Control, DataRow, DataTable, Glyph, Page, PageRow, PageSection, Pane, Picker,
    Priority, Role,
};
use crate::api::{Command, EventPosition, EventRoute};
use crate::online::Summary;
use crate::text::online::player_name;
use crate::text::say;

/// The round is the widest pane, so that each of its boards takes one line on a laptop.
const ROUND_WEIGHT: u32 = 5;
const SIDE_WEIGHT: u32 = 3;

pub(super) fn page(overview: &Overview, event: &Event, summary: &Summary, scene: Scene<'_>) -> Page {
    let language = scene.language;
    let position = overview.position;
    let has_round = !event.rounds.is_empty() || event.draft.is_some();
    let is_finished = summary.progress.phase == Phase::Finished;
    let standings = event.standings_page(&summary.standings, position.pages.standings, scene.own_number());
    let teams = TablePage::of(&summary.teams, position.pages.teams, None, |_, team| team.clone());
    let panes = vec![
        Pane { weight: SIDE_WEIGHT, ..players_pane(position, event, summary, scene) },
        Pane {
            weight: ROUND_WEIGHT,
            selected: has_round && !is_finished,
            ..round_pane(overview, event, summary, scene)
        },
        Pane { weight: SIDE_WEIGHT, selected: is_finished, ..standings::pane(position, &standings, &teams, scene) },
    ];
    let tool = |label, glyph, route| Control::new(say!(language, label), glyph, scene.way_to(route));
    Page {
        subtitle: subtitle(event, summary, scene),
        tools: vec![
            tool("event-papers", Glyph::Share, EventRoute::Papers),
            tool("event-manage", Glyph::Settings, EventRoute::Settings),
        ],
        panes,
        ..Page::new(event.plan.name.clone(), notices(scene), next_steps(event, summary, scene))
    }
}

/// The draft's round if there is a draft, and otherwise the latest.
pub(super) fn present_round(event: &Event) -> usize {
    (event.rounds.len() + usize::from(event.draft.is_some())).max(1)
}

fn subtitle(event: &Event, summary: &Summary, scene: Scene<'_>) -> String {
    let language = scene.language;
    let players = say!(language, "event-player-count", count = summary.progress.active_players);
    let stage = match summary.progress.phase {
        Phase::Pairing if event.rounds.is_empty() => return players,
        Phase::Drafted => say!(language, "event-draft", round = present_round(event)),
        Phase::Finished => say!(language, "event-over"),
        Phase::Pairing | Phase::Playing => {
            say!(language, "event-round-of", round = event.rounds.len(), rounds = event.plan.rounds)
        }
    };
    say!(language, "two-facts", first = stage, second = players)
}

/// Only what cannot wait goes above the panes: the page closing, and the organiser's own game.
fn notices(scene: Scene<'_>) -> Vec<PageSection> {
    let own_game =
        scene.view.own.as_ref().filter(|part| own::open_board(part).is_some()).map(|part| own::status(part, scene));
    papers::closing_warning(scene).into_iter().chain(own_game).collect()
}

/// The last of them is the one thing that moves the event on.
fn next_steps(event: &Event, summary: &Summary, scene: Scene<'_>) -> Vec<Control> {
    let progress = &summary.progress;
    let round = event.rounds.len() + 1;
    let is_settled = !scene.context.online.is_awaiting_change(scene.view.id);
    let has_enough_players = progress.active_players >= 2;
    let control = |label, glyph, command: Command| {
        Control::new(say!(scene.language, label, round = round, count = progress.open_boards), glyph, command)
    };
    let main = |label, glyph, command| control(label, glyph, command).with_role(Role::Primary).with_id("next step");
    let pair = || Command::from(Change::Now(Direction::Pair(round)));
    match progress.phase {
        Phase::Pairing if !has_enough_players && can_add_players(event, summary) => {
            vec![main("event-add", Glyph::Add, scene.way_to(EventRoute::Pasting)).only_if(is_settled)]
        }
        Phase::Pairing => vec![main("event-pair", Glyph::Swap, pair()).only_if(has_enough_players && is_settled)],
        Phase::Drafted => {
            let start = Change::AfterQuestion(Direction::Step(Step::Start { round }));
            let is_sound = !progress.flaws.iter().any(|flaw| flaw.stops_start());
            vec![
                control("event-pair-again", Glyph::Rematch, pair()).only_if(is_settled),
                main("event-start", Glyph::Play, start.into()).only_if(is_sound && is_settled),
            ]
        }
        Phase::Playing => {
            vec![control("event-results-left", Glyph::Edit, Intent::ShowOpenBoard.into()).with_id("next step")]
        }
        Phase::Finished => vec![
            control("event-final", Glyph::Leaderboard, Intent::ShowStandings.into()),
            main("event-print-table", Glyph::File, papers::Outside::Browse(scene.page_url("/table")).into()),
        ],
    }
}

fn can_add_players(event: &Event, summary: &Summary) -> bool {
    event.plan.venue == Venue::Boards && summary.progress.phase != Phase::Finished && event.room() > 0
}

fn players_pane(position: EventPosition, event: &Event, summary: &Summary, scene: Scene<'_>) -> Pane {
    let language = scene.language;
    let mut sections = Vec::new();
    if event.plan.venue == Venue::Online && event.rounds.is_empty() {
        sections.extend(papers::invitation(scene));
    } else if can_add_players(event, summary) && summary.progress.active_players >= 2 {
        let add = Control::new(say!(language, "event-add"), Glyph::Add, scene.way_to(EventRoute::Pasting));
        sections.push(PageSection::untitled(vec![PageRow::Buttons { controls: vec![add] }]).with_id("add"));
    }
    let rows = if event.entrants.is_empty() {
        let headline = say!(language, "event-player-count", count = 0);
        let how = if event.plan.venue == Venue::Online { "event-players-online" } else { "event-players-boards" };
        vec![PageRow::Empty { glyph: Glyph::Friends, headline, detail: say!(language, how) }]
    } else {
        let row = |index: usize, entrant: &Entrant| player_row(index as Number + 1, entrant, scene);
        let mut page = TablePage::of(&event.entrants, position.players_page, None, row);
        let columns = vec![
            tables::figures(language, "column-number", Priority::Always),
            tables::words(language, "entry-name"),
            tables::untitled(),
        ];
        let table = DataTable { label: say!(language, "event-players"), columns, rows: std::mem::take(&mut page.rows) };
        tables::paged(language, table, &page, |players_page| Intent::Show(EventPosition { players_page, ..position }))
    };
    sections.push(PageSection::untitled(rows).with_id(PLAYERS_PANE));
    Pane::new(PLAYERS_PANE, say!(language, "event-players"), sections)
}

fn player_row(number: Number, entrant: &Entrant, scene: Scene<'_>) -> DataRow {
    let language = scene.language;
    let cells = vec![
        Cell::text(number.to_string()),
        Cell::Text { text: player_name(language, &entrant.name), detail: entrant.team.clone() },
        Cell::text(if entrant.is_out { say!(language, "event-withdrawn") } else { String::new() }),
    ];
    DataRow {
        highlighted: scene.own_number() == Some(number),
        command: Some(scene.way_to(EventRoute::Player(number))),
        ..DataRow::new(format!("player {number}"), cells)
    }
}

fn round_pane(overview: &Overview, event: &Event, summary: &Summary, scene: Scene<'_>) -> Pane {
    let language = scene.language;
    let present = present_round(event);
    let round = overview.position.round.unwrap_or(present).min(present);
    let may_change = round == present && matches!(summary.progress.phase, Phase::Pairing | Phase::Drafted);
    let mut sections = if may_change && scene.context.online.is_awaiting_change(scene.view.id) {
        vec![PageSection::banner(say!(language, "online-sending"), String::new(), BannerKind::Busy)]
    } else if let Some(boards) = event.rounds.get(round - 1) {
        results::sections(overview, event, round, boards, scene)
    } else if let Some(boards) = &event.draft {
        draft::sections(overview, event, boards, &summary.progress.flaws, scene)
    } else {
        unpaired_sections(scene)
    };
    if present > 1 {
        let alternative = |each: usize| {
            let mut position = EventPosition { round: Some(each).filter(|_| each != present), ..overview.position };
            position.pages.boards = 0;
            Alternative::new(each.to_string(), each == round, Intent::Show(position))
        };
        let rounds = Picker::chips((1..=present).map(alternative).collect()).labelled(say!(language, "event-length"));
        sections.push(PageSection::untitled(vec![rounds.into()]).with_id("rounds"));
    }
    Pane::new(ROUND_PANE, say!(language, "event-round", round = round), sections)
}

fn unpaired_sections(scene: Scene<'_>) -> Vec<PageSection> {
    let language = scene.language;
    let headline = say!(language, "event-unpaired");
    let empty = PageRow::Empty { glyph: Glyph::Swap, headline, detail: say!(language, "event-unpaired-detail") };
    let title = say!(language, "event-organiser-code");
    let code = Card::new(title, say!(language, "event-manage-detail"), Glyph::Key, scene.way_to(EventRoute::Settings));
    vec![PageSection::untitled(vec![empty]), PageSection::untitled(vec![code.into()])]
}
