//! The wood, the zone, the lines and the coordinates.

use gomoku_drawing::geometry::Window;
use gomoku_drawing::{Step, Surface, Zone, backdrop};

use crate::scene::{SURFACE, centre, spot, texts};

fn playing(surface: Surface) -> Vec<Step> {
    backdrop(&Window::PLAYING.grid(), None, surface)
}

fn line_widths(steps: &[Step]) -> Vec<f32> {
    steps.iter().filter_map(|step| if let Step::Line { width, .. } = step { Some(*width) } else { None }).collect()
}

#[test]
fn only_the_edges_of_the_board_are_thick() {
    let thick = |window: Window| {
        let widths = line_widths(&backdrop(&window.grid(), None, SURFACE));
        (0..widths.len()).filter(|&line| widths[line] > 2.0 * widths[1]).collect::<Vec<_>>()
    };
    assert_eq!(thick(Window::PLAYING), [0, 14, 15, 29]);
    assert_eq!(thick(Window::around(&["a1".parse().unwrap()], 7)), [0, 13]);
    assert!(thick(Window::around(&[], 7)).is_empty());
}

#[test]
fn no_line_is_thinner_than_a_pixel() {
    assert!(line_widths(&playing(Surface { side: 68.0, ..SURFACE })).iter().all(|&width| width >= 1.0));
}

#[test]
fn coordinates_line_up_with_their_points_and_a_cropped_board_has_none() {
    let steps = playing(SURFACE);
    let labels = texts(&steps);
    let at = |name| labels.iter().find(|(text, _)| *text == name).unwrap().1;
    assert_eq!(labels.len(), 30);
    assert_eq!((at("c").x, at("12").y), (centre("c12").x, centre("c12").y));
    assert!(at("c").y > centre("c1").y && at("12").x < centre("a12").x);
    assert!(texts(&backdrop(&Window::around(&[], 7).grid(), None, SURFACE)).is_empty());
}

#[test]
fn the_points_take_all_of_the_width_that_the_coordinates_leave() {
    let grid = Window::PLAYING.grid();
    let stone_radius = 0.475 * grid.pitch;
    assert!(15.0 * grid.pitch > 0.96);
    assert!(grid.xs[14] + stone_radius < 1.0 && grid.ys[0] > stone_radius);
    assert!(grid.xs[0] - stone_radius > grid.label_inset + 0.2 * grid.pitch);
}

#[test]
fn the_zone_surrounds_its_points_and_lies_under_the_lines() {
    let steps = backdrop(&Window::PLAYING.grid(), Some(&Zone { first: spot("g9"), last: spot("i7") }), SURFACE);
    let first_line = steps.iter().position(|step| matches!(step, Step::Line { .. })).unwrap();
    let Step::Rectangle { from, to, .. } = steps[first_line - 1] else { panic!("no zone") };
    assert!((centre("f10").x..centre("g9").x).contains(&from.x) && (centre("f10").y..centre("g9").y).contains(&from.y));
    assert!((centre("i7").x..centre("j6").x).contains(&to.x) && (centre("i7").y..centre("j6").y).contains(&to.y));
}

#[test]
fn the_dark_look_changes_only_the_tone_of_the_wood() {
    let (light, dark) = (playing(SURFACE), playing(Surface { is_dark: true, ..SURFACE }));
    assert_ne!(light[0], dark[0]);
    assert_eq!(light[1..], dark[1..]);
}

#[test]
fn the_grain_is_as_dense_in_any_unit_and_a_surface_with_no_size_has_none() {
    let fibres = |side, dp| {
        playing(Surface { side, dp, ..SURFACE }).iter().filter(|step| matches!(step, Step::Curve { .. })).count()
    };
    assert_eq!([fibres(1024.0, 2.0), fibres(1.0, 1.0 / 512.0)], [128, 128]);
    assert_eq!([fibres(0.0, 2.0), fibres(1.0, f32::INFINITY), fibres(1.0, 0.0)], [0, 0, 0]);
}
