//! Watching other people's games. On PostgreSQL the watchers are on another node than the players.

use gomoku_protocol::{Phrase, Refusal, Reply, Request, Watched};
use gomoku_rules::RuleSet::ExactFive;
use serde_json::json;

use super::friends::{code_of, friends_when, use_code};
use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::Nodes;

on_both!(anybody_can_watch_the_best_quick_match_three_moves_late, a_private_game_is_shown_only_to_friends);

fn watch(watcher: &mut Client, game: Option<i64>) -> Result<Watched, Refusal> {
    watcher.watched = None;
    watcher.ask(Request::Watch { game })?;
    Ok(watcher.watched.clone().expect("the game comes before the answer"))
}

fn watched_when(watcher: &mut Client, is_expected: impl Fn(&Watched) -> bool) -> Watched {
    watcher.until(|watcher| watcher.watched.as_ref().is_some_and(&is_expected));
    watcher.watched.clone().unwrap()
}

fn start_quick_match(pair: &mut Pair, is_private: bool) {
    let seek = json!({"type": "seek", "rule": "exact-five", "private": is_private, "after": pair.0.after()});
    pair.0.ask_in_json(&seek).unwrap();
    pair.1.seek(ExactFive).unwrap();
    pair.0.until(|first| first.after() == pair.1.after());
}

fn anybody_can_watch_the_best_quick_match_three_moves_late(database: &Database) {
    let nodes = Nodes::start(database, "");
    let [mut weaker, mut stronger] = [0, 1].map(|desk| Pair::at_desk(nodes.first(), desk));
    stronger.decide(ExactFive, true, true);
    database.execute("UPDATE standings SET rating = 1900");
    start_quick_match(&mut stronger, false);
    start_quick_match(&mut weaker, false);
    stronger.play("h8 a1 i8 a2");
    let game = stronger.0.game().id;
    stronger.0.ask(Request::Say { game, phrase: Phrase::Hello }).unwrap();

    let mut watcher = Client::new(nodes.last(), "cat");
    let Ok(Reply::Lobby(lobby)) = watcher.ask(Request::Lobby) else { panic!("no lobby") };
    assert_eq!((lobby.playing, lobby.can_watch), (4, true));
    let seen = watch(&mut watcher, None).unwrap();
    assert_eq!((seen.game.id, seen.game.moves.as_str(), seen.behind), (game, "h8", 3));
    assert_eq!(seen.game.black.name, stronger.0.game().black.name);
    assert!(seen.game.black.said.is_empty() && seen.game.white.said.is_empty());
    assert_eq!(watch(&mut stronger.0, Some(game)), Err(Refusal::NothingToWatch));

    stronger.play("j8 a3");
    watched_when(&mut watcher, |seen| seen.game.moves == "h8 a1 i8");
    stronger.play("k8 a4 l8");
    let seen = watched_when(&mut watcher, |seen| seen.game.ending.is_some());
    assert_eq!((&seen.game.moves, seen.behind), (&stronger.0.game().moves, 0));
    assert_eq!(watcher.game, None);
    assert_eq!(watch(&mut watcher, None).unwrap().game.id, weaker.0.game().id);
}

fn a_private_game_is_shown_only_to_friends(database: &Database) {
    let nodes = Nodes::start(database, "");
    let mut pair = Pair::new(nodes.first());
    let [mut friend, mut stranger] = ["cat", "dan"].map(|who| Client::new(nodes.last(), who));
    use_code(&mut friend, code_of(&mut pair.0)).unwrap();
    let mut assert_is_hidden = |game| {
        assert_eq!(watch(&mut stranger, None), Err(Refusal::NothingToWatch));
        assert_eq!(watch(&mut stranger, Some(game)), Err(Refusal::NothingToWatch));
    };
    start_quick_match(&mut pair, true);
    assert_is_hidden(pair.0.game().id);
    pair.0.resign();
    pair.1.ending();

    friends_when(&mut friend, |list| list.friends[0].playing.is_none());
    pair.start(ExactFive, false);
    assert_is_hidden(pair.0.game().id);
    let list = friends_when(&mut friend, |list| list.friends[0].playing.is_some());
    watch(&mut friend, list.friends[0].playing).unwrap();
    pair.play("h8");
    let seen = watched_when(&mut friend, |seen| seen.game.moves == "h8");
    let unknown = seen.game.player(pair.1.colour());
    assert_eq!((seen.game.player(pair.0.colour()).id, unknown.id, unknown.name.as_str()), (pair.0.id(), 0, ""));

    // A friend who is removed sees no more of it.
    pair.0.ask(Request::RemoveFriend { player: friend.id() }).unwrap();
    friends_when(&mut friend, |list| list.friends.is_empty());
    pair.play("h9 i9");
    assert_eq!(friend.ask(Request::Watch { game: pair.0.after() }), Err(Refusal::NothingToWatch));
    assert_eq!(friend.watched.unwrap().game.moves, "h8");
}
