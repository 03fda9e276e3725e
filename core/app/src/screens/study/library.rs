//! The ways to a study: a new board, a record from outside, or one that was saved.

use gomoku_records::{NodeId, Position, Record};
use gomoku_rules::{Board, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, Control, Cue, Field, FieldKind, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Capability, Command, File, GameId, HomeworkRoute, Route, Shelf, StudyRoute, Tab};
use crate::board::Picture;
use crate::saved::{SavedLibrary, SavedStudy, Shelved};
use crate::screens::parts::Pager;
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, Update};
use crate::text::{Language, narration, records, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    New,
    Arrange,
    Database,
    Homework,
    PickFile,
    Paste,
    /// The button of either field.
    Submit,
    Open(GameId),
    Page(usize),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Library {
    studies: Pager<SavedStudy>,
    /// A large study whose moves have been asked for, and whether they have come.
    opening: Option<(GameId, SavedStudy, bool)>,
}

impl Default for Library {
    fn default() -> Self {
        Self { studies: Pager::new(Shelf::Studies), opening: None }
    }
}

impl Screen for Library {
    fn route(&self) -> Route {
        Tab::Study.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let link = |title, detail, glyph, intent| {
            Card::new(say!(language, title), say!(language, detail), glyph, intent).into()
        };
        let field = |label, kind| {
            let open = Control::new(say!(language, "library-open"), Glyph::Confirm, Intent::Submit);
            PageRow::Field { field: Field::single(say!(language, label), String::new(), kind, open) }
        };
        let mut ways = Vec::new();
        if context.can(Capability::Clipboard) {
            ways.push(link("library-paste", "library-paste-detail", Glyph::Paste, Intent::Paste));
        }
        ways.push(if context.can(Capability::PickFile) {
            link("library-file", "library-file-detail", Glyph::File, Intent::PickFile)
        } else {
            field("library-path", FieldKind::Path)
        });
        ways.push(field("library-moves", FieldKind::Address));
        let mut sections = vec![
            PageSection::untitled(vec![
                link("library-new", "library-new-detail", Glyph::Study, Intent::New),
                link("study-arrange", "library-arrange-detail", Glyph::Edit, Intent::Arrange),
                link("library-database", "library-database-detail", Glyph::Leaderboard, Intent::Database),
                link("homework-title", "homework-detail", Glyph::Coach, Intent::Homework),
            ]),
            PageSection::titled(say!(language, "library-records"), ways),
        ];
        let row = |(id, study): (GameId, &SavedStudy)| {
            card(
                language,
                &study.record,
                study.rule(),
                narration::date(language, study.started),
                Intent::Open(id).into(),
            )
        };
        let rows: Vec<_> = self.studies.items().map(row).collect();
        let page = self.studies.page;
        sections.extend((!rows.is_empty()).then(|| page.section(language, rows)));
        let footer = page.footer(language, ["history-newer", "history-older"], Intent::Page);
        View::page(Page::new(say!(language, "study-title"), sections, footer))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let rule = update.settings.rule;
        match command.intent() {
            Some(Intent::New) => {
                let mut record = Record::default();
                record.info.rule = Some(rule);
                update.push(Destination::ScratchStudy(record, 0));
            }
            Some(Intent::Arrange) => update.push(Destination::Arrange(rule, Board::default(), Stone::Black)),
            Some(Intent::Database) => update.push(Destination::at(StudyRoute::Database)),
            Some(Intent::Homework) => update.push(Destination::at(HomeworkRoute::All)),
            Some(Intent::Open(id)) if self.opening.is_none() => match self.studies.get(id).cloned() {
                Some(study) if study.edits.is_some() => {
                    self.opening = Some((id, study, false));
                    update.order(Order::Load(File::Library(id)));
                }
                study => update.open(study.map(|study| Destination::ResumeStudy(id, study))),
            },
            Some(Intent::PickFile) => update.cue(Cue::PickFile),
            Some(Intent::Paste) => update.cue(Cue::Paste),
            Some(Intent::Page(number)) => self.studies.turn_to(number, update),
            _ => {}
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        if let Some(Intent::Submit) = command.intent() {
            update.order(Order::Import(text.to_owned()));
        }
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        self.studies.refresh(update);
    }

    fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        self.studies.listed(ids, update);
    }

    fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        match (contents, self.opening.take_if(|(awaited, ..)| *awaited == id)) {
            (Some(Shelved::Study(study)), opening) => {
                self.studies.loaded(id, Some(study));
                self.opening = opening.or(self.opening.take());
            }
            (Some(Shelved::Library(library)), Some((_, study, _))) => {
                self.opening = Some((id, study.with(library), true));
            }
            // It becomes an ordinary study of what is left, so that later changes are kept.
            (Some(Shelved::LostLibrary), Some((_, study, _))) => {
                let main_line = SavedLibrary { tree: study.record.tree.clone() };
                self.opening = Some((id, SavedStudy { edits: None, ..study.with(main_line) }, true));
            }
            // A notice says why its moves could not be read. Its main line opens, and its changes are kept.
            (_, Some((_, study, _))) => self.opening = Some((id, study, true)),
            _ => self.studies.loaded(id, None),
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        let opened = self.opening.take_if(|(.., has_come)| *has_come).filter(|_| is_seen);
        update.open(opened.map(|(id, study, _)| Destination::ResumeStudy(id, study)));
    }
}

/// Shows the end of a record's main line.
pub(super) fn card(language: Language, record: &Record, rule: RuleSet, when: String, open: Command) -> PageRow {
    let end = Position::at(&record.tree, record.tree.end_of_line(NodeId::ROOT), rule);
    let moves = say!(language, "move-count", count = end.moves.len());
    let about = say!(language, "two-facts", first = narration::rule(language, end.game.rule()), second = moves);
    let mut card = Card::new(records::title(language, &record.info), when, Glyph::Study, open);
    card.details.insert(0, about);
    let names = [&record.info.title, &record.info.event].map(|name| records::brief(name));
    card.details.extend(names.into_iter().find(|name| !name.is_empty() && *name != card.title));
    Card { thumbnail: Some(Picture { board: &end.board, ..Picture::plain(&end.game) }.cropped()), ..card }.into()
}
