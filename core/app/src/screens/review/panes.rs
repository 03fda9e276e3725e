//! What stands beside the review's board: its summary, its moments and its moves.

use gomoku_coach::TurningPoint;

use super::{Intent, Reviewing, Variation, words};
use crate::api::Branch;
use crate::api::frame::{BannerKind, Card, CardState, Cell, Glyph, MoveLine, MoveList, PageRow, PageSection, Pane};
use crate::screens::parts::{self, TokenLine};
use crate::state::Context;
use crate::text::{Language, narration, say};

/// Only this many of the most important are listed. Any others still have their signs among the moves.
const MOST_MOMENTS: usize = 24;

impl Reviewing {
    pub(super) fn panes(&self, context: &Context) -> Vec<Pane> {
        let language = context.language();
        let moves = PageSection::untitled(vec![self.move_list(language).into()]);
        vec![
            Pane::new("summary", say!(language, "review-summary"), self.summary(context)),
            Pane::new("moments", say!(language, "review-moments"), self.moment_sections(language)),
            Pane::new("moves", say!(language, "review-moves"), vec![moves]),
        ]
    }

    fn summary(&self, context: &Context) -> Vec<PageSection> {
        let language = context.language();
        let narrator = self.narrator(language);
        let mut sections = Vec::new();
        if let Some(chart) = self.chart(language) {
            sections.push(PageSection::untitled(vec![PageRow::Chart { chart }]));
        }
        if !self.review.is_finished() {
            sections.push(PageSection::banner(
                say!(language, "review-busy"),
                self.progress(language),
                BannerKind::Busy,
            ));
            return sections;
        }
        let texts = self.moment().map(|turn| narrator.fault(turn)).into_iter().chain([narrator.story()]);
        sections.push(PageSection::untitled(texts.map(|text| PageRow::Paragraph { text }).collect()));
        if self.saved.own_colour().is_some() {
            sections.extend(parts::remedy_section(context, Intent::Remedy));
        }
        sections
    }

    fn progress(&self, language: Language) -> String {
        match self.review.progress() {
            done if done < self.length() => say!(language, "review-progress", done = done, total = self.length()),
            _ => say!(language, "review-checking"),
        }
    }

    fn moment_sections(&self, language: Language) -> Vec<PageSection> {
        if self.moments().is_empty() {
            let (headline, detail) = if self.review.is_finished() {
                (say!(language, "review-no-moments"), say!(language, "review-clean"))
            } else {
                (say!(language, "review-busy"), self.progress(language))
            };
            return vec![PageSection::untitled(vec![PageRow::Empty { glyph: Glyph::Chart, headline, detail }])];
        }
        self.grouped_moments(language, |turn| (turn.rank < MOST_MOMENTS).then(|| self.moment_card(language, turn)))
    }

    /// The key moments and then the lesser ones, each in the order of play.
    pub(super) fn grouped_moments(
        &self,
        language: Language,
        card: impl Fn(&TurningPoint) -> Option<Card>,
    ) -> Vec<PageSection> {
        let section = |(title, is_key): (&str, bool)| {
            let turns = self.moments().iter().filter(|turn| turn.is_key() == is_key);
            let rows: Vec<PageRow> = turns.filter_map(&card).map(PageRow::from).collect();
            (!rows.is_empty()).then(|| PageSection::titled(say!(language, title, count = rows.len()), rows))
        };
        [("review-key", true), ("review-more", false)].into_iter().filter_map(section).collect()
    }

    fn moment_card(&self, language: Language, turn: &TurningPoint) -> Card {
        let narrator = self.narrator(language);
        let shown = turn.ply + 1;
        Card {
            thumbnail: turn.is_key().then(|| self.moment_picture(&self.game().until(turn.ply), turn).cropped()),
            state: CardState::of(false, shown == self.moves_shown()),
            ..Card::new(narrator.heading(turn), narrator.fault(turn), Glyph::Chart, Intent::Show(shown))
        }
    }

    /// The game, broken after the turning point on the board by the lines that leave it there.
    fn move_list(&self, language: Language) -> MoveList {
        let game = TokenLine {
            id: "move",
            moves: self.game().moves(),
            first: self.game().mover(0),
            moves_before: self.moves_before,
            shown: self.moves_shown(),
        };
        let mut tokens = game.tokens(language, Intent::Show, |shown| self.moment_at(shown).map_or("", words::sign));
        let mut variations = Vec::new();
        let mut rest = Vec::new();
        if let Some(turn) = self.moment()
            && let Some(current) = tokens.iter().position(|token| token.is_current)
        {
            tokens[current].is_current = self.followed().is_none();
            rest = tokens.split_off(current + 1);
            let offered = [Branch::Better, Branch::Refutation].into_iter().filter_map(|it| Variation::of(turn, it));
            variations.extend(offered.map(|variation| self.variation_line(language, &variation)));
        }
        let main_line = |tokens| MoveLine { depth: 0, head: None, tokens };
        let mut lines = vec![main_line(tokens)];
        lines.extend(variations);
        lines.extend((!rest.is_empty()).then(|| main_line(rest)));
        MoveList { label: say!(language, "review-moves"), lines }
    }

    fn variation_line(&self, language: Language, variation: &Variation<'_>) -> MoveLine {
        let branch = variation.branch;
        let (id, head) = match branch {
            Branch::Better => ("better", "review-better"),
            Branch::Refutation => ("refutation", "review-refutation"),
        };
        let followed = self.followed().filter(|(followed, _)| followed.branch == branch);
        let shown = followed.map_or(0, |(_, count)| count);
        // A long proof grows as the player follows it.
        let length = narration::followable(variation.moves).len().max(shown);
        let line = TokenLine {
            id,
            moves: &variation.moves[..length],
            first: self.game().mover(variation.start),
            moves_before: self.moves_before + variation.start,
            shown,
        };
        let tokens = line.tokens(language, |count| Intent::Follow(self.moves_shown(), branch, count), |_| "");
        MoveLine { depth: 1, head: Some(Cell::text(say!(language, head))), tokens }
    }
}
