//! Friends, challenges, phrases and profiles. On PostgreSQL the two friends are on different nodes.

use gomoku_protocol::{FriendCode, Friends, Phrase, PlayerProfile, Refusal, Reply, Request};
use gomoku_rules::RuleSet::ExactFive;
use serde_json::{Value, json};

use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Nodes, Server, operate};

on_both!(
    opponents_become_friends_keep_a_score_and_challenge_each_other,
    a_stranger_learns_nothing_and_a_former_friend_is_a_stranger,
    a_ban_hides_a_friend_and_a_deletion_or_a_restore_leaves_nothing_that_had_ended,
);

pub fn code_of(owner: &mut Client) -> FriendCode {
    let Ok(Reply::FriendCode { code }) = owner.ask(Request::FriendCode) else { panic!("no code") };
    code
}

pub fn use_code(client: &mut Client, code: FriendCode) -> Result<Reply, Refusal> {
    client.ask_in_json(&json!({"type": "add_friend", "code": code}))
}

/// Asks again each time that the server says to, until the list is as expected.
pub fn friends_when(client: &mut Client, is_expected: impl Fn(&Friends) -> bool) -> Friends {
    loop {
        client.have_friends_changed = false;
        let Ok(Reply::Friends(friends)) = client.ask(Request::Friends) else { panic!("no friends") };
        if is_expected(&friends) {
            return friends;
        }
        client.until(|client| client.have_friends_changed);
    }
}

fn friends(client: &mut Client) -> Friends {
    friends_when(client, |_| true)
}

fn ask_opponent(client: &mut Client) {
    assert_eq!(client.ask_in_json(&json!({"type": "add_friend", "game": client.game().id})), Ok(Reply::Done));
}

fn challenge(host: &mut Client, friend: i64, clock: &Value) -> Result<Reply, Refusal> {
    host.ask_in_json(&json!({
        "type": "host", "rule": "exact-five", "rated": true, "friend": friend, "clock": clock, "after": host.after(),
        "ticket": fastrand::u32(..),
    }))
}

fn profile(client: &mut Client, player: Option<i64>) -> Result<PlayerProfile, Refusal> {
    let Reply::Profile(profile) = client.ask(Request::Profile { player })? else { panic!("no profile") };
    Ok(profile)
}

fn opponents_become_friends_keep_a_score_and_challenge_each_other(database: &Database) {
    let nodes = Nodes::start(database, "--newcomer-games 1");
    let mut pair = Pair(Client::new(nodes.first(), "ann"), Client::new(nodes.last(), "bob"));
    let ann = pair.0.id();
    let bob = pair.1.id();
    assert_eq!(pair.0.state().profile.newcomer_games_left, 1);
    pair.decide(ExactFive, true, true);
    pair.0.until(|ann| ann.state().profile.newcomer_games_left == 0);

    // A phrase that is sent twice is said once.
    for phrase in [Phrase::GoodGame, Phrase::GoodGame, Phrase::Thanks] {
        pair.0.ask(Request::Say { game: pair.0.game().id, phrase }).unwrap();
    }
    let colour = pair.0.colour();
    pair.1.until(|bob| bob.game().player(colour).said.contains(&Phrase::Thanks));
    assert_eq!(pair.1.game().player(colour).said, [Phrase::GoodGame, Phrase::Thanks]);
    let chat = json!({"type": "say", "game": pair.0.game().id, "phrase": "where do you live?"});
    assert_eq!(pair.0.ask_in_json(&chat), Err(Refusal::BadRequest));

    ask_opponent(&mut pair.0);
    let waiting = friends(&mut pair.0);
    assert_eq!((waiting.friends.len(), waiting.asked[0].id), (0, bob));
    assert_eq!(friends(&mut pair.1).asking[0].id, ann);
    pair.1.ask_in_json(&json!({"type": "add_friend", "player": ann})).unwrap();
    let list = friends_when(&mut pair.0, |list| list.friends.first().is_some_and(|bob| bob.online));
    assert_eq!((list.friends[0].wins, list.friends[0].losses, list.asked.len()), (1, 0, 0));

    // The first challenge is declined, and the second is played.
    challenge(&mut pair.0, bob, &Value::Null).unwrap();
    pair.1.until(|bob| !bob.state().challenges.is_empty());
    pair.1.ask(Request::Withdraw { code: pair.1.state().challenges[0].code }).unwrap();
    assert_eq!(pair.1.state().challenges, []);
    pair.0.until(|ann| ann.state().waiting.is_none());
    challenge(&mut pair.0, bob, &Value::Null).unwrap();
    pair.1.until(|bob| !bob.state().challenges.is_empty());
    let offered = pair.1.state().challenges[0].clone();
    assert_eq!(offered.friend.unwrap().id, ann);
    assert_eq!(Client::new(nodes.first(), "cat").join(offered.code), Err(Refusal::UnknownCode));
    pair.1.join(offered.code).unwrap();
    assert_eq!(pair.1.state().challenges, []);
    pair.0.until(|ann| ann.after() == pair.1.after());
    pair.play("h8 h9");
    pair.0.resign();
    let list = friends_when(&mut pair.1, |list| list.friends[0].wins == 1);
    assert_eq!((list.friends[0].losses, list.friends[0].playing), (1, None));

    let record = profile(&mut pair.1, Some(ann)).unwrap();
    let ratings: Vec<_> = record.history[0].points.iter().map(|point| point.rating).collect();
    assert!(record.standings[0].rating < 1500 && ratings == [record.standings[0].rating], "{record:?}");
    assert_eq!(profile(&mut pair.0, None), Ok(record));

    // A slow challenge waits for a friend who has left.
    let Pair(mut ann, gone) = pair;
    drop(gone);
    friends_when(&mut ann, |list| !list.friends[0].online);
    challenge(&mut ann, bob, &json!({"kind": "days", "days": 3})).unwrap();
    let mut bob = Client::new(nodes.last(), "bob");
    friends_when(&mut ann, |list| list.friends[0].online);
    bob.join(bob.state().challenges[0].code).unwrap();
    assert!(bob.game().is_slow());
    bob.ask(Request::Away).unwrap();
    friends_when(&mut ann, |list| !list.friends[0].online);
}

