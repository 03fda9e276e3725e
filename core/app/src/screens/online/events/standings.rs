//! The standings of the players and of their schools, as organisers and players both see them.

use gomoku_events::{StandingRow, System, TablePage, TeamTotal};

use super::super::tables;
use super::overview::{Intent, STANDINGS_PANE};
use super::scene::Scene;
use crate::api::frame::{Alternative, Cell, DataRow, DataTable, Glyph, PageRow, PageSection, Pane, Picker, Priority};
use crate::api::{EventPosition, EventRoute};
use crate::online::namesakes;
use crate::text::online::player_name;
use crate::text::say;

pub(super) fn pane(
    position: EventPosition,
    players: &TablePage<StandingRow>,
    teams: &TablePage<TeamTotal>,
    scene: Scene<'_>,
) -> Pane {
    let language = scene.language;
    let mut rows = Vec::new();
    if scene.view.round == 0 {
        let headline = say!(language, "event-no-standings");
        rows.push(PageRow::Empty { glyph: Glyph::Leaderboard, headline, detail: String::new() });
    } else {
        let shows_teams = position.shows_teams && teams.total > 0;
        if teams.total > 0 {
            let alternative = |label, wanted| {
                let show = Intent::Show(EventPosition { shows_teams: wanted, ..position });
                Alternative::new(say!(language, label), wanted == shows_teams, show)
            };
            rows.push(
                Picker::chips(vec![alternative("event-individuals", false), alternative("event-teams", true)]).into(),
            );
        }
        rows.extend(if shows_teams {
            team_rows(position, teams, scene)
        } else {
            player_rows(position, players, scene)
        });
    }
    let sections = vec![PageSection::untitled(rows).with_id(STANDINGS_PANE)];
    Pane::new(STANDINGS_PANE, say!(language, "event-standings"), sections)
}

fn player_rows(position: EventPosition, page: &TablePage<StandingRow>, scene: Scene<'_>) -> Vec<PageRow> {
    let language = scene.language;
    let is_swiss = scene.view.plan.system == System::Swiss;
    let mut columns = vec![
        tables::figures(language, "column-place", Priority::Always),
        tables::words(language, "entry-name"),
        tables::figures(language, "column-points", Priority::Always),
    ];
    if is_swiss {
        columns.push(tables::figures(language, "column-buchholz", Priority::Always));
        columns.push(tables::figures(language, "column-median", Priority::Wide));
    } else {
        columns.push(tables::figures(language, "column-sonneborn-berger", Priority::Always));
    }
    columns.push(tables::figures(language, "column-wins", Priority::Wide));
    // A player's device has only this page of the event.
    let on_page = namesakes(page.rows.iter().map(|row| (row.player.number, row.player.entry.name.as_str())));
    let namesakes = scene.summary().map_or(&on_page, |summary| &summary.namesakes);
    let row = |standing: &StandingRow| {
        let player = &standing.player;
        let has_namesake = namesakes.contains(&player.number);
        let name = if has_namesake { scene.name(player) } else { player_name(language, &player.entry.name) };
        let mut cells = vec![
            Cell::text(standing.place.to_string()),
            Cell::Text { text: name, detail: player.entry.team.clone() },
            Cell::text(standing.points.to_string()),
        ];
        if is_swiss {
            cells.push(Cell::text(standing.buchholz.to_string()));
            cells.push(Cell::text(standing.median.to_string()));
        } else {
            cells.push(Cell::text(standing.sonneborn_berger.to_string()));
        }
        cells.push(Cell::text(standing.wins.to_string()));
        DataRow {
            highlighted: scene.own_number() == Some(player.number),
            command: scene.event().map(|_| scene.way_to(EventRoute::Player(player.number))),
            ..DataRow::new(format!("standing {}", player.number), cells)
        }
    };
    let table =
        DataTable { label: say!(language, "event-standings"), columns, rows: page.rows.iter().map(row).collect() };
    let turn_to = |number| {
        let mut position = position;
        position.pages.standings = number;
        Intent::Show(position)
    };
    let mut rows = tables::paged(language, table, page, turn_to);
    rows.push(PageRow::Paragraph {
        text: say!(language, if is_swiss { "event-order" } else { "event-order-round-robin" }),
    });
    rows
}

fn team_rows(position: EventPosition, page: &TablePage<TeamTotal>, scene: Scene<'_>) -> Vec<PageRow> {
    let language = scene.language;
    let columns = vec![
        tables::figures(language, "column-place", Priority::Always),
        tables::words(language, "entry-team"),
        tables::figures(language, "event-players", Priority::Always),
        tables::figures(language, "column-points", Priority::Always),
    ];
    let own_team = scene.view.own.as_ref().map(|own| own.entry.team.as_str());
    let row = |total: &TeamTotal| {
        let cells = [total.place.to_string(), total.team.clone(), total.players.to_string(), total.points.to_string()];
        DataRow {
            highlighted: own_team.is_some_and(|own| total.is_of(own)),
            ..DataRow::new(format!("team {}", total.team), cells.map(Cell::text).into())
        }
    };
    let table = DataTable { label: say!(language, "event-teams"), columns, rows: page.rows.iter().map(row).collect() };
    let turn_to = |number| {
        let mut position = position;
        position.pages.teams = number;
        Intent::Show(position)
    };
    tables::paged(language, table, page, turn_to)
}
