//! A player's name and school as one form, and the words for what is wrong with either.

use gomoku_events::{Entry, Number, Plan, Step};
use gomoku_protocol::{BadEntry, BadName, Direction, tidy_entry};
use serde::{Deserialize, Serialize};

use super::directing::{self, Change};
use super::scene::Scene;
use crate::api;
use crate::api::frame::{Field, FieldKind, PageRow};
use crate::online::name_complaint;
use crate::state::Update;
use crate::text::{Language, say};

const NAME_FIELD: &str = "entry_name";
const TEAM_FIELD: &str = "entry_team";

/// The intent of the form's button, for the player with this number.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SaveEntry(pub Number);

impl api::Intent for SaveEntry {}

#[derive(Debug, Default)]
pub(super) struct EntryForm {
    /// What came of the last try to save it, until anything is typed.
    outcome: Option<Result<(), BadEntry>>,
}

impl EntryForm {
    pub fn fields(&self, player: Number, saved: &Entry, language: Language) -> Vec<PageRow> {
        let field = |id, label, value: &String| Field {
            submit: Some(SaveEntry(player).into()),
            ..Field::new(id, say!(language, label), value.clone(), FieldKind::Words)
        };
        let mut name = field(NAME_FIELD, "entry-name", &saved.name);
        let mut team = field(TEAM_FIELD, "entry-team", &saved.team);
        match self.outcome {
            Some(Ok(())) => team.remark = Some(say!(language, "entry-saved")),
            Some(Err(bad @ BadEntry::Name(_))) => name = name.with_complaint(Some(entry_problem(language, bad))),
            Some(Err(bad @ BadEntry::Team(_))) => team = team.with_complaint(Some(entry_problem(language, bad))),
            None => {}
        }
        vec![name.into(), team.into()]
    }

    /// Sends both fields as they show, and says whether they were fit to send.
    pub fn save(&mut self, player: Number, saved: &Entry, scene: Scene<'_>, update: &mut Update<'_>) -> bool {
        let shown = Entry {
            name: update.typed(NAME_FIELD).unwrap_or(&saved.name).to_owned(),
            team: update.typed(TEAM_FIELD).unwrap_or(&saved.team).to_owned(),
        };
        match tidy_entry(&shown) {
            Ok(entry) => {
                if entry != *saved {
                    directing::follow(Change::Now(Direction::Step(Step::Describe { player, entry })), scene, update);
                }
                update.clear_typed(NAME_FIELD);
                update.clear_typed(TEAM_FIELD);
                update.announce(say!(scene.language, "entry-saved"));
                self.outcome = Some(Ok(()));
                true
            }
            Err(bad) => {
                update.announce(entry_problem(scene.language, bad));
                self.outcome = Some(Err(bad));
                false
            }
        }
    }
}

pub(super) fn name_problem(language: Language, bad: BadName) -> String {
    say!(language, name_complaint(bad), most = Plan::LONGEST_NAME)
}

pub(super) fn entry_problem(language: Language, bad: BadEntry) -> String {
    match bad {
        BadEntry::Team(BadName::TooLong) => say!(language, "entry-team-too-long", most = Plan::LONGEST_TEAM),
        BadEntry::Name(bad) | BadEntry::Team(bad) => name_problem(language, bad),
    }
}
