//! Whatever can take the focus or a click.

use gomoku_app::Command;
use gomoku_app::frame::{Control, Field, Role};
use ratatui::layout::Rect;

/// Names a target from one frame to the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TargetId {
    /// The id that the core gave it, or gave its picker or its row.
    pub name: String,
    /// Tells apart the targets that share a name.
    pub part: usize,
}

#[derive(Debug, Clone)]
pub struct Target {
    pub id: TargetId,
    /// Where it is on its sheet.
    pub area: Rect,
    /// What it sends, or nothing while it is disabled.
    pub command: Option<Command>,
    pub role: Role,
    /// It is the current pick of its group.
    pub selected: bool,
    /// It shares a stop for Tab with the target before it.
    pub continues_group: bool,
    /// The characters that press it while the focus is in its row of a table.
    pub row_keys: String,
    /// The character that presses it wherever the focus is.
    pub shortcut: Option<char>,
    /// It steps along a slider, which the core expects to be pressed and never tapped.
    pub is_slider: bool,
    /// The field that it is, which takes the typing.
    pub field: Option<Field>,
}

impl Target {
    /// It gets its area when it is put on a sheet.
    pub fn new(name: &str, command: Option<Command>) -> Self {
        Self {
            id: TargetId { name: name.to_owned(), part: 0 },
            area: Rect::ZERO,
            command,
            role: Role::Plain,
            selected: false,
            continues_group: false,
            row_keys: String::new(),
            shortcut: None,
            is_slider: false,
            field: None,
        }
    }

    pub fn control(control: &Control) -> Self {
        Self { role: control.role, ..Self::new(&control.id, control.command.clone()) }
    }

    pub const fn with_part(mut self, part: usize) -> Self {
        self.id.part = part;
        self
    }

    pub const fn is_enabled(&self) -> bool {
        self.command.is_some() || self.field.is_some()
    }
}
