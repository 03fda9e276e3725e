//! The page before a new game.

mod clocks;
pub(crate) mod openings;
mod opponent;
mod tournament;

use gomoku_rules::{Clock, Contest, Game, Procedure, RuleSet, Stone, TimeControl};
use serde::{Deserialize, Serialize};
use tournament::Preset;

use crate::api::frame::{Alternative, Control, Glyph, Page, PageSection, Picker, Role};
use crate::api::{self, Capability, Command, GameRoute, Mode, Route};
use crate::saved::{Change, Opponent, Rival, SavedGame, Settings, Switch};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Destination, Order, Step, Update};
use crate::text::{Language, narration, say};

/// Most controls send a [`Change`] instead. These also have the typed clock to use or to clear.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Start,
    Preset(Preset),
    Clock(Option<TimeControl>),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Setup {
    mode: Mode,
    /// Start has been refused, because the clock that is typed makes no sense.
    is_clock_wrong: bool,
}

impl Screen for Setup {
    fn route(&self) -> Route {
        GameRoute::Setup(self.mode).into()
    }

    fn view(&self, context: &Context) -> View {
        View::page(self.page(context))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Start) => self.start(update),
            Some(Intent::Preset(preset)) => self.choose(&preset.changes(), update),
            Some(Intent::Clock(clock)) => self.choose(&[Change::Clock(clock)], update),
            None => {}
        }
    }

    fn typed(&mut self, _: &str, _: &str, _: &mut Update<'_>) {
        self.is_clock_wrong = false;
    }
}

impl Setup {
    pub const fn new(mode: Mode) -> Self {
        Self { mode, is_clock_wrong: false }
    }

    /// Makes changes that include a clock, which takes the place of any that is typed.
    fn choose(&mut self, changes: &[Change], update: &mut Update<'_>) {
        for &change in changes {
            update.order(Order::Change(change));
        }
        update.clear_typed(clocks::FIELD);
        self.is_clock_wrong = false;
    }

    fn start(&mut self, update: &mut Update<'_>) {
        let Ok(clock) = clocks::chosen(update) else {
            self.is_clock_wrong = true;
            return update.announce(say!(update.language(), "clock-malformed"));
        };
        if clock != update.settings.clock {
            update.order(Order::Change(Change::Clock(clock)));
        }
        update.go(Step::Restart(Destination::NewGame(self.new_game(clock, update))));
    }

    fn rule(&self, settings: &Settings) -> RuleSet {
        match self.mode {
            Mode::Computer | Mode::SameScreen => settings.rule,
            Mode::Tournament => tournament::rule(settings.procedure),
        }
    }

    const fn rival(&self, settings: &Settings) -> Rival {
        match self.mode {
            Mode::Computer => Rival::Computer,
            Mode::SameScreen => Rival::Friend,
            Mode::Tournament => settings.rival,
        }
    }

    fn new_game(&self, clock: Option<TimeControl>, context: &Context) -> SavedGame {
        let settings = &context.settings;
        let rule = self.rule(settings);
        let (opponent, near) = match self.rival(settings) {
            Rival::Computer => (context.computer(settings.level), context.next_colour()),
            Rival::Friend => (Opponent::Friend, Stone::Black),
        };
        if self.mode != Mode::Tournament {
            return SavedGame::new(context.now(), Game::new(rule).into(), opponent, near);
        }
        let game = settings.opening.map_or_else(|| Game::new(rule), |opening| openings::game(rule, opening));
        let given = settings.opening.map(|_| game.moves().len());
        let start = Contest::begin(game, settings.procedure, clock.map(Clock::new));
        SavedGame { given, strict: settings.strict, ..SavedGame::new(context.now(), start, opponent, near) }
    }

    fn page(&self, context: &Context) -> Page {
        let language = context.language();
        let settings = &context.settings;
        let rule = self.rule(settings);
        let mut sections = match self.mode {
            Mode::Computer => vec![
                opponent::gallery(context).wide(),
                opponent::colours(language, settings.colour, false),
                rules(language, rule, Picker::chips),
            ],
            Mode::SameScreen => vec![rules(language, rule, Picker::list)],
            Mode::Tournament => self.tournament_sections(context),
        };
        let switches = self.switches(context);
        if !switches.is_empty() {
            sections.push(parts::switches(context, "settings-board", &switches));
        }
        let start = Control::new(say!(language, "setup-start"), Glyph::Play, Intent::Start).with_role(Role::Primary);
        let page = Page::new(say!(language, self.mode.name()), sections, vec![start]);
        Page { subtitle: narration::rule(language, rule), ..page }
    }

    fn tournament_sections(&self, context: &Context) -> Vec<PageSection> {
        let language = context.language();
        let settings = &context.settings;
        let mut sections = vec![tournament::presets(context), opponent::rivals(language, settings.rival)];
        if settings.rival == Rival::Computer {
            let has_procedure = settings.procedure != Procedure::Free;
            sections.extend([opponent::gallery(context), opponent::colours(language, settings.colour, has_procedure)]);
        }
        sections.extend([tournament::opening(language, settings), clocks::section(context, self.is_clock_wrong)]);
        sections
    }

    fn switches(&self, context: &Context) -> Vec<Switch> {
        let settings = &context.settings;
        let is_tournament = self.mode == Mode::Tournament;
        let has_marks = self.rule(settings).restricts(Stone::Black) && !(is_tournament && settings.strict);
        let offered = [
            (Switch::Strict, is_tournament),
            (Switch::FaceToFace, self.rival(settings) == Rival::Friend && context.can(Capability::UpsideDown)),
            (Switch::ForbiddenMarks, has_marks),
        ];
        offered.into_iter().filter(|&(_, is_offered)| is_offered).map(|(switch, _)| switch).collect()
    }
}

fn rules(language: Language, chosen: RuleSet, lay_out: fn(Vec<Alternative>) -> Picker) -> PageSection {
    let alternative = |rule: RuleSet| {
        let detail = match rule {
            RuleSet::ExactFive => "rule-exact-five-detail",
            RuleSet::Renju => "rule-renju-detail",
            RuleSet::Freestyle => "rule-freestyle-detail",
        };
        Alternative::new(narration::rule(language, rule), rule == chosen, Change::Rule(rule))
            .explained(say!(language, detail))
    };
    PageSection::titled(say!(language, "setup-rules"), vec![lay_out(RuleSet::ALL.map(alternative).into()).into()])
}
