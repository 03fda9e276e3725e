//! One turning point, on the board.

use gomoku_coach::{Fault, Review, TurningPoint};
use gomoku_rules::Game;

use super::{Intent, words};
use crate::context::Context;
use crate::frame::{BoardScreen, Control, Glyph, MarkKind, Panel, RowKind, Status, Tone};
use crate::picture::Picture;
use crate::route::Step;
use crate::table::Table;
use crate::text::{Language, say};

#[derive(Debug)]
pub(crate) struct Moment {
    pub(super) review: Review,
    pub(super) earlier: usize,
    pub(super) index: usize,
}

/// The position before the move, with the move, what it overlooked, and up to `shown` moves of the better line.
pub(super) fn picture<'a>(before: &'a Game, game: &Game, turn: &TurningPoint, shown: usize) -> Picture<'a> {
    let (mut picture, played) = (Picture::plain(before), game.moves()[turn.ply].point());
    match &turn.fault {
        Fault::MissedFive(shape)
        | Fault::MissedFour(shape)
        | Fault::LeftThree(shape)
        | Fault::MissedOpenFour(shape) => {
            picture.line(RowKind::Noted, std::slice::from_ref(shape));
        }
        Fault::DeadLine(shape) => picture.line(RowKind::Void, std::slice::from_ref(shape)),
        Fault::Foul(_) => {
            played
                .and_then(|at| before.board().foul(at))
                .into_iter()
                .for_each(|foul| picture.line(RowKind::Foul, &foul.shapes));
        }
        Fault::MissedWin { .. } | Fault::AllowedWin { .. } | Fault::Slip => {}
    }
    let line = &turn.better.moves[..turn.better.moves.len().min(shown)];
    line[0].point().into_iter().for_each(|better| picture.mark(better, MarkKind::Good, "1"));
    picture.propose(line);
    if let Some(played) = played {
        picture.mark(played, MarkKind::Bad, "?");
    }
    picture
}

impl Moment {
    fn turn(&self) -> &TurningPoint {
        &self.review.turning_points()[self.index]
    }

    pub fn update(&mut self, intent: Intent, context: &mut Context) -> Step {
        match intent {
            Intent::Show(index) if index < self.review.turning_points().len() => {
                self.index = index;
                context.announce_status(self.status(context.language()));
            }
            Intent::TryAgain => return Table::play_on(self.review.game().until(self.turn().ply), context),
            Intent::Save if self.is_saved(context) == Some(false) => {
                context.change_learning(|learning| learning.saved.extend(self.review.problem(self.turn())));
                context.announce(say!(context.language(), "review-saved"));
            }
            Intent::Show(_) | Intent::Save => {}
        }
        Step::Stay
    }

    /// `None` if it would make no problem.
    fn is_saved(&self, context: &Context) -> Option<bool> {
        let id = self.review.problem(self.turn())?.id();
        Some(context.learning.saved.iter().any(|saved| saved.id() == id))
    }

    fn status(&self, language: Language) -> Status {
        let (game, turn) = (self.review.game(), self.turn());
        let status = Status::new(
            words::heading(language, game, turn, self.earlier),
            words::better(language, game, turn),
            Tone::Plain,
        );
        Status { note: Some(words::fault(language, game, turn)), ..status }
    }

    pub fn view(&self, context: &Context) -> BoardScreen {
        let (language, game, total) = (context.language(), self.review.game(), self.review.turning_points().len());
        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        let is_saved = self.is_saved(context);
        let (label, glyph) =
            if is_saved == Some(true) { ("review-saved", Glyph::Confirm) } else { ("review-save", Glyph::Bookmark) };
        let controls = vec![
            control("list-previous", Glyph::Previous, Intent::Show(self.index.saturating_sub(1)))
                .only_if(self.index > 0),
            control(label, glyph, Intent::Save).only_if(is_saved == Some(false)),
            control("list-next", Glyph::Next, Intent::Show(self.index + 1)).only_if(self.index + 1 < total),
        ];
        let panel = Panel::new(
            self.status(language),
            controls,
            Some(control("review-try-again", Glyph::Play, Intent::TryAgain)),
        );
        let title = say!(language, "review-moment", number = self.index + 1, total = total);
        picture(&game.until(self.turn().ply), game, self.turn(), usize::MAX).screen(language, title, panel)
    }
}
