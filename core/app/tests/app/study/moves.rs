//! The pane of moves, and the marks for variations.

use std::collections::BTreeSet;

use fastrand::Rng;
use gomoku_app::frame::{MarkKind, MoveToken};
use gomoku_app::{Action, BoardKey};

use super::{board, library, lines, open_latest, tap_token};
use crate::harness::App;

/// Each line as text, with a dot for each level of indenting and brackets around the current move.
fn listed(app: &App) -> Vec<String> {
    let text = |token: &MoveToken| if token.is_current { format!("[{}]", token.text) } else { token.text.clone() };
    let words = |tokens: &[MoveToken]| tokens.iter().map(text).collect::<Vec<_>>().join(" ");
    lines(app, "Moves").iter().map(|line| ".".repeat(line.depth as usize) + &words(&line.tokens)).collect()
}

fn tokens(app: &App) -> Vec<MoveToken> {
    lines(app, "Moves").into_iter().flat_map(|line| line.tokens).collect()
}

fn token(app: &App, spoken: &str) -> Option<MoveToken> {
    tokens(app).into_iter().find(|token| token.spoken == spoken)
}

fn opened(sgf: &str) -> App {
    let mut app = App::new();
    app.import("tree.sgf", sgf);
    app
}

#[test]
fn playing_elsewhere_makes_a_variation_that_is_kept() {
    let mut app = board("h8 h9 i9");
    app.press(&["Previous move", "Previous move"]);
    app.play("i7 g7");
    assert_eq!(app.status().headline, "Move 3 of 3 · Variation");
    assert_eq!(listed(&app), ["Start h8 h9", ".i7 [g7]", "i9"]);

    let mut app = app.restarted();
    open_latest(&mut app);
    app.act(Action::Key { key: BoardKey::Later });
    assert_eq!(app.marks(MarkKind::Variation), ["A:h9", "B:i7"]);
    app.press(&["Variation"]);
    assert_eq!(app.status().detail, "White played i7.");
    app.press(&["Make this the main line", "Previous move"]);
    assert_eq!(listed(&app), ["Start [h8] i7", ".h9 i9", "g7"]);
    app.press(&["Next move", "Delete from this move on", "Delete", "Next move"]);
    assert_eq!((listed(&app), app.command("Variation")), (vec!["Start h8 [h9] i9".to_owned()], None));
}

#[test]
fn variations_nest_and_a_tap_on_any_move_shows_it() {
    let mut app = opened("(;GM[4]SZ[15];B[hh](;W[hg];B[ig]C[Best])(;W[ig](;B[jf];W[aa])(;B[ii]))(;W[ab]))");
    assert_eq!(listed(&app), ["[Start] h8 h9", ".i9 j10", "..i7", ".a15", ".a14", "i9*"]);
    app.press(&["3. Black i7"]);
    assert_eq!((app.stones(), app.status().detail.as_str()), (3, "Black played i7."));
    app.press(&["Previous move", "Previous move", "Next move", "Next move"]);
    assert_eq!(app.status().detail, "Black played i7.", "stepping keeps to the line");
    app.press(&["Start"]);
    assert_eq!((app.stones(), app.status().detail.as_str()), (0, "This study has 8 moves."));
}

#[test]
fn letters_give_way_to_the_labels_of_a_library() {
    let app = opened("(;GM[4]SZ[15]LB[hh:B][aa:A](;B[hh])(;B[ig]))");
    assert_eq!(app.marks(MarkKind::Variation), ["B:h8", ":i9"]);
    assert_eq!(app.marks(MarkKind::Plain), ["A:a15"]);
}

#[test]
fn the_gaps_of_a_wide_tree_lead_to_every_variation() {
    let mut app = opened(&library(3));
    app.press(&["Next move", "Next move"]);
    let mut seen = BTreeSet::new();
    for _ in 0..224_usize.div_ceil(12) {
        let lines = lines(&app, "Moves");
        let is_reply = |token: &&MoveToken| token.number == Some(2);
        let current = lines.iter().position(|line| line.tokens.iter().any(|token| token.is_current)).unwrap();
        let page: Vec<_> = lines[current..].iter().flat_map(|line| &line.tokens).collect();
        let gap = page.iter().position(|token| token.spoken == "Other variations").unwrap();
        seen.extend(page[..gap].iter().copied().filter(is_reply).map(|token| token.text.clone()));
        tap_token(&mut app, page[gap]);
    }
    assert_eq!(seen.len(), 224);
    assert_eq!(app.status().detail, "White played a14.", "the last gap leads back to the first");
}

#[test]
fn the_gaps_of_a_long_line_lead_to_its_two_ends() {
    let mut app = opened(&format!("(;GM[4]SZ[15]RU[renju]{})", ";B[];W[]".repeat(400)));
    while let Some(gap) = token(&app, "Earlier moves") {
        tap_token(&mut app, &gap);
    }
    assert!(token(&app, "Start").is_some());
    while let Some(gap) = token(&app, "Later moves") {
        tap_token(&mut app, &gap);
    }
    assert_eq!(tokens(&app).last().unwrap().number, Some(800));
}

/// Up to `most` nodes after a move, each on a point of its own row so that none is on a stone.
fn random_tree(random: &mut Rng, depth: u8, most: &mut usize) -> String {
    let mut text = String::new();
    let widest = if random.u8(..8) == 0 { 30 } else { 3 };
    for _ in 0..random.usize(1..widest) {
        if *most > 0 && depth < 60 && random.u8(..6) > 0 {
            *most -= 1;
            let colour = if depth.is_multiple_of(2) { 'B' } else { 'W' };
            let column = char::from(b'a' + depth / 15 * 3 + random.u8(..3));
            let row = char::from(b'a' + depth % 15);
            text += &["(;", &format!("{colour}[{column}{row}]"), &random_tree(random, depth + 1, most), ")"].concat();
        }
    }
    text
}

#[test]
fn in_any_tree_the_window_is_small_and_shows_the_move_in_view_and_a_restart_returns_there() {
    for (seed, size) in [(1, 119), (2, 121), (3, 600), (4, 5000)] {
        let mut random = Rng::with_seed(seed);
        let mut left = size;
        let mut branches = String::new();
        while left > 0 {
            branches += &random_tree(&mut random, 0, &mut left);
        }
        let mut app = opened(&format!("(;GM[4]SZ[15]{branches})"));
        for step in 0..40 {
            let shown = tokens(&app);
            assert!(shown.len() <= 120 && shown.iter().all(|token| !token.id.ends_with('+')), "seed {seed}");
            assert!(size > 119 || shown.len() == size + 1, "a tree that fits is shown whole");
            let current: Vec<_> = shown.iter().filter(|token| token.is_current).collect();
            assert_eq!(current.len(), 1, "seed {seed}");
            assert_eq!(current[0].number.unwrap_or(0) as usize, app.stones(), "seed {seed}");
            if step % 10 == 0 {
                assert_eq!(app.resumed().board().diagram, app.board().diagram, "seed {seed}");
            }
            match app.command(random.choice(["Next move", "Previous move", "Variation", "", ""]).unwrap()) {
                Some(command) => app.act(Action::Press { command }),
                None => tap_token(&mut app, random.choice(&shown).unwrap()),
            }
        }
    }
}
