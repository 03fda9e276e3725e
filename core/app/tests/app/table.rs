use gomoku_app::Action;
use gomoku_app::frame::{Glyph, PageRow, RowKind, Screen, Tone};
use gomoku_drawing::Motion;
use gomoku_rules::Point;

use crate::harness::{App, BLACK_FIVE};

fn exact_five(moves: &str) -> App {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play(moves);
    app
}

fn renju(moves: &str) -> App {
    let mut app = App::after(&["Tournament practice", "Friend", "Start game"]);
    app.play(moves);
    app
}

fn rows(app: &App) -> Vec<(RowKind, usize)> {
    app.board().diagram.rows.iter().map(|row| (row.kind, row.spots.len())).collect()
}

fn ending(app: &App) -> String {
    let status = app.status();
    assert!(status.tone.is_over(), "{status:?}");
    format!("{}: {}", status.headline, status.detail)
}

#[test]
fn a_five_ends_the_game_and_later_taps_are_refused() {
    let app = exact_five(&format!("{BLACK_FIVE} a5"));
    assert_eq!(ending(&app), "Black wins: Black made five in a row, h8 to l8.");
    assert_eq!((app.stones(), rows(&app)), (9, vec![(RowKind::Win, 5)]));
    assert!(app.board().points.iter().all(|point| point.command.is_none()));
}

#[test]
fn a_six_is_explained_for_either_colour_until_its_maker_moves_again() {
    for (moves, reply) in [("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8", "c1"), ("a1 e8 a3 f8 a5 g8 a7 i8 a9 j8 a11 h8", "c1")] {
        let mut app = exact_five(moves);
        assert!(app.announcement().unwrap().contains("6 in a row does not win"));
        app.play(reply);
        assert_eq!(app.status().note.unwrap(), "6 in a row does not win. Only five does.");
        assert_eq!(rows(&app), [(RowKind::Void, 6)]);
        app.play("e1");
        assert_eq!((app.status().note, rows(&app)), (None, vec![]));
    }
}

#[test]
fn each_foul_loses_and_shows_its_lines() {
    let cases = [
        ("g8 a1 i8 a3 h7 a5 h9 a7 h8", "a double three (三三)", vec![3, 3]),
        ("e8 a1 g8 a3 i8 a5 k8 a7 h8", "a double four (四四)", vec![4, 4]),
        ("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8", "an overline (長連)", vec![6]),
    ];
    for (moves, words, lengths) in cases {
        let app = renju(moves);
        assert!(ending(&app).starts_with(&format!("White wins: h8 is forbidden: {words}")), "{}", ending(&app));
        assert_eq!(rows(&app), lengths.into_iter().map(|length| (RowKind::Foul, length)).collect::<Vec<_>>());
        assert_eq!(app.status().note, None);
        app.assert_fits_a_small_phone();
    }
}

#[test]
fn whites_six_wins_under_renju_and_says_so() {
    let app = renju("a1 e8 a3 f8 a5 g8 a7 i8 a9 j8 a11 h8");
    assert_eq!(ending(&app), "White wins: White made 6 in a row. Five or more wins.");
    assert_eq!(app.status().note, None);
}

#[test]
fn with_marks_off_nothing_gives_a_forbidden_point_away() {
    let mut app = renju("g8 a1 i8 a3 h7 a5 h9 a7");
    app.tap("h8");
    assert_eq!((app.status().tone, app.board().diagram.forbidden.len(), rows(&app).len()), (Tone::Warning, 1, 2));
    app.press(&["Hide forbidden points"]);
    assert_eq!((app.status().tone, app.board().diagram.forbidden.len(), rows(&app).len()), (Tone::Plain, 0, 0));
    assert_eq!(app.board().points[Point::CENTRE.index()].label, "h8, empty");
}

#[test]
fn a_full_board_is_announced_as_a_draw() {
    let (black, white): (Vec<_>, Vec<_>) = Point::all().partition(|point| (point.column() / 2 + point.row()) % 2 == 0);
    let moves: Vec<_> = (0..225).map(|ply| [&black, &white][ply % 2][ply / 2].to_string()).collect();
    assert_eq!(ending(&exact_five(&moves.join(" "))), "Draw: The board is full and nobody made five.");
}

