//! The study board, with its marks, its status and its controls.

use gomoku_rules::Point;

use super::menu::MenuIntent;
use super::{Intent, Study, analysis, explorer};
use crate::api::Capability;
use crate::api::frame::{BoardScreen, Control, Glyph, MarkKind, Panel, Role, Status, Tone};
use crate::board::{Picture, Placing, PointCommands};
use crate::screens::View;
use crate::screens::parts::Stepper;
use crate::state::Context;
use crate::text::{Language, advice, narration, records, say};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

/// A mark has room for no more.
const LABEL_CHARACTERS: usize = 3;
/// A node has more children than this only if some begin with the same move.
const MOST_VARIATIONS_MARKED: usize = 256;

impl Study {
    pub(super) fn board(&self, context: &Context) -> View {
        let language = context.language();
        let here = self.cursor.here();
        let allows = |point: Point| self.can_play(point.into());
        let placing = Placing::new(&here.game, &self.aim, &allows, &PLACE, context);
        let Picture { forbidden, rows, marks, .. } = placing.picture();
        let mut picture = Picture { forbidden, rows, marks, ..super::picture(here) };
        self.annotate(&mut picture);
        if context.settings.shape_names && picture.rows.is_empty() {
            picture.name_shapes(language);
        }

        let mut status = self.status(language);
        if let Some((remark, tone)) = placing.remark() {
            status.detail = remark;
            status.tone = tone;
        }
        // A mouse places a stone with one click, which leaves room for more ways to step.
        let place = placing.confirm(true).filter(|_| !context.can(Capability::Mouse));
        let near = Panel::new(status, self.steps(language, place.is_none()), place);
        let mut screen = placing.screen(&picture, records::title(language, &self.saved.record.info), near);
        if self.is_rule_guessed() {
            screen.subtitle = say!(language, "study-guessed", rule = screen.subtitle);
        }

        let menu = self.menu(language);
        let is_analysing = self.analysis.is_some();
        let (label, glyph) =
            if is_analysing { ("study-engine-off", Glyph::Pause) } else { ("study-engine", Glyph::Computer) };
        let tools = vec![
            Control::new(say!(language, label), glyph, Intent::Engine(!is_analysing)).with_id("analyse"),
            Control::new(say!(language, "share-title"), Glyph::Share, MenuIntent::Share),
            menu.opener(language),
        ];
        let panes = vec![
            self.moves_pane(language),
            self.notes_pane(language),
            analysis::pane(language, self.analysis.as_ref(), here),
            explorer::pane(language, self.explorer.as_ref(), &self.database),
        ];
        let view = View::board(BoardScreen { tools, panes, takes_keys: true, ..screen });
        View { menus: vec![menu], key_help: "keys-study", ..view }
    }

    fn steps(&self, language: Language, has_room_for_ends: bool) -> Vec<Control> {
        let step = |label, glyph, intent, is_enabled| {
            Control::new(say!(language, label), glyph, intent).with_role(Role::Step).only_if(is_enabled)
        };
        let has_earlier = self.cursor.index() > 0;
        let has_later = self.cursor.index() < self.cursor.last_index();
        let stepper = Stepper { shown: self.cursor.index(), length: self.cursor.last_index() };
        let mut controls = Vec::from(stepper.controls(language, Intent::Step));
        if has_room_for_ends {
            controls.insert(0, step("replay-first", Glyph::First, Intent::First, has_earlier));
            controls.push(step("replay-last", Glyph::Last, Intent::Last, has_later));
        }
        let has_fork = self.cursor.fork(self.tree()).is_some();
        controls.push(step("study-variation", Glyph::Branch, Intent::Variation, has_fork));
        controls
    }

