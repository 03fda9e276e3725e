//! Handing a game to other apps: as move text, SGF, .psq or a picture.

use gomoku_records::{Format, NodeId, Position, TreeAddress};
use serde::{Deserialize, Serialize};

use crate::api::frame::{BannerKind, Card, Cue, Diagram, Glyph, Page, PageRow, PageSection};
use crate::api::studies::Source;
use crate::api::{self, Capability, Command, Finding, Route, StudyRoute, Task};
use crate::board::{Picture, Window};
use crate::saved::SavedStudy;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Update};
use crate::text::{records, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Export(Format),
    Picture,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Share {
    route: StudyRoute,
    study: SavedStudy,
    /// The position that was in view.
    shown: NodeId,
    /// The end of the line that was in view, which is the one to write where a format holds only one.
    end: NodeId,
    diagram: Diagram,
    refusal: Option<gomoku_records::Error>,
}

impl Share {
    /// For a record that has no file of its own.
    pub fn new(study: SavedStudy, shown: NodeId, end: NodeId, diagram: Diagram) -> Self {
        let tree = &study.record.tree;
        let route = StudyRoute::Share {
            source: Source::carrying(&study.record),
            end: TreeAddress::of(tree, end),
            depth: tree.path(shown).len() - 1,
        };
        Self { route, study, shown, end, diagram, refusal: None }
    }

    /// For the line that ends at an address, with the position `depth` steps along it in view.
    pub fn at(source: Source, study: SavedStudy, end: &TreeAddress, depth: usize) -> Self {
        let tree = &study.record.tree;
        let line = end.follow(tree);
        let last = line.len() - 1;
        let shown = line[depth.min(last)];
        let here = Position::at(tree, shown, study.rule());
        let picture = Picture {
            board: &here.board,
            moves: &here.moves,
            fouls: here.fouls.clone(),
            ..Picture::numbered(&here.game)
        };
        let diagram = picture.diagram(Window::PLAYING);
        let route = StudyRoute::Share { source, end: end.clone(), depth };
        Self { route, study, shown, end: line[last], diagram, refusal: None }
    }

    fn file_name(&self, extension: &str) -> String {
        format!("gomoku{}.{extension}", self.study.started.format("_%Y%m%d_%H%M"))
    }

    /// What is written has the result of the line that it holds, which for SGF is the main line.
    fn export(&self, format: Format, update: &mut Update<'_>) {
        let mut record = self.study.record.clone();
        let end = match format {
            Format::Sgf => record.tree.end_of_line(NodeId::ROOT),
            Format::Svg => self.shown,
            Format::Moves | Format::Psq => self.end,
        };
        record.info.result = record.result_at(end, self.study.rule());
        if format != Format::Sgf {
            record.tree = record.tree.line_to(end);
        }
        update.order(Order::Start(Task::Export(record, format)));
    }
}

impl Screen for Share {
    fn route(&self) -> Route {
        self.route.clone().into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let link = |title, detail, glyph, intent| {
            PageRow::from(Card::new(say!(language, title), say!(language, detail), glyph, intent))
        };
        let mut sections = Vec::new();
        if let Some(error) = &self.refusal {
            let cause = records::describe(language, error);
            sections.push(PageSection::banner(say!(language, "share-refused"), cause, BannerKind::Problem).wide());
        }
        sections.push(PageSection::untitled(vec![
            link("share-text", "share-text-detail", Glyph::Paste, Intent::Export(Format::Moves)),
            link("share-sgf", "share-sgf-detail", Glyph::File, Intent::Export(Format::Sgf)),
            link("share-psq", "share-psq-detail", Glyph::File, Intent::Export(Format::Psq)),
            link("share-picture", "share-picture-detail", Glyph::Picture, Intent::Picture),
        ]));
        sections.push(PageSection::untitled(vec![PageRow::figure(self.diagram.clone(), String::new(), String::new())]));
        let subtitle = records::title(language, &self.study.record.info);
        View::page(Page { subtitle, ..Page::new(say!(language, "share-title"), sections, Vec::new()) })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Picture) if update.can(Capability::Share) => {
                self.refusal = None;
                update.cue(Cue::SharePicture { name: self.file_name("png"), diagram: self.diagram.clone() });
            }
            Some(Intent::Picture) => self.export(Format::Svg, update),
            Some(Intent::Export(format)) => self.export(format, update),
            None => {}
        }
    }

    fn found(&mut self, finding: Finding, update: &mut Update<'_>) {
        let Finding::Export(format, written) = finding else { return };
        self.refusal = written.as_ref().err().cloned();
        let Ok(contents) = written else { return };
        update.cue(if format == Format::Moves && update.can(Capability::Share) {
            Cue::Share { text: contents.trim().to_owned() }
        } else {
            Cue::ShareFile { name: self.file_name(format.extension()), contents }
        });
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        update.order(Order::DropSharedFiles);
    }
}
