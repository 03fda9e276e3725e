//! What changes from move to move.

use crate::badge::badge;
use crate::colour::Colour;
use crate::diagram::{Crosshair, Diagram, ForbiddenMark, PlacedStone, PointMark, RowKind, RowMark, ShapeTag};
use crate::grid::ScaledGrid;
use crate::step::{Coord, Layer, Motion, Step};
use crate::stone::{ball, contrast, shadow};

/// Everything over the [`backdrop`](crate::backdrop()) of a square with this side, from the bottom up.
///
/// # Panics
/// If a spot is not on the diagram's grid.
pub fn layers(diagram: &Diagram, crosshair: Option<&Crosshair>, side: f32) -> Vec<Layer> {
    let grid = ScaledGrid::new(&diagram.grid, side);
    let mut painter = Painter { grid, pitch: grid.pitch, radius: 0.475 * grid.pitch, layers: Vec::new() };
    if let Some(crosshair) = crosshair {
        painter.crosshair(crosshair);
    }
    diagram.stones.iter().for_each(|stone| painter.stone(stone));
    diagram.rows.iter().for_each(|row| painter.row(row));
    diagram.stones.iter().for_each(|stone| painter.number(stone, &diagram.rows));
    diagram.forbidden.iter().for_each(|mark| painter.cross(mark, &diagram.stones));
    diagram.marks.iter().for_each(|mark| painter.mark(mark));
    diagram.tags.iter().for_each(|tag| painter.tag(tag));
    if let Some(crosshair) = crosshair {
        painter.preview(crosshair);
    }
    painter.layers
}

struct Painter<'a> {
    grid: ScaledGrid<'a>,
    pitch: f32,
    /// A stone's radius.
    radius: f32,
    layers: Vec<Layer>,
}

