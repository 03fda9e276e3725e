//! Joins online play to the rest of the app: its screens, sounds, words and file.

use gomoku_rules::{Decision, Move};

use super::Model;
use crate::api::frame::{Cue, Glyph, Occasion};
use crate::api::{Effect, EventRoute, File, OnlineRoute, Route};
use crate::board::OpeningGuide;
use crate::online::{Act, Output};
use crate::saved::OnlineGame;
use crate::state::{Destination, Question, Step, Update};
use crate::text::{self, narration, say};

impl Model {
    /// Follows every event.
    pub(super) fn keep_online(&mut self) {
        let is_on_screen = self.stack.online_routes().next().is_some();
        self.context.online.connection.language = self.context.language();
        self.context.online.keep_time(self.context.unix_ms);
        self.context.online.keep_directions();
        self.context.online.keep_connection(is_on_screen);
        self.follow_online();
        let showing = self.online_route_on_top();
        self.context.online.keep_remark(showing);
        if *self.context.online.membership() != self.saved_membership {
            self.saved_membership = self.context.online.membership().clone();
            self.storage.save(File::Online, &self.saved_membership);
        }
    }

    /// A request waits for the online file's save, so that a move which the server may have is never one that a restart
    /// forgets. If the save fails it goes all the same: a full disk must not lose the game on time.
    pub(super) fn send_requests(&mut self) {
        if !self.storage.is_writing(File::Online) {
            for request in self.context.online.take_unsent() {
                self.effects.push(Effect::Send(request));
            }
        }
    }

    /// Does and shows whatever online play has asked for.
    pub(super) fn follow_online(&mut self) {
        for output in self.context.online.take_outputs() {
            match &output {
                Output::Effect(effect) => self.effects.push(effect.clone()),
                Output::WakeIn(milliseconds) => self.effects.wake_in(*milliseconds),
                Output::ShowEvent(Some(event)) if self.is_showing_event(*event) => {}
                Output::ShowEvent(event) => self.show_online(way_to_event(*event)),
                Output::ShowLobby => self.show_online([OnlineRoute::Lobby]),
                Output::ShowWaiting => self.show_online([OnlineRoute::Lobby, OnlineRoute::Waiting]),
                // Any other screen had the field only until there was a server, and now shows what it is for.
                Output::ServerChosen if self.online_route_on_top() == Some(OnlineRoute::Server) => {
                    self.show_online([OnlineRoute::Lobby]);
                }
                Output::ShowBoard if self.stack.online_routes().any(|place| place == OnlineRoute::Board) => {}
                Output::ShowBoard | Output::Begun => {
                    let event = self.context.online.game().and_then(|game| game.snapshot.event);
                    let way = event.map_or_else(|| vec![OnlineRoute::Lobby], |event| way_to_event(Some(event.id)));
                    self.show_online(way.into_iter().chain([OnlineRoute::Board]));
                }
                Output::Changed(before) if before.is_live() => self.file_finished_game(),
                _ => {}
            }
            self.own_turn(|update| tell(output, update));
        }
    }

    fn online_route_on_top(&self) -> Option<OnlineRoute> {
        match self.stack.get(self.stack.top())?.route() {
            Route::Online(route) => Some(route),
            _ => None,
        }
    }

    fn is_showing_event(&self, id: i64) -> bool {
        matches!(self.online_route_on_top(), Some(OnlineRoute::Event(shown, EventRoute::Overview(_))) if shown == id)
    }

    /// Closes whatever is open, and opens these.
    fn show_online(&mut self, routes: impl IntoIterator<Item = OnlineRoute>) {
        let file = self.context.online.game().map(|game| game.file).unwrap_or_default();
        self.context.latest_id.number = self.context.latest_id.number.max(file.number);
        self.close_down_to(0);
        for route in routes {
            self.go(Step::Push(Destination::at(route)));
        }
    }

    fn file_finished_game(&mut self) {
        let Some(game) = self.context.online.game().filter(|game| !game.is_live()) else { return };
        let saved = game.as_seen();
        if saved.game().outcome().is_some() {
            self.storage.save(File::Game(game.file), &saved);
        }
    }
}

