//! A board for trying lines from a slow game's position. It has no engine, and nothing on it is sent.

use gomoku_rules::{Game, Point};
use serde::{Deserialize, Serialize};

use crate::api::frame::{Control, Glyph, Panel, Role, Status, Tone};
use crate::api::{self, BoardKey, Command, OnlineRoute, Route, SlowRoute};
use crate::board::{Aim, Picture, Placing, PointCommands, Touch};
use crate::screens::{Screen, View};
use crate::state::{Back, Context, Update};
use crate::text::{narration, say};

static PLACE: PointCommands = PointCommands::new(|point| Intent::Place(point).into());

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Place(Point),
    TakeBack,
    Clear,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct TrialBoard {
    /// The slow game's id.
    id: i64,
    /// How many of the moves are the real game's.
    from: usize,
    game: Game,
    aim: Aim,
}

impl TrialBoard {
    /// Nothing, unless the player has that game and the line can be played in it.
    pub fn new(id: i64, from: usize, line: &[Point], context: &Context) -> Option<Self> {
        let real = context.online.slow.get(id)?.as_seen();
        let mut game = Some(real.game()).filter(|game| from <= game.moves().len())?.unfinished().until(from);
        for &point in line {
            game.play(point.into()).ok()?;
        }
        Some(Self { id, from, game, aim: Aim::default() })
    }

    fn is_changed(&self) -> bool {
        self.game.moves().len() > self.from
    }

    fn place(&mut self, point: Point, update: &mut Update<'_>) {
        if self.game.play(point.into()).is_ok() {
            update.moved(true, true);
            update.announce_move(narration::last_move(update.language(), &self.game), &self.game);
        }
    }

    fn status(&self, placing: &Placing<'_>) -> Status {
        let language = placing.context.language();
        if let Some(outcome) = self.game.outcome() {
            let headline = narration::result(language, outcome.winner());
            return Status::new(headline, narration::reason(language, outcome), Tone::Finished);
        }
        let (detail, tone) = placing.remark().unwrap_or_else(|| (say!(language, "slow-try-detail"), Tone::Plain));
        Status::new(narration::to_move(language, self.game.to_move()), detail, tone)
    }
}

impl Screen for TrialBoard {
    fn route(&self) -> Route {
        let line = self.game.moves()[self.from..].iter().filter_map(|next| next.point()).collect();
        OnlineRoute::Slow(self.id, SlowRoute::Trying { from: self.from, line }).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let allows = |point: Point| self.game.check(point.into()).is_ok();
        let placing = Placing::new(&self.game, &self.aim, &allows, &PLACE, context);
        let control = |label, glyph, intent: Intent| {
            Control::new(say!(language, label), glyph, intent).only_if(self.is_changed())
        };
        let controls = vec![
            control("table-undo", Glyph::Undo, Intent::TakeBack).with_role(Role::Step),
            control("slow-try-clear", Glyph::First, Intent::Clear),
        ];
        let done = Control::new(say!(language, "slow-try-done"), Glyph::Play, Back);
        let panel = Panel::new(self.status(&placing), controls, Some(done));
        let picture = Picture { numbered_from: Some(self.from), ..placing.picture() };
        View::board(placing.screen(&picture, say!(language, "slow-try"), panel))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Place(point)) => self.place(point, update),
            Some(Intent::TakeBack) if self.is_changed() => self.game = self.game.until(self.game.moves().len() - 1),
            Some(Intent::Clear) => self.game = self.game.until(self.from),
            _ => {}
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        if let Some(point) = self.aim.follow_freely(touch, update) {
            self.place(point, update);
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        if let Some(point) = self.aim.key(key) {
            self.place(point, update);
        }
    }
}
