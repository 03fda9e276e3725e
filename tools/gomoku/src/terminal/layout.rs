//! Divides the window among the parts of a frame.

use gomoku_app::Frame;
use gomoku_app::frame::{BoardScreen, Menu, Page, PageSection, Pane, Prompt, Screen};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::board::Scale;
use super::region::{Part, Region};
use super::sheet::{BOLD, DIM, PLAIN, Sheet};
use super::target::Target;
use super::{panel, rows};

/// The narrowest useful panel beside the board, and the widest that a game needs.
const PANEL_WIDTH: u16 = 30;
const WIDEST_PANEL: u16 = 48;
/// The widest comfortable text.
const TEXT_WIDTH: u16 = 78;
/// The least room for each pane when all are shown, and for each column of a page that has two.
const COLUMN_WIDTH: u16 = 52;
const BOARD_PANE_WIDTH: u16 = 40;
const BOARD_PANE_HEIGHT: u16 = 9;
const DIALOG_WIDTH: u16 = 46;

/// Where everything of one frame goes.
#[derive(Default)]
pub struct Arrangement {
    pub board: Option<(Rect, Scale)>,
    /// In the order that Tab visits them.
    pub regions: Vec<Region>,
}

impl Arrangement {
    /// `export` says where a shared file has gone, or why it has not.
    pub fn new(frame: &Frame, export: Option<&Result<String, String>>, window: Rect) -> Self {
        let header = header(frame, window.width);
        let notices = notices(frame, export, window.width);
        let (header_area, rest) = take_top(window, header.height().max(2));
        let (body, notices_area) = take_bottom(rest, notices.height());
        let mut arrangement = Self::default();
        match &frame.screen {
            Screen::Board { board } => arrangement.board_screen(board, body),
            Screen::Rows { page } => arrangement.page(page, frame.tabs.is_empty(), body),
        }
        arrangement.add(Part::Notices, notices_area, notices);
        arrangement.add(Part::Header, header_area, header);
        if let Some(dialog) = dialog(frame, DIALOG_WIDTH.min(window.width.saturating_sub(2))) {
            let height = dialog.height().min(window.height.saturating_sub(2));
            let area = window.centered(Constraint::Length(dialog.width()), Constraint::Length(height));
            arrangement.add(Part::Dialog, area, dialog);
        }
        arrangement
    }

    fn add(&mut self, part: Part, area: Rect, sheet: Sheet) {
        self.regions.push(Region { part, area, sheet, scroll: 0 });
    }

    fn page(&mut self, page: &Page, has_digits: bool, area: Rect) {
        let mut footer = Sheet::new(area.width);
        if !page.footer.is_empty() {
            footer.blank();
            footer.controls(&page.footer);
        }
        let (body, footer_area) = take_bottom(area, footer.height());
        // The last column is the scroll bar's.
        let width = body.width.saturating_sub(1);
        let mut sheet = Sheet::new(if page.is_prose { width.min(TEXT_WIDTH) } else { width });
        if page.panes.is_empty() && !page.is_prose && body.width >= 2 * COLUMN_WIDTH {
            two_columns(&mut sheet, &page.sections);
        } else {
            rows::sections(&mut sheet, &page.sections);
        }
        if !page.sections.is_empty() && !page.panes.is_empty() {
            sheet.blank();
        }
        if page.panes.len() > 1 && usize::from(body.width / COLUMN_WIDTH) >= page.panes.len() {
            let (top, rest) = take_top(body, sheet.height().min(body.height / 3));
            self.add(Part::Body, top, sheet);
            self.abreast(&page.panes, rest);
        } else if sheet.height() <= body.height / 3 && !page.panes.is_empty() {
            let (top, rest) = take_top(body, sheet.height());
            self.add(Part::Body, top, sheet);
            self.tabbed(&page.panes, has_digits, rest);
        } else {
            // Long sections would leave a pane no room of its own, so it scrolls with them.
            pane_tabs(&mut sheet, &page.panes, has_digits);
            rows::sections(&mut sheet, page.panes.iter().filter(|pane| pane.selected).flat_map(|pane| &pane.sections));
            self.add(Part::Body, body, sheet);
        }
        self.add(Part::Footer, footer_area, footer);
    }

