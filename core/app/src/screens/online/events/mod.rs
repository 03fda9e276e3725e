//! Events: the list of them, making one, and one as its players and its organisers see it.

mod board;
mod boards;
mod changes;
mod checking;
mod choosing;
mod desk;
mod directing;
mod draft;
mod entry_form;
mod list;
mod new;
mod overview;
mod own;
mod papers;
mod pasting;
mod player;
mod rechecking;
mod results;
mod roster_check;
mod scene;
mod screen;
mod settings;
mod standings;

pub(crate) use board::BoardPage;
pub(super) use changes::change_sections;
pub(crate) use checking::Checking;
pub(crate) use list::EventList;
pub(crate) use new::NewEvent;
pub(crate) use overview::Overview;
pub(crate) use papers::Papers;
pub(crate) use pasting::Pasting;
pub(crate) use player::PlayerPage;
pub(crate) use screen::{EventPage, EventScreen};
pub(crate) use settings::EventSettings;
