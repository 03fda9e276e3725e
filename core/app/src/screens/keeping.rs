//! Devices and backup: the ways to keep a player's data safe, and to bring it to this device.

use serde::{Deserialize, Serialize};

use crate::api::frame::{BannerKind, Card, Control, Cue, Field, FieldKind, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Capability, Command, OnlineRoute, Route};
use crate::screens::{Screen, View, parts};
use crate::state::{BackupNews, Context, Order, Tally, Update};
use crate::text::{Language, keeping, narration, say};

const PATH_FIELD: &str = "backup.path";

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    BackUp,
    PickFile,
    /// The button of the field for a path. The shell reads that file itself.
    OpenPath,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct KeepingPage;

impl Screen for KeepingPage {
    fn route(&self) -> Route {
        Route::Keeping
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut sections = Vec::new();
        if let Some(news) = &context.backup_news {
            let (headline, detail) = news_in_words(language, news);
            let is_whole =
                matches!(news, BackupNews::Saved { left_out: 0 } | BackupNews::Opened(Tally { left_out: 0, .. }));
            let kind = if is_whole { BannerKind::Done } else { BannerKind::Problem };
            sections.push(PageSection::banner(headline, detail, kind).with_id("news"));
        } else if context.is_at_risk() {
            let [headline, detail] = ["keeping-at-risk", "keeping-at-risk-detail"].map(|id| say!(language, id));
            sections.push(PageSection::banner(headline, detail, BannerKind::Problem).with_id("risk"));
        }
        sections.extend([devices(context), backup(context)]);
        let page = Page { is_prose: true, ..Page::new(say!(language, "keeping-title"), sections, Vec::new()) };
        // The news moves the rows, so the guard against a second tap has to take the page for a new one.
        View { leaf: context.backup_news.is_some().into(), ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::BackUp) => update.order(Order::BackUp),
            Some(Intent::PickFile) => update.cue(Cue::PickFile),
            Some(Intent::OpenPath) | None => {}
        }
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        update.order(Order::ClearBackupNews);
        update.order(Order::DropSharedFiles);
    }
}

fn devices(context: &Context) -> PageSection {
    let language = context.language();
    let sync =
        Card::new(say!(language, "sync-title"), parts::sync_summary(context), Glyph::Devices, OnlineRoute::Devices);
    let join =
        Card::new(say!(language, "join-title"), say!(language, "join-detail"), Glyph::Key, OnlineRoute::JoinAccount);
    PageSection::titled(say!(language, "keeping-devices"), vec![sync.into(), join.into()])
}

fn backup(context: &Context) -> PageSection {
    let language = context.language();
    let last = context.progress.backed_up.map(|time| narration::date(language, context.local_time(time)));
    let detail =
        last.map_or_else(|| say!(language, "backup-save-detail"), |date| say!(language, "backup-last", date = date));
    let save = Card::new(say!(language, "backup-save"), detail, Glyph::Share, Intent::BackUp);
    let open = if context.can(Capability::PickFile) {
        Card::new(say!(language, "backup-open"), say!(language, "backup-open-detail"), Glyph::File, Intent::PickFile)
            .into()
    } else {
        let button = Control::new(say!(language, "library-open"), Glyph::Confirm, Intent::OpenPath);
        Field::new(PATH_FIELD, say!(language, "backup-open"), String::new(), FieldKind::Path).with_button(button).into()
    };
    let about = PageRow::Paragraph { text: say!(language, "backup-about") };
    PageSection::titled(say!(language, "backup-title"), vec![save.into(), open, about])
}

/// A headline, and the detail.
pub(crate) fn news_in_words(language: Language, news: &BackupNews) -> (String, String) {
    match news {
        BackupNews::Saved { left_out: 0 } => (say!(language, "backup-saved"), say!(language, "backup-saved-detail")),
        &BackupNews::Saved { left_out } => {
            (say!(language, "backup-saved-in-part"), say!(language, "backup-left-out", count = left_out))
        }
        BackupNews::Opened(tally) => opened_in_words(language, tally),
        &BackupNews::Refused(cause) => (say!(language, "backup-refused"), keeping::refusal(language, cause)),
        BackupNews::Stopped(cause) => (say!(language, "backup-stopped"), cause.clone()),
    }
}

fn opened_in_words(language: Language, tally: &Tally) -> (String, String) {
    let counted = |counts: &[(&str, usize)]| -> Vec<String> {
        counts.iter().filter(|(_, count)| *count > 0).map(|&(id, count)| say!(language, id, count = count)).collect()
    };
    let added = counted(&[
        ("restored-players", tally.players),
        ("restored-games", tally.games),
        ("restored-studies", tally.studies),
        ("restored-homework", tally.homework),
        ("restored-collections", tally.collections),
        ("restored-entries", tally.entries),
    ]);
    let headline = say!(language, if added.is_empty() { "restored-nothing" } else { "restored-added" });
    let mut lines = Vec::from_iter((!added.is_empty()).then(|| added.join(&say!(language, "list-separator"))));
    lines.extend(counted(&[
        ("restored-removed", tally.removed),
        ("restored-deleted", tally.deleted),
        ("restored-left-out", tally.left_out),
    ]));
    (headline, lines.join("\n"))
}
