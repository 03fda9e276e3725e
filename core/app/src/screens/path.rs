//! The whole path: each opponent, with the lessons and problems that lead up to them.

use gomoku_engine::Level;

use crate::api::frame::{Page, PageRow, PageSection, TileSize};
use crate::api::{Command, LearningRoute, Route};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Update};
use crate::text::{narration, say};

#[derive(Debug)]
pub(crate) struct Path {
    /// The rung to begin at, if it is not the one that the player is on.
    pub from: Option<Level>,
}

impl Screen for Path {
    fn route(&self) -> Route {
        LearningRoute::Path(self.from).into()
    }

    /// Of the rungs below the first, only the opponents' faces are shown, at the end.
    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let scorecard = &context.scorecard;
        let first = self.from.or(scorecard.next_level()).or(Level::all().last());
        let rung = |level| {
            let name = narration::rival(language, level);
            let title = say!(language, "two-facts", first = narration::level(language, level), second = name);
            PageSection::titled(title, parts::rung_rows(level, context))
        };
        let mut sections: Vec<_> = Level::all().filter(|&level| Some(level) >= first).map(rung).collect();
        let earlier = scorecard.levels().filter(|&level| Some(level) < first);
        let faces: Vec<_> = earlier.map(|level| parts::face_card(level, context)).collect();
        if !faces.is_empty() {
            let tiles = PageRow::tiles(TileSize::Face, faces);
            sections.push(PageSection::titled(say!(language, "path-behind"), vec![tiles]).wide());
        }
        View::page(Page::new(say!(language, "path-title"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        parts::open_stage(command, update);
    }
}
