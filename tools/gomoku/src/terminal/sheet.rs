//! Text with buttons in it, of a fixed width and any height. Every menu, page, pane and panel is written on one.

use gomoku_app::Command;
use gomoku_app::frame::{Control, Role};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::target::Target;

pub const PLAIN: Style = Style::new();
pub const DIM: Style = Style::new().dim();
pub const BOLD: Style = Style::new().bold();
/// The columns at the left of every line and every button, where the focus shows.
pub const GUTTER: u16 = 2;

/// Something to scroll into view when it first appears: a banner, a complaint or the current move.
pub struct Landmark {
    pub name: String,
    pub line: u16,
}

struct Run {
    x: u16,
    y: u16,
    text: Line<'static>,
}

pub struct Sheet {
    width: u16,
    height: u16,
    /// Where the next button goes on the last line, unless that line is finished.
    cursor: Option<u16>,
    runs: Vec<Run>,
    /// In the order that the focus visits them.
    pub targets: Vec<Target>,
    pub landmarks: Vec<Landmark>,
}

impl Sheet {
    pub const fn new(width: u16) -> Self {
        Self { width, height: 0, cursor: None, runs: Vec::new(), targets: Vec::new(), landmarks: Vec::new() }
    }

    pub const fn width(&self) -> u16 {
        self.width
    }

    pub const fn height(&self) -> u16 {
        self.height
    }

    /// Adds an empty line.
    pub const fn blank(&mut self) {
        self.height = self.height.saturating_add(1);
        self.cursor = None;
    }

    /// Makes the next button begin a new line.
    pub const fn end_line(&mut self) {
        self.cursor = None;
    }

    /// Writes at any place, making the sheet longer if it has to.
    pub fn put(&mut self, x: u16, y: u16, text: impl Into<Line<'static>>) {
        self.height = self.height.max(y.saturating_add(1));
        self.runs.push(Run { x, y, text: text.into() });
    }

    /// Adds one line, which is not wrapped.
    pub fn line(&mut self, text: impl Into<Line<'static>>) {
        self.end_line();
        self.put(GUTTER, self.height, text);
    }

    /// Adds wrapped text. Empty text takes no room.
    pub fn text(&mut self, text: &str, style: Style) {
        self.indented(0, text, style);
    }

    pub fn indented(&mut self, indent: u16, text: &str, style: Style) {
        self.end_line();
        for line in wrap(text, self.width.saturating_sub(GUTTER + indent)) {
            self.put(GUTTER + indent, self.height, Span::styled(line, style));
        }
    }

    /// Takes room at the end of the last line, or on a new one if there is too little.
    fn reserve(&mut self, width: u16) -> Rect {
        let x = self.cursor.filter(|x| x.saturating_add(width) <= self.width).unwrap_or_else(|| {
            self.blank();
            0
        });
        self.cursor = Some(x.saturating_add(width));
        Rect::new(x, self.height - 1, width.min(self.width), 1)
    }

    /// Adds words that cannot be pressed, among buttons.
    pub fn label(&mut self, text: impl Into<Line<'static>>) {
        let text = text.into();
        let area = self.reserve(GUTTER.saturating_add(text.width() as u16));
        self.put(area.x + GUTTER, area.y, text);
    }

    /// Adds a button beside the last one. One that is too long for any line is wrapped.
    pub fn button(&mut self, text: &str, style: Style, target: Target) {
        let style = if target.is_enabled() { style } else { DIM };
        let mut area = self.reserve(GUTTER.saturating_add(width_of(text)));
        for (line, below) in wrap(text, self.width.saturating_sub(GUTTER)).into_iter().zip(0..) {
            self.put(area.x + GUTTER, area.y.saturating_add(below), Span::styled(line, style));
            area.height = below + 1;
        }
        self.targets.push(Target { area, ..target });
    }

    pub fn control(&mut self, control: &Control) {
        let style = match control.role {
            Role::Primary | Role::Confirm => BOLD,
            Role::Destructive => PLAIN.red(),
            Role::Plain | Role::Step => PLAIN,
        };
        self.button(&format!("[{}]", control.label), style, Target::control(control));
    }

    /// Adds buttons side by side, from a new line.
    pub fn controls<'a>(&mut self, controls: impl IntoIterator<Item = &'a Control>) {
        self.end_line();
        for control in controls {
            self.control(control);
        }
        self.end_line();
    }

    /// Adds one of a set of tabs, which the digit before its name also selects.
    pub fn tab(&mut self, id: &str, title: &str, digit: Option<char>, selected: bool, command: Option<Command>) {
        let name = digit.map_or_else(|| title.to_owned(), |digit| format!("{digit} {title}"));
        let target = Target { selected, shortcut: digit, ..Target::new(id, command) };
        if selected {
            self.button(&format!("«{name}»"), BOLD.yellow(), target);
        } else {
            self.button(&name, PLAIN, target);
        }
    }

    /// Lets a click on the lines that follow the last button press it too.
    pub fn extend_button(&mut self) {
        if let Some(Target { area, .. }) = self.targets.last_mut() {
            area.height = self.height - area.y;
            area.width = self.width.saturating_sub(area.x);
        }
    }

    /// Makes one stop for Tab of all the targets that `write` adds. Arrows move among them.
    pub fn group(&mut self, write: impl FnOnce(&mut Self)) {
        let first = self.targets.len();
        write(self);
        for target in self.targets.iter_mut().skip(first + 1) {
            target.continues_group = true;
        }
        self.end_line();
    }

    /// Marks the last line.
    pub fn landmark(&mut self, name: String) {
        self.landmarks.push(Landmark { name, line: self.height.saturating_sub(1) });
    }

    /// Copies another sheet onto this one, with its top left corner at (`x`, `y`).
    pub fn paste(&mut self, x: u16, y: u16, other: Self) {
        self.height = self.height.max(y.saturating_add(other.height));
        self.end_line();
        for run in other.runs {
            self.runs.push(Run { x: run.x + x, y: run.y.saturating_add(y), text: run.text });
        }
        for target in other.targets {
            let area = Rect { x: target.area.x + x, y: target.area.y.saturating_add(y), ..target.area };
            self.targets.push(Target { area, ..target });
        }
        for landmark in other.landmarks {
            self.landmarks.push(Landmark { line: landmark.line.saturating_add(y), ..landmark });
        }
    }

    /// Adds other sheets side by side.
    pub fn columns(&mut self, columns: impl IntoIterator<Item = Self>) {
        let top = self.height;
        let mut x = 0;
        for column in columns {
            let width = column.width;
            self.paste(x, top, column);
            x += width;
        }
    }

    /// Draws as much as fits in `area`, from the line `scroll`.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: u16) {
        for run in &self.runs {
            if let Some(y) = run.y.checked_sub(scroll).filter(|&y| y < area.height && run.x < area.width) {
                buffer.set_line(area.x + run.x, area.y + y, &run.text, area.width - run.x);
            }
        }
    }
}

/// How many columns some text takes. A Chinese character takes two.
pub fn width_of(text: &str) -> u16 {
    u16::try_from(Span::raw(text).width()).unwrap_or(u16::MAX)
}

/// The lines of some text. Empty text has none.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    if text.is_empty() {
        return Vec::new();
    }
    // A player's text must not reach the terminal as an escape sequence.
    let text = text.replace(|character: char| character.is_control() && character != '\n', " ");
    textwrap::wrap(&text, usize::from(width.max(1))).into_iter().map(String::from).collect()
}
