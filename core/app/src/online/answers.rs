//! What the server's answer to each request means.

use gomoku_protocol::{Introduction, Refusal, Reply, Request};

use super::{Acquaintance, Form, Online, Output, RemarkText, SyncNews};

impl Online {
    pub(super) fn take_answer(&mut self, request: &Request, answer: Reply) {
        self.events.is_behind &= !matches!(request, Request::Event { .. });
        match (answer, request) {
            (answer, Request::StartSync | Request::Fetch { .. } | Request::Store { .. }) => {
                self.outputs.push(Output::Sync(SyncNews::Answered(request.clone().into(), answer.into())));
            }
            (Reply::Refused { reason, message }, _) => self.refused(request, reason, message),
            (Reply::Leaderboard(leaderboard), _) => self.leaderboard = Some(leaderboard),
            (Reply::PastGames(page), &Request::PastGames { before }) => self.past_games = Some((before, page)),
            (Reply::Event(view), _) => self.take_view(*view),
            (Reply::OrganiserCode { code }, &Request::OrganiserCode { event }) => {
                self.events.code = Some((event, code));
            }
            (Reply::Entered { event }, _) => {
                self.outputs.extend((!self.is_playing()).then_some(Output::ShowEvent(Some(event))));
            }
            (Reply::RecoveryCode { code }, _) => self.recovery_code = Some(code),
            (Reply::DeviceCode(offer), _) => self.devices.offer = Some(offer),
            (Reply::Devices { devices }, _) => self.devices.list = Some(devices),
            (Reply::Lobby(lobby), _) => {
                self.crowd = lobby.online;
                self.lobby = Some(lobby);
            }
            (Reply::Friends(list), _) => self.take_friends(list),
            (Reply::FriendCode { code }, _) => self.circle.code = Some(code),
            (Reply::Profile(profile), _) => self.circle.profile = Some(profile),
            (Reply::Befriended(friend), _) => {
                self.circle.is_stale = true;
                self.remark(self.code_form, RemarkText::Befriended(friend.name));
            }
            _ => self.done(request),
        }
    }

    /// The field that a request was typed in.
    const fn form_of(&self, request: &Request) -> Option<Form> {
        match request {
            Request::Join { .. } | Request::Organise { .. } | Request::AddFriend { by: Introduction::Code(_) } => {
                self.code_form
            }
            Request::Rename { .. } => Some(Form::Name),
            Request::Recover { .. } | Request::AddDevice { .. } | Request::LinkDevice { .. } => self.devices.form,
            _ => None,
        }
    }

    fn done(&mut self, request: &Request) {
        let form = self.form_of(request);
        match *request {
            Request::Direct { event, ref direction, .. } => {
                self.saved.supersede_failures(request);
                self.directed(event, direction);
            }
            Request::Join { code, .. } => self.joined(code),
            Request::Host { ticket: Some(ticket), .. } => self.outputs.push(Output::ShowInvitation(ticket)),
            Request::Rematch { game, wanted: true } if self.slow.get(game).is_some() => {
                self.show_slow_game_just_begun();
            }
            Request::Say { game, phrase } => self.remark_on_game(game, RemarkText::Said(phrase)),
            Request::AddFriend { by } => {
                self.circle.is_stale = true;
                if let Introduction::Game(game) = by {
                    self.asked_opponent(game);
                }
            }
            Request::RemoveFriend { .. } => {
                self.circle.is_stale = true;
                self.circle.code = None;
            }
            Request::Block { game, blocked } => self.note_block(game, blocked),
            Request::DeleteAccount => self.deleted(),
            Request::Recover { .. } | Request::AddDevice { .. } | Request::LinkDevice { .. } => self.joined_account(),
            Request::RemoveDevice { .. } => self.remark(form, RemarkText::Done("device-removed")),
            Request::StopSync => self.outputs.push(Output::Sync(SyncNews::Ended)),
            Request::Rename { .. } => self.remark(form, RemarkText::Done("account-renamed")),
            Request::Report { .. } => self.remark(form, RemarkText::Done("report-sent")),
            _ => {}
        }
    }

    /// The player has asked their opponent in this game to be their friend.
    pub(super) fn asked_opponent(&mut self, game: i64) {
        let Some(opponent) = self.game_by_id(game).map(|game| game.opponent().clone()) else { return };
        let text = match self.circle.acquaintance(opponent.id) {
            Acquaintance::Asking | Acquaintance::Friend => RemarkText::Befriended(opponent.name),
            Acquaintance::Stranger | Acquaintance::Asked => RemarkText::Done("friend-request-sent"),
        };
        self.remark_on_game(game, text);
    }

    fn refused(&mut self, request: &Request, reason: Refusal, message: String) {
        let form = self.form_of(request);
        let text = RemarkText::Refused(reason, message);
        match *request {
            // The player did not ask for these.
            Request::Rematch { wanted: false, .. }
            | Request::Away
            | Request::Lobby
            | Request::Friends
            | Request::Devices { .. }
            | Request::Unwatch => {}
            Request::AddDevice { code } if reason == Refusal::TooManyDevices => {
                self.outputs.push(Output::AskToRecover(code));
            }
            Request::GetGame { game } if reason == Refusal::NotYourGame => self.lose_game(game),
            Request::Watch { .. } => self.watch_refused(),
            Request::Event { event, .. } if reason == Refusal::UnknownEvent => self.lose_event(event),
            Request::Direct { .. } | Request::CreateEvent { .. } => self.direction_refused(request, reason),
            Request::Seek { .. } | Request::Host { ticket: None, .. } => {
                self.waiting = None;
                self.remark(form, text);
            }
            // A challenge can be accepted on any screen.
            Request::Join { .. } if form.is_none() => {
                self.remark(form, text);
                self.outputs.extend((!self.is_playing()).then_some(Output::ShowLobby));
            }
            Request::Move { game, ply, .. } => {
                if let Some(game) = self.game_by_id(game).filter(|game| game.ply() == ply) {
                    game.pending = None;
                }
                self.remark_on_game(game, text);
            }
            Request::Decide { game, made, .. } => {
                if let Some(game) = self.game_by_id(game).filter(|game| game.made() == made) {
                    game.deciding = None;
                }
                self.remark_on_game(game, text);
            }
            Request::Resign { game } | Request::Draw { game, .. } | Request::Rematch { game, .. } => {
                self.remark_on_game(game, text);
            }
            _ => self.remark(form, text),
        }
    }
}
