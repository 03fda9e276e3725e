//! What the model does to every screen's part of a frame, so that no screen has to: it selects a pane, puts in what has
//! been typed, makes the ids unique, and says where a lost focus goes.

use rustc_hash::FxHashSet;

use crate::api::frame::{Control, Frame, PageRow, PageSection, Pane, Screen};
use crate::state::Drafts;

pub(super) fn finish(frame: &mut Frame, chosen_pane: Option<&str>, drafts: &Drafts) {
    let mut finisher = Finisher { ids: FxHashSet::default(), drafts };
    finisher.controls(frame.tabs.iter_mut().map(|tab| &mut tab.control).chain(&mut frame.back));
    let panes = match &mut frame.screen {
        Screen::Board { board } => {
            finisher.controls(&mut board.tools);
            for panel in [&mut board.near].into_iter().chain(&mut board.far) {
                finisher.controls(panel.primary.iter_mut().chain(&mut panel.choices).chain(&mut panel.controls));
            }
            &mut board.panes
        }
        Screen::Rows { page } => {
            finisher.controls(page.tools.iter_mut().chain(&mut page.footer));
            if let Some(player) = &mut page.player {
                finisher.make_unique(&mut player.id);
            }
            finisher.sections(&mut page.sections);
            &mut page.panes
        }
    };
    select(panes, chosen_pane);
    for pane in panes {
        finisher.make_unique(&mut pane.id);
        finisher.sections(&mut pane.sections);
    }
    if let Some(menu) = &mut frame.menu {
        finisher.controls(menu.controls.iter_mut().chain([&mut menu.dismiss]));
    }
    if let Some(prompt) = &mut frame.prompt {
        finisher.controls([&mut prompt.accept, &mut prompt.decline, &mut prompt.dismiss]);
    }
    // A notice comes and goes by itself, so it is last, and changes no other id.
    if let Some(notice) = &mut frame.notice {
        finisher.controls([&mut notice.dismiss]);
    }
    frame.focus = next_focus(frame).map(|control| control.id.clone()).unwrap_or_default();
}

fn select(panes: &mut [Pane], chosen: Option<&str>) {
    let by_player = panes.iter().position(|pane| Some(pane.id.as_str()) == chosen);
    let selected = by_player.or_else(|| panes.iter().position(|pane| pane.selected)).unwrap_or(0);
    for (index, pane) in panes.iter_mut().enumerate() {
        pane.selected = index == selected;
    }
}

/// The control that a player at a keyboard wants next, unless they want the board or the top of a page.
fn next_focus(frame: &Frame) -> Option<&Control> {
    let is_enabled = |control: &&Control| control.command.is_some();
    match (&frame.prompt, &frame.menu, &frame.screen) {
        (Some(prompt), ..) => Some(&prompt.decline),
        (_, Some(menu), _) => menu.controls.iter().chain([&menu.dismiss]).find(is_enabled),
        (.., Screen::Board { board }) if !board.takes_keys => {
            board.near.choices.iter().chain(&board.near.primary).find(is_enabled)
        }
        _ => None,
    }
}

struct Finisher<'a> {
    ids: FxHashSet<String>,
    drafts: &'a Drafts,
}

impl Finisher<'_> {
    fn make_unique(&mut self, id: &mut String) {
        while !self.ids.insert(id.clone()) {
            id.push('+');
        }
    }

    fn controls<'c>(&mut self, controls: impl IntoIterator<Item = &'c mut Control>) {
        for control in controls {
            self.make_unique(&mut control.id);
        }
    }

    fn sections(&mut self, sections: &mut [PageSection]) {
        for section in sections {
            // The mark keeps a section from taking the id of a field, which must not change.
            section.id.insert(0, '§');
            self.make_unique(&mut section.id);
            for row in &mut section.rows {
                self.row(row);
            }
        }
    }

    fn row(&mut self, row: &mut PageRow) {
        match row {
            PageRow::Link { card } => self.make_unique(&mut card.id),
            PageRow::Buttons { controls } => self.controls(controls),
            PageRow::Paging { paging } => self.controls([&mut paging.previous, &mut paging.next]),
            PageRow::Picker { picker } => self.make_unique(&mut picker.id),
            PageRow::Toggle { toggle } => self.make_unique(&mut toggle.id),
            PageRow::Tiles { tiles } => {
                for card in &mut tiles.cards {
                    self.make_unique(&mut card.id);
                }
            }
            PageRow::Table { table } => {
                for row in &mut table.rows {
                    self.make_unique(&mut row.id);
                }
            }
            PageRow::Moves { moves } => {
                for token in moves.lines.iter_mut().flat_map(|line| &mut line.tokens) {
                    self.make_unique(&mut token.id);
                }
            }
            PageRow::Field { field } => {
                self.ids.insert(field.id.clone());
                if let Some(text) = self.drafts.get(&field.id) {
                    text.clone_into(&mut field.value);
                }
                self.controls(&mut field.button);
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
