//! Turns keys and clicks into actions for the core, or into moves of the focus.

use std::time::Duration;

use gomoku_app::frame::{Field, FieldKind, PageRow, Role, Screen};
use gomoku_app::{Action, BoardKey, Command, TouchPhase};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::display::Display;
use super::files;
use super::focus::{Focus, Slot};
use super::region::Part;
use super::target::Target;

const PAGE_LINES: i16 = 10;
const WHEEL_LINES: i16 = 3;

pub enum Response {
    Dispatch(Action),
    Redraw,
    Quit,
}

fn press(command: Option<Command>) -> Response {
    command.map_or(Response::Redraw, |command| Response::Dispatch(Action::Press { command }))
}

impl Display {
    /// `age` is how long the event has been waiting.
    pub fn respond(&mut self, event: &Event, age: Duration) -> Response {
        match *event {
            Event::Key(key) if !key.is_release() => self.edit(key).unwrap_or_else(|| self.key(key)),
            Event::Mouse(mouse) => self.mouse(mouse, age),
            Event::Paste(ref text) => self.paste(text),
            _ => Response::Redraw,
        }
    }

    /// It holds all that has been typed, even if the frame does not yet.
    fn focused_field(&self) -> Option<Field> {
        let mut field = self.target(self.focused()?).field.clone()?;
        if let Some((_, text)) = self.typing.as_ref().filter(|(id, _)| *id == field.id) {
            field.value.clone_from(text);
        }
        Some(field)
    }

    fn type_in(&mut self, field: String, text: String) -> Response {
        if let Some(at) = self.focused() {
            self.focus_on(at);
        }
        self.typing = Some((field.clone(), text.clone()));
        Response::Dispatch(Action::Type { field, text })
    }

