//! A hint, given away in three steps: a nudge, the stones, the point.

use gomoku_coach::{Hint, Reason};
use gomoku_rules::Move;

use super::{Aside, Intent, Play};
use crate::api::frame::{Control, Glyph, MarkKind};
use crate::board::Picture;
use crate::saved::Opponent;
use crate::state::{Order, Update};
use crate::text::{Language, advice, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Nudge,
    Stones,
    Point,
}

#[derive(Debug)]
pub(super) struct Help {
    /// `None` while the engine looks.
    pub hint: Option<Hint>,
    depth: Depth,
}

impl Play {
    fn hint(&self) -> Option<(&Hint, Depth)> {
        if let Some(Aside::Help(Help { hint: Some(hint), depth })) = &self.aside { Some((hint, *depth)) } else { None }
    }

    /// What another press would give away, if anything.
    fn next_depth(&self) -> Option<Depth> {
        match (&self.aside, self.hint()) {
            (_, Some((hint, Depth::Nudge))) if !hint.rows.is_empty() => Some(Depth::Stones),
            // No point is worth giving.
            (_, Some((Hint { reason: Reason::TooLate(_), .. }, _))) => None,
            (_, Some((_, Depth::Nudge | Depth::Stones))) => Some(Depth::Point),
            (Some(Aside::Help(_) | Aside::DrawOffered), _) => None,
            _ => Some(Depth::Nudge),
        }
    }

    pub(super) fn can_help(&self) -> bool {
        !self.saved.strict && self.is_human_turn() && !self.saved.contest.is_opening() && self.next_depth().is_some()
    }

    pub(super) fn help(&mut self, update: &mut Update<'_>) {
        let Some(depth) = self.next_depth() else { return };
        let hint = self.hint().map(|(hint, _)| hint.clone());
        match hint.as_ref().and_then(|hint| hint.best.point()) {
            Some(best) if depth == Depth::Point => self.aim.show(best),
            _ => self.aim.hide(),
        }
        self.aside = Some(Aside::Help(Help { hint, depth }));
        self.announce_help(update);
    }

    pub(super) fn hinted(&mut self, hint: Hint, update: &mut Update<'_>) {
        self.aside = Some(Aside::Help(Help { hint: Some(hint), depth: Depth::Nudge }));
        if self.saved.opponent != Opponent::Friend && !self.saved.aided {
            self.saved.aided = true;
            if self.has_begun {
                update.order(Order::SaveGame(self.id, self.saved.clone()));
            }
        }
        self.announce_help(update);
    }

    /// A screen reader is also told what the board is showing.
    fn announce_help(&self, update: &mut Update<'_>) {
        let language = update.language();
        let shown = self.hint().and_then(|(hint, depth)| match (depth, hint.best) {
            (Depth::Stones, _) => Some(advice::look_at(language, &hint.rows)),
            (Depth::Point, Move::Place(point)) => Some(say!(language, "hint-play", point = point.to_string())),
            (Depth::Nudge, _) | (Depth::Point, Move::Pass) => None,
        });
        update.announce(advice::sentences(language, self.help_note(language).into_iter().chain(shown)));
    }

    pub(super) fn help_control(&self, language: Language, has_turn: bool) -> Control {
        let label = match self.next_depth() {
            Some(Depth::Stones) => "hint-stones",
            Some(Depth::Point) => "hint-point",
            _ => "hint-title",
        };
        Control::new(say!(language, label), Glyph::Hint, Intent::Hint).only_if(has_turn && self.can_help())
    }

    /// The hint in words. Its stones and its point are shown on the board.
    pub(super) fn help_note(&self, language: Language) -> Option<String> {
        let Some((hint, depth)) = self.hint() else {
            return matches!(self.aside, Some(Aside::Help(_))).then(|| say!(language, "hint-looking"));
        };
        if depth == Depth::Point && hint.best == Move::Pass {
            return Some(say!(language, "hint-pass"));
        }
        let mut parts = vec![advice::nudge(language, &hint.reason, self.game().to_move())];
        if matches!(hint.reason, Reason::TooLate(_)) && self.saved.taken_back().is_some() {
            parts.push(say!(language, "hint-undo"));
        }
        Some(advice::sentences(language, parts))
    }

    pub(super) fn draw_help(&self, picture: &mut Picture<'_>) {
        let Some((hint, depth)) = self.hint().filter(|_| self.aim.asked().is_none()) else { return };
        if depth >= Depth::Stones {
            picture.note(&hint.rows);
        }
        if let Some(best) = hint.best.point().filter(|&best| depth == Depth::Point && self.aim.shown() != Some(best)) {
            picture.mark(best, MarkKind::Good, "!");
        }
    }
}
