//! Buttons, and the menus that hold those for which a screen has no room.

use serde::{Deserialize, Serialize};

use super::Glyph;
use crate::api::Command;

/// A button.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Control {
    /// Unique in the frame, and the same from frame to frame, so that a shell can keep the focus on it.
    pub id: String,
    /// Shown, or spoken where there is room only for the glyph.
    pub label: String,
    /// Its picture, which says nothing about how it behaves.
    pub glyph: Glyph,
    /// How it behaves, and so how it is drawn.
    pub role: Role,
    /// What it sends, or nothing while it is disabled.
    pub command: Option<Command>,
}

/// What kind of thing a [`Control`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Role {
    /// Nothing special.
    Plain,
    /// The main thing to do on a page. It is drawn filled.
    Primary,
    /// It deletes or gives up something. It is drawn in the colour of a warning.
    Destructive,
    /// It steps through moves or pages. Its glyph is enough, and every quick tap on it counts.
    Step,
    /// It places the stone that is being previewed, and works as soon as there is one.
    Confirm,
}

impl Control {
    /// A plain control, whose id is its glyph's name.
    pub(crate) fn new(label: String, glyph: Glyph, command: impl Into<Command>) -> Self {
        Self { command: Some(command.into()), ..Self::disabled(label, glyph) }
    }

    pub(crate) fn disabled(label: String, glyph: Glyph) -> Self {
        Self { id: format!("{glyph:?}"), label, glyph, role: Role::Plain, command: None }
    }

    pub(crate) fn only_if(self, enabled: bool) -> Self {
        Self { command: self.command.filter(|_| enabled), ..self }
    }

    pub(crate) fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// For a control whose glyph changes, or that shares its glyph with one that comes and goes.
    pub(crate) fn with_id(self, id: &str) -> Self {
        Self { id: id.to_owned(), ..self }
    }
}

/// A list of controls over the screen: a sheet from the bottom on a phone. Using any of them closes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Menu {
    /// What the controls are about.
    pub title: String,
    /// Each goes on a line, with its glyph and its label.
    pub controls: Vec<Control>,
    /// Closes it, as a tap outside it does.
    pub dismiss: Control,
    /// It is for the player across the table, so draw it upside down.
    pub flipped: bool,
}

/// One of the app's four main parts, in the tab bar.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct TabItem {
    /// Its name and picture, and the way to it.
    pub control: Control,
    /// It is the one that is showing.
    pub selected: bool,
}
