//! Which diagram the words between two diagrams belong to.
//!
//! Words belong to the diagram that they touch. Where they touch both or neither, the rest of the sheet has to show whether
//! its captions stand above their diagrams or below them.

use std::cmp::Ordering;

use super::side;
use crate::{Cause, Error, Place};

/// How the lines that give the answer to the diagram above them begin.
const ANSWERS: [&str; 6] = ["answer", "solution", "答案", "解答", "正解", "答:"];

/// Where a sheet's captions stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Above,
    Below,
}

/// The lines before the first diagram, between two, or after the last.
#[derive(Default)]
pub struct Gap<'a> {
    pub lines: Vec<&'a str>,
    /// The number of the first line that has words.
    pub first_line: Option<usize>,
}

impl<'a> Gap<'a> {
    pub fn push(&mut self, line: &'a str, number: usize) {
        if has_words(line) {
            self.first_line.get_or_insert(number);
            self.lines.push(line);
        } else if self.lines.last() != Some(&"") {
            self.lines.push("");
        }
    }

    /// The lines of the diagram above, and those of the diagram below.
    pub fn split(&self, layout: Layout) -> (&[&'a str], &[&'a str]) {
        let lines = &self.lines;
        let end_of_paragraph = |from: usize| lines[from..].iter().position(|line| line.is_empty()).map(|at| from + at);
        let upper = if let Some(answer) = lines.iter().rposition(|line| is_answer(line)) {
            end_of_paragraph(answer).unwrap_or(if layout == Layout::Below { lines.len() } else { answer + 1 })
        } else if layout == Layout::Below && !self.touches_only_lower() {
            end_of_paragraph(lines.len().min(1)).unwrap_or(lines.len())
        } else {
            end_of_paragraph(0).unwrap_or(0)
        };
        lines.split_at(upper)
    }

    fn touches_upper(&self) -> bool {
        self.lines.first().is_some_and(|line| !line.is_empty() && !is_answer(line))
    }

    fn touches_lower(&self) -> bool {
        self.lines.last().is_some_and(|line| !line.is_empty() && !is_answer(line))
    }

    fn touches_only_lower(&self) -> bool {
        self.touches_lower() && !self.touches_upper()
    }

    /// Whether it is one paragraph, which touches the upper diagram and not the lower.
    fn hangs(&self) -> bool {
        self.touches_upper() && self.lines.iter().position(|line| line.is_empty()) == Some(self.lines.len() - 1)
    }

    /// Whether its last paragraph touches the lower diagram and not the upper.
    fn stands(&self) -> bool {
        self.touches_lower() && self.lines.contains(&"")
    }

    fn refusal(&self) -> Error {
        Error { place: self.first_line.map(Place::Line), ..Cause::UnclearCaptions.into() }
    }
}

/// The layout of a sheet, from all its gaps.
///
/// # Errors
/// If a caption could as well be that of either of two diagrams.
pub fn of_sheet(gaps: &[Gap]) -> Result<Layout, Error> {
    let [top, inner @ .., bottom] = gaps else { return Ok(Layout::Above) };
    let Some(sample) = inner.iter().find(|gap| !first_paragraph(&gap.lines).is_empty()) else {
        return Ok(Layout::Above);
    };
    let opening = top.lines.rsplit(|line| line.is_empty()).find(|paragraph| !paragraph.is_empty()).unwrap_or_default();
    let closing = first_paragraph(&bottom.lines);
    if closing.is_empty() {
        // The last diagram has nothing under it, so what looks like a caption under another may be the next one's.
        let is_caption =
            |words: &[&str]| names_side(words) || !opening.is_empty() && first_sign(words) == first_sign(opening);
        let stray = inner.iter().find(|gap| {
            let words = first_paragraph(&gap.lines);
            gap.touches_upper() && gap.lines.contains(&"") && (names_side(words) || gap.hangs() && is_caption(words))
        });
        return stray.map_or(Ok(Layout::Above), |gap| Err(gap.refusal()));
    }

    let caption = first_paragraph(&sample.lines);
    let likeness =
        |words: &[&str]| (first_sign(words) == first_sign(caption), names_side(words) == names_side(caption));
    let leaning = inner
        .iter()
        .any(Gap::stands)
        .cmp(&inner.iter().any(Gap::hangs))
        .then(if opening.is_empty() { Ordering::Less } else { likeness(opening).cmp(&likeness(closing)) })
        .then(top.touches_lower().cmp(&bottom.touches_upper()));
    match leaning {
        Ordering::Greater => Ok(Layout::Above),
        Ordering::Less => Ok(Layout::Below),
        Ordering::Equal => Err(sample.refusal()),
    }
}

/// The first paragraph of some lines, up to any answer.
pub fn first_paragraph<'a, 'b>(lines: &'b [&'a str]) -> &'b [&'a str] {
    let lines = lines.strip_prefix(&[""]).unwrap_or(lines);
    let length = lines.iter().take_while(|line| !line.is_empty() && !is_answer(line)).count();
    &lines[..length]
}

/// The captions of one sheet mostly start alike. All digits count as one sign.
fn first_sign(words: &[&str]) -> Option<char> {
    let sign = words.first()?.chars().next()?;
    Some(if sign.is_ascii_digit() { '0' } else { sign })
}

fn names_side(words: &[&str]) -> bool {
    words.iter().any(|line| side::to_move(line).is_some())
}

fn is_answer(line: &str) -> bool {
    ANSWERS.iter().any(|word| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}

/// An empty line has none, and neither has a border or a rule.
fn has_words(line: &str) -> bool {
    line.contains(char::is_alphanumeric)
}
