use gomoku_app::frame::{MarkKind, PageRow, Tone};
use gomoku_engine::{Engine, Options};

use crate::harness::{App, point_at};

fn friends(procedure: &str) -> App {
    App::after(&["Tournament practice", "Friend", procedure, "Start game"])
}

fn zone(app: &App) -> Option<String> {
    app.board().diagram.zone.map(|zone| format!("{}-{}", point_at(zone.first), point_at(zone.last)))
}

fn choices(app: &App) -> Vec<String> {
    app.board().near.choices.into_iter().map(|choice| choice.label).collect()
}

#[test]
fn the_chinese_procedure_shows_whose_decision_it_is_and_where_a_stone_may_go() {
    let mut app = friends("Chinese 2013");
    assert_eq!((app.status().headline.as_str(), zone(&app).unwrap().as_str()), ("Player 1 decides", "h8-h8"));
    app.play("h8 h10");
    assert_eq!((app.stones(), app.status().detail.as_str()), (1, "h10 is outside the central 3×3."));
    app.play("h9");
    assert_eq!(zone(&app).unwrap(), "f10-j6");
    app.play("i9");
    assert!(app.board().subtitle.contains("Kagetsu 花月 D4"), "{}", app.board().subtitle);
    assert_eq!((choices(&app), zone(&app)), (["2", "3", "4", "5"].map(String::from).into(), None));
    app.press(&["2"]);
    assert_eq!(app.status().headline, "Player 2 decides");
    app.press(&["Take Black"]);
    assert_eq!(app.seats(), ["Player 1, White", "Player 2, Black"]);
    assert_eq!(app.note(), "Player 2 swapped and took Black.");

    app.play("i8 g7 j10");
    assert!(app.status().detail.starts_with("j10 is the same shape as g7"), "{:?}", app.status());
    app.assert_fits_a_small_phone();
    app.play("h7");
    assert_eq!((app.stones(), app.marks(MarkKind::Black)), (4, vec!["A:g7".into(), "B:h7".into()]));
    app.play("a1");
    assert_eq!(
        (app.status().detail.as_str(), app.status().tone),
        ("a1 was not offered. Choose a lettered point.", Tone::Warning)
    );
    app.play("h7");
    assert_eq!((app.stones(), app.status().headline.as_str()), (5, "White to play"));
    assert_eq!(app.marks(MarkKind::Black), [""; 0]);
}

#[test]
fn undo_and_resume_work_at_every_step_of_every_procedure() {
    let ten = "h8,Stay White,h9,Stay Black,i9,Take Black,g7,Offer ten,a1,a2,a3,a4,a5,a6,a7,a8,a9,a10,a4,o1";
    for (procedure, steps) in [
        ("Chinese 2013", "h8,h9,i9,2,Take Black,g7,i8,j10,j10,o1"),
        ("Taraguchi-10", "h8,Take Black,i9,Stay Black,j10,Take Black,e5,Take White,l12,Take Black,o1"),
        ("Taraguchi-10", ten),
        ("Swap2", "a1,o15,c3,Add two,d4,e5,Take White,o1"),
    ] {
        let mut app = friends(procedure);
        let seen = |app: &App| (app.board().diagram, app.seats(), app.status(), choices(app));
        let mut earlier = Vec::new();
        for step in steps.split(',') {
            earlier.push(seen(&app));
            if step.starts_with(|first: char| first.is_ascii_lowercase()) {
                app.play(step);
            } else {
                app.press(&[step]);
            }
            app.assert_fits_a_small_phone();
            assert_ne!(earlier.last(), Some(&seen(&app)), "{step} did nothing");
            let mut revived = app.restarted();
            revived.press(&["Continue"]);
            assert_eq!(seen(&revived), seen(&app), "{procedure} after {step}");
        }
        while let Some(expected) = earlier.pop() {
            app.press(&["Undo"]);
            assert_eq!(seen(&app), expected, "{procedure} before step {}", earlier.len() + 1);
        }
        assert_eq!(app.offered("Undo"), None);
    }
}

