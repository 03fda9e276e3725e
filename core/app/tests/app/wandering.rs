//! A toddler with the phone. A missing message or argument panics in tests, so this also reads
//! every screen that it reaches, in every language.

use gomoku_app::frame::Screen;
use gomoku_app::{Action, BoardKey, Capability, TouchPhase};
use gomoku_engine::{Engine, Options};
use gomoku_rules::Move;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::harness::{App, sent};

fn step(app: &mut App, stale: &mut Vec<gomoku_app::Command>, kind: u8, number: usize) {
    // This player cannot type, and the button of an empty field only complains.
    let buttons: Vec<_> = app.fields().into_iter().filter_map(|field| field.submit).collect();
    let mut controls = app.controls();
    controls.retain(|(_, command)| !buttons.contains(command));
    match kind {
        0..=4 => {
            let command = controls[number % controls.len()].1.clone();
            stale.push(command.clone());
            app.act(sent(&Action::Press { command }));
        }
        5 if !stale.is_empty() => app.act(Action::Press { command: stale[number % stale.len()].clone() }),
        6 => {
            let keys = [
                BoardKey::Left,
                BoardKey::Right,
                BoardKey::Up,
                BoardKey::Down,
                BoardKey::Enter,
                BoardKey::Earlier,
                BoardKey::Later,
                BoardKey::Explain,
            ];
            app.act(sent(&Action::Key { key: keys[number % keys.len()] }));
        }
        7 => {
            let phase = [TouchPhase::Down, TouchPhase::Drag, TouchPhase::Up, TouchPhase::Cancel][number % 4];
            app.act(sent(&Action::Touch { phase, x: (number % 13) as f32 / 11.0, y: (number % 17) as f32 / 15.0 }));
        }
        _ => {
            if let Some((id, (game, _))) = app.search.as_ref().and_then(|search| Some((search.ticket, search.turn()?)))
            {
                let choice = game.board().empty_points().next().map_or(Move::Pass, Move::Place);
                app.search = None;
                app.answer(id, choice);
            } else if app.search.is_some() && number.is_multiple_of(4) {
                app.think_once(&mut Some(Engine::with_options(Options {
                    table_bytes: 1 << 18,
                    ..Options::ONE_THREAD
                })));
            } else if let Screen::Board { board } = app.frame().screen {
                // Near one corner, so that games end.
                let point = &board.points[number % 6 * 15 + number / 6 % 6];
                point.command.clone().into_iter().for_each(|command| app.act(Action::Press { command }));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(15), failure_persistence: None, max_shrink_iters: 16, ..Default::default() })]

    #[test]
    fn whatever_is_pressed_the_game_on_the_table_is_saved_and_never_stuck(
        capabilities in prop::sample::select(&[Capability::PHONE, &[]]),
        steps in prop::collection::vec((0..24u8, 0..10_000usize), 400),
    ) {
        let (mut app, mut stale) = (App::with(capabilities, |_| {}), Vec::new());
        for (kind, number) in steps {
            step(&mut app, &mut stale, kind, number);
            let frame = app.frame();
            if number.is_multiple_of(8) {
sent(&frame);
}
            prop_assert_eq!(frame.notice, None);
            let Screen::Board { board } = frame.screen else { continue };
            if !frame.place.route.starts_with("/game/") || board.diagram.stones.is_empty() {
                continue;
            }
            let is_locked = !board.near.status.tone.is_over() && board.points.iter().all(|point| point.command.is_none());
            let has_way_on = !board.near.choices.is_empty() || board.near.primary.is_some_and(|it| it.command.is_some());
            let is_computers_turn = app.search.as_ref().is_some_and(|search| search.turn().is_some());
            prop_assert!(!is_locked || app.search.is_some() || has_way_on);
            prop_assert!(is_locked || !is_computers_turn);
            prop_assert_eq!(app.resumed().stones(), board.diagram.stones.len());
        }
    }
}
