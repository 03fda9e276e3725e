//! The less common things to do with a study.

use gomoku_records::NodeId;
use gomoku_rules::{Move, Stone};
use serde::{Deserialize, Serialize};

use super::{Intent, Study};
use crate::api::frame::{Control, Glyph, Role};
use crate::api::studies::Source;
use crate::api::{self, Command, StudyRoute};
use crate::saved::{self, Amendment, SavedGame, SavedStudy};
use crate::screens::ScreenMenu;
use crate::state::{Destination, Question, Step, Update};
use crate::text::{Language, records, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum MenuIntent {
    Share,
    PlayOn,
    Review,
    AddToHomework,
    /// Begins a new study from the position in view.
    Arrange,
    /// Changes the stones that this study starts from.
    EditSetUp,
    Promote(NodeId),
    AskToPrune(NodeId),
    Prune(NodeId),
    AskToDelete,
    Delete,
}

impl api::Intent for MenuIntent {}

impl Study {
    pub(super) fn menu(&self, language: Language) -> ScreenMenu {
        let stop = self.cursor.stop();
        let is_open = self.cursor.here().is_open();
        let is_at_start = self.cursor.index() == 0;
        let review = if self.cursor.end().is_on_main_line { "review-start" } else { "review-variation" };
        let is_saved = matches!(self.source, Source::Saved(_));
        let offers: [(bool, &str, Glyph, Command); 9] = [
            (is_open, "study-play-on", Glyph::Play, MenuIntent::PlayOn.into()),
            (self.cursor.last_index() > 0, review, Glyph::Chart, MenuIntent::Review.into()),
            (is_open, "homework-add-position", Glyph::Coach, MenuIntent::AddToHomework.into()),
            (self.can_edit_set_up(), "study-edit-set-up", Glyph::Edit, MenuIntent::EditSetUp.into()),
            (!(self.can_edit_set_up() && is_at_start), "study-arrange", Glyph::Shapes, MenuIntent::Arrange.into()),
            (self.can_play(Move::Pass), "table-pass", Glyph::Pass, Intent::Pass.into()),
            (!stop.is_on_main_line, "study-promote", Glyph::LevelUp, MenuIntent::Promote(stop.node).into()),
            (!is_at_start, "study-prune", Glyph::Branch, MenuIntent::AskToPrune(stop.node).into()),
            (is_saved, "study-delete", Glyph::Delete, MenuIntent::AskToDelete.into()),
        ];
        let mut controls = Vec::new();
        for (_, label, glyph, command) in offers.into_iter().filter(|offer| offer.0) {
            let role = if matches!(label, "study-prune" | "study-delete") { Role::Destructive } else { Role::Plain };
            controls.push(Control::new(say!(language, label), glyph, command).with_role(role).with_id(label));
        }
        ScreenMenu::new("more", records::title(language, &self.saved.record.info), controls)
    }

    /// The edits of a large study have no way to say that its stones have changed.
    fn can_edit_set_up(&self) -> bool {
        let is_set_up = self.tree().notes(NodeId::ROOT).is_some_and(|notes| !notes.setup.is_empty());
        is_set_up && self.saved.edits.is_none() && !saved::needs_library(self.tree())
    }

    pub(super) fn press_in_menu(&mut self, intent: MenuIntent, update: &mut Update<'_>) {
        self.flush(update);
        let language = update.language();
        let here = self.cursor.here();
        match intent {
            MenuIntent::Share => {
                let end = self.cursor.address(self.cursor.last_index());
                let route = StudyRoute::Share { source: self.source.clone(), end, depth: self.cursor.index() };
                update.push(super::with_record(route, SavedStudy { edits: None, ..self.saved.clone() }));
            }
            MenuIntent::PlayOn if here.is_open() => {
                let game = SavedGame::from_position(update.now(), here.game.clone(), update.settings.level);
                update.push(Destination::NewGame(game));
            }
            MenuIntent::Review => {
                update.push(Destination::ReviewLine(self.saved.record.clone(), self.cursor.end().node, self.rule));
            }
            MenuIntent::AddToHomework if here.is_open() => update.push(Destination::Checking(vec![here.game.clone()])),
            MenuIntent::Arrange => {
                let arranging = Destination::Arrange(self.rule, here.board.clone(), here.game.to_move());
                // An untouched board is nothing to come back to.
                let is_untouched = self.source == Source::empty_board(self.rule);
                update.go(if is_untouched { Step::Swap(arranging) } else { Step::Push(arranging) });
            }
            MenuIntent::EditSetUp if self.can_edit_set_up() => {
                let route =
                    StudyRoute::Arranging { source: self.source.clone(), brush: Stone::Black, is_editing: true };
                update.go(Step::Swap(super::with_record(route, self.saved.clone())));
            }
            MenuIntent::Promote(node) if node == self.cursor.node() => {
                let end = self.cursor.end().node;
                self.change_lines(node, Amendment::Promote, update);
                self.cursor.branch_off(&self.saved.record.tree, end);
                self.visit(node, update);
            }
            MenuIntent::AskToPrune(node) if node == self.cursor.node() => {
                update.ask(Question::delete(language, "ask-delete-variation", MenuIntent::Prune(node)));
            }
            MenuIntent::Prune(node) => {
                let Some(parent) = self.tree().parent(node) else { return };
                self.change_lines(node, Amendment::Remove, update);
                self.cursor.branch_off(&self.saved.record.tree, parent);
                self.visit(parent, update);
            }
            MenuIntent::AskToDelete => update.ask(Question::delete(language, "ask-delete-study", MenuIntent::Delete)),
            MenuIntent::Delete => {
                self.delete(update);
                update.go(Step::Pop);
            }
            _ => {}
        }
    }
}
