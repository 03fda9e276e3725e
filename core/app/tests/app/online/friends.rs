//! Friends, their challenges, phrases and profiles.

use gomoku_app::frame::PageRow;
use gomoku_app::{Action, Effect};
use gomoku_protocol::{
    Ending, Friend, Introduction, Invitation, Person, Phrase, PlayerProfile, RatingHistory, RatingPoint, Reason,
    Refusal, Reply, Request, Snapshot, Standing, State, Waiting,
};
use gomoku_rules::{RuleSet, Stone, TimeControl};

use super::{SERVER, THREE_DAYS, game, slow_game, state};
use crate::harness::{App, DAY_MS};

const CODE: &str = "K7M2QX";

fn ming() -> Person {
    Person { id: 4, name: "小明".into() }
}

fn friend(id: i64, name: &str) -> Friend {
    Friend { id, name: name.into(), online: true, playing: None, wins: 2, losses: 1, draws: 0 }
}

/// It is in the lobby, and 小明 is its friend.
fn with_friend() -> App {
    let mut app = App::in_lobby();
    app.routine.friends.friends = vec![friend(4, "小明")];
    app.hear(Reply::FriendsChanged);
    app
}

pub(super) fn challenge(clock: Option<TimeControl>) -> Invitation {
    let code = CODE.parse().unwrap();
    let rule = RuleSet::Renju;
    Invitation { code, rule, rated: true, clock, procedure: None, expires: 0, ticket: None, friend: Some(ming()) }
}

fn challenged(clock: Option<TimeControl>) -> Reply {
    Reply::State(State { challenges: vec![challenge(clock)], ..state(None) }.into())
}

fn won() -> Snapshot {
    Snapshot { ending: Some(Ending { winner: Some(Stone::Black), reason: Reason::Resignation }), ..game(9, "h8 h9", 0) }
}

#[test]
fn an_opponent_is_added_from_the_result() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.hear(Reply::Game(won().into()));
    assert!(app.command("Add friend").is_some(), "it is not hidden in the menu");
    app.routine.friends.asking = vec![ming()];
    app.hear(Reply::FriendsChanged);
    assert_eq!(app.note(), "小明 wants to be your friend");
    app.press(&["Add friend"]);
    assert_eq!(app.sent(), [Request::AddFriend { by: Introduction::Game(8) }]);
    app.routine.friends = with_friend().routine.friends;
    app.hear(Reply::Done);
    assert_eq!((app.note().as_str(), app.offered("Add friend")), ("You and 小明 are now friends.", None));
}

#[test]
fn whoever_asked_is_told_when_their_opponent_accepts() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.hear(Reply::Game(won().into()));
    app.press(&["Add friend"]);
    app.hear(Reply::Done);
    assert_eq!(app.note(), "You have asked to be friends.");
    app.routine.friends = with_friend().routine.friends;
    app.hear(Reply::FriendsChanged);
    assert_eq!(app.note(), "You and 小明 are now friends.");
}

#[test]
fn a_friend_s_link_is_asked_about_and_kept_until_the_player_is_signed_in() {
    let mut owner = App::in_lobby();
    owner.press(&["Friends", "Add a friend"]);
    assert_eq!(owner.sent(), [Request::FriendCode]);
    let code = "2345-6789-AB".parse().unwrap();
    owner.hear(Reply::FriendCode { code });
    owner.press(&["Share"]);
    assert!(owner.restarted().frame().needs_key, "it connects, in case somebody has used the link");
    owner.now += 7 * DAY_MS;
    assert!(!owner.restarted().frame().needs_key);

    let mut app = App::new();
    app.act(Action::Open { link: owner.shared() });
    assert!(app.frame().prompt.unwrap().detail.contains(SERVER) && app.disk.is_empty());
    app.press(&["Add friend"]);
    assert!(app.shows("will be added as soon as there is a connection"));
    let mut app = app.resumed();
    app.unlock();
    assert_eq!(app.connect(None), [Request::AddFriend { by: Introduction::Code(code) }]);
    app.hear(Reply::Befriended(ming()));
    assert!(app.route() == "/online/friends" && app.shows("You and 小明 are now friends."));

    app.press(&["Add a friend"]);
    app.submit("Add friend", CODE);
    assert!(app.fields()[0].is_wrong && app.shows("ten letters and digits"));
}

#[test]
fn the_list_shows_who_is_online_and_the_score_and_challenges_with_one_tap() {
    let mut app = with_friend();
    assert_eq!(app.details("Friends"), ["1 online"]);
    app.press(&["Friends"]);
    assert_eq!(app.table("Friends")[0][..2], ["小明", "2–1"]);
    app.press(&["Slow"]);
    assert!(matches!(
        app.sent()[..],
        [Request::Host { clock: Some(THREE_DAYS), friend: Some(4), ticket: Some(_), .. }]
    ));
    app.hear(Refusal::TooManyGames.into());
    assert!(app.shows("already has 30 slow games"));

    app.press(&["Live"]);
    assert!(matches!(app.sent()[..], [Request::Host { clock: None, friend: Some(4), ticket: None, .. }]));
    let waiting =
        Some(Waiting { code: CODE.parse().ok(), friend: Some(ming()), ..Waiting::quick_match(RuleSet::Renju) });
    app.hear(Reply::State(State { waiting, ..state(None) }.into()));
    app.hear(Reply::Done);
    assert!(app.shows("Waiting for 小明…") && !app.shows(CODE));
    app.hear(Reply::State(state(None).into()));
    assert!(app.shows("Your challenge was declined"));
}