#[test]
fn a_pass_is_offered_only_where_the_rules_allow_it() {
    assert_eq!(exact_five("h8 h9 i9 g7 j10").offered("Pass"), None);
    assert_eq!(renju("h8 h9 i9 g7").offered("Pass"), None);
    let mut app = renju("h8 h9 i9 g7 j10 pass pass");
    app.press(&["Keep playing", "Pass", "Pass"]);
    assert_eq!(ending(&app), "Draw: Both players passed.");
}

#[test]
fn undone_stones_do_not_count() {
    let mut app = exact_five("h8 a1 i8 a2 j8 a3 k8 b5");
    app.press(&["Undo", "Undo"]);
    app.play("c12 b5 l8");
    assert_eq!(app.status().headline, "White to play");
}

#[test]
fn the_score_follows_the_players_and_undo_takes_a_point_back() {
    let mut app = exact_five(BLACK_FIVE);
    app.press(&["Rematch"]);
    app.play("h8");
    app.press(&["Resign", "Resign"]);
    assert_eq!(ending(&app), "Black wins: White resigned.");
    assert_eq!(app.seats(), ["Player 1, White, 1 win", "Player 2, Black, 1 win"]);
    app.press(&["Undo"]);
    assert_eq!((app.seats()[1].as_str(), app.stones()), ("Player 2, Black, 0 wins", 1));
}

#[test]
fn face_to_face_the_far_player_resigns_for_themselves_the_right_way_up() {
    let mut app = App::after(&["Same screen", "Face to face", "Start game"]);
    app.play("h8 h9");
    let far = app.board().far.unwrap();
    assert_eq!((app.status().headline.as_str(), far.status.headline.as_str()), ("Your turn", "Black to play"));
    app.act(Action::Press { command: far.controls.last().unwrap().command.clone().unwrap() });
    assert!(app.frame().prompt.unwrap().flipped);
    app.press(&["Resign"]);
    assert_eq!(ending(&app), "You won: White resigned.");
    let far = app.board().far.unwrap().status;
    assert_eq!((far.headline.as_str(), far.detail.as_str(), far.tone), ("You lost", "You resigned.", Tone::Lost));
}

#[test]
fn face_to_face_each_panel_has_a_menu_of_its_own() {
    let mut app = App::after(&["Tournament practice", "Friend", "Face to face", "Start game"]);
    app.play("h8 h9");
    let far = app.board().far.unwrap();
    assert_eq!(far.controls.iter().map(|control| &control.label).collect::<Vec<_>>(), ["Undo", "Hint", "More"]);
    app.act(Action::Press { command: far.controls[2].command.clone().unwrap() });
    assert!(app.frame().menu.unwrap().flipped);
    app.press(&["Resign"]);
    assert_eq!(app.frame().prompt.unwrap().title, "Resign as White?");
}

#[test]
fn a_win_a_loss_and_a_draw_each_have_their_own_look_and_lead_to_the_review() {
    for (moves, presses, expected) in [
        (BLACK_FIVE, &[][..], ("You won: You made five in a row, h8 to l8.", Tone::Won, Glyph::Tournament)),
        (
            "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8",
            &[],
            ("You lost: Pip made five in a row, h8 to l8.", Tone::Lost, Glyph::Resign),
        ),
        ("h8 h9", &["Resign", "Resign"], ("You lost: You resigned.", Tone::Lost, Glyph::Resign)),
        ("h8 h9 i9 g7 j10 pass", &["Pass", "Pass"], ("Draw: Both players passed.", Tone::Drawn, Glyph::Draw)),
    ] {
        let mut app = App::at("/game/new/renju/level-1");
        app.play(moves);
        app.press(presses);
        assert_eq!((ending(&app).as_str(), app.status().tone, app.status().glyph.unwrap()), expected);
        assert_eq!(app.board().near.controls[0].label, "Review");
        app.press(&["Review"]);
        assert!(app.route().starts_with("/review/"), "{}", app.route());
    }
}

