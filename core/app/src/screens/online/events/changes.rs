//! The changes to events that were not made.

use std::collections::BTreeSet;

use crate::api::frame::{BannerKind, Control, Glyph, PageRow, PageSection};
use crate::online::{Act, EventAct, Online};
use crate::saved::FailedChange;
use crate::text::online::{failed_change, failure_cause, failure_headline};
use crate::text::{Language, say};

/// The failures have a section for each event that `is_shown` accepts.
pub(in crate::screens::online) fn change_sections(
    online: &Online,
    language: Language,
    is_shown: impl Fn(Option<i64>) -> bool,
) -> Vec<PageSection> {
    let events: BTreeSet<_> = online.failed_changes().iter().map(FailedChange::event).collect();
    events.into_iter().filter(|&event| is_shown(event)).map(|event| failures(online, language, event)).collect()
}

fn failures(online: &Online, language: Language, event: Option<i64>) -> PageSection {
    let failures: Vec<_> = online.failed_changes().iter().filter(|failed| failed.event() == event).collect();
    let mut rows = Vec::new();
    for alike in failures.chunk_by(|one, next| one.reason == next.reason) {
        let headline = failure_headline(language, alike[0]);
        rows.push(PageRow::Banner { headline, detail: failure_cause(language, alike[0]), kind: BannerKind::Problem });
        let changes: Vec<_> = alike.iter().map(|failed| failed_change(language, failed)).collect();
        rows.push(PageRow::Paragraph { text: changes.join("\n") });
    }
    let dismiss = Act::Event(EventAct::DismissFailures(event));
    rows.push(PageRow::Buttons {
        controls: vec![Control::new(say!(language, "trouble-dismiss"), Glyph::Close, dismiss)],
    });
    PageSection::untitled(rows).with_id("failures")
}
