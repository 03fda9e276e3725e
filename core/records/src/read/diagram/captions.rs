//! Makes a diagram's title, comment and side to move from the words above it and below it.

use gomoku_rules::Stone;

use super::layout::{Layout, first_paragraph};
use super::side;
use crate::read::text::title;

#[derive(Clone, Default)]
pub struct Caption {
    pub title: String,
    pub comment: String,
    pub to_move: Option<Stone>,
}

impl Caption {
    fn add_to_comment(&mut self, lines: &[&str]) {
        for line in lines.iter().filter(|line| !line.is_empty()) {
            if !self.comment.is_empty() {
                self.comment.push('\n');
            }
            self.comment += line;
        }
    }
}

/// Gives the diagrams of a sheet their captions, in order.
pub struct Captions {
    layout: Layout,
    is_lone: bool,
    /// The latest caption's title and side, which cover the diagrams below it that have no words of their own.
    latest: Caption,
    /// The side that is named by a heading above a caption. It holds for later captions that name none.
    heading_side: Option<Stone>,
}

impl Captions {
    pub fn new(layout: Layout, diagrams: usize) -> Self {
        Self { layout, is_lone: diagrams == 1, latest: Caption::default(), heading_side: None }
    }

    /// The caption of the next diagram, from its lines.
    pub fn next(&mut self, above: &[&str], below: &[&str]) -> Caption {
        let mut caption = match self.layout {
            Layout::Above => self.next_from_above(above, below),
            Layout::Below => self.next_from_below(above, below),
        };
        caption.add_to_comment(above);
        caption.add_to_comment(below);
        caption
    }

    fn next_from_below(&mut self, above: &[&str], below: &[&str]) -> Caption {
        self.take_headings(above);
        let own = first_paragraph(below);
        let words = if own.is_empty() { first_paragraph(above) } else { own };
        Caption { title: title(&words.join(" ")), comment: String::new(), to_move: self.side(own) }
    }

    fn next_from_above(&mut self, above: &[&str], below: &[&str]) -> Caption {
        let mut caption = self.latest.clone();
        let last = above.iter().rposition(|line| !line.is_empty());
        if let Some(last) = last {
            self.take_headings(&above[..last]);
            let paragraph = above[..last].iter().rposition(|line| line.is_empty()).map_or(0, |gap| gap + 1);
            let title = title(&above[paragraph..=last].join(" "));
            self.latest = Caption { comment: title.clone(), title, to_move: self.side(&above[last..=last]) };
            caption = Caption { comment: String::new(), ..self.latest.clone() };
        }

        // Words that touch a diagram from below say what those above it do not.
        let touches = below.first().is_some_and(|line| !line.is_empty());
        let under = if touches || self.is_lone { first_paragraph(below) } else { &[] };
        let side_under = under.iter().copied().find_map(side::to_move);
        if above.last().copied().and_then(side::to_move).is_none() && (touches || caption.to_move.is_none()) {
            caption.to_move = side_under.or(caption.to_move).or_else(|| under.iter().copied().find_map(side::winner));
        }
        if last.is_none() && side_under.is_some() {
            caption.title = title(&under.join(" "));
            caption.comment.clear();
        }
        caption
    }

    fn take_headings(&mut self, headings: &[&str]) {
        if headings.iter().any(|line| !line.is_empty()) {
            let lines = headings.iter().rev().copied();
            self.heading_side = lines.clone().find_map(side::to_move).or_else(|| lines.clone().find_map(side::winner));
        }
    }

    /// The side to move of the diagram that has this caption.
    fn side(&self, caption: &[&str]) -> Option<Stone> {
        let named = |by: fn(&str) -> Option<Stone>| caption.iter().copied().find_map(by);
        named(side::to_move).or_else(|| named(side::winner)).or(self.heading_side)
    }
}
