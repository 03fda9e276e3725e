//! What holds for any group of requests.

use gomoku_protocol::{Refusal, Rematch, Reply};
use serde_json::json;

use super::{World, move_in};
use crate::db::{self, Failure};
use crate::services::{accounts, lobby};
use crate::writer::Job;

const ALL_BUT_THE_FIFTH: &str = "h8 a1 i8 a2 j8 a3 k8 a4";

#[tokio::test]
async fn a_group_of_moves_takes_as_many_round_trips_as_one_even_if_they_all_win() {
    let mut world = World::new().await;
    let mut blacks = Vec::new();
    for desk in 0..6 {
        let left = world.player(&format!("left {desk}")).await;
        let right = world.player(&format!("right {desk}")).await;
        let id = world.start_live(&left, &right).await;
        world.play(id, [&left, &right], ALL_BUT_THE_FIFTH).await;
        blacks.push((id, world.by_colour(id, [&left, &right]).await[0].clone()));
    }
    assert_eq!(world.round_trips, 4, "begin, read, write and commit");
    let mut round_trips = Vec::new();
    for some in [&blacks[..1], &blacks[1..]] {
        let answers = world.ask_together(some.iter().map(|(id, black)| (black, move_in(*id, 8, "l8"))).collect()).await;
        assert!(answers.iter().all(|answer| *answer == Ok(Reply::Done)));
        round_trips.push(world.round_trips);
    }
    assert_eq!(round_trips[0], round_trips[1]);
    for (_, black) in &blacks {
        assert_eq!(world.state(black).await.profile.standings[0].wins, 1);
    }
}

#[tokio::test]
async fn a_refused_request_leaves_nothing_and_its_neighbours_keep_their_work() {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    let id = world.start_live(&ann, &bob).await;
    world.play(id, [&ann, &bob], "h8 h9").await;
    let before = world.state(&ann).await;

    let mut tx = world.begin().await;
    let (first, last) = (bob.player, bob.clone());
    let doomed = ann.player;
    let mut jobs = [
        Job::new(None, move |tx| Box::pin(db::players::set_name(tx, first, "Bob", "bob"))).0,
        Job::new(None, move |tx| {
            Box::pin(async move {
                accounts::delete(tx, doomed).await?;
                Err::<(), _>(Failure::from(Refusal::BadRequest))
            })
        })
        .0,
        Job::new(None, move |tx| Box::pin(async move { lobby::hang_up(tx, &last).await })).0,
    ];
    let mut successes = Vec::new();
    for job in &mut jobs {
        successes.push(job.attempt(&mut tx).await.is_ok());
    }
    assert_eq!(successes, [true, false, true]);
    assert!(tx.commit().await.unwrap().changes.is_empty());

    let mut after = world.state(&ann).await;
    let game = after.game.as_mut().unwrap();
    let old_game = before.game.as_ref().unwrap();
    assert!([&game.black.name, &game.white.name].contains(&&"Bob".to_owned()));
    game.black.name.clone_from(&old_game.black.name);
    game.white.name.clone_from(&old_game.white.name);
    assert_eq!(after, before);
}

#[tokio::test]
async fn a_wrong_code_does_not_decline_a_rematch() {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    let id = world.start_live(&ann, &bob).await;
    world.ask(&ann, json!({"type": "resign", "game": id})).await.unwrap();
    assert_eq!(world.join(&ann, "K7M2QX".parse().unwrap()).await, Err(Refusal::UnknownCode));
    let game = world.game(&ann, id).await;
    assert_eq!([game.black.rematch, game.white.rematch], [Rematch::Undecided; 2]);
    assert!(world.news.is_empty());
}

#[tokio::test]
async fn games_that_begin_in_one_group_have_ids_of_their_own() {
    let mut world = World::new().await;
    let mut players = Vec::new();
    for number in 0..4 {
        players.push(world.player(&format!("seeker {number}")).await);
    }
    let seek = json!({"type": "seek", "rule": "renju", "after": null});
    world.ask_together(players.iter().map(|player| (player, seek.clone())).collect()).await;
    let mut ids = Vec::new();
    for player in &players {
        ids.push(world.state(player).await.game.unwrap().id);
    }
    assert_eq!(ids, [1, 1, 2, 2]);
}

#[tokio::test]
async fn a_group_of_rematches_takes_as_many_round_trips_as_one_and_sees_a_block_made_within_it() {
    let mut world = World::new().await;
    let mut desks = Vec::new();
    for desk in 0..7 {
        let left = world.player(&format!("left {desk}")).await;
        let right = world.player(&format!("right {desk}")).await;
        let id = world.start_live(&left, &right).await;
        world.ask(&left, json!({"type": "resign", "game": id})).await.unwrap();
        desks.push((id, [left, right]));
    }
    let rematch = |id| json!({"type": "rematch", "game": id, "wanted": true});
    let mut round_trips = Vec::new();
    for some in [&desks[..1], &desks[1..6]] {
        let requests = some.iter().flat_map(|(id, players)| players.iter().map(|player| (player, rematch(*id))));
        assert!(world.ask_together(requests.collect()).await.iter().all(Result::is_ok));
        round_trips.push(world.round_trips);
    }
    assert_eq!(round_trips[0], round_trips[1]);
    let mut ids = Vec::new();
    for (_, [left, _]) in &desks[..6] {
        ids.push(world.state(left).await.game.unwrap().id);
    }
    assert_eq!(ids, [8, 9, 10, 11, 12, 13]);

    let (id, [left, right]) = &desks[6];
    let block = json!({"type": "block", "game": id, "blocked": true});
    let answers = world.ask_together(vec![(left, block), (right, rematch(*id))]).await;
    assert_eq!(answers, [Ok(Reply::Done), Err(Refusal::OpponentLeft)]);
}
