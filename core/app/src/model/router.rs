//! The only code that knows every screen: it builds the one for a [`Destination`].

use super::online::way_to_event;
use crate::screens::coach::{Coach, lesson::LessonPage, puzzle::Puzzle};
use crate::screens::homework::{AllHomework, checking::Checking, set::SetPage};
use crate::screens::online::events::{EventScreen, NewEvent};
use crate::screens::review::{Reviewing, moment::Moment};
use crate::screens::setup::{Setup, openings::Openings};
use crate::screens::study::{Study, arrange::Arranging, collection::Collection, library::Library};
use crate::screens::{
    Screen, crash::Crash, guide::Guide, history::History, home::Home, online::OnlineScreen, path::Path, play::Play,
    players::Players, replay::Replay, settings::SettingsPage, share::Share,
};
use crate::state::{Context, Destination, OnlinePlace, Update};

/// Nothing, if the destination names a lesson, a problem or a turning point that is not there.
pub(super) fn build(destination: Destination, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match destination {
        Destination::Home => Box::new(Home),
        Destination::Players => Box::new(Players::default()),
        Destination::Path => Box::new(Path::default()),
        Destination::Setup(mode) => Box::new(Setup::new(mode)),
        Destination::Openings => Box::new(Openings),
        Destination::NewGame(saved) => Box::new(Play::new(update.new_id(), saved)),
        Destination::ResumeGame(id, saved) => Box::new(Play::resume(id, saved, update)),
        Destination::History => Box::new(History::default()),
        Destination::Replay(id, saved) => Box::new(Replay::new(id, saved)),
        Destination::PastGame(saved, link) => Box::new(Replay::with_link(saved, link)),
        Destination::Settings => Box::new(SettingsPage),
        Destination::Guide => Box::new(Guide),
        Destination::Online(OnlinePlace::NewEvent) => Box::new(NewEvent::new(update.settings.rule)),
        Destination::Online(OnlinePlace::Event(id)) => Box::new(EventScreen::new(id)),
        Destination::Online(place) => Box::new(OnlineScreen::new(place)),
        Destination::Coach => Box::new(Coach::new(&update.learning)),
        Destination::Lesson(lesson) => Box::new(LessonPage::new(lesson)?),
        Destination::Exercise { lesson, part } => Box::new(Puzzle::of_exercise(lesson, part)?),
        Destination::Problem(set, problem) => Box::new(Puzzle::of_problem(set, problem)?),
        Destination::ReviewGame(saved) => Box::new(Reviewing::of_game(&saved)),
        Destination::ReviewLine(record, end, rule) => Box::new(Reviewing::of_line(&record, end, rule)),
        Destination::TurningPoint { review, earlier, index, sides } => {
            Box::new(Moment::new(review, earlier, index, sides)?)
        }
        Destination::Library => Box::new(Library::default()),
        Destination::Collection(records, name, left_out) => Box::new(Collection::new(records, name, left_out)),
        Destination::Database => Box::new(Study::of_database(update)),
        Destination::AllHomework => Box::new(AllHomework::default()),
        Destination::Homework(id) => Box::new(SetPage::new(id, update)),
        Destination::DeliveredHomework { set, refused } => Box::new(SetPage::after_delivery(set, refused, update)),
        Destination::WhoIsWorking(delivery) => Box::new(Players::for_homework(delivery)),
        Destination::Checking(games) => Box::new(Checking::new(games)),
        Destination::NewStudy(record) => Box::new(Study::new(record, update)),
        Destination::ScratchStudy(record, plies) => Box::new(Study::scratch(record, plies, update)),
        Destination::ResumeStudy(id, saved) => Box::new(Study::resume(id, saved)),
        Destination::Arrange(rule, board, first) => Box::new(Arranging::new(rule, board, first)),
        Destination::ResumeArranging(number) => Box::new(Arranging::reopened(number, update)),
        Destination::Share { study, shown, end, diagram } => Box::new(Share::new(study, shown, end, *diagram)),
        Destination::Crash(cause) => Box::new(Crash { cause }),
    })
}

/// The screens that lead from home to the one whose view has this key. Where its contents are not saved, or the key does
/// not name them, they stop at the list that it was opened from.
pub(super) fn way_to(key: &str, context: &Context) -> Vec<Destination> {
    let name = key.trim_end_matches(|next: char| next.is_ascii_digit());
    match name {
        "table" => context.continued().into_iter().collect(),
        "players" => vec![Destination::Players],
        "path" => vec![Destination::Path],
        "settings" => vec![Destination::Settings],
        "guide" => vec![Destination::Guide],
        "history" | "replay" | "review" | "moment" => vec![Destination::History],
        "library" | "study" | "menu" | "collection" | "explorer" => vec![Destination::Library],
        "arrange" => {
            let arranging = key[name.len()..].parse().map(Destination::ResumeArranging);
            [Destination::Library].into_iter().chain(arranging).collect()
        }
        _ if let Some(rest) = key.strip_prefix("homework") => {
            let set = rest.split(' ').next().and_then(|id| id.parse().ok());
            [Destination::AllHomework].into_iter().chain(set.map(Destination::Homework)).collect()
        }
        "lesson" => {
            [Destination::Coach].into_iter().chain(key[name.len()..].parse().map(Destination::Lesson)).collect()
        }
        "lobby" | "waiting" | "server" | "leaderboard" | "account" | "profile" => {
            vec![Destination::Online(OnlinePlace::Lobby)]
        }
        _ if let Some(rest) = key.strip_prefix("event") => {
            let event = rest.split(' ').next().and_then(|id| id.parse().ok());
            way_to_event(event).into_iter().map(Destination::Online).collect()
        }
        _ if ["coach", "exercise", "problem"].iter().any(|start| key.starts_with(start)) => vec![Destination::Coach],
        _ => Vec::new(),
    }
}

/// Whether it may open during an online game. A new screen may not, until it is listed here.
pub(super) const fn is_fair_during_online_game(destination: &Destination) -> bool {
    use Destination::{Coach, Crash, Guide, History, Home, Lesson, Online, Path, Replay, Settings, Share};
    matches!(
        destination,
        Home | Path | Online(_) | Settings | Guide | History | Replay(..) | Share { .. } | Coach | Lesson(_) | Crash(_)
    )
}
