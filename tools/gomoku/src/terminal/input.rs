//! Turns keys and clicks into actions for the core, or into moves of the focus.

use gomoku_app::frame::{Field, FieldKind, Screen};
use gomoku_app::{Action, BoardKey, Command, TouchPhase};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use ratatui::text::Span;

use super::display::{Display, Focus, board_takes_keys};
use super::files;

pub enum Response {
    Dispatch(Action),
    Redraw,
    Quit,
}

fn press(command: Option<Command>) -> Response {
    command.map_or(Response::Redraw, |command| Response::Dispatch(Action::Press { command }))
}

impl Display {
    pub fn respond(&mut self, event: &Event) -> Response {
        match *event {
            Event::Key(key) if !key.is_release() => self.edit(key).unwrap_or_else(|| self.key(key)),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(ref text) => self.paste(text),
            _ => Response::Redraw,
        }
    }

    fn focused_field(&self) -> Option<Field> {
        if let Focus::Target(index) = self.focus { self.sheet.fields.get(&index).cloned() } else { None }
    }

    /// Into the field with the focus. Anywhere else, it is a record to open.
    fn paste(&mut self, text: &str) -> Response {
        // Terminals send each line's end as a carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let Some(field) = self.focused_field() else {
            return Response::Dispatch(Action::Import { name: String::new(), contents: text.into() });
        };
        self.drafts.insert(field.label, field.value + &text);
        Response::Redraw
    }

    /// A key that belongs to the field with the focus, if there is one.
    fn edit(&mut self, event: KeyEvent) -> Option<Response> {
        let Field { label, value: mut text, kind, submit, .. } = self.focused_field()?;
        match (event.code, event.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('u'), true) => text.clear(),
            (KeyCode::Char(typed), false) => text.push(typed),
            (KeyCode::Backspace, _) => drop(text.pop()),
            (KeyCode::Enter, _) if kind == FieldKind::Path => {
                return Some(Response::Dispatch(files::import(&files::typed_path(&text))));
            }
            (KeyCode::Enter, _) => return Some(Response::Dispatch(Action::Press { command: submit? })),
            _ => return None,
        }
        self.drafts.insert(label.clone(), text.clone());
        Some(Response::Dispatch(Action::Type { field: label, text }))
    }

    fn key(&mut self, event: KeyEvent) -> Response {
        let key = match event.code {
            KeyCode::Char('q' | 'Q') => return Response::Quit,
            KeyCode::Char('c') if event.modifiers.contains(KeyModifiers::CONTROL) => return Response::Quit,
            KeyCode::Esc | KeyCode::Backspace => {
                // A notice has no place in the focus order, so the first Esc clears it.
                let dismiss = self.frame.notice.as_ref().map(|notice| press(notice.dismiss.command.clone()));
                return dismiss.unwrap_or(Response::Dispatch(Action::Back));
            }
            KeyCode::Tab => return self.cycle(true),
            KeyCode::BackTab => return self.cycle(false),
            KeyCode::PageUp => return self.scroll_by(-10),
            KeyCode::PageDown => return self.scroll_by(10),
            KeyCode::Left => BoardKey::Left,
            KeyCode::Right => BoardKey::Right,
            KeyCode::Up => BoardKey::Up,
            KeyCode::Down => BoardKey::Down,
            KeyCode::Enter | KeyCode::Char(' ') => BoardKey::Enter,
            KeyCode::Char('[') => BoardKey::Earlier,
            KeyCode::Char(']') => BoardKey::Later,
            KeyCode::Char('?') => BoardKey::Explain,
            _ => return Response::Redraw,
        };
        let Focus::Target(index) = self.focus else { return Response::Dispatch(Action::Key { key }) };
        let next = match key {
            BoardKey::Enter => {
                if board_takes_keys(&self.frame) {
                    self.focus = Focus::Board;
                }
                return press(self.sheet.targets.get(index).and_then(|target| target.command.clone()));
            }
            BoardKey::Earlier | BoardKey::Later | BoardKey::Explain => return Response::Dispatch(Action::Key { key }),
            BoardKey::Left => index.checked_sub(1),
            BoardKey::Right => Some(index + 1),
            BoardKey::Up | BoardKey::Down => self.sheet.vertical_neighbour(index, key == BoardKey::Down),
        };
        // Text between two targets is scrolled through, not jumped over.
        let (lines, is_vertical) =
            (self.scroll..self.scroll + self.sheet_area.height, matches!(key, BoardKey::Up | BoardKey::Down));
        let is_near = |&next: &usize| {
            let line = self.sheet.targets.get(next).map_or(0, |target| target.area.y);
            if key == BoardKey::Down { line < lines.end + 3 } else { line + 3 >= lines.start }
        };
        match next.filter(|next| !is_vertical || is_near(next)) {
            Some(next) => self.focus_on(Focus::Target(next)),
            None => self.scroll_by(if key == BoardKey::Down { 3 } else { -3 }),
        }
    }

    /// Tab goes round the board, if it takes keys, and every control that is enabled.
    fn cycle(&mut self, forwards: bool) -> Response {
        let enabled = (0..self.sheet.targets.len()).filter(|&index| self.sheet.targets[index].command.is_some());
        let mut stops: Vec<Focus> = enabled.map(Focus::Target).collect();
        stops.extend(board_takes_keys(&self.frame).then_some(Focus::Board));
        if !forwards {
            stops.reverse();
        }
        let after = stops.iter().position(|&stop| stop == self.focus).map_or(0, |at| at + 1);
        self.focus_on(stops.get(after).or(stops.first()).copied().unwrap_or(self.focus))
    }

    fn focus_on(&mut self, focus: Focus) -> Response {
        (self.focus, self.follow_focus) = (focus, true);
        Response::Redraw
    }

    fn scroll_by(&mut self, lines: i16) -> Response {
        (self.scroll, self.follow_focus) = (self.scroll.saturating_add_signed(lines), false);
        Response::Redraw
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Response {
        let at = Position::new(mouse.column, mouse.row);
        let phase = match mouse.kind {
            MouseEventKind::ScrollUp => return self.scroll_by(-3),
            MouseEventKind::ScrollDown => return self.scroll_by(3),
            MouseEventKind::Down(MouseButton::Left) => TouchPhase::Down,
            MouseEventKind::Drag(MouseButton::Left) => TouchPhase::Drag,
            MouseEventKind::Up(MouseButton::Left) => TouchPhase::Up,
            _ => return Response::Redraw,
        };
        if let (Some((area, scale)), Screen::Board { board }) = (self.board, &self.frame.screen)
            && (phase != TouchPhase::Down || area.contains(at))
        {
            let (x, y) =
                scale.unit(&board.diagram, i32::from(at.x) - i32::from(area.x), i32::from(at.y) - i32::from(area.y));
            if phase == TouchPhase::Down && board.takes_keys {
                self.focus = Focus::Board;
            }
            return Response::Dispatch(Action::Touch { phase, x, y });
        }
        if phase != TouchPhase::Down {
            return Response::Redraw;
        }
        let target = if self.sheet_area.contains(at) {
            let within = Position::new(at.x - self.sheet_area.x, at.y - self.sheet_area.y + self.scroll);
            let index = self.sheet.targets.iter().position(|target| target.area.contains(within));
            if let Some((index, field)) = index.and_then(|index| Some((index, self.sheet.fields.get(&index)?))) {
                let button = Span::raw(field.button.as_ref().map_or("", |button| &button.label)).width() as u16 + 3;
                let is_on_button = within.x + button >= self.sheet.targets[index].area.right();
                let focused = self.focus_on(Focus::Target(index));
                return is_on_button.then(|| self.edit(KeyCode::Enter.into())).flatten().unwrap_or(focused);
            }
            index.map(|index| &self.sheet.targets[index])
        } else {
            self.chrome.iter().find(|target| target.area.contains(at))
        };
        press(target.and_then(|target| target.command.clone()))
    }
}
