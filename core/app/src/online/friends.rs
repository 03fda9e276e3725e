//! The player's friends, and the profiles that they can look at.

use gomoku_protocol::{Friend, FriendCode, Friends, Introduction, PlayerProfile, Request};
use serde::{Deserialize, Serialize};

use super::{Online, Remark, RemarkText};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum FriendAct {
    /// Says yes to the player with this id, who has asked.
    Accept(i64),
    /// Removes a friend, declines a request, or takes one back.
    Remove(i64),
    /// Asks for the code that makes others the player's friends.
    ShowCode,
    /// Asks for a friend's profile, or else the player's own.
    ShowProfile(Option<i64>),
}

/// Where the player stands with somebody.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Acquaintance {
    Stranger,
    /// The player has asked them.
    Asked,
    /// They have asked the player.
    Asking,
    Friend,
}

#[derive(Debug, Default)]
pub(crate) struct Circle {
    /// Once the server has sent it.
    pub list: Option<Friends>,
    /// The server has yet to be asked for the list on this connection, or has said that it has changed.
    pub(super) is_stale: bool,
    pub code: Option<FriendCode>,
    /// The one that came last.
    pub profile: Option<PlayerProfile>,
}

impl Circle {
    pub fn friends(&self) -> &[Friend] {
        self.list.as_ref().map_or(&[], |list| &list.friends)
    }

    pub fn friend(&self, id: i64) -> Option<&Friend> {
        self.friends().iter().find(|friend| friend.id == id)
    }

    pub fn acquaintance(&self, id: i64) -> Acquaintance {
        match &self.list {
            _ if self.friend(id).is_some() => Acquaintance::Friend,
            Some(list) if list.asking.iter().any(|person| person.id == id) => Acquaintance::Asking,
            Some(list) if list.asked.iter().any(|person| person.id == id) => Acquaintance::Asked,
            _ => Acquaintance::Stranger,
        }
    }
}

impl Online {
    pub(super) fn act_on_friends(&mut self, act: FriendAct, now: u64) {
        match act {
            FriendAct::Accept(player) => self.ask_now(Request::AddFriend { by: Introduction::Player(player) }),
            FriendAct::Remove(player) => self.ask_now(Request::RemoveFriend { player }),
            FriendAct::ShowCode => {
                self.listen_for_a_week(now);
                self.outbox.push_once(Request::FriendCode);
            }
            FriendAct::ShowProfile(player) => self.outbox.push(Request::Profile { player }),
        }
    }

    /// Asks for the list if it is stale. However often that changes, only one request is on its way at a time.
    pub(super) fn refresh_friends(&mut self) {
        if self.circle.is_stale && self.connection.is_ready() && !self.outbox.contains(&Request::Friends) {
            self.circle.is_stale = false;
            self.outbox.push(Request::Friends);
        }
    }

    pub(super) fn take_friends(&mut self, list: Friends) {
        self.saved.has_friends = !list.friends.is_empty() || !list.asked.is_empty();
        self.circle.list = Some(list);
        let is_asking = |remark: &&Remark| matches!(remark.text, RemarkText::Done("friend-request-sent"));
        if let Some(game) = self.remark.as_ref().filter(is_asking).and_then(|remark| remark.game)
            && let Some(opponent) = self.game_by_id(game).map(|game| game.opponent().id)
            && self.circle.friend(opponent).is_some()
        {
            self.asked_opponent(game);
        }
    }
}
