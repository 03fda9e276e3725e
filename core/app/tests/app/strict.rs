use gomoku_app::frame::{CardState, PageRow, Tone};
use gomoku_app::{Action, BoardKey};

use crate::harness::App;

const CLOCK: &str = "Another clock, like 10+3 or 45s";

#[test]
fn a_strict_game_has_no_help_of_any_kind_nor_has_its_rematch() {
    let mut app = App::at("/settings");
    app.press(&["Name the shapes"]);
    app.visit("/tournament");
    app.press(&["Strict", "Start game"]);
    app.play("g8 a1 i8 a2 h7 a3 h9 o15");
    let mut app = app.restarted();
    app.press(&["Continue"]);
    app.tap("h8");
    app.act(Action::Key { key: BoardKey::Explain });
    let diagram = app.board().diagram;
    assert!(diagram.forbidden.is_empty() && diagram.rows.is_empty() && app.status().tone == Tone::Plain);
    let labels = |app: &App| app.controls().into_iter().map(|(label, _)| label).collect::<Vec<_>>();
    assert_eq!(labels(&app), ["Place at h8", "Pass", "Draw", "Resign", "Settings", "Back"]);
    app.press(&["Place at h8"]);
    assert_eq!((app.status().headline.as_str(), app.command("Undo")), ("You lost", None));
    app.press(&["Rematch"]);
    app.play("h8 h9");
    assert_eq!((app.command("Hint"), app.command("Undo")), (None, None));
    app.press(&["Back", "Computer", "Start game"]);
    assert!(app.command("Hint").is_some(), "other games are not strict");
}

#[test]
fn any_clock_can_be_typed() {
    for (typed, shown) in
        [("10+3", "10:00"), (" ７ ＋ ２ ", "7:00"), ("25", "25:00"), ("45s", "0:45"), ("２０ 秒", "0:20")]
    {
        let mut app = App::after(&["Tournament practice"]);
        app.type_in(CLOCK, typed);
        let mut app = app.resumed();
        app.press(&["Start game"]);
        assert_eq!(app.board().near.seats[0].clock.as_ref().unwrap().text, shown, "{typed}");
    }
    for typed in ["0", "0s", "10+", "1.5", "10:30", "601", "5+3+1", "ten"] {
        let mut app = App::after(&["Tournament practice"]);
        app.fill(CLOCK, typed);
        assert!(app.rows().iter().any(|row| matches!(row, PageRow::Field { field } if field.is_wrong)), "{typed}");
        assert!(app.disk.is_empty(), "{typed}");
    }
}

#[test]
fn choosing_a_clock_clears_the_one_that_was_typed() {
    for (choice, shown) in [("30+5", "30:00"), ("School match", "15:00")] {
        let mut app = App::at("/tournament");
        app.fill(CLOCK, "ten");
        app.press(&[choice]);
        assert_eq!((app.field(CLOCK).value.as_str(), app.field(CLOCK).is_wrong), ("", false));
        app.press(&["Start game"]);
        assert_eq!(app.board().near.seats[0].clock.as_ref().unwrap().text, shown);
    }
}

#[test]
fn a_preset_sets_the_procedure_the_clock_and_the_strictness_and_each_can_then_be_changed() {
    let chosen = |app: &App| {
        let presets = app.cards().into_iter().filter(|card| card.portrait.is_none());
        presets.filter(|card| card.state == CardState::Chosen).map(|card| card.title).collect::<Vec<_>>()
    };
    let mut app = App::at("/tournament");
    assert_eq!(chosen(&app), ["Relaxed"]);
    app.press(&["Club Renju"]);
    assert_eq!(chosen(&app), ["Club Renju"]);
    assert_eq!(app.details("Club Renju"), ["Taraguchi-10", "30+5 · strict"]);
    app.press(&["90+30"]);
    assert_eq!(chosen(&app), [""; 0]);
    app.press(&["Start game"]);
    assert_eq!(app.route(), "/game/new/renju/level-1/taraguchi/clock-90-30/strict");
}
