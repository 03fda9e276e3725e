//! One rung of the path: an opponent, and the lessons and problems that lead up to them.

use gomoku_coach::path::rung;
use gomoku_engine::Level;
use serde::{Deserialize, Serialize};

use super::stage_card;
use crate::api::frame::PageRow;
use crate::api::{self, Command};
use crate::state::{Context, Update};

/// The intent of a card of [`rung_rows`].
#[derive(Debug, Serialize, Deserialize)]
struct OpenStage {
    level: Level,
    /// Its place in the rung.
    place: usize,
}

impl api::Intent for OpenStage {}

pub(crate) fn rung_rows(level: Level, context: &Context) -> Vec<PageRow> {
    let stages = rung(level).enumerate();
    stages.map(|(place, stage)| stage_card(stage, context, OpenStage { level, place }).into()).collect()
}

/// Opens the stage that a command of [`rung_rows`] names. Any other command does nothing.
pub(crate) fn open_stage(command: &Command, update: &mut Update<'_>) {
    if let Some(OpenStage { level, place }) = command.intent()
        && let Some(stage) = rung(level).nth(place)
    {
        update.open(update.destination_of(stage));
    }
}
