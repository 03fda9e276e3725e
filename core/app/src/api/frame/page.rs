//! Pages, the panes that divide a page or stand beside a board, and the rows that fill both.

use serde::{Deserialize, Serialize};

use super::{
    Card, Control, DataTable, Diagram, Field, Glyph, MoveList, Paging, Picker, Plot, QrCode, Tiles, Timeline, Toggle,
};
use crate::api::Command;

/// A screen without a board to play on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Page {
    /// Its name.
    pub title: String,
    /// A lesser line under the title, which may be empty.
    pub subtitle: String,
    /// At most two glyph-only controls beside the title.
    pub tools: Vec<Control>,
    /// Who is playing, as a face beside the title. It leads to the other players.
    pub player: Option<Card>,
    /// They scroll. From 840 dp they flow into two columns, unless the page is prose or has panes.
    pub sections: Vec<PageSection>,
    /// They come after the sections.
    pub panes: Vec<Pane>,
    /// It is read from top to bottom, so it keeps to one column of a readable width.
    pub is_prose: bool,
    /// At most three controls that stay in view at the bottom.
    pub footer: Vec<Control>,
}

/// One of several parts of a screen. A narrow window shows the selected one under a row of tabs, and a wide window shows
/// them all, each under its title. A lone pane has neither tab nor title.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Pane {
    /// Unique in the frame, for keeping its scroll position.
    pub id: String,
    /// A word or two.
    pub title: String,
    /// Its share of the room when all are shown.
    pub weight: u32,
    /// Exactly one is.
    pub selected: bool,
    /// Selects it.
    pub command: Command,
    /// What it holds.
    pub sections: Vec<PageSection>,
}

/// Rows that belong together.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PageSection {
    /// Unique in the frame, and the same as other sections come and go.
    pub id: String,
    /// A heading.
    pub title: Option<String>,
    /// It takes both columns of a page that has two.
    pub is_wide: bool,
    /// From the top. They share one card, except tiles, buttons and banners, which stand by themselves.
    pub rows: Vec<PageRow>,
}

/// The kinds of row.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[expect(missing_docs, reason = "each variant is its documented type")]
pub enum PageRow {
    /// Text, whose line breaks are kept.
    Paragraph {
        text: String,
    },
    /// A lone diagram has its words beside it where there is room. Two stand abreast, over their words.
    Figures {
        figures: Vec<Illustration>,
    },
    /// Says why there is nothing here yet, and how to change that.
    Empty {
        glyph: Glyph,
        headline: String,
        detail: String,
    },
    /// Says how things stand. The detail may be empty. A shell scrolls a new one into view.
    Banner {
        headline: String,
        detail: String,
        kind: BannerKind,
    },
    /// A square for another device's camera, centred. `spoken` says what it is.
    Scannable {
        code: QrCode,
        spoken: String,
    },
    /// A card as a line of a list.
    Link {
        card: Card,
    },
    /// Buttons with their labels, side by side and wrapping.
    Buttons {
        controls: Vec<Control>,
    },
    Tiles {
        tiles: Tiles,
    },
    Table {
        table: DataTable,
    },
    Moves {
        moves: MoveList,
    },
    Paging {
        paging: Paging,
    },
    Chart {
        chart: Chart,
    },
    Picker {
        picker: Picker,
    },
    Toggle {
        toggle: Toggle,
    },
    Field {
        field: Field,
    },
}

/// A diagram with its words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Illustration {
    /// The picture.
    pub diagram: Diagram,
    /// Its name.
    pub title: String,
    /// The explanation.
    pub caption: String,
}

/// Who stood better through a game, or a rating over time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Chart {
    /// The figure that it leads up to, to be set large above it.
    pub headline: Option<String>,
    /// What to draw.
    pub plot: Plot,
    /// How to read it.
    pub caption: String,
    /// What it shows, for a screen reader.
    pub spoken: String,
    /// If it can be scrubbed, a stop for each of its values.
    pub timeline: Option<Timeline>,
}

/// The mood of a banner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum BannerKind {
    /// Something is under way.
    Busy,
    /// Something has worked.
    Done,
    /// Something has not.
    Problem,
    /// The headline is a code to read out or copy down.
    Code,
}

impl Page {
    pub(crate) const fn new(title: String, sections: Vec<PageSection>, footer: Vec<Control>) -> Self {
        Self {
            title,
            subtitle: String::new(),
            tools: Vec::new(),
            player: None,
            sections,
            panes: Vec::new(),
            is_prose: false,
            footer,
        }
    }
}

/// The intent of a pane's tab. The model acts on it, so no screen has to remember which pane is showing.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ShowPane(pub String);

impl crate::api::Intent for ShowPane {}

impl Pane {
    /// The model selects the pane that the player last chose. Until then it is the first that the screen has marked as
    /// `selected`, or else the first of all.
    pub(crate) fn new(id: &str, title: String, sections: Vec<PageSection>) -> Self {
        Self { id: id.to_owned(), title, weight: 1, selected: false, command: ShowPane(id.to_owned()).into(), sections }
    }
}

impl PageSection {
    pub(crate) fn banner(headline: String, detail: String, kind: BannerKind) -> Self {
        Self::untitled(vec![PageRow::Banner { headline, detail, kind }])
    }

    /// Its id is its title. One whose title changes needs [`Self::with_id`].
    pub(crate) fn titled(title: String, rows: Vec<PageRow>) -> Self {
        Self { id: title.clone(), title: Some(title), is_wide: false, rows }
    }

    /// Its id comes from its first row.
    pub(crate) fn untitled(rows: Vec<PageRow>) -> Self {
        let id = rows.first().map_or("", PageRow::kind_or_id);
        Self { id: format!("section {id}"), title: None, is_wide: false, rows }
    }

    pub(crate) fn with_id(self, id: &str) -> Self {
        Self { id: id.to_owned(), ..self }
    }

    pub(crate) fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }
}

impl PageRow {
    pub(crate) fn figure(diagram: Diagram, title: String, caption: String) -> Self {
        Self::Figures { figures: vec![Illustration { diagram, title, caption }] }
    }

    fn kind_or_id(&self) -> &str {
        match self {
            Self::Paragraph { .. } => "paragraph",
            Self::Figures { .. } => "figures",
            Self::Empty { .. } => "empty",
            Self::Banner { .. } => "banner",
            Self::Scannable { .. } => "scannable",
            Self::Link { .. } => "links",
            Self::Buttons { .. } => "buttons",
            Self::Tiles { .. } => "tiles",
            Self::Table { .. } => "table",
            Self::Moves { .. } => "moves",
            Self::Paging { .. } => "paging",
            Self::Chart { .. } => "chart",
            Self::Picker { picker } => &picker.id,
            Self::Toggle { toggle } => &toggle.id,
            Self::Field { field } => &field.id,
        }
    }
}
