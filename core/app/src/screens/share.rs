//! Handing a game to other apps: as move text, SGF, .psq or a picture.

use gomoku_records::{Format, NodeId};
use serde::{Deserialize, Serialize};

use crate::api::frame::{BannerKind, Card, Cue, Diagram, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Capability, Command, Finding, Route, Tab, Task};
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
    study: SavedStudy,
    /// The position that was in view.
    shown: NodeId,
    /// The end of the line that was in view, which is the one to write where a format holds only one.
    end: NodeId,
    diagram: Diagram,
    refusal: Option<gomoku_records::Error>,
}

impl Share {
    pub const fn new(study: SavedStudy, shown: NodeId, end: NodeId, diagram: Diagram) -> Self {
        Self { study, shown, end, diagram, refusal: None }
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
        Tab::Study.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let link = |title, detail, glyph, intent| {
            PageRow::from(Card::new(say!(language, title), say!(language, detail), glyph, intent))
        };
        let refusal = self.refusal.iter().map(|error| {
            PageSection::banner(
                say!(language, "share-refused"),
                records::describe(language, error),
                BannerKind::Problem,
            )
        });
        let picture = Card::new(
            say!(language, "share-picture"),
            say!(language, "share-picture-detail"),
            Glyph::Picture,
            Intent::Picture,
        );
        let rows = vec![
            link("share-text", "share-text-detail", Glyph::Paste, Intent::Export(Format::Moves)),
            link("share-sgf", "share-sgf-detail", Glyph::File, Intent::Export(Format::Sgf)),
            link("share-psq", "share-psq-detail", Glyph::File, Intent::Export(Format::Psq)),
            Card { thumbnail: Some(self.diagram.clone()), ..picture }.into(),
        ];
        let sections = refusal.chain([PageSection::titled(records::title(language, &self.study.record.info), rows)]);
        View::page(Page::new(say!(language, "share-title"), sections.collect(), Vec::new()))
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