    fn board_screen(&mut self, screen: &BoardScreen, area: Rect) {
        let fits = |scale: &Scale| {
            let board = scale.area(&screen.diagram);
            board.width + PANEL_WIDTH <= area.width && board.height <= area.height
        };
        let scale = [Scale::LARGE, Scale::MEDIUM].into_iter().find(fits).unwrap_or(Scale::SMALL);
        let board = Rect { x: area.x, y: area.y, ..scale.area(&screen.diagram) }.intersection(area);
        self.board = Some((board, scale));
        let mut side = Rect { x: board.right(), width: area.right().saturating_sub(board.right()), ..area };
        let width = side.width.min(WIDEST_PANEL);

        // Panes need the whole side, so their controls go under the board if they fit there.
        let under = Rect { y: board.bottom(), height: area.bottom().saturating_sub(board.bottom()), ..board };
        let controls_under = panel::controls(screen, under.width);
        let is_under = !screen.panes.is_empty() && controls_under.height() <= under.height;
        let controls = if is_under { controls_under } else { panel::controls(screen, width) };
        let state = panel::state(&screen.near, width.saturating_sub(1));
        let room = side.height.saturating_sub(if is_under { 0 } else { controls.height() + 1 });
        let state_area =
            take_line_spaced(&mut side, state.height().min(if screen.panes.is_empty() { room } else { room / 2 }));
        self.add(Part::State, Rect { width, ..state_area }, state);
        let controls_area = if is_under { under } else { take_line_spaced(&mut side, controls.height()) };
        self.add(Part::Controls, controls_area, controls);

        let across = usize::from(side.width / BOARD_PANE_WIDTH);
        let down = screen.panes.len().div_ceil(across.max(1));
        if screen.panes.len() > 1 && across > 0 && usize::from(side.height / BOARD_PANE_HEIGHT) >= down {
            let heaviest = |panes: &[Pane]| panes.iter().map(weight).max().unwrap_or(1);
            let bands = Layout::vertical(screen.panes.chunks(across).map(|panes| Constraint::Fill(heaviest(panes))));
            for (panes, &band) in screen.panes.chunks(across).zip(bands.spacing(1).split(side).iter()) {
                self.abreast(panes, band);
            }
        } else {
            self.tabbed(&screen.panes, true, side);
        }
    }

    /// Panes side by side, each under its title.
    fn abreast(&mut self, panes: &[Pane], area: Rect) {
        let columns = Layout::horizontal(panes.iter().map(|pane| Constraint::Fill(weight(pane)))).split(area);
        for (pane, &column) in panes.iter().zip(columns.iter()) {
            let mut title = Sheet::new(column.width);
            title.text(&pane.title, BOLD.underlined());
            let (top, rest) = take_top(column, title.height());
            self.add(Part::PaneTitles, top, title);
            self.pane(pane, rest);
        }
    }

    /// The selected pane, under a row of tabs.
    fn tabbed(&mut self, panes: &[Pane], has_digits: bool, area: Rect) {
        let mut tabs = Sheet::new(area.width);
        pane_tabs(&mut tabs, panes, has_digits);
        let (top, rest) = take_top(area, tabs.height());
        self.add(Part::PaneTitles, top, tabs);
        if let Some(pane) = panes.iter().find(|pane| pane.selected) {
            self.pane(pane, rest);
        }
    }

    fn pane(&mut self, pane: &Pane, area: Rect) {
        let mut sheet = Sheet::new(area.width.saturating_sub(1));
        rows::sections(&mut sheet, &pane.sections);
        self.add(Part::Pane(pane.id.clone()), area, sheet);
    }
}

