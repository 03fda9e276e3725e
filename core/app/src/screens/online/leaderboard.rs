//! The leaderboard's page.

use gomoku_protocol::{Leaderboard, Order, Ranked};
use gomoku_rules::RuleSet;

use super::rows::trouble_sections;
use crate::api::frame::{Alternative, Glyph, Page, PageRow, PageSection, Picker, RankLine};
use crate::online::Act;
use crate::screens::parts;
use crate::state::Context;
use crate::text::online::rating;
use crate::text::{Language, say};

pub(super) fn page(context: &Context) -> Page {
    let language = context.language();
    let online = &context.online;
    let (rule, order) = online.ranking;
    let alternatives = [(Order::Rating, "rank-by-rating"), (Order::Streak, "rank-by-streak")]
        .map(|(each, name)| Alternative::new(say!(language, name), each == order, Act::Rank(rule, each)))
        .into();
    let pickers = vec![
        parts::rule_segments(language, &RuleSet::ALL, rule, |rule| Act::Rank(rule, order)),
        PageRow::from(Picker::chips(alternatives)),
    ];
    let mut page = Page::new(say!(language, "rank-title"), trouble_sections(online, language), Vec::new());
    page.sections.push(PageSection::untitled(pickers));
    if let Some(board) = online.leaderboard.as_ref().filter(|board| (board.rule, board.order) == online.ranking) {
        let mut rows: Vec<_> = board.rows.iter().map(|row| PageRow::from(line(language, board, row))).collect();
        if rows.is_empty() {
            rows.push(PageRow::Empty {
                glyph: Glyph::Leaderboard,
                headline: say!(language, "rank-empty-title"),
                detail: say!(language, "rank-empty"),
            });
        }
        page.sections.push(PageSection::untitled(rows));
        let text = say!(language, "rank-explained");
        page.sections.push(PageSection::untitled(vec![PageRow::Paragraph { text }]));
        let unranked = online.profile.as_ref().map(|profile| RankLine {
            place: "–".to_owned(),
            name: profile.name.clone(),
            detail: say!(language, "rank-none"),
            figure: String::new(),
            is_own: true,
        });
        let own = board.own.as_ref().map(|own| line(language, board, own)).or(unranked);
        page.sections.extend(own.map(|own| PageSection::untitled(vec![own.into()])));
    }
    page
}

fn line(language: Language, board: &Leaderboard, row: &Ranked) -> RankLine {
    let record = row.standing;
    let tally = say!(language, "rank-tally", wins = record.wins, losses = record.losses);
    let (figure, rest) = match board.order {
        Order::Rating => {
            (rating(&record), say!(language, "rank-streaks", streak = record.streak, best = record.best_streak))
        }
        Order::Streak => (
            record.streak.to_string(),
            say!(language, "rank-rest", rating = rating(&record), best = record.best_streak),
        ),
    };
    RankLine {
        place: row.rank.to_string(),
        name: row.name.clone(),
        detail: say!(language, "two-facts", first = tally, second = rest),
        figure,
        is_own: board.own.as_ref().is_some_and(|own| own.player == row.player),
    }
}
