//! What a puzzle says: its goal, its hints, why a try fails, and why the answer is right.

use gomoku_coach::lessons::Goal;
use gomoku_coach::problems::Kind;
use gomoku_rules::{Game, Move, Outcome, Point};

use super::{Phase, Puzzle, Source};
use crate::api::frame::{Glyph, Status, Tone};
use crate::text::{Language, advice, narration, say};

impl Puzzle {
    pub(super) fn status(&self, language: Language) -> Status {
        let said = |headline, detail, tone| Status::new(say!(language, headline), detail, tone);
        match &self.phase {
            Phase::Asking => self.question(language),
            Phase::Judging(_) | Phase::Revealing => said("turn-computer", self.goal(language), Tone::Waiting),
            Phase::Wrong { point, line, loses } => Status {
                glyph: Some(Glyph::Close),
                ..said("puzzle-wrong", self.refutation(language, *point, line, *loses), Tone::Warning)
            },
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
            Phase::Over { is_solved: true, .. } => {
                Status { glyph: Some(Glyph::Confirm), ..said("puzzle-solved", self.moral(language), Tone::Won) }
            }
            Phase::Over { is_solved: false, .. } => {
                Status { glyph: Some(Glyph::Key), ..said("puzzle-answer", self.moral(language), Tone::Finished) }
            }
        }
    }

    /// A hint takes the place of the goal, since a small phone has room for only one of them.
    fn question(&self, language: Language) -> Status {
        let (headline, detail) = match narration::last_move(language, &self.game) {
            Some(reply) => (say!(language, "puzzle-go-on"), reply),
            None => (narration::to_move(language, self.game.to_move()), self.goal(language)),
        };
        let note = self.hint(language);
        let detail = if note.is_some() { String::new() } else { detail };
        Status { note, ..Status::new(headline, detail, Tone::Plain) }
    }

    /// What the status leaves to the board, for a screen reader: a hint's stones, or the line that beats a try.
    pub(super) fn board_in_words(&self, language: Language) -> Option<String> {
        match &self.phase {
            Phase::Asking if self.hints > 1 => {
                let rows = self.stones_to_see();
                (!rows.is_empty()).then(|| advice::look_at(language, &rows))
            }
            Phase::Wrong { line, loses: true, .. } => Some(narration::moves(language, line)),
            _ => None,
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

    pub(super) fn stones_to_see(&self) -> Vec<Vec<Point>> {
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
        Some(nudge)
    }

    fn refutation(&self, language: Language, point: Point, line: &[Move], loses: bool) -> String {
        let tried = self.followed_by([point.into()]);
        if self.is_about_fouls() || matches!(tried.outcome(), Some(Outcome::Foul(_))) {
            return advice::ruling(language, self.game.board(), point).text;
        }
        let colour = narration::colour(language, tried.to_move());
        let reply = narration::moves(language, line.get(..1).unwrap_or_default());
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
        let why = say!(language, id, point = point.to_string(), colour = colour, reply = reply, shape = shape);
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
            (_, Some(outcome)) => {
                let is_solved = matches!(self.phase, Phase::Over { is_solved: true, .. });
                narration::reason_naming(language, outcome, |stone| {
                    let is_own = is_solved && stone == self.game.mover(0);
                    if is_own { say!(language, "player-you") } else { narration::colour(language, stone) }
                })
            }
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
