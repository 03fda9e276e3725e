//! A round before it starts, in which players can change places.

use gomoku_events::{Board, BoardRow, Event, Flaw, Named, Score, Step, System};
use gomoku_protocol::Direction;

use super::directing::Change;
use super::overview::Intent;
use super::scene::Scene;
use super::{Overview, boards};
use crate::api::frame::{Alternative, BannerKind, Cell, DataRow, Glyph, PageRow, PageSection};
use crate::text::say;

/// More would bury the pairings.
const FLAWS_SHOWN: usize = 3;

pub(super) fn sections(
    overview: &Overview,
    event: &Event,
    draft: &[Board],
    flaws: &[Flaw],
    scene: Scene<'_>,
) -> Vec<PageSection> {
    let language = scene.language;
    let round = event.rounds.len() + 1;
    let is_swiss = event.plan.system == System::Swiss;
    let how = match overview.picked {
        Some(picked) => say!(language, "event-draft-picked", name = scene.name(&event.named(picked))),
        None if is_swiss => say!(language, "event-draft-how"),
        None => say!(language, "event-draft-sides"),
    };
    let page = event.boards_page(draft, overview.position.pages.boards, None);
    let row = |board: &BoardRow| {
        if is_swiss { swiss_row(overview, round, board, scene) } else { round_robin_row(round, board, scene) }
    };
    let mut rows = vec![PageRow::Paragraph { text: how }];
    rows.extend(boards::table(&page, "column-swap", overview.position, scene, row));

    // Those that stop the start come first, because the organiser has to see why it is stopped.
    let (grave, slight): (Vec<Flaw>, Vec<Flaw>) = flaws.iter().partition(|flaw| flaw.stops_start());
    let shown = grave.into_iter().chain(slight).take(FLAWS_SHOWN);
    let mut sections: Vec<_> = shown.map(|flaw| flaw_banner(flaw, event, scene)).collect();
    if flaws.len() > FLAWS_SHOWN {
        let text = say!(language, "flaw-more", count = flaws.len() - FLAWS_SHOWN);
        sections.push(PageSection::untitled(vec![PageRow::Paragraph { text }]));
    }
    sections.push(PageSection::untitled(rows).with_id("draft"));
    sections
}

fn swiss_row(overview: &Overview, round: usize, board: &BoardRow, scene: Scene<'_>) -> DataRow {
    let pick = |player: &Named| {
        let is_picked = overview.picked == Some(player.number);
        let intent = Intent::Pick { round, player: player.number };
        Alternative::new(player.number.to_string(), is_picked, intent).explained(scene.name(player))
    };
    let first = pick(&board.first);
    if let Some(second) = &board.second {
        return boards::row(board, Cell::Choices { alternatives: vec![first, pick(second)] }, scene);
    }
    // The player with the bye is picked by their whole row.
    let row = boards::row(board, Cell::text(first.label), scene);
    DataRow { highlighted: first.selected, command: Some(first.command), ..row }
}

/// In a round robin the table says who meets whom, so only the sides of a game that will be played can change.
fn round_robin_row(round: usize, board: &BoardRow, scene: Scene<'_>) -> DataRow {
    match (&board.second, board.result) {
        (Some(second), None) => {
            let exchange = Step::Exchange { round, players: [board.first.number, second.number] };
            let sign = Cell::Sign { glyph: Glyph::Swap, spoken: say!(scene.language, "column-swap") };
            DataRow { command: Some(Change::Now(Direction::Step(exchange)).into()), ..boards::row(board, sign, scene) }
        }
        (Some(_), result) => boards::row(board, Cell::text(result.map_or("", Score::sign)), scene),
        (None, _) => boards::row(board, Cell::text(""), scene),
    }
}

fn flaw_banner(flaw: Flaw, event: &Event, scene: Scene<'_>) -> PageSection {
    let (headline, detail, one, other) = match flaw {
        Flaw::Rematch(one, other) => ("flaw-rematch", "flaw-repeat-detail", one, other),
        Flaw::SecondBye(player) => ("flaw-bye", "flaw-repeat-detail", player, player),
        Flaw::ByeAfterForfeit(player) => ("flaw-bye-after-forfeit", "flaw-repeat-detail", player, player),
        Flaw::TeamMates(one, other) => ("flaw-team-mates", "flaw-repeat-detail", one, other),
        Flaw::ResultChanged => ("flaw-result-changed", "flaw-change-detail", 0, 0),
        Flaw::LeftOut(player) => ("flaw-left-out", "flaw-change-detail", player, player),
        Flaw::Withdrawn(player) => ("flaw-withdrawn", "flaw-change-detail", player, player),
    };
    let name = |player| scene.name(&event.named(player));
    let headline = say!(scene.language, headline, name = name(one), other = name(other));
    PageSection::banner(headline, say!(scene.language, detail), BannerKind::Problem).with_id("flaw")
}
