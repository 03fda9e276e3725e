//! A puzzle's screen.

use gomoku_coach::lessons::Goal;
use gomoku_coach::path::Stage;
use gomoku_coach::problems::{Kind, Problem};
use gomoku_rules::{Game, Move, Outcome, Point};

use super::{Intent, Phase, Puzzle, Source};
use crate::api::frame::{BoardScreen, Control, Glyph, MarkKind, Panel, Status, Tone};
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
        let (title, subtitle) = match &self.source {
            Source::Exercise(number, _) => (lesson::title(language, *number), narration::rule(language, shown.rule())),
            Source::Problem(set, problem) => {
                let rule = narration::rule(language, problem.rule);
                let fact = match (*set, self.rating()) {
                    (ProblemSet::Stage(kind, count), _) => {
                        let solved = context.scorecard.solved(kind).min(count);
                        Some(say!(language, "problems-solved", solved = solved, total = count))
                    }
                    (_, rating) => rating.map(|rating| say!(language, "puzzle-rating", rating = rating)),
                };
                (
                    set.name(language),
                    fact.map_or(rule.clone(), |it| say!(language, "two-facts", first = it, second = rule)),
                )
            }
        };
        let is_saved = matches!(self.source, Source::Problem(ProblemSet::Saved, _));
        let delete =
            is_saved.then(|| Control::new(say!(language, "replay-delete"), Glyph::Delete, Intent::AskToDelete));
        let screen = placing.screen(&picture, title, self.panel(&placing));
        let takes_keys = matches!(self.phase, Phase::Asking | Phase::Judging(_));
        BoardScreen { subtitle, tools: delete.into_iter().collect(), takes_keys, ..screen }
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
        let language = placing.context.language();
        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        let answer = control("puzzle-show-answer", Glyph::Key, Intent::ShowAnswer);
        let context = placing.context;
        let has_more =
            |set: ProblemSet| set.ids(context).iter().any(|&other| Some(other) != self.problem().map(Problem::id));
        let next = match &self.source {
            Source::Problem(set, problem) if has_more(*set) => Some(Intent::Next(problem.id())),
            _ => None,
        };
        let skip = next.map(|next| control("puzzle-skip", Glyph::Last, next));
        let done = Control::new(say!(language, "puzzle-done"), Glyph::Confirm, Back);
        let (controls, primary) = match self.phase {
            Phase::Over { is_before, .. } => {
                let views = vec![
                    control("puzzle-before", Glyph::Previous, Intent::Before(true)).only_if(!is_before),
                    control("puzzle-after", Glyph::Next, Intent::Before(false)).only_if(is_before),
                ];
                let primary = match self.source {
                    Source::Problem(ProblemSet::Stage(kind, count), _)
                        if context.is_done(Stage::Problems(kind, count)) =>
                    {
                        control("path-next", Glyph::LevelUp, Intent::GoOn)
                    }
                    _ => next.map_or(done, |next| control("puzzle-next", Glyph::Next, next)),
                };
                (views, Some(primary))
            }
            Phase::NoAnswer => (Vec::new(), Some(next.map_or(done, |next| control("puzzle-next", Glyph::Next, next)))),
            Phase::Wrong { .. } | Phase::Unproved(_) | Phase::OtherWin(_) => {
                ([answer].into_iter().chain(skip).collect(), Some(control("link-retry", Glyph::Undo, Intent::TryAgain)))
            }
            Phase::Asking | Phase::Judging(_) | Phase::Revealing => {
                let is_open = self.phase == Phase::Asking;
                let label = if self.hints == 0 { "hint-title" } else { "hint-stones" };
                let hint = matches!(self.source, Source::Problem(set, _) if set.has_hints())
                    .then(|| control(label, Glyph::Hint, Intent::Hint).only_if(is_open && self.hints < 2));
                let labels = if self.is_about_fouls() {
                    ["puzzle-choose", "puzzle-choose-at"]
                } else {
                    ["table-place", "table-place-at"]
                };
                (
                    hint.into_iter().chain([answer.only_if(is_open)]).chain(skip).collect(),
                    placing.confirm_as(true, labels),
                )
            }
        };
        let rating = &context.scorecard.problems;
        let is_judged = matches!(self.phase, Phase::Over { .. } | Phase::Wrong { .. });
        let is_rated = is_judged && self.logged.is_some_and(|attempt| attempt.rating.is_some());
        let badge = if matches!(self.phase, Phase::Over { is_solved: true, .. }) && self.has_seen_answer(context) {
            Some(say!(language, "puzzle-answer-seen"))
        } else {
            is_rated.then(|| narration::rating_change(language, rating.now(), rating.change()))
        };
        Panel::new(Status { badge, ..self.status(language) }, controls, primary)
    }

    pub(super) fn status(&self, language: Language) -> Status {
        let said = |headline, detail, tone| Status::new(say!(language, headline), detail, tone);
        match &self.phase {
            Phase::Asking if self.game.moves().is_empty() => Status {
                note: self.hint(language),
                ..Status::new(narration::to_move(language, self.game.to_move()), self.goal(language), Tone::Plain)
            },
            Phase::Asking => {
                let reply = narration::last_move(language, &self.game).unwrap_or_default();
                Status { note: self.hint(language), ..said("puzzle-go-on", reply, Tone::Plain) }
            }
            Phase::Judging(_) | Phase::Revealing => said("turn-computer", self.goal(language), Tone::Waiting),
            Phase::Wrong { point, line, loses } => {
                said("puzzle-wrong", self.refutation(language, *point, line, *loses), Tone::Warning)
            }
            Phase::Unproved(point) => said(
                "puzzle-unproved",
                say!(language, "puzzle-unproved-detail", point = point.to_string()),
                Tone::Plain,
            ),
            Phase::OtherWin(point) => said(
                "puzzle-other-win",
                say!(language, "puzzle-other-win-detail", point = point.to_string()),
                Tone::Plain,
            ),
            Phase::NoAnswer => said("puzzle-unproved", say!(language, "puzzle-no-answer"), Tone::Finished),
            Phase::Over { is_solved, .. } => {
                said(if *is_solved { "puzzle-solved" } else { "puzzle-answer" }, self.moral(language), Tone::Finished)
            }
        }
    }

    fn goal(&self, language: Language) -> String {
        let id = match &self.source {
            Source::Exercise(_, exercise) => exercise.prompt,
            Source::Problem(_, problem) => match problem.kind {
                Kind::WinNow => "goal-win-now",
                Kind::OnlyDefence => "goal-defence",
                Kind::DoubleThreat => "goal-double-threat",
                Kind::Fours => "goal-fours",
                Kind::Threats => "goal-threats",
                Kind::Forbidden => "goal-forbidden",
                Kind::Trap => "goal-trap",
            },
        };
        say!(language, id)
    }

    /// The position with the opponent to move, if the problem is to stop them.
    fn threat(&self) -> Option<Game> {
        self.problem().filter(|problem| problem.kind == Kind::OnlyDefence)?;
        Game::from_board(self.game.rule(), self.game.board().clone(), self.game.to_move().opponent()).ok()
    }

    fn stones_to_see(&self) -> Vec<Vec<Point>> {
        match self.threat() {
            Some(theirs) => gomoku_coach::stones_behind(&theirs, self.answer),
            None if self.is_about_fouls() => {
                let shapes = self.game.board().foul(self.answer).map(|foul| foul.shapes).unwrap_or_default();
                shapes
                    .into_iter()
                    .map(|shape| shape.stones.into_iter().filter(|&at| at != self.answer).collect())
                    .collect()
            }
            None => gomoku_coach::stones_behind(&self.game, self.answer),
        }
    }

    fn hint(&self, language: Language) -> Option<String> {
        let board = self.game.board();
        let rule = self.game.rule();
        let side = self.game.to_move();
        let made = gomoku_coach::made_by(board, rule, side, self.answer);
        let nudge = match (board.foul_kind(self.answer).filter(|_| self.is_about_fouls()), self.threat(), &made[..]) {
            _ if self.hints == 0 => return None,
            (Some(kind), ..) => say!(language, "clue-foul", foul = narration::foul(language, kind)),
            (_, Some(_), _) => {
                let colour = narration::colour(language, side.opponent());
                match gomoku_coach::live_shapes(board, rule, side.opponent()).first() {
                    Some(shape) => {
                        // A three may be stopped in its gap, at a distance, or by a four of the player's own.
                        let id = if shape.keys == [self.answer] && shape.kind.is_four() {
                            "clue-their-four"
                        } else {
                            "clue-their-shape"
                        };
                        say!(language, id, colour = colour, shape = advice::a_shape(language, shape))
                    }
                    None => say!(language, "clue-their-attack", colour = colour),
                }
            }
            (.., []) => say!(language, "clue-quiet"),
            (.., [first, ..]) if board.wins(rule, side, self.answer) => {
                say!(language, if advice::is_diagonal(first) { "clue-diagonal" } else { "clue-straight" })
            }
            (.., [only]) => say!(language, "clue-one", shape = advice::a_shape(language, only)),
            (.., [first, second, ..]) => {
                let [first, second] = [first, second].map(|shape| advice::a_shape(language, shape));
                say!(language, "clue-two", first = first, second = second)
            }
        };
        let stones = Some(self.stones_to_see()).filter(|rows| self.hints > 1 && !rows.is_empty());
        Some(advice::sentences(
            language,
            [nudge].into_iter().chain(stones.map(|rows| advice::look_at(language, &rows))),
        ))
    }

    fn refutation(&self, language: Language, point: Point, line: &[Move], loses: bool) -> String {
        let tried = self.followed_by([point.into()]);
        if self.is_about_fouls() || matches!(tried.outcome(), Some(Outcome::Foul(_))) {
            return advice::ruling(language, self.game.board(), point).text;
        }
        let colour = narration::colour(language, tried.to_move());
        let moves = narration::moves(language, line);
        let goal = if let Source::Exercise(_, exercise) = self.source { Some(exercise.goal) } else { None };
        let made = gomoku_coach::made_by(self.game.board(), self.game.rule(), self.game.to_move(), point);
        let id = match (line, loses, goal) {
            ([_, ..], true, _) => "wrong-loses",
            (.., Some(Goal::WinIn(1))) => "wrong-no-five",
            (.., Some(Goal::WinIn(_))) => "wrong-not-quickest",
            (.., Some(Goal::Make(_))) if made.is_empty() => "wrong-no-threat",
            (.., Some(Goal::Make(_))) => "wrong-other-threat",
            (.., Some(Goal::Trap)) => "wrong-no-trap",
            (.., Some(Goal::WinByFours)) => "wrong-not-fours",
            (.., Some(Goal::FollowBook)) => "wrong-not-book",
            ([], ..) => "wrong-no-win",
            _ => "wrong-defended",
        };
        let shape = made.first().map(|shape| advice::a_shape(language, shape)).unwrap_or_default();
        let why = say!(language, id, point = point.to_string(), colour = colour, line = moves, shape = shape);
        advice::sentences(language, narration::note(language, &tried).into_iter().chain([why]))
    }

    /// Why the answer is right.
    fn moral(&self, language: Language) -> String {
        let colour = narration::colour(language, self.game.mover(0).opponent());
        let first = narration::moves(language, self.game.moves().get(..1).unwrap_or_default());
        match (&self.source, self.game.outcome()) {
            (Source::Exercise(_, exercise), _) => say!(language, exercise.praise),
            (_, Some(Outcome::Foul(foul))) if self.is_about_fouls() => {
                advice::ruling(language, self.game.until(0).board(), foul.point).text
            }
            (_, Some(outcome)) => narration::reason(language, outcome),
            _ if self.problem().is_some_and(|problem| problem.kind == Kind::OnlyDefence) => {
                // The block of a four is accepted without a search, so nothing is said of what follows it.
                let start = self.game.until(0);
                let is_block = start.board().winning_points(start.rule(), start.to_move().opponent()).next().is_some();
                say!(language, if is_block { "moral-block" } else { "moral-defence" }, point = first, colour = colour)
            }
            _ => {
                let board = self.game.board();
                let rule = self.game.rule();
                let side = self.game.mover(0);
                match board.winning_points(rule, side).collect::<Vec<_>>()[..] {
                    // The line of a long proof can end before the last four.
                    _ if !gomoku_coach::is_unanswerable(board, rule, side) => {
                        say!(language, "better-wins", point = first)
                    }
                    [trap] => say!(language, "moral-trap", point = trap.to_string()),
                    _ => say!(language, "moral-unstoppable", colour = colour),
                }
            }
        }
    }
}
