//! Ways to read a board's panel and its moves.

use gomoku_app::frame::{MoveList, MoveToken, PageRow};
use gomoku_app::{Action, Command};

use crate::harness::App;

/// How many Latin letters go on a line of the status on a phone of 320 dp. A Chinese character takes two places.
const COLUMNS: usize = 44;

/// How many lines a text takes when it wraps between words.
fn lines(text: &str) -> usize {
    let mut count = 0;
    let mut used = COLUMNS;
    for word in text.split_whitespace() {
        let width: usize = word.chars().map(|each| if each >= '\u{2e80}' { 2 } else { 1 }).sum();
        used += 1 + width;
        if used > COLUMNS {
            count += 1;
            used = width;
        }
    }
    count
}

impl App {
    /// The command of an enabled control that is on the screen or in its menu.
    pub fn offered(&mut self, label: &str) -> Option<Command> {
        let Some(more) = self.command("More").filter(|_| self.command(label).is_none()) else {
            return self.command(label);
        };
        self.act(Action::Press { command: more });
        let command = self.command(label);
        self.act(Action::Back);
        command
    }

    /// Fails unless the status is a headline and at most two lines, over a single row of at most five controls.
    pub fn assert_fits_a_small_phone(&self) {
        let panel = self.board().near;
        let status = &panel.status;
        let length = lines(&status.detail) + status.note.as_deref().map_or(0, lines);
        assert!(status.headline.chars().count() <= 24 && length <= 2, "{status:?}");
        let main_places = if panel.primary.is_some() { 2 } else { panel.choices.len() };
        assert!(panel.controls.len() + main_places <= 5, "{panel:?}");
    }

    pub fn move_list(&self) -> MoveList {
        let list = |row| if let PageRow::Moves { moves } = row { Some(moves) } else { None };
        self.rows().into_iter().find_map(list).expect("the screen has no moves")
    }

    /// The text of each line's moves, with the current one in brackets.
    pub fn tokens(&self) -> Vec<Vec<String>> {
        let text = |token: MoveToken| if token.is_current { format!("[{}]", token.text) } else { token.text };
        self.move_list().lines.into_iter().map(|line| line.tokens.into_iter().map(text).collect()).collect()
    }
}
