//! Homework on paper and in a spreadsheet.

use gomoku_coach::problems::Problem;
use gomoku_events::{as_text, spreadsheet};
use gomoku_rules::{SIZE, Stone};
use quick_xml::escape::escape;

use crate::saved::{Assignment, Homework, Mark};
use crate::state::ProblemSet;
use crate::text::{Language, narration, say};

/// Six problems to a page of A4, and the answers on a page of their own.
const STYLE: &str = "@page{size:A4;margin:12mm}body{max-width:186mm;margin:auto;font:10pt sans-serif}\
h1{margin:0;font-size:15pt}figure{display:inline-block;width:46%;margin:2mm 2%;vertical-align:top;break-inside:avoid}\
svg{display:block;width:68mm;max-width:100%}section{break-before:page}li{margin:2mm 0}";

pub(super) fn mark_name(language: Language, mark: Option<Mark>) -> String {
    let id = match mark {
        Some(Mark::FirstTime) => "mark-first-time",
        Some(Mark::AfterASlip) => "mark-after-a-slip",
        Some(Mark::Missed) => "mark-missed",
        None => "mark-untried",
    };
    say!(language, id)
}

/// As CSV.
pub(super) fn results(language: Language, Homework { set, handed_in, .. }: &Homework) -> String {
    let numbers = (1..=set.problems.len()).map(|number| number.to_string());
    let heading =
        [say!(language, "entry-name"), mark_name(language, Some(Mark::FirstTime))].into_iter().chain(numbers).collect();
    let rows = handed_in.rows(handed_in.places_by_name(), &set.problem_ids()).into_iter().map(|row| {
        let marks = row.marks.iter().map(|&mark| mark_name(language, mark));
        [as_text(row.name), row.count(Some(Mark::FirstTime)).to_string()].into_iter().chain(marks).collect()
    });
    spreadsheet([heading].into_iter().chain(rows))
}

/// In black and white, for a photocopier. The points are a unit apart, with a15 at (1, 1).
fn diagram(problem: &Problem) -> String {
    let line = |at: u8| {
        let letter = char::from(b'a' + at - 1);
        let number = SIZE + 1 - at;
        format!(
            r#"<path d="M1 {at}H15M{at} 1V15" stroke="black"/><text x="{at}" y="16.1">{letter}</text><text x="0" y="{at}.2">{number}</text>"#
        )
    };
    let stone = |(point, stone): (gomoku_rules::Point, Stone)| {
        let x = point.column() + 1;
        let y = SIZE - point.row();
        let fill = if stone == Stone::Black { "black" } else { "white" };
        format!(r#"<circle cx="{x}" cy="{y}" r=".46" fill="{fill}" stroke="black" stroke-width=".06"/>"#)
    };
    let parts: String = (1..=SIZE).map(line).chain(problem.stones().map(stone)).collect();
    format!(r#"<svg viewBox="-.5 .4 16.1 16" stroke-width=".03" font-size=".55" text-anchor="middle">{parts}</svg>"#)
}

/// As a web page, which any device can print.
pub(super) fn worksheet(language: Language, set: &Assignment) -> String {
    let figure = |(problem, number): (&Problem, usize)| {
        let task = [
            narration::to_move(language, problem.to_move),
            ProblemSet::Kind(problem.kind).name(language),
            narration::rule(language, problem.rule),
        ];
        format!(
            "<figure><figcaption><b>{number}.</b> {}</figcaption>{}</figure>",
            escape(task.join(" · ")),
            diagram(problem)
        )
    };
    let figures: String = set.problems.iter().zip(1..).map(figure).collect();
    let answers =
        set.problems.iter().map(|problem| format!("<li>{}</li>", problem.answer)).collect::<Vec<_>>().concat();
    let tag = language.tag();
    let title = escape(&*set.title);
    let [name, key] = ["entry-name", "homework-answers"].map(|id| say!(language, id));
    format!(
        "<!doctype html><html lang={tag}><meta charset=utf-8><title>{title}</title><style>{STYLE}</style>\
         <h1>{title}</h1><p>{name} ________________________</p>{figures}<section><h1>{title} · {key}</h1><ol>{answers}</ol></section></html>"
    )
}
