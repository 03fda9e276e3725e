use gomoku_app::frame::{CardState, PageRow, Portrait, Tone};

use crate::harness::{App, BLACK_FIVE};

fn game() -> App {
    App::after(&["Computer", "Start game"])
}

#[test]
fn the_board_is_locked_while_the_computer_thinks() {
    let mut app = game();
    app.play("h8");
    (0..2).for_each(|_| app.tap("a1"));
    assert_eq!((app.stones(), app.status().tone), (1, Tone::Waiting));
    app.play("i9");
    assert_eq!(app.announcement().unwrap(), "White played i9.");
}

#[test]
fn undo_resign_and_back_stop_the_search_and_its_late_answer_is_dropped() {
    for (presses, then) in [(&["Undo"][..], "g7"), (&["Resign", "Resign", "Undo"], ""), (&["Back", "Continue"], "")] {
        let mut app = game();
        app.play("h8");
        let stale = app.search.clone().unwrap().ticket;
        app.press(presses);
        assert!(app.effects.contains(&gomoku_app::Effect::Stop(stale)));
        app.play(then);
        app.answer(stale, "a1".parse().unwrap());
        assert_eq!(app.stones(), 1, "{presses:?}");
        app.play("i9");
        assert_eq!(app.stones(), 2, "{presses:?}");
    }
}

#[test]
fn an_illegal_answer_is_refused_and_asked_for_again() {
    let mut app = game();
    app.play("h8 h8");
    assert_eq!((app.stones(), app.search.is_some()), (1, true));
}

#[test]
fn undo_returns_to_the_players_turn_and_never_takes_the_computers_opening() {
    let mut app = App::after(&["Computer", "White", "Start game"]);
    app.play("h8 h9 i9");
    app.press(&["Undo"]);
    assert_eq!((app.stones(), app.status().headline.as_str(), app.command("Undo")), (1, "Your turn", None));
}

#[test]
fn alternate_changes_colour_on_a_rematch_and_after_a_restart() {
    let mut app = App::after(&["Computer", "Alternate", "Start game"]);
    app.play(BLACK_FIVE);
    assert_eq!(app.status().headline, "You won");
    app.press(&["Rematch"]);
    app.play("h8");
    assert_eq!(app.seats()[0], "You, White, 1 win");
    let mut app = app.restarted();
    app.press(&["Computer", "Start game"]);
    assert_eq!(app.seats()[0], "You, Black");
}

#[test]
fn the_opponent_is_chosen_from_a_gallery_of_faces_and_described() {
    let mut app = game();
    app.play(BLACK_FIVE);
    app.visit("/computer");
    app.press(&["Hopper"]);
    let [PageRow::Tiles { tiles }, PageRow::Paragraph { text }, ..] = &app.rows()[..] else { panic!("no gallery") };
    let faces: Vec<_> = tiles.cards.iter().map(|card| card.portrait.clone().unwrap()).collect();
    assert_eq!(faces, (1..=13).map(|level| Portrait::Rival { level }).collect::<Vec<_>>());
    let states: Vec<_> = tiles.cards[..3].iter().map(|card| card.state).collect();
    assert_eq!(states, [CardState::Done, CardState::Plain, CardState::Chosen]);
    assert!(text.starts_with("Hopper · Learner · rated about "), "{text}");
}

#[test]
fn each_search_gets_the_chosen_level_and_a_new_seed() {
    let mut app = App::after(&["Computer", "Rusty", "Start game"]);
    app.play("h8");
    let first = app.search.clone().unwrap();
    app.press(&["Undo"]);
    app.play("h8");
    let second = app.search.clone().unwrap();
    assert_eq!((first.turn().unwrap().1.number(), first.turn()), (7, second.turn()));
    assert_ne!(first.job.seed, second.job.seed);
}

#[test]
fn three_wins_suggest_the_next_level_and_three_losses_the_one_below() {
    let mut app = game();
    app.press(&["Back", "Computer", "Coco", "Start game"]);
    app.play(BLACK_FIVE);
    app.press(&["Back", "Computer", "Mochi", "Start game"]);
    for _ in 0..2 {
        app.play(BLACK_FIVE);
        app.press(&["Undo"]);
        app.play("l8");
        assert_eq!(app.status().note, None, "a win that is undone and replayed counts once");
        app.press(&["Rematch"]);
    }
    app.play(BLACK_FIVE);
    assert_eq!(app.status().note.unwrap(), "Three wins in a row. Ready for level 3?");
    app.press(&["Level 3"]);
    for round in 1..=3 {
        app.play("h8");
        assert_eq!(app.search.as_ref().unwrap().turn().unwrap().1.number(), 3);
        app.press(&["Resign", "Resign", if round == 3 { "Level 2" } else { "Rematch" }]);
    }
    assert_eq!(app.board().near.seats[1].detail, "Level 2");
}
