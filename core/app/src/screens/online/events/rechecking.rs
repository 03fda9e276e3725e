//! Carries what the organiser chose for a list over to that list's corrected text.

use std::collections::VecDeque;

use gomoku_events::{Layout, Line, LineUse, Roster};
use rustc_hash::FxHashMap;

/// Whatever the organiser had not changed is guessed afresh. There is nothing if either text is no list.
pub(super) fn carried_layout(old_text: &str, chosen: &Layout, text: &str) -> Option<Layout> {
    let old = Roster::read(old_text).ok()?;
    let new = Roster::read(text).ok()?;
    let mut layout = new.guess.clone();
    if chosen.columns.len() == layout.columns.len() && chosen.columns != old.guess.columns {
        layout.columns.clone_from(&chosen.columns);
    }
    if chosen.has_heading != old.guess.has_heading {
        layout.has_heading = chosen.has_heading;
    }
    // Lines with the same text are matched in order, so that leaving out a repeat does not leave out the first.
    let mut choices: FxHashMap<_, VecDeque<_>> = FxHashMap::default();
    for line in &old.lines {
        let is_chosen = chosen.switched.contains(&line.number) != old.guess.switched.contains(&line.number);
        let is_left_out = old.use_of(line, chosen) == LineUse::LeftOut;
        choices.entry(words(line)).or_default().push_back(is_chosen.then_some(is_left_out));
    }
    for line in &new.lines {
        let is_wanted_out = choices.get_mut(&words(line)).and_then(VecDeque::pop_front).flatten();
        if is_wanted_out.is_some_and(|wanted| wanted != (new.use_of(line, &layout) == LineUse::LeftOut)) {
            layout.switch(line.number);
        }
    }
    Some(layout)
}

fn words(line: &Line) -> Vec<&str> {
    line.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
}
