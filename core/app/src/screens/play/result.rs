//! The end of a game: what it did for the player's rating and place on the ladder, and what to do next.

use gomoku_rules::Outcome;

use super::{Intent, Play};
use crate::api::frame::{Control, Glyph, Panel, Status};
use crate::saved::Played;
use crate::state::Context;
use crate::text::{narration, say};

impl Play {
    /// The result for the player's log, once there is one that belongs there.
    pub(super) fn played(&self) -> Option<Played> {
        let saved = &self.saved;
        let level = saved.computer_playing(saved.near.opponent()).filter(|_| saved.given.is_none())?;
        let won = self.game().outcome().map(Outcome::winner)?.map(|winner| winner == saved.near);
        Some(Played { game: self.id, level, colour: saved.near, won, aided: saved.aided })
    }

    pub(super) fn result_panel(&self, mut status: Status, context: &Context) -> Panel {
        let (language, card) = (context.language(), &context.scorecard);
        let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
        let mut controls = vec![
            control("table-review", Glyph::Review, Intent::Replay),
            control("review-title", Glyph::Chart, Intent::Review),
        ];
        let mut primary = control("table-rematch", Glyph::Rematch, Intent::Rematch);
        let played = self.played();
        status.badge = match played {
            Some(played) if played.aided => Some(say!(language, "rating-aided")),
            Some(played) if context.learning.games.last() == Some(&played) => {
                Some(narration::rating_change(language, card.games.now(), card.games.change()))
            }
            _ => None,
        };
        let is_new_top = |played: &Played| card.beaten.last_key_value() == Some((&played.level, &self.id));
        if let Some(played) = played.filter(|played| played.won == Some(true) && is_new_top(played)) {
            status.note.get_or_insert(say!(
                language,
                "note-first-win",
                name = narration::rival(language, played.level)
            ));
            controls.push(std::mem::replace(&mut primary, control("path-next", Glyph::LevelUp, Intent::GoOn)));
        } else if let Some(level) = played.and_then(|played| context.suggestion_after(&played)) {
            let is_up = Some(level) > played.map(|played| played.level);
            let (glyph, note) =
                if is_up { (Glyph::LevelUp, "note-level-up") } else { (Glyph::LevelDown, "note-level-down") };
            controls.push(Control::new(narration::level(language, level), glyph, Intent::TryLevel(level)));
            status.note.get_or_insert(say!(language, note, number = level.number()));
        }
        Panel::new(status, controls, Some(primary))
    }
}
