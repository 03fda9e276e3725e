//! Friend codes, and who is shown as online.

use gomoku_protocol::{FriendCode, Refusal, Reply};
use serde_json::json;

use super::World;
use crate::clock::DAY_MS;
use crate::db;
use crate::services::friends;
use crate::services::login::Caller;
use crate::services::upkeep::{self, Pulse};

impl World {
    async fn friend_code(&mut self, owner: &Caller) -> FriendCode {
        match self.ask(owner, json!({"type": "friend_code"})).await {
            Ok(Reply::FriendCode { code }) => code,
            other => panic!("{other:?}"),
        }
    }

    async fn befriend(&mut self, player: &Caller, code: FriendCode) -> Result<(), Refusal> {
        self.ask(player, json!({"type": "add_friend", "code": code})).await.map(drop)
    }
}

#[tokio::test]
async fn a_code_lasts_a_week_from_when_it_is_shown_and_showing_it_daily_does_not_keep_it_alive() {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    let mut codes = Vec::new();
    for _ in 0..8 {
        codes.push(world.friend_code(&ann).await);
        world.serve_for(DAY_MS).await;
    }
    assert_eq!(world.befriend(&bob, codes[0]).await, Err(Refusal::UnknownCode));
    assert_eq!(world.befriend(&bob, codes[1]).await, Ok(()));
}

#[tokio::test]
async fn a_node_that_has_lost_its_database_shows_nobody_as_still_connected() {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    let code = world.friend_code(&ann).await;
    world.befriend(&bob, code).await.unwrap();
    let mut tx = world.begin().await;
    db::presences::add(&mut tx, ann.player, ann.place).await.unwrap();
    for has_dropped_everybody in [false, true] {
        let pulse = Pulse { node: ann.place.node, needs_write_probe: true, has_dropped_everybody, ..Pulse::default() };
        upkeep::beat(&mut tx, pulse, &world.census, world.terms).await.unwrap();
        let listed = friends::list(&mut tx, &bob).await.unwrap();
        assert_eq!(listed.friends[0].online, !has_dropped_everybody);
    }
}
