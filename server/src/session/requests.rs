//! Answering a request: from memory, by reading the database, or through the writer.

use std::sync::Arc;

use gomoku_protocol::{Direction, Introduction, LONGEST_REQUEST, Lobby, Numbered, Refusal, Reply, Request, SyncedFile};

use super::wire::End;
use super::{Presence, Session, pairing};
use crate::clock::unix_ms;
use crate::ids::{EventId, GameId, PlayerId};
use crate::node::Node;
use crate::services::login::Caller;
use crate::services::{archive, devices, games, profiles, requests, sync};
use crate::writer::{Verdict, verdict};

/// The slow requests that one connection can have under way at once. Any more are answered in turn.
const MOST_SIDE_REQUESTS: usize = 4;

impl Session {
    pub(super) async fn respond(&mut self, text: &str) -> Result<(), End> {
        let parsed = serde_json::from_str(text);
        if text.len() > LONGEST_REQUEST && !matches!(parsed, Ok(Numbered { message: Request::Store { .. }, .. })) {
            return Err(Refusal::TooLong.into());
        }
        let Numbered { message: request, request_id } = match parsed {
            Ok(numbered) => numbered,
            Err(cause) => {
                let fields: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
                // The parser's complaint could quote a secret, but goes only to whoever sent it.
                let refusal = Reply::Refused { reason: Refusal::BadRequest, message: cause.to_string() };
                return self.wire.answer(&refusal, fields["request_id"].as_u64()).await;
            }
        };
        // An answer to either of these would let the player think that no news is good news.
        if matches!(request, Request::Ping | Request::Lobby) && !self.node.health.is_healthy() {
            return Err(End::Restart);
        }
        if request == Request::Ping {
            return self.wire.answer(&Reply::Pong { online: self.node.online() }, request_id).await;
        }
        self.node.metrics.requests.inc();
        if request == Request::Friends {
            return Box::pin(self.send_friends(request_id)).await;
        }
        if let Request::Event { event, follow: true, .. } = request {
            self.follow_event(EventId(event));
        }
        self.follows_files |= request.carries_files();
        if let Some(id) = request_id.filter(|_| is_look_up(&request) && self.side_requests.len() < MOST_SIDE_REQUESTS) {
            let answer = look_up(self.node.clone(), self.caller.clone(), request);
            self.side_requests.spawn(async move { (id, answer.await) });
            return Ok(());
        }
        let is_move = matches!(request, Request::Move { .. });
        let is_farewell = matches!(
            request,
            Request::Recover { .. } | Request::AddDevice { .. } | Request::LinkDevice { .. } | Request::DeleteAccount
        );
        let answer = self.answer(request).await?;
        if answer.is_ok() && is_farewell {
            // The device leads to another account now, or to none.
            self.wire.answer(&Reply::Done, request_id).await?;
            return Err(End::Restart);
        }
        if answer.is_ok() && is_move {
            self.node.metrics.moves.inc();
        }
        self.send_answer(answer, request_id).await
    }

    /// News that a request has caused goes before its answer.
    pub(super) async fn send_answer(&mut self, answer: Result<Reply, Refusal>, id: Option<u64>) -> Result<(), End> {
        self.pass_on_all().await?;
        self.wire.answer(&answer.unwrap_or_else(Reply::from), id).await
    }

