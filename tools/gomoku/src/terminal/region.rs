//! A sheet in its place in the window, where it scrolls by itself.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::sheet::Sheet;
use super::target::Target;

/// What a region holds. Its scroll position is kept under this name.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Part {
    Header,
    /// A page's sections.
    Body,
    Footer,
    /// The seats and the status beside a board.
    State,
    /// A board's controls.
    Controls,
    /// The tabs over a pane, or the title of one.
    PaneTitles,
    Pane(String),
    Notices,
    /// A question or a menu. While there is one, nothing else takes input.
    Dialog,
}

pub struct Region {
    pub part: Part,
    pub area: Rect,
    pub sheet: Sheet,
    /// The first line that shows.
    pub scroll: u16,
}

impl Region {
    /// How many of its lines do not fit.
    pub const fn overflow(&self) -> u16 {
        self.sheet.height().saturating_sub(self.area.height)
    }

    /// Says whether it moved.
    pub fn scroll_by(&mut self, lines: i16) -> bool {
        let before = self.scroll;
        self.scroll = before.saturating_add_signed(lines).min(self.overflow());
        self.scroll != before
    }

    /// Scrolls some lines into view. Two more each way keep a heading above them and a detail below them in view.
    pub fn reveal(&mut self, top: u16, height: u16) {
        let least = top.saturating_add(height + 2).saturating_sub(self.area.height);
        self.scroll = self.scroll.min(top.saturating_sub(2)).max(least).min(top).min(self.overflow());
    }

    /// Whether a target is in view, or within `margin` lines of it.
    pub const fn shows(&self, target: &Target, margin: u16) -> bool {
        let end = self.scroll.saturating_add(self.area.height).saturating_add(margin);
        target.area.y.saturating_add(margin) >= self.scroll && target.area.y < end
    }

    /// A row's choices come after the row and lie within it, so the last match is the one meant.
    pub fn target_at(&self, at: Position) -> Option<&Target> {
        let on_sheet = Position::new(at.x - self.area.x, (at.y - self.area.y).saturating_add(self.scroll));
        self.sheet.targets.iter().rfind(|target| target.area.contains(on_sheet))
    }

    pub fn draw(&self, buffer: &mut Buffer, focus: Option<&Target>) {
        let area = self.area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        self.sheet.draw(buffer, area, self.scroll);
        if let Some(target) = focus.filter(|target| self.shows(target, 0) && target.area.x < area.width) {
            let y = area.y + target.area.y - self.scroll;
            let line = Rect::new(area.x + target.area.x, y, target.area.width, 1).intersection(area);
            buffer.set_stringn(line.x, line.y, "›", 1, Style::new());
            buffer.set_style(line, Style::new().reversed());
        }
        if self.overflow() > 0 {
            let mut state = ScrollbarState::new(usize::from(self.overflow()) + 1).position(self.scroll.into());
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).begin_symbol(None).end_symbol(None);
            bar.track_symbol(None).thumb_symbol("▐").style(Style::new().dim()).render(area, buffer, &mut state);
        }
    }
}
