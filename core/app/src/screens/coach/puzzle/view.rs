//! A puzzle's screen.

use gomoku_coach::path::Stage;
use gomoku_rules::Game;

use super::{Intent, Phase, Puzzle, Source};
use crate::api::frame::{BoardScreen, Control, Glyph, MarkKind, Panel, Role, Status};
use crate::board::{Picture, Placing, PointCommands};
use crate::screens::coach::lesson;
use crate::state::{Back, Context, ProblemSet};
use crate::text::{Language, advice, narration, say};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

impl Puzzle {
    pub(super) fn board(&self, context: &Context) -> BoardScreen {
        let language = context.language();
        let shown = self.game_shown();
        let allows = |point| self.allows(point);
        let mut placing = Placing::new(&shown, &self.aim, &allows, &PLACE, context);
        // Seeing what is forbidden is part of every puzzle.
        placing.marks = false;
        let mut picture = Picture::numbered(&shown);
        self.annotate(language, &mut picture);
        let title = match &self.source {
            Source::Exercise(number, _) => lesson::title(language, *number),
            Source::Problem(set, _) => set.name(language),
        };
        let mut screen = placing.screen(&picture, title, self.panel(&placing));
        screen.subtitle = self.subtitle(context);
        screen.takes_keys = matches!(self.phase, Phase::Asking | Phase::Judging(_));
        if matches!(self.source, Source::Problem(ProblemSet::Saved, _)) {
            let delete = Control::new(say!(language, "replay-delete"), Glyph::Delete, Intent::AskToDelete);
            screen.tools.push(delete.with_role(Role::Destructive));
        }
        screen
    }

    /// The rule set, after the player's progress through a stage or else the problem's rating.
    fn subtitle(&self, context: &Context) -> String {
        let language = context.language();
        let rule = narration::rule(language, self.game.rule());
        let fact = match (&self.source, self.rating()) {
            (&Source::Problem(ProblemSet::Stage(kind, count), _), _) => {
                say!(language, "problems-solved", solved = context.scorecard.solved(kind).min(count), total = count)
            }
            (Source::Problem(..), Some(rating)) => say!(language, "puzzle-rating", rating = rating),
            _ => return rule,
        };
        say!(language, "two-facts", first = fact, second = rule)
    }

    fn game_shown(&self) -> Game {
        match &self.phase {
            Phase::Over { is_before: true, .. } => self.game.until(0),
            Phase::Judging(_) | Phase::Wrong { .. } if self.is_about_fouls() => self.game.clone(),
            Phase::Judging(point) | Phase::Unproved(point) | Phase::OtherWin(point) => {
                self.followed_by([(*point).into()])
            }
            Phase::Wrong { point, line, .. } => {
                self.followed_by([(*point).into()].into_iter().chain(narration::followable(line).iter().copied()))
            }
            _ => self.game.clone(),
        }
    }

    fn annotate(&self, language: Language, picture: &mut Picture<'_>) {
        match self.phase {
            Phase::Asking if self.hints > 1 => picture.note(&self.stones_to_see()),
            Phase::Wrong { point, .. } if self.is_about_fouls() => {
                picture.mark(point, MarkKind::Plain, "?");
                picture.explain(advice::ruling(language, self.game.board(), point));
            }
            Phase::Over { is_before, .. } => {
                picture.name_shapes(language);
                if let Some(first) = self.game.moves().first().and_then(|first| first.point()).filter(|_| is_before) {
                    picture.mark(first, MarkKind::Good, "1");
                }
            }
            _ => {}
        }
    }

    fn panel(&self, placing: &Placing<'_>) -> Panel {
        let context = placing.context;
        let status = Status { badge: self.badge(context), ..self.status(context.language()) };
        Panel::new(status, self.controls(context.language()), self.primary(placing))
    }

    /// What leads to the next problem of the set, if there is another.
    fn next_problem(&self) -> Option<Intent> {
        self.problem().filter(|_| self.has_others).map(|problem| Intent::Next(problem.id()))
    }

    fn controls(&self, language: Language) -> Vec<Control> {
        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        let mut controls = Vec::new();
        match self.phase {
            Phase::Over { is_before, .. } => {
                let before = control("puzzle-before", Glyph::Previous, Intent::Before(true)).only_if(!is_before);
                let after = control("puzzle-after", Glyph::Next, Intent::Before(false)).only_if(is_before);
                return vec![before.with_role(Role::Step), after.with_role(Role::Step).with_id("after")];
            }
            Phase::NoAnswer => return controls,
            Phase::Wrong { .. } | Phase::Unproved(_) | Phase::OtherWin(_) => {}
            Phase::Asking | Phase::Judging(_) | Phase::Revealing => {
                if matches!(self.source, Source::Problem(set, _) if set.has_hints()) {
                    let label = if self.hints == 0 { "hint-title" } else { "hint-stones" };
                    let has_more = self.phase == Phase::Asking && self.hints < 2;
                    controls.push(control(label, Glyph::Hint, Intent::Hint).only_if(has_more));
                }
            }
        }
        let is_busy = matches!(self.phase, Phase::Judging(_) | Phase::Revealing);
        controls.push(control("puzzle-show-answer", Glyph::Key, Intent::ShowAnswer).only_if(!is_busy));
        controls.extend(self.next_problem().map(|next| control("puzzle-skip", Glyph::Last, next)));
        controls
    }

    fn primary(&self, placing: &Placing<'_>) -> Option<Control> {
        let context = placing.context;
        let language = context.language();
        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        match (&self.phase, &self.source) {
            (Phase::Over { .. }, &Source::Problem(ProblemSet::Stage(kind, count), _))
                if context.is_done(Stage::Problems(kind, count)) =>
            {
                Some(control("path-next", Glyph::LevelUp, Intent::GoOn))
            }
            (Phase::Over { .. } | Phase::NoAnswer, _) => Some(match self.next_problem() {
                Some(next) => control("puzzle-next", Glyph::Next, next),
                None => Control::new(say!(language, "puzzle-done"), Glyph::Confirm, Back),
            }),
            (Phase::Wrong { .. } | Phase::Unproved(_) | Phase::OtherWin(_), _) => {
                Some(control("link-retry", Glyph::Undo, Intent::TryAgain))
            }
            _ if self.is_about_fouls() => placing.confirm_as(true, ["puzzle-choose", "puzzle-choose-at"]),
            _ => placing.confirm(true),
        }
    }

    /// What this go did to the player's rating.
    fn badge(&self, context: &Context) -> Option<String> {
        let language = context.language();
        if matches!(self.phase, Phase::Over { is_solved: true, .. }) && self.has_seen_answer(context) {
            return Some(say!(language, "puzzle-answer-seen"));
        }
        let rating = &context.scorecard.problems;
        let is_judged = matches!(self.phase, Phase::Over { .. } | Phase::Wrong { .. });
        let is_rated = is_judged && self.logged.is_some_and(|attempt| attempt.rating.is_some());
        is_rated.then(|| narration::rating_change(language, rating.now(), rating.change()))
    }
}
