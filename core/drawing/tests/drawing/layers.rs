//! Stones, rows, marks and the crosshair.

use gomoku_drawing::{
    Crosshair, Diagram, ForbiddenMark, Layer, MarkKind, Motion, PointMark, RowKind, RowMark, Shading, Step, Stone,
    layers,
};

use crate::scene::{SURFACE, after, centre, spot, steps, texts};

fn with_row(kind: RowKind) -> Diagram {
    Diagram { rows: vec![RowMark { kind, spots: ["g8", "h8", "i8"].map(spot).into() }], ..after("g8 a1 i8 a2 h8") }
}

fn moving(diagram: &Diagram) -> Vec<Layer> {
    layers(diagram, None, SURFACE.side).into_iter().filter(|layer| layer.motion != Motion::Still).collect()
}

#[test]
fn only_the_last_stone_and_its_shadow_land() {
    let diagram = after("h8 i9");
    let [Layer { motion, steps }] = &moving(&diagram)[..] else { panic!("not one layer") };
    let radius = 0.475 * (diagram.grid.pitch * SURFACE.side);
    let stone = Step::Ball { centre: centre("i9"), radius, shading: Shading::WhiteStone, opacity: 1.0 };
    assert!(matches!(motion, Motion::Land { centre: pivot, .. } if *pivot == centre("i9")));
    assert!(matches!(&steps[..], [Step::Ball { shading: Shading::Shadow, .. }, last] if *last == stone));
}

#[test]
fn a_row_rings_each_stone_and_is_dashed_only_if_it_does_not_count() {
    for kind in [RowKind::Win, RowKind::Foul, RowKind::Void, RowKind::Noted] {
        let [_, rings, lines] = &moving(&with_row(kind))[..] else { panic!("not three layers") };
        assert_eq!((rings.motion, rings.steps.len(), lines.motion), (Motion::Appear, 3, Motion::Grow));
        let Step::Line { from, to, dashes, .. } = &lines.steps[1] else { panic!("no line") };
        assert_eq!((*from, *to, !dashes.is_empty()), (centre("g8"), centre("i8"), kind == RowKind::Void));
    }
}

#[test]
fn a_row_with_no_stones_draws_nothing() {
    let diagram = Diagram { rows: vec![RowMark { kind: RowKind::Win, spots: Vec::new() }], ..after("") };
    assert!(steps(&diagram, None).is_empty());
}

#[test]
fn a_number_is_cleared_of_the_line_under_it_and_a_long_one_is_smaller() {
    let mut diagram = with_row(RowKind::Win);
    diagram.stones[0].number = Some(99);
    diagram.stones[1].number = Some(100);
    let layers = layers(&diagram, None, SURFACE.side);
    let [Step::Ball { centre: cleared, .. }, Step::Text { height: short, .. }, Step::Text { height: long, .. }, ..] =
        layers.last().unwrap().steps[..]
    else {
        panic!("{layers:?}")
    };
    assert!(cleared == centre("g8") && long < short);
}

#[test]
fn the_crosshair_lights_its_coordinates_and_previews_a_stone_only_if_one_can_go_there() {
    for stone in [None, Some(Stone::Black)] {
        let steps = steps(&after(""), Some(&Crosshair { spot: spot("c12"), stone }));
        assert_eq!(texts(&steps).iter().map(|(text, _)| *text).collect::<Vec<_>>(), ["c", "12"]);
        assert_eq!(steps.iter().any(|step| matches!(step, Step::Ball { .. })), stone.is_some());
    }
}

#[test]
fn right_and_wrong_moves_differ_in_shape() {
    let is_round = |kind| {
        let diagram = Diagram { marks: vec![PointMark { spot: spot("h8"), kind, text: "A".into() }], ..after("") };
        let steps = steps(&diagram, None);
        assert_eq!(texts(&steps), [("A", centre("h8"))]);
        matches!(steps[0], Step::Rectangle { from, to, rounding, .. } if rounding > 0.49 * (to.x - from.x))
    };
    assert!(is_round(MarkKind::Good) && !is_round(MarkKind::Bad));
}

#[test]
fn no_mark_is_shaded_like_a_stone_and_those_that_share_a_board_differ_in_outline() {
    let drawn = |kind| {
        let diagram = Diagram { marks: vec![PointMark { spot: spot("h8"), kind, text: "A".into() }], ..after("") };
        steps(&diagram, None)
    };
    let outline = |kind| match &drawn(kind)[0] {
        Step::Polygon { corners, .. } => format!("{} corners", corners.len()),
        Step::Rectangle { .. } => "square".to_owned(),
        Step::Circle { .. } => "disc".to_owned(),
        other => panic!("{other:?}"),
    };
    let kinds = [MarkKind::Variation, MarkKind::Engine, MarkKind::Plain, MarkKind::Black, MarkKind::White];
    assert_eq!(kinds.map(outline), ["4 corners", "6 corners", "square", "disc", "disc"]);
    assert!(kinds.into_iter().flat_map(drawn).all(|step| !matches!(step, Step::Ball { .. })));
    assert_ne!(drawn(MarkKind::Black), drawn(MarkKind::White));
}

#[test]
fn a_forbidden_move_that_was_played_has_its_cross_over_the_stone() {
    let diagram = Diagram { forbidden: vec![ForbiddenMark { spot: spot("h8"), played: true }], ..after("h8") };
    let steps = steps(&diagram, None);
    assert!(
        matches!(steps[..], [.., Step::Circle { centre: at, .. }, Step::Line { .. }, Step::Line { .. }] if at == centre("h8"))
    );
}

#[test]
fn a_diagram_and_its_layers_survive_json() {
    let diagram = with_row(RowKind::Void);
    let both = (layers(&diagram, None, SURFACE.side), diagram);
    assert_eq!(serde_json::from_str::<(Vec<Layer>, Diagram)>(&serde_json::to_string(&both).unwrap()).unwrap(), both);
}