impl Painter<'_> {
    /// Adds steps that stay still.
    fn add(&mut self, steps: impl IntoIterator<Item = Step>) {
        match self.layers.last_mut() {
            Some(layer) if layer.motion == Motion::Still => layer.steps.extend(steps),
            _ => self.layers.push(Layer { motion: Motion::Still, steps: steps.into_iter().collect() }),
        }
    }

    /// Writes what has to fit on one point.
    fn label(&mut self, text: String, centre: Coord, colour: Colour) {
        let height = self.pitch * if text.chars().count() > 2 { 0.37 } else { 0.46 };
        self.add([Step::Text { text, centre, height, colour }]);
    }

    /// Runs from edge to edge and lights up its coordinates, so that it shows round the finger that hides the point.
    fn crosshair(&mut self, &Crosshair { spot, .. }: &Crosshair) {
        let grid = self.grid;
        for label in [grid.column_label(spot.column as usize), grid.row_label(spot.row as usize)].into_iter().flatten()
        {
            self.add([Step::disc(label.1, 0.28 * self.pitch, Colour::PINE), grid.coordinate(label, Colour::WHITE)]);
        }
        let Coord { x, y } = grid.at(spot);
        let across = [grid.top_left.x, grid.bottom_right.x].map(|x| Coord { x, y });
        let down = [grid.top_left.y, grid.bottom_right.y].map(|y| Coord { x, y });
        self.add([across, down].map(|[from, to]| Step::line(from, to, 0.085 * grid.pitch, Colour::PINE)));
    }

    fn preview(&mut self, crosshair: &Crosshair) {
        let centre = self.grid.at(crosshair.spot);
        self.add(crosshair.stone.map(|stone| ball(stone, centre, 0.94 * self.radius, 0.66)));
        self.add([Step::ring(centre, 1.2 * self.radius, 0.1 * self.pitch, Colour::PINE)]);
    }

    fn stone(&mut self, placed: &PlacedStone) {
        let centre = self.grid.at(placed.spot);
        let steps = [shadow(centre, self.radius, 1.0), ball(placed.stone, centre, self.radius, 1.0)];
        if placed.is_last {
            self.layers.push(Layer { motion: Motion::Land { centre, scale: 1.35, opacity: 0.3 }, steps: steps.into() });
        } else {
            self.add(steps);
        }
    }

    /// A ring on each stone, joined by a line.
    fn row(&mut self, row: &RowMark) {
        let centres: Vec<_> = row.spots.iter().map(|&spot| self.grid.at(spot)).collect();
        let (Some(&from), Some(&to)) = (centres.first(), centres.last()) else { return };
        // The deep colour shows on the wood and on white stones, and the bright one on black stones.
        let (deep, bright) = match row.kind {
            RowKind::Win => (Colour::PINE, Colour(0xFF5F_E3AE)),
            RowKind::Foul => (Colour::VERMILION, Colour(0xFFFF_9C85)),
            RowKind::Void | RowKind::Noted => (Colour::INDIGO, Colour(0xFFA9_D2FF)),
        };
        let dashes = if row.kind == RowKind::Void { vec![0.22 * self.pitch, 0.14 * self.pitch] } else { Vec::new() };
        let rings = centres.iter().map(|&centre| Step::ring(centre, self.radius, 0.1 * self.pitch, deep)).collect();
        let inner = Step::Line { from, to, width: 0.1 * self.pitch, colour: bright, is_round: false, dashes };
        let lines = vec![Step::round_line(from, to, 0.22 * self.pitch, deep), inner];
        self.layers
            .extend([Layer { motion: Motion::Appear, steps: rings }, Layer { motion: Motion::Grow, steps: lines }]);
    }

    /// The move's number, and the sign of the latest move.
    fn number(&mut self, &PlacedStone { spot, stone, number, is_last }: &PlacedStone, rows: &[RowMark]) {
        let (centre, radius) = (self.grid.at(spot), self.radius);
        if let Some(number) = number {
            // Drawing the stone again clears a row's line from under its number.
            let is_lined = rows.iter().any(|row| row.spots.contains(&spot));
            self.add(is_lined.then(|| ball(stone, centre, 0.88 * radius, 1.0)));
            self.add(is_last.then(|| Step::ring(centre, 0.92 * radius, 0.1 * self.pitch, Colour::VERMILION)));
            self.label(number.to_string(), centre, contrast(stone));
        } else if is_last {
            self.add([Step::disc(centre, 0.4 * radius, contrast(stone))]);
            self.add([Step::disc(centre, 0.3 * radius, Colour::VERMILION)]);
        }
    }

    /// On a stone that has a number it is a small badge at the top right, which leaves the number to be read.
    fn cross(&mut self, mark: &ForbiddenMark, stones: &[PlacedStone]) {
        let is_numbered = stones.iter().any(|stone| stone.spot == mark.spot && stone.number.is_some());
        let scale = if is_numbered { 0.55 } else { 1.0 };
        let offset = if is_numbered { 0.38 * self.pitch } else { 0.0 };
        let centre = self.grid.at(mark.spot).moved(offset, -offset);
        let (paper, ink) = if mark.played {
            (Colour::VERMILION, Colour::WHITE)
        } else {
            (Colour::CREAM.with_opacity(0.9), Colour::VERMILION)
        };
        let arm = 0.18 * scale * self.pitch;
        let width = 0.1 * scale * self.pitch;
        let stroke = |down: f32| Step::round_line(centre.moved(-arm, -down), centre.moved(arm, down), width, ink);
        self.add([Step::disc(centre, 0.76 * scale * self.radius, paper), stroke(arm), stroke(-arm)]);
    }

    fn mark(&mut self, mark: &PointMark) {
        let centre = self.grid.at(mark.spot);
        let (steps, ink) = badge(mark.kind, centre, self.pitch);
        self.add(steps);
        self.label(mark.text.clone(), centre, ink);
    }

    fn tag(&mut self, tag: &ShapeTag) {
        let centre = Coord { x: tag.x * self.grid.side, y: tag.y * self.grid.side };
        let rounding = ShapeTag::HEIGHT * self.pitch / 2.0;
        let reach = tag.width * self.grid.side / 2.0 + rounding;
        let (from, to) = (centre.moved(-reach, -rounding), centre.moved(reach, rounding));
        self.add([Step::Rectangle { from, to, rounding, colour: Colour::INDIGO, outline: None }]);
        self.add([Step::Text { text: tag.text.clone(), centre, height: 0.42 * self.pitch, colour: Colour::WHITE }]);
    }
}
