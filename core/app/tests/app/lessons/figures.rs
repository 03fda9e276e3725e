//! What a caption refers to can be read on its figure.

use gomoku_app::frame::PageRow;
use gomoku_coach::lessons;
use gomoku_drawing::{Coord, Step, layers};

use super::open;
use crate::harness::App;

/// Whether a step paints over some of a label, which is taken to be a disc as wide as the label is high.
fn covers(step: &Step, label: Coord, height: f32) -> bool {
    let distance = |from: Coord| (from.x - label.x).hypot(from.y - label.y);
    let distance_to_box = |from: Coord, to: Coord| {
        let x = label.x.clamp(from.x.min(to.x), from.x.max(to.x));
        let y = label.y.clamp(from.y.min(to.y), from.y.max(to.y));
        distance(Coord { x, y })
    };
    let gap = match *step {
        Step::Circle { centre, radius, outline: None, .. } | Step::Ball { centre, radius, .. } => {
            distance(centre) - radius
        }
        Step::Circle { centre, radius, outline: Some(width), .. } => (distance(centre) - radius).abs() - width / 2.0,
        Step::Line { from, to, .. } | Step::Rectangle { from, to, .. } => distance_to_box(from, to),
        Step::Text { centre, height, .. } => distance(centre) - height / 2.0,
        _ => panic!("no figure has had {step:?} over its stones"),
    };
    gap < height / 2.0
}

#[test]
fn nothing_is_drawn_over_a_number_or_a_letter_of_any_figure() {
    let mut app = App::after(&["Learn"]);
    let mut fouls = 0;
    for lesson in 0..lessons::all().len() {
        open(&mut app, lesson);
        for row in app.rows() {
            let PageRow::Figures { figures } = row else { continue };
            for figure in figures {
                let steps: Vec<_> = layers(&figure.diagram, None, 400.0).into_iter().flat_map(|it| it.steps).collect();
                for (place, step) in steps.iter().enumerate() {
                    let Step::Text { text, centre, height, .. } = step else { continue };
                    let over = steps[place + 1..].iter().find(|later| covers(later, *centre, *height));
                    assert_eq!(over, None, "{text} in: {}", figure.caption);
                }
                fouls += figure.diagram.forbidden.iter().filter(|cross| cross.played).count();
            }
        }
        app.press(&["Back"]);
    }
    assert!(fouls >= 6, "{fouls}");
}
