//! Frames that are made up here, drawn and worked without a terminal or a core.

use std::time::Duration;

use gomoku_app::frame::{
    Alternative, Appearance, BannerKind, Cell, ColumnKind, Control, DataColumn, DataRow, DataTable, Field, FieldKind,
    Glyph, Menu, MoveLine, MoveList, MoveToken, Page, PageRow, PageSection, Pane, Place, Priority, Role, Screen, Stone,
};
use gomoku_app::{Action, Command, Frame};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::display::Display;
use super::input::Response;
use super::sheet::width_of;

fn command(name: &str) -> Command {
    serde_json::from_value(name.into()).unwrap()
}

fn control(name: &str) -> Control {
    Control { id: name.into(), label: name.into(), glyph: Glyph::Add, role: Role::Plain, command: Some(command(name)) }
}

fn buttons(names: &[&str]) -> PageRow {
    PageRow::Buttons { controls: names.iter().map(|name| control(name)).collect() }
}

fn sections(rows: Vec<PageRow>) -> Vec<PageSection> {
    vec![PageSection { id: "section".into(), title: None, is_wide: false, rows }]
}

fn page(rows: Vec<PageRow>, panes: Vec<Pane>) -> Frame {
    let page = Page {
        title: "Title".into(),
        subtitle: String::new(),
        tools: Vec::new(),
        player: None,
        sections: sections(rows),
        panes,
        is_prose: false,
        footer: Vec::new(),
    };
    Frame {
        games_waiting: 0,
        handled: 0,
        language: "en".into(),
        appearance: Appearance::System,
        place: Place { depth: 1, route: "/page".into(), key: "page".into() },
        screen: Screen::Rows { page },
        tabs: Vec::new(),
        back: None,
        prompt: None,
        menu: None,
        focus: String::new(),
        notice: None,
        is_in_online_game: false,
        needs_key: false,
        key_help: None,
        cues: Vec::new(),
    }
}

/// A round of an event, with a board for each name.
fn pairings(names: &[&str]) -> PageRow {
    let column = |title: &str, kind, priority| DataColumn { title: title.into(), kind, priority };
    let text = |text: &str| Cell::Text { text: text.into(), detail: String::new() };
    let row = |name: &&str| {
        let result = |(label, keys): (&str, &str)| Alternative {
            label: label.into(),
            detail: None,
            stones: Vec::new(),
            keys: keys.into(),
            selected: false,
            command: command(&format!("{name} {label}")),
        };
        let alternatives = [("1–0", "1"), ("½", "=5"), ("0–1", "0")].map(result).into();
        let cells = vec![text(name), text("Island School"), text("1500"), Cell::Choices { alternatives }];
        DataRow { id: (*name).into(), cells, highlighted: false, command: None }
    };
    let columns = vec![
        column("Name", ColumnKind::Fill, Priority::Always),
        column("School", ColumnKind::Fill, Priority::Wide),
        column("Rating", ColumnKind::Number, Priority::Roomy),
        column("", ColumnKind::Fit, Priority::Always),
    ];
    PageRow::Table { table: DataTable { label: "Round".into(), columns, rows: names.iter().map(row).collect() } }
}

fn moves(current: u32) -> PageRow {
    let token = |number: u32| MoveToken {
        id: format!("move {number}"),
        stone: Some(Stone::Black),
        number: Some(number),
        text: "h8".into(),
        spoken: String::new(),
        is_current: number == current,
        command: command("move"),
    };
    let lines = vec![MoveLine { depth: 1, head: None, tokens: (1..=400).map(token).collect() }];
    PageRow::Moves { moves: MoveList { label: String::new(), lines } }
}

fn field(kind: FieldKind) -> PageRow {
    let field = Field {
        id: "name".into(),
        label: "Name".into(),
        value: "M".into(),
        kind,
        remark: None,
        is_wrong: false,
        button: None,
        submit: Some(command("save")),
    };
    PageRow::Field { field }
}

fn pane(name: &str, selected: bool, row: PageRow) -> Pane {
    Pane {
        id: name.into(),
        title: name.into(),
        weight: 1,
        selected,
        command: command(name),
        sections: sections(vec![row]),
    }
}

struct Window {
    display: Display,
    area: Rect,
}

impl Window {
    fn new(frame: Frame, width: u16, height: u16) -> Self {
        Self { display: Display::new(frame), area: Rect::new(0, 0, width, height) }
    }

    /// The column and the line where some text is drawn.
    fn find(&mut self, text: &str) -> Option<(u16, u16)> {
        let mut buffer = Buffer::empty(self.area);
        self.display.draw(&mut buffer);
        (0..self.area.height).find_map(|y| {
            let mut line = String::new();
            while width_of(&line) < self.area.width {
                line += buffer[(width_of(&line), y)].symbol();
            }
            Some((width_of(&line[..line.find(text)?]), y))
        })
    }

    fn send(&mut self, event: &Event) -> Option<Action> {
        self.display.draw(&mut Buffer::empty(self.area));
        let response = self.display.respond(event, Duration::from_millis(20));
        if let Response::Dispatch(action) = response { Some(action) } else { None }
    }

    fn key(&mut self, code: KeyCode) -> Option<Action> {
        self.send(&Event::Key(code.into()))
    }

    fn click(&mut self, (column, row): (u16, u16)) -> Option<Action> {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }
}

fn pressed(name: &str) -> Action {
    Action::Press { command: command(name) }
}

