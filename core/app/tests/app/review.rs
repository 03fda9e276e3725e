use gomoku_app::Action;
use gomoku_app::frame::{Chart, MarkKind, PageRow};

use crate::harness::App;

/// White leaves a four, and Black misses the five.
const BLUNDERS: &str = "h8 h9 i8 g8 j8 a1 k8 a3 o15 a5 l8";

fn reviewing(mode: &str, moves: &str) -> App {
    let mut app = App::after(&[mode]);
    if mode == "Tournament practice" {
        app.press(&["Friend"]);
    }
    app.press(&["Start game"]);
    app.play(moves);
    if !app.status().tone.is_over() {
        app.press(&["Resign", "Resign"]);
    }
    app.press(&["Review"]);
    app
}

fn titles(mode: &str, moves: &str) -> Vec<String> {
    let mut app = reviewing(mode, moves);
    all_titles(&mut app)
}

fn all_titles(app: &mut App) -> Vec<String> {
    app.think();
    app.cards().into_iter().map(|card| card.title).collect()
}

#[test]
fn turning_points_are_named_in_the_lessons_terms() {
    for (mode, moves, expected) in [
        ("Same screen", BLUNDERS, "Move 8: White missed a four"),
        ("Same screen", BLUNDERS, "Move 9: Black missed a five"),
        ("Same screen", "h8 h9 i8 i9 j8 j9 o15", "Move 7: Black missed a win"),
        ("Same screen", "h8 a1 i8 a15 j8 o1 k8 g8 l9", "Move 9: Black missed a five"),
        ("Same screen", "h8 a1 i8 a15 j8 o1 i9", "Move 7: Black took the long way"),
        ("Same screen", "h8 g9 i8 g10 j8 i10 k8", "Move 6: White left an open three"),
        ("Same screen", "h8 h9 i9 i10 j10 h11 k11", "Move 6: White overlooked a diagonal"),
        ("Tournament practice", "g8 a1 i8 a15 h7 o1 h9 o15 h8", "Move 9: Black played a forbidden point"),
    ] {
        let titles = titles(mode, moves);
        assert!(titles.iter().any(|title| title.contains(expected)), "{expected} is not in {titles:?}");
    }
}

fn chart(app: &App) -> Chart {
    let PageRow::Chart { chart } = app.rows().remove(0) else { panic!("no chart in {:?}", app.rows()) };
    chart
}

#[test]
fn a_review_can_be_used_while_it_is_being_made_and_stops_when_it_is_left() {
    let mut app = reviewing("Same screen", BLUNDERS);
    let mut engine = None;
    (0..3).for_each(|_| app.think_once(&mut engine));
    assert!(matches!(&app.rows()[1], PageRow::Banner { detail, .. } if detail == "2 of 11 moves"));
    assert_eq!((chart(&app).plot.values.len(), app.tokens()[0].len()), (3, 11));
    app.press(&["Previous move"]);
    assert_eq!((app.stones(), app.status().detail.as_str()), (10, "Black is proved to win."));
    app.think();
    assert!(app.route().ends_with("/at-10"), "the coach moved the board to {}", app.route());
    app.press(&["Back", "Review", "Back"]);
    assert_eq!((app.search.is_some(), app.status().headline.as_str()), (false, "Black wins"));
}

#[test]
fn the_chart_follows_the_game_and_a_turning_point_becomes_practice() {
    let mut app = reviewing("Same screen", BLUNDERS);
    app.think();
    let Chart { plot, timeline, .. } = chart(&app);
    assert_eq!((plot.values.len(), plot.flags.len(), plot.cursor), (12, 3, Some(6)));
    assert!(plot.values[4] < 0.99 && plot.values[6] > 0.99, "{:?}", plot.values);
    assert_eq!(plot.ticks.iter().map(|tick| tick.text.as_str()).collect::<Vec<_>>(), ["0", "2", "4", "6", "8", "10"]);
    app.act(Action::Press { command: timeline.unwrap().stops[7].clone() });
    assert_eq!((app.stones(), app.status().headline.as_str()), (7, "Move 7 of 11"));
    assert_eq!(app.status().detail, "Black is proved to win.");

    app.press(&["Move 9: Black missed a five"]);
    assert_eq!((app.stones(), app.status().detail.as_str()), (8, "l8 wins at once."));
    assert_eq!((app.marks(MarkKind::Good), app.marks(MarkKind::Bad)), (vec!["1:l8".into()], vec!["??:o15".into()]));
    app.press(&["Save as a problem"]);
    assert_eq!(app.command("Save as a problem"), None);
    app.press(&["Try again from here"]);
    assert_eq!((app.status().headline.as_str(), app.command("Undo")), ("Your turn", None));
    app.play("l8");
    assert_eq!(app.status().headline, "You won");

    let mut app = app.restarted();
    app.visit("/learn");
    app.press(&["From your games"]);
    app.play("l8");
    app.think();
    assert_eq!(app.status().headline, "Solved");
    app.press(&["Delete", "Delete"]);
    assert_eq!(app.command("From your games"), None);
}

