//! The two ratings, each with its chart.

use crate::api::frame::{Chart, Glyph, PageRow, PageSection};
use crate::screens::parts;
use crate::state::{Context, Rating};
use crate::text::{Language, say};

/// A chart shows this many of the latest results.
const SHOWN: usize = 200;

pub(super) fn sections(context: &Context) -> [PageSection; 2] {
    let language = context.language();
    let card = &context.scorecard;
    [
        (&card.games, Glyph::Computer, ["ratings-games", "ratings-games-count", "ratings-games-none"]),
        (&card.problems, Glyph::Problem, ["ratings-problems", "ratings-problems-count", "ratings-problems-none"]),
    ]
    .map(|(rating, glyph, [title, count, none])| {
        let title = say!(language, title);
        if rating.count() == 0 {
            let row = PageRow::Empty { glyph, headline: say!(language, "ratings-none"), detail: say!(language, none) };
            return PageSection::titled(title, vec![row]);
        }
        let chart = chart(language, rating, say!(language, count, count = rating.count()));
        PageSection::titled(title, vec![PageRow::Chart { chart }])
    })
}

fn chart(language: Language, rating: &Rating, caption: String) -> Chart {
    let first = rating.count().saturating_sub(SHOWN);
    let shown = &rating.history[first..];
    let most = shown.iter().copied().max().unwrap_or_default();
    let plot = parts::rating_plot(shown, first);
    let spoken = say!(language, "ratings-chart-spoken", first = shown[0], now = rating.now(), best = most);
    Chart { headline: Some(rating.now().to_string()), plot, caption, spoken, timeline: None }
}
