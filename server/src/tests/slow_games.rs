//! Games over days, in days that pass at once.

use gomoku_protocol::{Ending, InviteCode, MOST_SLOW_GAMES, Reason, Refusal, Reply};
use gomoku_rules::Stone;
use serde_json::{Value, json};

use super::{World, move_in};
use crate::clock::DAY_MS;
use crate::db;
use crate::services::login::Caller;
use crate::services::{moderation, state, upgrades, upkeep};

fn host(ticket: Option<u64>) -> Value {
    let clock = json!({"kind": "days", "days": 3});
    json!({"type": "host", "rule": "exact-five", "rated": true, "clock": clock, "ticket": ticket, "after": null})
}

impl World {
    async fn invite(&mut self, caller: &Caller, ticket: u64) -> InviteCode {
        self.ask(caller, host(Some(ticket))).await.unwrap();
        let invitations = self.state(caller).await.invitations;
        invitations.iter().find(|invitation| invitation.ticket == Some(ticket)).unwrap().code
    }

    async fn start_slow(&mut self, host: &Caller, guest: &Caller, ticket: u64) -> i64 {
        let code = self.invite(host, ticket).await;
        self.join(guest, code).await.unwrap();
        self.state(guest).await.slow_games.last().unwrap().id
    }
}

/// Ann and Bob have a slow game in which each has made a move.
async fn under_way() -> (World, Caller, Caller, i64) {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    let id = world.start_slow(&ann, &bob, 1).await;
    world.play(id, [&ann, &bob], "h8 h9").await;
    (world, ann, bob, id)
}

const WHITE_WON_ON_TIME: Option<Ending> = Some(Ending { winner: Some(Stone::White), reason: Reason::Time });

#[tokio::test]
async fn time_runs_out_with_nobody_watching_and_the_result_counts() {
    let (mut world, ann, bob, id) = under_way().await;
    world.serve_for(3 * DAY_MS - 1).await;
    assert_eq!(world.game(&ann, id).await.left_ms, 1);
    world.serve_for(1).await;
    let [_, white] = world.by_colour(id, [&ann, &bob]).await;
    let state = world.state(white).await;
    assert_eq!(state.game.unwrap().ending, WHITE_WON_ON_TIME);
    assert!(state.slow_games.is_empty());
    assert_eq!(state.profile.standings[0].wins, 1);
}

#[tokio::test]
async fn a_turn_that_runs_out_just_after_a_long_outage_gets_a_day_but_not_after_a_short_one() {
    const MINUTE_MS: i64 = 60_000;
    for (outage_ms, left_ms) in [(2 * DAY_MS, DAY_MS - MINUTE_MS), (5 * MINUTE_MS, 0)] {
        let (mut world, ann, _, id) = under_way().await;
        world.serve_for(3 * DAY_MS - outage_ms - MINUTE_MS).await;
        world.now += outage_ms;
        world.beat().await;
        world.serve_for(MINUTE_MS).await;
        assert_eq!(i64::from(world.game(&ann, id).await.left_ms), left_ms);
    }
}

#[tokio::test]
async fn a_turn_that_ran_out_in_an_outage_gets_a_day_but_only_once() {
    let (mut world, ann, _, id) = under_way().await;
    world.now += DAY_MS;
    world.beat().await;
    assert_eq!(i64::from(world.game(&ann, id).await.left_ms), 2 * DAY_MS, "an outage earlier in the turn adds nothing");
    world.now += 5 * DAY_MS;
    world.beat().await;
    let game = world.game(&ann, id).await;
    assert_eq!(i64::from(game.left_ms), DAY_MS);
    assert_eq!(game.given_back_ms.map(i64::from), Some(4 * DAY_MS));
    world.now += 2 * DAY_MS;
    world.beat().await;
    assert_eq!(world.game(&ann, id).await.ending, WHITE_WON_ON_TIME);
}

