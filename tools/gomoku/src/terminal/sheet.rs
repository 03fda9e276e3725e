//! Lines of text with buttons in them. Every menu, page and panel is one of these.

use std::collections::HashMap;

use gomoku_app::Command;
use gomoku_app::frame::{Control, Field};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

/// The columns before a button's text, where the focus shows.
const POINTER: &str = "› ";

/// Something on a sheet that can take the focus.
#[derive(Debug, Clone)]
pub struct Target {
    /// Relative to the sheet.
    pub area: Rect,
    /// `None` while it is disabled.
    pub command: Option<Command>,
    /// It is the current pick among those on its line.
    pub selected: bool,
}

/// What has been typed into each field, by its label.
pub type Drafts = HashMap<String, String>;

pub struct Sheet {
    width: u16,
    lines: Vec<Vec<(Span<'static>, Option<usize>)>>,
    pub targets: Vec<Target>,
    /// The targets that are fields, each with what has been typed as its value.
    pub fields: HashMap<usize, Field>,
}

impl Sheet {
    pub fn new(width: u16) -> Self {
        Self { width, lines: Vec::new(), targets: Vec::new(), fields: HashMap::new() }
    }

    pub const fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    pub fn blank(&mut self) {
        self.lines.push(Vec::new());
    }

    pub fn spans(&mut self, spans: impl IntoIterator<Item = Span<'static>>) {
        self.lines.push(spans.into_iter().map(|span| (span, None)).collect());
    }

    pub fn text(&mut self, indent: usize, text: &str, style: Style) {
        for line in textwrap::wrap(text, usize::from(self.width).saturating_sub(indent).max(1)) {
            self.spans([Span::raw(" ".repeat(indent)), Span::styled(line.into_owned(), style)]);
        }
    }

    /// Adds a button to the last line, or to a new one if it does not fit.
    pub fn button(&mut self, text: &str, command: Option<Command>, selected: bool) {
        let style = match (&command, selected) {
            (None, _) => Style::new().dim(),
            (_, true) => Style::new().bold(),
            _ => Style::new(),
        };
        let span = Span::styled(format!("{text} "), style);
        let width = (span.width() + 2) as u16;
        let mut x = self.lines.last().map_or(self.width, |line| {
            line.iter().map(|(span, target)| span.width() + if target.is_some() { 2 } else { 0 }).sum::<usize>() as u16
        });
        if self.lines.is_empty() || (x > 0 && x + width > self.width) {
            self.blank();
            x = 0;
        }
        let line = self.lines.len() - 1;
        self.lines[line].push((span, Some(self.targets.len())));
        self.targets.push(Target { area: Rect::new(x, line as u16, width, 1), command, selected });
    }

    /// Lets a click on the lines that follow the last button press it too.
    pub fn extend_button(&mut self) {
        if let Some(Target { area, .. }) = self.targets.last_mut() {
            (area.width, area.height) = (self.width.saturating_sub(area.x), self.lines.len() as u16 - area.y);
        }
    }

    pub fn field(&mut self, field: &Field, drafts: &Drafts) {
        let text = drafts.get(&field.label).unwrap_or(&field.value);
        self.fields.insert(self.targets.len(), Field { value: text.clone(), ..field.clone() });
        self.blank();
        // The end, where the typing is.
        let room = usize::from(self.width).saturating_sub(Span::raw(&field.label).width() + 20).max(22);
        let text = text.replace(char::is_control, " ");
        let text: String = text.chars().skip(text.chars().count().saturating_sub(room)).collect();
        self.button(
            &format!("{}: {text:_<22} [{}]", field.label, field.button.as_ref().map_or("", |button| &button.label)),
            field.submit.clone(),
            false,
        );
    }

    pub fn controls<'a>(&mut self, controls: impl IntoIterator<Item = &'a Control>) {
        self.blank();
        for control in controls {
            self.button(&format!("[{}]", control.label), control.command.clone(), false);
        }
    }

    /// The target on the nearest line above or below, preferring the selected one.
    pub fn vertical_neighbour(&self, from: usize, down: bool) -> Option<usize> {
        let line = self.targets.get(from)?.area.y;
        let lines = self.targets.iter().map(|target| target.area.y);
        let next = if down { lines.filter(|&y| y > line).min() } else { lines.filter(|&y| y < line).max() }?;
        (0..self.targets.len())
            .filter(|&at| self.targets[at].area.y == next)
            .min_by_key(|&at| !self.targets[at].selected)
    }

    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: u16, focus: Option<usize>) {
        let area = area.intersection(buffer.area);
        for (line, y) in self.lines.iter().skip(scroll.into()).zip(area.top()..area.bottom()) {
            let mut x = area.x;
            let mut write = |span: &Span<'_>| x = buffer.set_span(x, y, span, area.right().saturating_sub(x)).0;
            for (span, target) in line {
                match target {
                    Some(_) if *target == focus => {
                        [POINTER.reversed(), span.clone().reversed()].iter().for_each(&mut write);
                    }
                    Some(_) => ["  ".into(), span.clone()].iter().for_each(&mut write),
                    None => write(span),
                }
            }
        }
    }
}
