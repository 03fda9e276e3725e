//! How a screen gets things done.

use std::ops::Deref;

use serde::Serialize;

use super::{Context, Delivery, Destination, Question, Step};
use crate::api::frame::Cue;
use crate::api::{File, GameId, Route, Shelf, Task};
use crate::online::Act;
use crate::saved::{self, Change, Format, HomeworkChange, Learnt, Revised, Revision, RosterChange, SavedGame};

/// Something that a screen wants of the model. Any answer goes to that screen, if it is still open.
#[derive(Debug)]
pub(crate) enum Order {
    Go(Step),
    /// It takes the place of any question that is open.
    Ask(Question),
    /// Only if it is this screen's.
    WithdrawQuestion,
    /// The field with this id goes back to showing the value that its screen gives it.
    ClearTyped(String),
    /// Selects this screen's pane with this id, as its tab does.
    ShowPane(String),
    Cue(Cue),
    /// Files are too large to send again with every frame once their page has gone.
    DropSharedFiles,
    /// An event within this many milliseconds. Whatever is still waiting then has to ask again.
    WakeIn(u64),
    /// One task, whose finding the player is waiting for.
    Start(Task),
    List(Shelf),
    Load(File),
    /// With the revision that the file had when it was read. The player's other devices delete it too.
    Delete(File, Revision),
    UseId(GameId),
    /// Also makes it the game that Continue opens.
    SaveGame(GameId, SavedGame),
    /// Makes a game that has not changed the one that Continue opens.
    Continue(GameId, SavedGame),
    /// Leaves nothing to continue.
    ClearContinue,
    /// A file that is written only once, with its contents.
    Save(File, String),
    /// A file that can change, with its new revision and its contents.
    SaveRevised(File, Revision, String),
    /// Text that has been typed or pasted, to be opened as a file would be.
    Import(String),
    Change(Change),
    Learn(Learnt),
    /// Has the homework read, if it has not been. The screen does not wait for that.
    ReadHomework,
    /// To the set with this id.
    Homework(u64, HomeworkChange),
    /// Homework for whoever is playing once the orders before it have been carried out.
    Deliver(Delivery),
    Roster(RosterChange),
    Online(Act),
    /// The player has said yes to sync, on the server that they are signed in to.
    StartSync,
    BackUp,
    ClearBackupNews,
}

/// One screen's turn at one event. It reads the [`Context`] through this and leaves its orders here. The model carries
/// them out in turn afterwards, so the context does not show their effects yet.
pub(crate) struct Update<'a> {
    context: &'a Context,
    orders: Vec<Order>,
}

impl Deref for Update<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.context
    }
}

impl<'a> Update<'a> {
    /// Gives what `turn` gave, and what it ordered.
    pub fn collect<T>(context: &'a Context, turn: impl FnOnce(&mut Self) -> T) -> (T, Vec<Order>) {
        let mut update = Self { context, orders: Vec::new() };
        (turn(&mut update), update.orders)
    }

    /// The context, for use while orders are being given.
    pub const fn context(&self) -> &'a Context {
        self.context
    }

    pub fn order(&mut self, order: Order) {
        self.orders.push(order);
    }

    pub fn go(&mut self, step: Step) {
        self.order(Order::Go(step));
    }

    pub fn push(&mut self, destination: Destination) {
        self.go(Step::Push(destination));
    }

    pub fn visit(&mut self, route: impl Into<Route>) {
        self.push(Destination::at(route));
    }

    pub fn clear_typed(&mut self, field: &str) {
        self.order(Order::ClearTyped(field.to_owned()));
    }

    pub fn show_pane(&mut self, pane: &str) {
        self.order(Order::ShowPane(pane.to_owned()));
    }

    /// Opens a destination, if there is one.
    pub fn open(&mut self, destination: Option<Destination>) {
        self.orders.extend(destination.map(|destination| Order::Go(Step::Push(destination))));
    }

    /// Leaves what is open for the next step on the path.
    pub fn go_on(&mut self) {
        self.orders.extend(self.context.next_destination().map(|next| Order::Go(Step::Restart(next))));
    }

    pub fn save(&mut self, file: File, value: &(impl Format + Serialize)) {
        self.order(Order::Save(file, saved::encode(value)));
    }

    /// Gives a value its next revision, and saves it. Gives the length of its file.
    pub fn save_revised(&mut self, file: File, value: &mut impl Revised) -> usize {
        self.revise(file, value.revision());
        let contents = saved::encode(value);
        let length = contents.len();
        self.order(Order::SaveRevised(file, value.revision().clone(), contents));
        length
    }

    pub fn ask(&mut self, question: Question) {
        self.order(Order::Ask(question));
    }

    pub fn cue(&mut self, cue: Cue) {
        self.order(Order::Cue(cue));
    }

    /// An id for the one game or study that this turn makes.
    pub fn new_id(&mut self) -> GameId {
        let id = self.free_id();
        self.order(Order::UseId(id));
        id
    }

    /// Asks to be woken as a countdown in whole seconds changes.
    pub fn count_down(&mut self, left_ms: u64) {
        if left_ms > 0 {
            self.order(Order::WakeIn((left_ms - 1) % 1000 + 1));
        }
    }
}
