//! Choosing whom to play, and with which colour.

use gomoku_engine::Level;
use gomoku_rules::Stone;

use crate::api::frame::{Alternative, Card, CardState, Glyph, PageRow, PageSection, Picker, Portrait, TileSize};
use crate::saved::level_rating;
use crate::saved::{Change, Colour, Rival};
use crate::state::Context;
use crate::text::{Language, narration, say};

pub(super) fn rivals(language: Language, chosen: Rival) -> PageSection {
    let alternatives = [(Rival::Computer, "player-computer"), (Rival::Friend, "setup-friend")]
        .map(|(rival, name)| Alternative::new(say!(language, name), rival == chosen, Change::Rival(rival)));
    PageSection::titled(say!(language, "setup-against"), vec![Picker::chips(alternatives.into()).into()])
}

/// The faces of the levels, with a tick on those that have been beaten, and a line about the chosen one.
pub(super) fn gallery(context: &Context) -> PageSection {
    let language = context.language();
    let chosen = context.settings.level;
    let is_beaten = |level| context.learning.beaten.contains_key(&level);
    let face = |level: Level| {
        let name = narration::rival(language, level);
        Card {
            portrait: Some(Portrait::Rival { level: level.number() }),
            state: if level == chosen { CardState::Chosen } else { CardState::of(is_beaten(level), false) },
            ..Card::new(name, narration::level(language, level), Glyph::Computer, Change::Level(level))
        }
    };
    let text = say!(
        language,
        if is_beaten(chosen) { "setup-rival-beaten" } else { "setup-rival" },
        name = narration::rival(language, chosen),
        strength = narration::level_name(language, chosen),
        rating = level_rating(chosen)
    );
    let rows = vec![PageRow::tiles(TileSize::Face, Level::all().map(face).collect()), PageRow::Paragraph { text }];
    PageSection::titled(say!(language, "setup-opponent"), rows)
}

/// Under a procedure the colours may change, and what is chosen is who opens.
pub(super) fn colours(language: Language, chosen: Colour, has_procedure: bool) -> PageSection {
    let [title, black, white] = if has_procedure {
        ["setup-opener", "player-you", "player-computer"]
    } else {
        ["setup-colour", "colour-black", "colour-white"]
    };
    let alternatives = [
        (Colour::Black, black, vec![Stone::Black]),
        (Colour::White, white, vec![Stone::White]),
        (Colour::Alternate, "setup-alternate", vec![Stone::Black, Stone::White]),
    ]
    .map(|(colour, name, stones)| Alternative {
        stones: if has_procedure { Vec::new() } else { stones },
        ..Alternative::new(say!(language, name), colour == chosen, Change::Colour(colour))
    });
    PageSection::titled(say!(language, title), vec![Picker::chips(alternatives.into()).into()]).with_id("colours")
}
