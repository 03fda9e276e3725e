//! The screens of online play. What they show is all in [`Online`](crate::online::Online), which outlives them.

mod account;
mod board;
pub(crate) mod events;
mod leaderboard;
mod lobby;
mod profile;
mod rows;

use gomoku_protocol::Link;
use gomoku_rules::{Move, Point, Stage};
use serde::{Deserialize, Serialize};

use crate::api::frame::{Cue, Glyph};
use crate::api::{self, BoardKey, Command, GameRoute, Mode, OnlineRoute, Route};
use crate::board::{Aim, Touch};
use crate::online::{Act, Form};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, Question, Step, Update};
use crate::text::say;

/// Controls that need nothing of the screen send an [`Act`] instead.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Go(OnlineRoute),
    Submit(Form),
    /// Connects as a new guest, which a recovery code needs, and shows where to enter the code.
    Recover,
    AskToReplaceKey,
    AskToDeleteAccount,
    ShareInvitation,
    CopyRecoveryCode,
    Privacy,
    PlayComputer,
    Settings,
    Place(Point),
    Pass,
    AskToResign,
    Replay,
    /// By its id on the server.
    PastGame(i64),
    /// The page of games before this one, or the first page.
    PastGames(Option<i64>),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct OnlineScreen {
    place: OnlineRoute,
    aim: Aim,
    /// The page of past games that is showing.
    before: Option<i64>,
}

impl Screen for OnlineScreen {
    fn route(&self) -> Route {
        self.place.into()
    }