fn a_stranger_learns_nothing_and_a_former_friend_is_a_stranger(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::new(&server);
    let child = pair.0.id();
    let other = pair.1.id();
    let assert_is_stranger = |stranger: &mut Client| {
        for player in [child, 999] {
            assert_eq!(profile(stranger, Some(player)), Err(Refusal::NotFriend));
            assert_eq!(challenge(stranger, player, &Value::Null), Err(Refusal::NotFriend));
            assert_eq!(stranger.ask_in_json(&json!({"type": "add_friend", "player": player})), Err(Refusal::NotFriend));
        }
    };
    assert_is_stranger(&mut pair.1);

    let code = code_of(&mut pair.0);
    assert_eq!(code_of(&mut pair.0), code);
    let page = server.get(&format!("/friend/{code}"));
    assert!(page.contains(&format!("friend={code}")) && !page.contains(&pair.0.state().profile.name), "{page}");
    assert!(server.get("/friend/%3Cb%3E").starts_with("HTTP/1.1 404"));
    assert_eq!(use_code(&mut pair.0, code), Err(Refusal::OwnInvitation));
    for _ in 0..2 {
        assert!(matches!(use_code(&mut pair.1, code), Ok(Reply::Befriended(owner)) if owner.id == child));
    }
    pair.decide(ExactFive, false, true);
    challenge(&mut pair.1, child, &Value::Null).unwrap();
    challenge(&mut pair.1, child, &json!({"kind": "days", "days": 1})).unwrap();
    pair.0.until(|child| child.state().challenges.len() == 2);

    // Neither the old link nor the old game lets them back in.
    pair.0.ask(Request::RemoveFriend { player: other }).unwrap();
    assert_eq!(pair.0.state().challenges, []);
    assert_is_stranger(&mut pair.1);
    assert_eq!(use_code(&mut pair.1, code), Err(Refusal::UnknownCode));
    ask_opponent(&mut pair.1);
    assert_eq!(friends(&mut pair.0), Friends::default());

    // A block ends a friendship too, and holds against a new link and against phrases.
    use_code(&mut pair.1, code_of(&mut pair.0)).unwrap();
    let game = pair.0.game().id;
    pair.0.ask(Request::Block { game, blocked: true }).unwrap();
    assert_eq!(friends(&mut pair.1), Friends::default());
    assert_eq!(use_code(&mut pair.1, code_of(&mut pair.0)), Err(Refusal::UnknownCode));
    pair.1.ask(Request::Say { game, phrase: Phrase::Oops }).unwrap();
    assert_eq!(pair.1.game().player(pair.1.colour()).said, []);
}

fn a_ban_hides_a_friend_and_a_deletion_or_a_restore_leaves_nothing_that_had_ended(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::new(&server);
    let [mut kept, mut removed] = ["cat", "dan"].map(|who| Client::new(&server, who));
    let code = code_of(&mut pair.0);
    for friend in [&mut pair.1, &mut kept, &mut removed] {
        use_code(friend, code).unwrap();
    }
    code_of(&mut pair.1);
    pair.decide(ExactFive, true, true);
    let bob = pair.1.id();
    operate(database, &["backup", "before"]).unwrap();

    operate(database, &["ban", &kept.id().to_string()]).unwrap();
    friends_when(&mut pair.0, |list| list.friends.len() == 2);
    operate(database, &["unban", &kept.id().to_string()]).unwrap();
    friends_when(&mut pair.0, |list| list.friends.len() == 3);

    // The deletion resigns a rated game, which must not leave a rating behind.
    pair.start(ExactFive, true);
    pair.play("h8 h9");
    pair.1.ask(Request::DeleteAccount).unwrap();
    friends_when(&mut pair.0, |list| list.friends.len() == 2);
    pair.0.ask(Request::RemoveFriend { player: removed.id() }).unwrap();
    let assert_bob_is_gone = || {
        for table in ["friendships", "friend_codes", "presences", "rating_history"] {
            assert_eq!(database.number(&format!("SELECT count(*) FROM {table} WHERE player = {bob}")), 0, "{table}");
        }
    };
    assert_bob_is_gone();

    server.stop();
    let report = operate(database, &["restore", "before"]).unwrap();
    assert!(report.contains("Friendships ended"), "{report}");
    assert_bob_is_gone();
    let server = Server::start(database, "");
    let mut ann = Client::new(&server, "ann");
    let list = friends(&mut ann).friends;
    assert_eq!(list.iter().map(|friend| (friend.id, friend.online)).collect::<Vec<_>>(), [(kept.id(), false)]);
    assert_eq!(profile(&mut ann, None).unwrap().history[0].points.len(), 1);
    assert_eq!(use_code(&mut Client::new(&server, "dan"), code), Err(Refusal::UnknownCode));
}
