//! Large buttons with a picture, in a list or in a grid.

use serde::{Deserialize, Serialize};

use super::{Diagram, Glyph, PageRow, Portrait};
use crate::api::Command;

/// A large button that leads somewhere, or chooses something.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Card {
    /// Unique in the frame, as a [`Control`](super::Control)'s is.
    pub id: String,
    /// Where it leads.
    pub title: String,
    /// Lines of lesser text.
    pub details: Vec<String>,
    /// Its picture, unless it has a thumbnail or a portrait.
    pub glyph: Glyph,
    /// A position to show as its picture.
    pub thumbnail: Option<Diagram>,
    /// A face to show as its picture.
    pub portrait: Option<Portrait>,
    /// How much of it is done, from 0 to 1, to be drawn as a bar. The details say the same in words.
    pub progress: Option<f32>,
    /// Whether it stands out, or has a tick.
    pub state: CardState,
    /// What it sends.
    pub command: Command,
}

/// Where the player stands with whatever a card leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum CardState {
    /// There is nothing to say.
    Plain,
    /// It is the one that the player is on, and stands out.
    Current,
    /// It gets a tick.
    Done,
    /// It is the one chosen from a gallery. It gets a thick outline, and a screen reader calls it selected.
    Chosen,
}

/// Cards in a grid, with as many columns as the width and the size of the text allow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Tiles {
    /// How much room each gets.
    pub size: TileSize,
    /// In reading order.
    pub cards: Vec<Card>,
}

/// How large the cards of [`Tiles`] are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum TileSize {
    /// A face over a short name and at most one short detail, centred. Five fit across a phone of 360 dp.
    Face,
    /// A picture over its words, centred. A thumbnail fills the tile's width. Three fit across any phone.
    Small,
    /// A picture over its words. Two fit across a phone.
    Medium,
    /// A large picture beside its words, across a phone. One whose state is `Current` is filled with the accent colour.
    Large,
}

impl Card {
    /// A card whose id comes from its command.
    pub(crate) fn new(title: String, detail: String, glyph: Glyph, command: impl Into<Command>) -> Self {
        let command = command.into();
        Self {
            id: command.id(),
            title,
            details: if detail.is_empty() { Vec::new() } else { vec![detail] },
            glyph,
            thumbnail: None,
            portrait: None,
            progress: None,
            state: CardState::Plain,
            command,
        }
    }
}

impl CardState {
    pub(crate) const fn of(is_done: bool, is_current: bool) -> Self {
        match (is_done, is_current) {
            (true, _) => Self::Done,
            (_, true) => Self::Current,
            _ => Self::Plain,
        }
    }
}

impl From<Card> for PageRow {
    fn from(card: Card) -> Self {
        Self::Link { card }
    }
}

impl PageRow {
    pub(crate) const fn tiles(size: TileSize, cards: Vec<Card>) -> Self {
        Self::Tiles { tiles: Tiles { size, cards } }
    }
}
