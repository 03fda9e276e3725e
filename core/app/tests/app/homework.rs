//! Homework, from a teacher's device to a pupil's and back.

mod marking;

use gomoku_app::Action;
use gomoku_app::frame::PageRow;

use crate::harness::App;

/// Black has three in a row and three in a column, each closed, which meet at k8.
const TRAP: &str = "h8 g8 i8 k12 j8 a1 k9 a3 k10 a5 k11 o1";

fn captions(app: &App) -> Vec<String> {
    app.rows()
        .into_iter()
        .filter_map(|row| if let PageRow::Figures { figures } = row { Some(figures[0].caption.clone()) } else { None })
        .collect()
}

#[test]
fn a_game_found_in_a_large_file_becomes_homework_that_a_pupil_solves_on_another_device() {
    let filler = |game: usize| {
        format!("<game><black>P{game}</black><board>h8 i9 a{} o{}</board></game>\n", 1 + game % 15, 1 + game / 15 % 15)
    };
    let games: String = (0..10_000).map(filler).collect();
    let mut teacher = App::new();
    teacher
        .import("league.xml", &format!("{games}<game><black>Ann</black><white>Bo</white><board>{TRAP}</board></game>"));
    assert_eq!(teacher.route(), "/database");

    // The same start, mirrored from left to right.
    teacher.play("h8 i8 g8");
    teacher.press(&["Ann – Bo"]);
    teacher.press(&["Next move"; 9]);
    teacher.press(&["Set it as homework"]);
    teacher.think();
    assert!(!captions(&teacher)[0].contains("no forced win"), "{:?}", captions(&teacher));
    teacher.fill("A new set’s name", "<Week 1>");
    teacher.press(&["Add problems", "Win now", "Add these 5", "Worksheet and answers, to print"]);
    let sheet = teacher.shared();
    assert!(sheet.contains("&lt;Week 1&gt;") && sheet.contains("<li>e8</li>") && sheet.matches("<svg").count() == 6);
    teacher.press(&["Give it out"]);
    let message = teacher.shared();

    let mut pupil = App::new();
    pupil.act(Action::Open { link: message.split(' ').next_back().unwrap().to_owned() });
    let mut pupil = pupil.restarted();
    pupil.press(&["Learn", "Homework", "<Week 1>", "Next problem"]);
    assert_eq!(pupil.command("Hint"), None);
    pupil.play("e8");
    pupil.think();
    pupil.press(&["Next problem", "Show answer"]);
    pupil.think();
    pupil.press(&["Back"]);
    pupil.fill("Your name", "=陳大文");
    let results = pupil.shared();
    pupil.import("", &results);
    assert!(pupil.notice().starts_with("Those results are for a set"));

    let mut teacher = teacher.restarted();
    teacher.import("", &format!("{results}\n{results}"));
    let table = teacher.table("Results");
    assert_eq!(table, [["=陳大文", "Solved first time", "Missed", "–", "–", "–", "–", "1/6"]]);
    teacher.press(&["Spreadsheet (CSV)"]);
    assert!(teacher.shared().contains("\r\n'=陳大文,1,Solved first time,Missed,Not tried,"), "{}", teacher.shared());
}

#[test]
fn the_solver_says_when_a_position_has_no_win_or_several() {
    let mut app = App::new();
    app.import("positions.sgf", "(;AB[hh]AW[ii]PL[B])(;AB[hh][ih][jh]AW[aa][ac]PL[B];B[kh])");
    app.press(&["Set 1 to 2 as homework"]);
    app.think();
    let said = captions(&app);
    assert!(said[0].contains("no forced win") && said[1].contains("answers"), "{said:?}");
    let Some(PageRow::Figures { figures }) = app.rows().pop() else { panic!("no figure") };
    assert!(said[1].contains(&format!("{} answers", figures[0].diagram.marks.len())), "each answer is marked");

    app.type_in("A new set’s name", "Threes");
    let mut app = app.resumed();
    app.think();
    assert_eq!(captions(&app), said);
    app.press(&["Create"]);
    assert_eq!(app.page().title, "Threes");
    assert_eq!(app.cards().iter().filter(|card| card.thumbnail.is_some()).count(), 1);
}

#[test]
fn a_link_of_the_first_version_opens_and_one_that_is_cut_short_is_refused() {
    let link = "gomoku://join#homework=eyJ2ZXJzaW9uIjoxLCJtZXNzYWdlIjp7InNldCI6eyJpZCI6MSwidGl0bGUiOiJPbGQiLCJwcm9ibGVtcyI6W3sicnVsZSI6InJlbmp1Iiwia2luZCI6Indpbi1ub3ciLCJibGFjayI6WyJhMSIsImEyIiwiYTMiLCJhNCJdLCJ3aGl0ZSI6WyJoOCJdLCJ0b19tb3ZlIjoiYmxhY2siLCJhbnN3ZXIiOiJhNSJ9XX19fQ";
    let mut app = App::new();
    app.import("", &link[..link.len() - 8]);
    assert!(app.notice().contains("incomplete") && app.disk.is_empty());
    app.import("homework.txt", &format!("\u{feff}請做：{link}。\r\n"));
    assert_eq!((&*app.page().title, app.details("1. Win now")), ("Old", vec!["Not tried".to_owned()]));
}

#[test]
fn a_teacher_chooses_problems_one_by_one_or_five_at_a_time_until_the_set_is_full() {
    let mut app = App::at("/homework/new");
    app.press(&["Create"]);
    assert_eq!(app.field("A new set’s name").remark.as_deref(), Some("Enter a name."));
    app.fill("A new set’s name", "Week 1");
    app.press(&["Win by fours", "Harder"]);
    let offered = app.cards();
    assert_eq!(app.resumed().cards(), offered);
    app.press(&["2. Win by fours", "Back"]);
    assert_eq!(app.cards()[0].thumbnail, offered[1].thumbnail);
    for _ in 0..7 {
        app.press(&["Add problems", "Add these 5"]);
    }
    app.press(&["Add problems", "Add these 4"]);
    assert_eq!((app.page().subtitle.as_str(), app.command("Add problems")), ("40 problems · 0 handed in", None));
    app.press(&["Next page"]);
    assert!(app.resumed().card("40. Double threat").is_some());
}