#[tokio::test]
async fn an_invitation_lasts_a_week_and_no_request_about_it_acts_twice() {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    let cho = world.player("cho").await;
    let taken = world.invite(&ann, 1).await;
    let withdrawn = world.invite(&ann, 2).await;
    let lapsed = world.invite(&ann, u64::MAX).await;
    assert_eq!(world.state(&ann).await.waiting, None);
    assert_eq!(world.join(&ann, taken).await, Err(Refusal::OwnInvitation));
    world.ask(&cho, json!({"type": "withdraw", "code": taken})).await.unwrap();
    world.ask(&ann, json!({"type": "withdraw", "code": withdrawn})).await.unwrap();
    assert_eq!(world.join(&bob, withdrawn).await, Err(Refusal::UnknownCode));

    world.serve_for(7 * DAY_MS - 1).await;
    for _ in 0..2 {
        assert_eq!(world.join(&bob, taken).await, Ok(Reply::Done));
    }
    assert_eq!(world.join(&cho, taken).await, Err(Refusal::UnknownCode));
    world.serve_for(1).await;
    assert_eq!(world.join(&cho, lapsed).await, Err(Refusal::UnknownCode));
    for ticket in [1, 2, u64::MAX] {
        world.ask(&ann, host(Some(ticket))).await.unwrap();
    }
    let state = world.state(&ann).await;
    assert_eq!((state.slow_games.len(), state.invitations.len()), (1, 0));

    world.now += 31 * DAY_MS;
    let mut tx = world.begin().await;
    while upkeep::tidy(&mut tx).await.unwrap() {}
    assert_eq!(db::slow_invitations::count_kept(&mut tx, ann.player).await.unwrap(), 0);
}

#[tokio::test]
async fn without_a_ticket_the_invitation_is_a_wait_like_any_other() {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    for _ in 0..2 {
        world.ask(&ann, host(None)).await.unwrap();
    }
    assert_eq!(world.state(&ann).await.invitations.len(), 1);
    world.ask(&ann, json!({"type": "cancel"})).await.unwrap();
    assert_eq!(world.state(&ann).await.waiting, None);
    world.ask(&ann, host(None)).await.unwrap();
    let code = world.state(&ann).await.waiting.unwrap().code.unwrap();
    world.join(&bob, code).await.unwrap();
    world.ask(&ann, host(None)).await.unwrap();
    let state = world.state(&ann).await;
    assert!(state.waiting.is_none() && state.game.unwrap().is_slow());
}

#[tokio::test]
async fn thirty_are_played_beside_one_live_game_with_colours_in_turn() {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    let cho = world.player("cho").await;
    let live = world.start_live(&ann, &cho).await;
    for ticket in 0..MOST_SLOW_GAMES as u64 {
        world.start_slow(&ann, &bob, ticket).await;
    }
    assert_eq!(world.ask(&ann, host(Some(99))).await, Err(Refusal::TooManyGames));
    let code = world.invite(&cho, 1).await;
    assert_eq!(world.join(&bob, code).await, Err(Refusal::TooManyGames));

    let state = world.state(&ann).await;
    assert_eq!(state.game.unwrap().id, live);
    assert_eq!(state.slow_games.iter().filter(|game| game.black.id == ann.player.0).count(), 15);
    let seek = json!({"type": "seek", "rule": "renju", "after": null});
    assert_eq!(world.ask(&bob, seek).await, Ok(Reply::Done));
    assert!(world.state(&bob).await.waiting.is_some(), "no slow game overtakes a seek");

    world.ask(&bob, json!({"type": "resign", "game": state.slow_games[0].id})).await.unwrap();
    assert_eq!(world.join(&bob, code).await, Ok(Reply::Done));
    assert!(world.state(&bob).await.waiting.is_some(), "and none ends one");
}

#[tokio::test]
async fn a_check_lists_the_games_that_wait_for_the_player_with_the_most_urgent_first() {
    let (mut world, ann, bob, first) = under_way().await;
    let [black, white] = world.by_colour(first, [&ann, &bob]).await;
    let second = world.start_slow(&ann, &bob, 2).await;
    world.play(second, [&ann, &bob], "h8").await;
    world.serve_for(DAY_MS).await;
    world.ask(black, move_in(first, 2, "a1")).await.unwrap();
    world.ask(white, move_in(first, 3, "a2")).await.unwrap();

    let mut tx = world.begin().await;
    let turns = state::turns(&mut tx, black).await.unwrap().games;
    let turns: Vec<_> = turns.iter().map(|turn| (turn.game, turn.ply, i64::from(turn.left_ms) / DAY_MS)).collect();
    assert_eq!(turns, [(second, 1, 2), (first, 4, 3)]);
    assert_eq!(state::turns(&mut tx, white).await.unwrap().games, []);
}

