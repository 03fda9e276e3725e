//! The review's board, with its status and its controls.

use gomoku_coach::{Fault, Standing, TurningPoint};
use gomoku_rules::{Game, Stone};

use super::{Intent, Reviewing, Variation, words};
use crate::api::Branch;
use crate::api::frame::{BoardScreen, Control, Glyph, MarkKind, Panel, Role, RowKind, Status, Tone};
use crate::board::Picture;
use crate::screens::parts::Stepper;
use crate::state::Context;
use crate::text::{Language, narration, say};

impl Reviewing {
    pub(super) fn board(&self, context: &Context) -> BoardScreen {
        let language = context.language();
        let position = self.position();
        let picture = match (self.followed(), self.moment()) {
            (Some((variation, _)), _) => Picture { numbered_from: Some(variation.start), ..Picture::plain(&position) },
            (None, Some(turn)) => {
                let mut picture = self.moment_picture(&position, turn);
                if let Some(better) = Variation::of(turn, Branch::Better) {
                    picture.propose(better.moves);
                }
                picture
            }
            (None, None) => Picture::plain(&position),
        };
        BoardScreen {
            subtitle: self.narrator(language).facts(),
            tools: self.tools(context),
            takes_keys: true,
            panes: self.panes(context),
            ..picture.screen(language, say!(language, "review-title"), self.panel(language, &position))
        }
    }

    /// The position before a turning point, with the move that was played, what it overlooked, and the better move.
    pub(super) fn moment_picture<'a>(&self, before: &'a Game, turn: &TurningPoint) -> Picture<'a> {
        let mut picture = Picture::plain(before);
        let played = self.game().moves()[turn.ply].point();
        match &turn.fault {
            Fault::MissedFive(shape)
            | Fault::MissedFour(shape)
            | Fault::LeftThree(shape)
            | Fault::MissedOpenFour(shape)
            | Fault::SlowWin(shape) => picture.line(RowKind::Noted, std::slice::from_ref(shape)),
            Fault::DeadLine(shape) => picture.line(RowKind::Void, std::slice::from_ref(shape)),
            Fault::Foul(_) => {
                if let Some(foul) = played.and_then(|point| before.board().foul(point)) {
                    picture.line(RowKind::Foul, &foul.shapes);
                }
            }
            Fault::MissedWin { .. } | Fault::UnclearWin | Fault::AllowedWin { .. } | Fault::Slip => {}
        }
        if let Some(better) = Variation::of(turn, Branch::Better).and_then(|better| better.moves[0].point()) {
            picture.mark(better, MarkKind::Good, "1");
        }
        if let Some(played) = played {
            picture.mark(played, MarkKind::Bad, words::sign(turn));
        }
        picture
    }

    /// It always has a headline and one line, so that the panes below it stay still while the player steps.
    pub(super) fn status(&self, language: Language, position: &Game) -> Status {
        let narrator = self.narrator(language);
        if let Some((variation, count)) = self.followed() {
            let id = match variation.branch {
                Branch::Better => "review-better-place",
                Branch::Refutation => "review-refutation-place",
            };
            let headline = say!(language, id, number = count, total = variation.moves.len());
            return Status::new(headline, narration::last_move(language, position).unwrap_or_default(), Tone::Plain);
        }
        if let Some(turn) = self.moment() {
            return Status::new(narrator.heading(turn), narrator.better(turn), Tone::Plain);
        }
        if let Some(result) = narration::ending(language, &self.saved, position) {
            // A review opens here, and on a small phone the chart hides the banner that says that it is at work.
            let detail = if self.review.is_finished() { result.detail } else { say!(language, "review-busy") };
            return Status::new(result.headline, detail, Tone::Finished);
        }
        let detail = self.standing().map_or_else(|| say!(language, "review-busy"), |it| narrator.standing(it));
        Status::new(self.place_in_words(language), detail, Tone::Plain)
    }

    pub(super) fn place_in_words(&self, language: Language) -> String {
        let number = self.moves_before + self.moves_shown();
        say!(language, "replay-position", number = number, total = self.moves_before + self.length())
    }

    /// The review goes back from the end of the game. This is how many moves come before what it has reached.
    pub(super) fn first_judged(&self) -> usize {
        self.length() + 1 - self.standings.len()
    }

    fn standing(&self) -> Option<Standing> {
        self.standings.get(self.moves_shown().checked_sub(self.first_judged())?).copied()
    }

    /// Whose chances are told.
    pub(super) fn side(&self) -> Stone {
        self.saved.own_colour().unwrap_or(Stone::Black)
    }

    fn panel(&self, language: Language, position: &Game) -> Panel {
        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        let (stepper, other_line) = if let Some((variation, count)) = self.followed() {
            let played = control("review-played", Glyph::Undo, Intent::Show(self.moves_shown()));
            (Stepper { shown: count, length: variation.moves.len() }, played)
        } else {
            let has_better = self.moment().and_then(|turn| Variation::of(turn, Branch::Better)).is_some();
            let better = control("review-better", Glyph::Branch, Intent::Follow(self.moves_shown(), Branch::Better, 1));
            (Stepper { shown: self.moves_shown(), length: self.length() }, better.only_if(has_better))
        };
        let mut controls = Vec::from(stepper.controls(language, Intent::Step));
        controls.push(other_line.with_id("other line"));
        let can_play_on = position.unfinished().outcome().is_none();
        let try_again = control("review-try-again", Glyph::Play, Intent::TryAgain).only_if(can_play_on);
        Panel::new(self.status(language, position), controls, Some(try_again))
    }

    fn tools(&self, context: &Context) -> Vec<Control> {
        let control = |label, glyph, intent| Control::new(say!(context.language(), label), glyph, intent);
        let is_saved = self.is_problem_saved(context);
        let (label, glyph) =
            if is_saved == Some(true) { ("review-saved", Glyph::Confirm) } else { ("review-save", Glyph::Bookmark) };
        let earlier = control("review-earlier", Glyph::First, Intent::EarlierMoment).with_role(Role::Step);
        let later = control("review-later", Glyph::Last, Intent::LaterMoment).with_role(Role::Step);
        vec![
            earlier.only_if(self.earlier_moment().is_some()),
            later.only_if(self.later_moment().is_some()),
            control(label, glyph, Intent::Save(self.moves_shown())).with_id("save").only_if(is_saved == Some(false)),
        ]
    }
}