    /// Into the field with the focus. Anywhere else, it is a record to open.
    fn paste(&mut self, text: &str) -> Response {
        // Terminals send each line's end as a carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        match self.focused_field() {
            Some(field) if field.kind == FieldKind::Prose => self.type_in(field.id, field.value + &text),
            Some(field) => self.type_in(field.id, field.value + &text.trim_end_matches('\n').replace('\n', " ")),
            None => Response::Dispatch(Action::Import { name: String::new(), contents: text.into() }),
        }
    }

    /// A key that belongs to the field with the focus, if there is one.
    fn edit(&mut self, event: KeyEvent) -> Option<Response> {
        let Field { id, value: mut text, kind, submit, .. } = self.focused_field()?;
        match (event.code, event.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('u'), true) => text.clear(),
            (KeyCode::Char(typed), false) => text.push(typed),
            (KeyCode::Backspace, _) => drop(text.pop()),
            (KeyCode::Enter, _) if kind == FieldKind::Prose => text.push('\n'),
            (KeyCode::Enter, _) if kind == FieldKind::Path => return Some(open(&text)),
            (KeyCode::Enter, _) if submit.is_some() => return Some(press(submit)),
            (KeyCode::Enter, _) => {
                self.cycle(true);
                return Some(Response::Redraw);
            }
            _ => return None,
        }
        Some(self.type_in(id, text))
    }

    fn key(&mut self, event: KeyEvent) -> Response {
        match event.code {
            KeyCode::Char('q' | 'Q') => return Response::Quit,
            KeyCode::Char('c') if event.modifiers.contains(KeyModifiers::CONTROL) => return Response::Quit,
            KeyCode::Esc | KeyCode::Backspace => {
                // The first Esc clears a notice.
                let dismiss = self.frame.notice.as_ref().map(|notice| press(notice.dismiss.command.clone()));
                return dismiss.unwrap_or(Response::Dispatch(Action::Back));
            }
            KeyCode::Tab => self.cycle(true),
            KeyCode::BackTab => self.cycle(false),
            KeyCode::PageUp => self.scroll_near(self.focused().map(|at| at.region), -PAGE_LINES),
            KeyCode::PageDown => self.scroll_near(self.focused().map(|at| at.region), PAGE_LINES),
            KeyCode::Left => return self.board_key(BoardKey::Left),
            KeyCode::Right => return self.board_key(BoardKey::Right),
            KeyCode::Up => return self.board_key(BoardKey::Up),
            KeyCode::Down => return self.board_key(BoardKey::Down),
            KeyCode::Enter | KeyCode::Char(' ') => return self.board_key(BoardKey::Enter),
            KeyCode::Char('[') => return self.board_key(BoardKey::Earlier),
            KeyCode::Char(']') => return self.board_key(BoardKey::Later),
            KeyCode::Char('?') => return self.board_key(BoardKey::Explain),
            KeyCode::Char(typed) => return self.shortcut(typed),
            _ => {}
        }
        Response::Redraw
    }

    /// A key that goes to the board while the board has the focus.
    fn board_key(&mut self, key: BoardKey) -> Response {
        let Some(at) = self.focused() else { return Response::Dispatch(Action::Key { key }) };
        match key {
            BoardKey::Earlier | BoardKey::Later | BoardKey::Explain => return Response::Dispatch(Action::Key { key }),
            BoardKey::Enter => return self.enter(at),
            BoardKey::Left | BoardKey::Right => self.move_across(at, key == BoardKey::Right),
            BoardKey::Up | BoardKey::Down => self.move_vertically(at, key == BoardKey::Down),
        }
        Response::Redraw
    }

    fn enter(&mut self, at: Slot) -> Response {
        let target = self.target(at).clone();
        // A game's control is used once between moves, so the keys go back to the board.
        let is_of_game = self.arrangement.regions[at.region].part == Part::Controls && target.role != Role::Step;
        self.memory().focus = (!is_of_game).then(|| Focus::Target(target.id.clone()));
        self.path_opened_by(&target).unwrap_or_else(|| press(target.command))
    }

    /// The core cannot read a file, so the button beside a path is the shell's to act on.
    fn path_opened_by(&self, target: &Target) -> Option<Response> {
        self.frame.screen.rows().find_map(|row| match row {
            PageRow::Field { field } if field.kind == FieldKind::Path => {
                field.button.as_ref().filter(|button| button.id == target.id.name).map(|_| open(&field.value))
            }
            _ => None,
        })
    }

    /// Picks one of the choices in the focused row of a table and moves to the next row, or else selects a tab.
    fn shortcut(&mut self, typed: char) -> Response {
        let row = self.focused().map(|at| self.target(at).id.name.clone());
        let in_row = |target: &Target| Some(&target.id.name) == row.as_ref();
        let choice = self.targets().find(|(_, target)| in_row(target) && target.row_keys.contains(typed));
        let Some((at, choice)) = choice else {
            let tab = self.targets().find(|(_, target)| target.shortcut == Some(typed));
            return press(tab.and_then(|(_, tab)| tab.command.clone()));
        };
        let command = choice.command.clone();
        let next = self.targets().find(|(next, target)| *next > at && !in_row(target) && !target.row_keys.is_empty());
        let next = next.map_or(at, |(next, _)| next);
        self.focus_on(next);
        press(command)
    }

    /// Scrolls a region, or if that all fits, the first one that does not.
    fn scroll_near(&mut self, region: Option<usize>, lines: i16) {
        let long = self.live_regions().filter(|(_, region)| region.overflow() > 0).map(|(index, _)| index);
        if let Some(index) = long.min_by_key(|&index| Some(index) != region) {
            self.scroll(index, lines);
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, age: Duration) -> Response {
        let at = Position::new(mouse.column, mouse.row);
        let region = self.live_regions().find(|(_, region)| region.area.contains(at)).map(|(index, _)| index);
        let is_on_board = !self.has_dialog() && self.arrangement.board.is_some_and(|(area, _)| area.contains(at));
        match mouse.kind {
            MouseEventKind::ScrollUp => self.scroll_near(region, -WHEEL_LINES),
            MouseEventKind::ScrollDown => self.scroll_near(region, WHEEL_LINES),
            MouseEventKind::Down(MouseButton::Left) if is_on_board => return self.touch(TouchPhase::Down, at),
            MouseEventKind::Down(MouseButton::Left) => return self.click(region, at, age),
            MouseEventKind::Drag(MouseButton::Left) if self.is_touching => return self.touch(TouchPhase::Drag, at),
            MouseEventKind::Up(MouseButton::Left) if self.is_touching => return self.touch(TouchPhase::Up, at),
            _ => {}
        }
        Response::Redraw
    }

    fn touch(&mut self, phase: TouchPhase, at: Position) -> Response {
        self.is_touching = phase != TouchPhase::Up;
        if self.board_takes_keys() {
            self.set_focus(Focus::Board);
        }
        let (Some((area, scale)), Screen::Board { board }) = (self.arrangement.board, &self.frame.screen) else {
            return Response::Redraw;
        };
        let column = i32::from(at.x) - i32::from(area.x);
        let row = i32::from(at.y) - i32::from(area.y);
        let (x, y) = scale.unit(&board.diagram, column, row);
        Response::Dispatch(Action::Touch { phase, x, y })
    }

    /// A click moves the focus only to where there is something to type.
    fn click(&mut self, region: Option<usize>, at: Position, age: Duration) -> Response {
        let tap = |command: Option<Command>| {
            let held_ms = u32::try_from(age.as_millis()).unwrap_or(u32::MAX);
            command.map_or(Response::Redraw, |command| Response::Dispatch(Action::Tap { command, held_ms }))
        };
        let Some(region) = region else {
            return tap(self.frame.menu.as_ref().and_then(|menu| menu.dismiss.command.clone()));
        };
        let Some(target) = self.arrangement.regions[region].target_at(at).cloned() else { return Response::Redraw };
        if target.is_slider {
            return press(target.command);
        }
        if target.field.is_some() || !target.row_keys.is_empty() {
            self.set_focus(Focus::Target(target.id.clone()));
        }
        self.path_opened_by(&target).unwrap_or_else(|| tap(target.command))
    }
}

fn open(path: &str) -> Response {
    Response::Dispatch(files::import(&files::typed_path(path)))
}
