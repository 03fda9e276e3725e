//! Being told, by a check in the background, that it is the player's move.

use std::collections::BTreeMap;

use gomoku_app::frame::Cue;
use gomoku_app::{Action, CheckStep, Device, DeviceKey, File, Network, TurnCheck, TurnNotice};
use gomoku_protocol::{Invitation, Nonce, Reply, Request, ServerKey, Turn, Turns};

use super::friends::challenge;
use super::{CLUB, KEY, SCHOOL, slow_game};
use crate::harness::{App, DAY_MS, assert_keeps_fields};

const SWITCH: &str = "Tell me when it is my move";

/// What the shell has been told about checking, in order.
fn orders(app: &App) -> Vec<bool> {
    let wanted = |cue| if let Cue::CheckTurns { wanted, .. } = cue { Some(wanted) } else { None };
    app.frame().cues.into_iter().filter_map(|numbered| wanted(numbered.cue)).collect()
}

fn check_of(app: &App) -> Option<TurnCheck> {
    TurnCheck::all(|file| app.disk.get(&file).cloned(), &Device::default(), &DeviceKey(KEY.into()), app.now).pop()
}

/// Has the server with the key made from `seed` prove itself, and gives the next step.
fn greet(check: &mut TurnCheck, seed: u8) -> CheckStep {
    let CheckStep::Send(Request::Identify { nonce, .. }) = check.hear(Network::Opened) else { panic!("no proof") };
    check.hear(Network::Received(Reply::Identity(ServerKey::new(&[seed; 32]).identify(nonce, Nonce([0; 32])).into())))
}

/// The notices when it is the player's move in game 20, after this many moves.
fn notices(app: &App, ply: usize) -> Vec<TurnNotice> {
    notices_of(app, Turns { games: vec![turn(ply, 0)], challenges: Vec::new() })
}

fn turn(ply: usize, made: usize) -> Turn {
    Turn { game: 20, ply, made, opponent: "小明".into(), left_ms: DAY_MS as u32 }
}

fn notices_of(app: &App, turns: Turns) -> Vec<TurnNotice> {
    let mut check = check_of(app).unwrap();
    assert!(matches!(greet(&mut check, CLUB), CheckStep::Send(Request::SignIn { peek: true, create: false, .. })));
    let step = check.hear(Network::Received(Reply::Turns(turns)));
    let CheckStep::Done(notices) = step else { panic!("{step:?}") };
    notices
}

#[test]
fn it_is_off_until_asked_for_says_how_late_it_can_be_and_goes_off_if_the_phone_refuses() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8")]);
    app.press(&["Slow games"]);
    assert!(orders(&app).is_empty() && check_of(&app).is_none() && app.shows("15 minutes to many hours late"));
    app.press(&[SWITCH]);
    assert_eq!((orders(&app), orders(&app.restarted())), (vec![true], vec![true]));
    app.act(Action::NotificationsRefused);
    assert!(orders(&app) == [true, false] && check_of(&app).is_none() && app.shows("Allow them in its settings"));
    app.press(&[SWITCH]);
    assert!(!app.shows("Allow them"));

    let mut browser = App::with(&[], |_| {});
    browser.visit("/settings");
    assert_eq!(browser.command(SWITCH), None);
}

#[test]
fn each_turn_has_its_own_notice_unless_the_player_has_opened_it() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8 h9")]);
    app.press(&["Slow games", SWITCH]);
    let [notice] = &notices(&app, 2)[..] else { panic!() };
    assert_eq!([&notice.title, &notice.body], ["Your move against 小明", "24 hours left"]);
    assert!(notices(&app, 2)[0].id == notice.id && notices(&app, 4)[0].id != notice.id);

    let mut app = app.relaunched();
    app.visit(&notice.route);
    assert_eq!((app.stones(), notices(&app, 2), notices(&app, 4).len()), (2, Vec::new(), 1));
    app.play("i9");
    assert_eq!(notices(&app, 2)[0].title, "Your move against 小明 has not been sent");
}

#[test]
fn a_turn_after_a_swap_and_a_second_challenge_are_news_too() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8 h9")]);
    app.press(&["Slow games", SWITCH]);
    let ids = |made, code: &str| {
        let challenges = vec![Invitation { code: code.parse().unwrap(), ..challenge(None) }];
        let notices = notices_of(&app, Turns { games: vec![turn(3, made)], challenges });
        assert_eq!(notices[1].title, "小明 challenges you");
        notices.into_iter().map(|notice| notice.id)
    };
    assert!(ids(4, "K7M2QX").zip(ids(5, "K7M2QY")).all(|(earlier, later)| earlier != later));
}

#[test]
fn another_server_at_the_address_is_sent_no_proof() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8 h9")]);
    app.press(&["Slow games", SWITCH]);
    assert_eq!(greet(&mut check_of(&app).unwrap(), SCHOOL), CheckStep::Failed);
}

#[test]
fn version_4_of_the_settings_opens_whole() {
    let frozen = include_bytes!("../../../../../tests/frozen/0.3.0/files/settings-4.json");
    let mut app = App::over(BTreeMap::from([(File::Settings, frozen.to_vec())]));
    assert_eq!(orders(&app), [true]);
    app.act(Action::NotificationsRefused);
    app.visit("/settings");
    app.press(&[SWITCH]);
    assert_keeps_fields(frozen, &app.disk[&File::Settings]);
}
