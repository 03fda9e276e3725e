//! The root model: a stack of screens over the state that they share.

use crate::action::Intent;
use crate::context::Context;
use crate::frame::{Control, Frame, Glyph, Notice, PageRow, Place, Screen};
use crate::geometry::Position;
use crate::history::History;
use crate::online::{self, Online};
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
    Online(online::Place),
    Crash(String),
}

/// Where a feature wants to go next.
#[derive(Debug)]
pub(crate) enum Step {
    Stay,
    Push(Route),
    /// A game sits directly on home, however it was reached, or on the wait that it fills.
    Play(Box<Table>),
    /// To the lobby or the online board, dropping whatever is open.
    Online(online::Place),
    /// To the online board, unless it is open already.
    Surface,
}

/// The whole state of the app.
#[derive(Debug)]
pub struct Model {
    stack: Vec<Route>,
    context: Context,
    online: Online,
    handled: u64,
}

impl Model {
    /// A model that is waiting for [`Event::Started`]. All its randomness comes from `seed`.
    pub fn new(shell: Shell, device: Device, seed: u64) -> Self {
        Self { stack: Vec::new(), context: Context::new(shell, device, seed), online: Online::default(), handled: 0 }
    }

    /// Reacts to one event.
    #[must_use = "the effects have to be carried out"]
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let context = &mut self.context;
        match event {
            Event::Started => context.effects.extend([File::Settings, File::Progress, File::Online].map(Effect::Load)),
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
                if let Some(Route::Table(table)) = self.stack.iter_mut().find(|route| matches!(route, Route::Table(_)))
                {
                    context.files.retry(&mut context.effects);
                    table.searched(id, choice, context);
                }
            }
            Event::Network { news, unix_ms } => {
                context.unix_ms = unix_ms;
                context.files.retry(&mut context.effects);
                let step = self.online.hear(news, context);
                self.go(step);
            }
            Event::Woke { unix_ms } => context.unix_ms = unix_ms,
            Event::Crashed(cause) => {
                self.stack = vec![Route::Crash(cause)];
                context.question = None;
                context.effects = vec![Effect::StopSearch, Effect::Load(File::Progress)];
                self.online.resynchronise();
            }
        }
        let is_online = self.stack.iter().any(|route| matches!(route, Route::Online(_)));
        self.online.settle(is_online, &mut self.context);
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
            File::Online => {
                let step = self.online.loaded(files.open(file, loaded, effects).unwrap_or_default());
                self.go(step);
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
            (Action::Unlock { key }, _) => self.online.unlock(key),
            (Action::Visible { visible }, _) => self.online.set_visible(visible),
            (Action::Open { link }, _) => {
                let step = self.online.open_link(&link, context);
                self.go(step);
            }
            (Action::Back, _) => self.back(),
            (Action::Press { command }, _) => self.press(command.0),
            _ if context.question.is_some() => {}
            (
                Action::Submit { command: Command(Intent::Online(online::Intent::Submit(form))), text },
                Some(Route::Online(_)),
            ) => {
                let step = self.online.submit(form, &text, context);
                self.go(step);
            }
            (Action::Touch { phase, x, y }, Some(Route::Table(table))) => {
                table.touch(phase, Position::at(x, y), context);
            }
            (Action::Touch { phase, x, y }, Some(Route::Online(online::Place::Board))) => {
                self.online.touch(phase, Position::at(x, y), context);
            }
            (Action::Key { key }, Some(Route::Online(online::Place::Board))) => self.online.key(key, context),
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
            (Intent::Online(intent), Some(&mut Route::Online(place))) => self.online.update(intent, place, context),
            _ => return,
        };
        self.go(step);
    }

    fn go(&mut self, step: Step) {
        let is_board = |route: &Route| matches!(route, Route::Online(online::Place::Board));
        match step {
            Step::Push(route) => self.stack.push(route),
            Step::Play(mut table) => {
                table.open(&mut self.context);
                self.stack.retain(|route| matches!(route, Route::Online(online::Place::Lobby)));
                self.stack.push(Route::Table(table));
            }
            Step::Online(place) => {
                if self.stack.iter().any(|route| matches!(route, Route::Table(_))) {
                    Table::close(&mut self.context);
                }
                self.context.question = None;
                self.stack = vec![Route::Online(online::Place::Lobby)];
                self.stack.extend((place != online::Place::Lobby).then_some(Route::Online(place)));
            }
            Step::Surface if !self.stack.iter().any(is_board) => self.go(Step::Online(online::Place::Board)),
            Step::Stay | Step::Surface => {}
        }
    }

    fn answer(&mut self, answer: Answer) {
        let Some(question) = self.context.question.take().filter(|_| answer == Answer::Yes) else { return };
        match (question, self.stack.last_mut()) {
            (Question::Resign { loser, .. }, Some(Route::Table(table))) => table.resign(loser, &mut self.context),
            (Question::PassToDraw { .. }, Some(Route::Table(table))) => table.pass(&mut self.context),
            (Question::Delete(id), _) => self.delete(id),
            (question, _) => {
                let step = self.online.confirmed(question, &mut self.context);
                self.go(step);
            }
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
        let context = &mut self.context;
        match self.stack.last() {
            _ if context.question.take().is_some() => return,
            Some(Route::Online(online::Place::Board)) if self.online.holds_player() => {
                return self.online.ask_to_resign(context);
            }
            Some(&Route::Online(place)) => self.online.left(place, context),
            Some(Route::Table(_)) => Table::close(context),
            _ => {}
        }
        self.stack.pop();
    }

    /// What to draw.
    pub fn view(&self) -> Frame {
        let context = &self.context;
        let language = context.language();
        let rows = |key: &str, page| (key.to_owned(), Screen::Rows { page });
        let (key, screen) = match self.stack.last() {
            None => ("home".to_owned(), Screen::Home { home: home::view(&self.online, context) }),
            Some(Route::Table(table)) => {
                let mut board = table.view(context);
                if self.online.is_waiting() {
                    board.subtitle = self.online.summary(language);
                }
                ("table".to_owned(), Screen::Board { board })
            }
            Some(&Route::Online(place)) => {
                let (key, screen) = self.online.view(place, context);
                (key.to_owned(), screen)
            }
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
            Screen::Rows { page }
                if page
                    .sections
                    .iter()
                    .flat_map(|section| &section.rows)
                    .any(|row| matches!(row, PageRow::Field { .. })) =>
            {
                "keys-form"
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
            prompt: context.question.as_ref().map(|question| question.view(language)),
            notice: context.files.trouble.as_ref().map(|trouble| Notice {
                text: trouble.describe(language),
                dismiss: Control::new(say!(language, "trouble-dismiss"), Glyph::Close, Command(Intent::DismissNotice)),
            }),
            key_help: (context.shell == Shell::Terminal).then(|| say!(language, key_help)),
            cues: context.cues.recent(),
        }
    }
}
