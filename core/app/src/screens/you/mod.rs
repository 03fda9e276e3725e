//! The You tab: the player, their ratings, and the ways to their games and the settings.

mod ratings;

use serde::{Deserialize, Serialize};

use crate::api::frame::{Alternative, Card, Glyph, Page, PageRow, PageSection, Picker, TileSize};
use crate::api::{self, Command, GameRoute, OnlineRoute, Route, Tab};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Scorecard, Update};
use crate::text::{narration, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    /// Says whether the player is experienced.
    Experience(bool),
    /// The lesson for their commonest mistake if true, and otherwise its problems.
    Remedy(bool),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct You;

impl Screen for You {
    fn route(&self) -> Route {
        Tab::You.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let player = PageRow::tiles(TileSize::Large, player_card(context).into_iter().collect());
        let mut sections = vec![PageSection::untitled(vec![player]).wide(), links(context)];
        sections.extend(ratings::sections(context));
        sections.extend(parts::remedy_section(context, Intent::Remedy));
        sections.push(experience(context));
        View::page(Page::new(say!(language, "tab-you"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Experience(is_experienced)) => update.set_experience(is_experienced),
            Some(Intent::Remedy(is_lesson)) => update.open(parts::remedy(update, is_lesson)),
            None => {}
        }
    }
}

fn player_card(context: &Context) -> Option<Card> {
    let language = context.language();
    let scorecard = &context.scorecard;
    let (beaten, total) = parts::beaten_on_path(context);
    let mut details = vec![say!(language, "path-beaten", count = beaten, total = total)];
    for (rating, message) in [(&scorecard.games, "you-game-rating"), (&scorecard.problems, "you-problem-rating")] {
        if rating.count() > 0 {
            details.push(say!(language, message, rating = rating.now()));
        }
    }
    Some(Card { details, progress: Some(parts::share(beaten, total)), ..parts::own_card(context)? })
}

fn links(context: &Context) -> PageSection {
    let language = context.language();
    let link = |title, glyph, route: Route| Card::new(say!(language, title), String::new(), glyph, route).into();
    let mut rows = vec![link("history-title", Glyph::History, GameRoute::History.into())];
    if context.online.membership().known {
        rows.push(link("profile-own", Glyph::Chart, OnlineRoute::Profile(None).into()));
    }
    rows.extend([
        link("players-title", Glyph::Friends, Route::Players),
        link("keeping-title", Glyph::Devices, Route::Keeping),
        link("guide-title", Glyph::Guide, Route::Guide),
        link("settings-title", Glyph::Settings, Route::Settings),
    ]);
    PageSection::untitled(rows)
}

fn experience(context: &Context) -> PageSection {
    let language = context.language();
    let alternative = |is_experienced, label| {
        let is_chosen = context.scorecard.is_experienced == is_experienced;
        let first_opponent = narration::rival(language, Scorecard::first_level(is_experienced));
        Alternative::new(say!(language, label), is_chosen, Intent::Experience(is_experienced)).explained(say!(
            language,
            "experience-effect",
            name = first_opponent
        ))
    };
    let picker = Picker::chips(vec![alternative(false, "experience-new"), alternative(true, "experience-club")]);
    PageSection::titled(say!(language, "experience-title"), vec![picker.into()])
}
