//! For a player on real boards who has yet to say which of the listed players they are.

use gomoku_events::{Entry, Number, Phase, ROWS_ON_A_PAGE, TablePage};
use gomoku_protocol::Direction;

use super::super::tables;
use super::directing::Change;
use super::overview::Intent;
use super::scene::Scene;
use crate::api::EventPosition;
use crate::api::frame::{
    Cell, Control, DataRow, DataTable, Field, FieldKind, Glyph, Page, PageRow, PageSection, Priority,
};
use crate::text::say;

pub(super) const SEARCH_FIELD: &str = "own_name_search";

pub(super) fn page(position: EventPosition, scene: Scene<'_>) -> Page {
    let language = scene.language;
    let listed = &scene.view.listed;
    let mut rows = Vec::new();
    let mut wanted = String::new();
    if listed.len() > ROWS_ON_A_PAGE {
        rows.push(Field::new(SEARCH_FIELD, say!(language, "event-find-name"), String::new(), FieldKind::Words).into());
        wanted = scene.context.typed(SEARCH_FIELD).unwrap_or_default().trim().to_lowercase();
    }
    let is_found = |(_, entry): &&(Number, Entry)| wanted.is_empty() || entry.name.to_lowercase().contains(&wanted);
    let found: Vec<_> = listed.iter().filter(is_found).collect();
    let mut page = TablePage::of(&found, position.players_page, None, |_, (number, entry)| row(*number, entry));
    if found.is_empty() {
        rows.push(PageRow::Empty {
            glyph: Glyph::Friends,
            headline: say!(language, "event-no-name"),
            detail: String::new(),
        });
    } else {
        let columns =
            vec![tables::figures(language, "column-number", Priority::Always), tables::words(language, "entry-name")];
        let table = DataTable { label: say!(language, "event-players"), columns, rows: std::mem::take(&mut page.rows) };
        let turn_to = |players_page| Intent::Show(EventPosition { players_page, ..position });
        rows.extend(tables::paged(language, table, &page, turn_to));
    }
    let enter = Control::new(say!(language, "event-not-listed"), Glyph::Add, Change::Now(Direction::Enter));
    let footer = if scene.view.phase == Phase::Finished { Vec::new() } else { vec![enter] };
    let sections = vec![PageSection::titled(say!(language, "event-who"), rows)];
    Page { is_prose: true, ..Page::new(scene.view.plan.name.clone(), sections, footer) }
}

fn row(number: Number, entry: &Entry) -> DataRow {
    let cells =
        vec![Cell::text(number.to_string()), Cell::Text { text: entry.name.clone(), detail: entry.team.clone() }];
    let follow = Change::Now(Direction::Follow(Some(number)));
    DataRow { command: Some(follow.into()), ..DataRow::new(format!("player {number}"), cells) }
}