#[tokio::test]
async fn an_offer_of_a_rematch_is_listed_until_it_is_answered_whatever_has_begun_since() {
    let (mut world, ann, bob, id) = under_way().await;
    let later = world.start_slow(&ann, &bob, 2).await;
    world.ask(&ann, json!({"type": "resign", "game": id})).await.unwrap();
    for (player, wanted, ann_s_games) in [(&bob, true, vec![later, id]), (&ann, false, vec![later])] {
        world.ask(player, json!({"type": "rematch", "game": id, "wanted": wanted})).await.unwrap();
        let listed: Vec<_> = world.state(&ann).await.slow_games.iter().map(|game| game.id).collect();
        assert_eq!(listed, ann_s_games);
        assert_eq!(world.state(&bob).await.slow_games.len(), 1);
    }
}

#[tokio::test]
async fn a_rematch_begins_once_whatever_is_sent_again() {
    let (mut world, ann, bob, id) = under_way().await;
    world.ask(&ann, json!({"type": "resign", "game": id})).await.unwrap();
    for (player, wanted) in [(&ann, true), (&bob, true), (&bob, true), (&ann, false), (&ann, true)] {
        world.ask(player, json!({"type": "rematch", "game": id, "wanted": wanted})).await.unwrap();
    }
    let games = world.state(&ann).await.slow_games;
    assert_eq!(games.len(), 1);
    assert_eq!(games[0].black.id, world.game(&ann, id).await.white.id);
}

#[tokio::test]
async fn a_ban_or_a_deletion_resigns_them_and_ends_the_invitations() {
    for is_ban in [true, false] {
        let (mut world, ann, bob, id) = under_way().await;
        let code = world.invite(&ann, 2).await;
        if is_ban {
            let mut tx = world.begin().await;
            moderation::set_banned(&mut tx, ann.player, true).await.unwrap();
            tx.commit().await.unwrap();
        } else {
            world.ask(&ann, json!({"type": "delete_account"})).await.unwrap();
        }
        let game = world.game(&bob, id).await;
        assert_eq!(game.ending, Some(Ending { winner: game.colour_of(bob.player.0), reason: Reason::Resignation }));
        assert_eq!(world.join(&bob, code).await, Err(Refusal::UnknownCode));
        let rematch = json!({"type": "rematch", "game": id, "wanted": true});
        assert_eq!(world.ask(&bob, rematch).await, Err(Refusal::OpponentLeft));
    }
}

#[tokio::test]
async fn a_block_ends_no_game_but_begins_no_other() {
    let (mut world, ann, bob, id) = under_way().await;
    let code = world.invite(&ann, 2).await;
    world.ask(&ann, json!({"type": "block", "game": id, "blocked": true})).await.unwrap();
    assert_eq!(world.join(&bob, code).await, Err(Refusal::UnknownCode));
    assert_eq!(world.game(&bob, id).await.ending, None);
}

#[tokio::test]
async fn a_restore_voids_only_live_games_and_leaves_a_day_for_a_slow_move() {
    let mut world = World::new().await;
    let ann = world.player("ann").await;
    let bob = world.player("bob").await;
    let present = world.now;
    world.now -= 10 * DAY_MS;
    let slow = world.start_slow(&ann, &bob, 1).await;
    let live = world.start_live(&ann, &bob).await;
    world.now = present;
    assert_eq!(upgrades::after_restoring(&world.db).await.unwrap(), 1);
    assert_eq!(world.game(&ann, live).await.ending.unwrap().reason, Reason::Void);
    assert_eq!(i64::from(world.game(&ann, slow).await.left_ms) / DAY_MS, 1);
}
