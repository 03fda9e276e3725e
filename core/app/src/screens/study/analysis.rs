//! The engine's lines for the position in view: their pane, and their marks on the board.

use gomoku_coach::{Line, Standing};
use gomoku_records::Position;
use gomoku_rules::{Move, Stone};

use super::Intent;
use crate::api::Task;
use crate::api::frame::{Cell, MarkKind, MoveLine, MoveList, PageRow, PageSection, Pane};
use crate::board::Picture;
use crate::screens::parts::TokenLine;
use crate::text::{Language, narration, say};

pub(super) const PANE: &str = "engine";

/// How many nodes are searched: a quick look, and then two longer ones. The engine then rests, to spare the battery.
const PASSES: [u64; 3] = [30_000, 300_000, 1_500_000];
const LINES: usize = 3;

/// What the engine has made of one position so far.
#[derive(Debug, Default)]
pub(super) struct Analysis {
    lines: Vec<Line>,
    passes: usize,
    /// The start of a line, which the board is showing. It stays when a deeper search changes the lines.
    pub preview: Vec<Move>,
}

/// A side's chances, like `56%`.
pub(super) fn percent(standing: Standing, side: Stone) -> String {
    format!("{:.0}%", standing.chances(side) * 100.0)
}

impl Analysis {
    pub fn task(&self, here: &Position) -> Option<Task> {
        let nodes = *PASSES.get(self.passes).filter(|_| here.is_open())?;
        Some(Task::Lines { game: here.game.clone(), count: LINES, nodes })
    }

    pub fn take(&mut self, lines: Vec<Line>) {
        self.lines = lines;
        self.passes += 1;
        if let Some(Line { moves, standing: Standing::Won(_) }) = self.lines.first() {
            self.preview = narration::followable(moves).to_vec();
            self.passes = PASSES.len();
        } else if self.lines.is_empty() {
            self.passes = PASSES.len();
        }
    }

    /// Shows the start of one of the lines on the board, or hides it if it is showing.
    pub fn toggle_preview(&mut self, moves: Vec<Move>) {
        if self.preview == moves {
            self.preview.clear();
        } else if self.lines.iter().any(|line| line.moves.starts_with(&moves)) {
            self.preview = moves;
        }
    }

    /// Marks the first move of each line with the mover's chances.
    pub fn mark(&self, picture: &mut Picture<'_>) {
        for line in &self.lines {
            if let Some(point) = line.moves.first().and_then(|first| first.point()) {
                picture.mark(point, MarkKind::Engine, percent(line.standing, picture.game.to_move()));
            }
        }
    }

    fn headline(&self, language: Language, side: Stone) -> String {
        match self.lines.first().map(|best| best.standing) {
            None => say!(language, "turn-computer"),
            Some(Standing::Won(winner)) => say!(language, "study-forced", colour = narration::colour(language, winner)),
            Some(Standing::Estimate(_)) => say!(language, "study-chances", colour = narration::colour(language, side)),
        }
    }

    /// All that it has found, for a screen reader.
    pub fn spoken(&self, language: Language, side: Stone) -> String {
        let line =
            |line: &Line| Some(format!("{} {}", percent(line.standing, side), narration::moves(language, &line.moves)));
        narration::spoken([Some(self.headline(language, side))].into_iter().chain(self.lines.iter().map(line)))
    }

    fn list(&self, language: Language, here: &Position) -> MoveList {
        let side = here.game.to_move();
        let row = |(rank, line): (usize, &Line)| {
            let moves = narration::followable(&line.moves);
            let shown = if moves.starts_with(&self.preview) { self.preview.len() } else { 0 };
            let tokens = TokenLine { id: &format!("engine {rank}"), moves, first: side, moves_before: 0, shown };
            let black = line.standing.chances(Stone::Black);
            MoveLine {
                depth: 0,
                head: Some(Cell::Bar { black, white: 1.0 - black, text: percent(line.standing, side) }),
                tokens: tokens.tokens(language, |count| Intent::Preview(moves[..count].to_vec()), |_| ""),
            }
        };
        MoveList { label: self.headline(language, side), lines: self.lines.iter().enumerate().map(row).collect() }
    }
}

pub(super) fn pane(language: Language, analysis: Option<&Analysis>, here: &Position) -> Pane {
    let is_on = analysis.is_some();
    // The switch says what the bars mean, so that the lines need no heading of their own.
    let detail = match analysis {
        Some(analysis) if here.is_open() => analysis.headline(language, here.game.to_move()),
        Some(_) => say!(language, "study-nothing-to-analyse"),
        None => say!(language, "study-engine-detail"),
    };
    let mut rows = vec![PageRow::toggle(say!(language, "study-engine-lines"), detail, is_on, Intent::Engine(!is_on))];
    if let Some(analysis) = analysis.filter(|analysis| !analysis.lines.is_empty()) {
        rows.push(analysis.list(language, here).into());
    }
    Pane { weight: 2, ..Pane::new(PANE, say!(language, "study-engine-title"), vec![PageSection::untitled(rows)]) }
}
