//! What a player fills in: fields, pickers and switches.

use serde::{Deserialize, Serialize};

use super::{Control, PageRow, Stone};
use crate::api::Command;

/// Text that the player edits. The shell reports each change with [`Action::Type`](crate::Action::Type), and the core
/// keeps it, so one button can act on several fields, and a restart loses nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Field {
    /// Names it in `Action::Type`, and keeps the focus on it. No other field of any open screen has the same.
    pub id: String,
    /// What it is for.
    pub label: String,
    /// What it holds. A shell takes this over only from a frame that has handled all of the shell's own typing.
    pub value: String,
    /// Which keyboard suits it.
    pub kind: FieldKind,
    /// A line below it: an example, or what came of using it.
    pub remark: Option<String>,
    /// The remark is a complaint. A shell scrolls a new complaint into view.
    pub is_wrong: bool,
    /// A button beside it, for a field that is a whole form by itself.
    pub button: Option<Control>,
    /// What Enter sends, with [`Action::Press`](crate::Action::Press). Without it, Enter only ends the editing.
    pub submit: Option<Command>,
}

/// What goes in a [`Field`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum FieldKind {
    /// A name, in any script.
    Words,
    /// Capitals and digits, which must not be corrected.
    Code,
    /// A code that gives control of an account or an event. It is typed like any code, but never written to a file.
    Secret,
    /// A URL, a clock or moves, which must not be corrected or capitalised.
    Address,
    /// Several lines. Enter begins a new one.
    Prose,
    /// A file's path, in a terminal. The shell reads the file, and sends [`Action::Import`](crate::Action::Import).
    Path,
}

/// A choice of one from a few.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Picker {
    /// Unique in the frame.
    pub id: String,
    /// What is being chosen. It is shown above the alternatives. If it is empty, the section's title says that.
    pub label: String,
    /// How the alternatives are laid out.
    pub style: PickerStyle,
    /// In reading order.
    pub alternatives: Vec<Alternative>,
}

/// How a [`Picker`] is laid out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum PickerStyle {
    /// Side by side, wrapping onto more lines where they must. The chosen one's detail goes below them.
    Chips,
    /// Each on its own line, with its detail.
    List,
}

/// One of the things that a picker or a table's cell lets the player pick.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Alternative {
    /// Its name.
    pub label: String,
    /// What it means. In a table it is only spoken.
    pub detail: Option<String>,
    /// Stones to draw beside it.
    pub stones: Vec<Stone>,
    /// In a table, typing any of these characters while the focus is in its row picks it, and moves to the next row.
    pub keys: String,
    /// It is the current pick.
    pub selected: bool,
    /// Picks it.
    pub command: Command,
}

/// Something that is on or off.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Toggle {
    /// Unique in the frame.
    pub id: String,
    /// What it is.
    pub label: String,
    /// What it does, which may be empty.
    pub detail: String,
    /// How it stands.
    pub on: bool,
    /// Turns it the other way.
    pub command: Command,
}

impl Field {
    /// It shows `value` until the player types in it. A screen reads what they typed with `Context::typed`.
    pub(crate) fn new(id: &str, label: String, value: String, kind: FieldKind) -> Self {
        Self { id: id.to_owned(), label, value, kind, remark: None, is_wrong: false, button: None, submit: None }
    }

    /// Enter does what the button does.
    pub(crate) fn with_button(self, button: Control) -> Self {
        Self { submit: button.command.clone(), button: Some(button), ..self }
    }

    pub(crate) fn with_complaint(self, complaint: Option<String>) -> Self {
        Self { is_wrong: complaint.is_some(), remark: complaint.or(self.remark), ..self }
    }
}

impl Picker {
    pub(crate) fn chips(alternatives: Vec<Alternative>) -> Self {
        Self::new(PickerStyle::Chips, alternatives)
    }

    pub(crate) fn list(alternatives: Vec<Alternative>) -> Self {
        Self::new(PickerStyle::List, alternatives)
    }

    /// Its id comes from its first alternative's name.
    fn new(style: PickerStyle, alternatives: Vec<Alternative>) -> Self {
        let id = alternatives.first().map(|first| first.label.clone()).unwrap_or_default();
        Self { id, label: String::new(), style, alternatives }
    }

    pub(crate) fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }
}

impl Alternative {
    pub(crate) fn new(label: String, selected: bool, command: impl Into<Command>) -> Self {
        Self { label, detail: None, stones: Vec::new(), keys: String::new(), selected, command: command.into() }
    }

    pub(crate) fn explained(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }
}

impl From<Field> for PageRow {
    fn from(field: Field) -> Self {
        Self::Field { field }
    }
}

impl From<Picker> for PageRow {
    fn from(picker: Picker) -> Self {
        Self::Picker { picker }
    }
}

impl PageRow {
    pub(crate) fn toggle(label: String, detail: String, on: bool, command: impl Into<Command>) -> Self {
        Self::Toggle { toggle: Toggle { id: label.clone(), label, detail, on, command: command.into() } }
    }
}
