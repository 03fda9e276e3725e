//! The screens at the routes of games on this device.

use crate::api::{File, GameRoute};
use crate::saved::Shelved;
use crate::screens::setup::{Setup, openings::Openings};
use crate::screens::{Screen, history::History, play::Play, replay::Replay};
use crate::state::{Context, Update};

pub(super) fn build(route: &GameRoute, contents: Option<Shelved>, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match (route, contents) {
        (&GameRoute::Setup(mode), _) => Box::new(Setup::new(mode)),
        (GameRoute::Openings, _) => Box::new(Openings),
        (GameRoute::History, _) => Box::new(History::default()),
        (&GameRoute::Playing(number), Some(Shelved::Game(saved))) => {
            Box::new(Play::resume(update.own_id(number), saved, update))
        }
        (&GameRoute::Replay(number), Some(Shelved::Game(saved))) => {
            Box::new(Replay::new(Some(update.own_id(number)), saved))
        }
        _ => return None,
    })
}

pub(super) fn file(route: &GameRoute, context: &Context) -> Option<File> {
    match *route {
        GameRoute::Playing(number) | GameRoute::Replay(number) => Some(File::Game(context.own_id(number))),
        _ => None,
    }
}

pub(super) const fn is_fair(route: &GameRoute) -> bool {
    matches!(route, GameRoute::History | GameRoute::Replay(_))
}
