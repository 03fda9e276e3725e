//! Positions and faces as pictures in a page.

use std::fmt;

use gomoku_drawing::geometry::Window;
use gomoku_drawing::{Diagram, PlacedStone, Portrait, Surface, backdrop, layers, portrait, svg};
use gomoku_rules::Game;
use maud::{Markup, PreEscaped, html};

const SURFACE: Surface = Surface { side: 600.0, dp: 1.5, pixel: 1.0, is_dark: false };
const FACE_SIDE: f32 = 100.0;

/// With numbered stones. `label` is what a screen reader says of it.
pub fn board(game: &Game, label: &str) -> Markup {
    let mut diagram = Diagram::empty(Window::PLAYING.grid());
    diagram.stones.extend(game.moves().iter().enumerate().filter_map(|(ply, next)| {
        Some(PlacedStone {
            spot: Window::PLAYING.spot(next.point()?),
            stone: game.mover(ply),
            number: Some(ply as u32 + 1),
            is_last: ply + 1 == game.moves().len(),
        })
    }));
    let elements = fmt::from_fn(|f| {
        svg::definitions(f)?;
        svg::elements(f, &backdrop(&diagram.grid, None, SURFACE))?;
        layers(&diagram, None, SURFACE.side).iter().try_for_each(|layer| svg::elements(f, &layer.steps))
    });
    html! {
        svg.board role="img" aria-label=(label) viewBox={ "0 0 " (SURFACE.side) " " (SURFACE.side) } {
            (PreEscaped(elements.to_string()))
        }
    }
}

/// The animal of one of the computer's levels, as decoration.
pub fn face(level: u8) -> Markup {
    let steps = portrait(&Portrait::Rival { level }, FACE_SIDE);
    html! {
        svg.face aria-hidden="true" viewBox={ "0 0 " (FACE_SIDE) " " (FACE_SIDE) } {
            (PreEscaped(fmt::from_fn(|f| svg::elements(f, &steps)).to_string()))
        }
    }
}
