//! The lobby, the wait for a game, and the pages beside them.

use gomoku_app::frame::{FieldKind, PageRow};
use gomoku_app::{Action, Network};
use gomoku_events::Objection;
use gomoku_protocol::{
    Ending, Leaderboard, Order, PastGame, PastGames, Ranked, Reason, Refusal, Reply, Request, Snapshot, Standing,
    State, Waiting,
};
use gomoku_rules::{RuleSet, Stone};

use super::{SERVER, game, state};
use crate::harness::App;

fn hosting() -> App {
    let mut app = App::in_lobby();
    app.press(&["Invite a friend", "Get a code"]);
    let waiting = Some(Waiting { code: "K7M2QX".parse().ok(), ..Waiting::quick_match(RuleSet::ExactFive) });
    app.hear(Reply::State(State { waiting, ..state(None) }.into()));
    app.hear(Reply::Done);
    app.sent();
    app
}

/// The headline of the banner at the very top of the page.
fn top_banner(app: &App) -> String {
    let PageRow::Banner { headline, .. } = app.rows().remove(0) else { panic!("no banner is at the top") };
    headline
}

#[test]
fn a_double_tap_on_quick_match_does_not_cancel_it() {
    let mut app = App::in_lobby();
    app.look();
    app.tap_after(0, "Quick match");
    app.tap_after(160, "Cancel");
    assert_eq!(app.sent(), [Request::quick_match(RuleSet::ExactFive, None)]);
    assert_eq!(app.route(), "/online/waiting");
    app.tap_after(400, "Cancel");
    app.tap_after(160, "Quick match");
    assert_eq!(app.sent(), [Request::Cancel]);
    assert_eq!(app.route(), "/online");
}

#[test]
fn back_gives_up_a_quick_match_but_not_an_invitation() {
    let mut app = App::in_lobby();
    app.press(&["Quick match", "Back"]);
    assert_eq!(app.sent().last(), Some(&Request::Cancel));

    let mut app = hosting();
    assert_eq!(app.resumed().route(), "/online/waiting");
    app.press(&["Back", "Waiting for an opponent…"]);
    assert!(app.sent().is_empty() && app.shows("K7M2QX"));
}

#[test]
fn back_leads_to_the_play_tab_however_a_page_was_reached() {
    let pages = ["/online/friend", "/online/leaderboard/renju/streak/1", "/online/games/before/9", "/events/new"];
    let mut apps: Vec<_> = pages.map(App::at).into();
    apps.push(hosting());
    for mut app in apps {
        for depth in [2, 1] {
            assert_eq!(app.frame().place.depth, depth, "{}", app.route());
            app.press(&["Back"]);
        }
        assert_eq!(app.route(), "/");
    }
}

#[test]
fn a_dead_link_says_so_at_the_top_and_a_dead_code_beside_its_field() {
    let refusals = [
        (Refusal::UnknownCode, "That code is wrong or has expired."),
        (Objection::EventOver.into(), "The event is over."),
    ];
    for (reason, words) in refusals {
        let mut app = App::in_lobby();
        app.act(Action::Open { link: format!("http://{SERVER}/join/K7M2QX") });
        app.sent();
        app.hear(reason.into());
        assert_eq!(top_banner(&app), words);

        app.submit("Join", "K7M2QX");
        app.sent();
        app.hear(reason.into());
        assert_eq!(app.fields()[0].remark.as_deref(), Some(words));
        app.press(&["Leaderboard"]);
        assert!(!app.shows(words), "it is not about this page");
    }
}

#[test]
fn an_invitation_that_expires_says_so_wherever_its_host_has_been() {
    for visible in [true, false] {
        let mut app = hosting();
        app.act(Action::Visible { visible });
        app.hear(Reply::State(state(None).into()));
        app.act(Action::Visible { visible: true });
        assert_eq!(app.route(), "/online");
        assert!(app.shows("The invitation has ended"));
    }
    let mut app = hosting();
    app.go_home();
    app.hear(Reply::State(state(None).into()));
    app.visit("/online");
    assert!(app.shows("The invitation has ended"));
}

#[test]
fn a_mistyped_organiser_s_code_is_not_said_to_have_six_letters_and_is_never_saved() {
    let mut app = App::in_lobby();
    app.submit("Join", "2345-6789-2345-678");
    assert!(app.shows("An organiser’s code is 16"));
    app.visit("/events");
    app.submit("Join", "2345-678");
    assert!(app.shows("An organiser’s code is 16") && app.fields()[0].kind == FieldKind::Secret);
    assert!(!String::from_utf8_lossy(app.place.as_ref().unwrap()).contains("2345"));
}

#[test]
fn events_ask_for_a_server_in_place_and_then_show() {
    let mut app = App::at("/events");
    app.unlock();
    app.submit("Connect", SERVER);
    app.connect(None);
    assert!(app.route() == "/events" && app.command("New event").is_some());
}

