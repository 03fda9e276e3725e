//! The one trait that every screen implements.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::api::frame::{self, BoardScreen, Control, Glyph, Page, PageRow};
use crate::api::{self, BoardKey, Command, Finding, GameId, Route, Task};
use crate::board::Touch;
use crate::saved::Shelved;
use crate::state::{Context, Step, Update};
use crate::text::{Language, say};

/// Only `route` and `view` have no default. A screen changes itself, and orders everything else through its [`Update`].
#[expect(unused_variables, reason = "the defaults do nothing")]
pub(crate) trait Screen: Send {
    /// The address that brings it back as it is now. The model asks after every event, so it has to be cheap.
    fn route(&self) -> Route;

    fn view(&self, context: &Context) -> View;

    /// A control was used, or a question that this screen asked got a yes. [`Command::intent`] reads the command, and
    /// gives nothing for another screen's.
    fn press(&mut self, command: &Command, update: &mut Update<'_>) {}

    /// The text of one of its fields has changed, or has been restored after a restart. Most screens need not listen,
    /// and read [`Context::typed`] when a button is pressed.
    fn typed(&mut self, field: &str, text: &str, update: &mut Update<'_>) {}

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {}

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {}

    fn back(&mut self, update: &mut Update<'_>) {
        update.go(Step::Pop);
    }

    /// It has come on top, for the first time or again.
    fn shown(&mut self, update: &mut Update<'_>) {}

    /// It is on top, and the player's files have changed without it: another device's work has come, or the homework has
    /// been read.
    fn refresh(&mut self, update: &mut Update<'_>) {}

    /// It has left the stack, other than by swapping itself for another.
    fn closed(&mut self, update: &mut Update<'_>) {}

    /// Comes to the top screen ahead of every event, with the event's time.
    fn before_event(&mut self, update: &mut Update<'_>) {}

    /// Comes to every open screen after every event. `is_seen` is for the top one, while the app is in the foreground.
    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {}

    /// What it wants the engine to be doing. After every event the model starts or stops a job to match.
    fn task(&self) -> Option<Task> {
        None
    }

    /// Whether that task is the computer's turn in a game from the empty board, which no player can steer to a position
    /// of their choosing.
    fn is_task_own_game(&self) -> bool {
        false
    }

    /// The engine declines that task, because its position is in one of the player's slow games. The screen has to stop
    /// wanting it.
    fn declined(&mut self, update: &mut Update<'_>) {
        update.go(Step::Pop);
    }

    /// How long that task may take.
    fn allowance(&self) -> Duration {
        Duration::MAX
    }

    /// Whether the screen underneath keeps the engine while this one shows.
    fn is_overlay(&self) -> bool {
        false
    }

    /// What came of its `task`, or of one that it started.
    fn found(&mut self, finding: Finding, update: &mut Update<'_>) {}

    /// The ids on a shelf that it asked about, in any order.
    fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {}

    /// A file that it asked for, unless that is missing or cannot be read.
    fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {}
}

/// Only the route is shown. If the trait required `Debug`, the code to print all that any screen holds would ship.
impl fmt::Debug for dyn Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.route().fmt(f)
    }
}

/// A screen's part of a frame.
pub(crate) struct View {
    pub body: frame::Screen,
    /// The menus that its controls can open.
    pub menus: Vec<ScreenMenu>,
    /// Which page of a long list is showing. When it changes, shells start again at the top, as on a new screen.
    pub leaf: usize,
    /// The id of the message that says which keys do what.
    pub key_help: &'static str,
}

impl View {
    pub fn page(page: Page) -> Self {
        let body = frame::Screen::Rows { page };
        let has_field = body.rows().any(|row| matches!(row, PageRow::Field { .. }));
        Self { body, menus: Vec::new(), leaf: 0, key_help: if has_field { "keys-form" } else { "keys-menu" } }
    }

    pub fn board(board: BoardScreen) -> Self {
        let key_help = if board.takes_keys { "keys-board" } else { "keys-menu" };
        Self { body: frame::Screen::Board { board }, menus: Vec::new(), leaf: 0, key_help }
    }
}

/// A menu that a screen offers. The model opens and closes it, and its controls reach the screen like any others.
pub(crate) struct ScreenMenu {
    pub id: &'static str,
    pub title: String,
    pub controls: Vec<Control>,
    /// It is for the player across the table.
    pub flipped: bool,
}

impl ScreenMenu {
    pub const fn new(id: &'static str, title: String, controls: Vec<Control>) -> Self {
        Self { id, title, controls, flipped: false }
    }

    /// The control that opens it.
    pub fn opener(&self, language: Language) -> Control {
        Control::new(say!(language, "menu-more"), Glyph::More, OpenMenu(self.id.to_owned())).with_id(self.id)
    }
}

/// The intent of a control that opens the menu with this id.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct OpenMenu(pub String);

impl api::Intent for OpenMenu {}
