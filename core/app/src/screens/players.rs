//! Who is playing, among those who share the device.

use gomoku_protocol::Name;
use serde::{Deserialize, Serialize};

use crate::api::frame::{
    Card, CardState, Control, Field, FieldKind, Glyph, Page, PageRow, PageSection, Role, TileSize,
};
use crate::api::{self, Command, HomeworkRoute, PlayerId, Route};
use crate::online::name_complaint;
use crate::saved::{Player, Roster, RosterChange};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Delivery, Order, Question, Step, Update};
use crate::text::players::player_name;
use crate::text::say;

/// The field of the player's own name. It has no button: each change that makes a sound name is saved.
const OWN_NAME: &str = "own-player-name";
/// The field of the form that adds a player.
const NEW_NAME: &str = "player-name";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Intent {
    Switch(PlayerId),
    Add,
    AskToRemove(PlayerId),
    Remove(PlayerId),
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct Players {
    /// Why the new player's name was refused, until it is changed.
    complaint: Option<String>,
    /// Homework that goes to whoever is chosen. With this, the page only asks who that is.
    homework: Option<Delivery>,
}

impl Screen for Players {
    fn route(&self) -> Route {
        if self.homework.is_some() { HomeworkRoute::Who.into() } else { Route::Players }
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let cards = context.roster.players.iter().map(|player| self.card(player, context)).collect();
        let faces = PageSection::untitled(vec![PageRow::tiles(TileSize::Small, cards)]).wide();
        let adding = self.adding_section(context);
        View::page(match &self.homework {
            Some(delivery) => Page {
                subtitle: delivery.sets.last().map(|set| set.title.clone()).unwrap_or_default(),
                ..Page::new(say!(language, "homework-who"), vec![faces, adding], Vec::new())
            },
            None => Page::new(say!(language, "players-title"), vec![faces, adding, own_section(context)], Vec::new()),
        })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let language = update.language();
        let roster = &update.context().roster;
        match command.intent() {
            Some(Intent::Switch(id)) if id == roster.current && self.homework.is_none() => update.go(Step::Pop),
            Some(Intent::Switch(id)) => self.choose(RosterChange::Switch(id), update),
            Some(Intent::Add) => self.add(update),
            Some(Intent::AskToRemove(id)) => {
                let Some(player) = roster.get(id) else { return };
                let title = say!(language, "ask-remove-player", name = player_name(language, player));
                let accept = ("ask-remove-yes", Glyph::Delete, Intent::Remove(id).into());
                update.ask(Question::new(title, say!(language, "ask-remove-player-detail"), accept, "wait-cancel"));
            }
            Some(Intent::Remove(id)) => update.order(Order::Roster(RosterChange::Remove(id))),
            None => {}
        }
    }

    fn typed(&mut self, field: &str, text: &str, update: &mut Update<'_>) {
        let player = update.roster.current;
        if field == NEW_NAME {
            self.complaint = None;
        } else if field == OWN_NAME
            && let Ok(name) = checked_name(text, Some(player), update)
        {
            if name == text {
                update.clear_typed(OWN_NAME);
            }
            update.order(Order::Roster(RosterChange::Rename(player, name)));
        }
    }

    /// Going back from the question declines the homework.
    fn back(&mut self, update: &mut Update<'_>) {
        if self.homework.is_some() {
            update.order(Order::Roster(RosterChange::Unclaimed(Vec::new())));
        }
        update.go(Step::Pop);
    }
}

impl Players {
    pub const fn for_homework(delivery: Delivery) -> Self {
        Self { complaint: None, homework: Some(delivery) }
    }

    fn card(&self, player: &Player, context: &Context) -> Card {
        let language = context.language();
        let card = parts::player_card(language, player, Intent::Switch(player.id));
        if player.id != context.roster.current {
            return card;
        }
        let detail = self.work_done(context).unwrap_or_else(|| say!(language, "players-current"));
        Card { details: vec![detail], state: CardState::Chosen, ..card }
    }

    /// How much of the homework that has come the present player has already tried, if any.
    fn work_done(&self, context: &Context) -> Option<String> {
        let homework = context.homework.get(self.homework.as_ref()?.shown)?;
        let total = homework.set.problems.len();
        let tried = homework.tried();
        (tried > 0).then(|| say!(context.language(), "homework-tried", total = total, count = tried))
    }

    fn adding_section(&self, context: &Context) -> PageSection {
        let language = context.language();
        let add = Control::new(say!(language, "players-add"), Glyph::Add, Intent::Add).with_role(Role::Primary);
        let field = Field::new(NEW_NAME, say!(language, "players-new-name"), String::new(), FieldKind::Words);
        let mut rows = vec![field.with_button(add).with_complaint(self.complaint.clone()).into()];
        if self.homework.is_none() {
            rows.push(PageRow::Paragraph { text: say!(language, "players-how") });
        }
        PageSection::titled(say!(language, "players-add-title"), rows)
    }

    fn add(&mut self, update: &mut Update<'_>) {
        let name = if update.roster.players.len() < Roster::MOST {
            checked_name(update.typed(NEW_NAME).unwrap_or_default(), None, update)
        } else {
            Err(say!(update.language(), "players-full", most = Roster::MOST))
        };
        match name {
            Ok(name) => self.choose(RosterChange::Add(name), update),
            Err(complaint) => {
                update.announce(complaint.clone());
                self.complaint = Some(complaint);
            }
        }
    }

    /// Makes somebody the one who is playing, and hands them any homework.
    fn choose(&mut self, change: RosterChange, update: &mut Update<'_>) {
        update.order(Order::Roster(change));
        if let Some(delivery) = self.homework.take() {
            update.order(Order::Deliver(delivery));
        }
    }
}

fn own_section(context: &Context) -> PageSection {
    let language = context.language();
    let roster = &context.roster;
    let name = roster.get(roster.current).map(|player| player.name.clone()).unwrap_or_default();
    let complaint = context.typed(OWN_NAME).and_then(|text| checked_name(text, Some(roster.current), context).err());
    let field = Field::new(OWN_NAME, say!(language, "name-field"), name, FieldKind::Words);
    let mut rows = vec![field.with_complaint(complaint).into()];
    if roster.players.len() > 1 {
        let remove = Control::new(say!(language, "players-remove"), Glyph::Delete, Intent::AskToRemove(roster.current));
        rows.push(PageRow::Buttons { controls: vec![remove.with_role(Role::Destructive)] });
    }
    PageSection::titled(say!(language, "players-own"), rows)
}

/// The name, tidied, or what is wrong with it. `owner` is the player that it is for, unless they are a new one.
fn checked_name(text: &str, owner: Option<PlayerId>, context: &Context) -> Result<String, String> {
    let language = context.language();
    let name = Name::new(text).map_err(|bad| say!(language, name_complaint(bad), most = Name::LONGEST))?;
    let name = name.as_str().to_owned();
    let mut others = context.roster.players.iter().filter(|player| Some(player.id) != owner);
    if others.any(|player| player_name(language, player).to_lowercase() == name.to_lowercase()) {
        return Err(say!(language, "players-taken", name = name));
    }
    Ok(name)
}
