//! The study board's screen.

use gomoku_coach::{Line, Standing};
use gomoku_rules::{Point, Stone};

use super::{Intent, Study};
use crate::api::frame::{BoardScreen, Control, Glyph, MarkKind, Panel, Status, Timeline, Tone};
use crate::board::{Picture, Placing, PointCommands};
use crate::state::Context;
use crate::text::{Language, advice, narration, records, say};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

/// A mark has room for no more.
const LABEL_CHARACTERS: usize = 3;
/// Every frame carries the comment, and a shell lays all of it out.
const COMMENT_CHARACTERS: usize = 10_000;

impl Study {
    /// As much as is shown of the comment on the position in view, and whether that is all of it.
    pub(super) fn comment(&self) -> (&str, bool) {
        let comment = self.tree().notes(self.node()).map_or("", |notes| &notes.comment);
        comment.char_indices().nth(COMMENT_CHARACTERS).map_or((comment, true), |(end, _)| (&comment[..end], false))
    }

    /// The numbered stones alone, as they are shared.
    pub(super) fn picture(&self) -> Picture<'_> {
        let here = &self.here;
        Picture { board: &here.board, moves: &here.moves, fouls: here.fouls.clone(), ..Picture::numbered(&here.game) }
    }

    pub(super) fn board(&self, context: &Context) -> BoardScreen {
        let language = context.language();
        let allows = |point: Point| self.can_play(point.into());
        let placing = Placing::new(&self.here.game, &self.aim, &allows, &PLACE, context);
        let Picture { forbidden, rows, marks, .. } = placing.picture();
        let mut picture = Picture { forbidden, rows, marks, ..self.picture() };
        self.draw_book(&mut picture);
        self.draw_database(&mut picture);
        self.annotate(&mut picture);
        if context.settings.shape_names && picture.rows.is_empty() {
            picture.name_shapes(language);
        }

        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        let is_on = self.analysis.is_some();
        let controls = vec![
            control("replay-previous", Glyph::Previous, Intent::Step(-1)).only_if(self.index > 0),
            control("replay-next", Glyph::Next, Intent::Step(1)).only_if(self.index + 1 < self.line.len()),
            control("study-variation", Glyph::Branch, Intent::Variation).only_if(self.siblings().len() > 1),
            control(if is_on { "study-engine-off" } else { "study-engine" }, Glyph::Computer, Intent::Engine(!is_on)),
        ];
        let play_on = control("study-play-on", Glyph::Play, Intent::PlayOn).only_if(self.here.is_open());
        let primary = placing.previewed().and_then(|_| placing.confirm(true)).unwrap_or(play_on);
        let mut status = self.status(language);
        if let Some((remark, tone)) = placing.remark() {
            status.detail = remark;
            status.tone = tone;
        }
        let stops = (0..self.line.len()).map(|index| Intent::Show(index).into()).collect();
        let timeline = Some(Timeline { label: self.position(language), position: self.index as u32, stops });
        let panel = Panel { timeline, ..Panel::new(status, controls, Some(primary)) };
        let explore = self.database.as_ref().map(|_| control("explorer-title", Glyph::Leaderboard, Intent::Explore));
        let others =
            [control("share-title", Glyph::Share, Intent::Share), control("study-more", Glyph::More, Intent::Menu)];
        let mut screen = placing.screen(&picture, records::title(language, &self.saved.record.info), panel);
        if self.is_rule_guessed() {
            screen.subtitle = say!(language, "study-guessed", rule = screen.subtitle);
        }
        BoardScreen { tools: explore.into_iter().chain(others).collect(), takes_keys: true, ..screen }
    }

    /// The record's labels, and a letter for each of the engine's moves or else for each variation.
    fn annotate(&self, picture: &mut Picture<'_>) {
        let tree = self.tree();
        let node = self.node();
        let lines = self.analysis.as_ref().map_or(&[][..], |analysis| &analysis.lines);
        if let [Line { moves, standing: Standing::Won(_) }] = lines {
            picture.numbered_from = None;
            picture.propose(moves);
        }
        for (point, rank) in lines.iter().filter_map(|line| line.moves.first()?.point()).zip('A'..) {
            picture.mark(point, if rank == 'A' { MarkKind::Good } else { MarkKind::Plain }, rank);
        }
        if let Some(notes) = tree.notes(node) {
            for (point, label) in &notes.labels {
                picture.mark(*point, MarkKind::Plain, label.chars().take(LABEL_CHARACTERS).collect::<String>());
            }
            for &offer in notes.offers.iter().filter(|&&offer| self.here.board.get(offer).is_none()) {
                picture.mark(offer, MarkKind::Black, "5");
            }
        }
        let moves: Vec<_> = tree.children(node).filter_map(|child| tree.play(child)).collect();
        let letters = ('A'..='Z').chain(std::iter::repeat('·'));
        for (&(stone, next), letter) in moves.iter().zip(letters).filter(|_| moves.len() > 1 && lines.is_empty()) {
            let kind = if stone == Stone::Black { MarkKind::Black } else { MarkKind::White };
            next.point().into_iter().for_each(|point| picture.mark(point, kind, letter));
        }
    }

    fn position(&self, language: Language) -> String {
        let total = self.line.iter().filter(|&&node| self.tree().play(node).is_some()).count();
        say!(language, "replay-position", number = self.here.moves.len(), total = total)
    }

    pub(super) fn status(&self, language: Language) -> Status {
        let tree = self.tree();
        let game = &self.here.game;
        let stated = self.saved.record.stated_result_at(self.node());
        let notes = tree.notes(self.node());
        let is_last = self.index + 1 == self.line.len();
        let is_main = self.line.last() == Some(&tree.end_of_line(self.line[0]));
        let headline = match game.outcome() {
            Some(outcome) => narration::result(language, outcome.winner()),
            None if self.here.moves.is_empty() => narration::to_move(language, game.to_move()),
            None if is_main => self.position(language),
            None => {
                say!(language, "two-facts", first = self.position(language), second = say!(language, "study-variation"))
            }
        };
        let facts = [
            game.outcome()
                .map(|outcome| narration::reason(language, outcome))
                .or_else(|| narration::last_move(language, game)),
            (game.outcome().is_some() && !is_last).then(|| say!(language, "study-runs-on")),
            notes.filter(|notes| notes.swapped).map(|_| say!(language, "study-swapped")),
            stated.filter(|_| game.outcome().is_none()).map(|ending| records::stated_result(language, ending)),
            (self.line.len() == 1).then(|| say!(language, "study-how")),
        ];
        let comment = match self.comment() {
            ("", _) => None,
            (whole, true) => Some(whole.to_owned()),
            (start, false) => Some(format!("{}\n{start}…", say!(language, "study-comment-too-long"))),
        };
        Status {
            glyph: None,
            headline,
            badge: None,
            detail: advice::sentences(language, facts.into_iter().flatten()),
            note: self
                .engine_note(language)
                .or_else(|| self.database_note(language))
                .or_else(|| self.book_note(language))
                .or(comment)
                .or_else(|| narration::note(language, game)),
            tone: if game.outcome().is_some() { Tone::Finished } else { Tone::Plain },
        }
    }

    pub(super) fn engine_note(&self, language: Language) -> Option<String> {
        let lines = &self.analysis.as_ref().filter(|_| self.here.is_open())?.lines;
        let side = self.here.game.to_move();
        let said = lines.iter().zip('A'..).map(|(line, rank): (&Line, char)| {
            let moves = narration::moves(language, &line.moves);
            Some(match line.standing {
                Standing::Won(winner) => {
                    say!(language, "study-forced", colour = narration::colour(language, winner), line = moves)
                }
                estimate @ Standing::Estimate(_) => {
                    let colour = narration::colour(language, side);
                    let percent = (estimate.chances(side) * 100.0).round() as u8;
                    say!(
                        language,
                        "study-line",
                        rank = rank.to_string(),
                        line = moves,
                        colour = colour,
                        percent = percent
                    )
                }
            })
        });
        Some(if lines.is_empty() { say!(language, "turn-computer") } else { narration::spoken(said) })
    }
}
