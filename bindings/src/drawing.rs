//! The steps that draw a diagram, a portrait or a chart. These functions are pure and quick, so a shell calls them while it draws.
#![expect(clippy::needless_pass_by_value, reason = "uniffi cannot lend an optional argument")]

use gomoku_app::frame::Glyph;
use gomoku_drawing::{
    BoardGrid, Coord, Crosshair, Diagram, Layer, Plot, Portrait, QrCode, RadialGradient, Shading, Step, Stone, Surface,
    Zone,
};

uniffi::use_remote_type!(gomoku_drawing::Stone);

/// The wood, the zone, the lines and the coordinates, which stay the same from move to move.
#[uniffi::export]
fn backdrop_steps(grid: &BoardGrid, zone: Option<Zone>, surface: Surface) -> Vec<Step> {
    gomoku_drawing::backdrop(grid, zone.as_ref(), surface)
}

/// Everything over the backdrop of a square with this side, from the bottom up.
#[uniffi::export]
fn diagram_layers(diagram: &Diagram, crosshair: Option<Crosshair>, side: f32) -> Vec<Layer> {
    gomoku_drawing::layers(diagram, crosshair.as_ref(), side)
}

/// A stone away from the board, nearly as wide as the surface.
#[uniffi::export]
fn swatch_steps(stone: Stone, centre: Coord, surface: Surface) -> Vec<Step> {
    gomoku_drawing::swatch(stone, centre, surface)
}

/// A player's picture, in a square with this side.
#[uniffi::export]
fn portrait_steps(portrait: &Portrait, side: f32) -> Vec<Step> {
    gomoku_drawing::portrait(portrait, side)
}

/// A QR code with its margin, as wide and as high as the surface.
#[uniffi::export]
fn qr_code_steps(code: &QrCode, surface: Surface) -> Vec<Step> {
    code.steps(surface)
}

/// A chart as wide as the surface.
#[uniffi::export]
fn plot_steps(plot: &Plot, height: f32, surface: Surface) -> Vec<Step> {
    plot.steps(height, surface)
}

/// The value of that chart that is nearest to a touch `x` from its left.
#[uniffi::export]
fn plot_index_at(plot: &Plot, x: f32, surface: Surface) -> u32 {
    plot.index_at(x, surface)
}

/// A glyph as an SVG path in a square of 24 units.
#[uniffi::export]
fn glyph_outline(glyph: Glyph) -> String {
    glyph.outline()
}

/// What fills a ball. It never changes, so ask once for each shading.
#[uniffi::export]
fn ball_gradient(shading: Shading) -> RadialGradient {
    shading.gradient()
}
