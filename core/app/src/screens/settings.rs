//! The settings page.

use crate::api::frame::{Alternative, Appearance, Page, PageRow, PageSection, Picker};
use crate::api::{Capability, Route};
use crate::saved::{Change, Switch};
use crate::screens::parts::switches;
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::{Language, say};

/// Its controls all send a [`Change`], which the model acts on.
#[derive(Debug)]
pub(crate) struct SettingsPage;

impl Screen for SettingsPage {
    fn route(&self) -> Route {
        Route::Settings
    }

    fn view(&self, context: &Context) -> View {
        let offered = |capability, switch| context.can(capability).then_some(switch);
        let mut board = vec![Switch::OneTap, Switch::ForbiddenMarks, Switch::MoveNumbers, Switch::ShapeNames];
        board.extend(offered(Capability::UpsideDown, Switch::FaceToFace));
        let mut feedback = Vec::from_iter(offered(Capability::Sound, Switch::Sound));
        feedback.extend(offered(Capability::Haptics, Switch::Haptics));

        let mut sections = vec![switches(context, "settings-board", &board)];
        sections.extend((!feedback.is_empty()).then(|| switches(context, "settings-feedback", &feedback)));
        let mut online = Vec::from_iter(offered(Capability::Notifications, Switch::Notifications));
        online.extend([Switch::Phrases, Switch::Watchable]);
        sections.push(switches(context, "mode-online", &online));
        sections.extend(context.can(Capability::Themes).then(|| appearances(context)));
        sections.push(languages(context));
        View::page(Page::new(say!(context.language(), "settings-title"), sections, Vec::new()))
    }

    /// The computer goes on thinking behind the settings.
    fn is_overlay(&self) -> bool {
        true
    }
}

fn appearances(context: &Context) -> PageSection {
    let language = context.language();
    let alternatives = [
        (Appearance::System, "appearance-system"),
        (Appearance::Light, "appearance-light"),
        (Appearance::Dark, "appearance-dark"),
    ]
    .map(|(look, name)| {
        Alternative::new(say!(language, name), look == context.settings.appearance, Change::Appearance(look))
    })
    .into();
    PageSection::titled(say!(language, "settings-appearance"), vec![PageRow::from(Picker::chips(alternatives))])
}

fn languages(context: &Context) -> PageSection {
    let alternative = |choice: Option<Language>| {
        // Each language is named in itself, so that someone who cannot read the current one can find it.
        let label = match choice {
            Some(language) => say!(language, "language-name"),
            None => say!(context.language(), "language-system"),
        };
        Alternative::new(label, choice == context.settings.language, Change::Language(choice))
    };
    let alternatives = std::iter::once(None).chain(Language::ALL.map(Some)).map(alternative).collect();
    PageSection::titled(say!(context.language(), "settings-language"), vec![PageRow::from(Picker::list(alternatives))])
}
