//! The root model: a stack of screens over the state that they share.

use crate::action::Intent;
use crate::context::Context;
use crate::frame::{Control, Frame, Glyph, Notice, Place, Screen};
use crate::history::History;
use crate::question::{Answer, Question};
use crate::replay::Replay;
use crate::saved::{Record, Trouble};
use crate::setup::Mode;
use crate::table::Table;
use crate::text::say;
use crate::{Action, Command, Device, Effect, Event, File, GameId, Shell, crash, guide, home, preferences, setup};

/// A screen above home, with its own state.
#[derive(Debug)]
pub(crate) enum Route {
    Setup(Mode),
    Table(Box<Table>),
    History(History),
    Replay(Box<Replay>),
    Preferences,
    Guide,
    Crash(String),
}

/// Where a feature wants to go next.
#[derive(Debug)]
pub(crate) enum Step {
    Stay,
    Push(Route),
    /// A game sits directly on home, however it was reached.
    Play(Box<Table>),
}

/// The whole state of the app.
#[derive(Debug)]
pub struct Model {
    stack: Vec<Route>,
    context: Context,
    handled: u64,
}

impl Model {
    /// A model that is waiting for [`Event::Started`]. All its randomness comes from `seed`.
    pub fn new(shell: Shell, device: Device, seed: u64) -> Self {
        Self { stack: Vec::new(), context: Context::new(shell, device, seed), handled: 0 }
    }

