//! What the player does at the board of an online game.

use gomoku_protocol::DrawStep;
use gomoku_rules::{Move, Point, Stage};
use serde::{Deserialize, Serialize};

use super::board::GameView;
use crate::api::frame::{Card, Glyph, Page, PageRow, PageSection};
use crate::api::{self, BoardKey, Command, OnlineRoute, Route};
use crate::board::{Aim, Touch};
use crate::online::{Act, GameAct, WhichGame};
use crate::saved::OnlineGame;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Question, Step, Update};
use crate::text::say;
use crate::text::slow::MINUTE_MS;

/// Controls that need nothing of the screen send a [`GameAct`] or an [`Act`] instead.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum Intent {
    Place(Point),
    Pass,
    AskToResign,
    /// The offer brings this control up under the player's finger, so it asks first.
    AskToAcceptDraw,
    /// Leaves this slow game for the one with this id.
    GoToGame(i64),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct OnlineBoard {
    which: WhichGame,
    aim: Aim,
    draw_offer: DrawOffer,
}

/// What has become of the player's own offer of a draw. The server only says whether one stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum DrawOffer {
    #[default]
    None,
    Standing,
    /// It stays so until the player next moves.
    Declined,
}

impl Screen for OnlineBoard {
    fn route(&self) -> Route {
        match self.which {
            WhichGame::Live => OnlineRoute::Board.into(),
            WhichGame::Slow(id) => OnlineRoute::slow(id).into(),
        }
    }

    fn view(&self, context: &Context) -> View {
        match self.game(context) {
            Some(game) => GameView::view(game, &self.aim, self.draw_offer == DrawOffer::Declined, context),
            None => View::page(missing_game(context)),
        }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(act) = command.intent::<GameAct>() {
            self.act(act, update);
        } else if let Some(intent) = command.intent::<Intent>() {
            self.follow(intent, update);
        }
    }

    fn touch(&mut self, touch: Touch, update: &mut Update<'_>) {
        if let Some(game) = self.game(update.context())
            && game.may_move()
            && !matches!(game.snapshot.opening.stage(), Stage::Count | Stage::Choose { .. })
            && let Some(point) = self.aim.follow(touch, game.snapshot.contest.game().board(), update)
        {
            self.act(GameAct::Play(point.into()), update);
        }
    }

    fn key(&mut self, key: BoardKey, update: &mut Update<'_>) {
        if self.game(update).is_some_and(OnlineGame::is_in_play)
            && let Some(point) = self.aim.key(key)
        {
            self.act(GameAct::Play(point.into()), update);
        }
    }

    fn back(&mut self, update: &mut Update<'_>) {
        if self.which == WhichGame::Live {
            if update.online.holds_player() {
                return self.follow(Intent::AskToResign, update);
            }
            self.act(GameAct::LeaveResult, update);
        }
        update.go(Step::Pop);
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        if self.which != WhichGame::Live && self.game(update).is_some_and(|game| !game.is_in_play()) {
            self.act(GameAct::LeaveResult, update);
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        let game = self.game(update.context()).filter(|game| game.is_in_play());
        self.follow_draw_offer(game, update);
        let Some(game) = game else {
            // A question about a move means nothing once the game is over.
            self.aim.hide();
            return update.order(Order::WithdrawQuestion);
        };
        if is_seen && game.snapshot.is_slow() {
            update.order(Order::WakeIn(MINUTE_MS));
            if game.may_move() && game.opened_at != Some(game.steps()) {
                self.act(GameAct::Open, update);
            }
        }
    }
}

impl OnlineBoard {
    pub fn new(which: WhichGame) -> Self {
        Self { which, aim: Aim::default(), draw_offer: DrawOffer::None }
    }

    fn game<'a>(&self, context: &'a Context) -> Option<&'a OnlineGame> {
        context.online.game(self.which)
    }

    fn act(&self, act: GameAct, update: &mut Update<'_>) {
        update.order(Order::Online(Act::Game(self.which, act)));
    }

    fn follow_draw_offer(&mut self, game: Option<&OnlineGame>, update: &mut Update<'_>) {
        self.draw_offer = match (game, self.draw_offer) {
            (Some(game), _) if game.snapshot.draw_offer == Some(game.near) => DrawOffer::Standing,
            (Some(_), DrawOffer::Standing) => {
                update.announce(say!(update.language(), "draw-refused"));
                DrawOffer::Declined
            }
            (Some(game), DrawOffer::Declined) if !game.is_sending() => DrawOffer::Declined,
            _ => DrawOffer::None,
        };
    }

    fn follow(&mut self, intent: Intent, update: &mut Update<'_>) {
        let language = update.language();
        let Some(game) = self.game(update.context()) else { return };
        match intent {
            Intent::Place(point) => {
                self.aim.hide();
                self.act(GameAct::Play(point.into()), update);
            }
            Intent::Pass if game.may_play(Move::Pass) => {
                let pass = GameAct::Play(Move::Pass);
                match Question::before_pass(language, &game.snapshot.contest, pass) {
                    Some(question) => update.ask(question),
                    None => self.act(pass, update),
                }
            }
            Intent::AskToResign if game.is_in_play() => {
                let mut question = Question::resign(language, &game.as_seen(), game.near, GameAct::Resign);
                if game.would_end_void() {
                    question.detail = say!(language, "ask-resign-void");
                }
                update.ask(question);
            }
            Intent::AskToAcceptDraw => {
                let accept = ("draw-accept", Glyph::Draw, GameAct::Draw(DrawStep::Accept).into());
                let title = say!(language, "ask-accept-draw");
                update.ask(Question::new(title, say!(language, "ask-accept-draw-detail"), accept, "ask-not-now"));
            }
            Intent::GoToGame(id) => {
                update.go(Step::Pop);
                update.visit(OnlineRoute::slow(id));
            }
            _ => {}
        }
    }
}

/// A notification can lead to a game that the device has yet to hear of, and an old address to one that is over.
fn missing_game(context: &Context) -> Page {
    let language = context.language();
    let mut rows = Vec::new();
    if context.online.connection.is_ready() {
        let headline = say!(language, "slow-gone");
        rows.push(PageRow::Empty { glyph: Glyph::History, headline, detail: say!(language, "slow-gone-detail") });
        let title = say!(language, "past-games-title");
        rows.push(Card::new(title, String::new(), Glyph::History, OnlineRoute::PastGames(None)).into());
    }
    let sections = Vec::from_iter((!rows.is_empty()).then(|| PageSection::untitled(rows)));
    Page::new(say!(language, "mode-online"), sections, Vec::new())
}
