//! The chart of the player's chances after each move.

use super::{Intent, Reviewing};
use crate::api::frame::{Chart, Plot, PlotLabel, Timeline};
use crate::screens::parts;
use crate::text::{Language, say};

/// With chances above this, a side stands better.
const AHEAD: f32 = 0.6;

impl Reviewing {
    /// It covers the moves that have been gone over, and so grows from the end of the game while the review is made.
    pub(super) fn chart(&self, language: Language) -> Option<Chart> {
        if self.standings.len() < 2 {
            return None;
        }
        let first = self.first_judged();
        let side = self.side();
        let values: Vec<f32> = self.standings.iter().map(|standing| standing.chances(side)).collect();
        let narrator = self.narrator(language);
        let spoken = say!(
            language,
            "review-chart-spoken",
            Player = narrator.name(side),
            ahead = values[1..].iter().filter(|&&chances| chances > AHEAD).count(),
            other = narrator.name_within(side.opponent()),
            behind = values[1..].iter().filter(|&&chances| chances < 1.0 - AHEAD).count()
        );
        let flag = |shown: usize| PlotLabel { index: shown as u32, text: (self.moves_before + shown).to_string() };
        let cursor = self.moves_shown().checked_sub(first).map(|index| index as u32);
        let is_own = self.saved.own_colour().is_some();
        let plot = Plot {
            values,
            is_balance: !is_own,
            levels: ["0%", "50%", "100%"].map(str::to_owned).into(),
            ticks: parts::ticks(self.moves_before + first, self.moves_before + self.length()),
            flags: self.moments().iter().filter(|turn| turn.is_key()).map(|turn| flag(turn.ply + 1)).collect(),
            cursor,
        };
        let timeline = Timeline {
            label: self.place_in_words(language),
            position: cursor.unwrap_or(0),
            stops: (first..=self.length()).map(|shown| Intent::Show(shown).into()).collect(),
        };
        let caption = say!(language, if is_own { "review-own-chart" } else { "review-chart" });
        Some(Chart { headline: None, plot, caption, spoken, timeline: Some(timeline) })
    }
}