fn weight(pane: &Pane) -> u16 {
    pane.weight.clamp(1, 100) as u16
}

fn take_top(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

fn take_bottom(area: Rect, height: u16) -> (Rect, Rect) {
    take_top(area, area.height.saturating_sub(height))
}

/// Takes lines from the top of `area`, and an empty one after them.
fn take_line_spaced(area: &mut Rect, height: u16) -> Rect {
    let (taken, rest) = take_top(*area, height);
    *area = take_top(rest, u16::from(height > 0)).1;
    taken
}

/// Each run of sections that are not wide is shared between two columns.
fn two_columns(sheet: &mut Sheet, sections: &[PageSection]) {
    for (index, run) in sections.chunk_by(|one, next| !one.is_wide && !next.is_wide).enumerate() {
        if index > 0 {
            sheet.blank();
        }
        if let [_] = run {
            rows::sections(sheet, run);
            continue;
        }
        let width = sheet.width() / 2;
        sheet.columns(run.chunks(run.len().div_ceil(2)).map(|half| {
            let mut column = Sheet::new(width);
            rows::sections(&mut column, half);
            column
        }));
    }
}

fn pane_tabs(sheet: &mut Sheet, panes: &[Pane], has_digits: bool) {
    if panes.len() > 1 {
        sheet.group(|sheet| {
            for (pane, digit) in panes.iter().zip('1'..) {
                let digit = Some(digit).filter(|digit| has_digits && digit.is_ascii_digit());
                sheet.tab(&pane.id, &pane.title, digit, pane.selected, Some(pane.command.clone()));
            }
        });
    }
}

/// The tabs or the way back, the title, and a page's tools.
fn header(frame: &Frame, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    sheet.group(|sheet| {
        for (tab, digit) in frame.tabs.iter().zip('1'..) {
            sheet.tab(&tab.control.id, &tab.control.label, Some(digit), tab.selected, tab.control.command.clone());
        }
    });
    if let Some(back) = frame.back.as_ref().filter(|_| frame.tabs.is_empty()) {
        sheet.button(&format!("‹ {}", back.label), DIM, Target::control(back));
    }
    let (title, subtitle) = match &frame.screen {
        Screen::Board { board } => (&board.title, &board.subtitle),
        Screen::Rows { page } => (&page.title, &page.subtitle),
    };
    sheet.label(Span::styled(title.clone(), BOLD));
    if !subtitle.is_empty() {
        sheet.label(Span::styled(subtitle.clone(), DIM));
    }
    if let Screen::Rows { page } = &frame.screen {
        for tool in &page.tools {
            sheet.control(tool);
        }
        if let Some(player) = &page.player {
            sheet.button(&format!("[{}]", player.title), PLAIN, Target::new(&player.id, Some(player.command.clone())));
        }
    }
    sheet
}

fn notices(frame: &Frame, export: Option<&Result<String, String>>, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    if let Some(notice) = &frame.notice {
        sheet.text(&notice.text, if notice.is_busy { PLAIN.cyan() } else { PLAIN.red() });
        sheet.control(&notice.dismiss);
    }
    match export {
        Some(Ok(path)) => sheet.text(path, PLAIN.green()),
        Some(Err(cause)) => sheet.text(cause, PLAIN.red()),
        None => {}
    }
    sheet
}

/// The question or the menu that is over the screen.
fn dialog(frame: &Frame, width: u16) -> Option<Sheet> {
    let mut sheet = Sheet::new(width);
    if let Some(Prompt { title, detail, accept, decline, .. }) = &frame.prompt {
        sheet.text(title, BOLD);
        sheet.text(detail, PLAIN);
        sheet.blank();
        sheet.controls([decline, accept]);
    } else {
        let Menu { title, controls, dismiss, .. } = frame.menu.as_ref()?;
        sheet.text(title, BOLD);
        for control in controls.iter().chain([dismiss]) {
            sheet.controls([control]);
            sheet.extend_button();
        }
    }
    Some(sheet)
}