    /// Each kind of mark has a look of its own, and letters come from only one source at a time. The first mark on a
    /// point is the one that shows.
    fn annotate(&self, picture: &mut Picture<'_>) {
        if let Some(analysis) = &self.analysis {
            if !analysis.preview.is_empty() {
                picture.numbered_from = None;
                picture.propose(&analysis.preview);
                return;
            }
            analysis.mark(picture);
        }
        let notes = self.tree().notes(self.cursor.node());
        let labels = notes.map_or(&[][..], |notes| &notes.labels);
        self.mark_variations(picture, labels);
        for (point, label) in labels {
            picture.mark(*point, MarkKind::Plain, shortened(label));
        }
        for &offer in notes.iter().flat_map(|notes| &notes.offers) {
            if picture.board.get(offer).is_none() {
                picture.mark(offer, MarkKind::Black, "5");
            }
        }
        if let Some(explorer) = self.explorer.as_ref().filter(|_| self.analysis.is_none() && labels.is_empty()) {
            explorer.mark(picture);
        }
    }

    /// Where a record has labels of its own, a variation carries its label or nothing, in place of a letter.
    fn mark_variations(&self, picture: &mut Picture<'_>, labels: &[(Point, String)]) {
        let tree = self.tree();
        let children: Vec<_> = tree.children(self.cursor.node()).take(MOST_VARIATIONS_MARKED).collect();
        if children.len() < 2 {
            return;
        }
        let mut letters = ('A'..='Z').filter(|_| labels.is_empty());
        for point in children.into_iter().filter_map(|child| tree.play(child)?.1.point()) {
            let label = labels.iter().find(|(at, _)| *at == point).map(|(_, label)| shortened(label));
            let text = label.or_else(|| letters.next().map(String::from));
            picture.mark(point, MarkKind::Variation, text.unwrap_or_default());
        }
    }

    pub(super) fn status(&self, language: Language) -> Status {
        let here = self.cursor.here();
        let game = &here.game;
        let end = self.cursor.end();
        let position = || say!(language, "replay-position", number = here.moves.len(), total = end.moves);
        let headline = match game.outcome() {
            Some(outcome) => narration::result(language, outcome.winner()),
            None if here.moves.is_empty() => narration::to_move(language, game.to_move()),
            None if end.is_on_main_line => position(),
            None => say!(language, "two-facts", first = position(), second = say!(language, "study-variation")),
        };
        let is_over = game.outcome().is_some();
        let has_swap = self.tree().notes(self.cursor.node()).is_some_and(|notes| notes.swapped);
        let facts = [
            // No move has been made at the start, and the panes would jump if the status lost its second line there.
            (self.cursor.index() == 0 && !is_over).then(|| say!(language, "study-size", count = self.tree().len() - 1)),
            match game.outcome() {
                Some(outcome) => Some(narration::reason(language, outcome)),
                None => comment_opening(self.comment()).or_else(|| narration::last_move(language, game)),
            },
            (is_over && self.cursor.node() != end.node).then(|| say!(language, "study-runs-on")),
            has_swap.then(|| say!(language, "study-swapped")),
            self.result_stated_here().filter(|_| !is_over).map(|ending| records::stated_result(language, ending)),
        ];
        let detail = advice::sentences(language, facts.into_iter().flatten());
        let tone = if is_over { Tone::Finished } else { Tone::Plain };
        Status { note: narration::note(language, game), ..Status::new(headline, detail, tone) }
    }
}

/// As much of a comment as fits one line of a phone, so that it is noticed whichever pane is open.
fn comment_opening(comment: &str) -> Option<String> {
    const ROOM: usize = 36;
    let mut width = 0;
    let fits = |letter: &char| {
        width += if letter.is_ascii() { 1 } else { 2 };
        *letter != '\n' && width <= ROOM
    };
    let comment = comment.trim();
    let opening: String = comment.chars().take_while(fits).collect();
    let rest = if opening.len() < comment.len() { "…" } else { "" };
    (!opening.is_empty()).then(|| format!("“{opening}{rest}”"))
}

fn shortened(label: &str) -> String {
    label.chars().take(LABEL_CHARACTERS).collect()
}
