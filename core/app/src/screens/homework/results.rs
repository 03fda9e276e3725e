//! Pupils' results on their teacher's page.

use crate::api::Command;
use crate::api::frame::{BannerKind, Card, Glyph, PageRow, PageSection, RankLine};
use crate::saved::{Homework, Mark};
use crate::state::RefusedLink;
use crate::text::{Language, say};

fn signs(marks: &[Option<Mark>]) -> String {
    let sign = |mark: &Option<Mark>| match mark {
        Some(Mark::FirstTime) => "●",
        Some(Mark::AfterASlip) => "◐",
        Some(Mark::Missed) => "○",
        None => "–",
    };
    marks.iter().map(sign).collect::<Vec<_>>().join(" ")
}

/// A line for each pupil.
pub(super) fn table(Homework { set, handed_in, .. }: &Homework) -> Vec<PageRow> {
    let lines = handed_in.rows(set).map(|row| RankLine {
        place: String::new(),
        name: row.name.to_owned(),
        detail: signs(&row.marks),
        figure: format!("{}/{}", row.solved_first_time(), set.problems.len()),
        is_own: false,
    });
    lines.map(|line| PageRow::from(line)).collect()
}

/// A card for each pupil. `remove` is given the sender and the name of their results.
pub(super) fn removal_cards(homework: &Homework, remove: impl Fn(u64, String) -> Command) -> Vec<PageRow> {
    let rows = homework.handed_in.rows(&homework.set);
    rows.map(|row| {
        let command = remove(row.sender, row.name.to_owned());
        Card::new(row.name.to_owned(), signs(&row.marks), Glyph::Delete, command).into()
    })
    .collect()
}

/// A banner for each reason that links were refused, which names them.
pub(super) fn refusals(language: Language, refused: &[RefusedLink]) -> Vec<PageSection> {
    let mut causes: Vec<_> = refused.iter().map(|link| link.cause).collect();
    causes.sort_unstable();
    causes.dedup();
    let name = |link: &RefusedLink| {
        if link.name.is_empty() {
            say!(language, "homework-link-number", number = link.number)
        } else {
            link.name.clone()
        }
    };
    let banner = |cause: &str| {
        let names: Vec<_> = refused.iter().filter(|link| link.cause == cause).map(name).collect();
        let headline = say!(language, "homework-left-out", names = names.join(" · "));
        PageSection::banner(headline, say!(language, cause), BannerKind::Problem)
    };
    causes.into_iter().map(banner).collect()
}
