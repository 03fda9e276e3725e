//! A position to solve: a problem, or a lesson's exercise.

mod credit;
mod view;
mod words;

use gomoku_coach::lessons::{self, Exercise, Goal};
use gomoku_coach::problems::{Id, Kind, Problem, Verdict};
use gomoku_coach::{Line, Standing};
use gomoku_rules::{Game, Move, Point};
use serde::{Deserialize, Serialize};

use crate::api::frame::Occasion;
use crate::api::{self, BoardKey, Command, Finding, LearningRoute, Route, Task};
use crate::board::{Aim, Touch};
use crate::saved::{Attempt, Learnt};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, ProblemSet, Question, Step, Update};
use crate::text::narration;

/// For a try that the rules show to miss the task. It only has to find a loss that is short enough to follow.
const REFUTATION_NODES: u64 = 10_000;
/// For a try that misses the quickest win, and may be a slower one.
const SLOWER_WIN_NODES: u64 = 100_000;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Place(Point),
    Hint,
    ShowAnswer,
    TryAgain,
    /// Look at the position before the answer, or after it.
    Before(bool),
    /// Names the problem that it leaves, so that a double tap skips none.
    Next(Id),
    /// To the next step on the path.
    GoOn,
    AskToDelete,
    Delete,
}

impl api::Intent for Intent {}

