//! Following somebody else's game.

use axum::extract::ws::Message;
use gomoku_protocol::{Refusal, Reply};

use super::Session;
use super::wire::End;
use crate::db;
use crate::ids::{GameId, PlayerId};
use crate::services::watching::{self, Admission};
use crate::topics::Topic;
use crate::watched::GameNews;
use crate::writer::{Verdict, verdict};

pub(super) struct Watch {
    admission: Admission,
    /// The version of the game that the client was last sent.
    shown: Option<i64>,
}

impl Session {
    /// Watches a game in place of any other, or with `None` the best one.
    pub(super) async fn watch(&mut self, game: Option<GameId>) -> Result<Result<Reply, Refusal>, End> {
        self.unwatch();
        let admission = match self.ask_admission(game).await? {
            Ok(admission) => admission,
            Err(reason) => return Ok(Err(reason)),
        };
        // Listening starts before the game is read, so nothing falls between the two.
        self.node.hub.subscribe(self.caller.place.connection, Topic::Game(admission.game));
        self.watch = Some(Watch { admission, shown: None });
        self.read_watched().await?;
        Ok(Ok(Reply::Done))
    }

    pub(super) fn unwatch(&mut self) {
        if let Some(watch) = self.watch.take() {
            self.node.hub.unsubscribe(self.caller.place.connection, Topic::Game(watch.admission.game));
        }
    }

    async fn ask_admission(&mut self, game: Option<GameId>) -> Verdict<Admission> {
        let watcher = self.caller.player;
        verdict(self.node.db.browse(|tx| Box::pin(watching::admit(tx, watcher, game))).await)
    }

    /// Catches up with the game, and stops watching if the friendship that allowed it has ended.
    pub(super) async fn review_watch(&mut self) -> Result<(), End> {
        let Some(game) = self.watch.as_ref().map(|watch| watch.admission.game) else { return Ok(()) };
        self.read_watched().await?;
        match (self.ask_admission(Some(game)).await?, &mut self.watch) {
            (Ok(admission), Some(watch)) => watch.admission = admission,
            _ => self.unwatch(),
        }
        Ok(())
    }

    async fn read_watched(&mut self) -> Result<(), End> {
        let Some(game) = self.watch.as_ref().map(|watch| watch.admission.game) else { return Ok(()) };
        let read =
            self.node.db.browse(|tx| Box::pin(async move { Ok(db::games::read(tx, game).await?.snapshot(tx.now)) }));
        self.show_watched(&GameNews::new(verdict(read.await)??)).await
    }

    pub(super) async fn show_watched(&mut self, news: &GameNews) -> Result<(), End> {
        let game = news.game();
        let is_new = |watch: &&mut Watch| watch.admission.game.0 == game.id && watch.shown < Some(game.version);
        let Some(watch) = self.watch.as_mut().filter(is_new) else { return Ok(()) };
        watch.shown = Some(game.version);
        let is_known = [&game.black, &game.white].map(|seat| watch.admission.known.contains(&PlayerId(seat.id)));
        self.wire.feed(Message::Text(news.message(is_known))).await
    }
}
