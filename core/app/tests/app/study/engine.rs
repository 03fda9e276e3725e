//! The engine's lines on the study board.

use gomoku_app::frame::{Cell, MarkKind};

use super::{board, lines, tap_token};

#[test]
fn the_lines_are_rows_with_bars_and_a_tap_shows_one_on_the_board() {
    let mut app = board("h8 i9");
    app.type_in("Comment", "Still here");
    app.press(&["Analyse"]);
    app.think_once(&mut None);
    assert!(app.pane("Engine").selected && app.field("Comment").value == "Still here");
    let rows = lines(&app, "Engine");
    let marks: Vec<String> =
        rows.iter().map(|row| format!("{}:{}", row.head.as_ref().unwrap().words(), row.tokens[0].text)).collect();
    assert_eq!((app.marks(MarkKind::Engine), rows.len()), (marks.clone(), 3));
    assert!(matches!(rows[0].head, Some(Cell::Bar { black: 0.03..=0.97, .. })));

    let tokens = &rows[1].tokens;
    tap_token(&mut app, &tokens[1]);
    assert_eq!(app.marks(MarkKind::Black), [format!("1:{}", tokens[0].text)]);
    assert_eq!(app.marks(MarkKind::White), [format!("2:{}", tokens[1].text)]);
    assert!(app.stones() == 2 && lines(&app, "Engine")[1].tokens[1].is_current);
    tap_token(&mut app, &tokens[1]);
    assert_eq!((app.marks(MarkKind::Engine), app.marks(MarkKind::Black)), (marks, Vec::new()));

    assert!(app.resumed().search.is_some());
    app.press(&["Best lines"]);
    assert!(app.search.is_none() && lines(&app, "Engine").is_empty() && app.board().diagram.marks.is_empty());
}

#[test]
fn only_a_proof_is_called_a_forced_win() {
    let mut app = board("h8 i9");
    app.press(&["Analyse"]);
    app.think_once(&mut None);
    assert!(!format!("{:?}", app.pane("Engine")).contains("Forced"));

    let mut app = board("e8 d8 f8 a1 g8 a15 h7 o1 h9 o15");
    app.press(&["Analyse"]);
    app.think();
    assert!(app.announcement().unwrap().starts_with("Forced win for Black\n100% h8 i8 "), "{:?}", app.announcement());
    assert_eq!(app.marks(MarkKind::Black)[0], "1:h8");
}
