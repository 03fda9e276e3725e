//! The screens. Each is a file or a folder that implements [`Screen`], and may use [`parts`] but no other screen.

pub(crate) mod coach;
pub(crate) mod crash;
pub(crate) mod guide;
pub(crate) mod history;
pub(crate) mod home;
pub(crate) mod homework;
pub(crate) mod keeping;
pub(crate) mod online;
mod parts;
pub(crate) mod path;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod replay;
pub(crate) mod review;
mod screen;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod share;
pub(crate) mod study;
pub(crate) mod you;

pub(crate) use screen::{OpenMenu, Screen, ScreenMenu, View};
