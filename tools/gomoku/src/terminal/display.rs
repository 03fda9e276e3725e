//! Lays a frame out on the terminal, and remembers where things went and what has the focus.

use gomoku_app::Frame;
use gomoku_app::frame::{BoardScreen, Cue, Screen};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::board::{self, Scale};
use super::sheet::{Drafts, Sheet, Target};
use super::{files, screens};

/// The narrowest useful panel beside the board, and the widest comfortable text.
const PANEL_WIDTH: u16 = 30;
const TEXT_WIDTH: u16 = 76;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    /// The screen is new, and its sheet has yet to say.
    Unset,
    Board,
    Target(usize),
}

pub struct Display {
    pub frame: Frame,
    pub focus: Focus,
    /// The sheet that takes keys: the prompt if there is one, or else the screen's.
    pub sheet: Sheet,
    pub sheet_area: Rect,
    pub scroll: u16,
    /// The next drawing scrolls the focus into view. Scrolling leaves it behind, and a page opens at its top.
    pub follow_focus: bool,
    pub board: Option<(Rect, Scale)>,
    /// Controls outside the sheet, with their areas on the terminal.
    pub chrome: Vec<Target>,
    pub drafts: Drafts,
    /// Where the file that was last shared from this screen has gone, or why it has not.
    export: Option<Result<String, String>>,
}

impl Display {
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            focus: Focus::Unset,
            sheet: Sheet::new(0),
            sheet_area: Rect::ZERO,
            scroll: 0,
            follow_focus: false,
            board: None,
            chrome: Vec::new(),
            drafts: Drafts::new(),
            export: None,
        }
    }

    pub fn show(&mut self, frame: Frame) {
        let performed = self.frame.cues.last().map_or(0, |cue| cue.number);
        self.replace(frame);
        for cue in self.frame.cues.iter().filter(|cue| cue.number > performed) {
            if let Cue::ShareFile { name, contents } = &cue.cue {
                let written = files::export(name, contents).map(|path| format!("→ {}", path.display()));
                self.export = Some(written.map_err(|error| format!("{name}: {error}")));
            }
        }
    }

    fn replace(&mut self, frame: Frame) {
        let mode = |frame: &Frame| {
            // A banner or a finished connection changes what the targets are.
            let sections = if let Screen::Rows { page } = &frame.screen { page.sections.len() } else { 0 };
            (frame.place.clone(), frame.prompt.is_some(), board_takes_keys(frame), sections)
        };
        if mode(&frame) == mode(&self.frame) {
            self.frame = frame;
        } else {
            let drafts = if frame.place == self.frame.place { std::mem::take(&mut self.drafts) } else { Drafts::new() };
            *self = Self { drafts, ..Self::new(frame) };
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area.inner(Margin::new(1, 0));
        let mut notice = Sheet::new(area.width);
        if let Some(trouble) = &self.frame.notice {
            notice.text(0, &trouble.text, Style::new().red());
        }
        match &self.export {
            Some(Ok(path)) => notice.text(0, path, Style::new().green()),
            Some(Err(cause)) => notice.text(0, cause, Style::new().red()),
            None => {}
        }
        let [header, body, notice_area, help] =
            Layout::vertical([2.into(), Constraint::Fill(1), notice.height().into(), 1.into()]).areas(area);
        self.draw_header(buffer, header);
        notice.draw(buffer, notice_area, 0, None);
        let dismiss = self.frame.notice.as_ref().and_then(|notice| notice.dismiss.command.clone());
        self.chrome.push(Target { area: notice_area, command: dismiss, selected: false });
        Line::from(self.frame.key_help.as_deref().unwrap_or_default()).dim().render(help, buffer);

        self.board = None;
        self.sheet_area = body;
        if let Screen::Board { board } = &self.frame.screen {
            let (area, scale) = draw_board(buffer, body, board);
            self.board = Some((area, scale));
            self.sheet_area = Rect { x: area.right(), width: body.right().saturating_sub(area.right()), ..body };
        }
        self.sheet = Sheet::new(self.sheet_area.width.min(TEXT_WIDTH));
        match &self.frame.screen {
            Screen::Board { board } => screens::panel(&mut self.sheet, board),
            Screen::Rows { page } => screens::page(&mut self.sheet, page, &self.drafts),
        }
        if let Some(prompt) = &self.frame.prompt {
            self.sheet.draw(buffer, self.sheet_area, 0, None);
            self.sheet = Sheet::new(46.min(body.width.saturating_sub(2)));
            screens::prompt(&mut self.sheet, prompt);
            let outline = body.centered(Constraint::Length(48), Constraint::Length(self.sheet.height() + 2));
            Clear.render(outline, buffer);
            Block::bordered().border_type(BorderType::Rounded).render(outline, buffer);
            (self.sheet_area, self.board) = (outline.inner(Margin::new(1, 1)), None);
        }
        self.settle_focus();
        let focus = if let Focus::Target(index) = self.focus { Some(index) } else { None };
        self.sheet.draw(buffer, self.sheet_area, self.scroll, focus);
    }

    fn draw_header(&mut self, buffer: &mut Buffer, area: Rect) {
        let (title, subtitle) = match &self.frame.screen {
            Screen::Board { board } => (&board.title, board.subtitle.as_str()),
            Screen::Rows { page } => (&page.title, ""),
        };
        let back = self.frame.back.as_ref().map(|back| format!("‹ {}", back.label)).unwrap_or_default().dim();
        let command = self.frame.back.as_ref().and_then(|back| back.command.clone());
        self.chrome =
            vec![Target { area: Rect { width: back.width() as u16, height: 1, ..area }, command, selected: false }];
        Line::from(vec![back, "  ".into(), title.as_str().bold(), "  ".into(), subtitle.dim()]).render(area, buffer);
    }

    fn settle_focus(&mut self) {
        let last = self.sheet.targets.len().saturating_sub(1);
        self.focus = match self.focus {
            Focus::Unset if board_takes_keys(&self.frame) => Focus::Board,
            Focus::Unset => Focus::Target(0),
            Focus::Target(index) => Focus::Target(index.min(last)),
            Focus::Board => Focus::Board,
        };
        let height = self.sheet_area.height;
        if let Focus::Target(index) = self.focus
            && let Some(target) = self.sheet.targets.get(index).filter(|_| self.follow_focus)
        {
            // Two lines of room each way keep a heading above it and its detail below it in view.
            let line = target.area.y;
            self.scroll = self.scroll.min(line.saturating_sub(2)).max((line + 3).saturating_sub(height)).min(line);
        }
        self.scroll = self.scroll.min(self.sheet.height().saturating_sub(height));
    }
}

pub fn board_takes_keys(frame: &Frame) -> bool {
    frame.prompt.is_none() && matches!(&frame.screen, Screen::Board { board } if board.takes_keys)
}

/// Draws the largest board that leaves room for the panel.
fn draw_board(buffer: &mut Buffer, body: Rect, screen: &BoardScreen) -> (Rect, Scale) {
    let fits = |scale: &Scale| {
        let area = scale.area(&screen.diagram);
        area.width + PANEL_WIDTH <= body.width && area.height <= body.height
    };
    let scale = [Scale::LARGE, Scale::MEDIUM].into_iter().find(fits).unwrap_or(Scale::SMALL);
    let area = Rect { x: body.x, y: body.y, ..scale.area(&screen.diagram) }.intersection(body);
    for (line, row) in board::lines(&screen.diagram, screen.crosshair.as_ref(), scale).into_iter().zip(area.rows()) {
        Line::from(line).render(row, buffer);
    }
    (area, scale)
}