    /// Reacts to one event.
    #[must_use = "the effects have to be carried out"]
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let context = &mut self.context;
        match event {
            Event::Started => context.effects.extend([Effect::Load(File::Settings), Effect::Load(File::Progress)]),
            Event::Action { action, unix_ms } => {
                self.handled += 1;
                context.unix_ms = unix_ms;
                context.files.retry(&mut context.effects);
                self.act(action);
            }
            Event::Loaded(file, loaded) => self.loaded(file, loaded),
            Event::Listed(Ok(ids)) => {
                if let Some(Route::History(history)) = self.stack.last_mut() {
                    history.listed(ids, context);
                }
            }
            Event::Listed(Err(cause)) => context.files.trouble = Some(Trouble::NotListed(cause)),
            Event::NotSaved { file, contents, cause } => context.files.not_saved(file, contents, cause),
            Event::NotSetAside(file, cause) => context.files.not_set_aside(file, cause),
            Event::FileFailed(file, cause) => context.files.trouble = Some(Trouble::NotSaved(file, cause)),
            Event::Searched { id, choice } => {
                if let Some(Route::Table(table)) = self.stack.first_mut() {
                    context.files.retry(&mut context.effects);
                    table.searched(id, choice, context);
                }
            }
            Event::Crashed(cause) => {
                self.stack = vec![Route::Crash(cause)];
                context.question = None;
                context.effects = vec![Effect::StopSearch, Effect::Load(File::Progress)];
            }
        }
        std::mem::take(&mut self.context.effects)
    }

    fn loaded(&mut self, file: File, loaded: Result<Option<Vec<u8>>, String>) {
        let Context { files, effects, settings, progress, current, .. } = &mut self.context;
        match file {
            File::Settings => *settings = files.open(file, loaded, effects).unwrap_or_default(),
            File::Progress => {
                *progress = files.open(file, loaded, effects).unwrap_or_default();
                *current = None;
                effects.extend(progress.current.map(|id| Effect::Load(File::Game(id))));
            }
            File::Game(id) => {
                let record: Option<Record> = files.open(file, loaded, effects);
                if let Some(Route::History(history)) = self.stack.last_mut() {
                    history.loaded(id, record);
                } else if progress.current == Some(id) {
                    *current = record;
                }
            }
        }
    }

    fn act(&mut self, action: Action) {
        let context = &mut self.context;
        match (action, self.stack.last_mut()) {
            (Action::Configure { device }, _) => context.device = device,
            (Action::Back, _) => self.back(),
            (Action::Press { command }, _) => self.press(command.0),
            _ if context.question.is_some() => {}
            (Action::Touch { phase, x, y }, Some(Route::Table(table))) => table.touch(phase, x, y, context),
            (Action::Key { key }, Some(Route::Table(table))) => table.key(key, context),
            (Action::Key { key }, Some(Route::Replay(replay))) => replay.key(key, context),
            _ => {}
        }
    }

    /// A command goes only to the screen that offered it, so the second half of a double tap on a
    /// control that has just left the display does nothing.
    fn press(&mut self, intent: Intent) {
        let context = &mut self.context;
        let step = match (intent, self.stack.last_mut()) {
            (Intent::Back, _) => return self.back(),
            (Intent::DismissNotice, _) => return context.files.trouble = None,
            (Intent::Answer(answer), _) => return self.answer(answer),
            _ if context.question.is_some() => return,
            (Intent::Change(change), _) => return context.change_settings(|settings| change.apply(settings)),
            (Intent::Home(intent), None) => home::update(intent, context),
            (Intent::Setup(_), Some(Route::Setup(mode))) => Step::Play(setup::start(*mode, context)),
            (Intent::Table(intent), Some(Route::Table(table))) => table.update(intent, context),
            (Intent::History(intent), Some(Route::History(history))) => history.update(intent, context),
            (Intent::Replay(intent), Some(Route::Replay(replay))) => replay.update(intent, context),
            _ => return,
        };
        match step {
            Step::Stay => {}
            Step::Push(route) => self.stack.push(route),
            Step::Play(mut table) => {
                table.open(context);
                self.stack = vec![Route::Table(table)];
            }
        }
    }

    fn answer(&mut self, answer: Answer) {
        let Some(question) = self.context.question.take().filter(|_| answer == Answer::Yes) else { return };
        match (question, self.stack.last_mut()) {
            (Question::Resign { loser, .. }, Some(Route::Table(table))) => table.resign(loser, &mut self.context),
            (Question::PassToDraw { .. }, Some(Route::Table(table))) => table.pass(&mut self.context),
            (Question::Delete(id), _) => self.delete(id),
            _ => {}
        }
    }

    fn delete(&mut self, id: GameId) {
        if self.context.progress.current == Some(id) {
            self.context.clear_current();
        }
        self.context.effects.extend([Effect::Delete(File::Game(id)), Effect::ListGames]);
        self.stack.pop();
    }

    fn back(&mut self) {
        if self.context.question.take().is_none()
            && let Some(Route::Table(_)) = self.stack.pop()
        {
            Table::close(&mut self.context);
        }
    }

    /// What to draw.
    pub fn view(&self) -> Frame {
        let context = &self.context;
        let language = context.language();
        let rows = |key: &str, page| (key.to_owned(), Screen::Rows { page });
        let (key, screen) = match self.stack.last() {
            None => ("home".to_owned(), Screen::Home { home: home::view(context) }),
            Some(Route::Table(table)) => ("table".to_owned(), Screen::Board { board: table.view(context) }),
            Some(Route::Replay(replay)) => ("replay".to_owned(), Screen::Board { board: replay.view(context) }),
            Some(Route::Setup(mode)) => rows("setup", setup::view(*mode, context)),
            Some(Route::History(history)) => rows(&history.key(), history.view(language)),
            Some(Route::Preferences) => rows("settings", preferences::view(context)),
            Some(Route::Guide) => rows("guide", guide::view(language)),
            Some(Route::Crash(cause)) => rows("crash", crash::view(language, cause)),
        };
        let key_help = match &screen {
            Screen::Board { board } if board.takes_keys && context.question.is_none() => {
                if board.near.timeline.is_some() { "keys-replay" } else { "keys-board" }
            }
            _ => "keys-menu",
        };
        Frame {
            handled: self.handled,
            language: language.tag().to_owned(),
            appearance: context.settings.appearance,
            place: Place { depth: self.stack.len() as u32, key },
            screen,
            back: self
                .stack
                .last()
                .map(|_| Control::new(say!(language, "go-back"), Glyph::Back, Command(Intent::Back))),
            prompt: context.question.map(|question| question.view(language)),
            notice: context.files.trouble.as_ref().map(|trouble| Notice {
                text: trouble.describe(language),
                dismiss: Control::new(say!(language, "trouble-dismiss"), Glyph::Close, Command(Intent::DismissNotice)),
            }),
            key_help: (context.shell == Shell::Terminal).then(|| say!(language, key_help)),
            cues: context.cues.recent(),
        }
    }
}
