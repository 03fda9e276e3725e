//! The form for the name of a set or of a pupil, and the page that makes a new set.

use gomoku_coach::problems::Problem;
use gomoku_events::Plan;
use gomoku_protocol::event_name;
use serde::{Deserialize, Serialize};

use super::{adding, save_set};
use crate::api::frame::{Control, Field, FieldKind, Glyph, Page, PageSection, Role};
use crate::api::{self, Command, HomeworkRoute, Route};
use crate::online::name_complaint;
use crate::saved::Assignment;
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Step, Update};
use crate::text::{Language, say};

/// Why a name was refused, until it is changed.
#[derive(Debug, Default)]
pub(super) struct NameCheck {
    complaint: Option<String>,
}

impl NameCheck {
    /// Gives the name, tidied, or else complains of it.
    pub fn accept(&mut self, text: &str, update: &mut Update<'_>) -> Option<String> {
        let language = update.language();
        let name = event_name(text).map_err(|bad| say!(language, name_complaint(bad), most = Plan::LONGEST_NAME));
        self.complaint = name.clone().err();
        if let Some(complaint) = &self.complaint {
            update.announce(complaint.clone());
        }
        name.ok()
    }

    pub fn forget(&mut self) {
        self.complaint = None;
    }

    pub fn field(&self, id: &str, label: String, value: String) -> Field {
        Field::new(id, label, value, FieldKind::Words).with_complaint(self.complaint.clone())
    }
}

/// The intent of the button that makes a set.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Create;

impl api::Intent for Create {}

/// The form that makes a set, with the id of its field.
#[derive(Debug)]
pub(super) struct NewSetForm {
    field: &'static str,
    pub check: NameCheck,
}

impl NewSetForm {
    pub fn new(field: &'static str) -> Self {
        Self { field, check: NameCheck::default() }
    }

    pub fn field(&self, language: Language, is_ready: bool) -> Field {
        let create = Control::new(say!(language, "event-create"), Glyph::Confirm, Create).with_role(Role::Primary);
        self.check
            .field(self.field, say!(language, "homework-name"), String::new())
            .with_button(create.only_if(is_ready))
    }

    /// Makes a set of these problems and opens it in place of the screen, unless the name is refused. Gives its id.
    pub fn create(&mut self, problems: Vec<Problem>, update: &mut Update<'_>) -> Option<u64> {
        let title = self.check.accept(update.context().typed(self.field).unwrap_or_default(), update)?;
        let id = update.new_id().number;
        save_set(Assignment { id, title, problems: Vec::new() }, problems, update);
        update.go(Step::Swap(Destination::at(HomeworkRoute::set(id))));
        Some(id)
    }
}

/// Asks for a name, and goes on to the problems to put in the set.
#[derive(Debug)]
pub(crate) struct NewSet(NewSetForm);

impl Default for NewSet {
    fn default() -> Self {
        Self(NewSetForm::new("new_set_name"))
    }
}

impl Screen for NewSet {
    fn route(&self) -> Route {
        HomeworkRoute::New.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let sections = vec![PageSection::untitled(vec![self.0.field(language, true).into()])];
        View::page(Page { is_prose: true, ..Page::new(say!(language, "homework-new"), sections, Vec::new()) })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(Create) = command.intent()
            && let Some(set) = self.0.create(Vec::new(), update)
        {
            update.visit(adding::first_route(set, update));
        }
    }

    fn typed(&mut self, _: &str, _: &str, _: &mut Update<'_>) {
        self.0.check.forget();
    }
}
