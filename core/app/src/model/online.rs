//! Joins online play to the rest of the app: its screens and its files.

use super::{Model, online_cues};
use crate::api::{Effect, EventRoute, File, OnlineRoute, Route, SlowRoute};
use crate::online::{Output, WhichGame};
use crate::state::{Destination, Step};

impl Model {
    /// Follows every event.
    pub(super) fn keep_online(&mut self) {
        let is_on_screen = self.stack.online_routes().next().is_some();
        self.context.online.connection.language = self.context.language();
        self.context.online.connection.device_kind = self.context.device_kind();
        self.context.online.keep_time(self.context.unix_ms);
        self.context.online.keep_directions();
        // Until every file has been read, it is not known what there is to send.
        if !self.is_waiting() {
            self.context.online.keep_connection(is_on_screen, self.context.unix_ms);
        }
        self.follow_online();
        let showing = self.online_route_on_top();
        self.context.online.keep_remark(showing);
        self.save_online_files();
    }

    /// The event goes before the membership, whose journal follows on from it.
    pub(super) fn save_online_files(&mut self) {
        let account = self.context.online.connection.account;
        let online = &mut self.context.online;
        if online.running.take_staleness() {
            match online.running.file() {
                Some(event) => self.storage.save(File::RunningEvent(account), event),
                None => self.storage.delete(File::RunningEvent(account)),
            }
        }
        if online.slow.take_staleness() {
            self.storage.save(File::SlowGames(account), online.slow.file());
        }
        if *online.membership() != self.saved_membership {
            self.saved_membership = online.membership().clone();
            self.storage.save(File::Online(account), &self.saved_membership);
        }
    }

    /// A request waits for the files that hold moves, so that a move which the server may have is never one that a
    /// restart forgets. If a save fails it goes all the same: a full disk must not lose the game on time.
    pub(super) fn send_requests(&mut self) {
        let account = self.context.online.connection.account;
        if !self.storage.is_writing(File::Online(account)) && !self.storage.is_writing(File::SlowGames(account)) {
            for request in self.context.online.take_unsent() {
                self.effects.push(Effect::Send(request));
            }
        }
    }

    /// Does and shows whatever online play has asked for.
    pub(super) fn follow_online(&mut self) {
        for output in self.context.online.take_outputs() {
            if let Output::Sync(news) = output {
                self.hear_of_sync(news);
                continue;
            }
            match &output {
                Output::ShowJoining => self.show_keeping(OnlineRoute::JoinAccount),
                Output::ShowDevices => self.show_keeping(OnlineRoute::Devices),
                Output::Effect(effect) => self.effects.push(effect.clone()),
                Output::WakeIn(milliseconds) => self.effects.wake_in(*milliseconds),
                Output::ShowEvent(Some(event)) if self.is_showing_event(*event) => {}
                Output::ShowEvent(event) => self.show_online(way_to_event(*event)),
                Output::ShowLobby => self.show_online([OnlineRoute::Lobby]),
                Output::ShowWaiting => self.show_online([OnlineRoute::Lobby, OnlineRoute::Waiting]),
                Output::ShowFriends => self.show_online([OnlineRoute::Lobby, OnlineRoute::Friends(0)]),
                Output::ShowSlowGames => self.show_online([OnlineRoute::SlowGames]),
                Output::ShowSlowGame(id) => self.show_slow_game(*id),
                Output::ShowInvitation(ticket) => self.show_invitation(*ticket),
                // Any other screen had the field only until there was a server, and now shows what it is for.
                Output::ServerChosen if self.online_route_on_top() == Some(OnlineRoute::Server) => {
                    self.show_online([OnlineRoute::Lobby]);
                }
                Output::ShowBoard if self.stack.online_routes().any(|place| place == OnlineRoute::Board) => {}
                Output::ShowBoard | Output::Begun => {
                    let event = self.context.online.live_game().and_then(|game| game.snapshot.event);
                    let way = event.map_or_else(|| vec![OnlineRoute::Lobby], |event| way_to_event(Some(event.id)));
                    self.show_online(way.into_iter().chain([OnlineRoute::Board]));
                }
                Output::Changed(before) if before.is_in_play() => {
                    self.file_finished_game(WhichGame::of(&before.snapshot));
                }
                _ => {}
            }
            let showing = self.online_route_on_top();
            self.own_turn(|update| online_cues::tell(output, showing.as_ref(), update));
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
        self.close_down_to(0);
        for route in routes {
            self.go(Step::Push(Destination::at(route)));
        }
    }

    fn show_keeping(&mut self, route: OnlineRoute) {
        if self.online_route_on_top().as_ref() != Some(&route) {
            for step in Route::from(route).trail() {
                self.go(Step::Push(Destination::Route(step)));
            }
        }
    }

    /// It takes the place of the result that it is a rematch of. A live game stays underneath.
    fn show_slow_game(&mut self, id: i64) {
        if matches!(self.online_route_on_top(), Some(OnlineRoute::Slow(_, SlowRoute::Board))) {
            self.go(Step::Pop);
        } else if !self.context.online.is_playing() {
            self.close_down_to(0);
        }
        self.go(Step::Push(Destination::at(OnlineRoute::slow(id))));
    }

    /// A player who has gone elsewhere meanwhile is left there.
    fn show_invitation(&mut self, ticket: u64) {
        let page = Destination::at(OnlineRoute::Invitation(ticket));
        match self.online_route_on_top() {
            Some(OnlineRoute::Terms(_)) => self.go(Step::Swap(page)),
            Some(OnlineRoute::Friends(_) | OnlineRoute::Profile(_)) => self.go(Step::Push(page)),
            _ => {}
        }
    }

    fn file_finished_game(&mut self, which: WhichGame) {
        let Some(game) = self.context.online.game(which).filter(|game| !game.is_in_play()) else { return };
        self.context.latest_id.number = self.context.latest_id.number.max(game.file.number);
        let (file, mut saved) = (File::Game(game.file), game.as_seen());
        // Another of the player's devices may have filed it, and had it deleted, before this one heard the result.
        if saved.game().outcome().is_some() && !self.context.learning.deletions.contains_key(&file.shared()) {
            self.own_turn(|update| update.save_revised(file, &mut saved));
        }
    }
}

/// Or only to the list of events.
fn way_to_event(event: Option<i64>) -> Vec<OnlineRoute> {
    [OnlineRoute::Events].into_iter().chain(event.map(OnlineRoute::event)).collect()
}
