//! The ladder of ten opponents with what leads up to each, and the player's ratings.

mod ratings;

use gomoku_coach::path::{Stage, rung};
use gomoku_engine::Level;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Alternative, BannerKind, Page, PageRow, PageSection, Picker};
use crate::api::{self, Command, LearningRoute, Route};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Update};
use crate::text::{narration, say};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Ladder,
    Ratings,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Tab(Tab),
    /// By its place in the rung of a level.
    Stage(Level, usize),
    /// The lesson if true, and otherwise the problems.
    Remedy(bool),
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct Path(Tab);

impl Screen for Path {
    fn route(&self) -> Route {
        LearningRoute::Path.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let alternatives = [(Tab::Ladder, "path-ladder"), (Tab::Ratings, "path-ratings")]
            .map(|(tab, label)| Alternative::new(say!(language, label), tab == self.0, Intent::Tab(tab)));
        let mut sections = vec![PageSection::untitled(vec![PageRow::from(Picker::chips(alternatives.into()))])];
        match self.0 {
            Tab::Ladder => sections.extend(ladder(context)),
            Tab::Ratings => {
                sections.extend(ratings::sections(context));
                sections.extend(parts::remedy_section(context, Intent::Remedy));
            }
        }
        View::page(Page::new(say!(language, "path-title"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let destination = match command.intent() {
            Some(Intent::Tab(tab)) => return self.0 = tab,
            Some(Intent::Stage(level, place)) => rung(level).nth(place).and_then(|stage| update.destination_of(stage)),
            Some(Intent::Remedy(is_lesson)) => parts::remedy(update, is_lesson),
            None => None,
        };
        update.open(destination);
    }
}

/// It begins at the rung that the player is on. Of those below, only the opponents are listed, at the end.
fn ladder(context: &Context) -> Vec<PageSection> {
    let language = context.language();
    let rows = |level, is_wanted: fn(&Stage) -> bool| {
        let stages = rung(level).enumerate().filter(move |(_, stage)| is_wanted(stage));
        stages.map(move |(place, stage)| PageRow::from(parts::stage_card(stage, context, Intent::Stage(level, place))))
    };
    let (ahead, behind): (Vec<_>, Vec<_>) =
        Level::all().partition(|&level| context.scorecard.next_level().is_some_and(|next| next <= level));
    let section = |level| PageSection::titled(narration::level(language, level), rows(level, |_| true).collect());
    let mut sections: Vec<_> = ahead.into_iter().map(section).collect();
    if sections.is_empty() {
        sections.push(PageSection::banner(
            say!(language, "path-top"),
            say!(language, "path-top-detail"),
            BannerKind::Done,
        ));
    }
    let opponents: Vec<_> =
        behind.into_iter().rev().flat_map(|it| rows(it, |stage| matches!(stage, Stage::Game(_)))).collect();
    sections.extend((!opponents.is_empty()).then(|| PageSection::titled(say!(language, "path-behind"), opponents)));
    sections
}
