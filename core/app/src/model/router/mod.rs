//! The only code that knows every screen: it builds the one for a [`Destination`].

mod games;
mod homework;
mod learning;
mod online;
mod studies;

use crate::api::{File, OnlineRoute, Route, SlowRoute, Tab};
use crate::saved::{Shelved, WrittenGame};
use crate::screens::coach::{Coach, puzzle::Puzzle};
use crate::screens::homework::{checking::Checking, set::SetPage};
use crate::screens::review::Reviewing;
use crate::screens::study::{Study, arrange::Arranging, collection::Collection, library::Library};
use crate::screens::{
    Screen, crash::Crash, guide::Guide, home::Home, keeping::KeepingPage, play::Play, players::Players,
    settings::SettingsPage, share::Share, you::You,
};
use crate::state::{Context, Destination, Update};

/// Nothing, if the destination names a lesson, a problem or a game that is not there.
pub(super) fn build(destination: Destination, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match destination {
        Destination::Route(route) => at_route(route, None, update)?,
        Destination::Loaded(route, contents) => at_route(route, Some(*contents), update)?,
        Destination::NewGame(saved) => Box::new(Play::new(update.new_id(), saved)),
        Destination::ResumeGame(id, saved) => Box::new(Play::resume(id, saved, update)),
        Destination::Replay(id, saved) => games::replay(Some(id), saved.into()),
        Destination::PastGame(saved, link) => games::replay(None, WrittenGame { link: Some(link), ..saved.into() }),
        Destination::Problem(set, problem) => Box::new(Puzzle::of_problem(set, problem)?),
        Destination::ReviewGame(id, saved) => games::review(id, saved.into()),
        Destination::ReviewLine(record, end, rule) => Box::new(Reviewing::of_line(&record, end, rule)),
        Destination::Collection(records, name, left_out) => Box::new(Collection::new(records, name, left_out)),
        Destination::DeliveredHomework { set, refused } => Box::new(SetPage::after_delivery(set, refused, update)),
        Destination::WhoIsWorking(delivery) => Box::new(Players::for_homework(delivery)),
        Destination::Checking(games) => Box::new(Checking::new(games)),
        Destination::NewStudy(record) => Box::new(Study::new(record, update)),
        Destination::ScratchStudy(record, plies) => Box::new(Study::scratch(record, plies, update)),
        Destination::ResumeStudy(id, saved) => Box::new(Study::resume(id, saved)),
        Destination::Arrange(rule, board, first) => Box::new(Arranging::new(rule, board, first)),
        Destination::Share { study, shown, end, diagram } => Box::new(Share::new(study, shown, end, *diagram)),
        Destination::Crash(cause) => Box::new(Crash { cause }),
    })
}

/// `contents` are those of the route's [`file`], if it has one.
fn at_route(route: Route, contents: Option<Shelved>, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Tab(Tab::Play) => Box::new(Home),
        Route::Tab(Tab::Learn) => Box::new(Coach::new(&update.learning)),
        Route::Tab(Tab::Study) => Box::new(Library::default()),
        Route::Tab(Tab::You) => Box::new(You),
        Route::Players => Box::new(Players::default()),
        Route::Settings => Box::new(SettingsPage),
        Route::Guide => Box::new(Guide),
        Route::Keeping => Box::new(KeepingPage),
        Route::Game(route) => games::build(&route, contents, update)?,
        Route::Learning(route) => learning::build(&route, update)?,
        Route::Homework(route) => homework::build(&route, update)?,
        Route::Study(route) => studies::build(&route, contents, update)?,
        Route::Online(route) => online::build(route, update)?,
    })
}

/// The file that has to be read before a route's screen can be built.
pub(super) fn file(route: &Route, context: &Context) -> Option<File> {
    match route {
        Route::Game(route) => games::file(route, context),
        Route::Study(route) => studies::file(route, context),
        _ => None,
    }
}

pub(super) const fn needs_homework(destination: &Destination) -> bool {
    matches!(
        destination,
        Destination::Route(Route::Homework(_)) | Destination::Checking(_) | Destination::WhoIsWorking(_)
    )
}

/// Whether it may open during an online game. A new screen may not, until it is listed here.
pub(super) const fn is_fair_during_online_game(destination: &Destination) -> bool {
    match destination {
        Destination::Route(Route::Game(route)) => games::is_fair(route),
        Destination::Route(Route::Learning(route)) => learning::is_fair(route),
        Destination::Route(Route::Online(OnlineRoute::Slow(_, SlowRoute::Trying { .. }))) => false,
        Destination::Route(route) => matches!(
            route,
            Route::Tab(Tab::Play | Tab::Learn | Tab::You)
                | Route::Online(_)
                | Route::Settings
                | Route::Guide
                | Route::Keeping
        ),
        _ => matches!(destination, Destination::Replay(..) | Destination::Share { .. } | Destination::Crash(_)),
    }
}
