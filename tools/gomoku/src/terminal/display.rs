//! Draws frames, and remembers from one to the next what has the focus and how far each part has been scrolled.

use std::collections::{HashMap, HashSet};

use gomoku_app::Frame;
use gomoku_app::frame::{Cue, Screen};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::focus::Focus;
use super::layout::Arrangement;
use super::region::{Part, Region};
use super::{board, files};

/// What is kept of a screen, or of a dialog, for as long as Back can return to it.
#[derive(Default)]
pub struct Memory {
    /// Where the player has put the focus. Until they do, it follows [`Frame::focus`].
    pub focus: Option<Focus>,
    scrolls: HashMap<Part, u16>,
    /// The landmarks that have been scrolled to already.
    landmarks: HashSet<String>,
}

pub struct Display {
    pub frame: Frame,
    /// Where everything was when it was last drawn.
    pub arrangement: Arrangement,
    /// What had the focus then, if anything could take it.
    pub focus: Option<Focus>,
    /// The next drawing scrolls the focus into view. Scrolling leaves it behind, and a page opens at its top.
    pub follows_focus: bool,
    /// The mouse went down on the board, and has not come up.
    pub is_touching: bool,
    /// A field's id and its text, until a frame has taken account of that typing.
    pub typing: Option<(String, String)>,
    /// By each screen's depth and key.
    screens: HashMap<(u32, String), Memory>,
    dialog: Memory,
    /// Where the file that was last shared from this screen has gone, or why it has not.
    export: Option<Result<String, String>>,
}

impl Display {
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            arrangement: Arrangement::default(),
            focus: None,
            follows_focus: false,
            is_touching: false,
            typing: None,
            screens: HashMap::new(),
            dialog: Memory::default(),
            export: None,
        }
    }

    /// Takes a new frame. `dispatched` is how many actions have been sent.
    pub fn show(&mut self, frame: Frame, dispatched: u64) {
        if frame.place.key != self.frame.place.key {
            self.screens.retain(|(depth, _), _| *depth <= frame.place.depth);
            self.follows_focus = false;
            self.export = None;
        }
        if dialog_name(&frame) != dialog_name(&self.frame) {
            self.dialog = Memory::default();
        }
        if frame.handled >= dispatched {
            self.typing = None;
        }
        let performed = self.frame.cues.last().map_or(0, |cue| cue.number);
        for cue in frame.cues.iter().filter(|cue| cue.number > performed) {
            if let Cue::ShareFile { name, contents } = &cue.cue {
                let written = files::export(name, contents).map(|path| format!("→ {}", path.display()));
                self.export = Some(written.map_err(|error| format!("{name}: {error}")));
            }
        }
        self.frame = frame;
    }

    pub const fn has_dialog(&self) -> bool {
        self.frame.prompt.is_some() || self.frame.menu.is_some()
    }

    pub fn board_takes_keys(&self) -> bool {
        !self.has_dialog() && matches!(&self.frame.screen, Screen::Board { board } if board.takes_keys)
    }

    /// That of the dialog, or else of the screen.
    pub fn memory(&mut self) -> &mut Memory {
        self.memory_of(self.has_dialog())
    }

    fn memory_of(&mut self, is_dialog: bool) -> &mut Memory {
        let place = &self.frame.place;
        if is_dialog { &mut self.dialog } else { self.screens.entry((place.depth, place.key.clone())).or_default() }
    }

    /// The regions that take input, with their indices.
    pub fn live_regions(&self) -> impl Iterator<Item = (usize, &Region)> {
        let regions = self.arrangement.regions.iter().enumerate();
        regions.filter(|(_, region)| (region.part == Part::Dialog) == self.has_dialog())
    }

    /// Says whether the region moved.
    pub fn scroll(&mut self, region: usize, lines: i16) -> bool {
        self.follows_focus = false;
        let has_moved = self.arrangement.regions[region].scroll_by(lines);
        self.keep_scroll(region);
        has_moved
    }

    fn keep_scroll(&mut self, region: usize) {
        let Region { ref part, scroll, .. } = self.arrangement.regions[region];
        let part = part.clone();
        self.memory_of(part == Part::Dialog).scrolls.insert(part, scroll);
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let window = Rect { height: buffer.area.height.saturating_sub(1), ..buffer.area };
        self.arrangement = Arrangement::new(&self.frame, self.export.as_ref(), window);
        self.settle_focus();
        self.settle_scrolling();

        if let (Some((area, scale)), Screen::Board { board }) = (self.arrangement.board, &self.frame.screen) {
            let lines = board::lines(&board.diagram, board.crosshair.as_ref(), scale);
            for (line, row) in lines.into_iter().zip(area.rows()) {
                Line::from(line).render(row, buffer);
            }
        }
        let focused = self.focused();
        for (index, region) in self.arrangement.regions.iter().enumerate() {
            if region.part == Part::Dialog {
                let outline = region.area.outer(Margin::new(1, 1)).intersection(window);
                Clear.render(outline, buffer);
                Block::bordered().border_type(BorderType::Rounded).render(outline, buffer);
            }
            region.draw(buffer, focused.filter(|at| at.region == index).map(|at| self.target(at)));
        }
        let help = Rect { y: window.bottom(), height: 1, ..window }.intersection(buffer.area);
        Line::from(format!("  {}", self.frame.key_help.as_deref().unwrap_or_default())).dim().render(help, buffer);
    }

    /// Puts each region back where it was, and then brings any new landmark and the focus into view.
    fn settle_scrolling(&mut self) {
        let mut regions = std::mem::take(&mut self.arrangement.regions);
        let seen = std::mem::take(&mut self.memory_of(false).landmarks);
        for region in &mut regions {
            let memory = self.memory_of(region.part == Part::Dialog);
            region.scroll = memory.scrolls.get(&region.part).copied().unwrap_or(0).min(region.overflow());
            memory.landmarks.extend(region.sheet.landmarks.iter().map(|landmark| landmark.name.clone()));
            if let Some(landmark) = region.sheet.landmarks.iter().find(|landmark| !seen.contains(&landmark.name)) {
                region.reveal(landmark.line, 1);
                self.follows_focus = false;
            }
        }
        self.arrangement.regions = regions;
        if let Some(at) = self.focused().filter(|_| self.follows_focus) {
            let area = self.target(at).area;
            self.arrangement.regions[at.region].reveal(area.y, area.height);
        }
        for region in 0..self.arrangement.regions.len() {
            self.keep_scroll(region);
        }
    }
}

/// Tells one question or menu from the next.
fn dialog_name(frame: &Frame) -> (Option<u64>, Option<&str>) {
    (frame.prompt.as_ref().map(|prompt| prompt.id), frame.menu.as_ref().map(|menu| menu.title.as_str()))
}
