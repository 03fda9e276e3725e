//! The steps that draw things. These functions are pure and quick, so the page calls them while it draws.

use gomoku_app::frame::Glyph;
use gomoku_drawing::{BoardGrid, Crosshair, Diagram, Layer, Motion, Plot, Portrait, QrCode, Shading, Surface, Zone};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{read, write};

/// Something to draw.
#[derive(Debug, Deserialize)]
pub enum Picture {
    Backdrop {
        grid: BoardGrid,
        zone: Option<Zone>,
    },
    /// What goes over its backdrop.
    Diagram {
        diagram: Diagram,
        crosshair: Option<Crosshair>,
    },
    Portrait(Portrait),
    Plot(Plot),
    QrCode(QrCode),
}

/// The layers of a [`Picture`] on a [`Surface`] of this height.
#[wasm_bindgen]
pub fn layers(picture: &str, surface: &str, height: f32) -> String {
    let surface: Surface = read(surface);
    let still = |steps| vec![Layer { motion: Motion::Still, steps }];
    write(&match read(picture) {
        Picture::Backdrop { grid, zone } => still(gomoku_drawing::backdrop(&grid, zone.as_ref(), surface)),
        Picture::Diagram { diagram, crosshair } => gomoku_drawing::layers(&diagram, crosshair.as_ref(), surface.side),
        Picture::Portrait(portrait) => still(gomoku_drawing::portrait(&portrait, surface.side)),
        Picture::Plot(plot) => still(plot.steps(height, surface)),
        Picture::QrCode(code) => still(code.steps(surface)),
    })
}

/// The value of a [`Plot`] that is nearest to a touch `x` from its left.
#[wasm_bindgen(js_name = plotIndexAt)]
pub fn plot_index_at(plot: &str, surface: &str, x: f32) -> u32 {
    read::<Plot>(plot).index_at(x, read(surface))
}

/// What fills a ball with this [`Shading`].
#[wasm_bindgen(js_name = ballGradient)]
pub fn ball_gradient(shading: &str) -> String {
    write(&read::<Shading>(shading).gradient())
}

/// A [`Glyph`] as an SVG path.
#[wasm_bindgen(js_name = glyphOutline)]
pub fn glyph_outline(glyph: &str) -> String {
    read::<Glyph>(glyph).outline()
}