#[test]
fn two_hundred_friends_come_a_page_at_a_time() {
    let mut app = App::in_lobby();
    app.routine.friends.friends = (100..300).map(|id| friend(id, &format!("P{id}"))).collect();
    app.hear(Reply::FriendsChanged);
    app.press(&["Friends", "Next page"]);
    assert_eq!((app.table("Friends").len(), app.table("Friends")[0][0].as_str()), (25, "P125"));
    assert_eq!(app.resumed().route(), "/online/friends/page/1");
}

#[test]
fn a_challenge_reaches_a_player_on_any_screen_and_its_question_goes_with_it() {
    let mut app = with_friend().relaunched();
    assert!(app.effects.iter().any(|effect| matches!(effect, Effect::Connect(_))));
    app.routine.friends = with_friend().routine.friends;
    app.connect(None);
    app.visit("/lesson/2");
    app.hear(challenged(Some(THREE_DAYS)));
    let prompt = app.frame().prompt.unwrap();
    assert_eq!(
        [prompt.title, prompt.detail],
        ["小明 challenges you", "Renju · 3 days a move\nThis game counts for your rating."]
    );
    app.hear(Reply::State(state(None).into()));
    assert_eq!((app.frame().prompt, app.route().as_str()), (None, "/lesson/2"));
}

#[test]
fn a_challenge_that_is_put_off_stays_on_the_play_tab_until_it_is_answered() {
    let code = CODE.parse().unwrap();
    for (answer, request) in [("Decline", Request::Withdraw { code }), ("Accept", Request::Join { code, after: None })]
    {
        let mut app = with_friend();
        app.go_home();
        app.hear(challenged(Some(THREE_DAYS)));
        app.act(Action::Press { command: app.frame().prompt.unwrap().dismiss.command.unwrap() });
        app.hear(challenged(Some(THREE_DAYS)));
        assert_eq!((app.frame().prompt, app.sent()), (None, Vec::new()));
        app.press(&["小明 challenges you", answer]);
        assert_eq!((app.sent(), app.card("小明 challenges you")), (vec![request], None));
        if answer == "Accept" {
            app.hear(Reply::Game(slow_game(20, "").into()));
            app.hear(Reply::Done);
            assert_eq!(app.route(), "/online/slow/20");
        }
    }
}

#[test]
fn a_challenge_waits_for_a_live_game_to_end_and_one_that_has_gone_says_so() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.hear(challenged(None));
    assert_eq!(app.frame().prompt, None);
    app.hear(Reply::Game(won().into()));
    app.press(&["Accept"]);
    app.hear(Refusal::UnknownCode.into());
    assert!(app.shows("wrong or has expired"));
}

#[test]
fn a_phrase_shows_until_the_player_moves_can_be_said_once_and_can_be_muted() {
    let saying = |version, theirs: &[Phrase]| {
        let mut snapshot = game(version, "h8 h9", 90_000);
        snapshot.white.said = theirs.to_vec();
        snapshot.black.said = vec![Phrase::Hello];
        snapshot
    };
    let mut app = App::in_game(saying(3, &[Phrase::GoodLuck]));
    assert_eq!(app.note(), "小明: “Good luck!”");
    app.press(&["Say"]);
    assert_eq!(app.command("Hello!"), None);
    app.press(&["Thank you!"]);
    assert_eq!(app.sent(), [Request::Say { game: 8, phrase: Phrase::Thanks }]);
    app.hear(Reply::Done);
    assert_eq!(app.note(), "You: “Thank you!”");
    app.play("i9");
    assert_eq!(app.note(), "");

    app.press(&["Say", "Mute phrases"]);
    app.hear(Reply::Game(saying(4, &[Phrase::GoodLuck, Phrase::Oops]).into()));
    assert!(app.note().is_empty() && !app.announcement().unwrap().contains("Oops"));
    app.press(&["Show phrases"]);
    assert_eq!(app.note(), "小明: “Oops!”");
}

#[test]
fn a_profile_has_a_chart_and_removing_a_friend_is_asked_about() {
    let rule = RuleSet::Renju;
    let standing =
        Standing { rule, rating: 1620, provisional: true, wins: 1, losses: 1, draws: 0, streak: 0, best_streak: 1 };
    let points = [1662, 1620].map(|rating| RatingPoint { at: 0, rating }).into();
    let history = vec![RatingHistory { rule, points }];
    let mut app = with_friend();
    app.press(&["Friends", "小明"]);
    assert_eq!(app.sent(), [Request::Profile { player: Some(4) }]);
    app.hear(Reply::Profile(PlayerProfile { id: 4, name: "小明".into(), standings: vec![standing], history }));
    let chart = |row| if let PageRow::Chart { chart } = row { Some(chart) } else { None };
    let chart = app.rows().into_iter().find_map(chart).unwrap();
    assert_eq!((chart.headline.unwrap().as_str(), chart.plot.values), ("1620?", vec![0.0, 0.81, 0.6]));

    app.press(&["Remove friend", "Remove friend"]);
    assert_eq!(app.sent(), [Request::RemoveFriend { player: 4 }]);
    app.routine.friends.friends.clear();
    app.hear(Reply::Done);
    assert!(app.route() == "/online/friends" && app.shows("No friends yet"));
}

#[test]
fn every_page_comes_back_after_a_kill_and_leads_back_to_the_play_tab() {
    let pages = [
        "friends",
        "friends/add",
        "friends/4",
        "friends/4/challenge",
        "profile",
        "watch",
        "watch/41",
        "slow",
        "slow/9",
    ];
    for page in pages.map(|page| format!("/online/{page}")) {
        let mut app = with_friend();
        app.visit(&page);
        let mut app = app.resumed();
        assert_eq!(app.route(), page);
        app.go_home();
        assert_eq!(app.route(), "/");
    }
}
