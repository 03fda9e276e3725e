//! A player's data outlives an upgrade, a kill and a device, and follows them to another.

mod accounts;
mod backups;
mod cloud;
mod log;
mod sync;
mod three_devices;
mod upgrading;

use std::collections::BTreeMap;

use gomoku_app::frame::PageRow;
use gomoku_app::{Action, Capability, File};
use serde_json::Value;

use crate::harness::{App, BLACK_FIVE};
use crate::path::progress;

impl App {
    fn device(seed: u64) -> Self {
        Self::seeded(seed, Capability::PHONE, |app| app.now += seed)
    }

    /// As after a kill. The new run has other random numbers.
    fn revived(&self) -> Self {
        Self::seeded(self.now ^ self.effects.len() as u64, Capability::PHONE, |app| {
            app.disk = self.disk.clone();
            app.now = self.now;
        })
    }

    /// Lets the work in the background finish.
    fn rest(&mut self) {
        self.wait(5000);
    }

    fn beat_the_computer(&mut self) {
        self.visit("/");
        self.press(&["Computer", "Black", "Start game"]);
        self.play(BLACK_FIVE);
        self.go_home();
    }

    fn solve_the_daily_problem(&mut self) {
        self.visit("/learn");
        self.press(&["Problem of the day"]);
        self.solve();
        self.go_home();
    }

    fn make_study(&mut self, name: &str, comment: &str) {
        self.import(&format!("{name}.sgf"), &format!("(;GM[4]SZ[15];B[hh]C[{comment}])"));
        self.go_home();
    }

    /// Opens it at its first move.
    fn open_study(&mut self, file: File) {
        let name = file.to_string();
        self.visit(&format!("/study/{}", name.trim_start_matches("study-").trim_end_matches(".json")));
        if self.stones() == 0 {
            self.press(&["Next move"]);
        }
    }

    fn add_to_comment(&mut self, study: File, words: &str) {
        self.open_study(study);
        let comment = self.field("Comment").value;
        self.type_in("Comment", &format!("{comment} {words}"));
        self.go_home();
    }

    fn delete_study(&mut self, study: File) {
        self.open_study(study);
        self.press(&["More", "Delete this study", "Delete"]);
        self.go_home();
    }

    fn studies(&self) -> Vec<File> {
        self.disk.keys().copied().filter(|file| matches!(file, File::Study(_))).collect()
    }

    /// The comment of each study, in the order of the alphabet.
    fn comments(&self) -> Vec<String> {
        let mut comments: Vec<String> = self.studies().iter().map(|study| comment_in(&self.disk[study])).collect();
        comments.sort();
        comments
    }

    /// The files that follow a player, with the log as its entries.
    fn data(&self) -> (BTreeMap<File, String>, Vec<Value>) {
        let work = self.work().into_iter().filter(|(file, _)| file.place().is_some());
        (work.map(|(file, bytes)| (file, String::from_utf8(bytes).unwrap())).collect(), self.entries())
    }

    /// All that the You and Learn tabs say of how the player is doing.
    fn standing(&mut self) -> String {
        self.visit("/");
        let path = progress(self);
        self.visit("/learn");
        let learning: Vec<_> = self.cards().into_iter().map(|card| (card.title, card.details, card.progress)).collect();
        self.go_home();
        format!("{path} {learning:?}")
    }

    fn back_up(&mut self) -> String {
        self.visit("/backup");
        self.press(&["Save a backup"]);
        self.rest();
        let backup = self.shared();
        self.go_home();
        backup
    }

    /// Gives what the app then says.
    fn restore(&mut self, backup: impl AsRef<[u8]>) -> String {
        self.act(Action::Restore { contents: backup.as_ref().into() });
        self.rest();
        self.banner()
    }

    fn banner(&self) -> String {
        let PageRow::Banner { headline, detail, .. } = self.rows().remove(0) else { panic!("no banner is at the top") };
        format!("{headline}: {detail}")
    }
}

fn comment_in(study: &[u8]) -> String {
    let text = std::str::from_utf8(study).unwrap();
    text.split_once("C[").and_then(|(_, rest)| rest.split_once(']')).unwrap_or_else(|| panic!("{text}")).0.to_owned()
}

/// One who has a game, a solved problem, a study and a set of homework.
fn busy_player(seed: u64) -> App {
    let mut app = App::device(seed);
    app.beat_the_computer();
    app.solve_the_daily_problem();
    app.make_study("Opening", "first");
    app.visit("/homework/new");
    app.fill("A new set’s name", "Week 1");
    app.press(&["Win now", "Add these 5"]);
    app.go_home();
    app
}