#[test]
fn trying_again_keeps_the_opponent_and_the_players_colour_at_either_sides_turning_point() {
    for (turning_point, is_computers_turn) in
        [("Move 8: Mimi missed a four", true), ("Move 9: You missed a five", false)]
    {
        let mut app = App::after(&["Computer", "Mimi", "Start game"]);
        app.play(BLUNDERS);
        app.press(&["Review"]);
        all_titles(&mut app);
        app.press(&[turning_point, "Try again from here"]);
        assert_eq!(app.seats(), ["You, Black", "Mimi, White"], "{turning_point}");
        let level = app.search.as_ref().and_then(|search| Some(search.turn()?.1.number()));
        assert_eq!(level, is_computers_turn.then_some(4));
    }
}

#[test]
fn it_opens_on_the_move_that_mattered_most_with_the_story_and_three_key_moments() {
    let mut app = reviewing("Same screen", BLUNDERS);
    app.think();
    assert_eq!(app.status().headline, "Move 6: White allowed a win");
    let story = "The game went to Black at move 6, when White allowed a win.";
    assert!(matches!(&app.rows()[2], PageRow::Paragraph { text } if text == story), "{:?}", app.rows()[2]);
    assert_eq!(app.cards().iter().filter(|card| card.thumbnail.is_some()).count(), 3);
    assert!(app.cards().len() > 3);
    app.press(&["Later turning point"]);
    assert_eq!(app.status().headline, "Move 8: White missed a four");
}

#[test]
fn a_players_own_game_is_told_from_their_side_with_their_chances_upwards() {
    let mut app = App::at(&format!("/review/exact-five/level-1/white/moves-{}", BLUNDERS.replace(' ', "-")));
    app.think();
    assert_eq!(app.status().headline, "Move 6: You allowed a win");
    let Chart { plot, caption, .. } = chart(&app);
    assert_eq!((plot.values[11], caption.as_str()), (0.0, "Your chances, move by move."));
    let summary = format!("{:?}", app.pane("Summary"));
    assert!(summary.contains("The game went to Pip at move 6, when you allowed a win."), "{summary}");
    assert_eq!(app.details("Move 8: You missed a four"), ["Pip had a closed four, h8–k8, and a3 did not block it."]);
    assert!(app.cards().iter().all(|card| !format!("{} {:?}", card.title, card.details).contains("White")));
}

#[test]
fn the_better_line_is_shown_on_the_board_and_can_be_stepped_through() {
    let mut app = reviewing("Same screen", "h8 a1 i8 a15 j8 o1 o15 g8");
    let missed = all_titles(&mut app).into_iter().find(|title| title.starts_with("Move 7")).unwrap();
    app.press(&[&missed]);
    let shown = [MarkKind::Good, MarkKind::White, MarkKind::Black].map(|kind| app.marks(kind)[0][..1].to_owned());
    assert_eq!(shown, ["1", "2", "3"]);
    let lines = app.tokens();
    assert_eq!((lines[0][6].as_str(), lines[1].len(), app.move_list().lines[1].depth), ("[o15?!]", 3, 1));

    app.press(&["Better line", "Next move", "Next move"]);
    assert_eq!((app.stones(), app.status().headline.as_str()), (9, "Better line, 3 of 3"));
    assert_eq!((app.command("Next move"), app.command("Try again from here")), (None, None));
    assert!(app.tokens()[1][2].starts_with('[') && app.tokens()[0][6] == "o15?!");
    let mut resumed = app.resumed();
    resumed.think();
    assert_eq!((resumed.route(), resumed.board()), (app.route(), app.board()));
    app.press(&["As played"]);
    assert_eq!((app.stones(), &app.status().headline), (6, &missed));
    app.press(&["Better line", "Previous move"]);
    assert_eq!((app.stones(), app.status().headline), (6, missed));
}

