//! The pools of quick matches. `services/tests` in the server follows the widening of a range, second by second.

use gomoku_protocol::{Pool, Refusal, Reply, Request, Seeking};
use gomoku_rules::RuleSet::ExactFive;
use serde_json::json;

use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::Nodes;

on_both!(the_pools_are_apart_and_a_wait_widens_the_range_with_nobody_asking);

fn the_pools_are_apart_and_a_wait_widens_the_range_with_nobody_asking(database: &Database) {
    let nodes = Nodes::start(database, "");
    let mut pair = Pair(Client::new(nodes.first(), "ann"), Client::new(nodes.last(), "bob"));
    pair.decide(ExactFive, true, true);
    database.execute("UPDATE standings SET rating = 1000 + 1500 * wins");
    let mut standard = Client::new(nodes.first(), "cat");
    standard.seek(ExactFive).unwrap();

    let played = pair.0.after();
    let fast = |rule| json!({"type": "seek", "rule": rule, "pool": "fast", "after": played});
    assert_eq!(pair.0.ask_in_json(&fast("renju")), Err(Refusal::BadRequest));
    for player in [&mut pair.0, &mut pair.1] {
        player.ask_in_json(&fast("exact-five")).unwrap();
        assert_eq!(player.state().waiting.as_ref().unwrap().pool(), Some(Pool::Fast));
    }
    let Ok(Reply::Lobby(lobby)) = standard.ask(Request::Lobby) else { panic!("no lobby") };
    let seeking = |pool, players| Seeking { rule: ExactFive, pool, players };
    assert_eq!(lobby.seeking, [seeking(Pool::Standard, 1), seeking(Pool::Fast, 2)]);

    database.execute("UPDATE waits SET since = since - 8000");
    pair.0.until(|ann| ann.after() > played);
    pair.1.until(|bob| bob.after() == pair.0.after());
    let game = pair.0.game();
    assert_eq!(game.clock.map(|clock| clock.control()), Pool::Fast.clock());
    assert_eq!((Some(game.opening.procedure()), game.rated), (Pool::Fast.procedure(), true));
}