#[test]
fn the_computer_takes_either_part_in_every_procedure() {
    let mut engine = Some(Engine::with_options(Options::ONE_THREAD));
    for procedure in ["Chinese 2013", "Taraguchi-10", "Swap2"] {
        for is_opener in [true, false] {
            let mut app = App::after(&["Tournament practice", procedure]);
            app.press(if is_opener { &["Start game"] } else { &["Alternate", "Start game"] });
            if !is_opener {
                app.play("h8");
                app.press(&["Resign", "Resign", "Rematch"]);
            }
            assert_eq!(app.search.is_none(), is_opener);
            for step in 0.. {
                assert!(step < 40, "{procedure} does not end: {:?}", app.status());
                let board = app.board();
                if app.command("Hint").is_some() {
                    break;
                } else if app.search.is_some() {
                    app.think_once(&mut engine);
                } else if let Some(choice) = board.near.choices.last() {
                    app.press(&[&choice.label]);
                } else {
                    let open = board.points.iter().filter(|point| point.command.is_some());
                    let central = open.min_by_key(|point| (point.spot.column - 7).abs() + (point.spot.row - 7).abs());
                    app.play(&point_at(central.unwrap().spot).to_string());
                }
            }
            assert!(app.stones() >= 3 && app.status().headline == "Your turn", "{procedure}: {:?}", app.status());
        }
    }
}

#[test]
fn an_opening_can_be_chosen_to_practise_from_and_is_never_taken_back() {
    let mut app = App::after(&["Tournament practice", "Friend", "Start from"]);
    let PageRow::Tiles { tiles } = &app.rows()[1] else { panic!("no grid") };
    assert_eq!((tiles.cards.len(), app.cards().len()), (13, 27));
    assert!(app.cards()[1..].iter().all(|card| card.thumbnail.as_ref().unwrap().stones.len() == 3));
    app.press(&["Hogetsu 浦月 I7", "Start game"]);
    assert_eq!((app.stones(), app.offered("Undo")), (3, None));
    assert!(app.board().subtitle.contains("Hogetsu"));
    app.play("a1");
    app.press(&["Resign", "Resign", "Rematch"]);
    assert_eq!((app.stones(), app.status().headline.as_str()), (3, "White to play"));
}

#[test]
fn a_draw_needs_the_other_players_yes() {
    let mut app = friends("Free opening");
    app.play("h8");
    app.press(&["Draw"]);
    let prompt = app.frame().prompt.unwrap();
    assert_eq!(prompt.title, "White offers a draw");
    app.press(&[&prompt.decline.label]);
    assert_eq!((app.status().tone, app.note().as_str()), (Tone::Plain, "Black declined the draw."));
    app.press(&["Draw", &prompt.accept.label]);
    assert_eq!((app.status().headline.as_str(), app.status().tone), ("Draw", Tone::Drawn));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_stands_no_better() {
    for (moves, tone) in [("a1 h8 a15 i8 o1 j8", Tone::Plain), ("h8 a1 i8 a15 j8 o1", Tone::Drawn)] {
        let mut app = App::after(&["Tournament practice", "Start game"]);
        app.play(moves);
        app.press(&["Draw"]);
        app.think();
        assert_eq!(app.note() == "Pip declined the draw.", tone == Tone::Plain);
        app.command("Hint").into_iter().for_each(|command| app.act(gomoku_app::Action::Press { command }));
        assert_eq!((app.status().tone, app.offered("Draw")), (tone, None), "{moves}");
    }
}

#[test]
fn white_is_reminded_of_the_number_of_fifth_moves_while_choosing_the_fourth() {
    let mut app = App::after(&["Tournament practice", "Friend", "Chinese 2013", "Start game"]);
    app.play("h8 h9 i9");
    app.press(&["3", "Take Black"]);
    assert!(app.status().detail.ends_with("Black then offers 3 moves."), "{:?}", app.status());
}