#[test]
fn the_review_of_a_study_comes_back_after_a_restart_with_its_set_up_stones_and_its_numbers() {
    let mut app = App::new();
    app.import("", "(;GM[4]SZ[15];B[hh];W[hg];B[ih];W[gh];AW[om];B[jh];W[aa];B[kh])");
    app.press(&["Review this game"]);
    assert!(app.route().starts_with("/review/"), "{}", app.route());
    assert_eq!(app.resumed().board(), app.board());
}

#[test]
fn the_study_board_says_when_it_would_review_a_variation() {
    let mut app = App::new();
    app.import("", "h8 h9 i9 g7");
    app.press(&["Previous move"]);
    app.play("j10");
    app.press(&["More"]);
    assert!(app.command("Review this variation").is_some() && app.command("Review this game").is_none());
}

#[test]
fn a_game_gets_the_same_review_whatever_the_engine_did_before() {
    let (mut engine, mut pages) = (None, Vec::new());
    let mut app = reviewing("Same screen", "h8 i9 g9 i7 i8 g8 j8 h10 j10");
    for _ in 0..2 {
        while app.search.is_some() {
            app.think_once(&mut engine);
        }
        pages.push(app.board());
        app.press(&["Back", "Review"]);
    }
    assert_eq!(pages[0], pages[1]);
}

#[test]
fn a_quiet_game_has_no_forced_win_in_it() {
    let mut app = reviewing("Same screen", "h8 i9");
    app.think();
    assert!(!format!("{:?}", app.rows()).contains("forced win"), "{:?}", app.rows());
}

fn titles_of(sgf: &str) -> Vec<String> {
    let mut app = App::new();
    app.import("", sgf);
    app.press(&["Review this game"]);
    all_titles(&mut app)
}

#[test]
fn stones_set_up_along_the_way_neither_hide_a_mistake_nor_renumber_it() {
    let (start, rest) = ("(;GM[4]SZ[15];B[hh];W[hg];B[ih];W[gh]", ";B[jh];W[aa];B[kh];W[ac];B[oo];W[ae]");
    for sgf in
        [[start, rest, ";AB[am])"], [start, ";PL[B]", &format!("{rest})")], [start, ";AW[om]", &format!("{rest})")]]
    {
        let titles = titles_of(&sgf.concat());
        assert!(titles.contains(&"Move 9: Black missed a five".into()), "{sgf:?}: {titles:?}");
    }
}

#[test]
fn nobody_is_blamed_for_the_stones_of_an_opening_procedure() {
    let moves = ";B[hh];W[hg];B[ig];W[gi];B[ll])";
    assert!(titles_of(&format!("(;GM[4]SZ[15]RU[renju]{moves}")).iter().any(|title| title.starts_with("Move 5")));
    assert_eq!(titles_of(&format!("(;GM[4]SZ[15]RU[renju]OPENING[chinese-2013]{moves}")), [""; 0]);
}

#[test]
fn a_record_of_swap2_says_how_many_stones_the_procedure_placed() {
    let moves = ";B[hh];W[hg];B[ig];W[gi];B[ll])";
    let blames_4_or_5 = |count: &str| {
        let titles = titles_of(&format!("(;GM[4]SZ[15]RU[renju]OPENING[swap2]{count}{moves}"));
        titles.iter().any(|title| title.starts_with("Move 4") || title.starts_with("Move 5"))
    };
    assert_eq!(["", "PLACED[3]", "PLACED[5]"].map(blames_4_or_5), [true, true, false]);

    let mut app = App::after(&["Tournament practice", "Friend", "Swap2", "Start game"]);
    app.play("h8 h9 j10");
    app.press(&["Add two"]);
    app.play("a1 o1");
    app.visit(&app.route().replace("game", "replay"));
    app.press(&["Share", "SGF file"]);
    assert!(format!("{:?}", app.last_cue()).contains("PLACED[5]"), "{:?}", app.last_cue());
}