    fn view(&self, context: &Context) -> View {
        let online = &context.online;
        match (self.place, online.game(), online.server(), &online.waiting) {
            (OnlineRoute::Board, Some(game), ..) => View::board(board::screen(game, &self.aim, context)),
            (OnlineRoute::Report, Some(game), ..) => View::page(account::report_page(game, context)),
            (OnlineRoute::Server, ..) | (_, _, None, _) => View::page(lobby::server_page(context)),
            (OnlineRoute::Leaderboard, ..) => View::page(leaderboard::page(context)),
            (OnlineRoute::Profile, ..) => View::page(profile::page(self.before.is_none(), context)),
            (OnlineRoute::Events, ..) => View::page(events::list(context)),
            (OnlineRoute::Account, ..) => View::page(account::page(context)),
            (_, _, Some(server), Some(wait)) => View::page(lobby::waiting_page(wait, server, context)),
            (_, _, Some(server), None) => View::page(lobby::page(&server, context)),
        }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(act) = command.intent::<Act>() {
            update.order(Order::Online(Act::DismissRemark));
            update.order(Order::Online(act));
        } else if let Some(intent) = command.intent::<Intent>() {
            update.order(Order::Online(Act::DismissRemark));
            self.follow(intent, update);
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        if let Some(Intent::Submit(form)) = command.intent() {
            update.order(Order::Online(Act::DismissRemark));
            update.order(Order::Online(Act::Submit(form, text.to_owned())));
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        if let Some(game) = update.context().online.game()
            && self.place == OnlineRoute::Board
            && game.may_move()
            && !matches!(game.snapshot.opening.stage(), Stage::Count | Stage::Choose { .. })
            && let Some(point) = self.aim.follow(touch, game.snapshot.contest.game().board(), update)
        {
            update.order(Order::Online(Act::Play(point.into())));
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        if self.place == OnlineRoute::Board
            && update.online.is_playing()
            && let Some(point) = self.aim.key(key)
        {
            update.order(Order::Online(Act::Play(point.into())));
        }
    }

    fn back(&mut self, update: &mut Update<'_>) {
        match self.place {
            OnlineRoute::Board if update.online.holds_player() => return self.follow(Intent::AskToResign, update),
            OnlineRoute::Board => update.order(Order::Online(Act::LeaveResult)),
            OnlineRoute::Account => update.order(Order::Online(Act::LeaveAccountPage)),
            _ => {}
        }
        update.order(Order::Online(Act::DismissRemark));
        update.go(Step::Pop);
    }

    /// A question about a move means nothing once the game is over, nor one about the key once it has been read.
    fn after_event(&mut self, _: bool, update: &mut Update<'_>) {
        let is_moot = match self.place {
            OnlineRoute::Board => !update.online.is_playing(),
            OnlineRoute::Lobby => update.online.connection.key_failure.is_none(),
            _ => false,
        };
        if is_moot {
            self.aim.hide();
            update.order(Order::WithdrawQuestion);
        }
    }
}

impl OnlineScreen {
    pub fn new(place: OnlineRoute) -> Self {
        Self { place, aim: Aim::default(), before: None }
    }

    fn follow(&mut self, intent: Intent, update: &mut Update<'_>) {
        let language = update.language();
        let online = &update.context().online;
        match (intent, online.game(), online.server()) {
            (Intent::Go(OnlineRoute::Board | OnlineRoute::Report), None, _) => {}
            (Intent::Go(next), ..) if next != self.place => {
                if next == OnlineRoute::Leaderboard {
                    update.order(Order::Online(Act::Rank(update.settings.rule, online.ranking.1)));
                } else if next == OnlineRoute::Profile {
                    update.order(Order::Online(Act::PastGames(None)));
                }
                update.push(Destination::at(next));
            }
            (Intent::PastGames(before), ..) => {
                self.before = before;
                update.order(Order::Online(Act::PastGames(before)));
            }
            (Intent::PastGame(id), _, Some(server)) => update.open(profile::replay(id, &server, update.context())),
            (Intent::Recover, ..) => {
                update.order(Order::Online(Act::NewGuest { is_recovering: true }));
                update.push(Destination::at(OnlineRoute::Account));
            }
            (Intent::AskToReplaceKey, ..) => {
                let [title, detail] = ["ask-new-key", "ask-new-key-detail"].map(|id| say!(language, id));
                let accept = ("link-new-key", Glyph::Delete, Act::ReplaceKey.into());
                update.ask(Question::new(title, detail, accept, "ask-not-now"));
            }
            (Intent::AskToDeleteAccount, ..) => {
                let [title, detail] = ["ask-delete-account", "ask-delete-account-detail"].map(|id| say!(language, id));
                let accept = ("account-delete", Glyph::Delete, Act::DeleteAccount.into());
                update.ask(Question::new(title, detail, accept, "ask-keep"));
            }
            (Intent::ShareInvitation, _, Some(server)) => {
                if let Some(code) = online.waiting.as_ref().and_then(|waiting| waiting.code) {
                    let link = Link { server, code: Some(code) }.for_web();
                    let text = say!(language, "invite-message", code = code.to_string(), link = link);
                    update.cue(Cue::Share { text });
                }
            }
            (Intent::CopyRecoveryCode, ..) => {
                online.recovery_code.iter().for_each(|code| update.cue(Cue::Copy { text: code.to_string() }));
            }
            (Intent::Privacy, _, Some(server)) => update.cue(Cue::Browse { url: format!("{server}/privacy") }),
            (Intent::PlayComputer, ..) => update.push(Destination::at(GameRoute::Setup(Mode::Computer))),
            (Intent::Settings, ..) => update.push(Destination::at(Route::Settings)),
            (Intent::Place(point), ..) => {
                self.aim.hide();
                update.order(Order::Online(Act::Play(point.into())));
            }
            (Intent::Pass, Some(game), _) if game.may_play(Move::Pass) => {
                let question = Question::before_pass(language, &game.snapshot.contest, Act::Play(Move::Pass));
                update.order(question.map_or(Order::Online(Act::Play(Move::Pass)), Order::Ask));
            }
            (Intent::AskToResign, Some(game), _) if game.is_live() => {
                update.ask(Question::resign(language, game.near, Act::Resign));
            }
            (Intent::Replay, Some(game), _) if !game.is_live() => {
                update.push(Destination::Replay(None, game.as_seen()));
            }
            _ => {}
        }
    }
}