/// Or only to the list of events.
fn way_to_event(event: Option<i64>) -> Vec<OnlineRoute> {
    [OnlineRoute::Events].into_iter().chain(event.map(OnlineRoute::event)).collect()
}

/// The sounds, announcements and questions that go with an output.
fn tell(output: Output, update: &mut Update<'_>) {
    let language = update.language();
    let online = &update.context().online;
    match (output, online.game()) {
        (Output::WakeAsSecondsChange { left_ms }, _) => update.count_down(left_ms),
        (Output::Hurry { left_ms }, _) => update.hurry(left_ms),
        (Output::ReplaceKey, _) => update.cue(Cue::ReplaceKey),
        (Output::ConnectionLost, _) => update.announce(say!(language, "link-lost")),
        (Output::Called, _) => {
            update.announce(say!(language, "event-called"));
            update.signal(Occasion::Alert);
        }
        (Output::Remarked, _) => {
            if let Some(remark) = text::online::remark(language, online) {
                update.announce(remark);
            }
        }
        (Output::ChangeFailed, _) => {
            if let Some(failed) = online.failed_changes().last() {
                let parts = [text::online::failure_headline, text::online::failed_change, text::online::failure_cause];
                update.announce(narration::spoken(parts.map(|part| Some(part(language, failed)))));
            }
        }
        (Output::AskToFollow(link), _) => {
            let title = say!(language, "ask-server", server = link.server.short());
            let accept = ("server-connect", Glyph::Online, Act::Follow(link).into());
            update.ask(Question::new(title, say!(language, "ask-server-detail"), accept, "ask-not-now"));
        }
        (Output::AskToRecover(code), _) => {
            let [title, detail] = ["ask-recover", "ask-recover-detail"].map(|id| say!(language, id));
            let accept = ("ask-recover-yes", Glyph::Key, Act::Recover(code).into());
            update.ask(Question::new(title, detail, accept, "ask-not-now"));
        }
        (Output::FriendCame, _) => {
            update.announce(say!(language, "invite-friend-here"));
            update.signal(Occasion::Alert);
        }
        (Output::Begun, Some(game)) => {
            let name = text::online::player_name(language, &game.snapshot.player(game.near.opponent()).name);
            update.announce(say!(
                language,
                "online-begun",
                name = name,
                colour = narration::colour(language, game.near)
            ));
            update.signal(Occasion::Alert);
        }
        (Output::Played(next), Some(game)) => {
            let seen = game.as_seen();
            update.moved(true, next != Move::Pass);
            update.announce_move(narration::last_move(language, seen.game()), seen.game());
        }
        (Output::Decided(decision), _) => update.moved(true, matches!(decision, Decision::Point(_))),
        (Output::Changed(before), Some(game)) => tell_of_change(&before, game, update),
        _ => {}
    }
}

fn tell_of_change(before: &OnlineGame, game: &OnlineGame, update: &mut Update<'_>) {
    let language = update.language();
    let seen = game.as_seen();
    let has_moved = seen.game().moves().len() > before.as_seen().game().moves().len();
    let last_move = narration::last_move(language, seen.game()).filter(|_| has_moved);
    update.moved(false, has_moved);
    if before.is_live() && !game.is_live() {
        return update.game_over(last_move, text::online::result(language, &update.online, game), game.is_won());
    }
    if game.made() > before.made() {
        let guide = OpeningGuide(&seen);
        let next = guide.instruction(language).filter(|_| game.may_move());
        update.announce(narration::spoken([guide.last_decision(language).or(last_move), next]));
    } else if has_moved {
        update.announce_move(last_move, seen.game());
    }
    if game.snapshot.given_back_ms > before.snapshot.given_back_ms {
        update.announce(text::online::time_given_back(language, game).unwrap_or_default());
    }
    if game.is_opponent_asking() && !before.is_opponent_asking() {
        update.signal(Occasion::Alert);
        update.announce(text::online::offer(language, game).unwrap_or_default());
    }
}
