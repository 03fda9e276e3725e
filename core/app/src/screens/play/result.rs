//! The end of a game: what it did for the player's rating and place on the ladder, and what to do next.

use gomoku_coach::path::starts_even;
use gomoku_rules::Outcome;

use super::{Intent, Play};
use crate::api::frame::{Control, Glyph, Panel, Status};
use crate::saved::{Played, allowing_for_first_move, level_rating};
use crate::state::Context;
use crate::text::{narration, say};

impl Play {
    /// The result for the player's log, once there is one that belongs there.
    pub(super) fn played(&self) -> Option<Played> {
        let saved = &self.saved;
        let level = saved.computer_playing(saved.near.opponent()).filter(|_| saved.is_whole())?;
        let won = self.game().outcome().map(Outcome::winner)?.map(|winner| winner == saved.near);
        Some(Played {
            game: self.id.number,
            level,
            colour: saved.near,
            won,
            aided: saved.aided,
            rating: Some(allowing_for_first_move(level_rating(level), saved.near, saved.head_start())),
            had_head_start: starts_even(level) && saved.head_start() == Some(saved.near),
        })
    }

    /// The review is always the first of the lesser controls, so that it is never left to a menu.
    pub(super) fn result_panel(&self, mut status: Status, context: &Context) -> Panel {
        let language = context.language();
        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        let mut controls = vec![control("review-title", Glyph::Chart, Intent::Review)];
        let mut primary = control("table-rematch", Glyph::Rematch, Intent::Rematch);
        if let Some(played) = self.played() {
            status.badge = rating_badge(played, context);
            let is_highest_beaten = context.learning.beaten.last_key_value() == Some((&played.level, &self.id.number));
            let is_unbeaten = !context.learning.beaten.contains_key(&played.level);
            if played.won == Some(true) && is_highest_beaten {
                status.note = Some(say!(language, "note-first-win", name = narration::rival(language, played.level)));
                controls.push(primary);
                primary = control("path-next", Glyph::LevelUp, Intent::GoOn);
            } else if played.won == Some(true) && played.had_head_start && is_unbeaten {
                status.note = Some(say!(language, "note-head-start", name = narration::rival(language, played.level)));
                controls.push(primary);
                primary = control("path-even-opening", Glyph::LevelUp, Intent::StartEven(played.level));
            } else if let Some(level) = context.suggestion_after(&played) {
                let (glyph, note) = if level > played.level {
                    (Glyph::LevelUp, "note-level-up")
                } else {
                    (Glyph::LevelDown, "note-level-down")
                };
                controls.push(Control::new(narration::level(language, level), glyph, Intent::TryLevel(level)));
                status.note = Some(say!(language, note, number = level.number()));
            }
        }
        controls.extend(self.undo_control(language));
        controls.push(control("table-review", Glyph::Review, Intent::Replay));
        Panel::new(status, controls, Some(primary))
    }
}

fn rating_badge(played: Played, context: &Context) -> Option<String> {
    let language = context.language();
    let rating = &context.scorecard.games;
    if played.aided {
        return Some(say!(language, "rating-aided"));
    }
    let is_latest =
        context.learning.games.last().is_some_and(|last| (last.game, last.won) == (played.game, played.won));
    is_latest.then(|| narration::rating_change(language, rating.now(), rating.change()))
}
