use gomoku_drawing::{Coord, Plot, PlotLabel, Portrait, Step, Surface, portrait};

const SURFACE: Surface = Surface { side: 600.0, dp: 2.0, pixel: 1.0, is_dark: false };

#[test]
fn each_level_has_a_face_of_its_own_that_stays_inside_its_circle() {
    let faces: Vec<_> = (1..=13).map(|level| portrait(&Portrait::Rival { level }, 200.0)).collect();
    for (level, face) in faces.iter().enumerate() {
        assert!(!faces[..level].contains(face));
        let reach = |at: &Coord| (at.x - 100.0).hypot(at.y - 100.0);
        let is_inside = |step: &Step| match step {
            Step::Circle { centre, radius, .. } => reach(centre) + radius <= 100.0,
            Step::Polygon { corners, .. } => corners.iter().all(|corner| reach(corner) <= 100.0),
            Step::Line { from, to, .. } | Step::Curve { from, to, .. } => reach(from).max(reach(to)) <= 100.0,
            _ => false,
        };
        assert_eq!(face.iter().find(|step| !is_inside(step)), None, "level {}", level + 1);
    }
}

#[test]
fn a_touch_on_a_flag_points_at_its_value() {
    let flags = [0, 7, 30].map(|index| PlotLabel { index, text: format!("#{index}") }).to_vec();
    let levels = vec!["0".into(), "1".into()];
    let plot = Plot { values: vec![0.5; 31], is_balance: true, levels, ticks: Vec::new(), flags, cursor: None };
    let touched = plot.steps(340.0, SURFACE).into_iter().filter_map(|step| match step {
        Step::Text { text, centre, .. } if text.starts_with('#') => Some(plot.index_at(centre.x, SURFACE)),
        _ => None,
    });
    assert_eq!(touched.collect::<Vec<_>>(), [0, 7, 30]);
    assert_eq!([-50.0, 9000.0].map(|x| plot.index_at(x, SURFACE)), [0, 30]);
}
