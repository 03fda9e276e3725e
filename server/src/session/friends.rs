//! Showing a player to their friends as online, and telling them when their own list of friends has changed.

use std::collections::HashSet;

use gomoku_protocol::{Refusal, Reply};

use super::wire::End;
use super::{Presence, Session};
use crate::db;
use crate::ids::PlayerId;
use crate::services::friends;
use crate::topics::Topic;
use crate::writer::verdict;

#[derive(Default)]
pub(super) struct Company {
    has_friends: bool,
    /// This connection has a row in `presences`.
    is_shown: bool,
    /// The friends whose comings and goings this connection listens to.
    followed: HashSet<PlayerId>,
    /// The client has been sent the list, and has not been told of a change since.
    has_fresh_list: bool,
}

impl Session {
    /// Finds out whether anybody needs to know that this player is here, and if so shows them.
    pub(super) async fn look_for_friends(&mut self) -> Result<(), End> {
        if !self.company.has_friends {
            let player = self.caller.player;
            let has_any = self.node.db.read(|tx| Box::pin(db::friendships::has_any(tx, player)));
            self.company.has_friends = verdict(has_any.await)??;
        }
        self.show_if_there().await
    }

    /// A player with no friends costs no write by coming and going.
    pub(super) async fn show_if_there(&mut self) -> Result<(), End> {
        let is_wanted = self.company.has_friends || self.caller.is_bot;
        self.set_shown(is_wanted && self.presence != Presence::Away).await
    }

    pub(super) async fn set_shown(&mut self, is_shown: bool) -> Result<(), End> {
        if is_shown == self.company.is_shown {
            return Ok(());
        }
        // A write that seems to have failed may have been made, and would then have to be undone.
        self.company.is_shown = true;
        let caller = self.caller.clone();
        let written = self
            .node
            .writer
            .submit(None, move |tx| Box::pin(async move { friends::set_present(tx, &caller, is_shown).await }));
        written.await??;
        self.company.is_shown = is_shown;
        Ok(())
    }

    /// The client is told once, however much changes before it asks again.
    pub(super) async fn tell_friends_changed(&mut self) -> Result<(), End> {
        if std::mem::take(&mut self.company.has_fresh_list) {
            self.wire.reply(&Reply::FriendsChanged).await?;
        }
        Ok(())
    }

    /// No news may come between reading the list and sending it, or the client would take the list for the newer.
    pub(super) async fn send_friends(&mut self, request_id: Option<u64>) -> Result<(), End> {
        self.company.has_fresh_list = false;
        self.pass_on_all().await?;
        let answer = self.read_and_follow_friends().await?;
        self.company.has_fresh_list = true;
        self.wire.answer(&answer.unwrap_or_else(Reply::from), request_id).await
    }

    /// Reads again after starting to listen to anybody new, so that nothing falls between the two.
    async fn read_and_follow_friends(&mut self) -> Result<Result<Reply, Refusal>, End> {
        let connection = self.caller.place.connection;
        loop {
            let caller = self.caller.clone();
            let read = self.node.db.browse(|tx| Box::pin(async move { friends::list(tx, &caller).await }));
            let list = match verdict(read.await)? {
                Ok(list) => list,
                Err(reason) => return Ok(Err(reason)),
            };
            let listed: HashSet<_> = list.friends.iter().map(|friend| PlayerId(friend.id)).collect();
            let followed = &mut self.company.followed;
            for &former in followed.difference(&listed) {
                self.node.hub.unsubscribe(connection, Topic::Friend(former));
            }
            for &new in listed.difference(followed) {
                self.node.hub.subscribe(connection, Topic::Friend(new));
            }
            let was_following_all = listed.is_subset(followed);
            *followed = listed;
            if was_following_all {
                return Ok(Ok(Reply::Friends(list)));
            }
        }
    }
}
