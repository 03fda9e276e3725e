//! The choices that only tournament practice has: a kind of match, and how it opens.

use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use super::{Intent, clocks, openings};
use crate::api::frame::{Alternative, Card, CardState, Glyph, PageRow, PageSection, Picker, TileSize};
use crate::api::{GameRoute, Route};
use crate::saved::{Change, Settings, Switch};
use crate::state::Context;
use crate::text::{Language, narration, say};

/// A kind of match. Choosing one sets the procedure, the clock and the strictness, which can each be changed afterwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Preset {
    Relaxed,
    School,
    Club,
    Chinese,
    Gomoku,
    Blitz,
}

impl Preset {
    const ALL: [Self; 6] = [Self::Relaxed, Self::School, Self::Club, Self::Chinese, Self::Gomoku, Self::Blitz];

    const fn procedure(self) -> Procedure {
        match self {
            Self::Relaxed | Self::School | Self::Blitz => Procedure::Free,
            Self::Club => Procedure::Taraguchi10,
            Self::Chinese => Procedure::Chinese2013,
            Self::Gomoku => Procedure::Swap2,
        }
    }

    const fn clock(self) -> Option<TimeControl> {
        let (minutes, increment) = match self {
            Self::Relaxed => return None,
            Self::School | Self::Gomoku => (15, 5),
            Self::Club => (30, 5),
            Self::Chinese => (60, 0),
            Self::Blitz => (3, 2),
        };
        Some(TimeControl::Game { minutes, increment })
    }

    fn is_strict(self) -> bool {
        self != Self::Relaxed
    }

    pub fn changes(self) -> [Change; 3] {
        [
            Change::Procedure(self.procedure()),
            Change::Clock(self.clock()),
            Change::Switch(Switch::Strict, self.is_strict()),
        ]
    }

    fn is_chosen(self, context: &Context) -> bool {
        context.settings.procedure == self.procedure()
            && context.settings.strict == self.is_strict()
            && clocks::chosen(context).is_ok_and(|clock| clock == self.clock())
    }

    fn card(self, context: &Context) -> Card {
        let language = context.language();
        let (name, glyph) = match self {
            Self::Relaxed => ("preset-relaxed", Glyph::Hint),
            Self::School => ("preset-school", Glyph::Coach),
            Self::Club => ("preset-club", Glyph::Friends),
            Self::Chinese => ("preset-chinese", Glyph::Tournament),
            Self::Gomoku => ("preset-gomoku", Glyph::Swap),
            Self::Blitz => ("preset-blitz", Glyph::History),
        };
        let [clock, _] = clocks::describe(language, self.clock());
        let help = say!(language, if self.is_strict() { "preset-strict" } else { "preset-helped" });
        Card {
            details: vec![
                narration::procedure(language, self.procedure()),
                say!(language, "two-facts", first = clock, second = help),
            ],
            state: if self.is_chosen(context) { CardState::Chosen } else { CardState::Plain },
            ..Card::new(say!(language, name), String::new(), glyph, Intent::Preset(self))
        }
    }
}

pub(super) fn rule(procedure: Procedure) -> RuleSet {
    procedure.rule().unwrap_or(RuleSet::Renju)
}

pub(super) fn presets(context: &Context) -> PageSection {
    let cards = Preset::ALL.map(|preset| preset.card(context));
    PageSection::untitled(vec![PageRow::tiles(TileSize::Small, cards.into())]).with_id("presets").wide()
}

pub(super) fn opening(language: Language, settings: &Settings) -> PageSection {
    let alternative = |procedure: Procedure| {
        let detail = match procedure {
            Procedure::Free => "procedure-free-detail",
            Procedure::Chinese2013 => "procedure-chinese-detail",
            Procedure::Taraguchi10 => "procedure-taraguchi-detail",
            Procedure::Swap2 => "procedure-swap2-detail",
        };
        let name = narration::procedure(language, procedure);
        Alternative::new(name, procedure == settings.procedure, Change::Procedure(procedure))
            .explained(say!(language, detail))
    };
    let start = openings::name(language, settings.opening);
    let card = Card {
        thumbnail: Some(openings::thumbnail(settings.opening)),
        ..Card::new(say!(language, "openings-title"), start, Glyph::Study, Route::from(GameRoute::Openings))
    };
    let rows = vec![Picker::chips(Procedure::ALL.map(alternative).into()).into(), card.into()];
    PageSection::titled(say!(language, "setup-opening"), rows)
}
