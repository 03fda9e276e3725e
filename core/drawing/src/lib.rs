//! The look of the board. A [`Diagram`] says what is on it, and this crate turns that into [`Step`]s with final sizes
//! and colours, which a shell only has to carry out: the [`backdrop`] first, and then the [`layers`]. A [`Plot`] and a
//! [`portrait()`] come as the same steps.

mod backdrop;
mod badge;
mod colour;
mod diagram;
pub mod geometry;
mod grid;
mod layers;
mod plot;
mod portrait;
mod qr_code;
mod step;
mod stone;
pub mod svg;
mod wood;

pub use backdrop::backdrop;
pub use colour::{Colour, Stop};
pub use diagram::{
    BoardGrid, Crosshair, Diagram, ForbiddenMark, LineEnds, MarkKind, PlacedStone, PointMark, RowKind, RowMark,
    ShapeTag, Spot, Zone,
};
pub use gomoku_rules::Stone;
pub use layers::layers;
pub use plot::{Plot, PlotLabel};
pub use portrait::{Portrait, portrait};
pub use qr_code::QrCode;
pub use step::{Coord, Layer, Motion, RadialGradient, Shading, Step, Surface};
pub use stone::swatch;

#[cfg(feature = "uniffi")]
#[uniffi::remote(Enum)]
enum Stone {
    Black,
    White,
}

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
