//! The screens above home, and what each does with the things that any screen may be sent.

use crate::action::Intent;
use crate::coach::puzzle::Puzzle;
use crate::context::Context;
use crate::frame::Screen;
use crate::geometry::Position;
use crate::history::History;
use crate::online::{self, Online};
use crate::question::Question;
use crate::replay::Replay;
use crate::review::{Moment, Reviewing};
use crate::search::{Found, Task};
use crate::setup::Mode;
use crate::study::Study;
use crate::study::arrange::Arranging;
use crate::study::library::{Collection, Library};
use crate::study::share::Sharing;
use crate::table::Table;
use crate::{BoardKey, Effect, Shelf, TouchPhase, coach, crash, guide, preferences, setup};

/// A screen above home, with its own state.
#[derive(Debug)]
pub(crate) enum Route {
    Setup(Mode),
    Openings,
    Table(Box<Table>),
    History(History),
    Replay(Box<Replay>),
    Preferences,
    Guide,
    Online(online::Place),
    Coach(coach::Tab),
    Lesson(usize),
    Puzzle(Box<Puzzle>),
    Review(Box<Reviewing>),
    Moment(Box<Moment>),
    Library(Library),
    Collection(Collection),
    Study(Box<Study>),
    Arrange(Box<Arranging>),
    Share(Box<Sharing>),
    Crash(String),
}

/// Where a feature wants to go next.
#[derive(Debug)]
pub(crate) enum Step {
    Stay,
    Push(Route),
    /// In place of the screen that is showing.
    Swap(Route),
    Pop,
    /// A game that sits directly on home, or on the wait that it fills.
    Play(Box<Table>),
    /// To the lobby or the online board, dropping whatever is open.
    Online(online::Place),
    /// To the online board, unless it is open already.
    Surface,
}

impl Route {
    /// A command goes only to the screen that offered it, so the second half of a double tap on a
    /// control that has just left the display does nothing.
    pub fn press(&mut self, intent: Intent, online: &mut Online, context: &mut Context) -> Step {
        match (intent, self) {
            (Intent::Setup(intent), Self::Setup(mode)) => setup::update(intent, *mode, context),
            (Intent::Setup(intent), Self::Openings) => setup::openings::update(intent, context),
            (Intent::Table(intent), Self::Table(table)) => table.update(intent, context),
            (Intent::History(intent), Self::History(history)) => history.update(intent, context),
            (Intent::Replay(intent), Self::Replay(replay)) => replay.update(intent, context),
            (Intent::Online(intent), &mut Self::Online(place)) => online.update(intent, place, context),
            (Intent::Coach(intent), Self::Coach(_)) => coach::update(intent, context),
            (Intent::Coach(intent), &mut Self::Lesson(lesson)) => coach::lesson::update(intent, lesson),
            (Intent::Puzzle(intent), Self::Puzzle(puzzle)) => puzzle.update(intent, context),
            (Intent::Review(intent), Self::Review(reviewing)) => reviewing.update(intent),
            (Intent::Review(intent), Self::Moment(moment)) => moment.update(intent, context),
            (Intent::Library(intent), Self::Library(library)) => library.update(intent, context),
            (Intent::Library(intent), Self::Collection(collection)) => collection.update(intent, context),
            (Intent::Study(intent), Self::Study(study)) => study.update(intent, context),
            (Intent::Arrange(intent), Self::Arrange(arranging)) => arranging.update(intent, context),
            (Intent::Share(intent), Self::Share(sharing)) => sharing.update(intent, context),
            _ => Step::Stay,
        }
    }

    pub fn submit(&mut self, intent: Intent, text: &str, online: &mut Online, context: &mut Context) -> Step {
        match (intent, self) {
            (Intent::Online(online::Intent::Submit(form)), Self::Online(_)) => online.submit(form, text, context),
            (Intent::Library(_), Self::Library(_)) => crate::study::library::import("", text.as_bytes(), context),
            (Intent::Study(_), Self::Study(study)) => study.comment(text, context),
            _ => Step::Stay,
        }
    }

    pub fn touch(&mut self, phase: TouchPhase, at: Option<Position>, online: &mut Online, context: &mut Context) {
        match self {
            Self::Table(table) => table.touch(phase, at, context),
            Self::Online(online::Place::Board) => online.touch(phase, at, context),
            Self::Puzzle(puzzle) => puzzle.touch(phase, at, context),
            Self::Study(study) => study.touch(phase, at, context),
            Self::Arrange(arranging) => arranging.touch(phase, at, context),
            _ => {}
        }
    }

