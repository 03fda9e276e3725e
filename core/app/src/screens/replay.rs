//! Stepping through a saved game.

use gomoku_records::NodeId;
use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use crate::api::frame::{BoardScreen, Control, Cue, Glyph, Occasion, Panel, Status, Tone};
use crate::api::{self, BoardKey, Capability, Command, File, GameId, GameRoute, Route};
use crate::board::{Picture, Window};
use crate::saved::{SavedGame, SavedStudy};
use crate::screens::parts::Stepper;
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, Question, Step, Update};
use crate::text::{Language, narration, records, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Show(usize),
    Step(isize),
    Resume,
    AskToDelete,
    Delete,
    Review,
    Study,
    Share,
    ShareLink,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Replay {
    /// `None` while the game is open underneath, on a screen that owns its file.
    id: Option<GameId>,
    saved: SavedGame,
    plies: usize,
    /// Where anyone can replay it on the web.
    link: Option<String>,
}

impl Screen for Replay {
    fn route(&self) -> Route {
        self.id.map_or(GameRoute::History, |id| GameRoute::Replay(id.number)).into()
    }

    fn view(&self, context: &Context) -> View {
        View { key_help: "keys-replay", ..View::board(self.board(context)) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        let language = update.language();
        match (intent, self.id) {
            (Intent::Show(plies), _) => self.show(plies, update),
            (Intent::Step(by), _) => self.show(self.plies.saturating_add_signed(by), update),
            (Intent::Resume, Some(id)) => update.go(Step::Restart(Destination::ResumeGame(id, self.saved.clone()))),
            (Intent::AskToDelete, Some(_)) => update.ask(Question::delete(language, "ask-delete", Intent::Delete)),
            (Intent::Delete, Some(id)) => {
                update.order(Order::Delete(File::Game(id)));
                update.go(Step::Pop);
            }
            (Intent::Review, _) => update.push(Destination::ReviewGame(self.saved.clone())),
            (Intent::Study, _) => {
                update.push(Destination::ScratchStudy(records::exported(language, &self.saved), self.plies));
            }
            (Intent::Share, _) => update.push(self.sharing(language)),
            (Intent::ShareLink, _) => self.link.iter().for_each(|link| update.cue(Cue::Share { text: link.clone() })),
            (Intent::Resume | Intent::AskToDelete | Intent::Delete, None) => {}
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        self.show(key.along(self.plies, self.length()), update);
    }
}

impl Replay {
    pub fn new(id: Option<GameId>, saved: SavedGame) -> Self {
        Self { id, plies: saved.game().moves().len(), saved, link: None }
    }

    pub fn with_link(saved: SavedGame, link: String) -> Self {
        Self { link: Some(link), ..Self::new(None, saved) }
    }

    fn length(&self) -> usize {
        self.saved.game().moves().len()
    }

    fn sharing(&self, language: Language) -> Destination {
        let record = records::exported(language, &self.saved);
        let end = record.tree.end_of_line(NodeId::ROOT);
        let shown = record.tree.path(end)[self.plies];
        let diagram = Picture::numbered(&self.saved.game().until(self.plies)).diagram(Window::PLAYING).into();
        Destination::Share { study: SavedStudy::new(self.saved.started, record), shown, end, diagram }
    }

    fn show(&mut self, plies: usize, update: &mut Update<'_>) {
        let before = self.plies;
        let plies = plies.min(self.length());
        if plies == before {
            return;
        }
        self.plies = plies;
        if plies == before + 1 && self.saved.game().moves()[before].point().is_some() {
            update.sound(Occasion::Stone);
        }
        update.announce_status(self.status(update.language(), &self.saved.game().until(plies)));
    }

    fn place(&self, language: Language) -> String {
        say!(language, "replay-position", number = self.plies, total = self.length())
    }

    fn status(&self, language: Language, shown: &Game) -> Status {
        narration::ending(language, &self.saved, shown).unwrap_or_else(|| Status {
            note: narration::note(language, shown),
            ..Status::new(
                self.place(language),
                narration::last_move(language, shown).unwrap_or_else(|| say!(language, "replay-empty-board")),
                Tone::Plain,
            )
        })
    }

    fn board(&self, context: &Context) -> BoardScreen {
        let language = context.language();
        let saved = &self.saved;
        let shown = saved.game().until(self.plies);
        let picture = Picture::numbered(&shown).with_forbidden(context.settings.forbidden_marks);
        let control = |id, glyph, intent: Intent| Control::new(say!(language, id), glyph, intent);
        let stepper = Stepper { shown: self.plies, length: self.length() };
        let [previous, next] = stepper.controls(language, Intent::Step);
        let mut near = Panel {
            seats: [saved.near, saved.near.opponent()]
                .map(|stone| narration::seat(language, saved, &shown, stone, None))
                .into(),
            status: self.status(language, &shown),
            timeline: Some(stepper.timeline(self.place(language), Intent::Show)),
            controls: vec![
                control("replay-first", Glyph::First, Intent::Show(0)).only_if(self.plies > 0),
                previous,
                next,
                control("replay-last", Glyph::Last, Intent::Show(self.length())).only_if(self.plies < self.length()),
            ],
            primary: if self.id.is_some() && saved.game().outcome().is_none() {
                Some(control("replay-resume", Glyph::Play, Intent::Resume))
            } else {
                Some(control("review-start", Glyph::Chart, Intent::Review).only_if(self.length() > 0))
            },
            choices: Vec::new(),
        };
        if let Some(link) = &self.link {
            if context.can(Capability::Share) {
                near.choices.push(control("profile-share", Glyph::Share, Intent::ShareLink));
            } else {
                near.status.note = Some(link.clone());
            }
        }
        let mut tools = vec![
            control("study-open", Glyph::Study, Intent::Study),
            control("share-title", Glyph::Share, Intent::Share),
        ];
        tools.extend(self.id.map(|_| control("replay-delete", Glyph::Delete, Intent::AskToDelete)));
        let title = narration::date(language, saved.started);
        BoardScreen { tools, takes_keys: true, ..picture.screen(language, title, near) }
    }
}
