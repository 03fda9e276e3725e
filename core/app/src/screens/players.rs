//! Who is playing, among those who share the device.

use gomoku_protocol::Name;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, CardState, Control, Field, FieldKind, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Command, PlayerId, Route};
use crate::online::name_complaint;
use crate::saved::{Player, Roster, RosterChange};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Delivery, Order, Question, Step, Update};
use crate::text::say;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Intent {
    Switch(PlayerId),
    Add,
    Rename,
    AskToRemove,
    Remove(PlayerId),
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct Players {
    /// Why the last name was refused, and the button that it came with.
    complaint: Option<(Intent, String)>,
    /// Homework that goes to whoever is chosen. With this, the page only asks who that is.
    homework: Option<Delivery>,
}

impl Screen for Players {
    fn route(&self) -> Route {
        Route::Players
    }

    fn view(&self, context: &Context) -> View {
        let (language, roster) = (context.language(), &context.roster);
        let card = |player: &Player| {
            let is_current = player.id == roster.current;
            let card = parts::player_card(language, player, Intent::Switch(player.id));
            let detail = || self.work_done(context).unwrap_or_else(|| say!(language, "players-current"));
            let details = is_current.then(detail).into_iter().collect();
            Card { details, state: CardState::of(false, is_current), ..card }.into()
        };
        let name = roster.get(roster.current).map(|player| player.name.clone()).unwrap_or_default();
        let mut own = vec![self.field(context, ["name-field", "name-save"], name, Intent::Rename)];
        if roster.players.len() > 1 {
            own.push(
                Card::new(say!(language, "players-remove"), String::new(), Glyph::Delete, Intent::AskToRemove).into(),
            );
        }
        let adding = vec![
            PageRow::Paragraph { text: say!(language, "players-how") },
            self.field(context, ["players-new-name", "players-add"], String::new(), Intent::Add),
        ];
        let mut sections = vec![
            PageSection::untitled(roster.players.iter().map(card).collect()),
            PageSection::titled(say!(language, "players-add-title"), adding),
        ];
        if self.homework.is_some() {
            return View::page(Page::new(say!(language, "homework-who"), sections, Vec::new()));
        }
        sections.push(PageSection::titled(say!(language, "players-own"), own));
        View::page(Page::new(say!(language, "players-title"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let (language, roster) = (update.language(), &update.context().roster);
        match (command.intent(), roster.get(roster.current)) {
            (Some(Intent::Switch(id)), _) if id == roster.current && self.homework.is_none() => update.go(Step::Pop),
            (Some(Intent::Switch(id)), _) => self.choose(RosterChange::Switch(id), update),
            (Some(Intent::AskToRemove), Some(player)) => {
                let title = say!(language, "ask-remove-player", name = parts::player_name(language, player));
                let accept = ("ask-remove-yes", Glyph::Delete, Intent::Remove(player.id).into());
                update.ask(Question::new(title, say!(language, "ask-remove-player-detail"), accept, "wait-cancel"));
            }
            (Some(Intent::Remove(id)), _) => update.order(Order::Roster(RosterChange::Remove(id))),
            _ => {}
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        let Some(intent @ (Intent::Add | Intent::Rename)) = command.intent() else { return };
        self.complaint = None;
        match checked(text, intent, update) {
            Ok(name) if intent == Intent::Add => self.choose(RosterChange::Add(name), update),
            Ok(name) => update.order(Order::Roster(RosterChange::Rename(update.roster.current, name))),
            Err(complaint) => {
                update.announce(complaint.clone());
                self.complaint = Some((intent, complaint));
            }
        }
    }
}

impl Players {
    pub const fn for_homework(delivery: Delivery) -> Self {
        Self { complaint: None, homework: Some(delivery) }
    }

    /// How much of the homework that has come the present player has already tried, if any.
    fn work_done(&self, context: &Context) -> Option<String> {
        let homework = context.learning.homework(self.homework.as_ref()?.shown)?;
        let total = homework.set.problems.len();
        let tried = homework.tried();
        (tried > 0).then(|| say!(context.language(), "homework-tried", total = total, count = tried))
    }

    /// Makes somebody the one who is playing, and hands them any homework.
    fn choose(&mut self, change: RosterChange, update: &mut Update<'_>) {
        update.order(Order::Roster(change));
        if let Some(delivery) = self.homework.take() {
            update.order(Order::Deliver(delivery));
        }
    }

    fn field(&self, context: &Context, [label, button]: [&str; 2], value: String, intent: Intent) -> PageRow {
        let language = context.language();
        let submit = Control::new(say!(language, button), Glyph::Confirm, intent);
        let remark = self.complaint.as_ref().filter(|(about, _)| *about == intent).map(|(_, text)| text.clone());
        let field = Field::single(say!(language, label), value, FieldKind::Words, submit);
        PageRow::Field { field: Field { is_wrong: remark.is_some(), remark, ..field } }
    }
}

/// The name, tidied, or what is wrong with it.
fn checked(text: &str, intent: Intent, context: &Context) -> Result<String, String> {
    let (language, roster) = (context.language(), &context.roster);
    let name =
        Name::new(text).map_err(|bad| say!(language, name_complaint(bad), most = Name::LONGEST))?.as_str().to_owned();
    let mut others = roster.players.iter().filter(|player| intent == Intent::Add || player.id != roster.current);
    if others.any(|player| parts::player_name(language, player).to_lowercase() == name.to_lowercase()) {
        Err(say!(language, "players-taken", name = name))
    } else if intent == Intent::Add && roster.players.len() >= Roster::MOST {
        Err(say!(language, "players-full", most = Roster::MOST))
    } else {
        Ok(name)
    }
}
