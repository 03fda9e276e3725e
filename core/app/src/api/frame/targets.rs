//! Everything in a frame that a finger or the focus can land on.

use super::{Alternative, Card, Cell, Control, Frame, PageRow, PageSection, Pane, Panel, Role, Screen};
use crate::api::Command;

/// A control, a card, an alternative, a switch, a row, a move or a pane's tab.
#[derive(Debug, Clone, Copy)]
pub struct Target<'a> {
    /// Its id. An alternative has that of its picker or its row.
    pub id: &'a str,
    /// What it says. A table's row says what the first of its filling columns does.
    pub label: &'a str,
    /// How it behaves.
    pub role: Role,
    /// What it sends, or nothing while it is disabled.
    pub command: Option<&'a Command>,
}

impl Frame {
    /// All that can be used now in a window wide enough for every pane, but for the board's points, fields and
    /// timelines. While a question or a menu is open, that is only its own controls.
    pub fn targets(&self) -> Vec<Target<'_>> {
        let mut found = Targets::default();
        if let Some(prompt) = &self.prompt {
            found.controls([&prompt.accept, &prompt.decline]);
        } else if let Some(menu) = &self.menu {
            found.controls(menu.controls.iter().chain([&menu.dismiss]));
        } else {
            found.screen(&self.screen);
            found.controls(self.tabs.iter().map(|tab| &tab.control));
            found.controls(&self.back);
        }
        found.controls(self.notice.iter().map(|notice| &notice.dismiss));
        found.0
    }
}

impl Screen {
    /// Its panes, which may be none.
    pub fn panes(&self) -> &[Pane] {
        match self {
            Self::Board { board } => &board.panes,
            Self::Rows { page } => &page.panes,
        }
    }

    /// Its own sections, and then those of every pane.
    pub fn sections(&self) -> impl Iterator<Item = &PageSection> {
        let own = match self {
            Self::Board { .. } => &[][..],
            Self::Rows { page } => &page.sections,
        };
        own.iter().chain(self.panes().iter().flat_map(|pane| &pane.sections))
    }

    /// The rows of all those sections.
    pub fn rows(&self) -> impl Iterator<Item = &PageRow> {
        self.sections().flat_map(|section| &section.rows)
    }
}

#[derive(Default)]
struct Targets<'a>(Vec<Target<'a>>);

impl<'a> Targets<'a> {
    fn plain(&mut self, id: &'a str, label: &'a str, command: &'a Command) {
        self.0.push(Target { id, label, role: Role::Plain, command: Some(command) });
    }

    fn controls(&mut self, controls: impl IntoIterator<Item = &'a Control>) {
        for Control { id, label, role, command, .. } in controls {
            self.0.push(Target { id, label, role: *role, command: command.as_ref() });
        }
    }

    fn cards(&mut self, cards: impl IntoIterator<Item = &'a Card>) {
        for card in cards {
            self.plain(&card.id, &card.title, &card.command);
        }
    }

    fn alternatives(&mut self, id: &'a str, alternatives: &'a [Alternative]) {
        for alternative in alternatives {
            self.plain(id, &alternative.label, &alternative.command);
        }
    }

    fn screen(&mut self, screen: &'a Screen) {
        if let Screen::Board { board } = screen {
            self.panel(&board.near);
            if let Some(far) = &board.far {
                self.panel(far);
            }
            self.controls(&board.tools);
        }
        for row in screen.rows() {
            self.row(row);
        }
        if let Screen::Rows { page } = screen {
            self.controls(page.footer.iter().chain(&page.tools));
            self.cards(&page.player);
        }
        if let panes @ [_, _, ..] = screen.panes() {
            for pane in panes {
                self.plain(&pane.id, &pane.title, &pane.command);
            }
        }
    }

    fn panel(&mut self, panel: &'a Panel) {
        self.controls(panel.choices.iter().chain(&panel.primary).chain(&panel.controls));
    }

    fn row(&mut self, row: &'a PageRow) {
        match row {
            PageRow::Link { card } => self.cards([card]),
            PageRow::Tiles { tiles } => self.cards(&tiles.cards),
            PageRow::Buttons { controls } => self.controls(controls),
            PageRow::Paging { paging } => self.controls([&paging.previous, &paging.next]),
            PageRow::Field { field } => self.controls(&field.button),
            PageRow::Picker { picker } => self.alternatives(&picker.id, &picker.alternatives),
            PageRow::Toggle { toggle } => self.plain(&toggle.id, &toggle.label, &toggle.command),
            PageRow::Moves { moves } => {
                for token in moves.lines.iter().flat_map(|line| &line.tokens) {
                    self.plain(&token.id, &token.spoken, &token.command);
                }
            }
            PageRow::Table { table } => {
                let naming = table.columns.iter().position(|column| column.kind == super::ColumnKind::Fill);
                for row in &table.rows {
                    if let Some(command) = &row.command {
                        self.plain(&row.id, row.cells.get(naming.unwrap_or(0)).map_or("", Cell::words), command);
                    }
                    for cell in &row.cells {
                        if let Cell::Choices { alternatives } = cell {
                            self.alternatives(&row.id, alternatives);
                        }
                    }
                }
            }
            PageRow::Paragraph { .. }
            | PageRow::Figures { .. }
            | PageRow::Empty { .. }
            | PageRow::Scannable { .. }
            | PageRow::Banner { .. }
            | PageRow::Chart { .. } => {}
        }
    }
}
