//! A set as a pupil does it and hands it in.

use gomoku_protocol::Name;
use serde::{Deserialize, Serialize};

use super::naming::NameCheck;
use super::set::SetPage;
use crate::api::frame::{CardState, Control, Cue, Field, Glyph, Page, PageSection, Role};
use crate::api::{self, Capability, Command};
use crate::saved::{Homework, Message, Results, RosterChange};
use crate::state::{Context, Order, ProblemSet, Update};
use crate::text::say;

/// The id of the field for the pupil's name.
const NAME: &str = "pupil_name";

#[derive(Debug, Serialize, Deserialize)]
struct HandIn;

impl api::Intent for HandIn {}

pub(super) fn page(screen: &SetPage, homework: &Homework, context: &Context) -> Page {
    let language = context.language();
    let set = ProblemSet::Homework(homework.set.id);
    let untried: Vec<_> =
        screen.boards.iter().map(|board| board.id).filter(|id| !homework.marks.contains_key(id)).collect();
    let next = untried.first().copied();
    let grid = screen.grid(language, |board| {
        let mut card = board.marked_card(language, homework.marks.get(&board.id).copied(), set.route(board.id));
        if Some(board.id) == next {
            card.state = CardState::Current;
        }
        card
    });
    let name = screen.pupil_name.field(NAME, say!(language, "name-field"), player_name(context).to_owned());
    let form = vec![Field { submit: Some(HandIn.into()), ..name }.into()];
    let sections = vec![grid.wide(), PageSection::untitled(form)];

    let hand_in = Control::new(say!(language, "homework-hand-in"), Glyph::Share, HandIn);
    let footer = match next {
        Some(id) => {
            vec![
                hand_in,
                Control::new(say!(language, "puzzle-next"), Glyph::Play, set.route(id)).with_role(Role::Primary),
            ]
        }
        None => vec![hand_in.with_role(Role::Primary)],
    };
    let total = screen.boards.len();
    let subtitle = say!(language, "homework-tried", total = total, count = total - untried.len());
    Page { subtitle, ..Page::new(homework.set.title.clone(), sections, footer) }
}

pub(super) fn press(command: &Command, check: &mut NameCheck, homework: &Homework, update: &mut Update<'_>) {
    let context = update.context();
    if let Some(HandIn) = command.intent()
        && let Some(name) = check.accept(context.typed(NAME).unwrap_or(player_name(context)), update)
    {
        hand_in(homework, name, update);
    }
}

/// It is empty until the first player has been given one.
fn player_name(context: &Context) -> &str {
    context.roster.get(context.roster.current).map_or("", |player| &player.name)
}

fn hand_in(homework: &Homework, name: String, update: &mut Update<'_>) {
    name_player_if_unnamed(&name, update);
    let Homework { set, received, marks, .. } = homework;
    let results = Results { set: set.id, sender: *received, name: name.clone(), marks: marks.clone() };
    let link = Message::Results(results).link(update.browser_app().as_deref());
    let text =
        say!(update.language(), "homework-results-message", name = name, title = set.title.as_str(), link = link);
    update.cue(if update.can(Capability::Share) {
        Cue::Share { text }
    } else {
        Cue::ShareFile { name: "results.txt".to_owned(), contents: text }
    });
}

/// The next pupil on this device then sees whose marks it holds, and this one need not type their name again.
fn name_player_if_unnamed(name: &str, update: &mut Update<'_>) {
    let roster = &update.context().roster;
    let is_taken = roster.players.iter().any(|player| player.name.to_lowercase() == name.to_lowercase());
    if player_name(update).is_empty() && !is_taken && Name::new(name).is_ok() {
        update.order(Order::Roster(RosterChange::Rename(roster.current, name.to_owned())));
    }
}
