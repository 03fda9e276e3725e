//! The menu for the controls that a panel has no room for.

use crate::api::frame::Panel;
use crate::screens::ScreenMenu;
use crate::text::Language;

/// Leaves the panel as many of its first lesser controls as fit, and puts the rest in a menu with this id and title.
pub(crate) fn overflow_menu(
    language: Language,
    panel: &mut Panel,
    id: &'static str,
    title: &str,
) -> Option<ScreenMenu> {
    let room = match (&panel.choices[..], &panel.primary) {
        ([_, ..], _) => 1,
        (_, Some(_)) => 3,
        (_, None) => 5,
    };
    if panel.controls.len() <= room {
        return None;
    }
    let menu = ScreenMenu::new(id, title.to_owned(), panel.controls.split_off(room - 1));
    panel.controls.push(menu.opener(language));
    Some(menu)
}
