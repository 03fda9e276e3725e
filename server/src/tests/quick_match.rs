//! Pairing by rating, and bots, second by second.

use gomoku_protocol::Secret;
use gomoku_rules::RuleSet;
use serde_json::json;

use super::World;
use crate::db;
use crate::db::standings::Standing;
use crate::ids::{NodeId, PlayerId};
use crate::services::friends;
use crate::services::login::{self, Caller, Login};

impl World {
    async fn player_rated(&self, device: &str, rating: f64) -> Caller {
        let caller = self.player(device).await;
        let mut tx = self.begin().await;
        let mut standing = Standing::default();
        standing.rule = RuleSet::Renju;
        standing.rating = rating;
        db::standings::put(&mut tx, caller.player, standing).await.unwrap();
        tx.commit().await.unwrap();
        caller
    }

    async fn connect_bot(&self) {
        let mut tx = self.begin().await;
        let bot =
            login::enrol(&mut tx, NodeId::default(), &Login::Bot(Secret::from([7; 32])), None, true).await.unwrap();
        friends::set_present(&mut tx, &bot, true).await.unwrap();
        tx.commit().await.unwrap();
    }

    async fn seek(&mut self, caller: &Caller, bots: bool) {
        self.ask(caller, json!({"type": "seek", "rule": "renju", "bots": bots, "after": null})).await.unwrap();
    }

    /// The rating of a player's opponent, if they have a game.
    async fn opposing_rating(&self, caller: &Caller) -> Option<i32> {
        let game = self.state(caller).await.game?;
        Some(game.player(game.colour_of(caller.player.0)?.opponent()).rating)
    }
}

#[tokio::test]
async fn the_nearest_rating_is_taken_and_the_range_widens_until_anybody_will_do() {
    let mut world = World::new().await;
    let mut players = Vec::new();
    for rating in [1350.0, 1600.0, 1500.0, 1850.0, 3000.0, 100.0] {
        players.push(world.player_rated(&rating.to_string(), rating).await);
    }
    for player in &players[..4] {
        world.seek(player, false).await;
    }
    assert_eq!(world.opposing_rating(&players[2]).await, Some(1600));
    world.serve_for(2750).await;
    assert_eq!(world.opposing_rating(&players[0]).await, None);
    world.serve_for(250).await;
    assert_eq!(world.opposing_rating(&players[0]).await, Some(1850));

    world.seek(&players[4], false).await;
    world.serve_for(7750).await;
    world.seek(&players[5], false).await;
    assert_eq!(world.opposing_rating(&players[5]).await, None);
    world.serve_for(250).await;
    assert_eq!(world.opposing_rating(&players[5]).await, Some(3000));
}

#[tokio::test]
async fn a_bot_comes_after_ten_seconds_to_one_player_who_wants_it_and_changes_nothing() {
    let mut world = World::new().await;
    world.connect_bot().await;
    let ann = world.player_rated("ann", 1737.0).await;
    let before = world.state(&ann).await.profile;
    world.seek(&ann, false).await;
    world.serve_for(9750).await;
    assert!(!world.state(&ann).await.waiting.unwrap().bot_offered);
    world.serve_for(250).await;
    assert!(world.state(&ann).await.waiting.unwrap().bot_offered);
    world.seek(&ann, true).await;
    assert_eq!(world.opposing_rating(&ann).await, Some(1750));

    let bob = world.player("bob").await;
    world.seek(&bob, true).await;
    world.serve_for(10_000).await;
    assert!(!world.state(&bob).await.waiting.unwrap().bot_offered, "the only bot is playing");
    let game = world.state(&ann).await.game.unwrap().id;
    world.ask(&ann, json!({"type": "resign", "game": game})).await.unwrap();
    assert_eq!(world.state(&ann).await.profile, before);
    world.serve_for(250).await;
    assert_eq!(world.opposing_rating(&bob).await, Some(1500));
}

#[tokio::test]
async fn a_game_against_a_bot_is_not_one_of_a_newcomers_real_games() {
    let mut world = World::new().await;
    world.terms.thresholds.newcomer_games = 3;
    world.connect_bot().await;
    let ann = world.player("ann").await;
    world.seek(&ann, true).await;
    world.serve_for(10_000).await;
    let game = world.state(&ann).await.game.unwrap();
    let bot_id = game.black.id + game.white.id - ann.player.0;
    let bot = Caller { player: PlayerId(bot_id), ..ann.clone() };
    world.play(game.id, [&ann, &bot], "h8 a1 i8 a2 j8 a3 k8 a4 l8").await;
    let state = world.state(&ann).await;
    assert!(state.game.unwrap().ending.is_some());
    assert_eq!((state.profile.newcomer_games_left, state.profile.standings), (3, Vec::new()));
}
