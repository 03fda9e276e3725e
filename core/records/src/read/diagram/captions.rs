//! Which of a sheet's words belong to which diagram, and whose move they say that it is.

use gomoku_rules::Stone;

use crate::read::text::title;

/// How the lines that give the answer to the diagram above them begin.
const ANSWERS: [&str; 6] = ["answer", "solution", "答案", "解答", "正解", "答:"];
const COLOURS: [(&str, Stone); 5] = [
    ("黑", Stone::Black),
    ("黒", Stone::Black),
    ("black", Stone::Black),
    ("白", Stone::White),
    ("white", Stone::White),
];
/// What follows a colour to say that it is to move, without spaces.
const TO_MOVE: [&str; 11] =
    ["先", "方先", "棋先", "子先", "番", "toplay", "tomove", "towin", "first", "playsfirst", "movesfirst"];

#[derive(Clone, Default)]
pub struct Caption {
    pub title: String,
    pub comment: String,
    pub to_move: Option<Stone>,
}

impl Caption {
    pub fn add_to_comment(&mut self, lines: &[&str]) {
        for line in lines.iter().filter(|line| has_words(line)) {
            if !self.comment.is_empty() {
                self.comment.push('\n');
            }
            self.comment += line;
        }
    }
}

/// Gives the diagrams of a sheet their captions, in order.
#[derive(Default)]
pub struct Captions {
    /// The latest caption's title and side, which cover the diagrams below it that have no words of their own.
    latest: Caption,
    /// The side that is named by a heading above a caption. It holds for later captions that name none.
    heading_side: Option<Stone>,
}

impl Captions {
    /// The caption of the next diagram, from the lines above it.
    pub fn next(&mut self, above: &[&str]) -> Caption {
        let Some(last) = above.iter().rposition(|line| has_words(line)) else { return self.latest.clone() };
        let headings = &above[..last];
        if let Some(side) = headings.iter().rev().copied().find_map(side_named) {
            self.heading_side = Some(side);
        } else if headings.iter().any(|line| has_words(line)) {
            self.heading_side = None;
        }
        let paragraph = headings.iter().rposition(|line| !has_words(line)).map_or(0, |gap| gap + 1);
        let title = title(&above[paragraph..=last].join(" "));
        let to_move = side_named(above[last]).or(self.heading_side);
        self.latest = Caption { comment: title.clone(), title, to_move };
        let mut caption = Caption { comment: String::new(), ..self.latest.clone() };
        caption.add_to_comment(above);
        caption
    }
}

/// How many of the lines between two diagrams belong to the upper one: those that give its answer, or else a paragraph that
/// touches it, names no side, and is followed by the next one's caption.
pub fn lines_of_diagram_above(between: &[&str]) -> usize {
    let is_answer = |line: &&str| ANSWERS.iter().any(|start| line.to_lowercase().starts_with(start));
    if let Some(answer) = between.iter().rposition(is_answer) {
        let gap = between[answer..].iter().position(|line| !has_words(line));
        return answer + gap.unwrap_or(1);
    }
    let touching = between.iter().take_while(|line| has_words(line)).count();
    let is_heading = between[..touching].iter().copied().any(|line| side_named(line).is_some());
    if !is_heading && between[touching..].iter().any(|line| has_words(line)) { touching } else { 0 }
}

/// The side that a line says is to move, unless it says so of both.
pub fn side_named(line: &str) -> Option<Stone> {
    let line = line.split_whitespace().collect::<String>().to_lowercase();
    let is_to_move =
        |colour: &str| line.split(colour).skip(1).any(|after| TO_MOVE.iter().any(|it| after.starts_with(it)));
    let mut named = COLOURS.into_iter().filter(|(colour, _)| is_to_move(colour)).map(|(_, stone)| stone);
    named.next().filter(|&first| named.all(|other| other == first))
}

/// An empty line has none, and neither has a border or a rule.
fn has_words(line: &str) -> bool {
    line.contains(char::is_alphanumeric)
}
