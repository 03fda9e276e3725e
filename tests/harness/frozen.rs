//! Working copies of what earlier releases stored.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use walkdir::WalkDir;

use crate::harness::database::Database;
use crate::harness::programs::workspace;

/// A release's folder in `tests/frozen`, by its version.
pub struct Release(pub &'static str);

impl Release {
    pub fn path(&self, name: &str) -> PathBuf {
        workspace().join("tests/frozen").join(self.0).join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn sqlite(&self) -> Database {
        let database = Database::sqlite();
        fs::write(database.file(), fs::read(self.path("gomoku.db")).unwrap()).unwrap();
        database
    }

    pub fn postgres(&self) -> Database {
        let database = Database::postgres();
        let mut load = Command::new("pg_restore");
        load.args(["--no-owner", "--no-acl", "--exit-on-error", "--dbname", &database.url]);
        let output = load.arg(self.path("postgres.dump")).output().expect("NOT RUN: this needs pg_restore");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        database
    }

    pub fn data_folder(&self) -> tempfile::TempDir {
        let dir = tempfile::tempdir().unwrap();
        let original = self.path("data");
        for entry in WalkDir::new(&original).min_depth(1).into_iter().map(Result::unwrap) {
            let copy = dir.path().join(entry.path().strip_prefix(&original).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir(copy).unwrap();
            } else {
                fs::write(copy, fs::read(entry.path()).unwrap()).unwrap();
            }
        }
        dir
    }
}
