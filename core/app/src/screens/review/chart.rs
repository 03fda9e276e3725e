//! Who stood better after each move, and the board at the move that the player is pointing at.

use gomoku_coach::Standing;
use gomoku_rules::Stone;

use super::{Intent, Reviewing};
use crate::api::frame::{Chart, Illustration, PageRow, Plot, PlotLabel};
use crate::board::{Picture, Window};
use crate::screens::parts::{self, Stepper};
use crate::text::{Language, narration, say};

impl Reviewing {
    pub(super) fn chart(&self, language: Language) -> [PageRow; 2] {
        let (game, standings) = (self.review.game(), self.review.standings());
        let values: Vec<f32> = standings.iter().map(|standing| standing.chances(Stone::Black)).collect();
        let ahead = |is_ahead: fn(&f32) -> bool| values[1..].iter().filter(|value| is_ahead(value)).count();
        let spoken =
            say!(language, "review-chart-spoken", black = ahead(|it| *it > 0.6), white = ahead(|it| *it < 0.4));
        let keys = self.review.turning_points().iter().filter(|turn| turn.is_key()).map(|turn| turn.ply + 1);
        let flags = keys.map(|index| PlotLabel { index: index as u32, text: (self.earlier + index).to_string() });

        let length = game.moves().len();
        let shown = self.cursor.unwrap_or(length);
        let position = game.until(shown);
        let title = say!(language, "replay-position", number = self.earlier + shown, total = self.earlier + length);
        let standing = match standings[shown] {
            Standing::Won(winner) => say!(language, "review-won", colour = narration::colour(language, winner)),
            Standing::Estimate(_) => say!(language, "review-chances", percent = (100.0 * values[shown]).round()),
        };
        let caption = narration::last_move(language, &position).into_iter().chain([standing]).collect::<Vec<_>>();
        // The window is that of the whole game, so that the stones stay still as the player goes through it.
        let diagram = Picture::plain(&position).diagram(Window::around(&Picture::plain(game).extent(), 7));

        let plot = Plot {
            values,
            is_balance: true,
            levels: ["0%", "50%", "100%"].map(str::to_owned).into(),
            ticks: parts::ticks(self.earlier, self.earlier + length),
            flags: flags.collect(),
            cursor: Some(shown as u32),
        };
        let timeline = Some(Stepper { shown, length }.timeline(title.clone(), Intent::PointAt));
        let chart = Chart { headline: None, plot, caption: say!(language, "review-chart"), spoken, timeline };
        [
            PageRow::Chart { chart },
            PageRow::Figures { figures: vec![Illustration { diagram, title, caption: caption.join("\n") }] },
        ]
    }
}
