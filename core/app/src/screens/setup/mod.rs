//! The page before a new game.

pub(crate) mod openings;
mod tournament;

use gomoku_engine::Level;
use gomoku_rules::{Clock, Contest, Game, Procedure, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use crate::api::frame::{Alternative, Control, Glyph, Page, PageRow, PageSection, Picker};
use crate::api::{self, Capability, Command, GameRoute, Mode, Route};
use crate::saved::{Change, Colour, Opponent, Rival, SavedGame, Settings, Switch};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Destination, Order, Step, Update};
use crate::text::{Language, narration, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Start,
    Openings,
    SetClock,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Setup {
    mode: Mode,
    /// The clock that was last typed made no sense.
    is_clock_wrong: bool,
}

impl Setup {
    pub const fn new(mode: Mode) -> Self {
        Self { mode, is_clock_wrong: false }
    }
}

impl Screen for Setup {
    fn route(&self) -> Route {
        GameRoute::Setup(self.mode).into()
    }

    fn view(&self, context: &Context) -> View {
        View::page(page(self, context))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Start) => update.go(Step::Restart(Destination::NewGame(new_game(self.mode, update)))),
            Some(Intent::Openings) => update.push(Destination::at(GameRoute::Openings)),
            Some(Intent::SetClock) | None => {}
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        let Some(Intent::SetClock) = command.intent() else { return };
        let clock = tournament::typed_clock(text);
        self.is_clock_wrong = clock.is_none();
        match clock {
            Some(_) => update.order(Order::Change(Change::Clock(clock))),
            None => update.announce(say!(update.language(), "clock-malformed")),
        }
    }
}

fn rule_and_rival(mode: Mode, settings: &Settings) -> (RuleSet, Rival) {
    match mode {
        Mode::Computer => (settings.rule, Rival::Computer),
        Mode::SameScreen => (settings.rule, Rival::Friend),
        Mode::Tournament => (settings.procedure.rule().unwrap_or(RuleSet::Renju), settings.rival),
    }
}

fn new_game(mode: Mode, context: &Context) -> SavedGame {
    let (rule, rival) = rule_and_rival(mode, &context.settings);
    let (opponent, near) = match rival {
        Rival::Computer => (context.computer(context.settings.level), context.next_colour()),
        Rival::Friend => (Opponent::Friend, Stone::Black),
    };
    let strict = mode == Mode::Tournament && context.settings.strict;
    let (start, given) = if mode == Mode::Tournament {
        let Settings { procedure, opening, clock, .. } = context.settings;
        let game = opening.map_or_else(|| Game::new(rule), |opening| openings::game(rule, opening));
        let given = opening.map(|_| game.moves().len());
        (Contest::begin(game, procedure, clock.map(Clock::new)), given)
    } else {
        (Game::new(rule).into(), None)
    };
    SavedGame { given, strict, ..SavedGame::new(context.now(), start, opponent, near) }
}

fn page(&Setup { mode, is_clock_wrong }: &Setup, context: &Context) -> Page {
    let language = context.language();
    let settings = &context.settings;
    let (rule, rival) = rule_and_rival(mode, settings);
    let mut sections = vec![if mode == Mode::Tournament { rivals(language, rival) } else { rules(language, rule) }];
    let has_procedure = mode == Mode::Tournament && settings.procedure != Procedure::Free;
    let mut switches = Vec::new();
    if mode == Mode::Tournament {
        sections.extend([
            tournament::opening(language, settings),
            tournament::clocks(language, settings.clock, is_clock_wrong),
        ]);
        switches.push(Switch::Strict);
    }
    match rival {
        Rival::Computer => {
            sections.extend([levels(language, settings.level), colours(language, settings.colour, has_procedure)]);
        }
        Rival::Friend if context.can(Capability::UpsideDown) => switches.push(Switch::FaceToFace),
        Rival::Friend => {}
    }
    if rule.restricts(Stone::Black) && !(mode == Mode::Tournament && settings.strict) {
        switches.push(Switch::ForbiddenMarks);
    }
    if !switches.is_empty() {
        sections.push(parts::switches(context, "settings-board", &switches));
    }
    if mode == Mode::Tournament {
        let text =
            say!(language, if rule == RuleSet::Renju { "setup-tournament-rules" } else { "rule-exact-five-detail" });
        sections.push(PageSection::titled(say!(language, "setup-rules"), vec![PageRow::Paragraph { text }]));
    }
    let start = Control::new(say!(language, "setup-start"), Glyph::Play, Intent::Start);
    Page::new(say!(language, mode.name()), sections, vec![start])
}

fn rules(language: Language, chosen: RuleSet) -> PageSection {
    let alternatives = [
        (RuleSet::ExactFive, "rule-exact-five-detail"),
        (RuleSet::Renju, "rule-renju-detail"),
        (RuleSet::Freestyle, "rule-freestyle-detail"),
    ]
    .map(|(rule, detail)| {
        Alternative::new(narration::rule(language, rule), rule == chosen, Change::Rule(rule))
            .explained(say!(language, detail))
    })
    .into();
    PageSection::titled(say!(language, "setup-rules"), vec![PageRow::from(Picker::list(alternatives))])
}

fn rivals(language: Language, chosen: Rival) -> PageSection {
    let alternatives = [(Rival::Computer, "player-computer"), (Rival::Friend, "setup-friend")]
        .map(|(rival, name)| Alternative::new(say!(language, name), rival == chosen, Change::Rival(rival)))
        .into();
    PageSection::titled(say!(language, "setup-opponent"), vec![PageRow::from(Picker::chips(alternatives))])
}

fn levels(language: Language, chosen: Level) -> PageSection {
    let alternatives =
        Level::all()
            .map(|level| {
                let (name, strength) = (narration::rival(language, level), narration::level_name(language, level));
                Alternative::new(narration::level(language, level), level == chosen, Change::Level(level))
                    .explained(say!(language, "two-facts", first = name, second = strength))
            })
            .collect();
    PageSection::titled(say!(language, "setup-level"), vec![PageRow::from(Picker::chips(alternatives))])
}

/// Under a procedure the colours may change, and what is chosen is who opens.
fn colours(language: Language, chosen: Colour, has_procedure: bool) -> PageSection {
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
    })
    .into();
    PageSection::titled(say!(language, title), vec![PageRow::from(Picker::chips(alternatives))])
}
