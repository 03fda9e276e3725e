//! Watching a friend's game, or the best one in play.

use gomoku_rules::Stone;
use serde::{Deserialize, Serialize};

use super::once::OncePerConnection;
use super::seats;
use crate::api::frame::{Control, Glyph, Page, PageRow, PageSection, Panel, Role, Seat, Status, Tone};
use crate::api::{self, Command, OnlineRoute, Route};
use crate::board::Picture;
use crate::online::{Act, WatchedGame, Watching};
use crate::screens::{Screen, View};
use crate::state::{Back, Context, Order, Update};
use crate::text::{Language, narration, say, social};

#[derive(Debug, Serialize, Deserialize)]
struct WatchBest;

impl api::Intent for WatchBest {}

#[derive(Debug)]
pub(crate) struct WatchedBoard {
    /// Without one, it is the best game in play.
    game: Option<i64>,
    request: OncePerConnection,
}

impl WatchedBoard {
    pub fn new(game: Option<i64>) -> Self {
        Self { game, request: OncePerConnection::default() }
    }
}

impl Screen for WatchedBoard {
    fn route(&self) -> Route {
        OnlineRoute::Watch(self.game).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let title = say!(language, "watch-title");
        match &context.online.watching {
            Watching::Game(watched) => {
                let picture = Picture::plain(watched.snapshot.contest.game());
                let picture = picture.with_forbidden(context.settings.forbidden_marks);
                View::board(picture.screen(language, title, panel(watched, context)))
            }
            Watching::NothingToWatch => {
                let headline = say!(language, if self.game.is_some() { "watch-gone" } else { "watch-none" });
                let empty =
                    PageRow::Empty { glyph: Glyph::Review, headline, detail: say!(language, "watch-none-detail") };
                let again = Control::new(say!(language, "watch-look-again"), Glyph::Rematch, WatchBest);
                View::page(Page::new(
                    title,
                    vec![PageSection::untitled(vec![empty])],
                    vec![again.with_role(Role::Primary)],
                ))
            }
            Watching::Off | Watching::Asked => View::page(Page::new(title, Vec::new(), Vec::new())),
        }
    }

    fn press(&mut self, command: &Command, _: &mut Update<'_>) {
        if let Some(WatchBest) = command.intent() {
            self.game = None;
            self.request.ask_again();
        }
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        update.order(Order::Online(Act::Unwatch));
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        self.request.ask(is_seen, Act::Watch(self.game), update);
        let Watching::Game(watched) = &update.context().online.watching else { return };
        // The next connection has to return to this game, even if another is then the best.
        if watched.snapshot.ending.is_none() {
            self.game = Some(watched.snapshot.id);
        }
        if let Some(left_ms) = left_ms(watched, update).filter(|_| is_seen) {
            update.count_down(left_ms);
        }
    }
}

/// What is left of the turn. A game that is shown late has no running time.
fn left_ms(watched: &WatchedGame, context: &Context) -> Option<u64> {
    let is_running = watched.snapshot.ending.is_none() && watched.behind == 0 && watched.snapshot.left_ms > 0;
    is_running.then(|| watched.deadline.saturating_sub(context.unix_ms))
}

/// The server leaves out a name that is not the watcher's to know.
fn name(language: Language, watched: &WatchedGame, stone: Stone) -> String {
    let player = watched.snapshot.player(stone);
    if player.name.is_empty() { narration::colour(language, stone) } else { social::name(language, player) }
}

fn panel(watched: &WatchedGame, context: &Context) -> Panel {
    let language = context.language();
    let watch_next = Control::new(say!(language, "watch-another"), Glyph::Review, WatchBest);
    let leave = Control::new(say!(language, "watch-leave"), Glyph::Close, Back);
    let primary = watched.snapshot.ending.map(|_| watch_next);
    Panel {
        seats: [Stone::Black, Stone::White].map(|stone| seat(watched, stone, context)).into(),
        ..Panel::new(status(watched, context), vec![leave], primary)
    }
}

fn status(watched: &WatchedGame, context: &Context) -> Status {
    let language = context.language();
    let game = watched.snapshot.contest.game();
    if let Some(outcome) = game.outcome() {
        let reason = narration::reason_naming(language, outcome, |stone| name(language, watched, stone));
        return Status::new(narration::result(language, outcome.winner()), reason, Tone::Finished);
    }
    if watched.snapshot.ending.is_some() {
        return Status::new(say!(language, "result-void"), String::new(), Tone::Finished);
    }
    if !context.online.connection.is_ready() {
        return Status::new(say!(language, "link-lost"), String::new(), Tone::Warning);
    }
    let detail = match watched.behind {
        0 => narration::last_move(language, game).unwrap_or_default(),
        count => say!(language, "watch-delayed", count = count),
    };
    Status::new(narration::to_move(language, watched.snapshot.contest.decider()), detail, Tone::Plain)
}

fn seat(watched: &WatchedGame, stone: Stone, context: &Context) -> Seat {
    let language = context.language();
    let snapshot = &watched.snapshot;
    let name = name(language, watched, stone);
    let is_to_move = snapshot.contest.decider() == stone;
    let clock = |left_ms| seats::clock(language, snapshot, stone, is_to_move.then_some(left_ms));
    Seat {
        stone,
        spoken: say!(language, "seat-spoken", name = name.as_str(), colour = narration::colour(language, stone)),
        name,
        portrait: None,
        detail: seats::detail(language, snapshot.player(stone)),
        score: None,
        clock: left_ms(watched, context).map(clock),
        highlighted: snapshot.ending.map_or(is_to_move, |ending| ending.winner == Some(stone)),
    }
}
