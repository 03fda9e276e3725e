//! Three devices go through play, deletions, wrong clocks, lost messages, kills and a restored server, in any order.

use std::collections::BTreeSet;

use gomoku_app::{Action, File};

use super::cloud::{Cloud, Database};
use super::comment_in;
use crate::harness::{App, DAY_MS};

struct World {
    random: fastrand::Rng,
    cloud: Cloud,
    server_backup: Database,
    /// Each word is written once, in a study's comment.
    words: BTreeSet<String>,
    deleted_words: BTreeSet<String>,
    games: BTreeSet<File>,
    deleted_games: BTreeSet<File>,
    /// Of the log.
    entries: BTreeSet<String>,
}

fn games(app: &App) -> BTreeSet<File> {
    app.disk.keys().copied().filter(|file| matches!(file, File::Game(_))).collect()
}

fn words(app: &App, study: File) -> BTreeSet<String> {
    comment_in(&app.disk[&study]).split(' ').map(str::to_owned).collect()
}

impl World {
    fn new_word(&mut self) -> String {
        let word = format!("w{}", self.words.len());
        self.words.insert(word.clone());
        word
    }

    fn use_device(&mut self, app: &mut App) {
        // No two devices begin a game in the same millisecond. Another test has that.
        app.now += self.random.u64(1000..100_000);
        let study = self.random.choice(app.studies());
        match (self.random.u8(..9), study) {
            (0, _) => app.beat_the_computer(),
            (1, _) => {
                app.visit("/learn");
                app.press(&["Problem of the day"]);
                if app.command("Show answer").is_some() {
                    app.press(&["Show answer"]);
                }
            }
            (2, _) => {
                if let Some(game) = self.random.choice(games(app)) {
                    app.visit(&format!("/replay/{}", game.to_string().trim_end_matches(".json")));
                    app.press(&["Delete", "Delete"]);
                    self.deleted_games.insert(game);
                }
            }
            (3, Some(study)) => {
                self.deleted_words.extend(words(app, study));
                app.delete_study(study);
            }
            (4..=7, Some(study)) => app.add_to_comment(study, &self.new_word()),
            _ => app.make_study("Study", &self.new_word()),
        }
        app.go_home();
        self.games.extend(games(app));
        self.entries.extend(app.entries().iter().map(ToString::to_string));
    }

    /// The disk stops part of the way through whatever the server's next answers lead to.
    fn kill_during_sync(&mut self, app: &mut App) {
        app.hold();
        for _ in 0..self.random.u8(..25) {
            match app.held_count() {
                0 => drop(self.cloud.serve_at_most(app, 1)),
                count => app.release(self.random.usize(..count)),
            }
        }
        *app = app.revived();
        app.give_key();
    }

    fn step(&mut self, apps: &mut [App; 3]) {
        let app = &mut apps[self.random.usize(..3)];
        match self.random.u8(..20) {
            0..8 => self.use_device(app),
            8..11 => self.cloud.serve(app),
            11..13 => drop(self.cloud.serve_at_most(app, self.random.usize(..6))),
            13..15 => {
                if let Some(request) = app.next_request().filter(|_| self.random.bool()) {
                    self.cloud.answer(request);
                }
                app.lose_connection();
            }
            15..17 => self.kill_during_sync(app),
            17 => {
                let error = self.random.i64(-400..400) * DAY_MS as i64;
                app.set_clock(app.now.saturating_add_signed(error));
            }
            18 => self.server_backup = self.cloud.database.clone(),
            _ => {
                self.cloud.database = self.server_backup.clone();
                apps.iter_mut().for_each(App::lose_connection);
            }
        }
    }

    fn check(&self, app: &App) {
        assert_eq!(games(app), &self.games - &self.deleted_games);
        assert!(self.entries.is_subset(&app.entries().iter().map(ToString::to_string).collect()));
        let mut kept = BTreeSet::new();
        for study in app.studies() {
            // The other version of a study that two devices changed is a new study, which nobody has deleted.
            let is_other_version = String::from_utf8_lossy(&app.disk[&study]).contains("is_fork");
            let words = words(app, study);
            assert!(is_other_version || !words.is_subset(&self.deleted_words), "{words:?} has returned");
            kept.extend(words);
        }
        assert_eq!(&(&self.words - &self.deleted_words) - &kept, BTreeSet::new(), "these are missing");
    }
}

#[test]
fn they_end_the_same_with_nothing_missing_and_nothing_back_that_was_deleted() {
    let seeds = std::env::var("GOMOKU_SEEDS").map_or(25, |count| count.parse().unwrap());
    let mut deletions = 0;
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut world = World {
            random: fastrand::Rng::with_seed(seed),
            cloud: Cloud::default(),
            server_backup: Database::default(),
            words: BTreeSet::new(),
            deleted_words: BTreeSet::new(),
            games: BTreeSet::new(),
            deleted_games: BTreeSet::new(),
            entries: BTreeSet::new(),
        };
        let mut apps = [1, 2, 3].map(App::device);
        for app in &mut apps {
            world.cloud.enrol(app);
        }
        for _ in 0..100 {
            world.step(&mut apps);
        }
        let now = apps.iter().map(|app| app.now).max().unwrap();
        for app in &mut apps {
            app.set_clock(now);
            app.act(Action::Visible { visible: true });
        }
        world.cloud.settle(&mut apps.each_mut());
        world.check(&apps[0]);

        // The summary is only a short cut, so the same comes of the log without it.
        let mut afresh = App::with(gomoku_app::Capability::PHONE, |app| {
            app.disk = apps[0].disk.clone();
            app.disk.retain(|file, _| !matches!(file, File::Summary(_)));
            app.now = now;
        });
        for app in &mut apps {
            assert_eq!(app.data(), afresh.data());
            app.set_clock(now);
            assert_eq!([app.standing(), app.revived().standing()], [afresh.standing(), afresh.standing()]);
        }
        deletions += world.deleted_games.len() + world.deleted_words.len();
    }
    assert!(deletions as u64 > 3 * seeds, "only {deletions} deletions");
}