#[test]
fn a_page_that_is_reached_by_its_address_asks_for_what_it_shows_on_every_connection() {
    let pages = [
        ("/online/leaderboard", Request::Leaderboard { rule: RuleSet::ExactFive, order: Order::Rating }),
        ("/online/leaderboard/renju/streak/1", Request::Leaderboard { rule: RuleSet::Renju, order: Order::Streak }),
        ("/online/games", Request::PastGames { before: None }),
        ("/online/games/before/9", Request::PastGames { before: Some(9) }),
    ];
    for (route, request) in pages {
        let mut app = App::at(route);
        app.unlock();
        app.submit("Connect", SERVER);
        for _ in 0..2 {
            assert_eq!(app.connect(None), std::slice::from_ref(&request), "{route}");
            app.network(Network::Lost("reset".into()));
        }
    }
}

#[test]
fn the_leaderboard_is_paged_and_always_has_the_player_s_row() {
    let rule = RuleSet::ExactFive;
    let standing =
        Standing { rule, rating: 1600, provisional: false, wins: 9, losses: 2, draws: 0, streak: 3, best_streak: 4 };
    let ranked = |rank, player| Ranked { rank, player, name: format!("P{player}"), standing };
    let rows = (1..=50).map(|rank| ranked(rank, 100 + i64::from(rank))).collect();
    let mut app = App::in_lobby();
    app.press(&["Leaderboard"]);
    app.hear(Reply::Leaderboard(Leaderboard { rule, order: Order::Rating, rows, own: Some(ranked(812, 3)) }));
    app.press(&["Next page"]);
    let table = app.table("Leaderboard");
    assert_eq!([&table[0][..3], &table[25][..3]], [["26", "P126", "1600"], ["812", "P3", "1600"]]);
    assert!(app.tables()[0].rows[25].highlighted);
}

#[test]
fn past_games_are_a_table_that_pages_both_ways_and_leads_to_each_game() {
    let ending = Some(Ending { winner: Some(Stone::White), reason: Reason::Resignation });
    let page = |id| {
        let game = Snapshot { id, ending, ..game(3, "h8 h9", 0) };
        Reply::PastGames(PastGames { games: vec![PastGame { started: 0, token: "abc".into(), game }], older: Some(id) })
    };
    let mut app = App::in_lobby();
    for (label, before, id) in [
        ("Your games", None, 30),
        ("Next page", Some(30), 20),
        ("Next page", Some(20), 10),
        ("Previous page", Some(30), 20),
    ] {
        app.press(&[label]);
        assert_eq!(app.sent(), [Request::PastGames { before }]);
        app.hear(page(id));
    }
    assert_eq!(app.table("Your games")[0][..2], ["小明", "Lost"]);
    app.press(&["小明"]);
    assert_eq!(app.stones(), 2);
}

#[test]
fn an_opponent_whom_the_player_has_blocked_is_not_said_to_have_left() {
    let ending = Some(Ending { winner: Some(Stone::Black), reason: Reason::Resignation });
    let finished = Snapshot { ending, ..game(3, "h8 h9", 0) };
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.hear(Reply::Game(finished.clone().into()));
    app.press(&["Rematch"]);
    app.hear(Reply::State(State { has_blocked_opponent: true, ..state(Some(finished)) }.into()));
    app.hear(Refusal::OpponentLeft.into());
    assert_eq!(app.note(), "You have blocked this player.");
}

#[test]
fn only_a_server_that_was_never_reached_has_its_address_doubted() {
    let mut app = App::on_server(SERVER);
    app.network(Network::Lost("WebSocket 1006".into()));
    assert!(app.shows("Cannot reach") && app.shows("WebSocket 1006"));
    app.connect(None);
    let rows = app.rows().len();
    app.network(Network::Lost("WebSocket 1006".into()));
    assert_eq!(app.page().subtitle, "Reconnecting…");
    assert_eq!(app.rows().len(), rows);
    assert!(!app.shows("WebSocket 1006"));
    app.press(&["Quick match"]);
    assert_eq!(app.connect(None), [Request::quick_match(RuleSet::ExactFive, None)]);
}

#[test]
fn a_quick_match_names_its_rules() {
    let mut app = App::in_lobby();
    app.press(&["Renju"]);
    assert!(app.shows("Play anyone who chose Renju"));
}

#[test]
fn a_game_played_meanwhile_says_what_is_still_awaited() {
    let subtitle = |mut app: App| {
        app.press(&["Play the computer meanwhile", "Start game"]);
        app.board().subtitle
    };
    let mut seeking = App::in_lobby();
    seeking.press(&["Quick match"]);
    assert_eq!(subtitle(seeking), "Still looking for an online opponent");
    assert_eq!(subtitle(hosting()), "Your invitation is still open");
}
