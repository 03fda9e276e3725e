//! What is on the disk.

use std::collections::BTreeMap;

use gomoku_app::File;
use serde_json::Value;

use super::App;

impl App {
    /// Every file but the log and its summary.
    pub fn work(&self) -> BTreeMap<File, Vec<u8>> {
        let mut files = self.disk.clone();
        files.retain(|file, _| !matches!(file, File::Log(_) | File::Summary(_)));
        files
    }

    /// Every entry of every log, in the order of their times.
    pub fn entries(&self) -> Vec<Value> {
        let pages = self.disk.iter().filter(|(file, _)| matches!(file, File::Log(_)));
        let entries = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap()["entries"].as_array().cloned();
        let mut all: Vec<Value> = pages.flat_map(|(_, bytes)| entries(bytes).unwrap()).collect();
        all.sort_by_key(|entry| (entry["at"].as_u64(), entry["id"].as_u64()));
        all
    }

    /// What those of one kind say.
    pub fn logged(&self, kind: &str) -> Vec<Value> {
        self.entries().iter().filter_map(|entry| entry["event"].get(kind).cloned()).collect()
    }

    /// Fails unless the log has everything that was in a coach's file of an earlier release, which has gone.
    pub fn assert_logs_all_of(&self, coach: &[u8]) {
        let coach: Value = serde_json::from_slice(coach).unwrap();
        let lists = [
            ("exercises", "exercise"),
            ("solved", "solved"),
            ("saved", "saved"),
            ("attempts", "attempt"),
            ("games", "played"),
            ("reviews", "reviewed"),
            ("dailies", "solved_daily"),
        ];
        for (field, kind) in lists {
            let logged = self.logged(kind);
            for item in coach[field].as_array().into_iter().flatten() {
                let mut item = item.clone();
                if let Some(id) = item.get_mut("game").filter(|id| id.is_array()) {
                    *id = id[1].clone();
                }
                assert!(logged.contains(&item), "{item} is not among {logged:?}");
            }
        }
        assert!(!self.disk.keys().any(|file| matches!(file, File::Coach(_))));
    }
}