#[test]
fn columns_line_up_after_chinese_names_and_the_lesser_ones_go_first() {
    let frame = page(vec![pairings(&["陳大文", "Grace Ho"])], Vec::new());
    let mut wide = Window::new(frame.clone(), 80, 24);
    let (heading, top) = wide.find("School").unwrap();
    assert_eq!(wide.find("Island School"), Some((heading, top + 1)));
    assert_eq!(wide.find("Grace Ho  Island"), Some((heading - 10, top + 2)));
    assert_eq!(wide.find("1500").unwrap().0 + 4, wide.find("Rating").unwrap().0 + 6);

    let mut roomy = Window::new(frame.clone(), 50, 24);
    assert!(roomy.find("School").is_none() && roomy.find("1500").is_some());
    let mut narrow = Window::new(frame, 30, 24);
    assert_eq!(narrow.find("1500"), None);
    assert_eq!(narrow.find("0–1").unwrap().1, narrow.find("陳大文").unwrap().1 + 1);
}

#[test]
fn results_are_typed_down_a_table_and_a_click_is_a_tap() {
    let mut window = Window::new(page(vec![pairings(&["Ann", "Bo", "Cy"])], Vec::new()), 80, 24);
    assert_eq!(window.key(KeyCode::Char('0')), Some(pressed("Ann 0–1")));
    assert_eq!(window.key(KeyCode::Char('x')), None);
    assert_eq!(window.key(KeyCode::Char('=')), Some(pressed("Bo ½")));
    assert_eq!(window.key(KeyCode::Char('1')), Some(pressed("Cy 1–0")));
    let first = window.find("½").unwrap();
    assert_eq!(window.click(first), Some(Action::Tap { command: command("Ann ½"), held_ms: 20 }));
}

#[test]
fn the_focus_stays_with_its_id_and_then_goes_where_the_frame_says() {
    let mut window = Window::new(page(vec![buttons(&["a", "b"])], Vec::new()), 80, 24);
    window.key(KeyCode::Tab);
    window.display.show(page(vec![buttons(&["new", "newer", "a", "b"])], Vec::new()), 0);
    assert_eq!(window.key(KeyCode::Enter), Some(pressed("b")));
    window.display.show(Frame { focus: "c".into(), ..page(vec![buttons(&["a", "c"])], Vec::new()) }, 0);
    assert_eq!(window.key(KeyCode::Enter), Some(pressed("c")));
}

#[test]
fn a_menu_takes_all_input_and_gives_the_focus_back() {
    let frame = page(vec![buttons(&["a", "more"])], Vec::new());
    let mut window = Window::new(frame.clone(), 80, 24);
    window.key(KeyCode::Right);
    let behind = window.find("[a]").unwrap();
    let controls = vec![control("one"), control("two")];
    let menu = Menu { title: "More".into(), controls, dismiss: control("close"), flipped: false };
    window.display.show(Frame { menu: Some(menu), ..frame.clone() }, 0);
    window.key(KeyCode::Down);
    assert_eq!(window.key(KeyCode::Enter), Some(pressed("two")));
    assert_eq!(window.click(behind), Some(Action::Tap { command: command("close"), held_ms: 20 }));
    window.display.show(frame, 0);
    assert_eq!(window.key(KeyCode::Enter), Some(pressed("more")));
}

#[test]
fn panes_are_tabs_when_narrow_and_abreast_when_wide() {
    let frame = page(Vec::new(), vec![pane("Round", true, buttons(&["a"])), pane("Players", false, buttons(&["b"]))]);
    let mut narrow = Window::new(frame.clone(), 80, 24);
    assert!(narrow.find("[a]").is_some() && narrow.find("[b]").is_none());
    assert_eq!(narrow.key(KeyCode::Char('2')), Some(pressed("Players")));
    let mut wide = Window::new(frame, 120, 24);
    assert_eq!(wide.find("[a]").unwrap().1, wide.find("[b]").unwrap().1);
}

#[test]
fn the_current_move_and_a_new_banner_are_scrolled_into_view() {
    let mut window = Window::new(page(vec![moves(400)], Vec::new()), 80, 24);
    assert!(window.find("«400●h8»").is_some() && window.find(" 1●h8").is_none());
    let banner = PageRow::Banner { headline: "Refused".into(), detail: String::new(), kind: BannerKind::Problem };
    window.display.show(page(vec![banner, moves(400)], Vec::new()), 0);
    assert!(window.find("Refused").is_some());
}

#[test]
fn each_key_in_a_field_goes_to_the_core_even_before_it_has_answered() {
    let typed = |text: &str| Some(Action::Type { field: "name".into(), text: text.into() });
    let mut window = Window::new(page(vec![field(FieldKind::Words)], Vec::new()), 80, 24);
    assert_eq!(window.key(KeyCode::Char('q')), typed("Mq"));
    assert_eq!(window.send(&Event::Paste("a\rb\r".into())), typed("Mqa b"));
    assert_eq!(window.key(KeyCode::Enter), Some(pressed("save")));
    let mut prose = Window::new(page(vec![field(FieldKind::Prose)], Vec::new()), 80, 24);
    assert_eq!(prose.key(KeyCode::Enter), typed("M\n"));
}

#[test]
fn every_size_of_window_is_drawn_and_takes_keys() {
    let panes = vec![pane("Round", true, pairings(&["陳大文\x1b[2J"])), pane("Moves", false, moves(1))];
    let frame = page(vec![field(FieldKind::Words), field(FieldKind::Prose)], panes);
    for width in [0, 1, 2, 3, 5, 9, 20, 110] {
        for height in [0, 1, 2, 3, 5, 24] {
            let mut window = Window::new(frame.clone(), width, height);
            for key in [KeyCode::Down, KeyCode::Tab, KeyCode::PageDown, KeyCode::Up] {
                assert_eq!(window.key(key), None);
            }
            assert_eq!(window.find("\x1b"), None);
        }
    }
}
