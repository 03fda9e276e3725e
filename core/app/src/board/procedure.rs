//! An opening procedure as the players see it: whose decision it is, what it is, and what has just been decided.

use gomoku_rules::{Decision, Error, Opening, Point, Procedure, SIZE, Stage};

use super::Picture;
use crate::api::Command;
use crate::api::frame::{Control, Glyph, MarkKind};
use crate::saved::SavedGame;
use crate::text::{Language, narration, say};

/// Why a procedure will not have a point. Nothing needs saying about a point that is taken.
pub(crate) fn opening_refusal(language: Language, error: &Error) -> Option<String> {
    Some(match *error {
        Error::OutsideZone { side: 1, .. } => say!(language, "refusal-centre"),
        Error::OutsideZone { point, side } => say!(language, "refusal-zone", point = point.to_string(), side = side),
        Error::SameShape { point, offer } if point == offer => {
            say!(language, "refusal-again", point = point.to_string())
        }
        Error::SameShape { point, offer } => {
            say!(language, "refusal-same-shape", point = point.to_string(), offer = offer.to_string())
        }
        Error::NotOffered(point) => say!(language, "refusal-not-offered", point = point.to_string()),
        _ => return None,
    })
}

/// A game's opening procedure, on this device or online.
#[derive(Clone, Copy)]
pub(crate) struct OpeningGuide<'a>(pub &'a SavedGame);

impl OpeningGuide<'_> {
    fn stage(self) -> Stage {
        if self.0.contest.is_opening() { self.0.contest.opening().stage() } else { Stage::Done }
    }

    /// The decisions that are made with buttons.
    pub fn choices(self) -> Vec<Decision> {
        match self.stage() {
            Stage::Count => Opening::COUNTS.map(Decision::Count).collect(),
            Stage::Choose { or_else } => [Decision::Stay, Decision::Swap].into_iter().chain(or_else).collect(),
            _ => Vec::new(),
        }
    }

    /// `decide` is told how many decisions came before.
    pub fn choice_controls<C: Into<Command>>(
        self,
        language: Language,
        decide: fn(usize, Decision) -> C,
    ) -> Vec<Control> {
        let own = self.0.contest.decider();
        let made = self.0.contest.opening().decisions().len();
        let control = |decision| {
            let (label, glyph) = match decision {
                Decision::Count(count) => (count.to_string(), Glyph::Confirm),
                Decision::Stay => {
                    (say!(language, "decide-stay", colour = narration::colour(language, own)), Glyph::Confirm)
                }
                Decision::Swap => {
                    (say!(language, "decide-swap", colour = narration::colour(language, own.opponent())), Glyph::Swap)
                }
                Decision::AddTwo => (say!(language, "decide-two"), Glyph::Add),
                _ => (say!(language, "decide-ten"), Glyph::Add),
            };
            Control::new(label, glyph, decide(made, decision))
        };
        self.choices().into_iter().map(control).collect()
    }

    /// What the player whose decision it is has to do.
    pub fn instruction(self, language: Language) -> Option<String> {
        let opening = self.0.contest.opening();
        let next = narration::colour(language, self.0.game().to_move());
        let number = opening.stones().len() + 1;
        Some(match self.stage() {
            Stage::Place { reach: 0 } => say!(language, "stage-centre"),
            Stage::Place { reach } if reach < SIZE / 2 => {
                say!(language, "stage-zone", number = number, colour = next, side = 2 * reach + 1)
            }
            Stage::Place { .. } if number == 4 && opening.procedure() == Procedure::Chinese2013 => {
                say!(language, "stage-fourth", count = opening.wanted())
            }
            Stage::Place { .. } if number <= 3 && opening.procedure() == Procedure::Swap2 => {
                say!(language, "stage-swap2", number = number, colour = next)
            }
            Stage::Place { .. } => say!(language, "stage-anywhere", number = number, colour = next),
            Stage::Count => say!(language, "stage-count"),
            Stage::Choose { or_else: Some(Decision::AddTwo) } => say!(language, "stage-choose-or-two"),
            Stage::Choose { or_else: Some(_) } => say!(language, "stage-choose-or-ten"),
            Stage::Choose { .. } => say!(language, "stage-choose", number = number, colour = next),
            Stage::Offer => {
                say!(language, "stage-offer", number = opening.offers().len() + 1, total = opening.wanted())
            }
            Stage::Pick => say!(language, "stage-pick"),
            Stage::Done => return None,
        })
    }

    /// The last thing done, if that was a decision other than to place a stone.
    pub fn last_decision(self, language: Language) -> Option<String> {
        let mut before = self.0.contest.opening().clone();
        let decision =
            before.undo().filter(|_| self.0.game().moves().len() == self.0.contest.opening().stones().len())?;
        let held = before.decider()?;
        let colour = if decision == Decision::Swap { held.opponent() } else { held };
        let name = narration::player(language, self.0, colour);
        let colour = narration::colour(language, colour);
        Some(match (decision, before.stage()) {
            (Decision::Point(point), Stage::Offer) => {
                say!(language, "decided-offer", name = name, point = point.to_string())
            }
            (Decision::Point(point), Stage::Pick) => {
                say!(language, "decided-pick", name = name, point = point.to_string())
            }
            (Decision::Point(_), _) => return None,
            (Decision::Count(count), _) => say!(language, "decided-count", name = name, count = count),
            (Decision::Stay, _) => say!(language, "decided-stay", name = name, colour = colour),
            (Decision::Swap, _) => say!(language, "decided-swap", name = name, colour = colour),
            (Decision::AddTwo, _) => say!(language, "decided-two", name = name),
            (Decision::OfferTen, _) => say!(language, "decided-ten", name = name),
        })
    }

    /// Why a point is refused.
    pub fn objection(self, language: Language, point: Point) -> Option<String> {
        opening_refusal(language, &self.0.contest.check(point.into()).err()?)
    }

    pub fn draw(self, picture: &mut Picture<'_>) {
        match self.stage() {
            Stage::Done => return,
            Stage::Place { reach } => picture.reach = Some(reach),
            Stage::Offer | Stage::Pick => {
                for (&offer, letter) in self.0.contest.opening().offers().iter().zip('A'..) {
                    picture.mark(offer, MarkKind::Black, letter);
                }
            }
            Stage::Count | Stage::Choose { .. } => {}
        }
        picture.numbered_from = Some(0);
    }

    /// The labels of the button that confirms a point.
    pub fn confirm_labels(self) -> [&'static str; 2] {
        match self.stage() {
            Stage::Offer => ["decide-offer", "decide-offer-at"],
            Stage::Pick => ["decide-pick", "decide-pick-at"],
            _ => ["table-place", "table-place-at"],
        }
    }
}
