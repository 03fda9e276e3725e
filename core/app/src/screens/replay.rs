//! Stepping through a game that has been played.

use gomoku_records::NodeId;
use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use crate::api::frame::{
    BoardScreen, Control, Cue, Glyph, MoveLine, MoveList, Occasion, PageRow, PageSection, Pane, Panel, Role, Status,
    Tone,
};
use crate::api::{self, BoardKey, Capability, Command, File, GameId, GameRoute, GameSource, Route};
use crate::board::{Picture, Window};
use crate::saved::{SavedGame, SavedStudy, WrittenGame};
use crate::screens::parts::{self, Stepper, TokenLine};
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
    source: GameSource,
    saved: SavedGame,
    /// How many moves are on the board.
    shown: usize,
    /// Where anyone can replay it on the web.
    link: Option<String>,
}

impl Screen for Replay {
    fn route(&self) -> Route {
        GameRoute::replay(self.source.clone(), Some(self.shown).filter(|&shown| shown < self.length())).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let position = self.saved.game().until(self.shown);
        let title = narration::date(language, self.saved.started);
        let mut panel = self.panel(&position, context);
        let menus = Vec::from_iter(parts::overflow_menu(language, &mut panel, "menu", &title));
        let picture = Picture::numbered(&position).with_forbidden(context.settings.forbidden_marks);
        let board = BoardScreen {
            tools: self.tools(context),
            takes_keys: true,
            panes: vec![self.moves_pane(context)],
            ..picture.screen(language, title, panel)
        };
        View { menus, key_help: "keys-replay", ..View::board(board) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        let language = update.language();
        match (intent, self.file(update)) {
            (Intent::Show(shown), _) => self.show(shown, update),
            (Intent::Step(by), _) => self.show(self.shown.saturating_add_signed(by), update),
            (Intent::Resume, Some(id)) => update.go(Step::Restart(Destination::ResumeGame(id, self.saved.clone()))),
            (Intent::AskToDelete, Some(_)) => update.ask(Question::delete(language, "ask-delete", Intent::Delete)),
            (Intent::Delete, Some(id)) => self.delete(id, update),
            (Intent::Review, id) => update.push(Destination::ReviewGame(id, self.saved.clone())),
            (Intent::Study, _) => {
                update.push(Destination::ScratchStudy(records::exported(language, &self.saved), self.shown));
            }
            (Intent::Share, _) => update.push(self.sharing(language)),
            (Intent::ShareLink, _) => {
                if let Some(text) = self.link.clone() {
                    update.cue(Cue::Share { text });
                }
            }
            (Intent::Resume | Intent::AskToDelete | Intent::Delete, None) => {}
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        self.show(key.along(self.shown, self.length()), update);
    }
}

impl Replay {
    /// It opens after `shown` moves, or else at the end.
    pub fn new(source: GameSource, WrittenGame { saved, link, .. }: WrittenGame, shown: Option<usize>) -> Self {
        let shown = shown.unwrap_or(usize::MAX).min(saved.game().moves().len());
        Self { source, saved, shown, link }
    }

    const fn file(&self, context: &Context) -> Option<GameId> {
        match self.source {
            GameSource::File(number) => Some(context.own_id(number)),
            GameSource::Written(_) => None,
        }
    }

    fn length(&self) -> usize {
        self.saved.game().moves().len()
    }

    fn delete(&self, id: GameId, update: &mut Update<'_>) {
        // The result of the game under Continue may be open underneath, and must go with its file.
        let may_be_open = update.progress.current == Some(id) && self.saved.game().outcome().is_some();
        update.order(Order::Delete(File::Game(id), self.saved.revision.clone()));
        update.go(if may_be_open { Step::Restart(Destination::at(GameRoute::History)) } else { Step::Pop });
    }

    fn sharing(&self, language: Language) -> Destination {
        let record = records::exported(language, &self.saved);
        let end = record.tree.end_of_line(NodeId::ROOT);
        let shown = record.tree.path(end)[self.shown];
        let diagram = Picture::numbered(&self.saved.game().until(self.shown)).diagram(Window::PLAYING).into();
        Destination::Share { study: SavedStudy::new(self.saved.started, record), shown, end, diagram }
    }

    fn show(&mut self, shown: usize, update: &mut Update<'_>) {
        let before = self.shown;
        self.shown = shown.min(self.length());
        if self.shown == before {
            return;
        }
        if self.shown == before + 1 && self.saved.game().moves()[before].point().is_some() {
            update.sound(Occasion::Stone);
        }
        update.announce_status(self.status(update.language(), &self.saved.game().until(self.shown)));
    }

    fn place(&self, language: Language) -> String {
        say!(language, "replay-position", number = self.shown, total = self.length())
    }

    fn status(&self, language: Language, position: &Game) -> Status {
        if let Some(result) = narration::ending(language, &self.saved, position) {
            return Status { tone: Tone::Finished, ..result };
        }
        let detail = narration::last_move(language, position).unwrap_or_else(|| say!(language, "replay-empty-board"));
        Status { note: narration::note(language, position), ..Status::new(self.place(language), detail, Tone::Plain) }
    }

    fn panel(&self, position: &Game, context: &Context) -> Panel {
        let language = context.language();
        let saved = &self.saved;
        let control = |label, glyph, intent: Intent| Control::new(say!(language, label), glyph, intent);
        let stepper = Stepper { shown: self.shown, length: self.length() };
        let mut controls = Vec::from(stepper.controls(language, Intent::Step));
        controls.push(control("replay-first", Glyph::First, Intent::Show(0)).only_if(self.shown > 0));
        let last = control("replay-last", Glyph::Last, Intent::Show(self.length()));
        controls.push(last.only_if(self.shown < self.length()));
        let review = control("review-start", Glyph::Chart, Intent::Review).only_if(self.length() > 0);
        let primary = if self.file(context).is_some() && saved.game().outcome().is_none() {
            control("replay-resume", Glyph::Play, Intent::Resume)
        } else {
            review
        };
        let seat = |stone| narration::seat(language, saved, position, stone, None);
        Panel {
            seats: vec![seat(saved.near), seat(saved.near.opponent())],
            timeline: Some(stepper.timeline(self.place(language), Intent::Show)),
            ..Panel::new(self.status(language, position), controls, Some(primary))
        }
    }

    fn tools(&self, context: &Context) -> Vec<Control> {
        let control = |label, glyph, intent: Intent| Control::new(say!(context.language(), label), glyph, intent);
        let mut tools = vec![
            control("study-open", Glyph::Study, Intent::Study),
            control("share-title", Glyph::Share, Intent::Share),
        ];
        if self.file(context).is_some() {
            tools.push(control("replay-delete", Glyph::Delete, Intent::AskToDelete).with_role(Role::Destructive));
        }
        tools
    }

    fn moves_pane(&self, context: &Context) -> Pane {
        let language = context.language();
        let game = self.saved.game();
        let title = say!(language, "review-moves");
        let mut sections = Vec::new();
        if let Some(link) = &self.link {
            let share = Control::new(say!(language, "profile-share"), Glyph::Share, Intent::ShareLink);
            let row = if context.can(Capability::Share) {
                PageRow::Buttons { controls: vec![share] }
            } else {
                PageRow::Paragraph { text: link.clone() }
            };
            sections.push(PageSection::untitled(vec![row]));
        }
        let line =
            TokenLine { id: "move", moves: game.moves(), first: game.mover(0), moves_before: 0, shown: self.shown };
        let lines = vec![MoveLine { depth: 0, head: None, tokens: line.tokens(language, Intent::Show, |_| "") }];
        sections.push(PageSection::untitled(vec![MoveList { label: title.clone(), lines }.into()]));
        Pane::new("moves", title, sections)
    }
}