#[test]
fn the_last_stone_lands_and_the_winning_line_grows_on_every_kind_of_board() {
    let moves = BLACK_FIVE.replace(' ', "-");
    let mut apps = vec![
        App::at(&format!("/replay/renju/online-Ann/moves-{moves}")),
        App::at(&format!("/review/renju/friend/moves-{moves}")),
    ];
    for start in ["exact-five/friend", "freestyle/level-3", "renju/level-3/white/clock-15-5/strict"] {
        let mut app = App::at(&format!("/game/new/{start}"));
        app.play(BLACK_FIVE);
        apps.push(app);
    }
    for app in apps {
        let layers = gomoku_drawing::layers(&app.board().diagram, None, 100.0);
        let moving: Vec<_> = layers.iter().map(|layer| layer.motion).filter(|&it| it != Motion::Still).collect();
        assert!(matches!(moving[..], [Motion::Land { .. }, Motion::Appear, Motion::Grow]), "{}", app.route());
    }
}

#[test]
fn a_long_game_is_sent_as_a_window_of_moves_with_gaps_that_lead_on() {
    let (black, white): (Vec<_>, Vec<_>) = Point::all().partition(|point| (point.column() / 2 + point.row()) % 2 == 0);
    let moves: Vec<_> = (0..225).map(|ply| [&black, &white][ply % 2][ply / 2].to_string()).collect();
    let mut app = App::at(&format!("/replay/exact-five/moves-{}/at-100", moves.join("-")));
    let tokens = app.tokens().remove(0);
    assert_eq!((tokens.len(), tokens[0].as_str(), tokens[91].as_str()), (92, "…", "…"));
    assert_eq!(tokens[40], format!("[{}]", moves[99]));
    let gap = app.move_list().lines[0].tokens[91].command.clone();
    app.act(Action::Press { command: gap });
    assert_eq!(app.stones(), 151);
}

#[test]
fn a_replay_numbers_the_stones_and_counts_passes() {
    let mut app = renju("h8 h9 i9 g7 j10 pass k11");
    app.visit(&app.route().replace("game", "replay"));
    let numbers: Vec<_> = app.board().diagram.stones.iter().filter_map(|stone| stone.number).collect();
    assert_eq!((numbers, app.board().title.as_str()), (vec![1, 2, 3, 4, 5, 7], "25 Dec 2026, 15:04"));
    app.press(&["Previous move"]);
    assert_eq!(app.announcement().unwrap(), "Move 6 of 7\nWhite passed.");
    assert_eq!(app.tokens(), [["h8", "h9", "i9", "g7", "j10", "[Pass]", "k11"]]);
    assert_eq!(app.resumed().status().headline, "Move 6 of 7");
    app.press(&["Start"]);
    assert_eq!((app.stones(), app.command("Previous move")), (0, None));
}

#[test]
fn each_figure_of_the_rules_shows_what_its_title_says() {
    let Screen::Rows { page } = App::at("/rules").frame().screen else { panic!("no page") };
    let figures: Vec<_> = page
        .sections
        .iter()
        .flat_map(|section| &section.rows)
        .filter_map(|row| match row {
            PageRow::Figures { figures } => {
                let gomoku_app::frame::Illustration { diagram, title, .. } = &figures[0];
                Some((title.as_str(), diagram.rows.iter().map(|row| (row.kind, row.spots.len())).collect()))
            }
            _ => None,
        })
        .collect();
    let expected = [
        ("Five wins", vec![(RowKind::Win, 5)]),
        ("Six does not", vec![(RowKind::Void, 6)]),
        ("Six wins too", vec![(RowKind::Win, 6)]),
        ("Double three (三三)", vec![(RowKind::Foul, 3); 2]),
        ("Double four (四四)", vec![(RowKind::Foul, 4); 2]),
        ("Overline (長連)", vec![(RowKind::Foul, 6)]),
    ];
    assert_eq!(figures, expected);
}
