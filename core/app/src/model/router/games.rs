//! The screens at the routes of games on this device, and of replays and reviews.

use crate::api::{File, GameId, GameRoute, GameSource, ReviewPlace};
use crate::saved::{Opponent, Shelved, WrittenGame};
use crate::screens::setup::{Setup, openings::Openings};
use crate::screens::{Screen, history::History, play::Play, replay::Replay, review::Reviewing};
use crate::state::{Context, Update};

pub(super) fn build(route: &GameRoute, contents: Option<Shelved>, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match route {
        &GameRoute::Setup(mode) => Box::new(Setup::new(mode)),
        GameRoute::Openings => Box::new(Openings),
        GameRoute::History => Box::new(History::default()),
        &GameRoute::OlderHistory(page) => Box::new(History::at_page(page)),
        GameRoute::Starting(words) => Box::new(Play::starting(WrittenGame::read(words, update.now())?.saved, update)?),
        &GameRoute::Playing(number) => {
            let saved = game(&GameSource::File(number), contents, update)?.saved;
            // The result of an online game is the server's, so it is never put where Undo could change it.
            if saved.opponent == Opponent::Online {
                return Some(replay(Some(update.own_id(number)), saved.into()));
            }
            Box::new(Play::resume(update.own_id(number), saved, update))
        }
        &GameRoute::Replay(number) => {
            return build(&GameRoute::ReplayAt(GameSource::File(number), None), contents, update);
        }
        GameRoute::ReplayAt(source, shown) => {
            Box::new(Replay::new(source.clone(), game(source, contents, update)?, *shown))
        }
        GameRoute::Review(source, place) => {
            Box::new(Reviewing::new(source.clone(), game(source, contents, update)?, *place))
        }
    })
}

pub(super) fn replay(id: Option<GameId>, game: WrittenGame) -> Box<dyn Screen> {
    Box::new(Replay::new(source(id, &game), game, None))
}

pub(super) fn review(id: Option<GameId>, game: WrittenGame) -> Box<dyn Screen> {
    Box::new(Reviewing::new(source(id, &game), game, ReviewPlace::default()))
}

/// A game that has no file goes in the route itself.
fn source(id: Option<GameId>, game: &WrittenGame) -> GameSource {
    id.map_or_else(|| GameSource::Written(game.words()), |id| GameSource::File(id.number))
}

/// `contents` are those of the file that the source names, if it names one.
fn game(source: &GameSource, contents: Option<Shelved>, context: &Context) -> Option<WrittenGame> {
    match (source, contents) {
        (GameSource::File(_), Some(Shelved::Game(saved))) => Some(saved.into()),
        (GameSource::File(_), _) => None,
        (GameSource::Written(words), _) => {
            let mut written = WrittenGame::read(words, context.now())?;
            // Anyone can write a route, so only a link to the player's own server is offered for sharing.
            let server = context.online.server();
            written.link.take_if(|link| server.is_none_or(|server| !link.starts_with(&format!("{server}/"))));
            Some(written)
        }
    }
}

pub(super) fn file(route: &GameRoute, context: &Context) -> Option<File> {
    Some(File::Game(context.own_id(route.file_number()?)))
}

pub(super) const fn is_fair(route: &GameRoute) -> bool {
    matches!(route, GameRoute::History | GameRoute::OlderHistory(_) | GameRoute::Replay(_) | GameRoute::ReplayAt(..))
}
