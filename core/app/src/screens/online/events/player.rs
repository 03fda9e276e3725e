//! One player, as an organiser sees them: their name and school, their rounds, and withdrawing them.

use gomoku_events::{Appearance, Event, Halves, Number, Standing, Step, System};
use gomoku_protocol::Direction;

use super::super::tables;
use super::EventPage;
use super::directing::Change;
use super::entry_form::{EntryForm, SaveEntry};
use super::scene::Scene;
use crate::api::frame::{
    BannerKind, Cell, Control, DataRow, DataTable, Glyph, Page, PageRow, PageSection, Priority, Role,
};
use crate::api::{Command, EventRoute};
use crate::screens::View;
use crate::state::{self, Update};
use crate::text::say;

#[derive(Debug)]
pub(crate) struct PlayerPage {
    number: Number,
    form: EntryForm,
}

impl PlayerPage {
    pub fn new(number: Number) -> Self {
        Self { number, form: EntryForm::default() }
    }
}

impl EventPage for PlayerPage {
    fn route(&self) -> EventRoute {
        EventRoute::Player(self.number)
    }

    fn exists(&self, scene: Scene<'_>) -> bool {
        scene.event().is_some_and(|event| event.entrant(self.number).is_some())
    }

    fn view(&self, scene: Scene<'_>) -> Option<View> {
        let language = scene.language;
        let event = scene.event()?;
        let entrant = event.entrant(self.number)?;
        let mut page = Page::new(scene.name(&event.named(self.number)), Vec::new(), Vec::new());
        if entrant.is_banned {
            page.sections.push(PageSection::banner(say!(language, "event-banned"), String::new(), BannerKind::Problem));
        } else {
            let withdraw = Step::Withdraw { player: self.number, is_out: !entrant.is_out };
            let mut rows = self.form.fields(self.number, &entrant.entry(), language);
            rows.push(PageRow::toggle(
                say!(language, "event-withdrawn"),
                say!(language, "event-withdrawn-detail"),
                entrant.is_out,
                Change::Now(Direction::Step(withdraw)),
            ));
            page.sections.push(PageSection::untitled(rows));
            let save = Control::new(say!(language, "name-save"), Glyph::Confirm, SaveEntry(self.number));
            page.footer.push(save.with_role(Role::Primary));
        }
        let standings = &scene.summary()?.standings;
        if let Some(standing) = standings.iter().find(|row| row.player == self.number && !event.rounds.is_empty()) {
            page.subtitle = say!(language, "event-own-place", place = standing.place, players = standings.len());
            page.sections.push(PageSection::untitled(record(standing, event, scene)));
        }
        Some(View::page(page))
    }

    fn press(&mut self, command: &Command, scene: Scene<'_>, update: &mut Update<'_>) {
        if let Some(SaveEntry(player)) = command.intent()
            && let Some(entrant) = scene.event().and_then(|event| event.entrant(player))
            && player == self.number
            && self.form.save(player, &entrant.entry(), scene, update)
        {
            update.go(state::Step::Pop);
        }
    }

    fn typed(&mut self) {
        self.form = EntryForm::default();
    }
}

/// Each of their rounds, and then all their tie-breaks, for which the standings may have no room.
fn record(standing: &Standing, event: &Event, scene: Scene<'_>) -> Vec<PageRow> {
    let language = scene.language;
    let row = |(round, appearance): (usize, &Appearance)| {
        let (opponent, points) = match *appearance {
            Appearance::Absent => (Cell::text(say!(language, "own-absent")), Some(0)),
            Appearance::Bye => (Cell::text(say!(language, "event-bye")), Some(appearance.halves())),
            Appearance::Paired { opponent, halves, is_forfeit, .. } => {
                let detail = if is_forfeit { say!(language, "result-forfeit") } else { String::new() };
                (Cell::Text { text: scene.name(&event.named(opponent)), detail }, halves)
            }
        };
        let points = Cell::text(points.map(|halves| Halves(halves).to_string()).unwrap_or_default());
        DataRow::new(format!("round {round}"), vec![Cell::text(round.to_string()), opponent, points])
    };
    let columns = vec![
        tables::figures(language, "column-round", Priority::Always),
        tables::words(language, "column-opponent"),
        tables::figures(language, "column-points", Priority::Always),
    ];
    let rows = (1..).zip(&standing.appearances).map(row).collect();
    let tie_breaks = say!(
        language,
        if event.plan.system == System::Swiss { "event-ties" } else { "event-ties-round-robin" },
        buchholz = standing.buchholz.to_string(),
        median = standing.median.to_string(),
        score = standing.sonneborn_berger.to_string(),
        wins = standing.wins
    );
    vec![
        DataTable { label: say!(language, "event-length"), columns, rows }.into(),
        PageRow::Paragraph { text: tie_breaks },
    ]
}