    async fn answer(&mut self, request: Request) -> Result<Result<Reply, Refusal>, End> {
        let player = self.caller.player;
        match request {
            _ if is_look_up(&request) => Ok(Box::pin(look_up(self.node.clone(), self.caller.clone(), request)).await?),
            Request::Direct { event, ticket, direction: Direction::Pair(round), seen } => {
                Ok(Box::pin(pairing::pair(&self.node, &self.caller, EventId(event), ticket, round, seen)).await?)
            }
            Request::GetGame { game } => {
                let read = self.node.db.browse(|tx| Box::pin(games::own_snapshot(tx, player, GameId(game))));
                match verdict(read.await)? {
                    Ok(game) => self.wire.reply(&Reply::Game(game.into())).await.map(|()| Ok(Reply::Done)),
                    Err(reason) => Ok(Err(reason)),
                }
            }
            Request::Watch { game } => Box::pin(self.watch(game.map(GameId))).await,
            Request::Unwatch => {
                self.unwatch();
                Ok(Ok(Reply::Done))
            }
            Request::Seek { .. } => {
                let answer = self.write(request).await?;
                self.node.somebody_seeks.notify_one();
                Ok(answer)
            }
            Request::NewDeviceCode => {
                let (caller, server) = (self.caller.clone(), self.node.address.clone());
                let offer = self
                    .node
                    .writer
                    .submit(None, |tx| Box::pin(async move { devices::new_code(tx, &caller, server).await }));
                Ok(offer.await?.map(Reply::DeviceCode))
            }
            Request::Store { ref files, .. } => {
                match self.node.limits.upload(self.origin, files.iter().map(SyncedFile::size).sum()) {
                    Ok(()) => Ok(self.write(request).await?),
                    Err(reason) => Ok(Err(reason)),
                }
            }
            Request::Away => {
                self.node.contacts().go_away(player, self.caller.place.connection);
                self.set_presence(Presence::Away).await?;
                self.show_if_there().await?;
                Ok(Ok(Reply::Done))
            }
            Request::Join { .. }
            | Request::Recover { .. }
            | Request::AddDevice { .. }
            | Request::LinkDevice { .. }
            | Request::Organise { .. }
            | Request::AddFriend { by: Introduction::Code(_) } => {
                if let Err(reason) = self.node.limits.guess(self.origin, player) {
                    return Ok(Err(reason));
                }
                let answer = self.write(request).await?;
                if matches!(answer, Err(Refusal::UnknownCode)) {
                    self.node.limits.miss(player);
                }
                Ok(answer)
            }
            _ => Ok(self.write(request).await?),
        }
    }

    async fn write(&mut self, request: Request) -> Verdict<Reply> {
        self.may_be_waiting |= matches!(request, Request::Seek { .. } | Request::Host { .. } | Request::Join { .. });
        let game = requests::game_of(&request);
        let caller = self.caller.clone();
        let node = self.node.clone();
        let answer = self.node.writer.submit(game, move |tx| {
            Box::pin(async move {
                if let Some(game) = game
                    && let Some(resumed) = node.health.served_since()
                {
                    games::expire_own(tx, caller.player, game, resumed).await?;
                }
                requests::perform(tx, &caller, request, node.terms).await
            })
        });
        answer.await
    }
}

/// Whether a request only reads and may be slow, so that with an id it holds up no other.
const fn is_look_up(request: &Request) -> bool {
    matches!(
        request,
        Request::Leaderboard { .. }
            | Request::PastGames { .. }
            | Request::Profile { .. }
            | Request::Lobby
            | Request::Event { .. }
            | Request::Fetch { .. }
    )
}

async fn look_up(node: Arc<Node>, caller: Caller, request: Request) -> Verdict<Reply> {
    let player = caller.player;
    verdict(match request {
        Request::Leaderboard { rule, order } => {
            node.leaderboards.read(&node.db, rule, order, Some(player)).await.map(Reply::Leaderboard)
        }
        Request::Lobby => node
            .crowd
            .read(&node.db)
            .await
            .map(|about| Reply::Lobby(Lobby { online: node.online(), bots: node.bot_program.is_some(), ..about })),
        Request::Profile { player: asked } => {
            let asked = asked.map_or(player, PlayerId);
            node.db.browse(|tx| Box::pin(profiles::read(tx, player, asked))).await.map(Reply::Profile)
        }
        Request::PastGames { before } => {
            archive::past_games(&node.db, player, before.map(GameId), &node.key).await.map(Reply::PastGames)
        }
        Request::Event { event, known, pages, .. } => {
            node.events.for_member(&node.db, player, EventId(event)).await.map(|(published, role)| {
                if known == Some(published.version) {
                    Reply::Done
                } else {
                    Reply::Event(published.view(player, role, pages, unix_ms()).into())
                }
            })
        }
        Request::Fetch { after } => {
            let terms = node.terms;
            node.db
                .browse(|tx| Box::pin(async move { sync::fetch(tx, &caller, after, terms).await }))
                .await
                .map(Reply::Synced)
        }
        _ => Err(Refusal::BadRequest.into()),
    })
}