#[derive(Debug)]
enum Source {
    Problem(ProblemSet, Problem),
    /// With its lesson.
    Exercise(usize, &'static Exercise),
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Phase {
    Asking,
    Judging(Point),
    /// `line` follows the try, which is not part of the game.
    Wrong {
        point: Point,
        line: Vec<Move>,
        loses: bool,
    },
    Unproved(Point),
    /// The try is proved to win, but it is not the move that the exercise teaches.
    OtherWin(Point),
    Revealing,
    /// The solver cannot confirm the stored answer, and finds no other.
    NoAnswer,
    /// The game holds the answer, which the player found or was shown.
    Over {
        is_solved: bool,
        is_before: bool,
    },
}

#[derive(Debug)]
pub(crate) struct Puzzle {
    source: Source,
    /// The position and the right moves so far.
    game: Game,
    /// A move that is known to be right now.
    answer: Point,
    phase: Phase,
    /// 0, 1 for the nudge, or 2 for the stones too.
    hints: u8,
    /// This go, once it has gone into the player's log.
    logged: Option<Attempt>,
    /// Its set has another problem to go on to. Finding that out reads the whole set, so it is not done for each frame.
    has_others: bool,
    aim: Aim,
}

impl Screen for Puzzle {
    fn route(&self) -> Route {
        match self.source {
            Source::Problem(set, ref problem) => set.route(problem.id()),
            Source::Exercise(lesson, exercise) => {
                let mut parts = lessons::all()[lesson].parts.iter();
                let part = parts.position(|part| part.exercise.as_ref().is_some_and(|it| it.prompt == exercise.prompt));
                LearningRoute::Exercise { lesson, part: part.unwrap_or_default() }.into()
            }
        }
    }

    fn view(&self, context: &Context) -> View {
        View::board(self.board(context))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        match (intent, &mut self.phase, &self.source) {
            (Intent::Place(point), ..) => self.attempt(point, update),
            (Intent::Hint, Phase::Asking, Source::Problem(set, problem)) if self.hints < 2 && set.has_hints() => {
                self.hints += 1;
                update.order(Order::Learn(Learnt::Hinted(problem.id(), update.today())));
                self.announce(update);
            }
            (
                Intent::ShowAnswer,
                Phase::Asking | Phase::Wrong { .. } | Phase::Unproved(_) | Phase::OtherWin(_),
                source,
            ) => {
                if let Source::Problem(_, problem) = source {
                    update.order(Order::Learn(Learnt::Revealed(problem.id(), update.today())));
                    self.log(false, update);
                    self.phase = Phase::Revealing;
                } else {
                    self.finish([self.answer.into()], false, update);
                }
            }
            (Intent::TryAgain, Phase::Wrong { .. } | Phase::Unproved(_) | Phase::OtherWin(_), _) => {
                self.phase = Phase::Asking;
                self.announce(update);
            }
            (Intent::Before(wanted), Phase::Over { is_before, .. }, _) => *is_before = wanted,
            (Intent::Next(id), _, Source::Problem(set, problem)) if id == problem.id() => go_on(*set, id, update),
            (Intent::GoOn, Phase::Over { .. }, _) => update.go_on(),
            (Intent::AskToDelete, _, Source::Problem(ProblemSet::Saved, _)) => {
                update.ask(Question::delete(update.language(), "ask-delete-problem", Intent::Delete));
            }
            (Intent::Delete, _, Source::Problem(set, problem)) => {
                update.order(Order::Learn(Learnt::Unsaved(problem.id())));
                go_on(*set, problem.id(), update);
            }
            _ => {}
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        if self.phase == Phase::Asking
            && let Some(point) = self.aim.follow(touch, self.game.board(), update)
        {
            self.attempt(point, update);
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        if self.phase == Phase::Asking
            && let Some(point) = self.aim.key(key)
        {
            self.attempt(point, update);
        }
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        if let Source::Problem(set, problem) = &self.source {
            self.has_others = set.ids(update).iter().any(|&other| other != problem.id());
        }
        if let Source::Problem(ProblemSet::Daily(day), problem) = &self.source {
            update.order(Order::Learn(Learnt::OpenedDaily(*day, problem.id())));
        }
    }

    fn task(&self) -> Option<Task> {
        let problem = match &self.source {
            Source::Problem(_, problem) => Some(problem.clone()),
            Source::Exercise(_, exercise) => exercise.problem(),
        };
        match (&self.phase, problem) {
            (&Phase::Judging(point), Some(problem)) => Some(Task::Judge(problem, self.game.clone(), point)),
            (&Phase::Judging(point), None) => {
                let nodes = if self.asks_for_quickest_win() { SLOWER_WIN_NODES } else { REFUTATION_NODES };
                Some(Task::Lines { game: self.followed_by([point.into()]), count: 1, nodes })
            }
            (Phase::Revealing, Some(problem)) => Some(Task::Solution(problem, self.game.clone())),
            _ => None,
        }
    }

    fn found(&mut self, finding: Finding, update: &mut Update<'_>) {
        match (finding, &self.phase) {
            (Finding::Judge(verdict), &Phase::Judging(point)) => self.judged(point, verdict, update),
            (Finding::Lines(mut lines), &Phase::Judging(point)) => self.answered(point, lines.pop(), update),
            (Finding::Solution(line), Phase::Revealing) if line.is_empty() => {
                self.phase = Phase::NoAnswer;
                self.announce(update);
            }
            (Finding::Solution(line), Phase::Revealing) => self.finish(line, false, update),
            _ => {}
        }
    }
}

/// To the problem that follows this one in its set, or back if there is none.
fn go_on(set: ProblemSet, after: Id, update: &mut Update<'_>) {
    update.go(set.next(Some(after), update).map_or(Step::Pop, |next| Step::Swap(Destination::Problem(set, next))));
}

impl Puzzle {
    pub fn of_problem(set: ProblemSet, problem: Problem) -> Option<Self> {
        Some(Self::new(problem.game().ok()?, problem.answer, Source::Problem(set, problem)))
    }

    pub fn of_exercise(lesson: usize, part: usize) -> Option<Self> {
        let exercise = lessons::all().get(lesson)?.parts.get(part)?.exercise.as_ref()?;
        Some(Self::new(exercise.position.game(), exercise.answers()[0], Source::Exercise(lesson, exercise)))
    }

    fn new(game: Game, answer: Point, source: Source) -> Self {
        Self {
            source,
            game,
            answer,
            phase: Phase::Asking,
            hints: 0,
            logged: None,
            has_others: false,
            aim: Aim::default(),
        }
    }

    const fn problem(&self) -> Option<&Problem> {
        if let Source::Problem(_, problem) = &self.source { Some(problem) } else { None }
    }

    fn is_about_fouls(&self) -> bool {
        self.problem().is_some_and(|problem| problem.kind == Kind::Forbidden)
    }

    /// The game with some more moves, as far as they can be played.
    fn followed_by(&self, moves: impl IntoIterator<Item = Move>) -> Game {
        let mut game = self.game.clone();
        let _ = moves.into_iter().try_for_each(|next| game.play(next));
        game
    }

    const fn asks_for_quickest_win(&self) -> bool {
        matches!(self.source, Source::Exercise(_, Exercise { goal: Goal::WinIn(2..), .. }))
    }

    fn allows(&self, point: Point) -> bool {
        self.phase == Phase::Asking && self.game.check(point.into()).is_ok()
    }

    fn attempt(&mut self, point: Point, update: &mut Update<'_>) {
        if !self.allows(point) {
            return;
        }
        self.aim = Aim::resting_on(point);
        update.signal(Occasion::Stone);
        match self.source {
            Source::Exercise(_, exercise) if exercise.answers().contains(&point) => {
                self.finish([point.into()], true, update);
            }
            _ => self.phase = Phase::Judging(point),
        }
    }

    /// A try that is known to miss an exercise's goal has been searched. `line` is how play would go on, unless it is over.
    fn answered(&mut self, point: Point, line: Option<Line>, update: &mut Update<'_>) {
        let learner = self.game.to_move();
        let verdict = match line {
            Some(line) if line.standing == Standing::Won(learner) && self.asks_for_quickest_win() => {
                self.phase = Phase::OtherWin(point);
                return self.announce(update);
            }
            // A long win has nothing to do with the lesson.
            Some(Line { moves, standing })
                if standing == Standing::Won(learner.opponent()) && narration::followable(&moves) == moves =>
            {
                Verdict::Wrong { line: moves, loses: true }
            }
            Some(line) => Verdict::Wrong { line: line.moves.into_iter().take(1).collect(), loses: false },
            None => Verdict::Wrong { line: Vec::new(), loses: false },
        };
        self.judged(point, verdict, update);
    }

    fn judged(&mut self, point: Point, verdict: Verdict, update: &mut Update<'_>) {
        self.phase = match verdict {
            // An exercise's own answers never come to be judged.
            Verdict::Solved | Verdict::Right { .. } if let Source::Exercise(_, exercise) = self.source => {
                if exercise.goal == Goal::Defend { Phase::Unproved(point) } else { Phase::OtherWin(point) }
            }
            Verdict::Solved => return self.finish([point.into()], true, update),
            Verdict::Right { reply, next } => {
                self.game = self.followed_by([point.into(), reply]);
                self.answer = next;
                self.hints = 0;
                update.sound(Occasion::Stone);
                Phase::Asking
            }
            Verdict::Wrong { line, loses } => {
                self.log(false, update);
                update.haptic(Occasion::End);
                Phase::Wrong { point, line, loses }
            }
            Verdict::Unproved => Phase::Unproved(point),
        };
        self.announce(update);
    }

    fn finish(&mut self, moves: impl IntoIterator<Item = Move>, is_solved: bool, update: &mut Update<'_>) {
        self.game = self.followed_by(moves);
        self.phase = Phase::Over { is_solved, is_before: false };
        self.aim.hide();
        if is_solved {
            update.signal(Occasion::Win);
            self.credit_solution(update);
        }
        self.announce(update);
    }

    fn announce(&self, update: &mut Update<'_>) {
        let status = self.status(update.language());
        let on_board = self.board_in_words(update.language());
        update.announce(narration::spoken([Some(status.headline), Some(status.detail), status.note, on_board]));
    }
}