    pub fn key(&mut self, key: BoardKey, online: &mut Online, context: &mut Context) {
        match self {
            Self::Table(table) => table.key(key, context),
            Self::Online(online::Place::Board) => online.key(key, context),
            Self::Replay(replay) => replay.key(key, context),
            Self::Puzzle(puzzle) => puzzle.key(key, context),
            Self::Study(study) => study.key(key, context),
            Self::Arrange(arranging) => arranging.key(key, context),
            _ => {}
        }
    }

    /// The player has said yes to a question that this screen asked.
    pub fn confirmed(&mut self, question: &Question, context: &mut Context) -> Option<Step> {
        match self {
            Self::Table(table) => table.confirmed(question, context),
            Self::Replay(replay) => replay.confirmed(question, context),
            Self::Puzzle(puzzle) => puzzle.confirmed(question, context),
            Self::Study(study) => study.confirmed(question, context),
            _ => None,
        }
    }

    /// What this screen wants the engine to be doing.
    pub fn task(&self) -> Option<Task> {
        match self {
            Self::Table(table) => table.task(),
            Self::Puzzle(puzzle) => puzzle.task(),
            Self::Review(reviewing) => reviewing.task(),
            Self::Study(study) => study.task(),
            _ => None,
        }
    }

    pub fn found(&mut self, found: Found, context: &mut Context) {
        match self {
            Self::Table(table) => table.found(found, context),
            Self::Puzzle(puzzle) => puzzle.found(found, context),
            Self::Review(reviewing) => reviewing.found(found, context),
            Self::Study(study) => study.found(found, context),
            _ => {}
        }
    }

    /// Follows every event, for the screens that keep time.
    pub fn settle(&mut self, is_seen: bool, context: &mut Context) {
        match self {
            Self::Table(table) => table.settle(is_seen, context),
            Self::Study(study) if is_seen => study.settle(context),
            _ => {}
        }
    }

    /// The screen has come on top, for the first time or again.
    pub fn shown(&self, context: &mut Context) {
        match self {
            Self::History(_) => context.effects.push(Effect::List(Shelf::Games)),
            Self::Library(_) => context.effects.push(Effect::List(Shelf::Studies)),
            _ => {}
        }
    }

    /// The screen has gone.
    pub fn closed(self, online: &mut Online, context: &mut Context) {
        match self {
            Self::Online(place) => online.left(place, context),
            Self::Table(table) => table.close(context),
            Self::Share(_) => context.cues.drop_files(),
            _ => {}
        }
    }

    /// The screen's key, and the screen.
    pub fn view(&self, online: &Online, context: &Context) -> (String, Screen) {
        let language = context.language();
        let rows = |key: &str, page| (key.to_owned(), Screen::Rows { page });
        let board = |key: &str, board| (key.to_owned(), Screen::Board { board });
        match self {
            Self::Table(table) => {
                let mut screen = table.view(context);
                if online.is_waiting() {
                    screen.subtitle = online.summary(language);
                }
                board("table", screen)
            }
            &Self::Online(place) => {
                let (key, screen) = online.view(place, context);
                (key.to_owned(), screen)
            }
            Self::Replay(replay) => board("replay", replay.view(context)),
            Self::Setup(mode) => rows("setup", setup::view(*mode, context)),
            Self::Openings => rows("openings", setup::openings::view(language)),
            Self::History(history) => rows(&history.key(), history.view(language)),
            Self::Preferences => rows("settings", preferences::view(context)),
            Self::Guide => rows("guide", guide::view(language)),
            &Self::Coach(tab) => rows("coach", coach::view(tab, context)),
            &Self::Lesson(lesson) => rows(&format!("lesson{lesson}"), coach::lesson::view(lesson, context)),
            Self::Puzzle(puzzle) => board(&puzzle.key_name(), puzzle.view(context)),
            Self::Review(reviewing) => rows("review", reviewing.view(language)),
            Self::Moment(moment) => board("moment", moment.view(context)),
            Self::Library(library) => rows(&library.key(), library.view(context)),
            Self::Collection(collection) => rows(&collection.key(), collection.view(language)),
            Self::Study(study) if study.is_menu_open => rows("menu", study.menu(language)),
            Self::Study(study) => board("study", study.view(context)),
            Self::Arrange(arranging) => board("arrange", arranging.view(language)),
            Self::Share(sharing) => rows("share", sharing.view(context)),
            Self::Crash(cause) => rows("crash", crash::view(language, cause)),
        }
    }
}
