//! A review for a program or a printout, with no screen around it.

use std::sync::atomic::AtomicBool;

use gomoku_coach::TurningPoint;
use gomoku_engine::Engine;
use gomoku_records::{NodeId, Record};
use gomoku_rules::{Point, RuleSet, Stone};
use serde::Serialize;

use super::{Intent, Reviewing};
use crate::api::Device;
use crate::api::frame::{Card, Glyph, Page, PageRow, PageSection};
use crate::text::{Language, say};

/// The review of one game. It is serialised without its page.
#[derive(Debug, Serialize)]
pub struct ReviewReport {
    /// The story, the chart and every turning point, to be printed.
    #[serde(skip)]
    pub page: Page,
    rule: RuleSet,
    story: String,
    /// Black's, at the start and after each move.
    chances: Vec<f32>,
    moments: Vec<MomentReport>,
}

#[derive(Debug, Serialize)]
struct MomentReport {
    #[serde(rename = "move")]
    number: usize,
    kind: &'static str,
    defence: Option<Point>,
    key: bool,
    text: String,
}

impl ReviewReport {
    /// Reviews the main line of a record, up to its first result.
    pub fn of(record: &Record, rule: RuleSet, device: &Device, engine: &mut Engine) -> Self {
        let language = Language::best_for(&device.locales);
        let mut reviewing = Reviewing::of_line(record, record.tree.end_of_line(NodeId::ROOT), rule);
        while !reviewing.review.is_finished() {
            reviewing.review.step(engine, &AtomicBool::new(false));
        }
        reviewing.standings = reviewing.review.standings();
        let narrator = reviewing.narrator(language);
        let moments = reviewing.moments().iter().map(|turn| MomentReport {
            number: reviewing.moves_before + turn.ply + 1,
            kind: turn.fault.kind(),
            defence: turn.defence(),
            key: turn.is_key(),
            text: [narrator.fault_in_full(turn), narrator.better(turn)].join(" "),
        });
        Self {
            page: page(&reviewing, language),
            rule,
            story: narrator.story(),
            chances: reviewing.standings.iter().map(|standing| standing.chances(Stone::Black)).collect(),
            moments: moments.collect(),
        }
    }
}

fn page(reviewing: &Reviewing, language: Language) -> Page {
    let narrator = reviewing.narrator(language);
    let mut summary = vec![PageRow::Paragraph { text: narrator.story() }];
    summary.extend(reviewing.chart(language).map(|chart| PageRow::Chart { chart }));
    let card = |turn: &TurningPoint| {
        let card = Card::new(narrator.heading(turn), String::new(), Glyph::Chart, Intent::Show(turn.ply + 1));
        Some(Card { details: vec![narrator.fault_in_full(turn), narrator.better(turn)], ..card })
    };
    let mut sections = vec![PageSection::titled(narrator.facts(), summary)];
    sections.extend(reviewing.grouped_moments(language, card));
    Page::new(say!(language, "review-title"), sections, Vec::new())
}
